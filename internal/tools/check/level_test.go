package check_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/check"
)

// room returns a level whose first entity is on line 1 and whose rows, which may be indented with tabs, follow its entities.
func room(tiles string, entities ...string) string {
	return "entities: [" + strings.Join(entities, ",\n  ") + "]\n" +
		"legend: {P: player, G: goal, W: walker, C: checkpoint, X: crate, F: flyer, S: spring, o: gem}\n" +
		"tiles: |" + strings.ReplaceAll(strings.ReplaceAll(tiles, "\t", ""), "\n", "\n  ") + "\n"
}

// lean is the built-in content with only one level and the first themes, as checking a mod checks them all.
type lean struct{ fs.FS }

func (l lean) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(l.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		later := e.Name() == "ledge" && (name == "assets/themes" || name == "assets/music")
		return later || e.Name() == "campaign.yaml" || name == "levels" && e.Name() != "playground.yaml"
	}), err
}

func run(t testing.TB, files contenttest.Files, paths ...string) diag.List {
	t.Helper()
	files.Enter(t)
	reg := contenttest.Registry(t)
	reg.Plugins[0].Content = lean{reg.Plugins[0].Content}
	return check.Run(reg, content.Options{}, paths).Problems
}

// pens has the player and the goal on the left, and an empty pen from x = 7 to 19 with its floor at y = 1.
const pens = `
	....................
	......#.............
	......#.............
	.P..G.#.............
	####################`

func TestSoundLevelsGiveNoWarning(t *testing.T) {
	for name, level := range map[string]string{
		"a walker in a pen":               room(pens, "{archetype: walker, at: [12, 1]}"),
		"a walker a hair above the floor": room(pens, "{archetype: walker, at: [12, 1.05]}"),
		"a walker that faces a wall":      room(pens, "{archetype: walker, at: [7.8, 1]}"),
		"a walker that stands still":      room(pens, "{archetype: walker, at: [12, 3], components: {Patrol: {speed: 0}}}"),
		"a walker that drops in":          room(pens, "{archetype: walker, at: [12, 7], components: {Gravity: }}"),
		"a walker of the air":             room(pens, "{archetype: walker, at: [12, 2], components: {Patrol: {turn_at_ledges: false}}}"),
		"a walker on a moving platform": room(pens, "{archetype: walker, at: [10, 2.5]}",
			"{archetype: platform, at: [10, 2], components: {Path: {points: [[6, 1]]}}}"),
		"a flyer in a wall":              room(pens, "{archetype: flyer, at: [6.5, 2]}"),
		"a sign in a wall":               room(pens, "{archetype: sign, at: [6.5, 2]}"),
		"a cannon set into a wall":       room(pens, "{archetype: cannon, at: [7.2, 2]}"),
		"a platform that starts outside": room(pens, "{archetype: platform, at: [12, -3], components: {Path: {points: [[0, 6]]}}}"),
		"a goal that a boss locks": room(pens, "{archetype: boss, at: [14, 1]}",
			"{archetype: goal, at: [18, 1], components: {Goal: {locked_by: boss}}}"),
		"a start that falls onto ground": room(`
			.P.....
			.......
			.......
			.....G.
			###^###`),
		"a start on a platform over a pit": room("\n.P...G.\n.......\n....###", "{archetype: platform, at: [2, 1]}"),
		"a start over a spring":            room("\n.P...G.\n.......\n.S.....\n#######"),
		"a start beside spikes":            room("\n.P^.G.\n######"),
		"a start on top of the level":      room("\n######", "{archetype: player, at: [1, 1]}", "{archetype: goal, at: [4, 1]}"),
		"a start at a checkpoint":          room("\n.P..G.\n######", "{archetype: checkpoint, at: [1.5, 1]}"),
		"walkers on slopes and ledges": room(`
			.......................
			.P.G......W....X..W...X
			#####.../###\...=====..
			#####../#####\.........
			#####.#########........`, "{archetype: walker, at: [7.5, 1.5]}"),
		"a start behind a crate": room("\n............\n.P.G.X...W..\n############"),
	} {
		t.Run(name, func(t *testing.T) {
			contenttest.Expect(t, run(t, contenttest.Files{"l.yaml": level}, "l.yaml"))
		})
	}
}

