package kit_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/internal/tools/kit"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func eachEditor(t *testing.T, archetypes string, test func(m *mod, editor kit.Editor)) {
	t.Parallel()
	for _, editor := range kit.Editors {
		t.Run(string(editor), func(t *testing.T) { test(newMod(t, editor, archetypes), editor) })
	}
}

func TestTheStarterIsCleanThemedAndCanBeFinished(t *testing.T) {
	slow.Test(t)
	eachEditor(t, "", func(m *mod, _ kit.Editor) {
		contenttest.Expect(m, check.Run(contenttest.Registry(m), content.Options{Mods: []string{m.folder}}, []string{"first"}).Problems)
		level := m.level("first")
		equal(m, "title", level.Name, awkward)
		equal(m, "entities", len(level.Placements), 8)
		equal(m, "start", level.Placements[0].At, physics.Vec{X: 3, Y: 3})
		equal(m, "the theme draws it all", level.Art == nil, true)
		result, err := solve.Solve(context.Background(), level, solve.Options{TPS: 50, Workers: 1})
		must(m, err)
		equal(m, "finished", result.Found, true)
		equal(m, "files changed by an update", len(m.update().Files), 0)
	})
}

// tiledLevel writes a map of one row of tiles, and some objects.
func (m *mod) tiledLevel(cells []string, objects string) *content.Level {
	m.Helper()
	m.write("levels/test.tmx", fmt.Sprintf(`<map width="%d" height="1" tilewidth="16" tileheight="16" backgroundcolor="#112233">
<tileset firstgid="1" source="m_tiled/terrain_meadow.tsj"/><tileset firstgid="1000" source="m_tiled/entities.tsj"/>
<layer name="terrain" width="%[1]d" height="1"><data encoding="csv">%s</data></layer>
<objectgroup>%s</objectgroup></map>`, len(cells), strings.Join(cells, ","), objects))
	return m.level("test")
}

func tileObject(tile object, scale float64) string {
	return fmt.Sprintf(`<object gid="%v" x="8" y="0" width="%v" height="%v"/>`,
		1000+tile["id"].(float64), scale*tile["imagewidth"].(float64), scale*tile["imageheight"].(float64))
}

func TestEveryKindOfTerrainCanBePainted(t *testing.T) {
	eachEditor(t, "", func(m *mod, editor kit.Editor) {
		var names []string
		var grid *physics.Grid
		if editor == kit.Tiled {
			var cells []string
			for _, tile := range m.open(terrain).list("tiles") {
				names, cells = append(names, tile["type"].(string)), append(cells, fmt.Sprint(1+tile["id"].(float64)))
			}
			grid = m.tiledLevel(cells, "").Grid
		} else {
			m.edit(ldtkProject, func(root object) {
				cells := root.list("levels")[0].find("layerInstances", "terrain")["intGridCsv"].([]any)
				for i, value := range root.in("defs").find("layers", "terrain").list("intGridValues") {
					names, cells[i] = append(names, value["identifier"].(string)), value["value"]
				}
			})
			grid = m.level("first").Grid
		}
		painted := map[physics.Tile]bool{physics.Empty: true}
		for x, name := range names {
			tile := grid.At(x, grid.Height()-1)
			equal(m, name, tile, maps.TerrainNamed(name))
			painted[tile] = true
		}
		for _, name := range maps.TerrainNames() {
			equal(m, name+" is offered", painted[maps.TerrainNamed(name)], true)
		}
	})
}

const samples = `
lamp:
  settings:
    lit: {default: true, description: "<b>Whether</b> it shines & \"glows\""}
    words: "one\ntwo <three>"
    code: "007"
    way: left
    pace: 1.50
  components:
    Body: {type: kinematic, size: [1.38, 0.7], facing: $way}
    WallSense:
    Patrol: {speed: $pace}
    Path: {loop: $lit}
    Prompt: {text: "${words}${code}"}
    Sprite: {sheet: block, fit: true}
trigger: {resizable: true, components: {Body: {type: static, size: [900, 2], sensor: true}}}
`

// ldtkLevel puts one of each of some definitions into the project, with the defaults that LDtk would save.
func (m *mod) ldtkLevel(defs []object) *content.Level {
	m.edit(ldtkProject, func(root object) {
		layer := root.list("levels")[0].find("layerInstances", "entities")
		layer["entityInstances"] = nil
		for _, def := range defs {
			e := object{"__identifier": def["identifier"], "defUid": def["uid"], "px": []int{8, 16}, "__pivot": []float64{0.5, 1},
				"width": def["width"], "height": def["height"], "__tile": def["tileRect"]}
			for _, field := range def.list("fieldDefs") {
				if field["defaultOverride"] != nil {
					e.add("fieldInstances", object{"__identifier": field["identifier"], "__type": field["__type"],
						"__value": field.in("defaultOverride")["params"].([]any)[0]})
				}
			}
			layer.add("entityInstances", e)
		}
	})
	return m.level("first")
}

