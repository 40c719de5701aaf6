package staples_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// staged starts a room of some size with a floor, and every example of the page on flow.
func staged(t *testing.T, width, height int, entities ...string) *ledgetest.Room {
	t.Helper()
	page, err := os.ReadFile("../../../docs/flow.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := "thing: {components: {Body: {type: static, sensor: true, layer: pickup}}}\n" +
		"pillar: {components: {Body: {type: static, size: [1, 9], solid: true, layer: terrain}}}\n"
	for _, block := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllSubmatch(page, -1) {
		recipes += string(block[1])
	}
	rows := strings.Repeat(strings.Repeat(".", width)+", ", height-1)
	level := fmt.Sprintf("tiles: [%s'%s']\nentities: [%s]", rows, strings.Repeat("#", width), strings.Join(entities, ", "))
	return ledgetest.Parse(t, level, ledgetest.Archetypes(recipes))
}

func stage(t *testing.T, entities ...string) *ledgetest.Room {
	t.Helper()
	return staged(t, 100, 12, entities...)
}

func put(archetype string, x float64, more ...string) string {
	return fmt.Sprintf("{%s}", strings.Join(append([]string{fmt.Sprintf("archetype: %s, at: [%v, 1]", archetype, x)}, more...), ", "))
}

func ruled(x float64, rules string) string {
	return put("thing", x, "components: {Rules: ["+rules+"]}")
}

func ending(r *ledgetest.Room) engine.Ending { return *engine.Endings.Get(r.World) }

func inScene(r *ledgetest.Room) bool { return engine.Shows.Get(r.World).On }

func die(r *ledgetest.Room) {
	engine.GiveUp.Set(r.World, 1)
	r.Step(0)
}

func TestEachEndingIsAnExitOrNot(t *testing.T) {
	for thing, want := range map[string]engine.Ending{
		put("secret_exit", 6): {Way: engine.Finish, Level: "quarry"},
		put("warp_pipe", 6):   {Way: engine.Warp, Level: "ramparts"},
		ruled(6, "{when: {touched: player}, do: [finish_level, game_over]}"): {Way: engine.Finish},
		ruled(6, "{when: {touched: player}, do: [game_over, finish_level]}"): {Way: engine.GameOver},
		ruled(6, "{while: {after: 0}, do: [restart_level]}"):                 {Way: engine.Restart},
	} {
		r := stage(t, put("hero", 3), thing, put("goal", 9))
		r.Play("80 right")
		got := ending(r)
		got.At = 0
		same(t, thing, got, want)
		same(t, "finished", components.ScoreOf(r.World).FinishedAt > 0, !want.Lost())
		same(t, "events", r.Count("level_ended", ""), 1)
	}
	r := stage(t, put("hero", 3), put("time_limit", 6))
	r.Play("3005")
	same(t, "after a minute", ending(r).Way, engine.Restart)
}

func TestTheSolverTakesAWarpAndAvoidsAGameOver(t *testing.T) {
	r := stage(t, put("hero", 3), ruled(8, "{when: {touched: player}, do: [game_over]}"), put("warp_pipe", 14))
	for _, held := range r.Solve() {
		r.Step(held)
	}
	same(t, "the way", ending(r).Way, engine.Warp)
}

func TestTheLastLifeIsAGameOver(t *testing.T) {
	r := stage(t, put("mortal", 3), put("extra_life", 6), ruled(20, "{when: {event: {event: died, who: player}}, do: [{add: deaths}]}"))
	r.Play("30 right")
	for left := 4; left > 0; left-- {
		same(t, "lives", components.LivesLeft.Get(r.World), left)
		same(t, "lost", ending(r).Lost(), false)
		die(r)
		r.Play("60")
	}
	same(t, "the way", ending(r).Way, engine.GameOver)
	same(t, "back", r.Alive("mortal"), false)
}

func TestPartnersLoseALifeOnlyWhenAllAreDown(t *testing.T) {
	r := stage(t, put("mortal", 3), ruled(10, "{when: {touched: player}, do: [{kill: other}]}"))
	r.Join(1, "")
	r.Until(100, world.Right, func() bool { return r.Count("died", "") > 0 })
	r.Play("100")
	same(t, "lives", components.LivesLeft.Get(r.World), 3)
	die(r)
	r.Play("100")
	same(t, "lives", components.LivesLeft.Get(r.World), 2)
}

func welcomed(t *testing.T) *ledgetest.Room {
	t.Helper()
	r := stage(t, put("hero", 3), put("welcome", 6), put("villager", 14), put("door", 20.5), put("goal", 24))
	r.Until(50, world.Right|world.Jump, func() bool { return inScene(r) })
	return r
}

func TestSkippingLeavesTheWorldAndTheClockAsWatchingDoes(t *testing.T) {
	watched, skipped := welcomed(t), welcomed(t)
	watched.Play("300 jump") // it was down already
	same(t, "still on", inScene(watched), true)
	watched.Play("1; 1 use; 9; 1 use")
	watched.Until(300, world.Left, func() bool { return !inScene(watched) })
	skipped.Step(0)
	skipped.Until(300, world.Jump, func() bool { return !inScene(skipped) })
	same(t, "the clock", engine.Clock(skipped.World, skipped.Tick()), engine.Clock(watched.World, watched.Tick()))
	skipped.Play("10 jump")
	same(t, "jumps", skipped.Count("jumped", ""), 1)
	near(t, "the place", skipped.Body("hero").Pos.X, 12, 0.1)
	near(t, "the other's place", watched.Body("hero").Pos.X, 12, 0.15)
	same(t, "shut", skipped.Body("door").Tangible() || watched.Body("door").Tangible(), false)
	skipped.Play("60 left; 60 right")
	same(t, "pages", skipped.Count("said", ""), 2)
}

func TestTheSolverGetsThroughAScene(t *testing.T) {
	stage(t, put("hero", 3), put("welcome", 6), put("villager", 14), put("door", 20.5), put("goal", 24)).Solve()
}

func TestAJourneyIsSavedAsAtTheEndOfItsScene(t *testing.T) {
	r := welcomed(t)
	before := r.Hash()
	same(t, "the channel", rooms.Save(r.World).Variables["main"], 1)
	same(t, "the world", r.Hash(), before)
}

func TestStepsWaitInsideAnIfAndOutliveTheirDirector(t *testing.T) {
	r := stage(t, put("hero", 3), put("pillar", 9), ruled(20, `{do: [{scene: [despawn, {kill: player}, {wait: 1},
		{if: {when: {variable: a}, do: [{set: b}], else: [{walk_to: {who: player, x: 30}}, {wait: 1}, {set: c}]}}, {look_at: pillar}]}]}`))
	r.Play("190 left")
	same(t, "early", world.Variable("c").Get(r.World), 0)
	r.Until(200, 0, func() bool { return !inScene(r) })
	same(t, "b and c", [2]int{world.Variable("b").Get(r.World), world.Variable("c").Get(r.World)}, [2]int{0, 1})
	same(t, "the focus", engine.Shows.Get(r.World).Focus, 0)
	same(t, "the pace", components.Motor.Get(r.Entity("hero")).Pace, 0)
}

func TestSkippingStopsForAQuestion(t *testing.T) {
	r := stage(t, put("hero", 3), ruled(9, "{do: [{scene: [{wait: 1}, {say: {pages: [A, B], choices: [C, {text: D, do: [{set: d}]}]}}]}]}"))
	r.Play("3; 200 jump")
	talk, _ := brain.Talking(r.World)
	same(t, "the page", talk.Text, "B")
	r.Play("1 down; 1 use; 3")
	same(t, "the answer", world.Variable("d").Get(r.World), 1)
	same(t, "on", inScene(r), false)
}

func TestABrainCanBeAScene(t *testing.T) {
	r := stage(t, put("hero", 3), put("usher", 14))
	r.Until(50, world.Right, func() bool { return inScene(r) })
	r.Until(200, world.Jump, func() bool { return !inScene(r) })
	same(t, "its state", r.State("usher"), "done")
	near(t, "the place", r.Body("hero").Pos.X, 12, 0.1)
}

func TestNoLockLastsForEver(t *testing.T) {
	for _, rules := range []string{
		"{do: [{lock_input: {for: 1}}]}", "{do: [lock_input]}, {when: {after: 1}, do: [despawn]}",
		"{do: [lock_input]}, {when: {after: 1}, once: true, do: [{kill: player}]}",
		"{do: [lock_input]}, {when: {after: 1}, do: [unlock_input]}",
	} {
		r := stage(t, put("hero", 3), ruled(20, rules))
		r.Play("2; 45 right")
		near(t, rules, r.Body("hero").Pos.X, 3, 0)
		r.Until(100, world.Right, func() bool { return r.Body("hero").Pos.X > 5 })
	}
}

func TestAPartnerPlaysOnDuringAnothersScene(t *testing.T) {
	r := stage(t, put("hero", 3), ruled(8, "{when: {touched: player}, once: true, do: [{scene: {who: other, steps: [{wait: 9}]}}]}"))
	r.Join(1, "")
	r.Play("40 right")
	for range 80 {
		r.StepParty(world.PartyOf(2).Holding(world.Right, world.Right))
	}
	same(t, "who is ahead", r.Player(1).Body.Pos.X > 12 && r.Player(0).Body.Pos.X < 10, true)
	same(t, "on", inScene(r), false)
}

func TestADialogueTellsBothHowItEnded(t *testing.T) {
	for keys, want := range map[string]int{"1 use; 3": 1, "1 down; 1 use; 3": 0, "": 0} {
		r := stage(t, put("hero", 3), put("sphinx", 6))
		if r.Play("25 right; 2; " + keys); keys == "" {
			die(r)
			r.Play("2")
		}
		same(t, "opened", world.Variable("main").Get(r.World), want)
		same(t, "riddles", world.Variable("riddles").Get(r.World), 1)
		same(t, "the listener's", r.Count("dialogue_ended", "hero"), 1)
	}
}

func scrollOf(r *ledgetest.Room) *components.ScrollData {
	_, s := components.Scroll.First(r.World)
	return s
}

func TestAScrollHoldsPushesCrushesAndResumes(t *testing.T) {
	r := stage(t, put("hero", 3), put("scroller", 3), put("flag", 38), put("hurry_line", 44), put("pillar", 50))
	r.Watch("230 right run", func() { same(t, "held in", r.Body("hero").Box().Max.X < scrollOf(r).View.Max.X+0.01, true) })
	r.Until(900, 0, func() bool { return !r.Alive("hero") })
	near(t, "the edge", scrollOf(r).View.Min.X, 49, 0.4)
	same(t, "the speed", scrollOf(r).Speed, 8)
	r.Until(100, 0, func() bool { return r.Alive("hero") })
	near(t, "the middle", scrollOf(r).View.Centre().X, 38, 0)
	same(t, "the speed", scrollOf(r).Speed, 4)
	r.Play("350")
	near(t, "pushed", r.Body("hero").Box().Min.X, scrollOf(r).View.Min.X, 0.1)
}

func TestAScrollWaitsForThePlayerAndEnds(t *testing.T) {
	r := stage(t, put("hero", 3), put("scroller", 30, "with: {length: 8, pushes: false}"))
	r.Play("50")
	same(t, "begun", scrollOf(r).Begun, false)
	r.Until(200, world.Right, func() bool { return scrollOf(r).Begun })
	r.Until(200, world.Left, func() bool { return !r.Alive("hero") })
	r.Play("60")
	same(t, "begun", scrollOf(r).Begun, false)
	r.Until(400, world.Right, func() bool { return scrollOf(r).Over })
}

func TestAScrollFollowsItsPointsAndKillsBelow(t *testing.T) {
	r := staged(t, 100, 60, put("hero", 3), put("tour", 3))
	r.Join(1, "")
	r.Play("100")
	world.Variable("ambush").Set(r.World, 1)
	r.Play("50")
	near(t, "stopped", scrollOf(r).Along, 4.2, 0.2)
	world.Variable("ambush").Set(r.World, 0)
	r.Until(900, 0, func() bool { return r.Count("died", "") == 2 })
	same(t, "the middle", scrollOf(r).View.Centre().Sub(physics.Vec{X: 63, Y: 14}).Within(1), true)
}

func TestARiderIsWalkedAndPushedWithTheirMount(t *testing.T) {
	steed := put("player", 3, "name: steed, components: {Player: null, Mount: {board: touch}}")
	r := stage(t, put("hero", 3), steed, put("scroller", 3),
		ruled(20, "{when: {after: 0.2}, once: true, do: [{scene: [{walk_to: {who: player, x: 6}}]}]}"))
	r.Play("70")
	near(t, "walked", r.Body("steed").Pos.X, 6, 0.1)
	r.Play("200")
	near(t, "pushed", r.Body("steed").Box().Min.X, scrollOf(r).View.Min.X, 0.1)
}

func TestAnyStepCanFollowTheEndOfItsDirector(t *testing.T) {
	for _, step := range []string{
		"despawn", "kill", "hurt", "heal", "refill", "hide: 1", "{become: gem}", "{give: {Life: {}}}", "{take: Rules}", "{disable: Body}",
		"{enable: Body}", "{spawn: gem}", "{shoot: gem}", "{play: idle}", "{sound: key}", "{send: x}", "face", "stop", "chase", "gather",
		"{teleport: {to: player}}", "{attach: {to: player}}", "detach", "{push: [1, 1]}", "lock_input", "{look_at: self}",
		"{walk_to: {x: 3}}",
		"{scene: [wait]}", "flip", "unjoin", "{add: my.x}",
		"{if: {when: {all: [{near: player}, sees_player, {touching: player}]}, do: [wait]}}",
	} {
		r := stage(t, put("hero", 3), ruled(20, "{do: [{scene: [despawn, {wait: 0.1}, "+step+", {set: done}]}]}"))
		r.Play("150")
		same(t, step, world.Variable("done").Get(r.World) == 1 && !inScene(r), true)
	}
}

func TestAStepsNumbersAreComputedWhenItsTurnComes(t *testing.T) {
	r := stage(t, put("hero", 3), ruled(20, `{while: {not: {variable: done}}, do: [{scene: [{set: {name: my.far, to: 9}},
		{walk_to: {who: player, x: {variable: my.far}}}, {wait: {seconds: {variable: my.far, times: 0.1}}}, {add: done}]}]}`))
	r.Play("250")
	near(t, "the place", r.Body("hero").Pos.X, 9, 0.1)
	same(t, "times", world.Variable("done").Get(r.World), 1)
}
