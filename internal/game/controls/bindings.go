package controls

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// An action has two slots for keys, and then two for the gamepad.
const (
	FirstPadSlot = 2
	Slots        = 4
)

// Bindings gives the controls of each action that can be rebound.
type Bindings [Rebindable][Slots]Control

// Defaults returns the bindings of a new player.
func Defaults() Bindings {
	return Bindings{
		Left:    {Key(ebiten.KeyArrowLeft), Key(ebiten.KeyA), StickLeft, PadLeft},
		Right:   {Key(ebiten.KeyArrowRight), Key(ebiten.KeyD), StickRight, PadRight},
		Up:      {Key(ebiten.KeyArrowUp), Key(ebiten.KeyW), StickUp, PadUp},
		Down:    {Key(ebiten.KeyArrowDown), Key(ebiten.KeyS), StickDown, PadDown},
		Jump:    {Key(ebiten.KeySpace), Key(ebiten.KeyZ), PadA},
		Run:     {Key(ebiten.KeyShiftLeft), Key(ebiten.KeyShiftRight), PadRT},
		Dash:    {Key(ebiten.KeyX), Key(ebiten.KeyK), PadX, PadRB},
		Slam:    {Key(ebiten.KeyC), Key(ebiten.KeyL), PadB},
		Restart: {Key(ebiten.KeyR), 0, PadSelect},
		Rewind:  {Key(ebiten.KeyQ), 0, PadLB},
	}
}

var fixed = [actionCount][Slots]Control{
	Pause:      {Key(ebiten.KeyEscape), 0, PadStart},
	MenuLeft:   {Key(ebiten.KeyArrowLeft), Key(ebiten.KeyA), PadLeft, StickLeft},
	MenuRight:  {Key(ebiten.KeyArrowRight), Key(ebiten.KeyD), PadRight, StickRight},
	MenuUp:     {Key(ebiten.KeyArrowUp), Key(ebiten.KeyW), PadUp, StickUp},
	MenuDown:   {Key(ebiten.KeyArrowDown), Key(ebiten.KeyS), PadDown, StickDown},
	Confirm:    {Key(ebiten.KeyEnter), Key(ebiten.KeySpace), PadA},
	Back:       {Key(ebiten.KeyEscape), Key(ebiten.KeyBackspace), PadB},
	FullScreen: {Key(ebiten.KeyF11)},
	Debug:      {Key(ebiten.KeyF1)},
	NextStyle:  {Key(ebiten.KeyF2)},
	Freeze:     {Key(ebiten.KeyF3)},
	StepTick:   {Key(ebiten.KeyF4)},
}

func (b *Bindings) of(a Action) [Slots]Control {
	if a < Rebindable {
		return b[a]
	}
	return fixed[a]
}

// reserved reports whether c already does something fixed during play.
func reserved(c Control) bool {
	return slices.ContainsFunc([]Action{Pause, FullScreen, Debug, NextStyle, Freeze, StepTick}, func(a Action) bool {
		return slices.Contains(fixed[a][:], c)
	})
}

func fits(slot int, c Control) error {
	switch {
	case c == 0:
	case reserved(c):
		return fmt.Errorf("%s is reserved; choose another", c.Label())
	case c.OnPad() != (slot >= FirstPadSlot):
		return fmt.Errorf("%s is in the wrong place; give two keys and then two buttons", c.Label())
	}
	return nil
}

// Bind puts c in one slot of an action. An action that had c gets the slot's old control in exchange.
// It refuses to take an action's last control on a device.
func (b *Bindings) Bind(a Action, slot int, c Control) error {
	if err := fits(slot, c); err != nil {
		return err
	}
	next := *b
	loser := a
	for other := range Rebindable {
		if i := slices.Index(next[other][:], c); i >= 0 {
			next[other][i], loser = next[a][slot], other
		}
	}
	next[a][slot] = c
	if next.First(loser, c.OnPad()) == 0 {
		return fmt.Errorf("%s is all that %s has; change that first", c.Label(), loser.Title())
	}
	*b = next
	return nil
}

// First returns the action's first control on the gamepad or on the keyboard.
func (b *Bindings) First(a Action, pad bool) Control {
	for _, c := range b.of(a) {
		if c != 0 && c.OnPad() == pad {
			return c
		}
	}
	return 0
}

// MarshalJSON writes the controls under their actions' names.
func (b *Bindings) MarshalJSON() ([]byte, error) {
	named := map[Action][Slots]Control{}
	for a := range Rebindable {
		named[a] = b[a]
	}
	return json.Marshal(named)
}

// UnmarshalJSON changes the actions that data names, and leaves the others.
func (b *Bindings) UnmarshalJSON(data []byte) error {
	var named map[Action][]Control
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	for a, list := range named {
		if len(list) > Slots {
			return fmt.Errorf("%s has %d controls; give two keys and then two buttons", a.Title(), len(list))
		}
		b[a] = [Slots]Control{}
		for slot, c := range list {
			if err := fits(slot, c); err != nil {
				return err
			}
			b[a][slot] = c
		}
	}
	return nil
}