func TestWhatIsPlacedFromThePaletteIsJustItsArchetype(t *testing.T) {
	eachEditor(t, samples, func(m *mod, editor kit.Editor) {
		var level *content.Level
		if editor == kit.Tiled {
			var objects string
			for _, tile := range m.open(entities).list("tiles") {
				objects += tileObject(tile, 1)
			}
			level = m.tiledLevel([]string{"1"}, objects)
		} else {
			level = m.ldtkLevel(m.open(ldtkProject).in("defs").list("entities"))
		}
		equal(m, "the archetypes draw themselves", level.Art == nil, true)
		var names []string
		for _, p := range level.Placements {
			name := p.Prefab.Archetype()
			names = append(names, name)
			plain, placed := *level.Level, *level.Level
			plain.Placements, placed.Placements = []world.Placement{{Name: "e", Prefab: level.Archetypes[name]}},
				[]world.Placement{{Name: "e", Prefab: p.Prefab}}
			want, got := engine.Still(&plain).Entities()[0], engine.Still(&placed).Entities()[0]
			equal(m, name+"'s size", got.Body.Size, want.Body.Size)
			equal(m, name+"'s facing", got.Body.Facing, want.Body.Facing)
			if name == "lamp" {
				equal(m, "text", components.Prompt.Get(got).Text, "one\ntwo <three>007")
			}
		}
		for _, name := range []string{"hero", "gem", "slime_small", "shell", "passage", "rope", "box", "fire_bar", "lamp", "trigger"} {
			equal(m, name+" is offered", slices.Contains(names, name), true)
		}
		for _, name := range []string{"pellet", "feather", "falling_stone", "blast", "flame", "rope_link", "seesaw_stand", "any_enemy", "solid"} {
			equal(m, name+" is offered", slices.Contains(names, name), false)
		}
	})
}

func TestThePaletteLeavesOutWhatIsOnlySpawned(t *testing.T) {
	const made = "imp: {extends: walker}\nbat: {extends: walker}\nelf: {extends: walker, palette: true}\n" +
		"spare: {extends: gem, palette: false}\n"
	const nest = "nest: {extends: gem, components: {Rules: [{when: {after: 1}, do: [{spawn: imp}, {spawn: elf}, {spawn: walker}]}]}}\n"
	m := newMod(t, kit.Tiled, made+nest)
	offered := func() (names []string) {
		for _, tile := range m.open(entities).list("tiles") {
			if name := tile["type"].(string); slices.Contains([]string{"imp", "bat", "elf", "spare", "walker"}, name) {
				names = append(names, name)
			}
		}
		return names
	}
	equal(m, "the palette", fmt.Sprint(offered()), "[bat elf walker]")
	m.write("levels/den.yaml", "tiles: '#'\nentities: [{archetype: imp, at: [0.5, 1]}]")
	m.write("archetypes/cave.yaml", "cave: {extends: gem, components: {Parts: [bat]}}")
	m.update()
	equal(m, "once an imp is placed, and a bat is a part", fmt.Sprint(offered()), "[bat elf walker imp]")
}

func TestSettingsAreTypedAndDescribed(t *testing.T) {
	eachEditor(t, samples, func(m *mod, editor kit.Editor) {
		for _, c := range []struct{ archetype, setting, tiled, ldtk, help string }{
			{"lamp", "lit", "bool true", "Bool [true]", `it shines & "glows"`},
			{"lamp", "code", "string 007", "String [007]", ""},
			{"lamp", "pace", "float 1.5", "Float [1.5]", "peed"},
			{"lamp", "way", "string left", "LocalEnum.ledge_side [left]", ""},
			{"fire_bar", "flames", "int 5", "Int [5]", "flames"},
			{"wind", "speed", "string [4, 0]", "String [[4, 0]]", "air"},
			{"passage", "enter", "string touch", "LocalEnum.ledge_Passage_enter [touch]", "sets it off"},
		} {
			var help string
			if editor == kit.Tiled {
				tile := m.open(entities).find("tiles", c.archetype)
				p := tile.find("properties", c.setting)
				equal(m, c.setting, fmt.Sprint(p["type"], " ", p["value"]), c.tiled)
				help, _ = tile.find("properties", c.setting+" (help)")["value"].(string)
			} else {
				f := m.open(ldtkProject).in("defs").find("entities", c.archetype).find("fieldDefs", c.setting)
				equal(m, c.setting, fmt.Sprint(f["__type"], " ", f.in("defaultOverride")["params"]), c.ldtk)
				help, _ = f["doc"].(string)
				equal(m, "markup in "+help, strings.Contains(help, "<"), false)
			}
			equal(m, "help in "+help, strings.Contains(help, c.help), true)
		}
	})
}

