package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// Spell returns n, a value of type t, with each name in it as [Names.Spell] gives it. After that the names mean
// the same whoever wrote them, so built-in YAML and a user's can be merged. What doesn't fit t is left as it is.
func (d *Decoder) Spell(n *source.Node, t *fields.Type, builtin bool) *source.Node {
	return adding(speller{d, builtin}.value(unshortened(n, t), t, ""), t)
}

// adding marks the lists of a struct that add to what is inherited.
func adding(n *source.Node, t *fields.Type) *source.Node {
	return eachEntry(n, func(e *source.Entry) {
		if i := indexFold(t.Names(), e.Key); i >= 0 && t.Fields[i].Adds && e.Value != nil {
			e.Value = &source.Node{Kind: source.List, Adds: true, Pos: e.Value.Pos, Items: e.Value.Elements()}
		}
	})
}

type speller struct {
	*Decoder
	builtin bool
}

func (s speller) value(n *source.Node, t *fields.Type, ref string) *source.Node {
	switch t.Kind {
	case fields.String:
		return s.scalar(n, cmp.Or(t.Ref, ref))
	case fields.Layers:
		return eachItem(n, func(item *source.Node) *source.Node { return s.scalar(item, fields.RefLayer) })
	case fields.List:
		return eachItem(n, func(item *source.Node) *source.Node { return s.value(item, t.Elem, ref) })
	case fields.Map:
		return eachEntry(n, func(e *source.Entry) { e.Key, e.Value = s.name(e.Key, ref), s.value(e.Value, t.Elem, "") })
	case fields.Patch:
		if !n.Is(source.Map) {
			return eachItem(n, func(item *source.Node) *source.Node { return s.scalar(item, fields.RefComponent) })
		}
		return eachEntry(n, s.componentEntry)
	case fields.Struct:
		if unshortened(n, t) != n {
			return s.value(n, t.Short().Type, t.Short().Ref)
		}
		return eachEntry(n, func(e *source.Entry) {
			if i := indexFold(t.Names(), e.Key); i >= 0 {
				e.Value = s.value(e.Value, t.Fields[i].Type, t.Fields[i].Ref)
			}
		})
	case fields.Word:
		return eachEntry(s.scalar(n, WordKind(t.Go)), func(e *source.Entry) { s.word(e, t) })
	}
	return n
}

func (s speller) word(e *source.Entry, t *fields.Type) {
	e.Key = s.name(e.Key, WordKind(t.Go))
	w := s.findWord(t, e.Key)
	switch {
	case w == nil:
	case longhand(e.Value, w.Settings) == e.Value:
		e.Value = s.value(e.Value, w.Settings, "")
	case e.Value.Is(source.Map) && w.Settings.Fields[0].Type.Kind == fields.Patch:
		e.Value = s.value(longhand(e.Value, w.Settings), w.Settings, "")
	default:
		e.Value = s.value(e.Value, w.Settings.Fields[0].Type, w.Settings.Fields[0].Ref)
	}
}

func (s speller) componentEntry(e *source.Entry) {
	e.Key = s.name(e.Key, fields.RefComponent)
	if _, t := s.component(e.Key); t != nil {
		e.Value = s.value(e.Value, t, "")
	}
}

func (s speller) scalar(n *source.Node, kind string) *source.Node {
	if !n.Is(source.Scalar) || s.Defined[kind] == nil {
		return n
	}
	spelt := *n
	spelt.Value = s.name(n.Value, kind)
	return &spelt
}

func (s speller) name(text, kind string) string {
	names := s.Defined[kind]
	if names == nil {
		return text
	}
	if event, variant, ok := strings.Cut(text, "."); ok && kind == fields.RefEvent {
		return names.Spell(event, s.builtin) + "." + variant
	}
	return names.Spell(text, s.builtin)
}

// eachItem returns a copy of a list with its items changed. Any other value stands for a list of itself.
func eachItem(n *source.Node, change func(*source.Node) *source.Node) *source.Node {
	if !n.Is(source.List) {
		return change(n)
	}
	list := &source.Node{Kind: source.List, Pos: n.Pos, Items: make([]*source.Node, len(n.Items))}
	for i, item := range n.Items {
		list.Items[i] = change(item)
	}
	return list
}

// eachEntry returns a copy of a mapping with its entries changed.
func eachEntry(n *source.Node, change func(*source.Entry)) *source.Node {
	if !n.Is(source.Map) {
		return n
	}
	mapping := &source.Node{Kind: source.Map, Pos: n.Pos, Entries: slices.Clone(n.Entries)}
	for i := range mapping.Entries {
		change(&mapping.Entries[i])
	}
	return mapping
}
