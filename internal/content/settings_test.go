package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

const guard = `guard:
  extends: walker
  settings:
    pace: 2
    colour: {default: red, description: What it wears.}
    box: [1, 2]
    route: {default: {points: [[1, 0]]}}
    fits: false
  components:
    Patrol: {speed: $pace}
    Body: {size: $box}
    Sprite: {sheet: "coat_${colour}", fit: $fits}
    Prompt: {text: "$$5 for a $colour coat, or $9"}
    Path: $route
pool:
  extends: gem
  resizable: true
  components: {Body: {size: [4, 3]}}
deep_pool: {extends: pool}
`

func describe(p *world.Prefab) string {
	return fmt.Sprintf("%v %v %v %v %v", components.Patrol.In(p).Speed, world.Body.In(p).Size, components.Sprite.In(p).Sheet,
		components.Sprite.In(p).Fit, components.Path.In(p).Points)
}

// withGuard loads one level from a mod that has the guard.
func withGuard(t *testing.T, name, text string) (*content.Level, diag.List) {
	t.Helper()
	files{"m/archetypes/a.yaml": guard, "m/levels/" + name: text}.Enter(t)
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: []string{"m"}})
	contenttest.Expect(t, problems)
	return library.Level("l")
}

func TestSettingsOfEveryShapeAreGivenInYAML(t *testing.T) {
	level, problems := withGuard(t, "l.yaml", `legend: {g: guard, b: {archetype: guard, with: {Colour: blue}}}
tiles: [gb, "##"]
entities:
  - {archetype: guard, at: [1, 1], with: {pace: 5, box: [3, 1], fits: true, route: {points: [[0, 2]]}}}
  - {archetype: guard, at: [1, 1], with: {pace: 5, colour: $pace}, size: [2, 2], components: {Patrol: {speed: 7}}}
`)
	contenttest.Expect(t, problems)
	for i, want := range []string{"2 {1 2} coat_red false [{1 0}]", "2 {1 2} coat_blue false [{1 0}]", "5 {3 1} coat_red true [{0 2}]", "7 {2 2} coat_$pace false [{1 0}]"} {
		if got := describe(level.Placements[i].Prefab); got != want {
			t.Errorf("entity %d is %s, want %s", i, got, want)
		}
	}
	if got := components.Prompt.In(level.Placements[1].Prefab).Text; got != "$5 for a blue coat, or $9" {
		t.Errorf("it says %q", got)
	}
}

