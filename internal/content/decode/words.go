package decode

import (
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// word reads `name`, `name: first setting` or `name: {settings}`.
func (d *Decoder) word(n *source.Node, t *fields.Type, into reflect.Value, at place) {
	kind := strings.ToLower(t.Go.Name())
	var e source.Entry
	switch {
	case n.Is(source.Scalar):
		e = source.Entry{Key: n.Value, Pos: n.Pos}
	case len(n.Pairs()) == 1:
		e = n.Entries[0]
	default:
		d.wrong(n, at, "one "+kind, "write `name` or `name: settings`; several go in a list, for conditions under all or any")
		return
	}
	if w := d.findWord(t, e.Key); w != nil {
		spawned, computes := d.spawned, t.Go.PkgPath() == Measures.Go.PkgPath()
		into.Set(reflect.ValueOf(d.wordOf(d.longhand(e.Value, w.Settings), w.Settings, w.Name, e.Pos, computes)))
		d.spawned = spawned
		return
	}
	d.unknownWord(e, t)
}

func (d *Decoder) unknownWord(e source.Entry, t *fields.Type) {
	var known []string
	for _, w := range d.Words {
		if w.Of == t.Go {
			known = append(known, w.Name)
		}
	}
	advice := names.Suggest(e.Key, known, *d.Problems)
	if strings.HasPrefix(advice, "use one such as") {
		advice = "use one of " + strings.Join(slices.Sorted(slices.Values(known)), ", ")
	}
	d.Problems.Errorf(e.Pos, "there is no %s %.80q; %s%s", strings.ToLower(t.Go.Name()), e.Key, advice, d.Hint)
}

func (d *Decoder) findWord(t *fields.Type, name string) *Word {
	for i := range d.Words {
		if w := &d.Words[i]; w.Of == t.Go && strings.EqualFold(w.Name, name) {
			return w
		}
	}
	return nil
}

// WordKind returns the key in [Decoder.Defined] of the words that implement an interface.
func WordKind(of reflect.Type) string { return strings.ToLower(of.Name()) + " word" }
