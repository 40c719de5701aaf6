package brain_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

const ghost = "a: {components: {Body: {type: kinematic, sensor: true}, Rules: "

func TestChaseTakesAnyQuarryAndAnOffset(t *testing.T) {
	room := yard(t, ghost+`[{while: {after: 0}, do: [{chase: {speed: 20, who: b, offset: [0, 4]}}]}]}}`)
	room.Play("50")
	if at := room.Body("a").Centre(); math.Abs(at.X-16.5) > 1e-6 || math.Abs(at.Y-6) > 1e-6 {
		t.Errorf("it is at %v", at)
	}
}

func TestCountLimitsASpawner(t *testing.T) {
	room := ruled(t, `{while: {count: {who: gem, at_most: 2}}, do: [{spawn: {archetype: gem, at: b}}]}`)
	room.Play("20")
	if all := room.Entities(); len(all) != 6 || all[5].Body.Pos.X != 16.5 {
		t.Errorf("there are %d entities, the last at %v", len(all), all[len(all)-1].Body.Pos)
	}
}

func TestShotsFanOut(t *testing.T) {
	room := ruled(t, `{do: [{shoot: {archetype: pellet, speed: 10, angle: 90, count: 3, spread: 90}}]}`)
	room.Play("1")
	for i, want := range [][2]float64{{10, 0}, {0, 10}, {-10, 0}} {
		if v := room.Entities()[3+i].Body.Vel; math.Abs(v.X-want[0])+math.Abs(v.Y-want[1]) > 1e-9 {
			t.Errorf("shot %d has %v", i, v)
		}
	}
}

func TestIfReleasedAndMoving(t *testing.T) {
	room := ruled(t, `{while: {held: attack}, do: [{add: charge}]}, {when: {moving: {way: down, who: player}}, do: [{add: falls}]},
    {when: {released: attack}, do: [{if: {when: {variable: {name: charge, at_least: 10}}, do: [{add: big}], else: [{add: small}]}}, {set: {name: charge, to: 0}}]}`)
	room.Play("3 attack; 2; 12 attack jump; 50; 2 attack; 1")
	wantVariables(t, room, values{"big": 1, "small": 2, "falls": 1})
}

func TestAnOutwardPushHasAnyAngle(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Rules: [{do: [{teleport: {who: player, to: self, offset: [3, 4.15]}}, {push: {speed: [20, 0], who: player, toward: outward}}]}]}}`)
	room.Play("1")
	if v := room.Body("player").Vel; math.Abs(v.X-12)+math.Abs(v.Y-16) > 1e-9 {
		t.Errorf("it has %v", v)
	}
}

func TestAGuardTurnsAsideShotsFromOneSide(t *testing.T) {
	for facing, lives := range map[string]bool{"left": true, "right": false} {
		room := yard(t, `a: {extends: spot, components: {Rules: [{do: [{shoot: fire}]}]}}
b: {extends: walker, components: {Guard: , Patrol: {speed: 0, start_direction: `+facing+`}}}`)
		room.Play("44")
		if room.Alive("b") != lives || (room.Count("blocked", "b") == 1) != lives {
			t.Errorf("facing %s: %v", facing, room.History("", "b"))
		}
	}
}

func TestASolidPartIsNotInItsParentsWay(t *testing.T) {
	room := yard(t, `a: {extends: spot}
board: {components: {Body: {type: kinematic, size: [0.4, 1.7], solid: true, layer: prop}}}
b: {extends: walker, components: {Parts: [{archetype: board, offset: [1.1, 0]}]}}`)
	room.Play("50")
	if x := room.Body("b").Pos.X; math.Abs(x-13.5) > 0.01 {
		t.Errorf("it is at %v", x)
	}
}

func TestABodyGrowsOnlyWhenThereIsRoom(t *testing.T) {
	for _, grow := range []string{"{become: tall}", "{give: {Body: {size: [1.2, 2.8]}}}"} {
		room := ledgetest.Draw(t, `
			............
			............
			............
			#####.......
			............
			.P..........
			############`, ledgetest.Legend{'P': "{archetype: small, name: p}"}, ledgetest.Archetypes(`
tall: {extends: player, components: {Body: {size: [1.2, 2.8]}}}
small: {extends: player, components: {Rules: [{when: {after: 0.1}, once: true, do: [`+grow+`]}, {when: {not: {fits: [1.2, 2.8]}}, do: [{set: low}]}]}}`))
		room.Play("20")
		wantVariables(t, room, values{"low": 1})
		if body := room.Body("p"); body.Pos.Y != 1 || body.Size.Y != 1.7 {
			t.Errorf("%s: under the roof it is at %v, with the size %v", grow, body.Pos, body.Size)
		}
		room.Until(40, world.Right, func() bool { return room.Body("p").Size.Y == 2.8 })
	}
}

func TestACarriedPlayerCannotJump(t *testing.T) {
	room := ruled(t, `{do: [{attach: {who: player, to: self}}]}`)
	room.Play("5; 5 jump")
	if room.Count("jumped", "") != 0 || room.Body("player").Pos.X != 8.5 {
		t.Errorf("got %v", room.History("", "player"))
	}
}

func TestSeveralComponentsAreTakenAtOnce(t *testing.T) {
	room := yard(t, `a: {extends: charger, components: {Rules: [{when: {after: 0.1}, once: true, do: [{take: [Hazard, Patrol, Path, Brain]}]}]}}`)
	room.Play("60 right")
	if room.Count("died", "") != 0 || room.Body("a").Vel.X != 0 {
		t.Errorf("got %v", room.History("", ""))
	}
}
