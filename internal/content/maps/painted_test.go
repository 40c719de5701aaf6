package maps_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

func painting(aliases ...maps.Alias) maps.Options {
	return maps.Options{
		Archetypes: []string{"gem", "water", "ice"}, Spreads: map[string]maps.Spread{"water": maps.Zone, "ice": maps.Stretched}, Aliases: aliases,
	}
}

// spawned lists each entity with its place and size, and says if the map's tiles draw it.
func spawned(m *maps.Map) string {
	var all []string
	for _, o := range m.Objects {
		all = append(all, fmt.Sprint(o.Archetype, " ", o.At, o.Size, map[bool]string{true: " drawn"}[o.Costume != nil]))
	}
	return strings.Join(all, ", ")
}

func TestAnIntGridValueBecomesItsArchetype(t *testing.T) {
	pond := ldtk(intGrid("Collisions", "0,0,0,0, 3,3,3,0, 1,3,3,1"))
	for to, want := range map[string]string{
		"water": "water {0.5 1} {1 1}, water {2 0} {2 2}",
		"ice":   "ice {0.5 1} {1 1}, ice {2 0} {2 2}",
		"gem":   "gem {0.5 1} {0 0}, gem {1.5 1} {0 0}, gem {2.5 1} {0 0}, gem {1.5 0} {0 0}, gem {2.5 0} {0 0}",
	} {
		m := load(t, pond, "a.ldtk", painting(maps.Alias{From: "water", To: to}))
		equal(t, to, spawned(m), want)
		equal(t, "terrain", rows(m.Grid), ".... .... #..#")
		equal(t, "the colour that is left", m.Art.Layers[0].Chunks[0].Cells[4], 0)
	}
	equal(t, "with no alias", spawned(load(t, pond, "a.ldtk", painting())), "water {0.5 1} {1 1}, water {2 0} {2 2}")
	equal(t, "as scenery", spawned(load(t, pond, "a.ldtk", painting(maps.Alias{From: "water", To: "scenery"}))), "")
}

func TestATileBecomesAZoneByAnyOfItsNames(t *testing.T) {
	const want = "water {0.5 0} {1 1} drawn"
	sea := painting(maps.Alias{From: "sea", To: "water"})
	for _, c := range [][3]string{
		{`<tile id="0" class="Sea"/>`, `name="solid"`, want},
		{`<tile id="0" class="water"/>`, ``, want},
		{`<tile id="0"><properties><property name="collision" value="water"/></properties></tile>`, ``, want},
		{``, `name="sea"`, want},
		{``, `name="sea" visible="0"`, "water {0.5 0} {1 1}"},
		{``, `name="water"`, ""},
		{`<tile id="0" class="water"/>`, `parallaxx="0.5"`, ""},
	} {
		m := load(t, oneTile("", c[0], c[1], 0), "a.tmx", sea)
		equal(t, c[0]+c[1], spawned(m)+" "+rows(m.Grid), c[2]+" ...# .... ....")
	}
	m := load(t, tmx(floor+`<objectgroup name="sea"><object width="32" height="16"/></objectgroup>`), "a.tmx", sea)
	equal(t, "a rectangle in its layer", spawned(m), "water {1 2} {2 1}")
	for _, marked := range []string{
		`"customData":[{"tileId":1,"data":"collision: sea"}]`, `"enumTags":[{"enumValueId":"Sea","tileIds":[1]}]`,
	} {
		text := strings.Replace(ldtkText(ldtkTiles), `"customData":[{"tileId":1,"data":"collision: spikes"}]`, marked, 1)
		m := load(t, files{"a.ldtk": text, "art/t.png": blankPNG(32, 16)}.fs(), "a.ldtk", sea)
		equal(t, marked, spawned(m), "water {1.5 0} {1 1} drawn")
	}
}

func TestPaintedZonesCoverEachCellOnce(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		wet := rapid.SliceOfN(rapid.SampledFrom([]string{"0", "3"}), 12, 12).Draw(r, "cells")
		layer := intGrid("Stuff", strings.Join(wet, ","))
		m, _ := maps.Load(ldtk(layer+","+layer), "a.ldtk", painting())
		for i, cell := range wet {
			covers, x, y := 0, float64(i%4)+0.5, 2.5-float64(i/4)
			for _, o := range m.Objects {
				if x > o.At.X-o.Size.X/2 && x < o.At.X+o.Size.X/2 && y > o.At.Y && y < o.At.Y+o.Size.Y {
					covers++
				}
			}
			if covers != strings.Count(cell, "3") {
				r.Fatalf("cell %d is in %d of %s", i, covers, spawned(m))
			}
		}
	})
}
