package staples_test

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// cook starts a room with every recipe of the cookbook, and of the page on values.
func cook(t *testing.T, entities ...string) *ledgetest.Room {
	t.Helper()
	page, err := os.ReadFile("../../../docs/cookbook.md")
	more, moreErr := os.ReadFile("../../../docs/values.md")
	if page, err = append(page, more...), errors.Join(err, moreErr); err != nil {
		t.Fatal(err)
	}
	var recipes strings.Builder
	for _, block := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllSubmatch(page, -1) {
		recipes.Write(block[1])
	}
	return ledgetest.Parse(t, levelText(hall, entities), ledgetest.Archetypes(recipes.String()))
}

func TestAStarRunsOut(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("star", 6, 1), at("walker", 12, 1, still), at("walker", 30, 1, still))
	r.Play("60 right; 400")
	same(t, "the first lives", r.Alive("walker"), false)
	r.Until(150, world.Right, func() bool { return r.Count("died", "player") > 0 })
}

func TestThreeCoinsGiveAShield(t *testing.T) {
	r := cook(t, at("collector", 3, 1), at("coin", 6, 1), at("coin", 8, 1), at("coin", 10, 1), at("coin", 12, 1))
	r.Play("70 right")
	same(t, "shielded", r.Entity("collector").Has(components.Shield), true)
	same(t, "coins", world.Variable("coins").Get(r.World), 1)
}

func TestBootsGiveADash(t *testing.T) {
	r := cook(t, at("explorer", 3, 1), at("boots", 6, 1))
	r.Play("2 dash; 30 right; 2 dash")
	same(t, "dashes", r.Count("dashed", ""), 1)
}

func TestASwordDefeatsWhatIsAhead(t *testing.T) {
	r := cook(t, at("knight", 10, 1), at("walker", 12.5, 1, still), at("walker", 7.5, 1, still))
	r.Play("20; 2 attack; 5")
	same(t, "ahead and behind", [2]bool{r.Alive("walker"), r.Alive("walker_2")}, [2]bool{false, true})
	same(t, "the meter", own(r, r.Entity("knight"), "my.soul"), 1)
}

func TestABoomerangComesBack(t *testing.T) {
	r := cook(t, at("thrower", 10, 1), at("walker", 16, 1, still))
	r.Play("2; 1 attack; 5; 1 attack; 20 left")
	same(t, "in the air", count(r, "boomerang"), 1)
	r.Play("50")
	same(t, "in the air, later", count(r, "boomerang"), 0)
	same(t, "the walker lives", r.Alive("walker"), false)
}

func TestBeatBlocksTakeTurns(t *testing.T) {
	r := cook(t, at("metronome", 2, 1), at("beat_block", 10, 5), at("beat_block", 14, 5, "with: {beat: 1}"))
	for _, first := range []bool{true, false, true} {
		r.Play("25")
		same(t, "solid", [2]bool{r.Body("beat_block").Tangible(), r.Body("beat_block_2").Tangible()}, [2]bool{first, !first})
		r.Play("25")
	}
}

func TestAFerryWaitsForItsRider(t *testing.T) {
	r := cook(t, at("ferry_boat", 10, 3), at("player", 10, 1))
	r.Play("50")
	near(t, "moored", r.Body("ferry_boat").Pos.X, 10, 0)
	r.Body("player").Teleport(r.Body("ferry_boat").Centre())
	r.Body("player").Pos.Y = 4
	r.Until(150, 0, func() bool { return r.Body("player").Pos.X > 19.9 })
}

func TestAnAlarmSpeedsTheGuards(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("tripwire", 6, 1), at("guard", 36, 1))
	r.Play("30 right")
	near(t, "alarmed", r.Body("guard").Vel.X, -7, 0)
	r.Play("150")
	near(t, "calm", r.Body("guard").Vel.X, -3, 0)
}

func TestAClearedRoomOpens(t *testing.T) {
	r := cook(t, at("player", 10, 8), at("walker", 10, 1, still), at("referee", 12, 1), at("door", 20.5, 1))
	r.Play("5")
	same(t, "shut", r.Body("door").Tangible(), true)
	r.Play("40")
	same(t, "shut", r.Body("door").Tangible(), false)
}

func TestAThrownPotDefeatsAnEnemy(t *testing.T) {
	r := cook(t, at("player", 10, 1), at("pot", 10.5, 1), at("walker", 15, 1, still))
	r.Play("5; 2 use; 10")
	same(t, "its state", r.State("pot"), "carried")
	r.Play("2 use; 40")
	same(t, "the walker lives", r.Alive("walker"), false)
	same(t, "its state", r.State("pot"), "resting")
}

func TestAGolemIsHurtThroughItsWeakSpot(t *testing.T) {
	r := cook(t, at("player", 10, 4), at("golem", 10, 1, still))
	r.Play("20")
	same(t, "its health", components.Life.Get(r.Entity("golem")).Health, 2)
}

func TestAMerchantSellsToThoseWhoCanPay(t *testing.T) {
	r := cook(t, at("player", 10, 1), at("merchant", 12, 1))
	const talk = "2; 1 use; 2; 1 use; 5"
	r.Play(talk)
	r.Play("1 use; 2")
	same(t, "armour for nothing", count(r, "armour"), 0)
	world.Variable("coins").Set(r.World, 2)
	r.Play(talk)
	same(t, "armour", count(r, "armour"), 1)
	same(t, "coins", world.Variable("coins").Get(r.World), 0)
}

func TestABallCannotStandUpInAGap(t *testing.T) {
	r := cook(t, at("roller", 5, 1), at("solid", 12, 2, sized(8, 1)))
	r.Play("2; 2 down; 40 right; 2 up; 2")
	same(t, "in the gap", r.Entity("roller").Archetype(), "ball")
	r.Play("50 right; 2 up; 2")
	same(t, "past it", r.Entity("roller").Archetype(), "roller")
}

func TestLavaGoesBackAfterADeath(t *testing.T) {
	r := cook(t, at("player", 6, 1), at("tripwire", 9, 1), at("lava", 15, -1))
	r.Play("25 right")
	r.Until(200, 0, func() bool { return r.Count("respawned", "player") > 0 })
	r.Play("20")
	near(t, "the lava", r.Body("lava").Pos.Y, -1, 0)
}
