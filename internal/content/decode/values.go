package decode

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// place is the setting that a value is for.
type place struct {
	name  string
	pos   diag.Pos
	field *fields.Field
}

func (d *Decoder) wrong(n *source.Node, at place, want, advice string) {
	if !n.Is(source.Null) {
		at.pos = n.Pos
	}
	d.Problems.Errorf(at.pos, "%s must be %s, not %s; %s", at.name, want, n.Describe(), advice)
}

func (d *Decoder) value(n *source.Node, t *fields.Type, into reflect.Value, at place) {
	if t.Optional {
		into.Set(reflect.New(t.Go.Elem()))
		into = into.Elem()
	}
	switch t.Kind {
	case fields.Settings:
		d.settings(n, into.Addr().Interface().(*engine.Settings), at)
	case fields.Bool:
		into.SetBool(d.Bool(n, at.name, at.pos))
	case fields.Int:
		x := d.number(n, at, true)
		if x != math.Trunc(x) {
			d.wrong(n, at, "a whole number", "round it")
		}
		into.SetInt(int64(x))
	case fields.Float:
		into.SetFloat(d.number(n, at, false))
	case fields.String:
		text, ok := d.Text(n, at.name, at.pos)
		if ok && t.Go.Kind() == reflect.Interface {
			d.member(text, n.Pos, t.Ref, into)
		} else if ok {
			into.SetString(d.ref(text, n.Pos, cmp.Or(t.Ref, at.field.Ref)))
		}
	case fields.Choice:
		into.SetUint(uint64(d.choice(n, at, t.Choices)))
	case fields.Side:
		into.SetInt(int64(d.choice(n, at, []string{"-1", "1", "left", "right"})%2*2 - 1))
	case fields.Vec:
		into.Set(reflect.ValueOf(d.vec(n, at)))
	case fields.Layers:
		var set uint64
		for _, item := range n.Elements() {
			set |= 1 << d.choice(item, at, d.Defined[fields.RefLayer].All)
		}
		into.SetUint(set)
	case fields.Struct:
		d.Struct(n, t, into, at.name, at.pos)
	case fields.List:
		d.list(n, t, into, at)
	case fields.Map:
		d.mapping(n, t, into, at)
	case fields.Word:
		d.word(n, t, into, at)
	case fields.Patch:
		d.patch(n, into.Addr().Interface().(*world.Patch), at)
	}
}

// Bool reads true or false. name and pos say what it is, for messages.
func (d *Decoder) Bool(n *source.Node, name string, pos diag.Pos) bool {
	i := -1
	if n.Is(source.Scalar) {
		i = indexFold([]string{"false", "true", "no", "yes", "off", "on"}, n.Value)
	}
	if i < 0 {
		d.wrong(n, place{name: name, pos: pos}, "true or false", "write one of those")
	}
	return i%2 == 1
}

// Text reads a scalar.
func (d *Decoder) Text(n *source.Node, name string, pos diag.Pos) (string, bool) {
	if !n.Is(source.Scalar) {
		d.wrong(n, place{name: name, pos: pos}, "text", "write some, in quotes if it has brackets, a colon or a #")
		return "", false
	}
	return n.Value, true
}

// Vec reads [x, y], with both at most bound from zero.
func (d *Decoder) Vec(n *source.Node, name string, pos diag.Pos, bound float64) physics.Vec {
	return d.vec(n, place{name, pos, &fields.Field{Min: -bound, Max: bound}})
}

func (d *Decoder) vec(n *source.Node, at place) physics.Vec {
	if !n.Is(source.List) || len(n.Items) != 2 {
		d.wrong(n, at, "two numbers", "write it as [x, y], with a point for decimals")
		return physics.Vec{}
	}
	var parts [2]float64
	for i, item := range n.Items {
		d.within(engine.Step{Index: i}, func() { parts[i] = d.number(item, at, false) })
	}
	return physics.Vec{X: parts[0], Y: parts[1]}
}

func (d *Decoder) number(n *source.Node, at place, whole bool) float64 {
	if n.Is(source.Scalar) && d.Stored && strings.HasSuffix(n.Value, engine.Computed) {
		if x, err := strconv.ParseFloat(n.Value, 64); err == nil {
			return engine.Hole{Min: at.field.Min, Max: at.field.Max, Whole: whole}.Fit(x)
		}
	}
	switch computed := d.isComputed(n); {
	case d.holes != nil && computed:
		return d.hole(n, at, whole)
	case computed:
		d.wrong(n, at, "a number", "write one such as 2.5; to compute it, use give in a rule")
		return 0
	case d.holes != nil && len(n.Pairs()) > 0:
		d.unknownWord(n.Entries[0], Measures)
		return 0
	case !n.Is(source.Scalar):
		d.wrong(n, at, "a number", "write one such as 2.5")
		return 0
	}
	x, err := strconv.ParseFloat(n.Value, 64)
	word := strings.ToLower(strings.TrimLeft(n.Value, "+-."))
	switch f := at.field; {
	case math.IsInf(x, 0) || word == "inf" || word == "nan":
		d.wrong(n, at, "a finite number", "write one from "+bounds(f))
	case err != nil && d.holes != nil && unicode.IsLetter([]rune(n.Value + " ")[0]):
		d.wrong(n, at, "a number", "write one such as 2.5, a measure such as health, or {variable: NAME}")
	case err != nil:
		d.wrong(n, at, "a number", "write one such as 2.5, with a point for decimals and no unit")
	case n.Quoted:
		d.wrong(n, at, "a number", "remove the quotes")
	case x < f.Min || x > f.Max:
		d.Problems.Errorf(n.Pos, "%s is out of range at %.40s; use a value from %s", at.name, n.Value, bounds(f))
	default:
		return x
	}
	return 0
}

