package systems_test

import (
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

func TestWhatMovedABodyLeavesItAtRestWhenTurnedOff(t *testing.T) {
	for _, c := range []struct {
		component    world.AnyComponent
		name, placed string
	}{
		{components.Patrol, "walker", at("walker", 30, 2)},
		{components.Path, "platform", at("platform", 30, 9, path(9, 9, 3))},
		{components.Gravity, "block", at("block", 30, 90)},
		{components.Motor, "player", at("player", 30, 90)},
		{brain.Brain, "charger", at("charger", 30, 2, "Brain: {start: charge}")},
	} {
		r := room(t, tower, c.placed)
		r.Play("10 right")
		r.Enable(r.Entity(c.name), c.component, false)
		at := r.Body(c.name).Pos
		r.Play("20 right")
		same(t, c.component.Name()+" off", r.Body(c.name).Pos, at)
		r.Enable(r.Entity(c.name), c.component, true)
		r.Play("2 right")
		same(t, c.component.Name()+" on again", r.Body(c.name).Pos != at, true)
	}
}

func TestAMoveEndsProperlyWhenItsAbilityIsTurnedOff(t *testing.T) {
	r := room(t, tower, at("hero", 10, 50))
	r.Play("2 dash")
	r.Enable(r.Entity("player"), components.Dash, false)
	r.Play("1 right")
	same(t, "speed after a dash", r.Body("player").Vel.X, 9)

	r = room(t, "..H.. ..H.. ..H.. ..... ===== ..... #####", at("player", 2.5, 7))
	r.Play("5 down")
	r.Enable(r.Entity("player"), components.Climb, false)
	r.Play("40")
	same(t, "y after a climb", r.Body("player").Pos.Y, 3)
}

func TestAClockStandsStillWhileItsComponentIsOff(t *testing.T) {
	for _, c := range []struct {
		component           world.AnyComponent
		name, placed, event string
	}{
		{components.Lifetime, "gem", at("gem", 30, 9, "Lifetime: {time: 1}"), "expired"},
		{brain.Brain, "charger", at("charger", 30, 2, "Brain: {start: stunned}"), "state_changed"},
	} {
		var ticks [2]int
		for i, pause := range []string{"0", "70"} {
			r := room(t, tower, c.placed)
			r.Play("10")
			r.Enable(r.Entity(c.name), c.component, false)
			r.Play(pause)
			r.Enable(r.Entity(c.name), c.component, true)
			before := r.Count(c.event, c.name)
			r.Until(200, 0, func() bool { return r.Count(c.event, c.name) > before })
			ticks[i] = r.Tick()
		}
		same(t, c.component.Name(), ticks[1]-ticks[0], 70)
	}
}

func TestABodyThatIsOffNeitherBlocksNorTouches(t *testing.T) {
	r := room(t, tower, at("player", 2, 2), at("solid", 5, 2), at("walker", 12, 2), at("gem", 9, 2))
	for _, name := range []string{"solid", "walker", "gem"} {
		r.Enable(r.Entity(name), components.Body, false)
	}
	r.Play("90 right")
	same(t, "events", r.Count("died", "")+r.Count("collected", ""), 0)
	same(t, "passed", r.Body("player").Pos.X > 16, true)
	same(t, "the walker walks on its floor", r.Body("walker").Pos.Y == 2 && r.Body("walker").Pos.X < 10 && r.Alive("walker"), true)
}

func TestASolidComesBackOnlyOnceItIsClear(t *testing.T) {
	r := room(t, tower, at("player", 2, 2), at("solid", 5, 2))
	r.Enable(r.Entity("solid"), components.Body, false)
	r.Play("18 right; 10")
	r.Enable(r.Entity("solid"), components.Body, true)
	r.Play("10")
	same(t, "tangible round the player", r.Body("solid").Tangible(), false)
	r.Play("20 right; 40 left")
	same(t, "x", r.Body("player").Pos.X, 6.1)
}

func TestAWalkerWithNoWallSenseStillKeepsToItsFloor(t *testing.T) {
	r := room(t, hall, at("walker", 14, 7))
	r.Enable(r.Entity("walker"), components.WallSense, false)
	always(t, "on its platform", r.Track("walker", "300"), func(b physics.Body) bool { return b.Pos.Y == 7 })
	same(t, "turns", r.Count("turned", "walker"), 3)
}

func TestWithItsLifeOffNothingIsHurt(t *testing.T) {
	r := room(t, tower, at("player", 10, 6), at("walker", 10, 2, still, "Life: {health: 3}"))
	r.Enable(r.Entity("walker"), components.Life, false)
	r.Play("30")
	same(t, "bounces", r.Count("bounced", "player") > 0, true)
	same(t, "alive", r.Alive("walker"), true)
}

func TestAPlayerRespawnsWhateverIsOff(t *testing.T) {
	for _, component := range ledge.Builtin().Components {
		r := room(t, tower, at("hero", 10, 2))
		r.Enable(r.Entity("player"), component, false)
		r.Play("5 right")
		die(r)
		same(t, "with "+component.Name()+" off", r.Alive("player"), true)
	}
}

func TestWithItsReturnsOffACrateStaysBroken(t *testing.T) {
	r := room(t, tower, at("player", 10, 2), at("crate", 20, 2), at("crate", 30, 2))
	r.Enable(r.Entity("crate"), components.Returns, false)
	r.Play("1")
	before := r.Snapshot()
	for range 2 {
		r.Restore(before)
		systems.Kill(r.World, r.Entity("crate"), "test")
		systems.Kill(r.World, r.Entity("crate_2"), "test")
		die(r)
		same(t, "the crates", [2]bool{r.Alive("crate"), r.Alive("crate_2")}, [2]bool{false, true})
	}
}

func TestAStateCanTurnOnAPatrolAndUseIt(t *testing.T) {
	const mind = `Brain: {start: rest, states: {
  rest: {enter: [{disable: Patrol}], next: [{when: {after: 0.2}, to: walk}]}, walk: {enter: [{enable: Patrol}, patrol]}}}`
	r := room(t, tower, at("walker", 30, 2, mind))
	r.Play("20")
	same(t, "vx", r.Body("walker").Vel.X, -3)
}
