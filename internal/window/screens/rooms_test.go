//go:build !js

package screens

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/rooms"
)

func corridor(entities ...string) string {
	return "tiles: |\n" + strings.Repeat("  "+strings.Repeat(".", 30)+"\n", 8) + "  " + strings.Repeat("#", 30) +
		"\nentities:\n  - {archetype: " + strings.Join(entities, "}\n  - {archetype: ") + "}\n"
}

var cellar = []string{"passage, name: in, at: [2, 1]", "checkpoint, name: flag, at: [8, 1]", "gem, at: [14, 1]", "goal, at: [28, 1]"}

// house is a campaign of one level: a hall with a gem, which leads to a cellar with a checkpoint, a gem and the goal.
func house(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, "", nil)
	r.write("levels/hall.yaml", corridor("hero, at: [2, 1]", "gem, at: [5, 1]", "passage, at: [12, 1], with: {to: cellar, at: in}"))
	r.write("levels/cellar.yaml", corridor(cellar...))
	r.write("campaign.yaml", "worlds: [{name: House, levels: [hall]}]\nextras: [cellar]\nstyles: []\n")
	r.reload()
	return r
}

func (r *rig) room() string { return r.level().World.Level().Room }

// walkTo holds right until the player is some way into a room.
func (r *rig) walkTo(room string, x float64) {
	r.t.Helper()
	for n := 0; r.room() != room || r.body().Pos.X < x; n++ {
		if n == 3000 {
			r.t.Fatalf("the player is stuck in %s at %v; reported: %v", r.room(), r.body().Pos, r.reported)
		}
		r.frames(1, r.control(controls.Right))
	}
}

func (r *rig) told(words string) {
	r.t.Helper()
	if !strings.Contains(fmt.Sprint(r.reported), words) {
		r.t.Errorf("nothing says %q in %v", words, r.reported)
	}
}

func TestAPassageFadesWhileTheSimulationWaitsAndARewindCutsBack(t *testing.T) {
	r := house(t)
	r.Settings.Assists.Rewind = true
	r.choose("Start")
	r.walkTo("cellar", 0)
	p, tick := r.level(), r.level().World.Tick()
	if p.Room.Room != "cellar" || p.Census.Gems != 2 {
		t.Fatalf("%s is shown, with %d gems", p.Room.Room, p.Census.Gems)
	}
	if r.frames(10); p.World.Tick() != tick {
		t.Errorf("%d ticks ran during the fade", p.World.Tick()-tick)
	}
	r.frames(10)
	r.frames(20, r.control(controls.Rewind))
	if p.Room.Room != "hall" || p.World.Tick() > tick-10 {
		t.Errorf("after a rewind %s is shown, at tick %d of %d", p.Room.Room, p.World.Tick(), tick)
	}
}

func TestAShutWayIsAMessage(t *testing.T) {
	r := house(t)
	r.write("levels/cellar.yaml", "tiles: [")
	r.choose("Start")
	r.walkTo("hall", 12)
	if !r.Notices.Showing(`This way is shut, because the room "cellar" is missing or broken.`) {
		t.Errorf("there is no message; reported: %v", r.reported)
	}
}

func TestALargeWorldIsReadOneRoomAFrame(t *testing.T) {
	r := house(t)
	for i := range 100 {
		r.write(fmt.Sprintf("levels/r%d.yaml", i), corridor("gem, at: [5, 1]", fmt.Sprintf("passage, at: [9, 1], with: {to: r%d}", (i+1)%100)))
	}
	r.write("levels/cellar.yaml", corridor("passage, name: in, at: [2, 1], with: {to: r0}"))
	r.reload()
	r.choose("Start")
	count := r.level().Census
	read := len(count.Rooms)
	if r.frames(10); read > 30 || len(count.Rooms) > read+10 {
		t.Errorf("%d rooms were read at once, and %d ten frames later", read, len(count.Rooms))
	}
	if r.frames(100); count.Counting() || count.Gems != 101 {
		t.Errorf("%d gems were counted", count.Gems)
	}
}

func TestAReloadStaysInTheRoomWithItsMemory(t *testing.T) {
	r := house(t)
	r.choose("Start")
	r.walkTo("cellar", 18)
	was := r.body().Pos
	r.write("levels/cellar.yaml", "tiles: [")
	if r.reload(); r.Notices.Standing == "" || r.room() != "cellar" {
		t.Errorf("a broken room left the player in %s, with the message %q", r.room(), r.Notices.Standing)
	}
	for range 2 {
		r.write("levels/cellar.yaml", corridor(append(cellar, "gem, at: [22, 6]")...))
		r.reload()
		p := r.level()
		if r.room() != "cellar" || r.body().Pos != was || p.Player().Gems != 2 || p.Census.Gems != 3 || !rooms.Absent(p.World, 3) {
			t.Errorf("the player is in %s at %v, with %d of %d gems", r.room(), r.body().Pos, p.Player().Gems, p.Census.Gems)
		}
	}
}

func TestTheLevelListLeavesOutRoomsWithNoPlayer(t *testing.T) {
	pages := house(t).Play.Rules().Pages()
	if got := fmt.Sprint(pages[0].Levels, pages[1].Levels); got != "[hall] []" {
		t.Errorf("the pages hold %s", got)
	}
}
