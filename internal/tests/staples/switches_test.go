package staples_test

import (
	"testing"

	"github.com/ledge-engine/ledge/world"
)

func TestADoorIsSolidUntilItsSwitchIsOn(t *testing.T) {
	r := room(t, at("player", 10, 1), at("switch", 5, 1), at("door", 15.5, 1), at("door", 25.5, 1, "with: {channel: red}"))
	r.Play("60 right")
	near(t, "at the shut door", r.Body("player").Pos.X, 14.4, 0.001)
	r.Play("70 left; 200 right")
	near(t, "at the door of another channel", r.Body("player").Pos.X, 24.4, 0.001)
}

func TestAPlateIsOnWhileAnythingWeighsItDown(t *testing.T) {
	for _, weight := range []string{at("block", 6, 3), at("walker", 6, 1, still)} {
		r := room(t, at("player", 10, 1), at("plate", 6, 1), weight, at("door", 15.5, 1))
		r.Play("20")
		same(t, "shut under "+weight, r.Body("door").Tangible(), false)
	}
	r := room(t, at("player", 6, 1), at("plate", 6, 1), at("door", 15.5, 1))
	r.Play("5")
	same(t, "shut under the player", r.Body("door").Tangible(), false)
	r.Play("100 right")
	near(t, "at the door", r.Body("player").Pos.X, 14.4, 0.001)
}

func TestADoorNeverShutsOnABody(t *testing.T) {
	r := room(t, at("player", 10, 1), at("timer_switch", 10, 1, "with: {seconds: 1}"), at("door", 15.5, 1))
	r.Until(60, world.Right, func() bool { return r.Body("player").Pos.X > 15.2 })
	r.Play("10")
	inside := r.Body("player").Pos
	r.Play("100")
	same(t, "the switch", r.State("timer_switch"), "waiting")
	same(t, "the player's place", r.Body("player").Pos, inside)
	same(t, "shut", r.Body("door").Tangible(), false)
	r.Play("20 right; 40 left")
	near(t, "outside the door", r.Body("player").Pos.X, 16.6, 0.001)
	same(t, "deaths", r.Count("died", ""), 0)
}

func TestAKeyOpensOneDoor(t *testing.T) {
	r := room(t, at("player", 10, 1), at("key", 5, 1), at("locked_door", 15.5, 1), at("locked_door", 25.5, 1))
	r.Play("60 right")
	near(t, "with no key", r.Body("player").Pos.X, 14.4, 0.001)
	r.Play("70 left; 200 right")
	near(t, "at the second door", r.Body("player").Pos.X, 24.4, 0.001)
	same(t, "keys", world.Variable("keys").Get(r.World), 0)
}

func TestAKeyIsKeptThroughADeath(t *testing.T) {
	r := room(t, at("player", 10, 1), at("key", 7, 1), at("thornback", 3, 1, still), at("locked_door", 15.5, 1))
	r.Until(100, world.Left, func() bool { return r.Count("died", "player") > 0 })
	r.Play("120 right")
	same(t, "past the door", r.Body("player").Pos.X > 17, true)
}

func TestATeleporterSendsToItsTwinOnce(t *testing.T) {
	r := room(t, at("player", 5, 1), at("teleporter", 8, 1), at("teleporter", 14, 1, "with: {channel: blue}"), at("teleporter", 30, 1))
	r.Play("16 right; 100")
	near(t, "after entering", r.Body("player").Pos.X, 30.5, 0.9)
	r.Play("20 right; 30 left")
	same(t, "back", r.Body("player").Pos.X < 9, true)

	r = room(t, at("walker", 12, 1), at("teleporter", 8, 1), at("teleporter", 30, 1))
	r.Play("100")
	near(t, "a walker", r.Body("walker").Pos.X, 26.3, 0.3)
}
