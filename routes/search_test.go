package routes_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

func TestAHunterJumpsAtOneWhoseFloorItCanOnlyPutItsHeadThrough(t *testing.T) {
	const tiles = `
		.....P....
		....===...
		..........
		..........
		.e........
		##########`
	room := draw(t, tiles)
	if catches(room, 300) == 0 || !noWay(room) {
		t.Errorf("it is at %v, and no_way is %v", room.Body("hunter").Pos, noWay(room))
	}
	room = draw(t, strings.Replace(tiles, "e", "f", 1))
	if room.Play("200"); room.Count("jumped", "hunter") > 0 {
		t.Error("one who only wants to be near has jumped")
	}
}

const ledgeOverAPit = `
	..............P.
	.............###
	................
	................
	.e..............
	###.............
	###.............
	###.............
	###.............
	################`

func TestItGoesWhereItCannotComeBackFromOnlyOnceItHasSearched(t *testing.T) {
	room := draw(t, ledgeOverAPit)
	if room.Play("150"); !noWay(room) || room.Body("hunter").Pos.Y != 5 {
		t.Fatalf("while it searches it is at %v, and no_way is %v", room.Body("hunter").Pos, noWay(room))
	}
	room.Until(600, 0, func() bool { return room.Body("hunter").Pos.X > 12 })
}

func TestItGoesNearerInTheEndThoughTheGroundKeepsChanging(t *testing.T) {
	room := draw(t, ledgeOverAPit)
	for i := 0; i < 20 && room.Body("hunter").Pos.X < 12; i++ {
		room.Grid().Set(1, 2, [...]physics.Tile{physics.Empty, physics.Solid}[i%2])
		room.Play("70")
	}
	if at := room.Body("hunter").Pos; at.X < 12 {
		t.Errorf("it is still at %v", at)
	}
}

// wideSpikes can be jumped only from within a few hundredths of a tile.
var wideSpikes = []string{
	"................",
	"................",
	"................",
	"................",
	"................",
	".e...^^^^^....P.",
	"################",
}

func TestASearchIsTheSameMirroredAndUpsideDown(t *testing.T) {
	track := func(rows []string, flipped string, place func(*physics.Body) physics.Vec) (places []physics.Vec) {
		room := ledgetest.Draw(t, strings.Join(rows, "\n"), ledgetest.Legend{
			'e': "{archetype: plain, name: hunter, components: {Motor: {jump_height: 4.5}, Body: {" + flipped + "}}}",
			'P': "{archetype: player, components: {Body: {" + flipped + "}}}",
		}, ledgetest.Archetypes(archetypes))
		room.Until(700, 0, func() bool {
			if places = append(places, place(room.Body("hunter"))); room.Grid().Spiked(room.Body("hunter")) {
				t.Fatalf("with %q it touches spikes", flipped)
			}
			return !room.Alive("player")
		})
		return places
	}
	mirrored, hanging := slices.Clone(wideSpikes), slices.Clone(wideSpikes)
	for i, row := range wideSpikes {
		tiles := []byte(row)
		slices.Reverse(tiles)
		mirrored[i], hanging[len(hanging)-1-i] = string(tiles), strings.ReplaceAll(row, "^", "v")
	}
	plain := track(wideSpikes, "", (*physics.Body).Feet)
	for name, other := range map[string][]physics.Vec{
		"mirrored": track(mirrored, "facing: -1", func(b *physics.Body) physics.Vec { return physics.Vec{X: 16 - b.Pos.X, Y: b.Pos.Y} }),
		"upside down": track(hanging, "upside_down: true", func(b *physics.Body) physics.Vec {
			return physics.Vec{X: b.Pos.X, Y: 7 - b.Top()}
		}),
	} {
		if !slices.EqualFunc(plain, other, func(a, b physics.Vec) bool { return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) < 1e-6 }) {
			t.Errorf("%s it goes another way, in %d ticks and not %d", name, len(other), len(plain))
		}
	}
}

func TestASearchIsTheSameWhateverIsCached(t *testing.T) {
	level := parse(t, newMaze(3033).hunted())
	start := func() *world.World {
		w, _ := level.Start(ledge.Options{}) // it has no options to be wrong
		return w
	}
	var midway *world.Snapshot
	run := func(w *world.World, each func()) (hashes []uint64) {
		for player := w.Find(2); components.Alive(player) && w.Tick() < 600; each() {
			w.Step(0)
			hashes = append(hashes, w.Hash())
		}
		return hashes
	}
	first := start()
	cold := run(first, func() {
		if midway == nil && routes.Searched(first) > 0 {
			midway = first.Snapshot()
		}
	})
	if midway == nil || first.Tick() == 600 {
		t.Fatal("it hasn't got there by a search")
	}
	same := func(how string, w *world.World) {
		from := w.Tick()
		if !slices.Equal(run(w, func() {}), cold[from:]) {
			t.Errorf("the run differs %s", how)
		}
	}
	same("when it is warm", start())
	first.Restore(midway)
	same("after a rewind", first)
	routes.Forget()
	var all sync.WaitGroup
	for range 3 {
		all.Go(func() { same("beside others", start()) })
	}
	all.Wait()
}

func TestOneWhoIsKnockedOutOfAScriptPlansAgain(t *testing.T) {
	room := draw(t, strings.Join(wideSpikes, "\n"))
	hunter := room.Entity("hunter")
	components.Motor.Get(hunter).JumpHeight = 4.5
	room.Until(700, 0, func() bool { return routes.Reciting(hunter) })
	components.Throw(room.World, hunter, 12)
	components.Shove(room.World, hunter, -9, 0.3)
	if room.Play("15"); routes.Reciting(hunter) {
		t.Error("it goes on with its script")
	}
	if catches(room, 300) == 0 {
		t.Errorf("it ends at %v", hunter.Body.Pos)
	}
}
