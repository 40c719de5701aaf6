package kit

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

// Tilesets are JSON, so that one merge serves them and both editors' projects. Each entity has a picture of its own,
// and its settings are properties of its tile, as that works alike in Tiled 1.8 and later.

const entitiesTileset = "entities.tsj"

type tiledTileset struct {
	Type            string          `json:"type"`
	Name            string          `json:"name"`
	TileWidth       int             `json:"tilewidth"`
	TileHeight      int             `json:"tileheight"`
	TileCount       int             `json:"tilecount"`
	Columns         int             `json:"columns"`
	ObjectAlignment string          `json:"objectalignment,omitempty"`
	Properties      []tiledProperty `json:"properties"`
	tiledImage
	Tiles    []tiledTile    `json:"tiles"`
	WangSets []tiledWangSet `json:"wangsets,omitempty"`
}

type tiledImage struct {
	Image  string `json:"image,omitempty"`
	Width  int    `json:"imagewidth,omitempty"`
	Height int    `json:"imageheight,omitempty"`
}

type tiledTile struct {
	ID   int    `json:"id"`
	Type string `json:"type"`
	tiledImage
	Properties []tiledProperty `json:"properties,omitempty"`
}

type tiledProperty struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Enum  string `json:"propertytype,omitempty"`
	Value any    `json:"value"`
}

type tiledWangSet struct {
	Name   string           `json:"name"`
	Type   string           `json:"type"`
	Tile   int              `json:"tile"`
	Colors []tiledWangColor `json:"colors"`
	Tiles  []tiledWangTile  `json:"wangtiles"`
}

type tiledWangColor struct {
	Name        string  `json:"name"`
	Color       string  `json:"color"`
	Tile        int     `json:"tile"`
	Probability float64 `json:"probability"`
}

type tiledWangTile struct {
	Tile int    `json:"tileid"`
	ID   [8]int `json:"wangid"`
}

var kitMark = tiledProperty{Name: maps.KitMark, Type: "bool", Value: true}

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

func terrainTileset(l look) tiledTileset {
	const grass = 1
	set := tiledTileset{
		Type: "tileset", Name: l.name, TileWidth: tile, TileHeight: tile, Columns: sheetColumns, TileCount: sheetColumns * sheetRows,
		tiledImage: tiledImage{l.name + ".png", sheetColumns * tile, sheetRows * tile}, Properties: []tiledProperty{kitMark},
	}
	brush := tiledWangSet{Name: "Ground", Type: "corner", Tile: grass, Colors: []tiledWangColor{{"Solid", "#8a6240", grass, 1}}}
	for _, p := range slices.SortedFunc(slices.Values(pieces()), func(a, b piece) int { return a.id - b.id }) {
		set.Tiles = append(set.Tiles, tiledTile{ID: p.id, Type: p.kind,
			Properties: []tiledProperty{{Name: "collision", Type: "string", Value: p.kind}}})
		has := func(corner int) int { return min(p.corners&corner, 1) }
		if p.corners != 0 {
			brush.Tiles = append(brush.Tiles, tiledWangTile{p.id,
				[8]int{1: has(topRight), 3: has(bottomRight), 5: has(bottomLeft), 7: has(topLeft)}})
		}
	}
	set.WangSets = []tiledWangSet{brush}
	return set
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
func (w *work) writeEntities(entries []entry) *numbering {
	var theirs struct{ Tiles withIDs }
	name := path.Join(w.Folder, entitiesTileset)
	now := w.open(name, &theirs)
	ids := w.record.numbering("tiles", theirs.Tiles.free(0))
	set := tiledTileset{Type: "tileset", Name: "entities", ObjectAlignment: "bottom", TileCount: len(entries),
		Properties: []tiledProperty{kitMark}}
	for _, e := range entries {
		id, size := ids.of(e.name), e.picture.Rect.Size()
		file := fmt.Sprintf("entities/%d_%s.png", id, plainName(e.name))
		w.writePicture(file, e.picture)
		t := tiledTile{ID: id, Type: e.name, tiledImage: tiledImage{file, size.X, size.Y}}
		for _, in := range e.inputs {
			p := propertyOf(in)
			t.Properties = append(t.Properties, p)
			if in.help != "" {
				t.Properties = append(t.Properties, helpProperty(in.name, in.help))
			}
			set.Properties = append(set.Properties, tiledProperty{Name: maps.DefaultName(e.name, p.Name), Type: p.Type, Value: p.Value})
		}
		if e.resizable {
			t.Properties = append(t.Properties, helpProperty("resizable", "It is as large as you stretch it."))
		}
		set.Tiles = append(set.Tiles, t)
		set.TileWidth, set.TileHeight = max(set.TileWidth, size.X), max(set.TileHeight, size.Y)
	}
	w.update(entitiesTileset, name, now, set)
	return ids
}

func propertyOf(in input) tiledProperty {
	types := map[inputKind]string{boolInput: "bool", intInput: "int", floatInput: "float", pathInput: "object", linkInput: "object"}
	return tiledProperty{Name: in.name, Type: cmp.Or(types[in.kind], "string"), Enum: in.enum, Value: in.typed()}
}

func helpProperty(name, help string) tiledProperty {
	return tiledProperty{Name: name + maps.HelpSuffix, Type: "string", Value: help}
}

// tiledSession is where Tiled keeps what is open, and what its dialogs last had.
type tiledSession struct {
	Project    string                    `json:"project"`
	ActiveFile string                    `json:"activeFile"`
	OpenFiles  []string                  `json:"openFiles"`
	Expanded   []string                  `json:"expandedProjectPaths"`
	Width      int                       `json:"map.width"`
	Height     int                       `json:"map.height"`
	TileWidth  int                       `json:"map.tileWidth"`
	TileHeight int                       `json:"map.tileHeight"`
	Files      map[string]tiledFileState `json:"fileStates"`
}

type tiledFileState struct {
	Zoom float64 `json:"scaleInDock"`
}

// writeTiledSession has Tiled open the first map. It zooms the palette out, as each cell is as large as the largest picture.
func (w *work) writeTiledSession(first string) {
	w.write(strings.TrimSuffix(w.record.Project, "project")+"session", w.encode(tiledSession{
		Project: w.record.Project, ActiveFile: first, OpenFiles: []string{first}, Expanded: []string{"levels"},
		Width: w.start.grid.Width(), Height: w.start.grid.Height(), TileWidth: tile, TileHeight: tile,
		Files: map[string]tiledFileState{path.Join(w.Folder, entitiesTileset): {Zoom: 0.25}},
	}))
}
