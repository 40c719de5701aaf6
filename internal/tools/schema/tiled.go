package schema

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// CustomType is an enum or a class, as Tiled's Custom Types Editor imports it.
type CustomType struct {
	ID          int      `json:"id"`
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	StorageType string   `json:"storageType,omitempty"`
	Values      []string `json:"values,omitempty"`
	UseAs       []string `json:"useAs,omitempty"`
	Color       string   `json:"color,omitempty"`
	Members     []member `json:"members,omitempty"`
}

type member struct {
	Name         string `json:"name"`
	Type         string `json:"type"`
	PropertyType string `json:"propertyType,omitempty"`
	Value        any    `json:"value"`
}

// CustomTypes are numbered from 1.
type CustomTypes []CustomType

// add adds t, unless its name is taken: solid is both a kind of terrain and an archetype.
func (all *CustomTypes) add(t CustomType) {
	if !slices.ContainsFunc(*all, func(old CustomType) bool { return old.Name == t.Name }) {
		t.ID = len(*all) + 1
		*all = append(*all, t)
	}
}

// AddEnum adds an enum, unless its name is taken, and returns that name.
func (all *CustomTypes) AddEnum(name string, values []string) string {
	all.add(CustomType{Name: name, Type: "enum", StorageType: "string", Values: values})
	return name
}

func (all *CustomTypes) addClass(name, colour string, members []member, useAs ...string) {
	all.add(CustomType{Name: name, Type: "class", Color: colour, Members: members, UseAs: useAs})
}

// TiledTypes returns a class for each component, and one for each archetype that shows its settings and its components' values.
func TiledTypes(library *content.Library) (all CustomTypes) {
	const grey, brown, blue = "#ffa0a0a4", "#ff8a6240", "#ff3c8ce6"
	all.AddEnum("collision", maps.TerrainNames())
	for _, name := range maps.TerrainNames() {
		all.addClass(name, brown, nil, "layer", "object", "tile")
	}
	settings := slices.DeleteFunc(all.members("level", SettingsOf[content.Settings](), nil), func(m member) bool { return m.Name == "format" })
	settings = append(settings, member{Name: "tile_sprites", Type: "bool", Value: true},
		member{Name: "tile_shapes", Type: "bool", Value: false})
	settings = append(settings, member{Name: "theme_terrain", Type: "bool", Value: false}, member{Name: "scenery", Type: "string", Value: ""})
	all.addClass("level", grey, settings, "map")
	for _, c := range library.Registry.Components {
		all.addClass(c.Name(), grey, all.members(c.Name(), c.Settings, nil), "property")
	}
	for _, a := range library.Archetypes() {
		if a.Abstract {
			continue
		}
		parts := settingMembers(a)
		for _, e := range a.Components.Pairs() {
			values := map[string]any{}
			for _, m := range all.members(e.Key, library.Registry.Component(e.Key).Settings, e.Value) {
				values[m.Name] = m.Value
			}
			if len(values) > 0 {
				parts = append(parts, member{Name: e.Key, Type: "class", PropertyType: e.Key, Value: values})
			}
		}
		all.addClass(a.Name, blue, parts, "object", "tile")
	}
	return all
}

// members returns the settings that fit on a line, with their values in given or else their defaults.
func (all *CustomTypes) members(owner string, t *fields.Type, given *source.Node) (members []member) {
	for i := range t.Fields {
		f := &t.Fields[i]
		written, m := f.DefaultYAML(), member{Name: f.Name, Type: "string"}
		if f.Type.Kind == fields.String {
			written = f.Default
		}
		if n := given.Get(f.Name); n.Is(source.Scalar) {
			written = n.Value
		} else if n.Is(source.List) {
			written = n.String()
		}
		m.Value = written
		number, _ := strconv.ParseFloat(written, 64) // it is used only where the loader has read a number
		switch f.Type.Kind {
		case fields.Bool:
			m.Type, m.Value = "bool", (&decode.Decoder{Problems: new(diag.List)}).Bool(source.Text(written, diag.Pos{}), f.Name, diag.Pos{})
		case fields.Int:
			m.Type, m.Value = "int", int(number)
		case fields.Float:
			m.Type, m.Value = "float", number
		case fields.Choice:
			m.PropertyType = all.AddEnum(owner+"."+f.Name, f.Type.Choices)
		case fields.Side:
			m.PropertyType, m.Value = all.AddEnum("side", []string{"left", "right"}), "right"
			if number < 0 || strings.EqualFold(written, "left") {
				m.Value = "left"
			}
		case fields.Struct, fields.Map, fields.Word:
			continue
		case fields.List:
			if f.Type.Elem.Kind > fields.Layers {
				continue
			}
		}
		members = append(members, m)
	}
	return members
}
