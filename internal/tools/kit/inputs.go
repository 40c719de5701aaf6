package kit

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/tools/schema"
)

// inputKind is how an editor asks for a value.
type inputKind uint8

const (
	textInput inputKind = iota
	boolInput
	intInput
	floatInput
	choiceInput
	// pathInput is a line in Tiled, and points in LDtk.
	pathInput
	// linkInput is a reference to another entity.
	linkInput
)

// inputTypes are what each editor calls the kinds.
var inputTypes = [...]struct{ tiled, ldtk string }{
	textInput: {"string", "String"}, boolInput: {"bool", "Bool"}, intInput: {"int", "Int"}, floatInput: {"float", "Float"},
	choiceInput: {"string", "String"}, pathInput: {"object", "Point"}, linkInput: {"object", "EntityRef"},
}

// input is a property in Tiled, and a field in LDtk.
type input struct {
	name, help string
	kind       inputKind
	// value is the default, as text. It is empty for none.
	value string
	// choices are those of the enum with this name.
	enum    string
	choices []string
}

// typed returns the default as JSON has it.
func (in input) typed() any {
	number, _ := strconv.ParseFloat(in.value, 64) // 0 for no default
	switch in.kind {
	case boolInput:
		return in.value == "true"
	case intInput, floatInput, pathInput, linkInput:
		return number
	case textInput, choiceInput:
	}
	return in.value
}

// inputsOf returns an archetype's settings, and what else can't be done without: a route, a sign's text, a link.
func (w *work) inputsOf(a *content.Archetype) (all []input) {
	targets := map[string]target{}
	for _, e := range a.Template().Pairs() {
		if c := w.Library.Registry.Component(e.Key); c != nil {
			findTargets(targets, e.Value, c.Settings, target{path: e.Key})
		}
	}
	for _, setting := range a.Settings {
		all = append(all, settingInput(setting, targets[strings.ToLower(setting.Name)]))
	}
	offer := func(in input) {
		if a.Settings.Find(in.name) == nil {
			all = append(all, in)
		}
	}
	isSetting := func(path string) bool {
		return slices.ContainsFunc(a.Settings, func(s content.Setting) bool { return targets[strings.ToLower(s.Name)].path == path })
	}
	if route := components.Path.In(a.Prefab); route != nil {
		offer(input{name: "path", kind: pathInput, help: "Its route, which starts where it stands."})
		if !isSetting("Path.speed") {
			offer(input{name: "Path.speed", kind: floatInput, value: strconv.FormatFloat(route.Speed, 'g', -1, 64),
				help: "Its speed along the route."})
		}
	}
	if prompt := components.Prompt.In(a.Prefab); prompt != nil && prompt.Text == "" && !isSetting("Prompt.text") {
		offer(input{name: "Prompt.text", help: "What it says. An action in braces, such as {jump}, becomes the player's own key for it."})
	}
	if components.Passage.In(a.Prefab) != nil {
		offer(input{name: "link", kind: linkInput, help: "The entity that it leads to, in place of to and at."})
	} else if a.Settings.Find("channel") != nil {
		offer(input{name: "link", kind: linkInput, help: "An entity with which it shares a channel of their own, such as a switch's door."})
	}
	return all
}

// target is a field that a setting fills.
type target struct {
	path  string
	field *fields.Field
}

// findTargets notes, by the setting's name, each field in a template whose whole value is a setting.
func findTargets(found map[string]target, n *source.Node, t *fields.Type, at target) {
	switch short := t.Short(); {
	case n.Is(source.Null):
	case t.Kind == fields.Struct && n.Is(source.Map):
		for _, e := range n.Pairs() {
			if f := t.Field(e.Key); f != nil {
				findTargets(found, e.Value, f.Type, target{at.path + "." + f.Name, f})
			}
		}
	case t.Kind == fields.Struct && short != nil:
		findTargets(found, n, short.Type, target{at.path + "." + short.Name, short})
	case t.Kind == fields.List && n.Is(source.List):
		for _, item := range n.Items {
			findTargets(found, item, t.Elem, at)
		}
	case n.Is(source.Scalar) && strings.HasPrefix(n.Value, "$") && at.field != nil && at.field.Type == t:
		found[strings.ToLower(strings.Trim(n.Value, "${} "))] = at
	}
}

// settingInput goes by the field that the setting fills, or else by its default.
func settingInput(setting content.Setting, to target) input {
	in := input{name: setting.Name, help: setting.Description, value: setting.Value.Value}
	if to.field != nil {
		in.help = cmp.Or(in.help, to.field.Doc)
	}
	if !setting.Value.Is(source.Scalar) {
		in.value = setting.Value.String()
		return in
	}
	fills := func(kind fields.Kind) bool { return to.field != nil && to.field.Type.Kind == kind }
	number, err := strconv.ParseFloat(in.value, 64)
	isNumber := err == nil && math.Abs(number) <= fields.Widest
	switch {
	case fills(fields.Choice) && slices.Contains(to.field.Type.Choices, in.value):
		in.kind, in.enum, in.choices = choiceInput, to.path, to.field.Type.Choices
	case fills(fields.Side) && (in.value == "left" || in.value == "right"):
		in.kind, in.enum, in.choices = choiceInput, "side", []string{"left", "right"}
	case setting.Value.Quoted || fills(fields.String) || fills(fields.Side):
	case in.value == "true" || in.value == "false":
		in.kind = boolInput
	case isNumber && fills(fields.Int):
		in.kind = intInput
	case isNumber:
		in.kind = floatInput
	}
	return in
}

// levelInputs returns a level's own settings. It leaves out version, which a new level has no use for, and
// connect_rooms, for which false is not the same as unset.
func (w *work) levelInputs() (all []input) {
	for _, f := range schema.SettingsOf[content.Settings]().Fields {
		in := input{name: f.Name, help: f.Doc}
		switch {
		case f.Name == "format" || f.Name == "version" || f.Name == "connect_rooms":
			continue
		case f.Name == "theme":
			in.kind, in.value, in.enum, in.choices = choiceInput, assets.DefaultTheme, "theme", assets.Themes(w.Library.FS())
		case f.Type.Kind == fields.Bool:
			in.kind, in.value = boolInput, "false"
		}
		all = append(all, in)
	}
	return all
}
