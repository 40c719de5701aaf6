package rooms_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/internal/tools/trace"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// maze is four rooms that are full of things, with holes, a pit and a passage.
func maze() files {
	fill := func(s sketch, classes string) sketch {
		for i, class := range strings.Fields(classes) {
			s.things = append(s.things, thing{class: class, id: s.name + class, x: float64(3 + i%3*2 + i/3*11), y: 1})
		}
		return s
	}
	up := thing{class: "passage", id: "up", x: 18.5, y: 1, room: "A", referTo: "Agem"}
	return splitProject(
		fill(open("A", 0, 0, true, hero(18)), "gem armour ember switch timer_switch"),
		fill(open("B", 20, 0, true), "plate key checkpoint shellback slime"),
		fill(open("C", 0, 10, true), "block spring door gem fire_bar"),
		fill(open("D", 20, 10, false, up), "locked_door checkpoint bomb walker"),
	)
}

// onDisk writes the files as a mod, and returns its folder.
func (f files) onDisk(t *testing.T) string {
	folder := t.TempDir()
	for name, text := range f {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func builtin(t *testing.T) *registry.Registry {
	reg, err := registry.New(ledge.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return reg
}

func loadFrom(t *testing.T, mod, name string) *content.Level {
	library, _ := content.Load(builtin(t), content.Options{Mods: []string{mod}})
	level, problems := library.Level(name)
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

func TestRestoreIsExactFromAnyRoomToAnyOther(t *testing.T) {
	const ticks = 2500
	level := maze().level(t, "w")
	var group sync.WaitGroup
	for seed := range uint64(3) {
		w, other := mustStart(t, level), mustStart(t, level)
		group.Go(func() {
			monkey, chance := soak.NewMonkey(seed), rand.New(rand.NewPCG(seed, 1))
			monkey.Extra = world.Attack | world.Use
			var inputs []world.Input
			var hashes []uint64
			var snapshots []*world.Snapshot
			for range ticks {
				if chance.IntN(200) == 0 {
					w.Grid().Set(chance.IntN(20), 6, physics.OneWay)
					inputs = append(inputs, 1<<15) // no stretch that is replayed goes past an edit
				} else {
					inputs = append(inputs, monkey.Next())
				}
				snapshots = append(snapshots, w.Snapshot())
				w.Step(inputs[len(inputs)-1] &^ (1 << 15))
				hashes = append(hashes, w.Hash())
			}
			if len(rooms.Visited(w)) < 3 {
				t.Errorf("seed %d visited only %v", seed, rooms.Visited(w))
			}
			for range 60 {
				from := chance.IntN(ticks)
				other.Restore(snapshots[from])
				for i := from; i < min(from+60, ticks) && inputs[i] != 1<<15; i++ {
					if other.Step(inputs[i]); other.Hash() != hashes[i] {
						t.Errorf("seed %d: restored at tick %d, it differs at %d in %s", seed, from, i+1, other.Level().Room)
						return
					}
				}
			}
		})
	}
	group.Wait()
}

func TestRewindGoesBackThroughRooms(t *testing.T) {
	w := mustStart(t, maze().level(t, "w"))
	rewind, hashes := replay.NewRewind(w), []uint64{w.Hash()}
	for i := range 400 {
		w.Step([]world.Input{world.Right, world.Left}[i/100%2])
		rewind.Add()
		hashes = append(hashes, w.Hash())
	}
	want(t, "rooms", len(rooms.Visited(w)) > 2, true)
	for rewind.Back() {
		want(t, "hash", w.Hash(), hashes[w.Tick()])
	}
	want(t, "visited, at the start", len(rooms.Visited(w)), 1)
}

func TestSoakCrossesRooms(t *testing.T) {
	level := loadFrom(t, maze().onDisk(t), "w")
	for seed, tps := range []int{50, 50, 10, 144} {
		if err := soak.Run(level, 1, tps, 4000, uint64(seed), true); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestRecordingFromAJourneyReplaysByNameAndByPath(t *testing.T) {
	mod := maze().onDisk(t)
	level, monkey := loadFrom(t, mod, "w"), soak.NewMonkey(4)
	w := level.NewWorld(50, 0)
	for range 900 {
		w.Step(monkey.Next())
	}
	header := replay.Header{Level: "w", Journey: new(rooms.Save(w))}
	_, w, err := header.Start(level)
	if err != nil {
		t.Fatal(err)
	}
	inputs := make([]world.Input, 900)
	for i := range inputs {
		inputs[i] = monkey.Next()
	}
	recording, err := replay.Parse("run", replay.Record(header, w, inputs))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"w", filepath.Join(mod, "levels", "w.ldtk")} {
		_, again, err := recording.Start(loadFrom(t, mod, name))
		if err != nil {
			t.Fatal(err)
		}
		want(t, name+": drift", recording.Play(again), 0)
		var line bytes.Buffer
		want(t, "error", trace.NewPrinter(&line, again, trace.Options{}).End(again), nil)
		want(t, "level in the trace", strings.Contains(line.String(), `"level":"`+w.Level().Room+`"`), true)
	}
}

func TestLooseFilesLeadToEachOther(t *testing.T) {
	f := house(nil, nil)
	folder := files{"Hall.yaml": f["levels/hall.yaml"], "cellar.yml": f["levels/cellar.yaml"]}.onDisk(t)
	w := loadFrom(t, t.TempDir(), filepath.Join(folder, "Hall.yaml")).NewWorld(50, 0)
	for _, to := range []string{"cellar", "hall", "./cellar.yml", "gym"} {
		want(t, to, rooms.Go(w, to, ""), nil)
	}
	want(t, "visited", strings.Join(rooms.Visited(w), " "), "Hall cellar gym")
}

func TestCheckLooksAtTheWholeHouse(t *testing.T) {
	goal := "goal, at: [20, 1]"
	with := func(f files, name, text string) files {
		f[name] = text
		return f
	}
	finish := thing{class: "goal", id: "9", x: 9, y: 1}
	start := open("A", 0, 0, false, hero(2))
	for name, c := range map[string]struct {
		files
		problems []string
	}{
		"sound":         {house([]string{"locked_door, at: [9, 1]", "switch, at: [5, 1]"}, []string{goal, "key, at: [5, 1]", "door, at: [9, 1]"}), nil},
		"no goal":       {house(nil, nil), []string{"hall.yaml:1:1: warning: this level has no goal"}},
		"no key":        {house(nil, []string{goal, "locked_door, at: [9, 1]"}), []string{"stays locked"}},
		"no level":      {house([]string{"passage, at: [9, 1], with: {to: celar}"}, []string{goal}), []string{`hall.yaml:15:.* error: this passage leads nowhere: there is no level "celar"; did you mean "cellar"`}},
		"no entity":     {house([]string{"passage, at: [9, 1], with: {to: cellar, at: upp}"}, []string{goal}), []string{`no entity named "upp"`}},
		"in a wall":     {house([]string{"passage, at: [9, 1], with: {to: cellar, at: sign}"}, []string{goal, "sign, at: [9, 0]"}), []string{"arrives at sign is inside a wall"}},
		"no way in":     {with(house(nil, []string{goal}), "levels/attic.yaml", corridor("passage, at: [9, 1], with: {to: hall}")), []string{"leads to the room attic"}},
		"a Tiled world": {tiledWorld(start, open("B", 20, 0, false, finish)), nil},
		"an island":     {freeProject(start, open("B", 20, 0, false, finish), open("C", 90, 0, false)), []string{"leads to the room w/C"}},
		"in a doorway":  {freeProject(start, open("B", 20, 0, false, finish, thing{class: "locked_door", id: "5", x: 0.5, y: 1}, thing{class: "key", id: "6", x: 5, y: 1})), nil},
	} {
		report := check.Run(builtin(t), content.Options{Standalone: true}, []string{c.onDisk(t)})
		found := slices.DeleteFunc(strings.Split(report.Problems.Error(), "\n"), func(line string) bool { return line == "" })
		if len(found) != len(c.problems) || len(found) > 0 && !regexp.MustCompile(c.problems[0]).MatchString(found[0]) {
			t.Errorf("%s: got %q, want %q", name, found, c.problems)
		}
	}
}