func TestHeirsAndPatchesChangeAndAddSettings(t *testing.T) {
	library, problems := loadArchetypes(t, guard+`
captain: {extends: guard, settings: {pace: 4, rank: gold}, components: {Sprite: {sheet: $rank-$colour}}}
cadet: {extends: guard, components: {Path: {points: [[$pace, "-${pace}"]]}}}
`)
	contenttest.Expect(t, problems)
	for name, want := range map[string]string{"captain": "4 {1 2} gold-red false [{1 0}]", "cadet": "2 {1 2} coat_red false [{2 -2}]"} {
		if got := describe(prefab(t, library, name)); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	files{"a/archetypes/a.yaml": guard + "cadet: {extends: guard}", "b/archetypes/b.yaml": "guard: {patch: true, settings: {colour: green}}"}.Enter(t)
	library, problems = content.Load(contenttest.Registry(t), content.Options{Mods: []string{"a", "b"}})
	contenttest.Expect(t, problems)
	cadet, _ := library.Archetype("cadet")
	if got := components.Sprite.In(cadet.Prefab).Sheet; got != "coat_green" || cadet.Settings.Find("colour").Description != "What it wears." {
		t.Errorf("it wears %s, and has %v", got, cadet.Settings)
	}
}

func TestAWrongSettingIsBlamedWhereItIsGiven(t *testing.T) {
	for with, want := range map[string]string{
		"{pace: fast}":         `18: error: the setting pace: Patrol.speed must be a number, not "fast"`,
		"{box: [1, -2]}":       "21: error: the setting box: Body.size is out of range",
		"{route: {sped: 1}}":   `20: error: the setting route: Path has no field "sped"`,
		"{pase: 1}":            `12: error: guard has no setting "pase"; did you mean "pace"? (its settings are pace, colour, box, route, fits)`,
		"{pace: }":             "12: error: the setting pace has no value",
		"{pace: 1, PACE: 2}":   "21: error: the setting pace is given twice",
		"fast":                 "11: error: with takes a mapping",
		"{colour: [red, tan]}": "20: error: the setting colour is a part of",
	} {
		_, problems := withGuard(t, "l.yaml", "tiles: '#'\nentities:\n  - archetype: guard\n    at: [0, 1]\n    with: "+with)
		contenttest.Expect(t, problems[:min(1, len(problems))], "m/levels/l.yaml:5:"+want)
	}
}

func TestMistakesInSettings(t *testing.T) {
	for text, want := range map[string]string{
		"settings: {a: 1}":   "3:14: warning: nothing uses the setting a",
		"settings: [a]":      "3:13: error: settings takes a mapping",
		"settings: {a: }":    "3:14: error: the setting a has no default",
		"settings: {a b: 1}": `3:14: error: "a b" can't be a setting's name`,
		"settings: {a: slow}\n  components: {Patrol: {speed: $a}}":              "3:17: error: the setting a: Patrol.speed must be a number",
		"settings: {a: 1}\n  components: {Patrol: {speed: $b}}":                 `4:32: error: x has no setting "b"; its settings are a`,
		"settings: {a: 1}\n  components: {Sprite: {sheet: k_${a}}}":             "4:1: error: …put that value in quotes",
		"components: {Patrol: {speed: $b}}":                                     `3:32: error: Patrol.speed must be a number, not "$b"`,
		"settings: {a: gme}\n  components: " + spawner:                          `3:17: error: the setting a: there is no archetype "gme"`,
		"settings: {a: nap}\n  components: {Brain: {start: $a, states: {b: }}}": `3:17: error: the setting a: …"nap"`,
	} {
		_, problems := loadArchetypes(t, "x:\n  extends: walker\n  "+text)
		contenttest.Expect(t, problems.Sorted(), "a.yaml:"+want)
	}
}

const spawner = "{Brain: {start: s, states: {s: {enter: {spawn: $a}}}}}"

func TestADollarIsTextWhereNoSettingIsKnown(t *testing.T) {
	files{
		"old/archetypes/a.yaml": "shop: {extends: sign, components: {Prompt: {text: '$gold $5 $$ ${x}'}}}",
		"old/levels/l.tmx":      tiledRoom(`<object type="sign"><properties>` + mapProperty("gold", "lots") + `</properties></object>`),
		"new/archetypes/a.yaml": "sign: {patch: true, settings: {gold: 1}, components: {Body: {size: [$gold, 1]}}}",
	}.Enter(t)
	for _, mods := range [][]string{{"old"}, {"old", "new"}, {"new", "old"}} {
		library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: mods})
		contenttest.Expect(t, problems)
		if got := components.Prompt.In(prefab(t, library, "shop")).Text; got != "$gold $5 $$ ${x}" {
			t.Errorf("with %v it says %q", mods, got)
		}
		_, problems = library.Level("l")
		contenttest.Expect(t, problems)
	}
}

func TestEntitiesWithTheSameSettingsShareAPrefab(t *testing.T) {
	level, problems := withGuard(t, "l.yaml", "tiles: '#'\nentities:\n"+
		strings.Repeat("  - {archetype: guard, at: [0, 1], with: {pace: 3}}\n  - {archetype: guard, at: [0, 1], with: {pace: 4}}\n", 500))
	contenttest.Expect(t, problems)
	prefabs := map[*world.Prefab]bool{}
	for _, p := range level.Placements {
		prefabs[p.Prefab] = true
	}
	if len(prefabs) != 2 {
		t.Errorf("there are %d prefabs", len(prefabs))
	}
}

func TestASettingCannotMultiplyAComponentPastItsLimit(t *testing.T) {
	_, problems := loadArchetypes(t, "x: {extends: platform, settings: {a: ["+strings.Repeat("1,", 5000)+"]}, components: {Path: {points: ["+strings.Repeat("$a,", 5000)+"]}}}")
	contenttest.Expect(t, problems, "a.yaml:1:38: error: with the setting a, Path holds more than the limit")
}

func tiledRoom(objects string) string {
	return `<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="0"><tile id="0"/></tileset>
<objectgroup><object type="solid" y="144" width="320" height="16"/>
` + objects + "</objectgroup></map>"
}

