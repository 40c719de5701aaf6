package staples_test

import (
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

func TestAConveyorCarriesAtThree(t *testing.T) {
	for name, rider := range map[string]string{"player": at("player", 10, 2), "block": at("block", 10, 2), "walker": at("walker", 10, 2, still)} {
		r := room(t, at("conveyor", 15, 1, sized(20, 1)), rider)
		r.Play("10")
		from := r.Body(name).Pos.X
		r.Play("50")
		near(t, name, r.Body(name).Pos.X-from, 3, 0.01)
	}
}

func TestIceIsSlippery(t *testing.T) {
	slide := func(floor string) float64 {
		r := room(t, at(floor, 20, 1, sized(38, 1)), at("player", 3, 2))
		r.Play("70 right")
		from := r.Body("player").Pos.X
		r.Play("80")
		return r.Body("player").Pos.X - from
	}
	near(t, "on stone", slide("solid"), 0.3, 0.1)
	near(t, "on ice", slide("ice"), 4.4, 0.1)
}

func TestWindPushesWhatIsInside(t *testing.T) {
	for name, body := range map[string]string{"player": at("player", 10, 1), "block": at("block", 10, 1), "walker": at("walker", 10, 1, still)} {
		r := room(t, at("wind", 15, 1, sized(20, 6)), body)
		r.Play("52")
		near(t, name, r.Body(name).Pos.X, 14, 0.1)
	}
	r := room(t, at("updraft", 10, 1, sized(4, 10)), at("player", 10, 1))
	r.Until(100, 0, func() bool { return r.Body("player").Pos.Y > 9 })
}

func pool(t *testing.T, entities ...string) *ledgetest.Room {
	t.Helper()
	return room(t, append(entities, at("water", 20, 1, sized(38, 10)))...)
}

func TestWaterSlowsFloatsAndLetsThePlayerSwim(t *testing.T) {
	r := pool(t, at("player", 5, 3), at("block", 30, 2))
	r.Play("400")
	near(t, "the player floats", r.Body("player").Top(), 11.5, 0.3)
	near(t, "a block floats", r.Body("block").Top(), 11.6, 0.3)
	r.Play("20 right")
	from := r.Body("player").Pos.X
	r.Play("50 right")
	near(t, "a second's swim", r.Body("player").Pos.X-from, 4.95, 0.1)
	r.Until(120, world.Down, func() bool { return r.Body("player").Pos.Y < 1.1 })
	r.Until(120, world.Up, func() bool { return r.Body("player").Top() > 11 })
	r.Play("100")
	r.Until(40, world.Jump, func() bool { return r.Body("player").Pos.Y > 14 })
}

func TestCrumbleGivesWayAndComesBack(t *testing.T) {
	r := room(t, at("crumble", 10, 5), at("player", 10, 6))
	r.Play("24")
	same(t, "held", r.Body("player").Pos.Y, 6)
	r.Play("10")
	same(t, "fallen", r.Body("player").Pos.Y < 6, true)
	r.Play("130")
	same(t, "back", r.Body("crumble").Tangible() && r.State("crumble") == "whole", true)
}
