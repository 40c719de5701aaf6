package rooms_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/tools/soak"
)

func TestPropsAndJointsAreSoundInEveryRoom(t *testing.T) {
	f := house([]string{"rope, at: [8, 8]", "box, at: [12, 1]"}, []string{"barrel, at: [8, 1]", "seesaw, at: [16, 1]", "rope, at: [6, 8]"})
	if err := soak.Run(loadFrom(t, f.onDisk(t), "hall"), 1, 50, 5000, 1, true); err != nil {
		t.Error(err)
	}
}
