package routes_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

func noWay(room *ledgetest.Room) bool { return brain.Brain.Get(room.Entity("hunter")).NoWay }

func TestAHunterWaitsAtAShutDoorAndNotUnderItsPrey(t *testing.T) {
	room := draw(t, `
		##########################
		....................#.....
		..........................
		..........................
		.P..................D.....
		#######################...
		......................#..#
		.........................#
		...e..................####
		##########################`)
	room.Grid().Set(22, 3, physics.Empty)
	room.Play("400")
	jumps := room.Count("jumped", "hunter")
	room.Play("100")
	if at := room.Body("hunter").Pos; !noWay(room) || at.Y != 5 || math.Abs(at.X-21.6) > 0.5 || room.Count("jumped", "hunter") != jumps {
		t.Fatalf("it is at %v, and no_way is %v", at, noWay(room))
	}
	world.Variable("main").Set(room.World, 1)
	if catches(room, 220) == 0 || noWay(room) {
		t.Errorf("with the door open it is at %v", room.Body("hunter").Pos)
	}
}

const outOfReach = `
	....P.............
	########..........
	..................
	..................
	..................
	..................
	..................
	..............e...
	##################`

func TestWithNoWayItStandsAsNearAsItCan(t *testing.T) {
	room := draw(t, outOfReach)
	room.Play("300")
	if at := room.Body("hunter").Pos; !noWay(room) || math.Abs(at.X-4.5) > 1.2 || room.Count("jumped", "hunter") > 0 {
		t.Errorf("it is at %v, after %d jumps", at, room.Count("jumped", "hunter"))
	}
}

func TestItFindsAWayThatOpens(t *testing.T) {
	for name, open := range map[string]func(*ledgetest.Room){
		"a new floor": func(room *ledgetest.Room) {
			room.Grid().Set(10, 3, physics.OneWay)
			room.Grid().Set(9, 5, physics.OneWay)
		},
		"a higher jump": func(room *ledgetest.Room) { components.Motor.Get(room.Entity("hunter")).JumpHeight = 8 },
		"an air jump": func(room *ledgetest.Room) {
			*components.Motor.Get(room.Entity("hunter")) = components.Motor.Defaults(room.World)
		},
	} {
		room := draw(t, outOfReach)
		room.Play("200")
		if open(room); catches(room, 300) == 0 {
			t.Errorf("with %s it is at %v", name, room.Body("hunter").Pos)
		}
	}
}

func TestItPlansAgainWhenItIsKnockedAway(t *testing.T) {
	for tick := 10; tick < 130; tick += 17 {
		room := draw(t, `
			......................P.
			..................######
			........................
			..........#####.........
			.e......................
			########################`)
		catches(room, tick)
		components.Throw(room.World, room.Entity("hunter"), 12)
		components.Shove(room.World, room.Entity("hunter"), -14, 0.3)
		if catches(room, 300) == 0 {
			t.Errorf("knocked at tick %d, it ends at %v", tick, room.Body("hunter").Pos)
		}
	}
}

func TestItNeitherStopsNorTurnsOnItsWay(t *testing.T) {
	room := draw(t, `
		..............................................
		.....................####.....................
		.e.......###.........####...................P.
		################...############....###########`)
	room.Play("10")
	halts := 0
	for hunter := room.Body("hunter"); hunter.Pos.X < 42 && room.Tick() < 500; room.Step(0) {
		if hunter.Grounded && hunter.Vel.X < 1 {
			halts++
		}
	}
	if halts > 6 || room.Tick() > 330 {
		t.Errorf("it stood or went back for %d of %d ticks", halts, room.Tick())
	}
}

const yard = `
	........................................
	........................................
	.........................####...........
	.A..........X.....P......####.........Z.
	###############################..#######`

func acting(t *testing.T, action string) *ledgetest.Room {
	return ledgetest.Draw(t, yard, ledgetest.Legend{
		'P': "player", 'A': "{archetype: sign, name: west, components: {Prompt: {text: W}}}",
		'Z': "{archetype: sign, name: east, components: {Prompt: {text: E}}}", 'X': "actor",
	}, ledgetest.Archetypes("actor: {extends: any_navigator, components: {Brain: {start: a, states: {a: {do: ["+action+"]}}}}}"))
}

