package maps_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

const (
	ldtkDefs = `"defaultGridSize":16,"defs":{"tilesets":[{"uid":9,"relPath":"art\\t.png","tileGridSize":16,
		"customData":[{"tileId":1,"data":"collision: spikes"}]}],
		"layers":[{"uid":1,"intGridValuesGroups":[{"uid":1,"identifier":"Ground"}],"intGridValues":[
			{"value":1,"identifier":"rock","groupUid":1,"color":"#804020"},{"value":2,"identifier":"Ladder","color":"#ffffff"},
			{"value":3,"identifier":"water","color":"#0000ff"},{"value":4,"identifier":null,"color":"#000000"}]},
		{"uid":2,"parallaxFactorX":0.5,"parallaxFactorY":0.5,"parallaxScaling":true}]}`
	ldtkTiles = `{"__identifier":"Solid","__type":"Tiles","__gridSize":16,"__tilesetDefUid":9,"gridTiles":[
		{"px":[0,32],"src":[0,0],"t":0,"f":1,"a":0.5},{"px":[16,32],"src":[16,0],"t":1,"f":2}]}`
)

func intGrid(name, csv string) string {
	return `{"__identifier":"` + name + `","__type":"IntGrid","layerDefUid":1,"__gridSize":16,"__cWid":4,"__cHei":3,"intGridCsv":[` + csv + `]}`
}

func entityLayer(entities string) string {
	return `{"__type":"Entities","__gridSize":16,"entityInstances":[` + entities + `]},` + ldtkTiles
}

func ldtkLevel(name, layers string) string {
	return `{"identifier":"` + name + `","pxWid":64,"pxHei":48,"layerInstances":[` + layers + `]}`
}

func ldtkText(layers string) string {
	return `{` + ldtkDefs + `,"levels":[` + ldtkLevel("First_room", layers) + `]}`
}

func ldtk(layers string) fs.FS {
	return files{"a.ldtk": ldtkText(layers), "art/t.png": blankPNG(32, 16)}.fs()
}

func TestIntGridValueWinsOverItsGroupAndLayer(t *testing.T) {
	const csv = "0,0,0,0, 0,0,0,0, 1,2,3,4"
	equal(t, "plain layer", rows(load(t, ldtk(intGrid("Stuff", csv)), "a.ldtk", options, `"water" is not a kind of terrain, so it doesn't`).Grid),
		".... .... #H..")
	equal(t, "solid layer", rows(load(t, ldtk(intGrid("Collisions", csv)), "a.ldtk", options, "collides as its layer does").Grid),
		".... .... #H##")
	aliased := options
	aliased.Aliases = []maps.Alias{{From: "water", To: "none"}}
	equal(t, "aliased", rows(load(t, ldtk(intGrid("Collisions", csv)), "a.ldtk", aliased).Grid), ".... .... #H.#")
}

func TestLDtkTilesCollideAndKeepTheirFlips(t *testing.T) {
	m := load(t, ldtk(ldtkTiles), "a.ldtk", options)
	equal(t, "tiles", rows(m.Grid), ".... .... #v..")
	sprites := m.Art.Layers[0].Sprites
	equal(t, "first", sprites[0], maps.Sprite{Cell: 1 | maps.FlipX, Alpha: 0.5, Corner: xy(0, 32), Across: xy(16, 0), Down: xy(0, 16)})
	equal(t, "second", sprites[1].Cell, 2|maps.FlipY)
	equal(t, "name", fields(m.Properties), "name=First room")
}

func TestDistantLDtkLayerShrinksTowardTheCentre(t *testing.T) {
	far := `{"__type":"AutoLayer","layerDefUid":2,"__gridSize":16,"__tilesetDefUid":9,"autoLayerTiles":[{"px":[32,24],"src":[0,0]}]}`
	layer := load(t, ldtk(ldtkTiles+","+far), "a.ldtk", options).Art.Layers[0]
	equal(t, "parallax", layer.Parallax, xy(0.5, 0.5))
	equal(t, "place", fmt.Sprint(layer.Sprites[0].Bounds().Moved(layer.Offset)), "{{32 24} {40 32}}")
}

func TestLDtkEntityWithAnyPivotSpawnsAtItsBottomCentre(t *testing.T) {
	for _, x := range []float64{0, 0.25, 0.5, 1} {
		for _, y := range []float64{0, 0.5, 0.75, 1} {
			entity := fmt.Sprintf(`{"__identifier":"Player","width":24,"height":20,"__pivot":[%v,%v],"px":[%v,%v]}`, x, y, 12+24*x, 12+20*y)
			equal(t, entity, load(t, ldtk(entityLayer(entity)), "a.ldtk", options).Objects[0].At, xy(1.5, 1))
		}
	}
}

