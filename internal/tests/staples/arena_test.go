package staples_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAFlagIsReachedFromAboveButNotThroughACeiling(t *testing.T) {
	air := strings.Repeat("............\n", 4)
	for name, c := range map[string]struct {
		between, flag string
		reached       int
	}{
		"open air":     {"#####..#####", at("flag", 6, 1), 1},
		"a plank":      {"####====####", at("flag", 6, 1), 1},
		"a ceiling":    {"############", at("flag", 6, 1), 0},
		"too high":     {"#####..#####", at("flag", 6, 1, "with: {height: 4}"), 0},
		"a checkpoint": {"#####..#####", at("checkpoint", 6, 1), 0},
	} {
		r := roomOf(t, air+c.between+"\n"+air+"############", at("player", 2, 6), c.flag)
		r.Play("8 right; 40 right jump")
		same(t, name, r.Count("checkpoint", "player"), c.reached)
		if c.reached > 0 {
			engine.GiveUp.Set(r.World, 1)
			r.Play("60")
			same(t, name+": respawn", r.Body("player").Pos, physics.Vec{X: 6, Y: 1})
		}
	}
}

func TestTwoFlagsUnderOnePlayerDoNotTakeTurns(t *testing.T) {
	r := room(t, at("player", 6.5, 12), at("flag", 6, 1), at("flag", 7, 1))
	r.Play("60")
	same(t, "checkpoints", r.Count("checkpoint", "player"), 1)
}

func arena(t *testing.T) *ledgetest.Room {
	t.Helper()
	return cook(t, at("player", 3, 1), at("ogre", 29, 1), at("arena", 20, 1, "size: [24, 18]"),
		at("arena_gate", 7, 1, "size: [2, 18]"), at("arena_gate", 33, 1, "size: [2, 18]"))
}

func shut(r *ledgetest.Room) bool {
	return r.Body("arena_gate").Tangible() && r.Body("arena_gate_2").Tangible()
}

func TestAnArenaShutsBehindThePlayerAndStartsAfreshWithThem(t *testing.T) {
	r := arena(t)
	r.Until(100, world.Right, func() bool { return r.Body("player").Pos.X > 8 })
	r.Play("50")
	same(t, "shut on one in the gateway", shut(r), false)
	r.Play("25 right; 50 left")
	same(t, "shut", shut(r), true)
	near(t, "held by the gate", r.Body("player").Pos.X, 8.6, 0.01)

	components.Life.Get(r.Entity("ogre")).Health = 1
	r.Until(600, 0, func() bool { return r.Count("respawned", "player") > 0 })
	r.Play("5")
	same(t, "shut after a death", shut(r), false)
	same(t, "health", components.Life.Get(r.Entity("ogre")).Health, 3)
	same(t, "place", r.Body("ogre").Pos.X, 29)
	r.Play("60 right")
	same(t, "shut again", shut(r), true)
}

func TestABeatenBossStaysBeaten(t *testing.T) {
	r := arena(t)
	r.Play("60 right")
	components.Life.Get(r.Entity("ogre")).Health = 1
	r.Body("player").Teleport(r.Body("ogre").Pos.Add(physics.Vec{Y: 4}))
	r.Until(50, 0, func() bool { return !r.Alive("ogre") })
	r.Play("5")
	same(t, "shut after a win", shut(r), false)
	engine.GiveUp.Set(r.World, 1)
	r.Play("60; 70 right")
	same(t, "respawns", r.Count("respawned", "player"), 1)
	same(t, "the boss lives", r.Alive("ogre"), false)
	same(t, "shut again", shut(r), false)
}

func TestAnArenaLeavesNoPartnerOutside(t *testing.T) {
	r := arena(t)
	for slot := 1; slot < world.MaxPlayers; slot++ {
		r.Join(slot, "player")
	}
	r.Play("55 right | left | left | left; 30 | left | left | left")
	same(t, "shut", shut(r), true)
	for slot := range world.MaxPlayers {
		if x := r.Player(slot).Body.Pos.X; x < 8 {
			t.Errorf("player %d is outside, at %v", slot+1, x)
		}
	}
}
