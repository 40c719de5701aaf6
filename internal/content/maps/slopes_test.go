package maps_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/physics"
)

const shapesOn = `<properties><property name="tile_shapes" type="bool" value="true"/></properties>`

// oneTile is a map whose tileset describes its first tile, which is painted at the bottom left with some flips.
func oneTile(inMap, inTileset, layerAttributes string, flips maps.Cell) fs.FS {
	return files{
		"a.png": blankPNG(32, 16),
		"a.tsx": `<tileset tilewidth="16" tileheight="16"><image source="a.png"/>` + "\n" + inTileset + `</tileset>`,
		"a.tmx": header + inMap + `<tileset firstgid="1" source="a.tsx"/>` +
			layer(`name="solid"`, "0,0,0,2, 0,0,0,0, 0,0,0,0") + layer(layerAttributes, fmt.Sprintf("0,0,0,0, 0,0,0,0, %d,0,0,0", 1|flips)) + "</map>",
	}.fs()
}

func shaped(shape string) string {
	return `<tile id="0"><objectgroup>` + shape + `</objectgroup></tile>`
}

func polygon(points string) string { return `<object><polygon points="` + points + `"/></object>` }

func shapeAt(m *maps.Map, x int) physics.Slope {
	shape, _ := m.Grid.At(x, 0).Slope()
	return shape
}

func TestSlopesByNameHonourFlips(t *testing.T) {
	for _, c := range []struct {
		class string
		flips maps.Cell
		want  physics.Slope
	}{
		{"slope_up_1of2", 0, physics.Slope{Right: 0.5}},
		{"Slope Down 1 of 4", 0, physics.Slope{Left: 1, Right: 0.75}},
		{"slope_up_2of4", maps.FlipX, physics.Slope{Left: 0.5, Right: 0.25}},
		{"slope_up_1of4", maps.FlipY, physics.Slope{Left: 1, Right: 0.75, Ceiling: true}},
		{"slope_up_2of2", maps.FlipX | maps.FlipY, physics.Slope{Right: 0.5, Ceiling: true}},
		{"slope_up", maps.FlipY, physics.Slope{Left: 1, Ceiling: true}},
		{"ceiling_slope_up", 0, physics.Slope{Right: 1, Ceiling: true}},
		{"ceiling_slope_up", maps.FlipDiagonal, physics.Slope{Right: 1, Ceiling: true}},
		{"ceiling_slope_down", maps.FlipDiagonal, physics.Slope{Left: 1}},
		{"ceiling_slope_down_2of2", maps.FlipY, physics.Slope{Left: 0.5, Right: 1}},
	} {
		m := load(t, oneTile("", `<tile id="0" class="`+c.class+`"/>`, "", c.flips), "a.tmx", options)
		equal(t, fmt.Sprint(c.class, " ", c.flips), shapeAt(m, 0), c.want)
	}
	equal(t, "by a property", rows(load(t, tmx(layer("", "1073741827,0,0,0, 0,0,0,0, 0,0,0,0")), "a.tmx", options).Grid), "{... .... ....")

	load(t, oneTile("", `<tile id="0" class="slope_up_1of2"/>`, "", maps.FlipDiagonal), "a.tmx", options, "steeper than 45°")
	const stated = `<tile id="0"><properties><property name="collision" value="slope_up_1of2"/></properties></tile>`
	refuses(t, oneTile("", stated, "", maps.FlipDiagonal), "a.tmx", options, "column 0, row 2 is turned on end")
}

