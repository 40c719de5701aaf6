package rooms_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const edgeThings = `
stone: {extends: block, components: {Remembered: {place: true}}}
gate:
  components:
    Body: {type: static, size: [1, 6], solid: true, layer: terrain}
    Remembered:
    Rules: [{when: {not: {ask: {who: guard, if: {has: Body}}}}, once: true, do: [{disable: Body}]}]
guard: {extends: walker, components: {Patrol: {speed: 0}}}
draught:
  components:
    Body: {type: static, size: [20, 9], sensor: true, layer: prop}
    Zone: {force: [0, 130], drag: 0.3}
`

func placed(class string, x, y float64) thing {
	return thing{class: class, id: fmt.Sprint(len(class) + 10*int(x+y)), x: x, y: y}
}

func startWorld(t *testing.T, all ...sketch) (files, *ledgetest.Room) {
	t.Helper()
	f := tiledWorld(all...)
	f["archetypes/a.yaml"] = edgeThings
	return f, f.start(t, "w")
}

// worldX lists where the living things of an archetype are, from the left of the first room.
func worldX(r *ledgetest.Room, archetype string) (all []float64) {
	for _, e := range r.Entities() {
		if e.Archetype() == archetype && components.Alive(e) {
			all = append(all, e.Body.Pos.X+r.Level().Place.At.X)
		}
	}
	return all
}

func TestARememberedBlockIsPushedIntoTheNextRoomAndStays(t *testing.T) {
	f, r := startWorld(t, open("A", 0, 0, false, hero(14), placed("stone", 17, 1)), open("B", 20, 0, false))
	r.Until(600, world.Right, func() bool { return worldX(r, "stone")[0] > 24 })
	r.Play("30")
	at := worldX(r, "stone")
	r, _ = f.resume(t, "w", r.World)
	want(t, "the room of the checkpoint", r.Level().Room, "w/A")
	want(t, "as it is felt from there", fmt.Sprintf("%.3f", worldX(r, "stone")), fmt.Sprintf("%.3f", at))
	walkTo(r, "w/B", world.Right)
	want(t, "stones in its new room", len(worldX(r, "stone")), 1)
}

func TestAPushedBlockStartsAfreshOnceThePlayerHasGone(t *testing.T) {
	_, r := startWorld(t, open("A", 0, 0, false, hero(17)), open("B", 20, 0, false, placed("block", 2, 1)))
	r.Until(600, world.Right, func() bool { return worldX(r, "block")[0] > 25 })
	walkTo(r, "w/A", world.Left)
	want(t, "just over the edge", worldX(r, "block")[0] > 25, true)
	r.Play("80 left")
	want(t, "from afar", fmt.Sprint(worldX(r, "block")), "[22]")
}

func TestADoorAtAnEdgeKeepsPlayersOutUntilItIsOpened(t *testing.T) {
	for _, key := range []bool{false, true} {
		a := open("A", 0, 0, false, hero(15))
		if key {
			a.things = append(a.things, placed("key", 17, 1))
		}
		f, r := startWorld(t, a, open("B", 20, 0, false, placed("locked_door", 0.5, 1)))
		r.Until(100, world.Right, func() bool { return worldX(r, "hero")[0] >= 19.39 })
		r.Play("2 right")
		want(t, "rooms that were seen", len(rooms.Visited(r.World)), 1)
		r, _ = f.resume(t, "w", r.World)
		want(t, "rooms in the journey", len(rooms.Visited(r.World)), 1)
		r.Play("80 right")
		want(t, "through", r.Level().Room == "w/B", key)
	}
}

func TestABorrowedGateDoesNotMissItsGuard(t *testing.T) {
	_, r := startWorld(t, open("A", 0, 0, false, hero(15)), open("B", 20, 0, false, placed("gate", 3, 1), placed("guard", 15, 1)))
	r.Play("90 right")
	want(t, "at the gate", math.Round(10*worldX(r, "hero")[0]), 219)
}

