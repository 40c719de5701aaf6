// Package fields reads the one description of a component, its Go struct, for everything that needs it:
// decoding, schemas, the reference, the inspector, snapshots and hashing.
package fields

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ledge-engine/ledge/physics"
)

// Kind is how a setting is written in YAML.
type Kind uint8

// The kinds of setting.
const (
	Bool     Kind = iota
	Int           // a whole number
	Float         // any finite number
	String        // text
	Choice        // one of Type.Choices, stored as its index
	Vec           // [x, y]
	Side          // -1, 1, left or right
	Layers        // a layer's name, or a list of them
	Struct        // a mapping of Type.Fields
	List          // a sequence of Type.Elem; one item may stand for a list of one
	Map           // a mapping from any names to Type.Elem
	Word          // a registered word, such as a Brain condition, that implements the interface Type.Go
	Patch         // components with some of their settings, as in an archetype
	Settings      // values for the settings of an archetype
)

// Type describes the values of a setting.
type Type struct {
	Kind    Kind
	Go      reflect.Type
	Elem    *Type
	Fields  []Field
	Choices []string
	// Ref is set for a String that is stored as the component or event that it names. It is RefAction for a
	// world.Action, and for a Map whose keys are.
	Ref string
	// Optional is set for a number or a Vec that is stored as a pointer, which is nil if it is left out.
	Optional bool
}

// Field is one setting: a struct field with a yaml tag.
type Field struct {
	Name, Doc string
	// Default is YAML, or empty for the zero value.
	Default string
	// Ref is what a text names, if anything: one of the Ref constants.
	Ref      string
	Required bool
	// Short is whether its value may be written in place of its whole struct.
	Short bool
	// Adds is whether an heir's list goes after the inherited one, instead of replacing it.
	Adds bool
	// OfOther is whether it is about another entity, whose components can't be known at load.
	OfOther bool
	// Min and Max bound every number in the value.
	Min, Max float64
	Index    int
	Type     *Type
}

// What a ref tag can say that a text names.
const (
	RefArchetype = "archetype"
	RefComponent = "component"
	RefEntity    = "entity"
	RefEvent     = "event"
	RefSprite    = "sprite"
	RefAnimation = "animation"
	RefSound     = "sound"
	RefLayer     = "layer"
	RefAction    = "action"
	RefSkill     = "skill"
	RefWho       = "who"
	// RefAbility is a skill, an action or a move that is written in YAML, and RefMove the name that such a move is given.
	RefAbility = "ability"
	RefMove    = "move"
	// RefVariable is one that is read, and RefAssigned one that is set.
	RefVariable = "variable"
	RefAssigned = "assigned"
	// RefText is a text that a player reads, which is translated, and may show variables.
	RefText = "text"
	// RefLanguage is a language's code.
	RefLanguage = "language"
	// RefOwn is one of an entity's own, whose name may be written without "my.".
	RefOwn = "own"
	// RefSent and RefHeard are signals.
	RefSent  = "sent"
	RefHeard = "heard"
	// RefKind is a kind of event that is waited for, and RefAnswer the name of an answer in a dialogue.
	RefKind   = "kind"
	RefAnswer = "answer"
)

// Widest bounds a number that has no range tag, so that sums and products of settings stay finite.
const Widest = 1e6

// Package world imports this one, so its interfaces are known here by name.
const worldPackage = "github.com/ledge-engine/ledge/world"

var worldRefs = map[string]string{"AnyComponent": RefComponent, "AnyEvent": RefEvent}

func isAction(t reflect.Type) bool { return t.PkgPath() == worldPackage && t.Name() == "Action" }

type chooser interface{ Choices() []string }

// Field returns the setting with this name, or nil.
func (t *Type) Field(name string) *Field {
	for i := range t.Fields {
		if t.Fields[i].Name == name {
			return &t.Fields[i]
		}
	}
	return nil
}

// Short returns the setting that may be written in place of the whole struct, or nil.
func (t *Type) Short() *Field {
	for i := range t.Fields {
		if t.Fields[i].Short {
			return &t.Fields[i]
		}
	}
	return nil
}

// Names lists the settings of a struct.
func (t *Type) Names() []string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return names
}

// DefaultYAML returns the value that the setting has when it is left out.
func (f *Field) DefaultYAML() string {
	switch kind := f.Type.Kind; {
	case kind == String:
		return strconv.Quote(f.Default)
	case f.Default != "":
		return f.Default
	case f.Type.Optional:
		return "null"
	case kind == Choice:
		return f.Type.Choices[0]
	default:
		return [...]string{
			Bool: "false", Int: "0", Float: "0", Vec: "[0, 0]", Side: "0",
			Layers: "[]", Struct: "{}", List: "[]", Map: "{}", Word: "null", Patch: "{}", Settings: "{}",
		}[kind]
	}
}

// IsNumber reports whether t is one number.
func (t *Type) IsNumber() bool { return t.Kind == Int || t.Kind == Float }

// TakesWords reports whether t is a word or a list of them.
func (t *Type) TakesWords() bool { return t.Kind == Word || t.Kind == List && t.Elem.Kind == Word }