func TestATilesShapeIsTerrainWhereItMatches(t *testing.T) {
	for shape, want := range map[string]physics.Slope{
		polygon("0,16 16,0 16,16"):                                          {Right: 1},
		polygon("0.4,15.7 15.8,8.5 16.2,16"):                                {Right: 0.5},
		polygon("0,16 0,4 5,5.25 16,8 16,16 8,16"):                          {Left: 0.75, Right: 0.5},
		`<object x="16" y="8"><polygon points="0,0 0,-8 -16,-8"/></object>`: {Left: 1, Right: 0.5, Ceiling: true},
	} {
		equal(t, shape, shapeAt(load(t, oneTile(shapesOn, shaped(shape), "", 0), "a.tmx", options), 0), want)
		equal(t, shape, shapeAt(load(t, oneTile("", shaped(shape), `name="solid"`, 0), "a.tmx", options), 0), want)
	}
	whole := shaped(`<object width="16" height="16"/>`)
	for attributes, want := range map[string]physics.Tile{"": physics.Solid, `name="one_way"`: physics.OneWay, `parallaxx="0.5"`: physics.Empty} {
		equal(t, attributes, load(t, oneTile(shapesOn, whole, attributes, 0), "a.tmx", options).Grid.At(0, 0), want)
	}
}

func TestATilesShapeThatDoesNotMatchIsReported(t *testing.T) {
	for shape, want := range map[string]string{
		polygon("0,16 16,4 16,16"):                           "has an edge that is not level",
		polygon("0,16 8,0 16,16"):                            "has a corner off the grid",
		polygon("0,16 32,0 32,16"):                           "reaches outside the tile",
		`<object y="8" width="16" height="8"/>`:              "has an edge that is not level",
		`<object width="16" height="16"><ellipse/></object>`: "is not a rectangle or a polygon",
		`<object/>`:          "has no area",
		`<object/><object/>`: "is in several parts",
	} {
		m := load(t, oneTile(shapesOn, shaped(shape), `name="solid"`, 0), "a.tmx", options, "a.tsx:2:27: warning: the collision shape of tile 0 "+want)
		equal(t, shape, m.Grid.At(0, 0), physics.Solid)
	}
}

func TestAShapeMakesNoTerrainOfSceneryUnlessAsked(t *testing.T) {
	triangle := shaped(polygon("0,16 16,0 16,16"))
	equal(t, "scenery", load(t, oneTile("", triangle, `name="art"`, 0), "a.tmx", options, "tile_shapes").Grid.At(0, 0), physics.Empty)
}

func TestAPolygonBecomesTiles(t *testing.T) {
	solid := func(points string) fs.FS {
		return tmx(`<objectgroup name="solid">` + polygon(points) + `</objectgroup>`)
	}
	for points, want := range map[string]string{
		"0,48 48,0 48,48":                           "../. ./#. /##.",
		"0,32 64,16 64,48 0,48":                     ".... <<<< ####",
		"0,16 32,0 64,16 48,32 32,32 0,16.5":        "<<>> {{#} ....",
		"0,0 64,0 64,48 0,48 0,32 48,32 48,16 0,16": "#### ...# ####",
	} {
		m := load(t, solid(points), "a.tmx", options)
		equal(t, points, rows(m.Grid), want)
		equal(t, "boxes", len(m.Boxes), 0)
	}
	for points, want := range map[string]string{
		"0,48 48,32 48,48":     "has an edge that is not level",
		"0,48 16,0 16,48":      "has an edge that is not level",
		"0,48 40,8 40,48":      "has a corner off the grid",
		"0,0 16,16 16,0 0,16":  "has two edges in one tile",
		"0,0 32,0":             "has no area",
		"0,0 999999984,0 0,16": "repeats too much",
	} {
		refuses(t, solid(points), "a.tmx", options, want)
	}
}

func TestAnIntGridValueNamesASlope(t *testing.T) {
	names := strings.NewReplacer(`"Ladder"`, `"Slope_up_2of4"`, `"water"`, `"Ceiling_slope_down"`)
	fsys := files{"a.ldtk": names.Replace(ldtkText(intGrid("Stuff", "0,0,0,0, 0,0,0,0, 2,3,0,0"))), "art/t.png": blankPNG(32, 16)}.fs()
	m := load(t, fsys, "a.ldtk", options)
	equal(t, "floor", shapeAt(m, 0), physics.Slope{Left: 0.25, Right: 0.5})
	equal(t, "ceiling", shapeAt(m, 1), physics.Slope{Left: 1, Ceiling: true})
}
