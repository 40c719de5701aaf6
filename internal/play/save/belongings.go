package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/world"
)

// Belongings are the lasting variables, the journeys and a game's own values. They go together, as a coin is either
// counted in one or still lying in another.
type Belongings struct {
	Purse
	// Journeys are in the order that they were last played.
	Journeys []Journey        `json:"journeys,omitempty"`
	Values   map[string]Value `json:"values,omitempty"`
}

// Value is one of a game's own, which has a version of its own. The zero Value is none.
type Value struct {
	Version int  `json:"version,omitempty"`
	Data    JSON `json:"data,omitempty"`
}

// SetValue changes one, in a map that [Progress.Belongings] made.
func (b Belongings) SetValue(name string, v Value) {
	if b.Values[name] = v; v == (Value{}) {
		delete(b.Values, name)
	}
}

// Purse is the lasting variables.
type Purse struct {
	Variables map[world.Variable]int `json:"variables,omitempty"`
	// Paid names, for each variable, the things that have added to it and must never do so again.
	Paid map[world.Variable][]string `json:"paid,omitempty"`
}

// Equal reports whether two hold the same.
func (p Purse) Equal(other Purse) bool {
	return maps.Equal(p.Variables, other.Variables) && maps.EqualFunc(p.Paid, other.Paid, slices.Equal)
}

// Journey is an unfinished run through connected rooms.
type Journey struct {
	// Level is the one that it began in.
	Level string `json:"level"`
	// Style, Assisted and Players decide the [Category] of its record. Style is empty for the level's own player.
	Style    string `json:"style,omitempty"`
	Assisted bool   `json:"assisted,omitempty"`
	Players  int    `json:"players,omitempty"`
	// Where is the title of its checkpoint's room, and Seconds the time played, for a menu to show.
	Where   string  `json:"where,omitempty"`
	Seconds float64 `json:"seconds,omitempty"`
	// State is a rooms.Journey, which has a version of its own.
	State JSON `json:"state,omitempty"`
}

// JSON is a value that is stored unread, without its spaces.
type JSON string

// MarshalJSON implements [json.Marshaler].
func (j JSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

// UnmarshalJSON implements [json.Unmarshaler].
func (j *JSON) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	*j = JSON(compact.String())
	return err
}

// Journey returns a level's. It has no state if there is none.
func (b Belongings) Journey(level string) Journey {
	if i := slices.IndexFunc(b.Journeys, func(j Journey) bool { return j.Level == level }); i >= 0 {
		return b.Journeys[i]
	}
	return Journey{Level: level}
}

// SetJourney makes one the latest, in place of any of its level. One with no state ends that.
func (b *Belongings) SetJourney(j Journey) {
	b.Journeys = slices.DeleteFunc(slices.Clone(b.Journeys), func(old Journey) bool { return old.Level == j.Level })
	if j.State != "" {
		b.Journeys = append(b.Journeys, j)
	}
}

func (b Belongings) equal(other Belongings) bool {
	return b.Equal(other.Purse) && slices.Equal(b.Journeys, other.Journeys) && maps.Equal(b.Values, other.Values)
}

func (b Belongings) check() error {
	held := 0
	for _, name := range slices.Sorted(maps.Keys(b.Variables)) {
		switch value := b.Variables[name]; {
		case name.Err() != nil:
			return name.Err()
		case !name.Lasting():
			return fmt.Errorf("the variable %s lasts only for a level, as its name doesn't start with \"game.\"", name)
		case value < -world.MaxValue || value > world.MaxValue:
			return fmt.Errorf("the variable %s is %d, further from 0 than %d", name, value, world.MaxValue)
		case value != 0:
			held++
		}
	}
	if held > world.MaxVariables {
		return fmt.Errorf("there are more than %d variables", world.MaxVariables)
	}
	if i := slices.IndexFunc(b.Journeys, func(j Journey) bool { return j.Level == "" }); i >= 0 {
		return fmt.Errorf("journey %d has no level", i+1)
	}
	return nil
}

// Scope says whose belongings are meant.
type Scope struct {
	// Loaded is every mod. Changing leaves out those that only add levels, which come and go without a trace.
	Loaded, Changing Mods
}

// kit is the belongings as they were last changed under some mods. Play with a mod thus never changes what the player
// has without it. A kit holds a zero, or a journey with no state, where it may have to hide another kit's.
type kit struct {
	Mods Mods `json:"mods,omitempty"`
	Belongings
}

