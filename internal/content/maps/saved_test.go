package maps_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

func TestOwnPropertyReplacesAnInheritedOneWhole(t *testing.T) {
	class := func(name, members string) string {
		return `<property name="` + name + `" type="class"><properties>` + members + `</properties></property>`
	}
	const speed, turn = `<property name="speed" value="9"/>`, `<property name="turn" value="1"/>`
	inherited := "<properties>" + class("Patrol", speed+class("inner", speed)) + class("Hazard", speed) + "</properties>"
	own := "<properties>" + class("Patrol", turn) + "</properties>"
	fsys := files{
		"a.png": blankPNG(16, 16),
		"w.tx":  `<template><object type="walker">` + inherited + `</object></template>`,
		"w.tj": `{"object":{"type":"walker","properties":[{"name":"Patrol","type":"class","value":{"speed":9,"inner":{"speed":9}}},
			{"name":"Hazard","type":"class","value":{"speed":9}}]}}`,
		"a.tmx": header + `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/><tile id="0" type="walker">` + inherited +
			`</tile></tileset><objectgroup><object type="solid" width="16" height="16"/><object template="w.tx">` + own + `</object>
			<object template="w.tj">` + own + `</object><object gid="1">` + own + `</object></objectgroup></map>`,
	}.fs()
	m := load(t, fsys, "a.tmx", options)
	equal(t, "objects", len(m.Objects), 3)
	for _, o := range m.Objects {
		equal(t, o.Pos.String(), fields(o.Fields), "Hazard= Hazard.speed=9 Patrol= Patrol.turn=1")
	}
}

func TestInstanceKeepsItsOwnShapeAndLink(t *testing.T) {
	fsys := files{
		"p.tx": `<template><object type="platform"><properties><property name="path" type="object" value="77"/></properties>
			<polyline points="0,0 16,0"/></object></template>`,
		"a.tmj": `{"width":4,"height":3,"tilewidth":16,"tileheight":16,"layers":[{"type":"objectgroup","objects":[
			{"type":"solid","width":16,"height":16},
			{"id":2,"template":"p.tx","polygon":[{},{"x":32},{"y":16}],"properties":[{"name":"path","type":"object","value":0}]},
			{"type":"platform","properties":[{"name":"Path","type":"class","value":{"points":2}}]}]}]}`,
	}.fs()
	m := load(t, fsys, "a.tmj", options)
	equal(t, "objects", len(m.Objects), 2)
	for _, o := range m.Objects {
		equal(t, o.Pos.String(), fmt.Sprint(o.Path, o.Closed), "[{0 0} {2 0} {0 -1}] true")
	}
}

func TestPaintedTilesClassIsTerrainOrAWarning(t *testing.T) {
	const set = `<tileset tilewidth="16" tileheight="16"><image source="a.png"/>
		<tile id="0" type="Spikes"/><tile id="1" class="slope_up"/><tile id="2" type="gem"/><tile id="3" type="spike"/>
		<tile id="4" type="ladder"><properties><property name="collision" value="one_way"/></properties></tile>
		<tile id="5" type="moss"><properties><property name="collision" value="solid"/></properties></tile></tileset>`
	const upsideDown = "1073741826"
	for _, c := range []struct {
		layer, csv, want string
		warnings         []string
	}{
		{`name="art"`, "1,2,5,6", "^/=#", nil},
		{`name="solid"`, "1,2,5,6", "^/=#", nil},
		{`name="far" parallaxx="0.5"`, "1,2,5,6", "..=#", nil},
		{`name="solid"`, "3,0,3,0", "#.#.", []string{`class "gem" is painted in a tile layer, where it spawns nothing`}},
		{`name="solid"`, "4,0,4,0", "#.#.", []string{`did you mean "spikes"`}},
		{`name="solid"`, upsideDown + ",2," + upsideDown + ",0", "{/{.", nil},
	} {
		fsys := files{
			"a.png": blankPNG(96, 16), "a.tsx": set,
			"a.tmx": header + `<tileset firstgid="1" source="a.tsx"/>` + layer(c.layer, "0,0,0,0, 0,0,0,0, "+c.csv) + "</map>",
		}.fs()
		equal(t, c.layer+c.csv, rows(load(t, fsys, "a.tmx", options, c.warnings...).Grid), ".... .... "+c.want)
	}
	fsys := files{"a.png": blankPNG(16, 16), "a.tmj": `{"width":1,"height":1,"tilewidth":16,"tileheight":16,
		"tilesets":[{"firstgid":1,"image":"a.png","tilewidth":16,"tileheight":16,"tiles":[{"id":0,"type":"lava"}]}],
		"layers":[{"type":"tilelayer","data":[1]}]}`}.fs()
	equal(t, "aliased", rows(load(t, fsys, "a.tmj", maps.Options{Aliases: []maps.Alias{{From: "lava", To: "spikes"}}}).Grid), "^")
}

