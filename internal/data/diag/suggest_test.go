package diag_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

func TestAGuessDropsANeedlessFirstWord(t *testing.T) {
	for word, want := range map[string]string{"climb_speed": "speed", "slop_speed": "slip_speed"} {
		if got := diag.Guess(word, []string{"slip_speed", "speed"}); got != `did you mean "`+want+`"?` {
			t.Errorf("for %s: %s", word, got)
		}
	}
}