func ldtkRoom(entities string) string {
	return `{"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"entities": [
{"uid": 1, "width": 16, "height": 16, "resizableX": false}, {"uid": 2, "width": 16, "height": 16, "resizableX": true}]},
"levels": [{"identifier": "L", "pxWid": 320, "pxHei": 160, "layerInstances": [
{"__identifier": "things", "__type": "Entities", "__gridSize": 16, "__cWid": 20, "__cHei": 10, "entityInstances": [
{"__identifier": "Solid", "px": [0, 144], "__pivot": [0, 0], "width": 320, "height": 16},
` + entities + "]}]}]}"
}

func TestMapsGiveSettingsByName(t *testing.T) {
	for name, text := range map[string]string{
		"l.tmx": tiledRoom(`<object type="guard"><properties>` + mapProperty("PACE", "5") + mapProperty("Colour", "tan") + mapProperty("colour", "blue") +
			mapProperty("box", "[3, 1]") + mapProperty("fits", "true") + mapProperty("route", "") + mapProperty("author", "Ada") +
			classValue("Patrol", mapProperty("speed", "2")) + `</properties></object>`),
		"l.ldtk": ldtkRoom(`{"__identifier": "Guard", "px": [0, 0], "__pivot": [0, 0], "fieldInstances": [{"__identifier": "Pace", "__value": 5},
{"__identifier": "colour", "__value": "blue"}, {"__identifier": "box", "__value": [3, 1]}, {"__identifier": "fits", "__value": true}, {"__identifier": "route", "__value": null}]}`),
	} {
		level, problems := withGuard(t, name, text)
		contenttest.Expect(t, problems)
		if got := describe(level.Placements[0].Prefab); got != "5 {3 1} coat_blue true [{1 0}]" {
			t.Errorf("%s gives %s", name, got)
		}
	}
	_, problems := withGuard(t, "l.tmx", tiledRoom("<object type=\"guard\"><properties>\n"+mapProperty("pace", "fast")+"\n"+mapProperty("color", "red")+`</properties></object>`))
	contenttest.Expect(t, problems, "m/levels/l.tmx:5:…error: the setting pace: Patrol.speed must be a number", `m/levels/l.tmx:6:…warning: guard has no setting "color"; did you mean "colour"?`)
}

func TestADrawnRectangleSizesAResizableArchetype(t *testing.T) {
	entity := func(name string, def, width int) string {
		return ldtkRoom(fmt.Sprintf(`{"__identifier": %q, "defUid": %d, "px": [32, 128], "__pivot": [0, 0], "width": %d, "height": 16}`, name, def, width))
	}
	for _, c := range []struct{ file, text, want string }{
		{"l.tmx", tiledRoom(`<object type="deep_pool" x="32" y="112" width="96" height="32"/>`), "{6 2} at {5 1}"},
		{"l.tmx", tiledRoom(`<object type="pool" x="32" y="48" width="96" height="32" rotation="90"/>`), "{2 6} at {1 1}"},
		{"l.tmx", tiledRoom(`<object type="pool" x="32" y="144"><point/></object>`), "{4 3} at {2 1}"},
		{"l.tmx", tiledRoom(`<object type="pool" gid="1" x="32" y="144" width="96" height="32"/>`), "{6 2} at {5 1}"},
		{"l.tmx", tiledRoom(`<object type="guard" x="32" y="112" width="96" height="32"/>`), "{1 2} at {5 1}"},
		{"l.ldtk", entity("Pool", 2, 96), "{6 1} at {5 1}"},
		{"l.ldtk", entity("Pool", 2, 16), "{1 1} at {2.5 1}"},
		{"l.ldtk", entity("Pool", 1, 16), "{4 3} at {2.5 1}"},
		{"l.ldtk", entity("Guard", 2, 96), "{1 2} at {5 1}"},
		{"l.yaml", "tiles: '#'\nentities: {archetype: pool, at: [5, 1], size: [6, 2]}", "{6 2} at {5 1}"},
	} {
		level, problems := withGuard(t, c.file, c.text)
		contenttest.Must(t, problems.Err())
		if p := level.Placements[0]; fmt.Sprint(world.Body.In(p.Prefab).Size, " at ", p.At) != c.want {
			t.Errorf("%s\ngives %v at %v, want %s", c.text, world.Body.In(p.Prefab).Size, p.At, c.want)
		}
	}
}
