package schema

import (
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// definition tells what is described within a word from the same thing outside one.
func (b *builder) definition(name string) string {
	if b.inWord {
		return name + "_in_word"
	}
	return name
}

// orComputed allows a number in a word to come from a variable or a measure.
func (b *builder) orComputed(plain *node) *node {
	if !b.inWord {
		return plain
	}
	return anyOf(plain, b.shared("computed", func() *node {
		keyed := b.settings(decode.Formula, false)
		keyed.Type, keyed.MinProperties, keyed.Patterns = []string{"object"}, 1, map[string]*node{prefixed: {}}
		all := anyOf(keyed, &node{Type: []string{"string"}, Pattern: `^(my|game|ledge)[.:]`})
		for _, w := range b.library.Registry.Words {
			if w.Of != decode.Measures.Go {
				continue
			}
			long := b.settings(w.Settings, false)
			forms := anyOf(long)
			for i, f := range w.Settings.Fields {
				if i == 0 {
					forms.AnyOf = append(forms.AnyOf, b.setting(&f, true))
				}
				if keyed.Properties[f.Name] == nil {
					keyed.Properties[f.Name] = long.Properties[f.Name]
				}
			}
			keyed.Properties[w.Name] = described(forms, w.Doc)
			all.AnyOf = append(all.AnyOf, described(enum([]string{w.Name}), w.Doc))
		}
		return all
	}))
}

// besideMeasure describes a word whose first number is computed by keys among its other settings.
func (b *builder) besideMeasure(t *fields.Type) *node {
	n := b.settings(t, false)
	n.Others, n.AnyOf = nil, []*node{{Required: []string{decode.Formula.Fields[0].Name}}}
	for _, w := range b.library.Registry.Words {
		if w.Of == decode.Measures.Go {
			n.AnyOf = append(n.AnyOf, &node{Required: []string{w.Name}})
		}
	}
	return n
}