func TestResizedTilesetIsDrawnAsSavedWithAWarning(t *testing.T) {
	for name, set := range map[string]string{
		"a.tsx":   `<tileset tilewidth="16" tileheight="16" columns="2" tilecount="4"><image source="a.png" width="32" height="32"/></tileset>`,
		"old.tsx": `<tileset tilewidth="16" tileheight="16"><image source="a.png" width="32" height="32"/></tileset>`,
		"a.json":  `{"tilewidth":16,"tileheight":16,"columns":2,"tilecount":4,"image":"a.png","imagewidth":32,"imageheight":32}`,
	} {
		for size, warnings := range map[image.Point][]string{
			{32, 32}: nil, {32, 64}: nil, {40, 32}: nil,
			{48, 32}: {"a.png now holds 3 × 2 tiles, but the tileset was saved with 2 × 2"},
			{16, 64}: {"now holds 1 × 4"},
			{32, 16}: {"now holds 2 × 1"},
		} {
			fsys := files{
				name: set, "a.png": blankPNG(size.X, size.Y),
				"a.tmx": header + `<tileset firstgid="1" source="` + name + `"/>` + layer(`name="solid"`, "0,0,0,0, 0,0,0,0, 3,0,0,0") + "</map>",
			}.fs()
			equal(t, fmt.Sprint(name, size), load(t, fsys, "a.tmx", options, warnings...).Art.Tiles[1].Rect, image.Rect(0, 16, 16, 32))
		}
	}
}

func TestLDtkWarnsOfAResizedTilesetAndOfTags(t *testing.T) {
	for def, warnings := range map[string][]string{
		`"pxWid":32,"pxHei":16`: nil,
		`"pxWid":16,"pxHei":16`: {"art/t.png is now 32 × 16, but the project was saved with it at 16 × 16"},
		`"enumTags":[{"enumValueId":"Solid","tileIds":[0,1]},{"enumValueId":"Ladder","tileIds":[7]},{"enumValueId":"Moss","tileIds":[0]}]`: nil,
		`"enumTags":[{"enumValueId":"Ladder","tileIds":[7, 0]}]`:                                                                           {"write collision: Ladder in"},
	} {
		text := strings.Replace(ldtkText(ldtkTiles), `"uid":9,`, `"uid":9,`+def+",", 1)
		load(t, files{"a.ldtk": text, "art/t.png": blankPNG(32, 16)}.fs(), "a.ldtk", options, warnings...)
	}
}

func TestLDtkArrayThatWasNeverFilledSetsNothing(t *testing.T) {
	m := load(t, ldtk(entityLayer(`{"__identifier":"Gem","__pivot":[0,0],"px":[16,16],"fieldInstances":[
		{"__identifier":"Body_size","__value":[]},{"__identifier":"Body_mask","__value":[ ]}]}`)), "a.ldtk", options)
	equal(t, "fields", fields(m.Objects[0].Fields), "")
}
