package maps

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// entities reads a layer of entities, and returns the pictures of those that spawn nothing.
func (r *ldtkReader) entities(layer *node, s style) (scenery []Sprite) {
	for n := range layer.items("entityInstances") {
		size, pivot := n.vec("width", "height", s.CellSize), n.pair("__pivot")
		corner := n.pair("px").Sub(axes.Times(size, pivot))
		sprites := r.entitySprites(n, corner, size, pivot)
		m := r.class(n, n.str("__identifier"))
		if m.archetype != "" {
			foot := corner.Add(axes.Times(size, physics.Vec{X: 0.5, Y: 1}))
			o := Object{Pos: n.pos(), Archetype: m.archetype, ID: n.str("iid"), At: foot.Add(s.Offset), Height: size.Y}
			if r.resizable(n) {
				o.Size = size
			}
			if !s.hidden {
				o.Costume = r.costume(foot, s.Tint, sprites...)
			}
			r.readFields(&o, n, s.CellSize)
			r.wire(&o)
			r.addObject(o)
			continue
		}
		if tile := cmp.Or(m.kind, s.kind).tile; tile != physics.Empty {
			r.areas = append(r.areas, area{n.pos(), around(corner, corner.Add(size)).Moved(s.Offset), tile})
		}
		scenery = append(scenery, sprites...)
	}
	return scenery
}

// resizable reports whether an entity's size is its own, and not merely that of every entity of its kind.
func (r *ldtkReader) resizable(n *node) bool {
	def := r.def(r.entityDefs, n, "defUid")
	size := n.vec("width", "height", physics.Vec{})
	return def == nil || def.flag("resizableX", false) || def.flag("resizableY", false) || size != def.vec("width", "height", physics.Vec{})
}

func (r *ldtkReader) readFields(o *Object, entity *node, cellSize physics.Vec) {
	var settings []Property
	for field := range entity.items("fieldInstances") {
		id, value := field.str("__identifier"), r.valueOf(field)
		// LDtk saves every field: one that was never filled in is null or, if it is an array, empty.
		if value == nil || value.form == numbers && strings.TrimSpace(value.text) == "" {
			continue
		}
		if references, role := referencesIn(field), r.roleOf(o.Archetype); len(references) > 0 && role != Unwired {
			if role == Leader {
				r.followReference(o, references[0])
			}
			continue
		}
		component, rest, _ := strings.Cut(id, "_")
		name, known := r.names.field(component, rest)
		_, isSetting := r.settingOf(o.Archetype, id)
		if isSetting && isPlain(value) {
			settings = append(settings, Property{Pos: value.pos(), Name: id, Value: fieldText(value), List: value.form != scalar})
		}
		switch {
		case strings.EqualFold(id, "name"):
			o.Name = strings.TrimSpace(value.text)
		case field.str("__type") == "Array<Point>" && (name == "Path.points" || name == "Path"):
			o.Path = pathOf(value, entity, cellSize)
		case isSetting && !isPlain(value):
			field.warnf("%.80s is a point, tile or reference, so it doesn't give the setting; use a number, a string or an array of them", id)
		case isSetting, name == "Body.upside_down" && value.text == "false": // a box that isn't ticked says nothing
		case rest != "" && known:
			o.Fields = append(o.Fields, Property{Pos: value.pos(), Name: name, Value: fieldText(value)})
		case rest != "" && capitalised(component) && r.first("field "+id):
			field.warnf("the field %.80q sets nothing, as there is no component %.80q; %s",
				id, component, diag.Suggest(component, r.options.Components))
		default:
			r.findSlip(o.Archetype, id, field.pos())
		}
	}
	r.giveSettings(o, settings)
}

// valueOf returns a field's value, or nil. One that was never edited has its default as that is now: LDtk saves an
// unedited level from its cache, with the default as it was.
func (r *ldtkReader) valueOf(field *node) *node {
	edits, def := field.get("realEditorValues"), r.def(r.fieldDefs, field, "defUid")
	if edits == nil || edits.first != nil || strings.Trim(edits.text, "nul, \t\n") != "" || def == nil || def.flag("isArray", false) {
		return field.get("__value")
	}
	switch params := def.get("defaultOverride").get("params"); {
	case params == nil && def.flag("canBeNull", false):
		return nil
	case params == nil || def.str("__type") == "Color": // a colour's default is saved as a number
		return field.get("__value")
	case params.form == numbers:
		return &node{doc: params.doc, offset: params.offset, text: strings.TrimSpace(params.text)}
	default:
		return params.first
	}
}

// isPlain reports whether a field's value is a number or a text, or an array of them.
func isPlain(value *node) bool {
	for item := range value.children() {
		if value.form != list || item.form != scalar {
			return false
		}
	}
	return true
}

// pathOf returns the way from an entity's own cell through those in points.
func pathOf(points, entity *node, cellSize physics.Vec) []physics.Vec {
	if points.first == nil {
		return nil
	}
	start, path := entity.pair("__grid"), []physics.Vec{{}}
	for p := range points.children() {
		path = append(path, axes.Times(p.vec("cx", "cy", start).Sub(start), cellSize))
	}
	return path
}

// fieldText writes a field's value as YAML would.
func fieldText(value *node) string {
	switch value.form {
	case scalar:
		return value.text
	case numbers:
		return "[" + value.text + "]"
	default:
		if !isPlain(value) {
			value.errorf("a point, tile or reference is not supported here; use a number, a string or an array of them")
		}
		var items []string
		for item := range value.children() {
			items = append(items, strconv.Quote(item.text))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
}