func TestMistakesThatPlayWrong(t *testing.T) {
	long := strings.Repeat(".", 300)
	for name, c := range map[string]struct{ level, want string }{
		"a walker in the air": {room(pens, "{archetype: walker, name: Bob, at: [12, 2.5]}"),
			"l.yaml:1:12: warning: Bob's floor ray reaches nothing…at y = 2.5, and would stand on the floor at y = 1"},
		"a walker over nothing": {room("\n.P.G.......W..\n#####........."), "l.yaml:4:14: warning: walker's floor ray…no floor under it"},
		"a ray too short": {room(pens, "{archetype: walker, at: [12, 1], components: {Patrol: {probe_depth: 0}}}"),
			"l.yaml:1:12: warning: …raise its Patrol.probe_depth"},
		"a walker that falls out": {room("\n.P.G..........\n#####.........", "{archetype: walker, at: [11, 1], components: {Gravity: }}"),
			"l.yaml:1:12: warning: walker has no floor under it"},
		"a walker on a post": {room("\n.P.G....W...\n#####...#..."), "l.yaml:4:11: warning: walker has no room to walk…at least 3 tiles"},
		"a walker in a slot": {room("\n.P.G..#..#\n##########", "{archetype: walker, at: [8, 1]}"),
			"l.yaml:1:12: warning: walker has no room to walk"},
		"a start on a route": {room("\n.P.G....W...\n############"),
			"l.yaml:4:4: warning: the start is on the patrol route of walker, which makes a death loop"},
		"far along a route": {room("\n.W" + long + "G.P.\n" + strings.Repeat("#", 306)),
			"l.yaml:4:307: warning: the start is on the patrol route"},
		"a drop onto a route": {room("\n.P..........\n.\n.\n...G....W...\n############"),
			"l.yaml:4:4: warning: the start is on the patrol route"},
		"a checkpoint on route": {room(pens, "{archetype: checkpoint, at: [17, 1]}", "{archetype: charger, at: [9, 1]}"),
			"l.yaml:1:12: warning: the player at checkpoint is on the patrol route of charger"},
		"a start on a path": {room(pens, "{archetype: flyer, at: [12, 1], components: {Path: {points: [[-11, 0]], speed: 5}}}"),
			"l.yaml:7:4: warning: the start is on the patrol route of flyer"},
		"a start in a cannon":     {room(pens, "{archetype: cannon, at: [2, 1]}"), "l.yaml:7:4: warning: the start is in a hazard: cannon"},
		"a start over spikes":     {room("\n.P....\n.^..G.\n######"), "l.yaml:4:4: warning: the start is in a hazard…spikes"},
		"a start over a pit":      {room("\n.P..G.\n...###"), "l.yaml:4:4: warning: the start is over a pit"},
		"a checkpoint over a pit": {room("\n.P.G...C..\n#####....."), "l.yaml:4:10: warning: the player at checkpoint is over a pit"},
		"a start in the floor": {room("\n....G.\n######", "{archetype: player, at: [2, 0]}"),
			"l.yaml:1:12: warning: the start is inside a wall…clear at [2, 1]"},
		"a start between two walls": {room("\n#P#.G.\n######"), "l.yaml:4:4: warning: the start is inside a wall"},
		"a start in a box": {room(pens, "{archetype: solid, at: [1.5, 1], components: {Body: {size: [2, 3]}}}"),
			"l.yaml:7:4: warning: the start is inside something solid"},
		"a walker in the floor": {room(pens, "{archetype: walker, at: [12, 0.5]}"),
			"l.yaml:1:12: warning: walker is inside a wall…clear at [12, 1]"},
		"a buried gem":   {room(pens, "{archetype: gem, at: [6.5, 2]}"), "l.yaml:1:12: warning: gem is inside a wall"},
		"a buried crate": {room(pens, "{archetype: crate, at: [9, 0]}"), "l.yaml:1:12: warning: crate is inside a wall"},
		"past the side": {room(pens, "{archetype: gem, at: [25, 2]}"),
			"l.yaml:1:12: warning: gem is outside the level, at [25, 2]; use an x from 0 to 20 and a y from 0 to 5"},
		"under the level": {room(pens, "{archetype: checkpoint, at: [3, -4]}"),
			"l.yaml:1:12: warning: checkpoint is outside the level"},
		"over the level": {room(pens, "{archetype: walker, at: [3, 40]}"), "l.yaml:1:12: warning: walker is outside the level"},
		"no player":      {room("\n.C.G.\n#####"), "l.yaml:1:1: warning: this level has no player"},
		"no goal":        {room("\n.P...\n#####"), "l.yaml:1:1: warning: this level has no goal"},
		"a lock with no key": {room(pens, "{archetype: goal, at: [9, 1], components: {Goal: {locked_by: Boss}}}",
			"{archetype: boss, at: [14, 1]}"),
			`l.yaml:1:73: warning: nothing in l.yaml has the name or archetype "Boss"; did you mean "boss"?`},
		"a theme": {"theme: medow\n" + room(pens), `l.yaml:1:8: warning: there is no theme "medow"; did you mean "meadow"?`},
		"music":   {"music: bos\n" + room(pens), `l.yaml:1:8: warning: there is no music "bos"; did you mean "boss"?`},
		"a sprite": {room(pens, "{archetype: gem, at: [9, 1], components: {Sprite: {sheet: jem}}}"),
			`l.yaml:1:70: warning: there is no sprite "jem"; did you mean "gem"?`},
	} {
		t.Run(name, func(t *testing.T) {
			contenttest.Expect(t, run(t, contenttest.Files{"l.yaml": c.level}, "l.yaml"), c.want)
		})
	}
}

func BenchmarkTenThousandWalkers(b *testing.B) {
	storey := "\n.\n" + strings.Repeat("....W......", 100) + "\n" + strings.Repeat("#########..", 100)
	contenttest.Files{"l.yaml": room(strings.Repeat(storey, 100) + "\n.\n.\n.P..G.\n######")}.Enter(b)
	reg := contenttest.Registry(b)
	for b.Loop() {
		contenttest.Expect(b, check.Run(reg, content.Options{}, []string{"l.yaml"}).Problems)
	}
}
