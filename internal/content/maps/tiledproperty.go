package maps

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// tiledProperty is a custom property. One whose type is a class is followed by its members, with dots in their names.
type tiledProperty struct {
	Property
	node     *node
	typeName string
}

func properties(n *node) []tiledProperty { return appendProperties(nil, n, "") }

func appendProperties(all []tiledProperty, n *node, prefix string) []tiledProperty {
	if old := n.get("properties"); old != nil && old.form == object {
		return appendMembers(all, old, prefix) // as Tiled wrote JSON before 1.2
	}
	for p := range n.within("properties", "property") {
		name := prefix + strings.TrimSpace(p.str("name"))
		text, value := p.text, p.get("value") // XML puts a text of several lines inside the element
		if value != nil {
			text = value.text
		}
		all = append(all, tiledProperty{Property{Pos: p.pos(), Name: name, Value: strings.TrimSpace(text), InClass: prefix != ""}, p,
			p.str("type")})
		if p.str("type") == "class" && p.spendOn(name) {
			all = appendMembers(appendProperties(all, p, name+"."), value, name+".")
		}
	}
	return all
}

func appendMembers(all []tiledProperty, n *node, prefix string) []tiledProperty {
	for member := range n.children() {
		p := tiledProperty{Property: Property{Pos: member.pos(), Name: prefix + member.name, Value: member.text, InClass: prefix != ""},
			node: member}
		switch member.form {
		case object:
			p.typeName = "class"
		case list, numbers:
			p.typeName = "list"
		case scalar, element:
		}
		all = append(all, p)
		if member.form == object && member.spendOn(p.Name) {
			all = appendMembers(all, member, p.Name+".")
		}
	}
	return all
}

// override lays an object's properties over those of its template or tile. As in Tiled, one replaces its namesake
// whole, so none of the members of an inherited class value outlive it.
func override(inherited, own []tiledProperty) []tiledProperty {
	if len(inherited) == 0 {
		return own
	}
	names := map[string]bool{}
	for _, p := range own {
		if !p.InClass {
			names[p.Name] = true
		}
	}
	var all []tiledProperty
	replaced := false
	for _, p := range inherited {
		if !p.InClass {
			replaced = names[p.Name]
		}
		if !replaced {
			all = append(all, p)
		}
	}
	return append(all, own...)
}

// linkedPath returns the id of the object that p names as a path, which is 0 for none, and whether p is such a link.
func (p tiledProperty) linkedPath() (id int, ok bool) {
	name := strings.ToLower(p.Name)
	switch {
	case p.typeName == "object" && (name == "path" || name == "path.points"):
		return p.node.integer("value", 0, 0), true
	case p.InClass && p.node.form == scalar && name == "path.points": // JSON gives a member no type
		id, err := strconv.Atoi(p.Value)
		return id, err == nil
	}
	return 0, false
}

// spendOn counts the work of putting a prefix before the name of each of n's members.
func (n *node) spendOn(prefix string) bool { return n.doc.loader.spend(n.pos(), len(prefix)*n.count()) }

// ownKind returns what the last property called collision says.
func (t *tiledReader) ownKind(all []tiledProperty) kind {
	for _, p := range slices.Backward(all) {
		if strings.EqualFold(p.Name, "collision") {
			return t.collision(p.node, p.Value)
		}
	}
	return kind{}
}

// setFields gives the newest entity the fields and settings that its properties set. The rest are other tools' business.
func (t *tiledReader) setFields(all []tiledProperty) {
	index := len(t.Objects) - 1
	o := &t.Objects[index]
	var settings []Property
	for _, p := range all {
		component, rest, dotted := strings.Cut(p.Name, ".")
		name, known := t.names.field(component, rest)
		id, isLink := p.linkedPath()
		_, isSetting := t.settingOf(o.Archetype, p.Name)
		switch {
		case strings.HasSuffix(p.Name, HelpSuffix):
		case isLink:
			if id != 0 {
				t.links = append(t.links, link{from: index, to: id, node: p.node})
			}
		case p.typeName == "object" && t.roleOf(o.Archetype) != Unwired:
			t.refer(p)
		case p.typeName == "class":
			if known && !dotted {
				o.Fields = append(o.Fields, Property{Pos: p.Pos, Name: name})
			}
		case isSetting && (p.typeName == "list" || p.typeName == "object"):
			p.node.warnf("%.80s is of type %s, so it doesn't give the setting; make it a string, such as red or [1, 2]", p.Name, p.typeName)
		case isSetting:
			settings = append(settings, p.Property)
		case !dotted:
			t.findSlip(o.Archetype, p.Name, p.Pos)
			o.Others = append(o.Others, p.Property)
		case !known && !capitalised(component):
		case p.typeName == "list" || p.typeName == "object":
			p.node.errorf("%.80s is of type %s, which is not supported here; make it a string, such as [1, 2]", p.Name, p.typeName)
		default:
			o.Fields = append(o.Fields, Property{Pos: p.Pos, Name: name, Value: p.Value, InClass: p.InClass})
		}
	}
	t.giveSettings(o, settings)
}

// classOf returns an object's or a tile's class, which every version of Tiled but 1.9 calls its type.
func classOf(n *node) string { return strings.TrimSpace(cmp.Or(n.str("type"), n.str("class"))) }
