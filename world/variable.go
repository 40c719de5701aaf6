package world

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Variable is the name of a whole number that belongs to the world, such as "alarm". It is 0 until it is set.
//
// A variable lasts for one attempt at a level, through deaths too. One whose name starts with "game.", such as
// "game.coins", lasts for the whole game: it is kept in the player's save, and in the header of a recording. One whose name starts with
// "my." belongs to an entity: see [Variable.Of].
type Variable string

const (
	// MaxVariables is how many variables can be other than 0 at once.
	MaxVariables = 10_000
	// MaxValue is how far from 0 a variable can go. It stops there.
	MaxValue = 1_000_000_000

	lastingPrefix = "game."
	ownPrefix     = "my."
	longestName   = 100
)

// variable is one that isn't 0.
type variable struct {
	name  Variable
	value int
}

// Lasting reports whether the variable lasts for the whole game.
func (v Variable) Lasting() bool { return strings.HasPrefix(string(v), lastingPrefix) }

// Own reports whether each entity has its own variable of this name.
func (v Variable) Own() bool { return strings.HasPrefix(string(v), ownPrefix) }

// Err says why the name can't be a variable's, or is nil.
func (v Variable) Err() error {
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' }
	if v == "" || v == lastingPrefix || v == ownPrefix || len(v) > longestName || strings.ContainsFunc(string(v), odd) {
		return fmt.Errorf("%.40q can't be a variable's name; use up to %d letters, digits, underscores and points", v, longestName)
	}
	return nil
}

func (v variable) compare(name Variable) int { return cmp.Compare(v.name, name) }

func (v Variable) find(w *World) (int, bool) {
	return slices.BinarySearchFunc(w.variables, v, variable.compare)
}

// Get returns the variable's value.
func (v Variable) Get(w *World) int {
	const few = 8 // telling whether two names are equal is much quicker than ordering them
	if len(w.variables) <= few {
		for i := range w.variables {
			if w.variables[i].name == v {
				return w.variables[i].value
			}
		}
		return 0
	}
	if i, found := v.find(w); found {
		return w.variables[i].value
	}
	return 0
}

// Set changes the value at once. It panics if Err isn't nil, or past [MaxVariables].
func (v Variable) Set(w *World, value int) {
	w.noteSet(w.actor, v, value)
	v.store(w, value)
}

func (w *World) noteSet(by *Entity, v Variable, value int) {
	w.notePayment(by, v, 0, false)
	if w.onSet != nil && w.ticking && !v.Own() && v.Get(w) != value {
		w.onSet(v, value-v.Get(w))
	}
}

// OnSet has f called for each of the world's variables that a tick sets to another value, and not for one that it adds to.
func (side) OnSet(w *World, f func(v Variable, change int)) { w.onSet = f }

func (w *World) capped(v Variable, value int) int {
	if value < -MaxValue || value > MaxValue {
		w.warn(true, "the variable %q stopped at the cap of a billion from 0", v)
	}
	return min(max(value, -MaxValue), MaxValue)
}

// sum never overflows, and is past [MaxValue] whenever the true sum is.
func sum(value, amount int) int {
	return int(min(max(float64(value)+float64(amount), -MaxValue-1), MaxValue+1))
}

func (v Variable) store(w *World, value int) {
	value = w.capped(v, value)
	i, found := v.find(w)
	switch {
	case found && value == 0:
		w.variables = slices.Delete(w.variables, i, i+1)
	case found:
		w.variables[i].value = value
	case value == 0:
	case v.Err() != nil:
		panic(v.Err().Error())
	case len(w.variables) == MaxVariables:
		panic(fmt.Sprintf("%q would be past the limit of %d variables; keep such state in components", v, MaxVariables))
	default:
		w.variables = slices.Insert(w.variables, i, variable{v, value})
	}
}

// Add changes the value by an amount, which may be negative.
func (v Variable) Add(w *World, amount int) {
	w.notePayment(w.actor, v, amount, false)
	v.store(w, sum(v.Get(w), amount))
}

// Variables yields the variables that aren't 0, in order of name.
func (w *World) Variables() iter.Seq2[Variable, int] {
	return func(yield func(Variable, int) bool) {
		for _, v := range w.variables {
			if !yield(v.name, v.value) {
				return
			}
		}
	}
}

// Assign is [Variable.Set] for a rule. Past [MaxVariables] it only warns, because a file must never cause a panic.
func (side) Assign(w *World, v Variable, value int) {
	if value != 0 && len(w.variables) == MaxVariables && v.Get(w) == 0 {
		w.warn(true, "a variable wasn't set, as the cap of %d that aren't 0 has been reached", MaxVariables)
		return
	}
	v.store(w, value)
}