func TestStretchingSizesOnlyWhatIsResizable(t *testing.T) {
	m := newMod(t, kit.Tiled, "")
	set := m.open(entities)
	level := m.tiledLevel([]string{"1"}, tileObject(set.find("tiles", "water"), 2)+tileObject(set.find("tiles", "walker"), 2))
	equal(t, "water", world.Body.In(level.Placements[0].Prefab).Size, physics.Vec{X: 12, Y: 8})
	equal(t, "walker", world.Body.In(level.Placements[1].Prefab).Size, physics.Vec{X: 1.6, Y: 1.7})
}

func TestAnArchetypesDefaultCountsUntilItsTileIsEdited(t *testing.T) {
	const belt = "belt: {extends: conveyor, settings: {speed: %d}}"
	m := newMod(t, kit.Tiled, fmt.Sprintf(belt, 5))
	speed := func() float64 {
		return components.Surface.In(m.tiledLevel([]string{"1"},
			tileObject(m.open(entities).find("tiles", "belt"), 1)).Placements[0].Prefab).Speed
	}
	m.write(ownFile, fmt.Sprintf(belt, 6))
	equal(t, "with the kit out of date", speed(), 6)
	m.edit(entities, func(root object) { root.find("tiles", "belt").find("properties", "speed")["value"] = 9 })
	m.update()
	equal(t, "with the tile edited", speed(), 9)
}

func TestTheThemeStillDrawsTheTerrainUnderOwnDecoration(t *testing.T) {
	m := newMod(t, kit.Tiled, "")
	m.edit(entities, func(root object) { root.add("tiles", object{"id": 500, "image": "terrain_cavern.png"}) })
	art := m.tiledLevel([]string{"1"}, `<object gid="1500" x="0" y="0"/>`).Art
	if art == nil || !art.Themed || len(art.Layers) != 1 || art.Background.A != 0 {
		t.Errorf("the art is %+v", art)
	}
}

func TestAwkwardNamesStayTextOrAreReported(t *testing.T) {
	slow.Test(t)
	const names = `
"../a <b> \"c\"": {extends: gem}
big-gem: {extends: gem, settings: {größe: 1}, components: {Path: {speed: $größe}}}
rope: {extends: gem}
`
	eachEditor(t, names, func(m *mod, editor kit.Editor) {
		notes := strings.Join(m.update().Notes, "\n")
		if editor == kit.LDtk {
			for _, name := range []string{"../a <b>", "größe", "ledge:rope"} {
				equal(m, name+" in "+notes, strings.Contains(notes, name), true)
			}
			level := m.ldtkLevel([]object{m.open(ldtkProject).in("defs").find("entities", "big_gem")})
			equal(m, "archetype", level.Placements[0].Prefab.Archetype(), "big-gem")
			return
		}
		for _, name := range []string{`../a <b> "c"`, "big-gem", "rope", "ledge:rope"} {
			prefab := m.tiledLevel([]string{"1"}, tileObject(m.open(entities).find("tiles", name), 1)).Placements[0].Prefab
			equal(m, name+" is a gem", components.Pickup.In(prefab) != nil, name != "ledge:rope")
		}
	})
}

func TestAProgramsPathStaysOneWord(t *testing.T) {
	m := newMod(t, kit.Tiled, "")
	m.program = kit.Program{Path: `/a b/"c" %mapfile/game`, Arguments: []string{"--mod", "$(x); y"}}
	m.update()
	play := m.open(tiledProject).find("commands", "Play this map")
	equal(t, "command", play["command"], `"/a b/"""c""" %""mapfile/game"`)
	equal(t, "arguments", play["arguments"], `--mod "$(x); y" play %mapfile --watch`)
}

func TestTiledAuditsTheOpenMapInTheModsFolder(t *testing.T) {
	audit := newMod(t, kit.Tiled, "").open(tiledProject).find("commands", "Audit this map")
	equal(t, "arguments", audit["arguments"], "audit %mapfile")
	equal(t, "folder", audit["workingDirectory"], "%mappath/..")
}
