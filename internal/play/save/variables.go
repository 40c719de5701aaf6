package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/world"
)

// layer is the lasting variables that were set while some mods were loaded. It holds zeros too, as they hide the
// values of the layers below.
type layer struct {
	// Mods is as in [Category].
	Mods   string                 `json:"mods,omitempty"`
	Values map[world.Variable]int `json:"values"`
}

// layers are in order of Mods, which puts each after those that it builds on.
type layers []layer

func (ls layers) Check() error {
	for _, l := range ls {
		for _, name := range slices.Sorted(maps.Keys(l.Values)) {
			if err := checkLasting(name, l.Values[name]); err != nil {
				return err
			}
		}
		if len(ls.under(l.Mods)) > world.MaxVariables {
			return fmt.Errorf("there are more than %d variables", world.MaxVariables)
		}
	}
	return nil
}

func checkLasting(name world.Variable, value int) error {
	switch {
	case name.Err() != nil:
		return name.Err()
	case !name.Lasting():
		return fmt.Errorf("the variable %s lasts only for a level, as its name doesn't start with \"game.\"", name)
	case value < -world.MaxValue || value > world.MaxValue:
		return fmt.Errorf("the variable %s is %d, further from 0 than %d", name, value, world.MaxValue)
	}
	return nil
}

// under returns the variables that aren't 0 with some mods loaded.
func (ls layers) under(mods string) map[world.Variable]int {
	values := map[world.Variable]int{}
	for _, l := range ls {
		if l.Mods == "" || l.Mods == mods || strings.HasPrefix(mods, l.Mods+", ") {
			maps.Copy(values, l.Values)
		}
	}
	maps.DeleteFunc(values, func(_ world.Variable, value int) bool { return value == 0 })
	return values
}

// with returns a copy that has the values of changes in place of its own.
func (ls layers) with(changes ...layer) layers {
	var merged layers
	for _, l := range slices.Concat(ls, changes) {
		i, found := slices.BinarySearchFunc(merged, l.Mods, func(m layer, mods string) int { return cmp.Compare(m.Mods, mods) })
		if !found {
			merged = slices.Insert(merged, i, layer{l.Mods, map[world.Variable]int{}})
		}
		maps.Copy(merged[i].Values, l.Values)
	}
	return merged
}

// Variables returns the lasting variables that aren't 0, in a new map. mods lists what is loaded, with ", " between.
// A variable that was never set under those mods has the value that it has under the start of the list, and at
// last in the base game, so adding a mod takes nothing away.
func (s *Slot) Variables(mods string) map[world.Variable]int {
	return s.Progress.Variables.under(mods)
}

// SaveVariables changes some lasting variables under these mods alone, and writes the progress. The rest keep what
// another open game has saved meanwhile.
func (s *Slot) SaveVariables(mods string, changes map[world.Variable]int) error {
	if len(changes) == 0 {
		return nil
	}
	changed := s.Progress.Variables.with(layer{mods, changes})
	if err := changed.Check(); err != nil {
		return fmt.Errorf("the change can't be saved: %w", err)
	}
	s.Progress.Variables, s.unsaved = changed, s.unsaved.with(layer{mods, changes})
	return s.saveProgress()
}
