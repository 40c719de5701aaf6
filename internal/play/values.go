package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// MostValueBytes keeps a slot within what a browser stores.
const MostValueBytes = 256 << 10

// Kind describes one of a game's own values.
type Kind struct {
	Name    string
	Version int
	// Shared is set for one that all slots have together, and OfRun for one that [Session.EndRun] forgets.
	Shared, OfRun bool
	// Read decodes the JSON of a version up to today's.
	Read func(version int, data []byte) (any, error)
}

// valueKey is a value in one slot, until that is erased or replaced.
type valueKey struct {
	slot       *save.Slot
	generation int
	name       string
}

// stored returns what the save has of a value. An error says that this game can't read it, and so must leave it alone.
func (s *Session) stored(k Kind) (key valueKey, value any, err error) {
	slot, scope := s.homeOf(k)
	key = valueKey{slot, slot.Generation, k.Name}
	switch v := slot.Belongings(scope.Loaded).Values[k.Name]; {
	case v == save.Value{}:
	case v.Version > k.Version:
		err = errors.New(lang.Text(
			"A newer version of the game saved \"{name}\". Update the game; until then, changes to it aren't saved.", k.Name))
	default:
		if value, err = k.Read(v.Version, []byte(v.Data)); err != nil {
			told := lang.Text("The saved \"{name}\" can't be read, so it is left alone, and changes to it aren't saved.", k.Name)
			value, err = nil, fmt.Errorf("%s (%w)", told, err)
		}
	}
	if _, told := s.unsaved[key]; err != nil && !told {
		s.hold(key, "")
		s.fail(err)
	}
	return key, value, err
}

func (s *Session) homeOf(k Kind) (*save.Slot, save.Scope) {
	if k.Shared {
		return s.Store.Shared, save.Scope{}
	}
	return s.Slot(), s.scope()
}

func (s *Session) hold(key valueKey, data save.JSON) {
	if s.unsaved == nil {
		s.unsaved = map[valueKey]save.JSON{}
	}
	s.unsaved[key] = data
}

// borrowed reports whether the open level runs on variables that aren't the player's, so that a value must not be saved
// from it. A guest's values for all slots are no part of the host's game.
func (s *Session) borrowed(k Kind) bool {
	a := s.Attempt
	return a != nil && (isTrial(a.Again) || a.visit != nil && !k.Shared)
}

// Value returns a new copy of one of the game's own, or nil if there is none.
func (s *Session) Value(k Kind) any {
	key, value, err := s.stored(k)
	if data, held := s.unsaved[key]; held && (err != nil || s.borrowed(k)) {
		if value = nil; data != "" {
			value, _ = k.Read(k.Version, []byte(data)) // SetValue has read it
		}
	}
	return value
}

// SetValue changes one to some JSON, or with none forgets it. It is written with the open level as of one tick.
func (s *Session) SetValue(k Kind, data []byte) error {
	v := save.Value{}
	if data != nil {
		if len(data) > MostValueBytes {
			return fmt.Errorf("%q can't be saved, and keeps its last value: it is past the limit of %d KiB of JSON", k.Name, MostValueBytes>>10)
		}
		if _, err := k.Read(k.Version, data); err != nil {
			return fmt.Errorf("%q can't be saved, and keeps its last value: it could not be read back: %w", k.Name, err)
		}
		v = save.Value{Version: k.Version, Data: save.JSON(data)}
	}
	if key, _, unread := s.stored(k); unread != nil || s.borrowed(k) {
		s.hold(key, v.Data)
		return nil //nolint:nilerr // the player has been told
	}
	slot, scope := s.homeOf(k)
	b, a := slot.Belongings(scope.Loaded), s.Attempt
	if b.Values[k.Name] == v {
		return nil
	}
	if b.SetValue(k.Name, v); a != nil && !k.Shared {
		if s.overtaken() {
			return nil // the level is about to be closed, and nothing of it is saved
		}
		a.kept.values, a.milestone, a.played = b.Values, true, true
	}
	return slot.Keep(b, scope)
}

// EndRun forgets the values that belong to the run, and all that made levels remember.
func (s *Session) EndRun(kinds []Kind) (err error) {
	for _, k := range kinds {
		if k.OfRun {
			err = errors.Join(err, s.SetValue(k, nil))
		}
	}
	a := s.Attempt
	if a != nil && (s.borrowed(Kind{}) || s.overtaken()) {
		return err
	}
	if a != nil {
		a.ended, a.played = a.ended || a.Level.Made(), true
		s.keep()
	}
	b := s.belongings()
	b.Journeys = slices.DeleteFunc(b.Journeys, func(j save.Journey) bool { return save.IsMade(j.Level) })
	for name, things := range b.Paid {
		b.Paid[name] = slices.DeleteFunc(slices.Clone(things), save.IsMade)
	}
	maps.DeleteFunc(b.Paid, func(_ world.Variable, things []string) bool { return len(things) == 0 })
	err = errors.Join(err, s.Slot().Keep(b, s.scope()))
	if a != nil {
		a.ledgers = []ledger{{paid: b.Paid}}
		a.noteKept(s.belongings())
	}
	return err
}

// SharedAfter returns the values for all slots as an import would leave them. It brings those that the player lacks,
// and with replace the others too.
func (s *Session) SharedAfter(in *save.Import, replace bool) save.Progress {
	after := s.Store.Shared.Progress
	b := after.Belongings("")
	for name, v := range in.Shared.Belongings("").Values {
		if had, has := b.Values[name]; !has || replace && had.Version <= v.Version {
			b.SetValue(name, v)
		}
	}
	return after.With(b)
}

// ImportShared makes them so. The function that it returns puts back what there was.
func (s *Session) ImportShared(in *save.Import, replace bool) (undo func() error, err error) {
	s.Save()
	was, after := s.Store.Shared.Progress, s.SharedAfter(in, replace)
	if was.Same(after) {
		return func() error { return nil }, nil
	}
	return func() error { return s.PutInSlot(save.Shared, was) }, s.PutInSlot(save.Shared, after)
}
