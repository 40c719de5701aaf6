package staples_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// vault is the hall with a ceiling at 12.
var vault = strings.Repeat("#", 40) + "\n" + strings.Repeat("#"+strings.Repeat(".", 38)+"#\n", 11) + strings.Repeat("#", 40)

const (
	hung    = "components: {Body: {upside_down: true}}"
	flipper = "components: {Motor: {max_jumps: 0}, Rules: [{when: {all: [{pressed: jump}, grounded]}, do: flip}]}"
)

func TestFlipTakesAHeroToTheCeilingAndBack(t *testing.T) {
	r := roomOf(t, vault, at("hero", 5, 1, flipper))
	r.Play("5\n1 jump\n60")
	near(t, "its feet", r.Body("hero").Top(), 12, 1e-9)
	same(t, "it stands", r.Body("hero").Standing(), true)
	r.Play("1 jump\n60")
	near(t, "back", r.Body("hero").Pos.Y, 1, 0)
	same(t, "events", r.Count("flipped", "hero"), 2)
}

func TestWhatIsFlippedFallsUp(t *testing.T) {
	for _, name := range []string{"walker", "block", "box", "cannon"} {
		r := roomOf(t, vault, at("player", 38, 1),
			at(name, 10, 1, "components: {Rules: [{when: {after: 1}, do: {flip: {to: upside_down}}}]}"))
		r.Play("120")
		near(t, name, r.Body(name).Top(), 12, 0.02)
	}
}

func TestAGiftOfBeingUpsideDownRunsOut(t *testing.T) {
	r := roomOf(t, vault, at("hero", 5, 1,
		"components: {Rules: [{when: {pressed: jump}, do: {give: {components: {Body: {upside_down: true}}, for: 2}}}]}"))
	r.Play("1 jump\n90")
	near(t, "while it lasts", r.Body("hero").Top(), 12, 1e-9)
	r.Play("70")
	near(t, "afterwards", r.Body("hero").Pos.Y, 1, 0)
}

func TestAZoneTurnsABodyOnlyWhileItIsInside(t *testing.T) {
	r := roomOf(t, vault, at("hero", 3, 1), at("flip_zone", 9, 1, sized(6, 11)), at("flip_zone", 15, 1, sized(6, 11)))
	r.Until(200, world.Right, func() bool { return r.Body("hero").Pos.X > 17 })
	near(t, "inside", r.Body("hero").Top(), 12, 1e-9)
	r.Play("70 right")
	near(t, "outside", r.Body("hero").Pos.Y, 1, 0)
	same(t, "flips, with none at the join", r.Count("flipped", "hero"), 2)
}

func TestABodyBobsAtTheTopOfAZone(t *testing.T) {
	r := room(t, at("player", 30, 1), at("flip_zone", 10, 1, sized(6, 6)), at("block", 10, 6))
	r.Watch("1000", func() { near(t, "its height", r.Body("block").Centre().Y, 7, 6) })
	if flips := r.Count("flipped", "block"); flips < 10 || flips > 133 {
		t.Errorf("it turned over %d times in 20 seconds", flips)
	}
}

func TestBodiesThatFallAgainstEachOtherBothStand(t *testing.T) {
	r := roomOf(t, vault, at("hero", 10, 8), at("block", 10, 3, hung))
	r.Play("100")
	near(t, "the gap", r.Body("hero").Pos.Y, r.Body("block").Top(), 1e-6)
	r.Play("80 right")
	near(t, "the block, set free", r.Body("block").Top(), 12, 1e-6)
}

// The mirror law leaves props out, as Chipmunk's answers are only roughly symmetric.
func TestPropsOnACeilingArePushedAndRiddenAsOnAFloor(t *testing.T) {
	for _, keys := range []string{"10\n60 right", "10\n20 right jump\n60"} {
		floor := roomOf(t, vault, at("hero", 6, 1), at("box", 10, 1, sized(3, 2)))
		ceiling := roomOf(t, vault, at("hero", 6, 10.3, hung), at("box", 10, 10, "size: [3, 2]", hung))
		floor.Play(keys)
		ceiling.Play(keys)
		for _, name := range []string{"hero", "box"} {
			near(t, name+" across", ceiling.Body(name).Pos.X, floor.Body(name).Pos.X, 0.05)
			near(t, name+" up", 13-ceiling.Body(name).Top(), floor.Body(name).Pos.Y, 0.05)
		}
		if floor.Body("box").Pos.X < 10.5 && floor.Body("hero").Pos.Y < 2.9 {
			t.Errorf("after %q the hero is neither pushing nor riding", keys)
		}
	}
}

func TestAPlayerComesBackTheWayUpThatTheyReachedTheCheckpoint(t *testing.T) {
	r := ledgetest.Parse(t, `
legend:
  P: {archetype: hero, `+flipper+`}
  C: {archetype: checkpoint, `+hung+`}
tiles: |
  ####################
  .......C............
  ....................
  ....................
  ....................
  ....................
  ..P.......^^^^^^^^^^
  ####################
`)
	r.Play("5\n1 jump\n40\n50 right\n10\n1 jump")
	r.Until(200, 0, func() bool { return r.Count("respawned", "hero") == 1 })
	r.Play("20")
	near(t, "across", r.Body("hero").Pos.X, 7.5, 0)
	near(t, "its feet", r.Body("hero").Top(), 7, 1e-9)
	same(t, "deaths", r.Count("died", "hero"), 1)
}

func TestTheSolverFlipsPastSpikes(t *testing.T) {
	r := ledgetest.Parse(t, `
legend:
  P: {archetype: hero, `+flipper+`}
  G: {archetype: goal, `+hung+`}
tiles: |
  ########################################
  ..............vvvvvvvvv..............G..
  ........................................
  ........................................
  ........................................
  ........................................
  ........................................
  ..P...^^^^^^^...........^^^^^^^^^^^^^^^^
  ########################################
`)
	for _, held := range r.Solve() {
		r.Step(held)
	}
	same(t, "finished", r.Count("finished", "hero"), 1)
}
