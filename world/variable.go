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
// "game.coins", lasts for the whole game: it is kept in the player's save, and in the header of a recording.
type Variable string

const (
	// MaxVariables is how many variables can be other than 0 at once.
	MaxVariables = 10_000
	// MaxValue is how far from 0 a variable can go. It stops there.
	MaxValue = 1_000_000_000

	lastingPrefix = "game."
	longestName   = 100
)

// variable is one that isn't 0.
type variable struct {
	name  Variable
	value int
}

// Lasting reports whether the variable lasts for the whole game.
func (v Variable) Lasting() bool { return strings.HasPrefix(string(v), lastingPrefix) }

// Err says why the name can't be a variable's, or is nil.
func (v Variable) Err() error {
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' }
	if v == "" || v == lastingPrefix || len(v) > longestName || strings.ContainsFunc(string(v), odd) {
		return fmt.Errorf("%.40q can't be a variable's name; use up to %d letters, digits, underscores and points", v, longestName)
	}
	return nil
}

func (v Variable) find(w *World) (int, bool) {
	return slices.BinarySearchFunc(w.variables, v, func(held variable, name Variable) int { return cmp.Compare(held.name, name) })
}

// Get returns the variable's value.
func (v Variable) Get(w *World) int {
	if i, found := v.find(w); found {
		return w.variables[i].value
	}
	return 0
}

// Set changes the value at once. It panics if Err isn't nil, or past [MaxVariables].
func (v Variable) Set(w *World, value int) {
	if value < -MaxValue || value > MaxValue {
		w.warn(true, "the variable %q stopped at the cap of a billion from 0", v)
		value = min(max(value, -MaxValue), MaxValue)
	}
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
	v.Set(w, v.Get(w)+min(max(amount, -2*MaxValue), 2*MaxValue))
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
	v.Set(w, value)
}
