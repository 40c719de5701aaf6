package world

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Variables is the component that holds an entity's own variables. An entity gains it when one of them is first set.
var Variables = NewComponent[VariablesData]("Variables",
	"Gives its own variables their start values, as in {ammo: 6} for my.ammo. Any entity can have such variables without it.").Routine()

// MaxOwnVariables is how many of an entity's own variables can differ from their start values at once.
const MaxOwnVariables = 32

// VariablesData is the struct of [Variables]. Use [Variable.Of] and [Variable.SetOf] for the values.
type VariablesData struct {
	First map[Variable]int `yaml:"start" short:"true" ref:"own" range:"-1000000000,1000000000" doc:"The start values, to which a respawn puts them back. They may be written without start."`
	Keep  []Variable       `yaml:"keep" ref:"own" doc:"Those of them that a respawn leaves as they are."`

	// changed are those that differ from their start values, in order of name. The unused places come last.
	changed [MaxOwnVariables]variable `keep:"true"`
}

// Prepare implements [Preparer].
func (d *VariablesData) Prepare() error {
	for _, name := range slices.Sorted(maps.Keys(d.First)) {
		if err := name.Err(); err != nil {
			return BadSetting{Path: []string{"start", string(name)}, Problem: err.Error()}
		}
	}
	for _, name := range d.Keep {
		if _, found := d.First[name]; !found {
			problem := fmt.Sprintf("%.40s has no start value here; give it one, or remove it", name)
			return BadSetting{Path: []string{"keep"}, Problem: problem}
		}
	}
	if len(d.First) > MaxOwnVariables {
		return fmt.Errorf("this is past the limit of %d variables for one entity; move some to a part", MaxOwnVariables)
	}
	return nil
}

func (d *VariablesData) used() []variable {
	n := 0
	for n < len(d.changed) && d.changed[n].name != "" {
		n++
	}
	return d.changed[:n]
}

func (d *VariablesData) get(name Variable) int {
	for _, v := range d.used() {
		if v.name == name {
			return v.value
		}
	}
	return d.First[name]
}

// set reports whether there was room.
func (d *VariablesData) set(name Variable, value int) bool {
	used := d.used()
	switch i, found := slices.BinarySearchFunc(used, name, variable.compare); {
	case found && value == d.First[name]:
		_ = slices.Delete(used, i, i+1) // in place, and it clears the last
	case found:
		used[i].value = value
	case value == d.First[name]:
	case len(used) == len(d.changed):
		return false
	default:
		_ = slices.Insert(used, i, variable{name, value})
	}
	return true
}

// ResetForRespawn puts back the start values. A variable that has none lasts through deaths, as the world's do.
func (d *VariablesData) ResetForRespawn() {
	for name, value := range d.First {
		if !slices.Contains(d.Keep, name) {
			d.set(name, value)
		}
	}
}

// Recalled implements [Recaller]. The start values may have changed since, and a journey may have been edited.
func (d *VariablesData) Recalled(w *World, _ *Entity) {
	kept := d.changed
	clear(d.changed[:])
	for _, v := range kept {
		if v.name.Own() && v.name.Err() == nil {
			d.set(v.name, w.capped(v.name, v.value))
		}
	}
}

func (d *VariablesData) names() []Variable {
	names := slices.Collect(maps.Keys(d.First))
	for _, v := range d.used() {
		names = append(names, v.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// ownOf returns the variables of e, even if it has only just gained them, or nil.
func (w *World) ownOf(e *Entity) *VariablesData {
	if e != nil && e.change != 0 && w.changes[e.change-1].next.has.has(Variables.index) {
		return Variables.store.Get(e.entry)
	}
	return Variables.GetEvenOff(e)
}

// Of is [Variable.Get] as an entity sees it: a name that starts with "my." is its own. e may be nil.
func (v Variable) Of(w *World, e *Entity) int {
	if !v.Own() {
		return v.Get(w)
	}
	if own := w.ownOf(e); own != nil {
		return own.get(v)
	}
	return 0
}

// SetOf is [Variable.Set] as an entity does it: a name that starts with "my." is its own. Past a limit it only warns.
func (v Variable) SetOf(w *World, e *Entity, value int) {
	w.noteSet(e, v, value)
	w.assign(e, v, value)
}

// AddOf is [Variable.Add] as an entity does it. What a Remembered one adds to a lasting variable as it dies or is
// collected is paid only once in a game.
func (v Variable) AddOf(w *World, e *Entity, amount int) {
	w.notePayment(e, v, amount, false)
	w.assign(e, v, sum(v.Of(w, e), amount))
}

// PayOnce is [Variable.AddOf] for a Remembered entity that stays, such as a chest.
func (v Variable) PayOnce(w *World, e *Entity, amount int) {
	w.notePayment(e, v, amount, true)
	w.assign(e, v, sum(v.Of(w, e), amount))
}

func (w *World) assign(e *Entity, v Variable, value int) {
	if !v.Own() {
		side{}.Assign(w, v, value)
		return
	}
	if err := v.Err(); err != nil {
		panic(err.Error())
	}
	if e != nil && !e.Gone() && value != 0 && w.ownOf(e) == nil {
		w.add(e, &Variables.kind, Variables.zero, false)
	}
	if own := w.ownOf(e); own != nil && !own.set(v, w.capped(v, value)) {
		w.warn(true, "%s wasn't set, as %s has reached the cap of %d variables of its own", v, e.Archetype(), MaxOwnVariables)
	}
}

// Variables yields the entity's own variables that aren't 0, in order of name. Call it between ticks.
func (e *Entity) Variables() iter.Seq2[Variable, int] {
	return func(yield func(Variable, int) bool) {
		own := Variables.GetEvenOff(e)
		if own == nil {
			return
		}
		for _, name := range own.names() {
			if value := own.get(name); value != 0 && !yield(name, value) {
				return
			}
		}
	}
}

// handOver gives a new form the variables of the old. One that is still at its start takes the new form's start, if any.
func (w *World) handOver(old *VariablesData, next *Entity) {
	starts := cmp.Or(Variables.GetEvenOff(next), &VariablesData{}).First
	for _, name := range old.names() {
		if _, has := starts[name]; !has || old.get(name) != old.First[name] {
			w.assign(next, name, old.get(name))
		}
	}
}
