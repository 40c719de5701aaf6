package content_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const twinMaps = "maps/testdata/twin"

func mapLibrary(t *testing.T, mods ...string) *content.Library {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: mods})
	if problems.Failed() {
		t.Fatal(problems)
	}
	return library
}

// wrappedMap loads a mod's level: a wrapper around a map of 8 × 4 tiles with a floor and these objects.
func wrappedMap(t *testing.T, wrapper, properties, objects string) (*content.Level, diag.List) {
	t.Helper()
	mod := t.TempDir()
	if err := os.CopyFS(filepath.Join(mod, "assets", "sets"), os.DirFS(twinMaps)); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(mod, "levels"), 0o750); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"room.yaml": wrapper,
		"room.tmx": `<map width="8" height="4" tilewidth="16" tileheight="16"><properties>` + properties + `</properties>
			<tileset firstgid="1" source="..\assets\sets\tiles.tsx"/>
			<layer name="ground" y="3" height="1"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer><objectgroup>
			` + objects + `</objectgroup></map>`,
	} {
		if err := os.WriteFile(filepath.Join(mod, "levels", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return mapLibrary(t, mod).Level("room")
}

func cleanMap(t *testing.T, wrapper, properties, objects string) *content.Level {
	t.Helper()
	level, problems := wrappedMap(t, wrapper, properties, objects)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return level
}

func TestMapsSimulateAsTheirYAMLTwin(t *testing.T) {
	library := mapLibrary(t)
	play := func(path string) (hashes [400]uint64) {
		level, problems := library.Level(path)
		if len(problems) > 0 || level.Name != "Twin" {
			t.Fatalf("%s: %v", path, problems)
		}
		w := level.NewWorld(50, 1)
		for tick := range hashes {
			input := world.Right
			if tick%90 > 70 {
				input |= world.Jump | world.Up
			}
			w.Step(input)
			hashes[tick] = w.Hash()
		}
		return hashes
	}
	want := play(filepath.Join(twinMaps, "room.yaml"))
	paths, err := filepath.Glob(filepath.Join(twinMaps, "*.tm[xj]"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no maps", err)
	}
	for _, path := range paths {
		if play(path) != want {
			t.Errorf("%s plays differently", path)
		}
	}
}

func TestWrapperAliasesAndAddsToItsMap(t *testing.T) {
	level := cleanMap(t, "source: room.tmx\naliases: {Mob: walker}\nname: Mine\nentities: [{archetype: player, at: [1, 1]}]",
		`<property name="name" value="Theirs"/><property name="Theme" value="cavern"/><property name="format" value="wide"/>
		<property name="enemies_return" type="bool" value="true"/>`,
		`<object type="Mob" name="Bob" x="80" y="48"/><object type="mob" name="Bob" x="96" y="48"/>`)
	var names []string
	for _, p := range level.Placements {
		names = append(names, p.Name+":"+p.Prefab.Archetype())
	}
	if got := strings.Join(names, " "); got != "Bob:walker Bob_2:walker player:player" {
		t.Errorf("the entities are %s", got)
	}
	if level.Name != "Mine" || level.Theme != "cavern" || !level.EnemiesReturn {
		t.Errorf("got %q, %q and %v", level.Name, level.Theme, level.EnemiesReturn)
	}
}

func TestPlayerStandsOnASolidObjectOffTheGrid(t *testing.T) {
	w := cleanMap(t, "source: room.tmx", "", `<object type="player" x="40"/><object type="solid" x="20" y="28" width="40" height="0.1"/>`).NewWorld(50, 1)
	for range 50 {
		w.Step(0)
	}
	if e, _ := components.Player.First(w); e.Body.Pos != (physics.Vec{X: 2.5, Y: 2.25}) || !e.Body.Grounded {
		t.Errorf("the player is at %v", e.Body.Pos)
	}
}

func TestMapPropertiesHoldListsAndText(t *testing.T) {
	level := cleanMap(t, "source: room.tmx", "", `<object type="sign"><properties><property name="Prompt.text" value="{jump}"/>
		<property name="Body.size" value="[3, 2]"/><property name="Hazard" type="class"/></properties></object>
		<object type="platform"><polygon points="0,0 16,0 16,16"/></object>`)
	sign := level.Placements[0].Prefab
	if components.Prompt.In(sign).Text != "{jump}" || world.Body.In(sign).Size != (physics.Vec{X: 3, Y: 2}) || components.Hazard.In(sign) == nil {
		t.Errorf("the sign is %s", level.Origins[0].Components)
	}
	if path := components.Path.In(level.Placements[1].Prefab); !path.Loop || len(path.Points) != 2 {
		t.Errorf("the path is %+v", path)
	}
}

func TestEntitiesButThePlayerWearTheirTiles(t *testing.T) {
	const objects = `<object type="player" gid="1" y="48"/><object type="walker" gid="1" x="32" y="48"/>
		<object type="block" gid="1" x="64" y="48" width="48" height="24"/>`
	level := cleanMap(t, "source: room.tmx", "", objects)
	if c := level.Art.Costumes; len(c) != 2 || c["walker"].Facing != physics.Left || c["block"].Facing != physics.Right {
		t.Errorf("the costumes are %+v", c)
	}
	if size := world.Body.In(level.Placements[2].Prefab).Size; size != (physics.Vec{X: 3, Y: 1.5}) {
		t.Errorf("the block measures %v, not what its tile does", size)
	}
	if cleanMap(t, "source: room.tmx", `<property name="theme_terrain" value="true"/>`, objects).Art != nil {
		t.Error("with theme_terrain, the map still has art of its own")
	}
	if c := cleanMap(t, "source: room.tmx", `<property name="tile_sprites" value="false"/>`, objects).Art.Costumes; len(c) > 0 {
		t.Errorf("without tile sprites, the costumes are %+v", c)
	}
}

func TestAFlippedTileObjectHangsUpsideDown(t *testing.T) {
	const objects = `<object type="player" gid="1" y="48"/><object type="walker" gid="1073741825" x="32" y="48" width="16" height="16"/>
		<object type="walker" gid="1" x="32" y="32" width="16" height="16" rotation="180"/>`
	level := cleanMap(t, "source: room.tmx", "", objects)
	for _, p := range level.Placements[1:] {
		body := world.Body.In(p.Prefab)
		if top := level.Placements[0].At.Y + 1; !body.UpsideDown || p.At.Y+body.Size.Y != top {
			t.Errorf("%s is at %v, upside down: %v; want it hanging from %v", p.Name, p.At, body.UpsideDown, top)
		}
	}
}

func TestMapMistakesAreReportedWhereTheyAreWritten(t *testing.T) {
	walker := func(name, value string) string {
		return `<object type="walker"><properties>` + "\n" + `<property name="` + name + `" value="` + value + `"/></properties></object>`
	}
	for _, c := range []struct{ wrapper, objects, want string }{
		{"source: room.tmx", walker("Patrol.sped", "1"), `room.tmx:5:1: error: Patrol has no field "sped"`},
		{"source: room.tmx", walker("Patrl.speed", "1"), `room.tmx:5:1: error: there is no component "Patrl"`},
		{"source: room.tmx", walker("Body.size", "[1, x]"), `room.tmx:5:1: error: Body.size must be a number`},
		{"source: room.tmx\naliases: {Mob: wlaker}", "", `room.yaml:2:16: error: "wlaker" is not an archetype`},
		{"source: room.tmx\naliases: [Mob]", "", "room.yaml:2:10: error: aliases takes a mapping"},
		{"source: gone.tmx", "", "room.yaml:1:9: error: there is no file"},
		{"source: room.yaml", "", `room.yaml:1:9: error: "room.yaml" is not a map`},
		{"source: ../../room.tmx", "", "leads outside"},
	} {
		if level, problems := wrappedMap(t, c.wrapper, "", c.objects); level != nil || !strings.Contains(problems.Error(), c.want) {
			t.Errorf("got\n%v\nwant %s", problems, c.want)
		}
	}
}

func TestOnlyAWrapperOutsideAModMayGiveAnAbsoluteSource(t *testing.T) {
	source, err := filepath.Abs(filepath.Join(twinMaps, "base64.tmx"))
	contenttest.Must(t, err)
	contenttest.Files{"w.yaml": "source: " + source, "m/levels/inside.yaml": "source: " + source}.Enter(t)
	library := mapLibrary(t, "m")
	if level, problems := library.Level("w.yaml"); level == nil {
		t.Error(problems)
	}
	if level, _ := library.Level("inside"); level != nil {
		t.Error("a mod read a map outside itself")
	}
}

func TestJSONMapsAreLevelsAndEditorsOtherFilesAreNot(t *testing.T) {
	const (
		tiled = `{"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup",
			"objects": [{"type": "solid", "width": 16, "height": 16}]}]}`
		ldtk = `{"defaultGridSize": 16, "defs": {}, "levels": [{"pxWid": 16, "pxHei": 16, "layerInstances": [{"__type": "Entities",
			"__gridSize": 16, "entityInstances": [{"__identifier": "Solid", "__pivot": [0, 0], "px": [0, 0]}]}]}]}`
	)
	contenttest.Files{
		"m/levels/tiled.json": tiled, "m/levels/ldtk.json": ldtk,
		"m/levels/twice.json": tiled, "m/levels/twice.tmj": tiled,
		"m/levels/wrapped.json": tiled, "m/levels/wrapped.yaml": "source: wrapped.json",
		"m/levels/set.json": `{"type": "tileset", "tilewidth": 16}`, "m/levels/notes.json": "{",
		"m/levels/ldtk/backups/backup_2024-03-01_10-20-30/ldtk.ldtk": ldtk,
		"m/levels/ldtk/backups/backup_2024-03-01_10-20-30/ldtk.json": ldtk,
		"loose.json": tiled, "flow.json": `{"tiles": "#"}`,
	}.Enter(t)
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: []string{"m"}})
	contenttest.Expect(t, problems)
	builtin := mapLibrary(t).LevelNames()
	added := slices.DeleteFunc(library.LevelNames(), func(name string) bool { return slices.Contains(builtin, name) })
	if got := strings.Join(added, " "); got != "ldtk tiled twice wrapped" {
		t.Errorf("the mod's levels are %s", got)
	}
	if got := filepath.Ext(library.LevelFile("twice")); got != ".tmj" {
		t.Errorf("the export stands in for its map: %s", got)
	}
	for _, name := range append(added, "loose.json", "flow.json", "m/levels/tiled.json") {
		if level, problems := library.Level(name); len(problems) > 0 || level.Grid.At(0, 0) != physics.Solid {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestAMapsVersionCountsOnlyIfItIsAWholeNumber(t *testing.T) {
	for value, want := range map[string]int{"3": 3, "1.2": 1, "beta": 1, "0": 1, "20240131": 1} {
		level := cleanMap(t, "source: room.tmx", `<property name="Version" value="`+value+`"/>`, "")
		if level.Version != want {
			t.Errorf("%q is version %d", value, level.Version)
		}
	}
	if level := cleanMap(t, "source: room.tmx\nversion: 4", `<property name="version" value="2"/>`, ""); level.Version != 4 {
		t.Errorf("the wrapper's version became %d", level.Version)
	}
}
