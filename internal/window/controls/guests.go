package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// rightHalf are the default keys of every player but the first, in the order of the actions.
var rightHalf = [simulated][FirstPadSlot]Control{
	Left:   {Key(ebiten.KeyArrowLeft)},
	Right:  {Key(ebiten.KeyArrowRight)},
	Up:     {Key(ebiten.KeyArrowUp)},
	Down:   {Key(ebiten.KeyArrowDown)},
	Jump:   {Key(ebiten.KeySlash), Key(ebiten.KeyNumpad0)},
	Run:    {Key(ebiten.KeyShiftRight)},
	Dash:   {Key(ebiten.KeyPeriod), Key(ebiten.KeyNumpad1)},
	Slam:   {Key(ebiten.KeyComma), Key(ebiten.KeyNumpad2)},
	Attack: {Key(ebiten.KeyM), Key(ebiten.KeyNumpad3)},
	Use:    {Key(ebiten.KeySemicolon), Key(ebiten.KeyNumpad5)},
	// The actions that content adds.
	{Key(ebiten.KeyQuote)}, {Key(ebiten.KeyBracketLeft)}, {Key(ebiten.KeyBracketRight)},
	{Key(ebiten.KeyMinus)}, {Key(ebiten.KeyEqual)}, {Key(ebiten.KeyBackslash)},
}

// GuestDefaults is [Defaults] for a player who joins: the usual buttons, and the right half of the keyboard.
func GuestDefaults() Bindings {
	b := Defaults()
	b.guest = true
	b.resolve()
	return b
}

func (b *Bindings) defaultsOf(a Action) [Slots]Control {
	controls := defaultsOf(b.spec(a))
	if b.guest {
		clear(controls[:FirstPadSlot])
		if a < simulated {
			copy(controls[:], rightHalf[a][:])
		}
	}
	return controls
}

// Uses reports whether any action has a control.
func (b *Bindings) Uses(c Control) bool {
	return c != 0 && slices.ContainsFunc(b.slots[:], func(slots [Slots]Control) bool { return slices.Contains(slots[:], c) })
}

// shares reports whether it has any key that another has.
func (b *Bindings) shares(with *Bindings) bool {
	return slices.ContainsFunc(b.Offered(), func(a Action) bool { return slices.ContainsFunc(b.slots[a][:FirstPadSlot], with.Uses) })
}

// yield gives up the keys that someone else at the keyboard has. An action that is left with none gets any of its
// default keys that are free.
func (b *Bindings) yield(to *Bindings) {
	for _, a := range b.Offered() {
		keys := b.slots[a][:FirstPadSlot]
		had := b.First(a, false) != 0
		for i, c := range keys {
			if to.Uses(c) {
				keys[i] = 0
			}
		}
		if !had || b.First(a, false) != 0 {
			continue
		}
		usual := b.defaultsOf(a)
		for i, c := range usual[:FirstPadSlot] {
			if !to.Uses(c) && !b.Uses(c) {
				keys[i] = c
			}
		}
	}
}
