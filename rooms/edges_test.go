package rooms_test

import (
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

func TestWalkingOffAnEdgeEntersTheNeighbourAtTheSameHeightAndSpeed(t *testing.T) {
	for editor, save := range editors {
		tall := open("B", 20, 0, false)
		tall.rows = append(tall.rows, tall.rows[9], tall.rows[9])
		r := save(tall, open("A", 0, 0, false, hero(15))).start(t, "w")
		want(t, editor+": the room with the player", r.Level().Room, "w/A")
		walkTo(r, "w/B", world.Right)
		body := r.Body("hero")
		if body.Pos.Y != 3 || math.Abs(body.Pos.X-0.31) > 1e-9 || body.Vel.X != 9 {
			t.Errorf("%s: entered at %v with speed %v", editor, body.Pos, body.Vel)
		}
		want(t, editor+": place", r.Level().Place.At, physics.Vec{X: 20, Y: -12})
		r.Play("200 right")
		want(t, editor+": at the wall", r.Level().Room == "w/B" && body.Pos.X == 19.4, true)
		walkTo(r, "w/A", world.Left)
		want(t, editor+": height on the way back", body.Pos.Y, 1)
		r.Play("5")
		want(t, editor+": landings", r.Count("landed", "hero"), 0)
	}
}

func TestEveryMoveGoesOnAcrossASide(t *testing.T) {
	for _, input := range []string{"8 right; 40 right jump", "18 right; 1 right dash; 30 right", "2 right; 60 right jump"} {
		joined := freeProject(open("A", 0, 0, false, hero(16)), open("B", 20, 0, false)).start(t, "w")
		wide := open("A", 0, 0, false, hero(16))
		for i := range wide.rows {
			wide.rows[i] += wide.rows[i]
		}
		whole := freeProject(wide).start(t, "w").Track("hero", input)
		for i, body := range joined.Track("hero", input) {
			if body.Vel != whole[i].Vel || math.Abs(body.Pos.Y-whole[i].Pos.Y) > 1e-9 {
				t.Fatalf("%s: at tick %d it is at %v with speed %v, and in one room at %v with %v", input, i+1, body.Pos, body.Vel, whole[i].Pos, whole[i].Vel)
			}
		}
		want(t, input, joined.Level().Room, "w/B")
	}
}

func TestFallingAndJumpingThroughAFloor(t *testing.T) {
	for editor, save := range editors {
		under := open("Under", -2, 10, false)
		under.rows[3] = "########......######"
		under.rows[4] = "####################"
		r := save(open("A", 0, 0, true, hero(7)), under).start(t, "w")
		r.Play("12 right")
		walkTo(r, "w/Under", 0)
		body := r.Body("hero")
		if body.Pos.X < 10.6 || body.Pos.X > 13.4 || body.Vel.Y > -5 {
			t.Errorf("%s: fell in at %v with speed %v", editor, body.Pos, body.Vel)
		}
		r.Play("40; 6 jump")
		walkTo(r, "w/A", 0)
		r.Play("25 left; 40")
		want(t, editor+": room after a short jump", r.Level().Room, "w/A")
		want(t, editor+": height", body.Pos.Y, 1)
		want(t, editor+": deaths", score(r).Deaths, 0)
	}
}

func TestLadderGoesOnInTheNextRoom(t *testing.T) {
	low, high := open("A", 0, 0, false, hero(9.5)), open("B", 0, -10, true)
	for i := range 9 {
		low.rows[i] = ".........H.........."
	}
	high.rows[8], high.rows[9] = low.rows[0], "########.H.#########"
	r := freeProject(low, high).start(t, "w")
	r.Play("200 up")
	want(t, "on top", r.Level().Room == "w/B" && r.Body("hero").Pos.Y == 2, true)
	r.Play("200 down")
	want(t, "at the foot", r.Level().Room == "w/A" && r.Body("hero").Pos.Y == 1, true)
	want(t, "crossings", r.Count("entered", ""), 2)
}

func TestEdgeIsAWallOrAPitWhereNoRoomIsOpen(t *testing.T) {
	walled, deeper := open("B", 20, 0, false), open("B", 20, 0, false)
	for i := range walled.rows {
		walled.rows[i] = "#" + walled.rows[i][1:]
	}
	deeper.depth = 1
	for name, other := range map[string]sketch{"a wall": walled, "another depth": deeper, "a gap": open("B", 21, 0, false), "too high": open("B", 20, -8, false)} {
		r := freeProject(open("A", 0, 0, true, hero(15)), other).start(t, "w")
		r.Play("60 right")
		want(t, name, r.Body("hero").Pos, physics.Vec{X: 19.4, Y: 1})
		r.Play("52 left; 50")
		want(t, name+": falls in the pit", r.Count("died", "hero"), 1)
	}
}

func TestBrokenNeighbourIsAMessageAndNoPit(t *testing.T) {
	f := splitProject(open("A", 0, 0, true, hero(10)), open("B", 0, 10, false))
	f["levels/w/B.ldtkl"] = "{"
	r := f.start(t, "w")
	r.Play("140")
	want(t, "deaths", score(r).Deaths, 0)
	want(t, "messages", r.Count("barred", "hero"), 1)
}

func TestLayouts(t *testing.T) {
	a, b := open("A", -1, -1, false, hero(15)), open("B", -1, -1, false)
	walkTo(project("LinearHorizontal", a, b).start(t, "w"), "w/B", world.Right)
	walkTo(project("LinearVertical", open("A", -1, -1, true, hero(10)), b).start(t, "w"), "w/B", 0)

	root := ldtkRoot()
	door := thing{class: "passage", id: "2", x: 10, y: 1, room: "far", referTo: "3"}
	far := ldtkLevels(open("A", 20, 0, false, thing{class: "passage", id: "3", x: 5, y: 1}))
	far[0]["iid"] = "iid-far"
	root["worlds"] = []object{
		{"identifier": "One", "worldLayout": "Free", "levels": ldtkLevels(open("A", 0, 0, false, hero(15), door))},
		{"identifier": "Two", "worldLayout": "Free", "levels": far},
	}
	r := files{"levels/w.ldtk": text(root)}.start(t, "w")
	want(t, "neighbours in another world", len(r.Level().Neighbours), 0)
	walkTo(r, "w/Two.A", world.Left)
	want(t, "x", r.Body("hero").Pos.X, 5)

	pattern := files{
		"levels/w.world":   `{"patterns": [{"regexp": "m(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 320, "multiplierY": 160, "offsetX": 16}]}`,
		"levels/m0_0.tmx":  a.tmx(),
		"levels/m-1_0.tmx": b.tmx(),
	}
	walkTo(pattern.start(t, "w"), "w/m-1_0", world.Left)
	want(t, "a map by itself", len(pattern.start(t, "m0_0").Level().Neighbours), 0)
}

func TestLevelWithAPlayerAndAGoalStaysByItself(t *testing.T) {
	whole := open("A", 0, 0, false, hero(15), thing{class: "goal", id: "2", x: 2, y: 1})
	wrapped := freeProject(whole, open("B", 20, 0, false))
	wrapped["levels/w.yaml"] = "source: w.ldtk\nconnect_rooms: true\n"
	for name, c := range map[string]struct {
		files
		room string
	}{
		"beside a level":       {freeProject(whole, open("B", 20, 0, false, hero(9), thing{class: "key", id: "3", x: 5, y: 1})), "w/A"},
		"beside a draft":       {freeProject(whole, open("B", 20, 0, false, thing{class: "gem", id: "3", x: 5, y: 1})), "w/A"},
		"beside a room of use": {freeProject(whole, open("B", 20, 0, false, thing{class: "key", id: "3", x: 5, y: 1})), "w/B"},
		"when it is asked":     {wrapped, "w/B"},
	} {
		r := c.start(t, "w")
		r.Play("60 right")
		want(t, name, r.Level().Room, c.room)
	}
}

func TestReferencesWireSwitchesAndDoors(t *testing.T) {
	for editor, save := range editors {
		lever, target := thing{class: "switch", id: "2", x: 17, y: 1, room: "B", referTo: "3"}, thing{class: "door", id: "3", x: 8, y: 1}
		a, b := open("A", 0, 0, false, hero(15), lever), open("B", 20, 0, false, target, thing{class: "door", id: "4", x: 14, y: 1})
		if editor == "Tiled" { // whose references stay within a map
			lever.x = 4
			a.things, b.things = a.things[:1], append(b.things, lever)
		}
		r := save(a, b).start(t, "w")
		r.Play("150 right")
		want(t, editor+": past the wired door, and at the other", r.Body("hero").Pos.X, 12.9)
	}
	r := tiledWorld(open("A", 0, 0, false, hero(2), thing{class: "passage", id: "2", x: 5, y: 1, referTo: "3"}, thing{class: "passage", id: "3", x: 15, y: 1})).start(t, "w")
	r.Until(50, world.Right, func() bool { return r.Count("entered", "") > 0 })
	want(t, "a passage in Tiled", r.Body("hero").Pos.X, 15)
}

func TestMemoryFollowsTheEditorsIDs(t *testing.T) {
	for editor, save := range editors {
		r := save(open("A", 0, 0, false, hero(2), thing{class: "gem", id: "2", x: 4, y: 1})).start(t, "w")
		r.Play("30 right")
		edited := save(open("A", 0, 0, false, thing{class: "gem", id: "7", x: 4, y: 1}, thing{class: "gem", id: "2", x: 9, y: 5}, hero(2)), open("B", 20, 0, false))
		r, notes := edited.resume(t, "w", r.World)
		gem, _ := components.Pickup.First(r.World)
		want(t, editor+": gems left", components.Pickup.Count(r.World) == 1 && gem.Body.Pos.X == 4, true)
		want(t, editor+": notes", strings.Join(notes, " "), "")
		want(t, editor+": visited", strings.Join(rooms.Visited(r.World), " "), "w/A")
	}
}

func TestJourneyFollowsARenamedLevel(t *testing.T) {
	f := freeProject(open("A", 0, 0, false, hero(15)), open("B", 20, 0, false, thing{class: "gem", id: "2", x: 3, y: 1}, thing{class: "checkpoint", id: "3", x: 5, y: 1}))
	r := f.start(t, "w")
	r.Play("70 right")
	f["levels/w.ldtk"] = strings.NewReplacer(`"identifier":"A"`, `"identifier":"B"`, `"identifier":"B"`, `"identifier":"C"`).Replace(f["levels/w.ldtk"])
	r, notes := f.resume(t, "w", r.World)
	want(t, "notes", strings.Join(notes, " "), "")
	want(t, "room", r.Level().Room, "w/C")
	want(t, "the gem", r.Alive("gem"), false)
}
