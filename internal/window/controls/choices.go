package controls

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/world"
)

// choices are the controls that the player has set, by the name of the action, whether or not that is loaded now.
// Bindings share them, so they never change.
type choices map[world.Action][Slots]Control

// copy returns choices that can be changed.
func (c *choices) copy() choices {
	fresh := choices{}
	if c != nil {
		maps.Copy(fresh, *c)
	}
	return fresh
}

// choose makes the controls that some actions have now the player's own.
func (b *Bindings) choose(changed ...Action) {
	chosen := b.chosen.copy()
	for _, a := range changed {
		chosen[b.spec(a).Name] = b.slots[a]
	}
	b.chosen = &chosen
	b.resolve() // a default that was taken may be free now
}

// Restore gives the actions on offer their defaults. The choices for any others are kept.
func (b *Bindings) Restore() {
	chosen := b.chosen.copy()
	for _, a := range b.Offered() {
		delete(chosen, b.spec(a).Name)
	}
	b.chosen = &chosen
	b.resolve()
}

// resolve fills the slots: from the choices first, and then from the defaults that those leave free.
func (b *Bindings) resolve() {
	chosen := b.chosen.copy()
	var taken [controlCount]bool
	var undecided []Action
	give := func(a Action, controls [Slots]Control, shared bool) {
		for slot, c := range controls {
			if !taken[c] || shared {
				b.slots[a][slot], taken[c] = c, true
			}
		}
	}
	b.slots = [Rebindable][Slots]Control{}
	for _, spec := range b.table.ByClaim() {
		a, offered := b.Named(spec.Name)
		controls, decided := chosen[spec.Name]
		switch {
		case !offered:
		case decided:
			// Two of the actions of every game share a control only if the file was edited to say so.
			give(a, controls, always(a))
		default:
			undecided = append(undecided, a)
		}
	}
	for _, a := range undecided {
		give(a, b.defaultsOf(a), false)
	}
}

// always reports whether an action is on offer in every game.
func always(a Action) bool { return a < Attack || a >= simulated }

func defaultsOf(a actions.Action) (controls [Slots]Control) {
	for i, key := range a.Keys {
		_ = controls[i].UnmarshalText([]byte(key)) // the loader has checked the names
	}
	for i, button := range a.Buttons {
		controls[FirstPadSlot+i] = firstButton + Control(slices.Index(actions.Buttons, button))
	}
	return controls
}

// MarshalJSON writes the choices under their actions' names. It adds the actions of every game, unless a mod has
// changed their defaults, so that the file shows how to edit it. The rest go on following their defaults.
func (b *Bindings) MarshalJSON() ([]byte, error) {
	named, usual := b.chosen.copy(), Defaults()
	for _, a := range usual.Offered() {
		_, decided := named[usual.spec(a).Name]
		if !decided && b.slots[a] == usual.slots[a] {
			named[usual.spec(a).Name] = b.slots[a]
		}
	}
	return json.Marshal(named)
}

// UnmarshalJSON changes the actions that data names, and leaves the others.
func (b *Bindings) UnmarshalJSON(data []byte) error {
	var named map[string][]Control
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	chosen := b.chosen.copy()
	for _, written := range slices.Sorted(maps.Keys(named)) {
		name, list := strings.ToLower(written), named[written]
		if !actions.NamePattern.MatchString(name) {
			return fmt.Errorf("%.40q can't be an action's name; use one such as jump", written)
		}
		if len(list) > Slots {
			return fmt.Errorf("%s has %d controls; give two keys and then two buttons", name, len(list))
		}
		var controls [Slots]Control
		for slot, c := range list {
			if err := fits(slot, c); err != nil {
				return err
			}
			controls[slot] = c
		}
		chosen[world.Action(name)] = controls
	}
	if b.table == nil {
		*b = Defaults()
	}
	b.chosen = &chosen
	b.resolve()
	return nil
}
