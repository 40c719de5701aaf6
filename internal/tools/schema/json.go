package schema

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// node is a JSON Schema of draft 7, the one that editors support best.
type node struct {
	Draft       string   `json:"$schema,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Type        []string `json:"type,omitempty"`
	Enum        []any    `json:"enum,omitempty"`
	Default     any      `json:"default,omitempty"`
	AnyOf       []*node  `json:"anyOf,omitempty"`
	AllOf       []*node  `json:"allOf,omitempty"`
	If          *node    `json:"if,omitempty"`
	Then        *node    `json:"then,omitempty"`

	Minimum   *float64 `json:"minimum,omitempty"`
	Maximum   *float64 `json:"maximum,omitempty"`
	Pattern   string   `json:"pattern,omitempty"`
	MaxLength int      `json:"maxLength,omitempty"`

	Items    *node `json:"items,omitempty"`
	MinItems int   `json:"minItems,omitempty"`
	MaxItems int   `json:"maxItems,omitempty"`

	Properties map[string]*node `json:"properties,omitempty"`
	Patterns   map[string]*node `json:"patternProperties,omitempty"`
	// Others is false, or the *node of any other property.
	Others        any      `json:"additionalProperties,omitempty"`
	PropertyNames *node    `json:"propertyNames,omitempty"`
	Required      []string `json:"required,omitempty"`
	MinProperties int      `json:"minProperties,omitempty"`
	MaxProperties int      `json:"maxProperties,omitempty"`

	Definitions map[string]*node `json:"definitions,omitempty"`
}

func typed(names ...string) *node { return &node{Type: names} }

// text is any scalar, as `version: 1.0` is read as text too.
func text() *node { return typed("string", "number", "boolean") }

// prefixed matches a name that asks for Ledge's own. Those are allowed, but offered only where a user's has taken the name.
const prefixed = "^" + names.Prefix

func prefixedName() *node { return &node{Type: []string{"string"}, Pattern: prefixed} }

func anyOf(choices ...*node) *node { return &node{AnyOf: choices} }

func oneOrMany(item *node) *node {
	return anyOf(&node{Type: []string{"array", "null"}, Items: item}, item)
}

func object(properties map[string]*node) *node {
	return &node{Type: []string{"object", "null"}, Properties: properties, Others: false}
}

func mapping(value *node) *node { return &node{Type: []string{"object", "null"}, Others: value} }

func enum(names []string) *node {
	n := &node{}
	for _, name := range names {
		n.Enum = append(n.Enum, name)
	}
	return n
}

// described gives n its hover help. Draft 7 ignores what stands beside a $ref, so one is wrapped.
func described(n *node, description string) *node {
	if n.Ref != "" {
		n = anyOf(n)
	}
	n.Description = description
	return n
}

// builder makes one document.
type builder struct {
	library     *content.Library
	definitions map[string]*node
	// takesSettings is whether $name may stand for any value.
	takesSettings bool
	// inWord is set within a word, whose numbers may be computed.
	inWord bool
}

func document(library *content.Library, title string, build func(*builder) *node) *node {
	b := &builder{library: library, definitions: map[string]*node{}}
	root := build(b)
	root.Draft, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", title, b.definitions
	return root
}

// shared returns a reference to a definition, which build makes on first use and may itself refer to.
func (b *builder) shared(name string, build func() *node) *node {
	if _, started := b.definitions[name]; !started {
		b.definitions[name] = nil
		b.definitions[name] = build()
	}
	return &node{Ref: "#/definitions/" + name}
}

func whole[T any](b *builder) *node { return b.settings(SettingsOf[T](), true) }

// settings describes a struct. Unless it is complete, it merges into an inherited one, so nothing is required.
func (b *builder) settings(t *fields.Type, complete bool) *node {
	n := object(map[string]*node{})
	for i := range t.Fields {
		f := &t.Fields[i]
		n.Properties[f.Name] = b.setting(f, complete)
		if f.Required && complete {
			n.Required, n.Type = append(n.Required, f.Name), []string{"object"}
		}
	}
	if short := t.Short(); short != nil {
		if short.Ref == fields.RefOwn {
			n.Others = b.value(short.Type.Elem, short, true)
			return n
		}
		return anyOf(n, b.setting(short, complete))
	}
	return n
}

func (b *builder) setting(f *fields.Field, complete bool) *node {
	help := f.Doc
	if span := rangeOf(f); span != "" {
		help += " From " + span + "."
	}
	n := b.value(f.Type, f, complete)
	if f.Default == "" {
		return described(n, help)
	}
	n = described(n, help+" Default: "+f.Default+".")
	_ = yaml.Unmarshal([]byte(f.DefaultYAML()), &n.Default) // the registry has read every default
	return n
}

func (b *builder) value(t *fields.Type, f *fields.Field, complete bool) *node {
	return b.orSetting(b.literal(t, f, complete))
}

func (b *builder) literal(t *fields.Type, f *fields.Field, complete bool) *node {
	number := func(kind string) *node {
		return b.orComputed(&node{Type: []string{kind}, Minimum: &f.Min, Maximum: &f.Max})
	}
	switch t.Kind {
	case fields.Settings:
		return mapping(&node{})
	case fields.Bool:
		return typed("boolean")
	case fields.Int:
		return number("integer")
	case fields.Float:
		return number("number")
	case fields.Choice:
		return enum(t.Choices)
	case fields.Vec:
		return pair(b.orSetting(number("number")))
	case fields.Side:
		return &node{Enum: []any{"left", "right", -1, 1}}
	case fields.Layers:
		return oneOrMany(b.name(fields.RefLayer))
	case fields.Patch:
		return anyOf(b.components(f.Doc), oneOrMany(b.name(fields.RefComponent)))
	case fields.Struct:
		if t.Short() != nil {
			return b.shared(b.definition(definitionName(t)), func() *node { return b.settings(t, true) })
		}
		return b.settings(t, complete)
	case fields.List:
		return oneOrMany(b.value(t.Elem, f, true)) // a list replaces the inherited one
	case fields.Map:
		return b.namedValues(t, *f, complete)
	case fields.Word:
		return b.shared(wordKind(t), func() *node { return b.words(t) })
	default:
		return b.name(cmp.Or(t.Ref, f.Ref))
	}
}

func pair(item *node) *node {
	return &node{Type: []string{"array"}, Items: item, MinItems: 2, MaxItems: 2}
}

// namedValues describes a map, whose ref is that of its keys.
func (b *builder) namedValues(t *fields.Type, f fields.Field, complete bool) *node {
	keys := f.Ref
	f.Ref = ""
	value := b.value(t.Elem, &f, complete)
	if keys != fields.RefEvent {
		return mapping(value)
	}
	ref := b.shared(b.definition("for_"+definitionName(t.Elem)), func() *node { return value })
	n := mapping(ref)
	n.Properties = map[string]*node{}
	for i, event := range b.library.Registry.Events {
		n.Properties[b.library.Registry.EventNames.All[i]] = described(ref, event.Doc())
	}
	return n
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]`)

