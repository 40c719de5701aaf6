package controls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/actions"
)

// Control is a key, a gamepad button or a direction of the left stick. The zero value is none.
type Control uint16

const firstButton = Control(ebiten.KeyMax) + 2

// The gamepad's controls, in the order of the standard layout and named as on an Xbox pad.
const (
	PadA Control = firstButton + iota
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadSelect
	PadStart
	PadLeftClick
	PadRightClick
	PadUp
	PadDown
	PadLeft
	PadRight
	PadHome
	StickLeft
	StickRight
	StickUp
	StickDown
	controlCount
)

const padPrefix = "Pad"

// Key returns the control for a key.
func Key(k ebiten.Key) Control { return Control(k) + 1 }

func (c Control) key() ebiten.Key { return ebiten.Key(c - 1) }

// OnPad reports whether the control is part of a gamepad.
func (c Control) OnPad() bool { return c >= firstButton }

// MarshalText gives the control's name in the settings file.
func (c Control) MarshalText() ([]byte, error) {
	switch {
	case c == 0:
		return nil, nil
	case c.OnPad():
		return []byte(padPrefix + actions.Buttons[c-firstButton]), nil
	}
	return c.key().MarshalText()
}

// UnmarshalText reads a name in any letter case.
func (c *Control) UnmarshalText(text []byte) error {
	var k ebiten.Key
	i := slices.IndexFunc(actions.Buttons, func(name string) bool { return strings.EqualFold(padPrefix+name, string(text)) })
	switch {
	case len(text) == 0:
		*c = 0
	case i >= 0:
		*c = firstButton + Control(i)
	case k.UnmarshalText(text) == nil:
		*c = Key(k)
	default:
		return fmt.Errorf("there is no key or button %q; use a name such as Space, ArrowLeft or PadA", text)
	}
	return nil
}
