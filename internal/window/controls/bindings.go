package controls

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// An action has two slots for keys, and then two for the gamepad.
const (
	FirstPadSlot = actions.PerDevice
	Slots        = 2 * actions.PerDevice
)

// Bindings gives the controls of each action that is on offer. They come from the player's choices, and where there
// is none, from the action's defaults. A copy is independent, and is equal to the original until one changes.
type Bindings struct {
	table   *actions.Table
	offered world.Input
	chosen  *choices
	// guest is set for a player who joins, whose default keys are others.
	guest bool
	slots [Rebindable][Slots]Control
}

var builtin = actions.Builtin()

// Defaults returns the bindings of a new player, with only the basic actions on offer.
func Defaults() Bindings {
	b := Bindings{table: builtin, offered: actions.Basic}
	b.resolve()
	return b
}

// Offer puts some of a table's actions on offer. Those of the same table that already were stay so.
func (b *Bindings) Offer(table *actions.Table, offered world.Input) {
	if table == b.table {
		offered |= b.offered
	}
	offered |= actions.Basic | table.Declared
	if table != b.table || offered != b.offered {
		b.table, b.offered = table, offered
		b.resolve()
	}
}

// Offered lists the actions that can be rebound now.
func (b *Bindings) Offered() (offered []Action) {
	for a := range Rebindable {
		if a >= simulated || b.offered.Has(1<<a) {
			offered = append(offered, a)
		}
	}
	return offered
}

// spec describes an action that is on offer.
func (b *Bindings) spec(a Action) actions.Action {
	if a >= simulated {
		return actions.Outside[a-simulated]
	}
	return b.table.All[a]
}

// Title returns what a menu calls an action that is on offer.
func (b *Bindings) Title(a Action) string { return lang.Text(b.spec(a).Title) }

// Named returns the action on offer that has a name, in lower case.
func (b *Bindings) Named(name world.Action) (Action, bool) {
	for _, a := range b.Offered() {
		if b.spec(a).Name == name {
			return a, true
		}
	}
	return 0, false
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
	Map:        {Key(ebiten.KeyTab)},
}

// Of returns the controls of an action, of which one that isn't on offer has none.
func (b *Bindings) Of(a Action) [Slots]Control {
	if a < Rebindable {
		return b.slots[a]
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
		return errors.New(lang.Text("{key} is reserved; choose another", c.Label()))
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
		if i := slices.Index(next.slots[other][:], c); i >= 0 {
			next.slots[other][i], loser = next.slots[a][slot], other
		}
	}
	next.slots[a][slot] = c
	if next.First(loser, c.OnPad()) == 0 {
		return errors.New(lang.Text("{key} is all that {action} has; change that first", c.Label(), b.Title(loser)))
	}
	next.choose(a, loser)
	*b = next
	return nil
}

// Clear empties one slot of an action. It refuses to take the last control on a device that a basic action has.
func (b *Bindings) Clear(a Action, slot int) error {
	next, old := *b, b.slots[a][slot]
	if old == 0 {
		return nil
	}
	next.slots[a][slot] = 0
	if a < Attack && next.First(a, old.OnPad()) == 0 {
		return errors.New(lang.Text("{key} is all that {action} has; give it another first", old.Label(), b.Title(a)))
	}
	next.choose(a)
	*b = next
	return nil
}

// First returns the action's first control on the gamepad or on the keyboard.
func (b *Bindings) First(a Action, pad bool) Control {
	for _, c := range b.Of(a) {
		if c != 0 && c.OnPad() == pad {
			return c
		}
	}
	return 0
}

// Owner returns the action that a control is bound to.
func (b *Bindings) Owner(c Control) (Action, bool) {
	for a := range Rebindable {
		if c != 0 && slices.Contains(b.slots[a][:], c) {
			return a, true
		}
	}
	return 0, false
}

// Spare returns a key or a button by its name, unless every game has a use for it in play.
func Spare(name string, button bool) (c Control, err error) {
	text := name
	if button {
		text = padPrefix + name
	}
	usual := Defaults()
	if c.UnmarshalText([]byte(text)) != nil || c == 0 {
		return 0, fmt.Errorf("there is no key or button %q; name it as in actions.yaml", name)
	}
	if _, taken := usual.Owner(c); taken || reserved(c) {
		return 0, fmt.Errorf("%s already does something in every game; choose another", name)
	}
	return c, nil
}