func TestLDtkFieldsSetComponents(t *testing.T) {
	o := load(t, ldtk(entityLayer(`{"__identifier":"Platform","__pivot":[0,0],"px":[16,16],"__grid":[1,1],
		"__tile":{"tilesetUid":9,"x":0,"y":0,"w":16,"h":16},"fieldInstances":[
		{"__identifier":"Name","__value":"Lift"},{"__identifier":"Patrol_start_direction","__value":1},
		{"__identifier":"Body_size","__value":[3,1]},{"__identifier":"Body_mask","__value":["terrain"]},
		{"__identifier":"Path_speed","__value":null},{"__identifier":"loot_table","__value":"x"},{"__identifier":"Patrl_speed","__value":1},
		{"__identifier":"Path_points","__type":"Array<Point>","__value":[{"cx":3,"cy":1},{"cx":3,"cy":0}]}]}`)),
		"a.ldtk", options, `did you mean "Patrol"`).Objects[0]
	equal(t, "fields", fields(o.Fields), `Patrol.start_direction=1 Body.size=[3,1] Body.mask=["terrain"]`)
	equal(t, "the rest", fmt.Sprint(o.Name, o.Path, o.Costume.Sprites[0].Bounds()), "Lift[{0 0} {2 0} {2 1}] {{-8 -16} {8 0}}")
}

func TestLDtkLevelsAreChosenByName(t *testing.T) {
	fsys := files{
		"a.ldtk": `{` + ldtkDefs + `,"levels":[],"worlds":[{"levels":[` + ldtkLevel("Low", intGrid("A", "0,0,0,0, 0,0,0,0, 1,0,0,0")) +
			`,{"identifier":"Top","layerInstances":null,"externalRelPath":"a/Top.ldtkl"}]}]}`,
		"a/Top.ldtkl": ldtkLevel("Top", ldtkTiles),
		"art/t.png":   blankPNG(32, 16),
	}.fs()
	equal(t, "the first", rows(load(t, fsys, "a.ldtk", options).Grid), ".... .... #...")
	equal(t, "in its own file", rows(load(t, fsys, "a.ldtk", maps.Options{Level: "top"}).Grid), ".... .... #v..")
	refuses(t, fsys, "a.ldtk", maps.Options{Level: "Tpo"}, `did you mean "Top"`)
}

func TestLDtkRefusesByName(t *testing.T) {
	for layers, want := range map[string]string{
		intGrid("A", "1,1"):                                            "has 2 tiles, but 4 × 3 needs 12",
		`{"__type":"Voxels","__gridSize":8}`:                           `type "Voxels" are not supported`,
		strings.Replace(intGrid("A", ""), "intGridCsv", "intGrid", 1):  "before LDtk 0.8 are not supported",
		entityLayer(`{"__identifier":"Gem","__pivot":[0,0],"px":[1]}`): "px must be a list of 2",
		entityLayer(`{"__identifier":"Gem","__pivot":[0,0],"px":[1,1],
			"fieldInstances":[{"__identifier":"Body_size","__value":{"cx":1}}]}`): "a point, tile or reference is not supported",
	} {
		refuses(t, ldtk(layers), "a.ldtk", options, want)
	}
}

func TestAnEntitysTileIsLaidOutAsLDtkDoes(t *testing.T) {
	const entity = `{"__identifier":"gem","defUid":6,"px":[0,8],"__pivot":[0,1],"width":24,"height":8,
		"__tile":{"tilesetUid":9,"x":0,"y":0,"w":16,"h":16}}`
	for mode, want := range map[string]string{
		`"Stretch"`:           "(0,0)-(16,16) -12 24x8",
		`"FitInside"`:         "(0,0)-(16,16) -12 8x8",
		`"FullSizeUncropped"`: "(0,0)-(16,16) -12 16x16",
		`"FullSizeCropped"`:   "(0,8)-(16,16) -12 16x8",
		`"Cover"`:             "(0,11)-(16,16) -12 24x8",
		`"Repeat"`:            "(0,0)-(16,8) -12 16x8, (0,0)-(8,8) 4 8x8",
		`"NineSlice","nineSliceBorders":[0,4,0,2]`: "(0,0)-(2,8) -12 2x8, (2,0)-(12,8) -10 10x8, (2,0)-(10,8) 0 8x8, (12,0)-(16,8) 8 4x8",
	} {
		text := strings.Replace(ldtkText(entityLayer(entity)), `"defs":{`, `"defs":{"entities":[{"uid":6,"tileRenderMode":`+mode+`}],`, 1)
		m := load(t, files{"a.ldtk": text, "art/t.png": blankPNG(32, 16)}.fs(), "a.ldtk", options)
		var pieces []string
		for _, s := range m.Objects[0].Costume.Sprites {
			pieces = append(pieces, fmt.Sprintf("%v %v %vx%v", m.Art.Tiles[s.Cell].Rect, s.Corner.X, s.Across.X, s.Down.Y))
		}
		equal(t, mode, strings.Join(pieces, ", "), want)
	}
}
