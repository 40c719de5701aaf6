package schema

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/source"
)

// orSetting allows a value to be made from a setting, in the one kind of file where it can be.
func (b *builder) orSetting(n *node) *node {
	if !b.takesSettings {
		return n
	}
	return anyOf(n, b.shared("setting", func() *node { return &node{Type: []string{"string"}, Pattern: `\$`} }))
}

// offeredSettings describes an archetype's `settings`.
func offeredSettings() *node {
	long := object(map[string]*node{
		"default":     described(&node{}, "Its value, unless an heir or an entity gives another."),
		"description": described(text(), "What it is for. Editors and the reference show it."),
	})
	return described(mapping(anyOf(long, &node{})),
		"Named values with their defaults. Its components say $name, and an entity gives another value under with.")
}

// givenSettings describes `with` for each archetype that has settings.
func (b *builder) givenSettings() (cases []*node) {
	for _, a := range b.library.Archetypes() {
		if a.Abstract || len(a.Settings) == 0 {
			continue
		}
		with := object(map[string]*node{})
		for _, setting := range a.Settings {
			n := described(&node{}, strings.TrimSpace(setting.Description+" Default: "+setting.Value.String()+"."))
			if setting.Value.Is(source.Scalar) {
				n.Default = scalarOf(setting.Value)
			}
			with.Properties[setting.Name] = n
		}
		cases = append(cases, &node{
			If:   &node{Properties: map[string]*node{"archetype": enum([]string{a.Name})}, Required: []string{"archetype"}},
			Then: &node{Properties: map[string]*node{"with": with}},
		})
	}
	return cases
}

// scalarOf returns a value as a boolean, a number or else a text.
func scalarOf(n *source.Node) any {
	if !n.Is(source.Scalar) {
		return n.String()
	}
	if !n.Quoted && (n.Value == "true" || n.Value == "false") {
		return n.Value == "true"
	}
	number, err := strconv.ParseFloat(n.Value, 64)
	if n.Quoted || err != nil || math.IsInf(number, 0) || math.IsNaN(number) {
		return n.Value
	}
	return number
}

// settingMembers returns an archetype's settings as members of its class in Tiled.
func settingMembers(a *content.Archetype) (members []member) {
	for _, setting := range a.Settings {
		m := member{Name: setting.Name, Type: "string", Value: scalarOf(setting.Value)}
		switch m.Value.(type) {
		case bool:
			m.Type = "bool"
		case float64:
			m.Type = "float"
		}
		members = append(members, m)
	}
	return members
}

// settings writes a row for each setting of each archetype, and names those that a map can resize.
func (p *page) settings(all []*content.Archetype) {
	var resizable []string
	for _, a := range all {
		if a.Resizable && !a.Abstract {
			resizable = append(resizable, plain(a.Name))
		}
	}
	if len(resizable) > 0 {
		p.printf("\nThese are as large as they are drawn in a map: %s.\n", strings.Join(resizable, ", "))
	}
	if !slices.ContainsFunc(all, func(a *content.Archetype) bool { return len(a.Settings) > 0 }) {
		return
	}
	p.printf("\n### Settings\n\nAn entity gives these under `with`, and an object in a map as properties or fields.\n")
	p.table("Archetype", "Setting", "Default", "Meaning")
	for _, a := range all {
		for _, setting := range a.Settings {
			p.row(plain(a.Name), "`"+setting.Name+"`", plain(setting.Value.String()), plain(setting.Description))
		}
	}
}
