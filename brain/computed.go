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
	// lasts is whether a copy may be kept by what it does, so that each use needs one of its own.
	lasts bool
}

// filling is a world's latest copy of a computed word, with the numbers that are in it.
type filling struct {
	word    reflect.Value
	err     error
	numbers []float64
	// parts are the word's own copies of what it pointed to, in the order in which fill needs them.
	parts []reflect.Value
	used  int
}

var fillings = world.NewScratch[map[*computed]*filling]()

// part returns the next of those, which create makes if this is its first use.
func (f *filling) part(create func() reflect.Value) reflect.Value {
	if f.used == len(f.parts) {
		f.parts = append(f.parts, create())
	}
	f.used++
	return f.parts[f.used-1]
}

// Compute returns a word that is a Condition, an Action or a Measure as word is, and that fills its holes.
func (side) Compute(word any, holes []engine.Hole) any {
	whole := &computed{Word: word, holes: holes}
	switch word.(type) {
	case *give, *say, *scene, *despawn, *become: // the last two run other rules, which may hold this very word
		whole.lasts = true
	case engine.Remover:
	case Action:
		whole.lasts = reflect.TypeOf(word).Elem().PkgPath() != reflect.TypeFor[computed]().PkgPath()
	}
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

// filled returns the word with this moment's numbers. It is good until the next call, or for ever if it lasts.
func (w *computed) filled(c Context) (any, error) {
	const mostKept = 4096 // a patch may bring new words without end
	all := fillings.Get(c.World)
	f := (*all)[w]
	if f == nil {
		if *all == nil || len(*all) == mostKept {
			*all = map[*computed]*filling{}
		}
		f = &filling{numbers: make([]float64, len(w.holes))}
		(*all)[w] = f
	}
	same := f.word.IsValid() && !w.lasts
	for i := range w.holes {
		hole, x := &w.holes[i], w.From[i].Measure(c)
		if hole.Max == world.MaxValue && math.Abs(x) > world.MaxValue {
			engine.World.PastLimit(c.World, "%s of %s stopped at the cap of a billion from 0", hole.Name, c.Entity.Archetype())
		}
		x = hole.Fit(x)
		same, f.numbers[i] = same && math.Float64bits(x) == math.Float64bits(f.numbers[i]), x
	}
	if !same {
		if f.used = 0; w.lasts {
			f.parts = nil
		}
		f.word = f.part(func() reflect.Value { return reflect.New(reflect.TypeOf(w.Word).Elem()) })
		f.word.Elem().Set(reflect.ValueOf(w.Word).Elem())
		for i := range w.holes {
			f.err = f.fill(f.word.Elem(), w.holes[i].Path, &w.holes[i], f.numbers[i]) // only the last sees every number
		}
	}
	return f.word.Interface(), f.err
}

// fill puts x at the end of a path into v. It copies whatever is shared on the way, and prepares each struct anew.
func (f *filling) fill(v reflect.Value, path []engine.Step, hole *engine.Hole, x float64) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		own := f.part(func() reflect.Value { return reflect.New(v.Type().Elem()) })
		own.Elem().Set(v.Elem())
		v.Set(own)
		return f.fill(v.Elem(), path, hole, x)
	case reflect.Slice:
		own := f.part(func() reflect.Value { return reflect.MakeSlice(v.Type(), v.Len(), v.Len()) })
		reflect.Copy(own, v)
		v.Set(own)
		return f.fill(v.Index(path[0].Index), path[1:], hole, x)
	case reflect.Map:
		own, item := reflect.MakeMap(v.Type()), reflect.New(v.Type().Elem()).Elem()
		key := reflect.ValueOf(path[0].Key).Convert(v.Type().Key())
		for key, value := range v.Seq2() {
			own.SetMapIndex(key, value)
		}
		item.Set(v.MapIndex(key))
		err = f.fill(item, path[1:], hole, x)
		own.SetMapIndex(key, item)
		v.Set(own)
	case reflect.Struct:
		return f.fillStruct(v, path, hole, x)
	case reflect.Float32, reflect.Float64:
		v.SetFloat(x)
	default:
		v.SetInt(int64(x))
	}
	return err
}

func (f *filling) fillStruct(v reflect.Value, path []engine.Step, hole *engine.Hole, x float64) error {
	switch value := v.Addr().Interface().(type) {
	case *engine.Settings:
		value.YAML = strings.Replace(value.YAML, hole.Mark, strconv.FormatFloat(x, 'f', -1, 64)+engine.Computed, 1)
		return nil
	case *world.Patch:
		return f.fill(engine.World.Reopen(value, path[0].Index, hole.Mark, strconv.FormatFloat(x, 'f', -1, 64)), path[1:], hole, x)
	case world.Preparer:
		if err := f.fill(v.Field(path[0].Index), path[1:], hole, x); err != nil {
			return err
		}
		return value.Prepare()
	}
	return f.fill(v.Field(path[0].Index), path[1:], hole, x)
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
