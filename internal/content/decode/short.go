package decode

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// longhand spells out the short form of a word, in which the value is that of the first setting.
func (d *Decoder) longhand(n *source.Node, t *fields.Type) *source.Node {
	if n.Is(source.Null) || len(t.Fields) == 0 {
		return n
	}
	first := &t.Fields[0]
	switch {
	case !n.Is(source.Map):
	case n.Entry(first.Name) != nil:
		return n
	case first.Type.Kind == fields.Patch, first.Type.IsNumber() && d.isComputed(gathered(n, t).Get(first.Name)):
		return gathered(n, t)
	case first.Type.Short() != nil && len(n.Entries) > 0 && !sets(n, t) && sets(n, first.Type):
	case !first.Type.TakesWords():
		return n
	}
	return source.Under(n, first.Name)
}

// gathered moves the keys that are none of t's settings under its first, so that components can stand beside who.
func gathered(n *source.Node, t *fields.Type) *source.Node {
	if !slices.ContainsFunc(n.Entries, func(e source.Entry) bool { return indexFold(t.Names(), e.Key) < 0 }) {
		return n
	}
	long, rest := &source.Node{Kind: source.Map, Pos: n.Pos}, &source.Node{Kind: source.Map, Pos: n.Pos}
	for _, e := range n.Entries {
		if indexFold(t.Names(), e.Key) >= 0 {
			long.Entries = append(long.Entries, e)
		} else {
			rest.Entries = append(rest.Entries, e)
		}
	}
	long.Entries = append(long.Entries, source.Entry{Key: t.Fields[0].Name, Pos: n.Pos, Value: rest})
	return long
}

// unshortened spells out a struct that is written as the value of its short setting.
func unshortened(n *source.Node, t *fields.Type) *source.Node {
	short := t.Short()
	if short == nil || n.Is(source.Null) {
		return n
	}
	if short.Ref == fields.RefOwn && n.Is(source.Map) {
		if n.Entry(short.Name) != nil {
			return n
		}
		return gathered(n, t)
	}
	loneItem := short.Type.Kind == fields.List && !sets(n, t) && sets(n, short.Type.Elem)
	if n.Is(source.Map) && !loneItem {
		return n
	}
	return source.Under(n, short.Name)
}

// sets reports whether n is a mapping with any of the settings of t.
func sets(n *source.Node, t *fields.Type) bool {
	return slices.ContainsFunc(t.Fields, func(f fields.Field) bool { return n.Entry(f.Name) != nil })
}
