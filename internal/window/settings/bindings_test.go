package settings

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/text"
)

func TestEveryKeysNameFitsItsSlot(t *testing.T) {
	for key := range ebiten.KeyMax + 1 {
		if label := controls.Key(key).Label(); text.Width(label) > widestSlot-6 {
			t.Errorf("%q is cut off", label)
		}
	}
}
