package brain

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// computed is a word with numbers that come from measures. It uses a copy of the word that has them filled in, so a word
// needs no code for that, and one with plain numbers pays nothing.
type computed struct {
	// The tags let hashes and the tools see inside.
	Word  any       `yaml:"word"`
	From  []Measure `yaml:"from"`
	holes []engine.Hole
}

// Compute returns a word that is a Condition, an Action or a Measure as word is, and that fills its holes.
func (side) Compute(word any, holes []engine.Hole) any {
	whole := &computed{Word: word, holes: holes}
	for _, hole := range holes {
		from, _ := hole.From.(Measure) // one that is missing has been reported
		whole.From = append(whole.From, from)
	}
	return whole
}

// plain returns a word without its computed numbers, to ask what kind it is.
func plain(word any) any {
	if whole, ok := word.(*computed); ok {
		return whole.Word
	}
	return word
}

func (w *computed) Holds(c Context) bool {
	word, err := w.filled(c)
	return err == nil && word.(Condition).Holds(c)
}

func (w *computed) Do(c Context) {
	word, err := w.filled(c)
	if err != nil {
		c.warn("can't act on the numbers that it computed: %v", err)
		return
	}
	word.(Action).Do(c)
}

func (w *computed) Measure(c Context) float64 {
	word, err := w.filled(c)
	if err != nil {
		return 0
	}
	return word.(Measure).Measure(c)
}

func (w *computed) filled(c Context) (any, error) {
	word := reflect.New(reflect.TypeOf(w.Word).Elem())
	word.Elem().Set(reflect.ValueOf(w.Word).Elem())
	var err error
	for i := range w.holes {
		hole, x := &w.holes[i], w.From[i].Measure(c)
		if hole.Max == world.MaxValue && math.Abs(x) > world.MaxValue {
			engine.World.PastLimit(c.World, "%s of %s stopped at the cap of a billion from 0", hole.Name, c.Entity.Archetype())
		}
		err = fill(word.Elem(), hole.Path, hole, hole.Fit(x)) // only the last sees every number
	}
	return word.Interface(), err
}

// fill puts x at the end of a path into v. It copies whatever is shared on the way, and prepares each struct anew.
func fill(v reflect.Value, path []engine.Step, hole *engine.Hole, x float64) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		return fill(v.Elem(), path, hole, x)
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		return fill(v.Index(path[0].Index), path[1:], hole, x)
	case reflect.Map:
		own, item := reflect.MakeMap(v.Type()), reflect.New(v.Type().Elem()).Elem()
		key := reflect.ValueOf(path[0].Key).Convert(v.Type().Key())
		for key, value := range v.Seq2() {
			own.SetMapIndex(key, value)
		}
		item.Set(v.MapIndex(key))
		err = fill(item, path[1:], hole, x)
		own.SetMapIndex(key, item)
		v.Set(own)
	case reflect.Struct:
		return fillStruct(v, path, hole, x)
	case reflect.Float32, reflect.Float64:
		v.SetFloat(x)
	default:
		v.SetInt(int64(x))
	}
	return err
}

func fillStruct(v reflect.Value, path []engine.Step, hole *engine.Hole, x float64) error {
	switch value := v.Addr().Interface().(type) {
	case *engine.Settings:
		value.YAML = strings.Replace(value.YAML, hole.Mark, strconv.FormatFloat(x, 'f', -1, 64)+engine.Computed, 1)
		return nil
	case *world.Patch:
		return fill(engine.World.Reopen(value, path[0].Index, hole.Mark, strconv.FormatFloat(x, 'f', -1, 64)), path[1:], hole, x)
	case world.Preparer:
		if err := fill(v.Field(path[0].Index), path[1:], hole, x); err != nil {
			return err
		}
		return value.Prepare()
	}
	return fill(v.Field(path[0].Index), path[1:], hole, x)
}

type rounding uint8

func (rounding) Choices() []string { return []string{"none", "nearest", "down", "up"} }

// formula is what can be done to a measure, in the order of its settings. Each of those may be computed too.
type formula struct {
	Value  float64  `yaml:"value" required:"true" range:"-1000000000000,1000000000000" doc:"What it starts from, in place of a measure."`
	Times  float64  `yaml:"times" default:"1" range:"-1000000000000,1000000000000" doc:"Multiplies it."`
	Over   float64  `yaml:"over" default:"1" range:"-1000000000000,1000000000000" doc:"Divides it. Over 0 it is 0."`
	Plus   float64  `yaml:"plus" range:"-1000000000000,1000000000000" doc:"Is added to that."`
	Minus  float64  `yaml:"minus" range:"-1000000000000,1000000000000" doc:"Is taken from that."`
	Round  rounding `yaml:"round" doc:"Makes it a whole number."`
	Modulo float64  `yaml:"modulo" range:"0,1000000000000" doc:"Unless 0, it wraps round from this to 0."`
	Min    *float64 `yaml:"min" range:"-1000000000000,1000000000000" doc:"The least that it can be."`
	Max    *float64 `yaml:"max" range:"-1000000000000,1000000000000" doc:"The most that it can be."`
}

// Formula returns the struct that scales and bounds a measure.
func (side) Formula() reflect.Type { return reflect.TypeFor[formula]() }

func (f *formula) Measure(Context) float64 {
	x := 0.0
	if f.Over != 0 {
		x = f.Value * f.Times / f.Over
	}
	x = x + f.Plus - f.Minus
	const hair = 1e-9 // 0.14 × 50 is a hair over 7
	x = [...]float64{x, math.Round(x), math.Floor(x + hair), math.Ceil(x - hair)}[f.Round]
	if f.Modulo != 0 {
		x = math.Mod(math.Mod(x, f.Modulo)+f.Modulo, f.Modulo)
	}
	return bounded(x, f.Min, f.Max)
}

func bounded[T int | float64](x T, least, most *T) T {
	if least != nil {
		x = max(x, *least)
	}
	if most != nil {
		x = min(x, *most)
	}
	return x
}
