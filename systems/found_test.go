package systems_test

import (
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

// Each of these is the smallest form of a fault that a law found.

var paddock = field(32, 18, solid(0, 0, 32, 1))

func TestAPlayerWalksBackOutOfAWedge(t *testing.T) {
	r := room(t, `....###########..... ....{{{{###}}}}..... #####\.............. ######\............. ####################`, at("hero", 10, 1))
	r.Play("60 left")
	near(t, "wedged", r.Body("player").Pos.Y, 1.33, 0.02)
	r.Play("10 right")
	same(t, "out", r.Body("player").Pos.Y, 1)
}

func TestAWalkerPlacedJustOverItsFloorDropsOntoIt(t *testing.T) {
	r := room(t, paddock, at("walker", 16, 1.3))
	r.Play("20")
	same(t, "height", r.Body("walker").Pos.Y, 1)
}

func TestABlastLeavesATideWhereItIs(t *testing.T) {
	r := room(t, paddock, at("tide", 16, 1), at("blast", 15, 1))
	r.Play("20")
	same(t, "place", r.Body("tide").Pos, physics.Vec{X: 16, Y: 1})
}

func TestABarrelExactlyOverACornerMeetsIt(t *testing.T) {
	r := room(t, field(32, 18, solid(0, 0, 32, 1), solid(24, 6, 31, 7)), at("barrel", 31, 8))
	always(t, "on the ledge", r.Track("barrel", "30"), func(b physics.Body) bool { return b.Pos.Y > 6.8 })
}

func TestALoadDoesNotHoldItsBearerUpInAOneWayFloor(t *testing.T) {
	r := roomAt(t, 144, paddock, at("player_classic", 16, 8), at("cloud", 16, 7), at("box", 16, 9.7))
	r.Play("30; 4 down jump; 40")
	same(t, "fallen", r.Body("player").Pos.Y < 7.5, true)
}

func TestAThingOnTilesIsNotTakenByALiftThatIsJustUnderThem(t *testing.T) {
	r := room(t, field(32, 18, solid(0, 0, 32, 4)), at("sign", 16, 4), at("platform", 16, 3.45, "Path: {points: [[0, 4]], speed: 2}"))
	r.Play("50")
	same(t, "height", r.Body("sign").Pos.Y, 4)
}

func TestLavaThrowsAPlayerBackFromEitherEnd(t *testing.T) {
	for _, x := range []float64{14.5, 17.5} {
		r := room(t, paddock, at("hero", x, 3.2, "Life: {health: 3}"), at("lava", 16, 1, "Hazard: {damage: 1}"))
		r.Play("15")
		same(t, "wounds", r.Count("hurt", "player"), 1)
		near(t, "way", r.Body("player").Pos.X-x, -2.16, 0.01)
	}
}

func worstStretch(r *ledgetest.Room, ticks int) (worst float64) {
	for range ticks {
		r.Play("1")
		for _, made := range *c.MadeJoints.Get(r.World) {
			prop, other := r.Find(made.Prop), r.Find(made.Other)
			if c.Link.Get(prop) != nil && c.Link.Get(other) != nil && c.Alive(prop) && c.Alive(other) {
				worst = max(worst, engine.Physics.Stretch(&made.Joint, prop.Body, other.Body))
			}
		}
	}
	return worst
}

func TestAChainThatIsLaidThroughSomethingStaysWhole(t *testing.T) {
	for name, r := range map[string]*ledgetest.Room{
		"a ceiling": room(t, field(32, 18, solid(0, 0, 32, 1), solid(0, 17, 32, 18)), at("wrecking_ball", 16.5, 12)),
		"a block":   room(t, paddock, at("wrecking_ball", 5.5, 8), at("prize_block", 5.5, 12)),
	} {
		near(t, "stretch through "+name, worstStretch(r, 100), 0, 0.6)
	}
}

func TestACrusherBreaksABallBeforeItsChain(t *testing.T) {
	r := roomAt(t, 144, paddock, at("wrecking_ball", 26.5, 5), at("crusher", 25.5, 8))
	near(t, "stretch", worstStretch(r, 200), 0, 1)
	same(t, "deaths", r.Count("died", "wrecking_ball"), 1)
}
