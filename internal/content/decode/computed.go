package decode

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Any number in a word may be computed. The word's struct then holds a stand-in, and is wrapped with its holes.

var brains = inside.Side[interface {
	Formula() reflect.Type
	Compute(word any, holes []engine.Hole) any
}]()

// Measures is the type of the words that give a number, and Formula has what can be done to that.
var (
	Measures   = &fields.Type{Kind: fields.Word, Go: reflect.TypeFor[brain.Measure]()}
	Formula, _ = fields.Of(brains.Formula())
)

// holes are those of the word that is being read, each with what it was read from.
type holes struct {
	found []engine.Hole
	nodes []*source.Node
	// path leads to the value that is being read.
	path []engine.Step
}

// within reads a value that is one step further into the word, if one is being read.
func (d *Decoder) within(step engine.Step, read func()) {
	if h := d.holes; h != nil {
		h.path = append(h.path, step)
		defer func() { h.path = h.path[:len(h.path)-1] }()
	}
	read()
}

func (d *Decoder) holeCount() int {
	if d.holes == nil {
		return 0
	}
	return len(d.holes.found)
}

// wordOf reads the settings of a word. With computes set, its numbers may be computed.
func (d *Decoder) wordOf(n *source.Node, t *fields.Type, name string, pos diag.Pos, computes bool) any {
	outer, own, word := d.holes, &holes{}, reflect.New(t.Go)
	if d.holes = nil; computes {
		d.holes = own
	}
	d.Struct(n, t, word.Elem(), name, pos)
	if d.holes = outer; len(own.found) == 0 {
		return word.Interface()
	}
	return brains.Compute(word.Interface(), own.found)
}

// isComputed reports whether n is written as a computed number is. A variable needs a prefix to stand alone, so that
// a slip isn't taken for one.
func (d *Decoder) isComputed(n *source.Node) bool {
	if n.Is(source.Scalar) {
		return world.Variable(n.Value).Own() || world.Variable(n.Value).Lasting() || d.findWord(Measures, n.Value) != nil
	}
	return slices.ContainsFunc(n.Pairs(), func(e source.Entry) bool {
		return indexFold(Formula.Names(), e.Key) >= 0 || d.findWord(Measures, e.Key) != nil
	})
}

// hole reads a computed number, and returns its stand-in.
func (d *Decoder) hole(n *source.Node, at place, whole bool) float64 {
	h, f := d.holes, at.field
	hole := engine.Hole{Path: slices.Clone(h.path), Min: f.Min, Max: f.Max, Whole: whole, Name: at.name, From: d.measure(n, at.name)}
	h.found, h.nodes = append(h.found, hole), append(h.nodes, n)
	return min(max(1, f.Min), f.Max)
}

// measure reads one measure, which may have its own settings and those of a formula beside it.
func (d *Decoder) measure(n *source.Node, name string) any {
	if n.Is(source.Scalar) && d.findWord(Measures, n.Value) == nil {
		n = source.Under(n, "variable")
	} else if n.Is(source.Scalar) {
		n = source.Under(&source.Node{Pos: n.Pos}, n.Value)
	}
	var formula, rest []source.Entry
	for _, e := range n.Entries {
		if indexFold(Formula.Names(), e.Key) >= 0 {
			formula = append(formula, e)
		} else {
			rest = append(rest, e)
		}
	}
	mapping := func(entries []source.Entry) *source.Node {
		return &source.Node{Kind: source.Map, Pos: n.Pos, Entries: entries}
	}
	i := slices.IndexFunc(rest, func(e source.Entry) bool { return d.findWord(Measures, e.Key) != nil })
	switch value := Formula.Fields[0].Name; {
	case n.Entry(value) != nil || len(rest) == 0:
		return d.wordOf(n, Formula, name, n.Pos, true)
	case i < 0:
		d.unknownWord(rest[0], Measures)
		return nil
	case len(formula) > 0:
		return d.wordOf(mapping(append(formula, source.Entry{Key: value, Pos: n.Pos, Value: mapping(rest)})), Formula, name, n.Pos, true)
	}
	e, w := rest[i], d.findWord(Measures, rest[i].Key)
	settings := slices.Concat(d.longhand(e.Value, w.Settings).Pairs(), rest[:i], rest[i+1:])
	if len(w.Settings.Fields) == 0 {
		d.Keys(e.Value, w.Name, nil)
	}
	return d.wordOf(mapping(settings), w.Settings, w.Name, e.Pos, true)
}

// marked reads a copy of n, and returns its YAML with a mark in place of each computed number. It returns the copy too,
// with a stand-in for each.
func (d *Decoder) marked(n *source.Node, read func(*source.Node)) (text string, standIn *source.Node) {
	n, first := cloned(n), d.holeCount()
	read(n)
	for i := first; i < d.holeCount(); i++ {
		d.holes.found[i].Mark = fmt.Sprintf("computed_%d_", i)
		*d.holes.nodes[i] = *source.Text(d.holes.found[i].Mark, d.holes.nodes[i].Pos)
	}
	text = n.YAML()
	for i := first; i < d.holeCount(); i++ {
		d.holes.nodes[i].Value = "1" + engine.Computed
	}
	return text, n
}

func cloned(n *source.Node) *source.Node {
	if n == nil {
		return nil
	}
	c := *n
	c.Items, c.Entries = slices.Clone(n.Items), slices.Clone(n.Entries)
	for i := range c.Items {
		c.Items[i] = cloned(c.Items[i])
	}
	for i := range c.Entries {
		c.Entries[i].Value = cloned(c.Entries[i].Value)
	}
	return &c
}

// Variant is an archetype to which a word gives settings. Its computed numbers are stand-ins.
type Variant struct {
	Archetype        string
	With, Components *source.Node
	Pos              diag.Pos
}

// variant returns that of the word which is being read, and which has named an archetype. It is nil if that was wrong.
func (d *Decoder) variant(pos diag.Pos) *Variant {
	if d.holes == nil || d.spawned.holes != d.holes {
		return nil
	}
	if d.spawned.variant == nil {
		d.spawned.variant = &Variant{Archetype: d.spawned.name, Pos: pos}
		d.Variants = append(d.Variants, d.spawned.variant)
	}
	return d.spawned.variant
}

// settings reads values for an archetype's settings. One whose default is a number, or a list of them, may be computed.
func (d *Decoder) settings(n *source.Node, into *engine.Settings, at place) {
	v := d.variant(at.pos)
	if v == nil || d.Default == nil || n.Is(source.Null) {
		return
	}
	at.field = &fields.Field{Min: -2 * world.MaxValue, Max: 2 * world.MaxValue}
	var read func(n, usual *source.Node)
	read = func(n, usual *source.Node) {
		for i := 0; usual.Is(source.List) && n.Is(source.List) && len(usual.Items) > 0 && i < len(n.Items); i++ {
			read(n.Items[i], usual.Items[0])
		}
		if usual.Is(source.Scalar) && usual.Value != "" && strings.Trim(usual.Value, "+-.0123456789") == "" && d.isComputed(n) {
			d.hole(n, at, false)
		}
	}
	into.YAML, v.With = d.marked(n, func(n *source.Node) {
		for _, e := range n.Pairs() {
			read(e.Value, d.Default(v.Archetype, e.Key))
		}
	})
}
