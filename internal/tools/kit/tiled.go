package kit

import (
	"encoding/json"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

// Tilesets are JSON, so that one merge serves them and both editors' projects. Each entity has a picture of its own,
// and its settings are properties of its tile, as that works alike in Tiled 1.8 and later.

const entitiesTileset = "entities.tsj"

var kitMark = property(maps.KitMark, "bool", true)

func property(name, kind string, value any) object {
	return object{{"name", name}, {"type", kind}, {"value", value}}
}

func (w *work) writeTiled() {
	looks, entries := w.writeLooks(), w.palette()
	for _, l := range looks {
		file := l.name + ".tsj"
		name := path.Join(w.Folder, file)
		w.update(file, name, w.open(name, &struct{}{}), terrainTileset(l))
	}
	ids := w.writeEntities(entries)
	if w.findProject("") {
		w.writeTiledProject(entries)
	}
	if w.start != nil {
		w.writeTiledStarter(looks[0], entries, ids)
	}
}

func terrainTileset(l look) object {
	const grass = 1
	var tiles, brushed []object
	for _, p := range slices.SortedFunc(slices.Values(pieces()), func(a, b piece) int { return a.id - b.id }) {
		tiles = append(tiles, object{{"id", p.id}, {"type", p.kind}, {"properties", []object{property("collision", "string", p.kind)}}})
		has := func(corner int) int { return min(p.corners&corner, 1) }
		if p.corners != 0 {
			corners := [8]int{1: has(topRight), 3: has(bottomRight), 5: has(bottomLeft), 7: has(topLeft)}
			brushed = append(brushed, object{{"tileid", p.id}, {"wangid", corners}})
		}
	}
	solid := object{{"name", "Solid"}, {"color", "#8a6240"}, {"tile", grass}, {"probability", 1}}
	brush := object{{"name", "Ground"}, {"type", "corner"}, {"tile", grass}, {"colors", []object{solid}}, {"wangtiles", brushed}}
	return object{
		{"type", "tileset"}, {"name", l.name}, {"tilewidth", tile}, {"tileheight", tile},
		{"tilecount", sheetColumns * sheetRows}, {"columns", sheetColumns}, {"properties", []object{kitMark}},
		{"image", l.name + ".png"}, {"imagewidth", sheetColumns * tile}, {"imageheight", sheetRows * tile},
		{"tiles", tiles}, {"wangsets", []object{brush}},
	}
}

// withIDs is a list in one of Tiled's files.
type withIDs []struct{ ID int }

// free returns the first id, from least, that is past them all.
func (all withIDs) free(least int) int {
	for _, item := range all {
		least = max(least, item.ID+1)
	}
	return least
}

// writeEntities writes the palette, and returns the ids of its tiles by archetype.
//
// Tiled snaps one point of every picture in a tileset to the grid. Only a corner suits all widths, but a kit that has had the
// bottom centre keeps it, as another would move all that has been placed. What is of odd width is then in a second tileset.
func (w *work) writeEntities(entries []entry) *numbering {
	var last struct{ ObjectAlignment string }
	if json.Unmarshal(w.record.Documents[entitiesTileset], &last) != nil || last.ObjectAlignment != "bottom" {
		return w.writePalette("entities", "tiles", "bottomleft", entries)
	}
	odd := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.oddWidth() })
	w.writePalette("entities_odd", "odd tiles", "bottomleft", odd)
	return w.writePalette("entities", "tiles", "bottom", slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		_, offered := w.record.IDs["tiles"][e.name]
		return e.oddWidth() && !offered
	}))
}

func (e entry) oddWidth() bool { return max((e.size.X+tile/2)/tile, 1)%2 == 1 }

// cornered returns its picture with a margin, so that its body is on the grid when the corner is.
func (e entry) cornered() *image.NRGBA {
	if e.sized {
		return e.picture
	}
	size := e.picture.Rect.Size()
	across := (size.X + tile - 1) / tile
	if across%2 == 1 != e.oddWidth() {
		across++
	}
	wider := image.NewNRGBA(image.Rect(0, 0, across*tile, size.Y))
	copyPixels(wider, image.Pt((across*tile-size.X)/2, 0), e.picture, e.picture.Rect)
	return wider
}

// writePalette writes one tileset of entities, whose ids the record has as a series.
func (w *work) writePalette(set, series, alignment string, entries []entry) *numbering {
	var theirs struct{ Tiles withIDs }
	name := path.Join(w.Folder, set+".tsj")
	now := w.open(name, &theirs)
	ids := w.record.numbering(series, theirs.Tiles.free(0))
	var tiles []object
	var largest image.Rectangle
	defaults := []object{kitMark}
	for _, e := range entries {
		if alignment != "bottom" {
			e.picture = e.cornered()
		}
		id, size := ids.of(e.name), e.picture.Rect.Size()
		file := fmt.Sprintf("%s/%d_%s.png", set, id, plainName(e.name))
		w.writePicture(file, e.picture)
		t := object{{"id", id}, {"type", e.name}, {"image", file}, {"imagewidth", size.X}, {"imageheight", size.Y}}
		if properties := propertiesOf(e); properties != nil {
			t = append(t, member{"properties", properties})
		}
		for _, in := range e.inputs {
			defaults = append(defaults, property(maps.DefaultName(e.name, in.name), inputTypes[in.kind].tiled, in.typed()))
		}
		tiles, largest = append(tiles, t), largest.Union(e.picture.Rect)
	}
	w.update(set+".tsj", name, now, object{
		{"type", "tileset"}, {"name", set}, {"tilewidth", largest.Dx()}, {"tileheight", largest.Dy()},
		{"tilecount", len(entries)}, {"columns", 0}, {"objectalignment", alignment}, {"properties", defaults}, {"tiles", tiles},
	})
	return ids
}

func propertiesOf(e entry) (all []object) {
	for _, in := range e.inputs {
		kind := inputTypes[in.kind].tiled
		all = append(all, object{{"name", in.name}, {"type", kind}, {"propertytype", optional(in.enum)}, {"value", in.typed()}})
		if in.help != "" {
			all = append(all, property(in.name+maps.HelpSuffix, "string", in.help))
		}
	}
	if e.resizable {
		all = append(all, property("resizable"+maps.HelpSuffix, "string", "It is as large as you stretch it."))
	}
	return all
}

// writeTiledSession has Tiled open the first map. It zooms the palette out, as each cell is as large as the largest picture.
func (w *work) writeTiledSession(first string) {
	w.write(strings.TrimSuffix(w.record.Project, "project")+"session", w.encode(object{
		{"project", w.record.Project}, {"activeFile", first}, {"openFiles", []string{first}}, {"expandedProjectPaths", []string{"levels"}},
		{"map.width", w.start.grid.Width()}, {"map.height", w.start.grid.Height()}, {"map.tileWidth", tile}, {"map.tileHeight", tile},
		{"fileStates", object{{path.Join(w.Folder, entitiesTileset), object{{"scaleInDock", 0.25}}}}},
	}))
}
