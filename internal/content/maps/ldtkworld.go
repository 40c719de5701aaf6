package maps

import (
	"image"
	"math"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// chooseLevel returns the project's entry for the level that the options ask for, or nil after reporting an error.
func (l *loader) chooseLevel(root *node) *node {
	p := l.options.Project
	if p.root == nil {
		*p = Project{}
		l.listLevels(root)
		for world := range root.items("worlds") {
			l.listLevels(world)
		}
	}
	if len(p.rooms) == 0 {
		root.errorf("this is not an LDtk project with a level; name the .ldtk file")
		return nil
	}
	return l.choose(root, "level")
}

// listLevels adds the levels of one world, or of a project that has no worlds.
func (l *loader) listLevels(world *node) {
	var next image.Point // in a linear layout, whose levels have no places of their own
	for level := range world.items("levels") {
		at := image.Pt(level.whole("worldX"), level.whole("worldY"))
		size := image.Pt(level.whole("pxWid"), level.whole("pxHei"))
		r := room{name: level.str("identifier"), iid: level.str("iid"), node: level, world: world.str("identifier"),
			depth: level.whole("worldDepth"), placed: true}
		switch world.str("worldLayout") {
		case "LinearHorizontal":
			at, next.X = next, next.X+size.X
		case "LinearVertical":
			at, next.Y = next, next.Y+size.Y
		default:
			r.placed = level.get("worldX") != nil
		}
		r.origin, r.area = at, image.Rectangle{Min: at, Max: at.Add(size)}
		l.options.Project.add(r, r.world, r.iid)
	}
}

// whole returns a whole number, or 0 for anything else. It is for what one room needs to know of the others, whose
// faults are reported when they are read.
func (n *node) whole(name string) int {
	x, ok := parseNumber(n.str(name))
	if !ok {
		return 0
	}
	return int(math.Round(x))
}

// referencesIn returns the references that a field holds.
func referencesIn(field *node) (all []*node) {
	value := field.get("__value")
	if value.get("entityIid") != nil {
		return []*node{value}
	}
	for item := range value.children() {
		if item.get("entityIid") != nil {
			all = append(all, item)
		}
	}
	return all
}

// followReference has a passage lead to the entity that one of its fields refers to.
func (r *ldtkReader) followReference(o *Object, reference *node) {
	p, to := r.options.Project, ""
	i, found := p.ids[reference.str("levelIid")]
	switch {
	case !found:
		reference.warnf("this refers to a level that the project no longer has; choose the entity again")
		to = reference.str("levelIid")
	case &p.rooms[i] != r.room:
		to = p.rooms[i].name
	}
	o.Leads = &Destination{Pos: reference.pos(), Room: to, Entity: reference.str("entityIid")}
}

// wire gives an entity the channel that it shares with those that it refers to, or that refer to it, in any level.
func (r *ldtkReader) wire(o *Object) {
	role := r.roleOf(o.Archetype)
	if role != Sender && role != Receiver {
		return
	}
	p := r.options.Project
	if p.wires == nil {
		p.wires = &wires{}
		for _, other := range p.rooms {
			r.findWires(other.node)
		}
	}
	if sender := p.wires.sender(o.ID); sender != "" {
		o.Channel = channelOf(sender)
	}
}

// findWires notes the references of one level's switches and doors.
func (r *ldtkReader) findWires(level *node) {
	if external := level.get("externalRelPath"); external != nil && level.get("layerInstances") == nil {
		level = r.peek(external, "entityIid")
	}
	for layer := range level.get("layerInstances").children() {
		for entity := range layer.get("entityInstances").children() {
			for field := range entity.get("fieldInstances").children() {
				for _, reference := range referencesIn(field) {
					role := r.roleOf(r.names.class(entity.str("__identifier")).archetype)
					r.options.Project.wires.join(entity.str("iid"), role, reference.str("entityIid"))
				}
			}
		}
	}
}

// peek parses another room's file, if it holds a word. Its faults and its size count only when that room is read.
func (l *loader) peek(ref *node, word string) *node {
	name, err := Resolve(ref.doc.name, ref.text)
	if err != nil {
		return nil
	}
	text, err := limit.ReadText(l.fsys, name)
	if err != nil || !strings.Contains(string(text), word) {
		return nil
	}
	return newLoader(l.fsys, Options{}).open(name, ref.pos())
}
