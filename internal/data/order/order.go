// Package order arranges named pieces that ask to go before, after or in place of one another, as systems and layers do.
package order

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Place is a piece's name, and where it asks to go. One that asks for nowhere goes at the end.
type Place struct {
	Name, Before, After, Replaces string
	// Last keeps a piece after those that ask for nowhere.
	Last bool
}

// Anchor returns the name that the piece is placed by, if there is one.
func (p Place) Anchor() string { return cmp.Or(p.Before, p.After, p.Replaces) }

// Label returns what to call the piece, as a replacement needs no name of its own.
func (p Place) Label() string { return cmp.Or(p.Name, p.Replaces) }

// Placed is a piece in its place. One that is replaced stays for others to be placed by, and its replacement follows it.
type Placed[T any] struct {
	Place
	Piece    T
	Replaced bool
}

// Arrange puts pieces in order. One may name another that is listed after it, and those that ask for the same place keep
// the order in which they asked. A piece with a mistake is left out, and refuse is told why. kind is a noun for messages.
func Arrange[T any](kind string, pieces []T, placeOf func(T) Place, refuse func(T, error)) []Placed[T] {
	var placed, waiting []Placed[T]
	var names []string
	for _, piece := range pieces {
		p := placeOf(piece)
		if len(p.Before+p.After+p.Replaces) > len(p.Anchor()) {
			refuse(piece, fmt.Errorf("the %s %q has more than one of Before, After and Replaces; keep one", kind, p.Label()))
			continue
		}
		waiting = append(waiting, Placed[T]{Place: p, Piece: piece})
		if p.Name != "" {
			names = append(names, p.Name)
		}
	}
	for {
		next := slices.IndexFunc(waiting, func(p Placed[T]) bool { return p.Anchor() == "" || Index(placed, p.Anchor()) >= 0 })
		if next < 0 {
			break
		}
		p := waiting[next]
		waiting = slices.Delete(waiting, next, next+1)
		if p.Replaces != "" {
			old := &placed[Index(placed, p.Replaces)]
			if old.Replaced {
				refuse(p.Piece, fmt.Errorf("the %s %q is replaced twice; keep one, or have one replace the other", kind, p.Replaces))
				continue
			}
			old.Replaced = true
		}
		placed = slices.Insert(placed, position(placed, p.Place), p)
	}
	for _, p := range waiting {
		if anchor := p.Anchor(); slices.Contains(names, anchor) {
			refuse(p.Piece, fmt.Errorf("the %s %q is placed by %q, which has no place itself; place it by another", kind, p.Label(), anchor))
		} else {
			refuse(p.Piece, fmt.Errorf("there is no %s %q; %s", kind, anchor, diag.Suggest(anchor, names)))
		}
	}
	return placed
}

// Index returns where the piece with a name is, or -1.
func Index[T any](placed []Placed[T], name string) int {
	return slices.IndexFunc(placed, func(p Placed[T]) bool { return p.Name == name && name != "" })
}

func position[T any](placed []Placed[T], p Place) int {
	at := Index(placed, p.Anchor())
	switch {
	case p.Before != "":
		return at
	case p.Replaces != "":
		return at + 1
	case p.After != "":
		for i := at; i < len(placed); i++ {
			if other := placed[i]; other.After == p.After || other.Replaces != "" && other.Replaces == placed[at].Name {
				at = i
			}
		}
		return at + 1
	}
	at = len(placed)
	for !p.Last && at > 0 && placed[at-1].Last {
		at--
	}
	return at
}
