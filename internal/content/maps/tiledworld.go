package maps

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"image"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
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
		at := cmp.Or(pattern.get("regexp"), pattern)
		at.errorf(`this pattern needs a regexp with two groups, for x and y, such as "map-(\\d+)-(\\d+)\\.tmx"`)
		return
	}
	step := image.Pt(int(pattern.number("multiplierX", 1)), int(pattern.number("multiplierY", 1)))
	if step.X == 0 || step.Y == 0 {
		pattern.errorf("this pattern has a multiplier of 0, which puts its maps in one place; use the size of a map, in pixels")
		return
	}
	offset := image.Pt(pattern.whole("offsetX"), pattern.whole("offsetY"))
	size := image.Pt(pattern.integer("mapWidth", 1, max(step.X, -step.X)), pattern.integer("mapHeight", 1, max(step.Y, -step.Y)))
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

// addMap lists a map. The size that the world states counts only if the map can't be read.
func (l *loader) addMap(entry *node, file string, at, size image.Point) {
	p := l.options.Project
	if len(p.rooms) == mostRooms {
		l.stop(entry.pos(), "this world has more than the limit of %d maps; split it, and join the parts with passages", mostRooms)
	}
	if _, listed := p.ids[file]; listed || l.stopped() {
		return
	}
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	area := cmp.Or(l.areaOf(file), image.Rectangle{Max: size}).Add(at)
	p.add(room{name: name, node: entry, file: file, placed: true, origin: at, area: area}, path.Base(path.Dir(file)), file)
}

// mapHeader is what a map says of its size, in either format.
type mapHeader struct {
	Width      int  `xml:"width,attr"`
	Height     int  `xml:"height,attr"`
	TileWidth  int  `xml:"tilewidth,attr"`
	TileHeight int  `xml:"tileheight,attr"`
	Infinite   bool `xml:"infinite,attr"`
}

// areaOf returns the pixels that a map covers, as Tiled goes by the map and not by the world, which may be out of date.
// It is empty for a broken map, whose faults are reported when it is entered.
func (l *loader) areaOf(file string) image.Rectangle {
	text, _ := limit.ReadText(l.fsys, file)
	var h mapHeader
	if start := mapElement.Find(text); start != nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		_ = xml.Unmarshal(slices.Concat(start, []byte("</map>")), &h)
	} else {
		_ = json.Unmarshal(text, &h)
	}
	cells := image.Rect(0, 0, h.Width, h.Height)
	if h.Infinite { // it ends where its contents do
		options := l.options
		options.Level = ""
		other := newLoader(l.fsys, options)
		if root := other.open(file, diag.Pos{}); root != nil {
			other.readTiled(root)
		}
		cells = other.extent
	}
	if cells.Empty() || min(h.TileWidth, h.TileHeight) < 1 || max(h.Width, h.Height, h.TileWidth, h.TileHeight) > limit.Tiles {
		return image.Rectangle{}
	}
	return image.Rect(cells.Min.X*h.TileWidth, cells.Min.Y*h.TileHeight, cells.Max.X*h.TileWidth, cells.Max.Y*h.TileHeight)
}

// mapElement finds the start of a map's XML, so that the rest needn't be parsed.
var mapElement = regexp.MustCompile(`<map\s[^>]*>`)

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
		if sender := t.wires.sender(o.ID); sender != "" && (role == Sender || role == Receiver) {
			o.Channel = channelOf(strings.TrimSuffix(file, path.Ext(file)) + strings.TrimPrefix(sender, "object"))
		}
	}
}