func TestTheOtherWordsFindTheirWayToo(t *testing.T) {
	for _, c := range []struct {
		action      string
		start       float64
		least, most float64
	}{
		{"flee", 21, 39, 40},
		{"flee", 12, 0, 1}, // and not past the player, where there is more room
		{"return_home", 36, 12.2, 12.8},
		{"{walk_to: east}", 12, 38.2, 38.8},
		{"{hunt: {to: east, within: 3}}", 12, 35, 36.5},
		{"{hunt: {beyond: 12, within: 14}}", 21, 30, 33.6},
		{"{hunt: {beyond: 4, within: 5}}", 2, 13, 14.6},
	} {
		room := acting(t, c.action)
		room.Body("actor").Teleport(physics.Vec{X: c.start, Y: 1})
		room.Play("500")
		if b := room.Body("actor"); b.Pos.X < c.least || b.Pos.X > c.most || b.Vel != (physics.Vec{}) {
			t.Errorf("%s from %v ends at %v, moving at %v", c.action, c.start, b.Pos, b.Vel)
		}
	}
}

func TestItGoesBetweenNamedPlaces(t *testing.T) {
	room := acting(t, "{hunt: {between: [west, east], wait: 0.5}}")
	var visits []string
	room.Watch("900", func() {
		for _, place := range []string{"west", "east"} {
			if room.Body("actor").Pos.Sub(room.Body(place).Pos).Within(0.3) {
				visits = slices.Compact(append(visits, place))
			}
		}
	})
	if got := strings.Join(visits, " "); !strings.HasPrefix(got, "west east west east") {
		t.Errorf("it went to %s", got)
	}
}

func TestACompanionKeepsUpWithOneWhoRunsAndJumps(t *testing.T) {
	room := draw(t, strings.Repeat(".", 90)+"\n.F.P"+strings.Repeat("...........###", 6)+"..\n"+strings.Repeat("#", 90))
	furthest := 0.0
	room.Watch(strings.Repeat("20 right jump; 25 right;", 10)+"100", func() {
		furthest = max(furthest, room.Body("player").Pos.Sub(room.Body("companion").Pos).Len())
	})
	if gap := room.Body("player").Pos.Sub(room.Body("companion").Pos).Len(); furthest > 9 || gap > 3.3 || room.Body("player").Pos.X < 60 {
		t.Errorf("it was %.1f behind, and ends %.1f from the player at %v", furthest, gap, room.Body("player").Pos)
	}
}

func TestACompanionGoesThroughADoorAndBackOnce(t *testing.T) {
	level := func(to, more string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("tiles: |\n  ....................\n  ####################\nentities:\n" +
			"  - {archetype: player, at: [10, 1]}\n" +
			"  - {archetype: passage, at: [10, 1], components: {Passage: {to: " + to + ", enter: up}}}\n" + more)}
	}
	house := ledge.Plugin{Name: "rooms", Content: fstest.MapFS{
		"levels/one.yaml": level("two", "  - {archetype: companion, at: [2, 1]}\n"+
			"  - {archetype: companion, at: [3, 1], with: {travels: false}}\n"),
		"levels/two.yaml": level("one", "  - {archetype: checkpoint, at: [10, 1]}\n"),
	}}
	all, _ := content.Load(contenttest.Registry(t, house), content.Options{})
	first, problems := all.Level("one")
	contenttest.Must(t, problems.Err())
	w := first.NewWorld(50, 0)
	play := func(ticks int, held world.Input) {
		for range ticks {
			w.Step(held)
		}
	}
	count := func(want int, where string) {
		t.Helper()
		if got := routes.Navigator.Count(w); got != want || w.Level().Room != where {
			t.Fatalf("there are %d companions in %s, and not %d in %s", got, w.Level().Room, want, where)
		}
	}
	play(5, 0)
	play(5, world.Up)
	count(1, "two")
	continued, _, err := first.From(rooms.Save(w))
	contenttest.Must(t, err)
	w = continued.NewWorld(50, 0)
	count(1, "two")
	play(40, world.Right)
	play(60, 0)
	player, _ := components.FirstPlayer(w)
	if e, _ := routes.Navigator.First(w); !e.Body.Pos.Sub(player.Body.Pos).Within(3.3) || e.Body.Pos.X < 11 {
		t.Errorf("it has stayed at %v", e.Body.Pos)
	}
	play(40, world.Left)
	play(20, 0)
	play(5, world.Up)
	count(2, "one")
}

