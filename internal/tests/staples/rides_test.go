package staples_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func TestALiftIsCalledToEachFloor(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("tower_lift", 30, 1), at("call_button", 6, 1, "with: {floor: 2}"),
		at("call_button", 12, 1, "with: {floor: 1}"), at("call_button", 18, 1))
	r.Play("20")
	near(t, "uncalled", r.Body("tower_lift").Pos.Y, 1, 0)
	for i, button := range []string{"call_button", "call_button_2", "call_button_3"} {
		r.Body("player").Teleport(r.Body(button).Pos)
		r.Play("200")
		near(t, "its height", r.Body("tower_lift").Pos.Y, 9-4*float64(i), 1e-9)
		same(t, "the lamp", components.Sprite.Get(r.Entity(button)).Playing, "on")
	}
}

func TestACartRollsToTheWall(t *testing.T) {
	r := cook(t, at("player", 10, 4), at("mine_cart", 10, 1), at("walker", 20, 1, still))
	r.Until(400, world.Left, func() bool { return r.Count("dismounted", "") > 0 })
	same(t, "the walker lives", r.Alive("walker"), false)
	same(t, "deaths", r.Count("died", "player"), 0)
	same(t, "it has rolled", r.Body("mine_cart").Pos.X > 30, true)
}

func TestASaucerFliesInEightDirections(t *testing.T) {
	r := cook(t, at("player", 10, 1), at("saucer", 10, 1))
	r.Play("5; 20 up right")
	speed := r.Body("saucer").Vel
	near(t, "its speed", speed.Len(), 8, 1e-9)
	near(t, "its slope", speed.Y, speed.X, 1e-9)
	r.Play("10")
	height := r.Body("player").Pos.Y
	r.Play("30")
	near(t, "it hovers", r.Body("player").Pos.Y, height, 0)
	r.Play("1 jump; 2")
	same(t, "dismounts", r.Count("dismounted", ""), 1)
}

func TestATurretAimsAndFires(t *testing.T) {
	r := cook(t, at("player", 10, 1), at("turret", 10, 1), at("walker", 5, 1, still))
	r.Play("1 attack; 1")
	same(t, "shots with nobody on it", count(r, "fire"), 0)
	r.Play("1 use; 20 left jump; 1 attack; 30")
	near(t, "the gunner", r.Body("player").Pos.X, 10, 0)
	same(t, "the walker lives", r.Alive("walker"), false)
}

func TestACounterweightRaisesAGate(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("counterweight", 10, 4), at("portcullis", 16, 1))
	r.Play("50")
	near(t, "shut", r.Body("portcullis").Pos.Y, 1, 0.05)
	r.Body("player").Teleport(r.Body("counterweight").Centre())
	r.Body("player").Pos.Y = 6
	r.Play("150")
	near(t, "open", r.Body("portcullis").Pos.Y, 4, 0.1)
}
