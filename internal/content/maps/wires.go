package maps

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Role is what a reference from one entity to another means for an archetype.
type Role uint8

// The roles.
const (
	Unwired Role = iota
	// Leader is a passage, which leads to what it refers to.
	Leader
	// Sender and Receiver have a channel, which they share with what they refer to. A receiver is solid, as a door is.
	Sender
	Receiver
)

// Destination is the entity that a passage refers to. Room is empty for its own.
type Destination struct {
	Pos          diag.Pos
	Room, Entity string
}

func (l *loader) roleOf(archetype string) Role {
	if l.options.Role == nil || archetype == "" {
		return Unwired
	}
	return l.options.Role(archetype)
}

// wires groups the entities that are joined by references, by their ids.
type wires struct {
	parents map[string]string
	// senders has, for the root of each group, its least sender. That names the channel, so that a saved game's
	// variable still counts when a door is added.
	senders map[string]string
}

func (w *wires) root(id string) string {
	root := id
	for w.parents[root] != "" {
		root = w.parents[root]
	}
	for id != root {
		id, w.parents[id] = w.parents[id], root
	}
	return root
}

func (w *wires) join(from string, role Role, to string) {
	if role != Sender && role != Receiver || from == "" || to == "" {
		return
	}
	if w.parents == nil {
		w.parents, w.senders = map[string]string{}, map[string]string{}
	}
	sender := from
	if role == Receiver {
		sender = to
	}
	a, b := w.root(from), w.root(to)
	if a != b {
		w.parents[b] = a
	}
	w.senders[a] = min(sender, cmp.Or(w.senders[a], sender), cmp.Or(w.senders[b], sender))
}

// sender returns the id that names an entity's channel, or nothing if it is joined to no other.
func (w *wires) sender(id string) string { return w.senders[w.root(id)] }

// channelOf makes a variable's name from an id.
func channelOf(id string) string {
	const longest = 22 // letters, of up to four bytes each
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, id))
	if len(string(name)) > 4*longest {
		name = name[len(name)-longest:]
	}
	return "wire_" + string(name)
}
