package maps

import (
	"cmp"
	"image"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// IsWorld reports whether name is that of a Tiled world.
func IsWorld(name string) bool { return strings.EqualFold(path.Ext(name), ".world") }

// readWorld reads the map of a Tiled world that the options ask for, and returns its root.
func (l *loader) readWorld(root *node) *node {
	p := l.options.Project
	if p.root == nil {
		*p = Project{tiled: true}
		l.listMaps(root)
	}
	if len(p.rooms) == 0 && !l.failed() {
		root.errorf("this world has no maps; add some in Tiled, or mend its pattern")
	}
	if l.failed() || l.choose(root, "map") == nil {
		return nil
	}
	l.options.Level, l.MapFile = "", l.room.file
	tiledMap := l.open(l.room.file, l.room.node.pos())
	if tiledMap != nil {
		l.Properties = []Property{{Pos: l.room.node.pos(), Name: "name", Value: l.room.name}}
		l.readTiled(tiledMap)
	}
	return tiledMap
}

func (l *loader) listMaps(root *node) {
	for entry := range root.items("maps") {
		file := entry.get("fileName")
		if file == nil {
			entry.errorf("this map has no fileName; add it to the world again in Tiled")
			continue
		}
		name, ok := l.resolve(file)
		size := image.Pt(entry.whole("width"), entry.whole("height"))
		if ok && (size.X <= 0 || size.Y <= 0) { // Tiled has not always saved it
			other := l.peek(file, "")
			size = image.Pt(other.whole("width")*other.whole("tilewidth"), other.whole("height")*other.whole("tileheight"))
		}
		if ok {
			l.addMap(entry, name, image.Pt(int(entry.number("x", 0)), int(entry.number("y", 0))), size)
		}
	}
	for pattern := range root.items("patterns") {
		l.listMatches(pattern)
	}
}

// listMatches adds the maps beside a world whose names hold their places.
func (l *loader) listMatches(pattern *node) {
	names, err := regexp.Compile(pattern.str("regexp"))
	if err != nil || names.NumSubexp() != 2 {
		cmp.Or(pattern.get("regexp"), pattern).errorf(`this pattern needs a regexp with two groups, for x and y, such as "map-(\\d+)-(\\d+)\\.tmx"`)
		return
	}
	step := image.Pt(pattern.integer("multiplierX", 1, 1), pattern.integer("multiplierY", 1, 1))
	offset := image.Pt(pattern.whole("offsetX"), pattern.whole("offsetY"))
	size := image.Pt(pattern.integer("mapWidth", 1, step.X), pattern.integer("mapHeight", 1, step.Y))
	folder := path.Dir(pattern.doc.name)
	entries, _ := fs.ReadDir(l.fsys, folder) // a folder that can't be read holds no maps, which is reported
	for _, e := range entries {
		match := names.FindStringSubmatch(e.Name())
		if match == nil || !Sniff(l.fsys, path.Join(folder, e.Name())) {
			continue
		}
		x, xErr := strconv.ParseInt(match[1], 10, 32)
		y, yErr := strconv.ParseInt(match[2], 10, 32)
		if xErr == nil && yErr == nil {
			l.addMap(pattern, path.Join(folder, e.Name()), image.Pt(int(x)*step.X, int(y)*step.Y).Add(offset), size)
		}
	}
}

func (l *loader) addMap(entry *node, file string, at, size image.Point) {
	p := l.options.Project
	if len(p.rooms) == mostRooms {
		l.stop(entry.pos(), "this world has more than the limit of %d maps; split it, and join the parts with passages", mostRooms)
	}
	if _, listed := p.ids[file]; listed || l.stopped() {
		return
	}
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	p.add(room{name: name, node: entry, file: file, placed: true, area: image.Rectangle{Min: at, Max: at.Add(size)}}, path.Base(path.Dir(file)), file)
}

// objectID returns the key of the object with an id.
func objectID(id int) string { return "object " + strconv.Itoa(id) }

// refer notes that the newest entity has a property of the type object.
func (t *tiledReader) refer(p tiledProperty) {
	o, id := &t.Objects[len(t.Objects)-1], p.node.integer("value", 0, 0)
	if id == 0 {
		return
	}
	role := t.roleOf(o.Archetype)
	if role == Leader {
		o.Leads = &Destination{Pos: p.Pos, Entity: objectID(id)}
	}
	t.wires.join(o.ID, role, objectID(id))
}

// wire gives a channel to the entities that are joined by references. Ids are a map's own, so its name is in it.
func (t *tiledReader) wire(root *node) {
	file := path.Base(root.doc.name)
	for i := range t.Objects {
		o := &t.Objects[i]
		role := t.roleOf(o.Archetype)
		if sender := t.wires.senders[t.wires.root(o.ID)]; sender != "" && (role == Sender || role == Receiver) {
			o.Channel = channelOf(strings.TrimSuffix(file, path.Ext(file)) + strings.TrimPrefix(sender, "object"))
		}
	}
}