func TestHoveringInADraughtAtTheTopSettles(t *testing.T) {
	high := open("B", 0, -10, false)
	high.rows[9] = "##.................."
	for foot, changes := range map[float64]int{1: 1, -1: 0} {
		f := freeProject(open("A", 0, 0, false, hero(10), placed("draught", 10, foot)), high)
		f["archetypes/a.yaml"] = edgeThings
		r := f.start(t, "w")
		r.Play("600")
		want(t, "changes of room", r.Count("entered", ""), changes)
	}
}

func TestAnEnemyTurnsAtAnOpenEdge(t *testing.T) {
	_, r := startWorld(t, open("A", 20, 0, false, hero(18), placed("walker", 3, 1)), open("B", 0, 0, false))
	for range 150 {
		r.Play("1")
		want(t, "inside", worldX(r, "walker")[0] > 20, true)
	}
}

func TestRoomsWithOtherTileSizesMeet(t *testing.T) {
	fine := open("B", 20, 0, false)
	fine.rows = strings.Fields(strings.Repeat(strings.Repeat(".", 40)+" ", 18) + strings.Repeat(strings.Repeat("#", 40)+" ", 2))
	f := tiledWorld(open("A", 0, 0, false, hero(15)), open("B", 20, 0, false))
	f["levels/B.tmx"] = strings.NewReplacer(`tilewidth="16"`, `tilewidth="8"`, `tileheight="16"`, `tileheight="8"`).Replace(fine.tmx())
	r := f.start(t, "w")
	r.Play("3")
	for i, body := range r.Track("hero", "60 right; 90 left") {
		if !body.Grounded {
			t.Fatalf("in the air at tick %d, at %v", i, body.Pos)
		}
	}
	want(t, "changes of room", r.Count("entered", ""), 2)
	want(t, "back", r.Level().Room == "w/A" && r.Body("hero").Pos.Y == 1, true)
}

func TestARememberedPendulumKeepsItsAnchor(t *testing.T) {
	for _, ball := range []string{
		"wrecking_ball, name: ball, at: [12, 2], components: {Remembered: {place: true}}",
		"box, name: ball, at: [12, 2], components: {Remembered: {place: true}, Prop: {launch: [5, 0]}, Joints: [{type: rod, anchor: [0, 6]}]}",
	} {
		r := house([]string{ball}, nil).start(t, "hall")
		anchor := r.Body("ball").Centre().Add(physics.Vec{Y: 6})
		for range 5 {
			r.Play("22")
			left := r.Body("ball").Centre()
			_ = rooms.Go(r.World, "cellar", "up")
			_ = rooms.Go(r.World, "hall", "down")
			want(t, "where it was left", r.Body("ball").Centre().Sub(left).Within(1e-6), true)
			r.Play("9")
			want(t, "on its circle", math.Abs(r.Body("ball").Centre().Sub(anchor).Len()-6) < 0.1, true)
		}
	}
}

func TestAJointThatBrokeStaysBroken(t *testing.T) {
	r := house([]string{"box, name: b, at: [12, 5], components: {Remembered: {place: true}, Joints: [{type: pivot, strength: 1}]}"}, nil).start(t, "hall")
	r.Play("60")
	_ = rooms.Go(r.World, "cellar", "up")
	_ = rooms.Go(r.World, "hall", "down")
	r.Play("10")
	want(t, "on the floor", r.Body("b").Pos.Y < 1.1 && r.Count("snapped", "") == 1, true)
}

func TestWhichRoomsAreAroundAndWhereShowsInTheHash(t *testing.T) {
	hashBeside := func(neighbour sketch) uint64 {
		room := freeProject(open("A", 0, 0, false, hero(5)), neighbour).start(t, "w")
		room.Play("2")
		return room.Hash()
	}
	usual := hashBeside(open("B", 20, 0, false))
	want(t, "the same neighbour hashes alike", hashBeside(open("B", 20, 0, false)) == usual, true)
	want(t, "another neighbour hashes alike", hashBeside(open("C", 20, 0, false)) == usual, false)
	want(t, "a shifted neighbour hashes alike", hashBeside(open("B", 20, 1, false)) == usual, false)
}