func definitionName(t *fields.Type) string { return notInName.ReplaceAllString(t.Go.String(), "_") }

func wordKind(t *fields.Type) string { return strings.ToLower(t.Go.Name()) }

// words describes `name`, `name: first setting` and `name: {settings}`.
func (b *builder) words(t *fields.Type) *node {
	defer func(was bool) { b.inWord = was }(b.inWord)
	b.inWord = true
	keyed := &node{Type: []string{"object"}, Properties: map[string]*node{}, Others: false, MinProperties: 1, MaxProperties: 1}
	keyed.Patterns = map[string]*node{prefixed: {}}
	all := anyOf(keyed, prefixedName())
	for _, w := range b.library.Registry.Words {
		if w.Of != t.Go {
			continue
		}
		long := b.settings(w.Settings, true)
		forms := anyOf(long)
		if len(long.Required) == 0 {
			all.AnyOf = append(all.AnyOf, described(enum([]string{w.Name}), w.Doc))
		}
		if settings := w.Settings.Fields; len(settings) > 0 &&
			!slices.ContainsFunc(settings[1:], func(f fields.Field) bool { return f.Required }) {
			forms.AnyOf = append(forms.AnyOf, b.setting(&settings[0], true))
		}
		if settings := w.Settings.Fields; len(settings) > 0 && settings[0].Type.Kind == fields.Patch {
			forms.AnyOf = append(forms.AnyOf, b.besideComponents(w.Settings))
		}
		if settings := w.Settings.Fields; len(settings) > 0 && settings[0].Type.IsNumber() {
			forms.AnyOf = append(forms.AnyOf, b.besideMeasure(w.Settings))
		}
		keyed.Properties[w.Name] = described(forms, w.Doc)
	}
	return all
}

// besideComponents describes a word whose components are written among its other settings.
func (b *builder) besideComponents(t *fields.Type) *node {
	n := b.settings(t, false)
	for _, name := range b.library.Registry.ComponentNames.All {
		n.Properties[name] = &node{Ref: "#/definitions/" + b.definition("components") + "/properties/" + name}
	}
	n.Patterns = map[string]*node{prefixed: {}}
	return n
}

// name describes a text that names something. It offers the names that exist, and allows those still to be made.
func (b *builder) name(kind string) *node {
	names := b.namesOf(kind)
	if len(names) == 0 {
		return text()
	}
	return b.shared(kind+"_name", func() *node {
		if kind == fields.RefComponent {
			return anyOf(enum(names), prefixedName())
		}
		return anyOf(enum(names), text())
	})
}

func (b *builder) namesOf(kind string) (names []string) {
	switch library := b.library; kind {
	case fields.RefArchetype, "parent":
		for _, a := range library.Archetypes() {
			if !a.Abstract || kind == "parent" {
				names = append(names, a.Name)
			}
		}
	case fields.RefComponent:
		return library.Registry.ComponentNames.All
	case fields.RefSprite:
		return assets.Sheets(library.FS())
	case fields.RefSound:
		return sound.List(library.FS(), sound.Effect).All
	case "music":
		return sound.List(library.FS(), sound.Music).All
	case "theme":
		return assets.Themes(library.FS())
	case "level":
		return library.LevelNames()
	case fields.RefSkill:
		return library.Registry.SkillNames.All
	case fields.RefAbility:
		return library.Abilities()
	case fields.RefLayer:
		return library.Layers
	case fields.RefAction:
		return library.Actions.Names.All
	case "key":
		return actions.Keys
	case "button":
		return actions.Buttons
	}
	return names
}