func TestWhatIsCachedChangesNothing(t *testing.T) {
	const ticks = 150
	text := newMaze(3).hunted() + "  - {archetype: companion, at: [3, 20]}\n  - {archetype: crumble, at: [8, 3]}\n"
	start := func(level *ledge.Level) *world.World {
		w, _ := level.Start(ledge.Options{}) // it has no options to be wrong
		return w
	}
	run := func(w *world.World, each func()) (hashes []uint64) {
		for w.Tick() < ticks {
			if w.Tick() == 40 {
				w.Grid().Set(12, 4, physics.Solid)
			}
			w.Step(dodge(w.Tick()))
			hashes = append(hashes, w.Hash())
			each()
		}
		return hashes
	}
	level := parse(t, text)
	first := start(level)
	var snapshots []*world.Snapshot
	cold := run(first, func() { snapshots = append(snapshots, first.Snapshot()) })
	same := func(how string, hashes []uint64) {
		if !slices.Equal(hashes, cold[ticks-len(hashes):]) {
			t.Errorf("the run differs %s", how)
		}
	}
	same("when it is warm", run(start(level), func() {}))
	for _, tick := range []int{70, 41, 7, 2} {
		first.Restore(snapshots[tick])
		same("after a rewind", run(first, func() {}))
		routes.Forget()
		other := start(level)
		other.Restore(snapshots[tick])
		same("in another world, with nothing cached", run(other, func() {}))
	}
	var all sync.WaitGroup
	level = parse(t, text)
	for range 3 {
		all.Go(func() { same("beside others", run(start(level), func() {})) })
	}
	all.Wait()
}

func TestPlayAfterContinueIsTheSameWhateverIsCached(t *testing.T) {
	level := parse(t, newMaze(3).hunted()+"  - {archetype: companion, at: [3, 20]}\n")
	run := func(level *ledge.Level) (w *world.World, hashes []uint64) {
		w, _ = level.Start(ledge.Options{}) // it has no options to be wrong
		for range 120 {
			w.Step(dodge(w.Tick()))
			hashes = append(hashes, w.Hash())
		}
		return w, hashes
	}
	played, _ := run(level)
	resume := func() []uint64 {
		continued, _, err := level.From(rooms.Save(played))
		contenttest.Must(t, err)
		w, hashes := run(continued)
		if routes.Work(w) == 0 {
			t.Fatal("nobody has looked for a way")
		}
		return hashes
	}
	partly := resume()
	warm := resume()
	routes.Forget()
	if cold := resume(); !slices.Equal(cold, warm) || !slices.Equal(cold, partly) {
		t.Error("the runs differ")
	}
}

func TestAHugeLevelTakesNoMoreThanItsBudget(t *testing.T) {
	row := func(tiles string) string { return "  " + strings.Repeat(tiles, 200) + "\n" }
	text := "tiles: |\n" + strings.Repeat(strings.Repeat(row(".........."), 3)+row("#######..."), 100) + row("##########") +
		"entities:\n  - {archetype: hunter, at: [3, 2]}\n  - {archetype: player, at: [1993, 398]}\n"
	w, _ := parse(t, text).Start(ledge.Options{})
	for range 100 {
		w.Step(0)
	}
	if work := routes.Work(w); work == 0 || work > 100*routes.Budget {
		t.Errorf("it has done %d of work", work)
	}
}

func TestAHunterCanBeStompedByOneWhoFallsOnIt(t *testing.T) {
	room := draw(t, "#P.#\n#..#\n#..#\n#..#\n#e.#\n####")
	components.Motor.Get(room.Entity("hunter")).MaxJumps = 0
	if room.Play("40"); room.Alive("hunter") || !room.Alive("player") {
		t.Errorf("the hunter is alive: %v, and the player: %v", room.Alive("hunter"), room.Alive("player"))
	}
}

func TestAHunterSetsOffSoonAfterItsDoorOpens(t *testing.T) {
	rows := strings.Repeat("."+strings.Repeat("..###...", 3)+"#"+strings.Repeat("...###..", 3)+"\n"+
		strings.Repeat(strings.Repeat(".", 25)+"#"+strings.Repeat(".", 24)+"\n", 2), 2)
	open := strings.Repeat(".", 50) + "\n"
	tiles := strings.Repeat("#", 50) + "\n" + rows + open + open +
		"..E......................D.....................P..\n" + strings.Repeat("#", 50)
	room := draw(t, tiles)
	room.Play("200")
	for range 3 {
		room.Play("3")
		waiting, at := room.Snapshot(), room.Body("hunter").Pos
		world.Variable("main").Set(room.World, 1)
		if room.Play("20"); at.X < 23 || room.Body("hunter").Pos.X < at.X+0.2 {
			t.Errorf("it waits at %v, and 0.4 s later is at %v", at, room.Body("hunter").Pos)
		}
		room.Restore(waiting)
	}
}
