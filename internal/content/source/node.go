// Package source reads YAML into a tree in which every value knows the file and line that it came from,
// through any amount of merging.
package source

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Kind is the shape of a node.
type Kind uint8

// The shapes.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

// Node is a YAML value. Trees share nodes, so none is changed once it is made. A nil *Node is Null.
type Node struct {
	Kind Kind
	// Quoted is whether a scalar was written as text, so that "5" isn't a number.
	Quoted bool
	// Adds is whether a list goes after the one that it is merged into, instead of replacing it.
	Adds    bool
	Value   string
	Pos     diag.Pos
	Items   []*Node
	Entries []Entry
}

// Entry is one key of a mapping.
type Entry struct {
	Key   string
	Pos   diag.Pos
	Value *Node
}

// Text returns a scalar node.
func Text(value string, pos diag.Pos) *Node { return &Node{Kind: Scalar, Value: value, Pos: pos} }

// Under returns value nested in mappings with these keys, outermost first.
func Under(value *Node, keys ...string) *Node {
	for _, key := range slices.Backward(keys) {
		value = &Node{Kind: Map, Pos: value.Pos, Entries: []Entry{{key, value.Pos, value}}}
	}
	return value
}

// Is reports whether n has this shape.
func (n *Node) Is(kind Kind) bool { return n == nil && kind == Null || n != nil && n.Kind == kind }

// Pairs returns the entries of a mapping, and none for anything else.
func (n *Node) Pairs() []Entry {
	if n == nil {
		return nil
	}
	return n.Entries
}

// Mapping is [Node.Pairs] for a value that must be a mapping or nothing. what and advice are for the report if it isn't.
func (n *Node) Mapping(what, advice string, problems *diag.List) []Entry {
	if !n.Is(Null) && !n.Is(Map) {
		problems.Errorf(n.Pos, "%s takes a mapping, not %s; %s", what, n.Describe(), advice)
	}
	return n.Pairs()
}

// Elements returns the items of a list. Any other value stands for a list of itself.
func (n *Node) Elements() []*Node {
	switch {
	case n.Is(Null):
		return nil
	case n.Is(List):
		return n.Items
	}
	return []*Node{n}
}

// Entry returns the entry with this key in any letter case, or nil.
func (n *Node) Entry(key string) *Entry {
	for i, e := range n.Pairs() {
		if strings.EqualFold(e.Key, key) {
			return &n.Entries[i]
		}
	}
	return nil
}

// Get returns the value of [Node.Entry], or nil.
func (n *Node) Get(key string) *Node {
	if e := n.Entry(key); e != nil {
		return e.Value
	}
	return nil
}

// Size returns how many values n holds, itself included.
func (n *Node) Size() int {
	if n == nil {
		return 0
	}
	size := 1
	for _, item := range n.Items {
		size += item.Size()
	}
	for _, e := range n.Entries {
		size += e.Value.Size()
	}
	return size
}

// Holds reports whether n, or a key or value inside it, was written at pos.
func (n *Node) Holds(pos diag.Pos) bool {
	return n != nil && (n.Pos == pos ||
		slices.ContainsFunc(n.Items, func(item *Node) bool { return item.Holds(pos) }) ||
		slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Pos == pos || e.Value.Holds(pos) }))
}

// Describe names n for a message.
func (n *Node) Describe() string {
	const longest = 40
	switch {
	case n.Is(Null):
		return "nothing"
	case n.Is(List):
		return fmt.Sprintf("a list of %d", len(n.Items))
	case n.Is(Map):
		return "a mapping"
	case n.Quoted:
		return fmt.Sprintf("the text %.*q", longest, n.Value)
	}
	return fmt.Sprintf("%.*q", longest, n.Value)
}

// String returns n as YAML on one line, with few quotes.
func (n *Node) String() string {
	return n.flow(func(text string) bool { return text != "" && !strings.ContainsAny(text, ",:[]{}#\"\n") })
}

var needsNoQuotes = regexp.MustCompile(`^[+-]?[A-Za-z0-9_.][A-Za-z0-9_.+/-]*$`)

// YAML is [Node.String] in a form that [Parse] reads back whatever its texts hold.
func (n *Node) YAML() string {
	return n.flow(func(text string) bool { return needsNoQuotes.MatchString(text) && !strings.EqualFold(text, "null") })
}

// flow writes n on one line. bare reports whether a text may go without quotes.
func (n *Node) flow(bare func(text string) bool) string {
	var parts []string
	switch {
	case n.Is(Null):
		return "null"
	case n.Is(List):
		for _, item := range n.Items {
			parts = append(parts, item.flow(bare))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Is(Map):
		for _, e := range n.Entries {
			parts = append(parts, Text(e.Key, e.Pos).flow(bare)+": "+e.Value.flow(bare))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Quoted || !bare(n.Value):
		return strconv.Quote(n.Value)
	}
	return n.Value
}

// Merge returns base with over laid on it. Mappings merge key by key, an empty value leaves a mapping as it was,
// and anything else replaces, but for a list that Adds.
func Merge(base, over *Node) *Node {
	switch {
	case over == nil, over.Is(Null) && base.Is(Map):
		return base
	case over.Adds && base.Is(List):
		return joined(base, over)
	case !base.Is(Map) || !over.Is(Map):
		return over
	}
	merged := &Node{Kind: Map, Pos: over.Pos, Entries: slices.Clone(base.Entries)}
	inherited := make(map[string]int, len(base.Entries))
	for i, e := range base.Entries {
		inherited[strings.ToLower(e.Key)] = i
	}
	for _, e := range over.Entries {
		if i, ok := inherited[strings.ToLower(e.Key)]; ok {
			old := &merged.Entries[i]
			old.Pos, old.Value = e.Pos, Merge(old.Value, e.Value)
			delete(inherited, strings.ToLower(e.Key)) // so that the key in a second letter case is seen, and refused
		} else {
			merged.Entries = append(merged.Entries, e)
		}
	}
	return merged
}

// joined returns the items of base, and then those of over. What two parents both inherit comes once.
func joined(base, over *Node) *Node {
	list := &Node{Kind: List, Adds: true, Pos: over.Pos, Items: slices.Clone(base.Items)}
	inherited := make(map[diag.Pos]*Node, len(base.Items))
	for _, item := range base.Items {
		inherited[item.Pos] = item
	}
	for _, item := range over.Items {
		if twin := inherited[item.Pos]; twin == nil || twin.Value != item.Value {
			list.Items = append(list.Items, item)
		}
	}
	return list
}

// Step returns the value at a key or a list index, and where it was written. A mapping is placed at its key.
func (n *Node) Step(step string) (value *Node, pos diag.Pos, found bool) {
	e := n.Entry(step)
	switch i, notIndex := strconv.Atoi(step); {
	case e != nil && e.Value.Is(Scalar):
		return e.Value, e.Value.Pos, true
	case e != nil:
		return e.Value, e.Pos, true
	case notIndex == nil && i >= 0 && i < len(n.Elements()):
		return n.Elements()[i], n.Elements()[i].Pos, true
	}
	return nil, pos, false
}

// PosOf returns where the value at the end of a path of steps was written, if n has one there.
func (n *Node) PosOf(path []string) (pos diag.Pos, found bool) {
	for _, step := range path {
		n, pos, found = n.Step(step)
	}
	return pos, found
}