func bounds(f *fields.Field) string {
	return strconv.FormatFloat(f.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(f.Max, 'f', -1, 64)
}

func (d *Decoder) choice(n *source.Node, at place, choices []string) int {
	if !n.Is(source.Scalar) {
		d.wrong(n, at, "one word", diag.Suggest("", choices))
		return 0
	}
	i := indexFold(choices, strings.TrimSuffix(strings.TrimPrefix(n.Value, "+"), ".0"))
	if i < 0 {
		d.Problems.Errorf(n.Pos, "%s can't be %s; %s", at.name, n.Describe(), names.Suggest(n.Value, choices, *d.Problems))
	}
	return max(i, 0)
}

// ref notes that text names something, and returns the name as that thing spells it.
func (d *Decoder) ref(text string, pos diag.Pos, kind string) string {
	if kind == fields.RefAction {
		return d.action(text, pos)
	}
	if kind == "" || text == "" && d.Names[kind] == nil {
		return text
	}
	if kind == fields.RefLanguage && po.CodeParts(text) == nil {
		d.Problems.Errorf(pos, "%.40q isn't a language's code; write one such as de or pt-BR", text)
	}
	if kind == fields.RefText {
		for _, name := range engine.VariablesIn(text) {
			d.Refs = append(d.Refs, Ref{fields.RefVariable, name, pos})
		}
	}
	if kind == fields.RefOwn {
		text, kind = ownName(text), fields.RefAssigned
	}
	if kind == fields.RefSprite || kind == fields.RefSound {
		text = norm.NFC.String(text) // as the content lists its files
	}
	if known := d.Names[kind]; known != nil {
		found, ok := known.Lookup(kind, text, pos, d.Problems)
		if !ok {
			return text
		}
		text = found
	}
	d.Refs = append(d.Refs, Ref{kind, text, pos})
	if kind == fields.RefArchetype && d.holes != nil && len(d.holes.path) == 1 {
		d.spawned.name, d.spawned.holes, d.spawned.variant = text, d.holes, nil
	}
	if kind == fields.RefComponent {
		return names.Plain(text) // as its Name method has it
	}
	return text
}

// member stores the component or event that text names.
func (d *Decoder) member(text string, pos diag.Pos, kind string, into reflect.Value) {
	known := d.Defined[kind]
	name, ok := known.Lookup(kind, text, pos, d.Problems)
	if !ok {
		return
	}
	d.Refs = append(d.Refs, Ref{kind, name, pos})
	i := slices.Index(known.All, name)
	if kind == fields.RefComponent {
		into.Set(reflect.ValueOf(d.Components[i]))
	} else {
		into.Set(reflect.ValueOf(d.Events[i]))
	}
}

func (d *Decoder) list(n *source.Node, t *fields.Type, into reflect.Value, at place) {
	items := n.Elements()
	if t.Elem.Kind == fields.Vec && len(items) > 0 && items[0].Is(source.Scalar) {
		items = []*source.Node{n}
	}
	into.Set(reflect.MakeSlice(t.Go, len(items), len(items)))
	for i, item := range items {
		at.pos = item.Pos
		d.within(engine.Step{Index: i}, func() { d.value(item, t.Elem, into.Index(i), at) })
	}
}

func (d *Decoder) mapping(n *source.Node, t *fields.Type, into reflect.Value, at place) {
	if !n.Is(source.Null) && !n.Is(source.Map) {
		d.wrong(n, at, "a mapping", "write each on a line of its own, as name: ...")
	}
	into.Set(reflect.MakeMap(t.Go))
	inner := *at.field
	inner.Ref = "" // it describes the keys
	for _, e := range n.Pairs() {
		value := reflect.New(t.Elem.Go).Elem()
		key := d.ref(e.Key, e.Pos, cmp.Or(t.Ref, at.field.Ref))
		d.within(engine.Step{Key: key}, func() { d.value(e.Value, t.Elem, value, place{at.name + "." + e.Key, e.Pos, &inner}) })
		into.SetMapIndex(reflect.ValueOf(key).Convert(t.Go.Key()), value)
	}
}
