package rooms_test

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func TestAbilitiesGoOnAcrossAnEdgeAsInOneRoom(t *testing.T) {
	const ranger = "ranger: {extends: hero, components: {Crouch: {slide_speed: 14}, LedgeGrab: {}, WallClimb: {}, Glide: {}, Skid: {}}}"
	// fill draws a block in a map of 40 by 20, from the bottom left.
	type fill struct{ x0, y0, x1, y1 int }
	for _, c := range []struct {
		block       fill
		input, room string
		move        components.Move
	}{
		{fill{18, 2, 26, 9}, "100 right down; 10", "w/B", components.Crouching},
		{fill{20, 2, 30, 9}, "15 right; 15 right down", "w/B", components.Sliding},
		{fill{20, 1, 30, 7}, "15 right; 50 right jump; 5", "w/A", components.Hanging},
		{fill{20, 1, 30, 7}, "15 right; 50 right jump; 15 up; 9 right", "w/B", components.Running},
		{fill{18, 1, 19, 14}, "112 right up; 5 right", "w/C", components.Tired},
		{fill{}, "60 right jump", "w/B", components.Gliding},
	} {
		piece := func(name string, left, bottom, width, height int) sketch {
			s := sketch{name: name, x: left, y: 20 - bottom - height}
			for y := bottom + height - 1; y >= bottom; y-- {
				row := slices.Repeat([]byte{'.'}, width)
				for i := range row {
					if x, b := left+i, c.block; y == 0 || x >= b.x0 && x < b.x1 && y >= b.y0 && y < b.y1 {
						row[i] = '#'
					}
				}
				s.rows = append(s.rows, string(row))
			}
			if name == "A" {
				s.things = []thing{{class: "ranger", id: "1", x: 16, y: 1}}
			}
			return s
		}
		one := freeProject(piece("A", 0, 0, 40, 20))
		cut := freeProject(piece("A", 0, 0, 20, 10), piece("B", 20, 0, 20, 10), piece("C", 0, 10, 40, 10))
		one["archetypes/ranger.yaml"], cut["archetypes/ranger.yaml"] = ranger, ranger
		whole, r, tick := one.start(t, "w").Track("ranger", c.input), cut.start(t, "w"), 0
		origin := r.Level().Place.At
		r.Watch(c.input, func() {
			body := r.Body("ranger")
			if at := body.Pos.Add(r.Level().Place.At).Sub(origin); !at.Sub(whole[tick].Pos).Within(1e-6) || body.Size != whole[tick].Size {
				t.Fatalf("%s: at tick %d it is at %v, and in one room at %v", c.input, tick+1, at, whole[tick].Pos)
			}
			tick++
		})
		want(t, c.input+": room", r.Level().Room, c.room)
		want(t, c.input+": move", components.Motor.Get(r.Entity("ranger")).Move, c.move)
	}
}

func TestAJourneyThatIsLeftInACrouchGoesOnStanding(t *testing.T) {
	f := house(nil, []string{"checkpoint, at: [5, 1]"})
	f["archetypes/hero.yaml"] = "hero: {patch: true, components: {Crouch: {}}}"
	r := f.start(t, "hall")
	walkTo(r, "cellar", world.Right|world.Down)
	r.Play("60 right down")
	want(t, "height beyond a passage", r.Body("hero").Size.Y, 0.9)
	r, _ = f.resume(t, "hall", r.World)
	r.Play("2")
	want(t, "height", r.Body("hero").Size.Y, 1.7)
}