// Of describes the settings of the struct t. The error is a sentence for the struct's author.
func Of(t reflect.Type) (*Type, error) {
	if t.Kind() != reflect.Struct {
		return nil, fmt.Errorf("%s is not a struct; wrap it in one", t)
	}
	if known, ok := described.Load(t); ok {
		return known.(*Type), nil
	}
	d, err := describe(t, map[reflect.Type]bool{})
	if err == nil {
		described.Store(t, d)
	}
	return d, err
}

// described holds what [Of] has returned, which is read-only.
var described sync.Map

func describe(t reflect.Type, within map[reflect.Type]bool) (*Type, error) {
	d := &Type{Go: t}
	var err error
	choices, chosen := reflect.Zero(t).Interface().(chooser)
	switch kind := t.Kind(); {
	case within[t]:
		return nil, fmt.Errorf("%s contains itself, which a setting can't", t)
	case t == reflect.TypeFor[physics.Vec]():
		d.Kind = Vec
	case t == reflect.TypeFor[physics.Side]():
		d.Kind = Side
	case t == reflect.TypeFor[physics.Layers]():
		d.Kind = Layers
	case chosen && kind == reflect.Uint8:
		d.Kind, d.Choices = Choice, choices.Choices()
		if len(d.Choices) == 0 {
			err = fmt.Errorf("%s has no choices; have its Choices method return some", t)
		}
	case kind == reflect.Bool:
		d.Kind = Bool
	case kind == reflect.Int || kind == reflect.Int32 || kind == reflect.Int64:
		d.Kind = Int
	case kind == reflect.Float64 || kind == reflect.Float32:
		d.Kind = Float
	case t == reflect.TypeFor[*int]():
		d.Kind, d.Optional = Int, true
	case t == reflect.TypeFor[*physics.Vec]():
		d.Kind, d.Optional = Vec, true
	case t == reflect.TypeFor[*float64]():
		d.Kind, d.Optional = Float, true
	case strings.HasSuffix(t.PkgPath(), "/internal/sim/engine") && t.Name() == "Settings":
		d.Kind = Settings
	case isAction(t):
		d.Kind, d.Ref = String, RefAction
	case kind == reflect.String:
		d.Kind = String
	case t.PkgPath() == worldPackage && worldRefs[t.Name()] != "":
		d.Kind, d.Ref = String, worldRefs[t.Name()]
	case t.PkgPath() == worldPackage && t.Name() == "Patch":
		d.Kind = Patch
	case kind == reflect.Interface && t.NumMethod() > 0:
		d.Kind = Word
	case kind == reflect.Slice:
		d.Kind = List
		d.Elem, err = describe(t.Elem(), within)
	case kind == reflect.Map && t.Key().Kind() == reflect.String:
		d.Kind = Map
		if isAction(t.Key()) {
			d.Ref = RefAction
		}
		d.Elem, err = describe(t.Elem(), within)
	case kind == reflect.Struct:
		within[t] = true
		d.Kind = Struct
		d.Fields, err = settings(t, within)
		delete(within, t)
	default:
		err = fmt.Errorf("a %s can't be read from YAML; use bool, int, float64, string, physics.Vec, or a struct, slice or map of those", t)
	}
	return d, err
}

func settings(t reflect.Type, within map[reflect.Type]bool) ([]Field, error) {
	var all Type
	for f := range t.Fields() {
		if err := checkTag(f.Tag); err != nil {
			return nil, fmt.Errorf("field %s: %w", f.Name, err)
		}
		name, _, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		if name == "" || name == "-" {
			continue
		}
		field, err := setting(name, f, within)
		if err == nil && slices.ContainsFunc(all.Fields, func(other Field) bool { return strings.EqualFold(other.Name, name) }) {
			err = fmt.Errorf("the name %q is taken by another field", name)
		}
		if err != nil {
			return nil, fmt.Errorf("field %s: %w", f.Name, err)
		}
		all.Fields = append(all.Fields, field)
	}
	return all.Fields, nil
}

func setting(name string, f reflect.StructField, within map[reflect.Type]bool) (Field, error) {
	field := Field{
		Name: name, Doc: f.Tag.Get("doc"), Default: f.Tag.Get("default"), Ref: f.Tag.Get("ref"),
		Required: f.Tag.Get("required") == "true", Min: -Widest, Max: Widest, Index: f.Index[0],
		Short: f.Tag.Get("short") == "true", Adds: f.Tag.Get("inherit") == "add", OfOther: f.Tag.Get("of") == "other",
	}
	if !f.IsExported() {
		return field, fmt.Errorf("it has a yaml tag but isn't exported; start its name with a capital")
	}
	if bounds, ok := f.Tag.Lookup("range"); ok {
		low, high, _ := strings.Cut(bounds, ",")
		var lowErr, highErr error
		field.Min, lowErr = strconv.ParseFloat(strings.TrimSpace(low), 64)
		field.Max, highErr = strconv.ParseFloat(strings.TrimSpace(high), 64)
		if lowErr != nil || highErr != nil || field.Min > field.Max || math.IsNaN(field.Min+field.Max) {
			return field, fmt.Errorf(`its range is %q; write the least and greatest value, as in range:"0,100"`, bounds)
		}
	}
	var err error
	field.Type, err = describe(f.Type, within)
	return field, err
}
