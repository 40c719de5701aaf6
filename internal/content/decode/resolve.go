package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// Resolve returns n, a value of type t, with each name in it as [names.Set.Resolve] gives it. After that the names mean
// the same whoever wrote them, so Ledge's YAML and a user's can be merged. What doesn't fit t is left as it is.
func (d *Decoder) Resolve(n *source.Node, t *fields.Type) *source.Node {
	return adding(d.resolved(unshortened(n, t), t, ""), t)
}

// adding marks the lists of a struct that add to what is inherited.
func adding(n *source.Node, t *fields.Type) *source.Node {
	return eachEntry(n, func(e *source.Entry) {
		if i := indexFold(t.Names(), e.Key); i >= 0 && t.Fields[i].Adds && e.Value != nil {
			e.Value = &source.Node{Kind: source.List, Adds: true, Pos: e.Value.Pos, Items: e.Value.Elements()}
		}
	})
}

func (d *Decoder) resolved(n *source.Node, t *fields.Type, ref string) *source.Node {
	switch t.Kind {
	case fields.String:
		return d.resolveText(n, cmp.Or(t.Ref, ref))
	case fields.Layers:
		return eachItem(n, func(item *source.Node) *source.Node { return d.resolveText(item, fields.RefLayer) })
	case fields.List:
		return eachItem(n, func(item *source.Node) *source.Node { return d.resolved(item, t.Elem, ref) })
	case fields.Map:
		return eachEntry(n, func(e *source.Entry) {
			e.Key, e.Value = d.resolveName(e.Key, e.Pos, ref), d.resolved(e.Value, t.Elem, "")
		})
	case fields.Patch:
		if !n.Is(source.Map) {
			return eachItem(n, func(item *source.Node) *source.Node { return d.resolveText(item, fields.RefComponent) })
		}
		return eachEntry(n, d.resolveComponent)
	case fields.Struct:
		if short := t.Short(); short != nil && short.Ref == fields.RefOwn {
			n = unshortened(n, t)
		} else if unshortened(n, t) != n {
			return d.resolved(n, t.Short().Type, t.Short().Ref)
		}
		return eachEntry(n, func(e *source.Entry) {
			if i := indexFold(t.Names(), e.Key); i >= 0 {
				e.Value = d.resolved(e.Value, t.Fields[i].Type, t.Fields[i].Ref)
			}
		})
	case fields.Word:
		return eachEntry(d.resolveText(n, WordKind(t.Go)), func(e *source.Entry) { d.resolveWord(e, t) })
	}
	return n
}

func (d *Decoder) resolveWord(e *source.Entry, t *fields.Type) {
	e.Key = d.resolveName(e.Key, e.Pos, WordKind(t.Go))
	w := d.findWord(t, e.Key)
	switch {
	case w == nil:
	case d.longhand(e.Value, w.Settings) == e.Value:
		e.Value = d.resolved(e.Value, w.Settings, "")
	case e.Value.Is(source.Map) && (w.Settings.Fields[0].Type.Kind == fields.Patch || w.Settings.Fields[0].Type.IsNumber()):
		e.Value = d.resolved(d.longhand(e.Value, w.Settings), w.Settings, "")
	default:
		e.Value = d.resolved(e.Value, w.Settings.Fields[0].Type, w.Settings.Fields[0].Ref)
	}
}

func (d *Decoder) resolveComponent(e *source.Entry) {
	e.Key = d.resolveName(e.Key, e.Pos, fields.RefComponent)
	if _, t := d.component(e.Key); t != nil {
		e.Value = d.resolved(e.Value, t, "")
	}
}

func (d *Decoder) resolveText(n *source.Node, kind string) *source.Node {
	if !n.Is(source.Scalar) || d.Defined[kind] == nil {
		return n
	}
	changed := *n
	changed.Value = d.resolveName(n.Value, n.Pos, kind)
	return &changed
}

func (d *Decoder) resolveName(text string, pos diag.Pos, kind string) string {
	known := d.Defined[kind]
	if kind == fields.RefOwn {
		return ownName(text)
	}
	if known == nil {
		return text
	}
	if event, variant, ok := strings.Cut(text, "."); ok && kind == fields.RefEvent {
		return known.Resolve(event, pos) + "." + variant
	}
	return known.Resolve(text, pos)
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

func ownName(text string) string { return "my." + strings.TrimPrefix(text, "my.") }
