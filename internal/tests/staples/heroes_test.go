package staples_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestHeroesInDataDoWhatTheirRecordingsExpect(t *testing.T) {
	runs, _ := filepath.Glob("testdata/heroes/levels/*.input")
	same(t, "runs", len(runs), 12)
	for _, run := range runs {
		t.Run(filepath.Base(run), func(t *testing.T) {
			ledgetest.Replay(t, run, ledge.Plugin{Name: "heroes", Content: os.DirFS("testdata/heroes")})
		})
	}
}

func TestWhatAPlayersBombMakesIsThePlayers(t *testing.T) {
	r := mod(t, "egg: {components: {Body: {type: static}, Rules: [{do: [{spawn: blast}, despawn]}]}}",
		at("player", 10, 1, rules("{do: [{spawn: egg}]}", "{when: {event: {event: hit, kind: blast}}, do: [{add: n}]}")),
		at("walker", 12, 1, still), at("walker", 8, 1, still))
	r.Play("5")
	same(t, "hits", n(r), 2)
}

func TestABrainHearsOfItsOwnShotThatIsGone(t *testing.T) {
	const brain = "components: {Brain: {start: a, states: {b: {}, " +
		"a: {enter: [{shoot: fire}], next: [{when: {event: {event: expired, who: {mine: true}}}, to: b}]}}}}"
	r := room(t, at("player", 3, 1), at("sign", 10, 1, brain), at("sign", 20, 1, rules("{do: [{shoot: {archetype: fire, angle: -90}}]}")))
	r.Play("20")
	same(t, "after another's", r.State("sign"), "a")
	r.Play("40")
	same(t, "after its own", r.State("sign"), "b")
}

func TestAPlayerSwapsPlacesWithTheirShot(t *testing.T) {
	r := room(t, at("player", 10, 1, rules("{when: {pressed: attack}, do: [{shoot: fire}]}",
		"{when: {pressed: use}, do: [{teleport: {to: {is: fire, mine: true}, swap: true}}]}")))
	r.Play("2; 1 attack; 20; 1 use")
	near(t, "the player", r.Body("player").Pos.X, 14.08, 0.01)
	near(t, "the shot", newest(r).Body.Pos.X, 10, 0)
	r.Play("10")
	near(t, "the shot, later", newest(r).Body.Pos.X, 11.8, 0.01)
}

func TestAShotThatBouncesHopsAlongAndComesBack(t *testing.T) {
	const shot = "{shoot: {archetype: fire, components: {Gravity: {}, Bounce: {hop: 10, walls: 1}, Lifetime: {time: 2}}}}"
	r := room(t, at("player", 10, 1, rules("{do: ["+shot+"]}")), at("solid", 18, 1, sized(1, 6)))
	r.Play("90")
	near(t, "its speed", newest(r).Body.Vel.X, -9, 0)
	same(t, "rebounds", r.Count("rebounded", ""), 7)
}

func TestWhatBouncesComesToRest(t *testing.T) {
	r := room(t, at("player", 10, 6, "components: {Bounce: {}}"))
	r.Play("150")
	same(t, "rebounds", r.Count("rebounded", ""), 7)
	same(t, "it stands", r.Body("player").Standing(), true)
}

func TestAFlightToSomethingEndsAtAWall(t *testing.T) {
	r := room(t, at("player", 10, 1, rules("{do: [{move: {name: zip, to: sign, then: [{add: n}]}}]}")),
		at("solid", 14, 1, sized(1, 6)), at("sign", 20, 1))
	r.Play("15")
	same(t, "ends", n(r), 1)
}

func TestARidersClaimReachesTheMount(t *testing.T) {
	r := room(t, at("player", 10, 1, rules("{when: {all: [{pressed: jump}, {held: up}]}, do: [{claim: jump}]}")), at("strider", 10, 1))
	r.Play("5; 1 use; 5; 10 up jump; 5")
	same(t, "ridden", components.RiderOf(r.World, r.Entity("strider")) != nil, true)
	same(t, "claimed jumps", r.Count("jumped", ""), 0)
	r.Play("5 jump")
	same(t, "jumps", r.Count("jumped", ""), 1)
}

func TestAVolleyOfNoneIsNoShot(t *testing.T) {
	r := room(t, at("player", 10, 1, rules("{do: [{shoot: {archetype: fire, count: my.rings}}]}")))
	r.Play("2")
	same(t, "shots", count(r, "fire"), 0)
}