// kits are in the order that they were last changed.
type kits []kit

func (all kits) equal(other kits) bool {
	return slices.EqualFunc(all, other, func(a, b kit) bool { return a.Mods == b.Mods && a.equal(b.Belongings) })
}

// under returns what the player has with some mods loaded: all that they had with any of those, as it was last left.
func (all kits) under(loaded Mods) Belongings {
	b := Belongings{Purse: Purse{map[world.Variable]int{}, map[world.Variable][]string{}}, Values: map[string]Value{}}
	for _, k := range all {
		if !k.Mods.among(loaded) {
			continue
		}
		for name := range k.Variables {
			delete(b.Paid, name)
		}
		maps.Copy(b.Variables, k.Variables)
		maps.Copy(b.Paid, k.Paid)
		for _, j := range k.Journeys {
			b.SetJourney(j)
		}
		for name, v := range k.Values {
			b.SetValue(name, v)
		}
	}
	maps.DeleteFunc(b.Variables, func(_ world.Variable, value int) bool { return value == 0 })
	return b
}

// with returns a copy in which the player has b.
func (all kits) with(b Belongings, s Scope) kits {
	if b.equal(all.under(s.Loaded)) {
		return all
	}
	others := slices.DeleteFunc(slices.Clone(all), func(k kit) bool { return k.Mods == s.Changing })
	own := kit{s.Changing, Belongings{Purse{map[world.Variable]int{}, b.Paid}, slices.Clone(b.Journeys), map[string]Value{}}}
	for _, k := range all {
		if len(others) == 0 || !k.Mods.among(s.Loaded) {
			continue
		}
		for _, name := range slices.Concat(slices.Collect(maps.Keys(k.Variables)), slices.Collect(maps.Keys(k.Paid))) {
			own.Variables[name] = 0
		}
		for name := range k.Values {
			own.Values[name] = Value{}
		}
		for _, j := range k.Journeys {
			if !slices.ContainsFunc(own.Journeys, func(has Journey) bool { return has.Level == j.Level }) {
				own.Journeys = append(own.Journeys, Journey{Level: j.Level})
			}
		}
	}
	maps.Copy(own.Variables, b.Variables)
	maps.Copy(own.Values, b.Values)
	return append(others, own)
}

// outdone returns the kits with that of these mods on top, if it has more of something than the player has now. That
// happens when they play on without a mod, and then load it again.
func (all kits) outdone(s Scope) (kits, bool) {
	i := slices.IndexFunc(all, func(k kit) bool { return k.Mods == s.Changing })
	if i < 0 || i == len(all)-1 {
		return nil, false
	}
	now := all.under(s.Loaded)
	more := slices.ContainsFunc(all[i].Journeys, func(j Journey) bool { return j.Seconds > now.Journey(j.Level).Seconds })
	for name, value := range all[i].Variables {
		more = more || value > now.Variables[name]
	}
	for name, v := range all[i].Values {
		more = more || v != Value{} && v != now.Values[name]
	}
	return slices.Concat(all[:i], all[i+1:], all[i:i+1]), more
}

// mergeKits is [merge] for the belongings. It takes all of our changes or none.
func mergeKits(base, ours, theirs kits, s Scope) (merged kits, whole bool) {
	switch {
	case ours.equal(base):
		return theirs, true
	case theirs.equal(base):
		return ours, true
	}
	was, now, next := base.under(s.Loaded), ours.under(s.Loaded), theirs.under(s.Loaded)
	if !now.Equal(was.Purse) {
		if !next.Equal(was.Purse) {
			return theirs, false
		}
		next.Purse = now.Purse
	}
	before := next
	for _, j := range slices.Concat(was.Journeys, now.Journeys) {
		if changed := now.Journey(j.Level); changed != was.Journey(j.Level) {
			if before.Journey(j.Level) != was.Journey(j.Level) {
				return theirs, false
			}
			next.SetJourney(changed)
		}
	}
	names := maps.Clone(was.Values)
	maps.Copy(names, now.Values)
	for name := range names {
		if changed := now.Values[name]; changed != was.Values[name] {
			if next.Values[name] != was.Values[name] {
				return theirs, false
			}
			next.SetValue(name, changed)
		}
	}
	return theirs.with(next, s), true
}
