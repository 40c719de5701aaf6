package brain_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// thinker is a walker with a Brain whose first state is a, and whose other state, b, does nothing.
func thinker(a string, components ...string) string {
	return fmt.Sprintf("{archetype: walker, components: {Brain: {start: a, states: {a: %s, b: {}}}, %s}}", a, strings.Join(components, ", "))
}

func states(r *ledgetest.Room, name string) string {
	var list []string
	for _, e := range r.History("state_changed", name) {
		list = append(list, e.Kind)
	}
	return strings.Join(list, " ")
}

func TestConditions(t *testing.T) {
	const open, walled = "P.....W...", "P..#..W..."
	for _, c := range []struct {
		row, do, when string
		tick          int // in which it first holds, or 0
	}{
		{open, "stop", "sees_player", 2},
		{open, "stop", "{sees_player: 5}", 0},
		{walled, "stop", "sees_player", 0},
		{open, "{face: right}", "{sees_player: {ahead: true}}", 0},
		{walled, "stop", "{distance: 6}", 2},
		{open, "stop", "{distance: {above: 7}}", 0},
		{"......W...", "stop", "{any: [sees_player, distance]}", 0},
		{open, "stop", "{after: 0.5}", 26},
		{walled, "{charge: 5}", "wall_ahead", 18},
		{open, "[{face: right}, {charge: 4}]", "ledge_ahead", 20},
		{open, "stop", "grounded", 2},
		{open, "stop", "{not: grounded}", 0},
		{open, "stop", "{not: {not: {after: 0.1}}}", 6},
		{open, "stop", "{all: [grounded, {after: 0.2}]}", 11},
		{open, "stop", "{any: [{after: 0.4}, {after: 0.2}]}", 11},
		{open, "stop", "{health_below: 3}", 2},
		{open, "stop", "{health_below: 2}", 0},
		{open, "stop", "hurt", 0},
		{open, "stop", "{chance: 1}", 2},
		{open, "stop", "{chance: 0}", 0},
		{open, "return_home", "arrived", 2},
	} {
		r := ledgetest.Draw(t, c.row+"\n#########.", ledgetest.Legend{
			'P': "player", 'W': thinker(fmt.Sprintf("{do: %s, next: [{when: %s, to: b}]}", c.do, c.when), "Life: {health: 2}"),
		})
		r.Play("50")
		got := 0
		if history := r.History("state_changed", "walker"); len(history) > 1 {
			got = history[1].Tick
		}
		if got != c.tick {
			t.Errorf("%s, doing %s: %s first held at tick %d, want %d", c.row, c.do, c.when, got, c.tick)
		}
	}
}

func TestActionsMoveIt(t *testing.T) {
	const motor = "Body: {type: dynamic}, Motor: {accel_time: 0}"
	for _, c := range []struct {
		do, components string
		x, y           float64 // after 20 ticks, from (12.5, 1)
	}{
		{"patrol", "", 11.3, 1},
		{"[patrol, stop]", "", 12.5, 1},
		{"{chase: 5}", "", 10.5, 1},
		{"{chase: 5}", motor, 10.5, 1},
		{"{flee: 2}", "", 13.3, 1},
		{"{flee: 10}", "", 14.1, 1},                       // stops at the ledge
		{"[{face: away}, {charge: 10}]", "", 16.5, 0.835}, // and begins to fall
		{"jump", motor, 12.5, 6.225},
		{"follow_path", "Path: {points: [[0, 9]], speed: 5}", 12.5, 3},
		{"{dive: 10}", "", 8.5, 1},
	} {
		r := ledgetest.Draw(t, "P...........W.......\n###############.....", ledgetest.Legend{
			'P': "player", 'W': thinker("{do: "+c.do+", next: [{when: {after: 9}, to: b}]}", c.components),
		})
		r.Play("20")
		if at := r.Body("walker").Pos; math.Abs(at.X-c.x) > 0.11 || math.Abs(at.Y-c.y) > 0.01 {
			t.Errorf("%s with %q: it is at %v, want %v, %v", c.do, c.components, at, c.x, c.y)
		}
	}
}

func TestChanceFollowsTheSeed(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.ParseLevel("room", []byte("tiles: |\n  .W.\n  ###\nlegend: {W: "+thinker("{next: [{when: {chance: 0.02}, to: b}]}")+"}"))
	if err != nil {
		t.Fatal(err)
	}
	wait := func(seed uint64) int {
		r := ledgetest.Start(t, level, ledge.Options{Seed: seed})
		r.Until(2000, 0, func() bool { return r.Count("state_changed", "") == 2 })
		return r.Tick()
	}
	total := 0
	for seed := range uint64(300) {
		total += wait(seed)
	}
	if first, again := wait(5), wait(5); first != again || total < 300*42 || total > 300*60 {
		t.Errorf("one seed waited %d and %d ticks, and the mean is %d, want about 51", first, again, total/300)
	}
}

func TestARunawaySpawnerIsCapped(t *testing.T) {
	r := ledgetest.Draw(t, ".S.\n###", ledgetest.Legend{'S': "spore"}, ledgetest.Archetypes(`
spore:
  components:
    Body: {type: static}
    Brain: {start: a, states: {a: {do: [{spawn: spore}]}}}`))
	r.Play("20")
	if n := len(r.Entities()); n != world.MaxSpawned+1 {
		t.Errorf("there are %d entities", n)
	}
	if err := r.Warnings(); !slices.Contains(err, "no spore was spawned, as spawned entities have piled up to the cap of 20000") {
		t.Errorf("it reports %v", err)
	}
}

func TestAHeapOfSpawnedBodiesIsCapped(t *testing.T) {
	for _, parent := range []string{"block", "box"} {
		r := ledgetest.Draw(t, ".....\n.....\n..S..\n#####", ledgetest.Legend{'S': "spore"},
			ledgetest.Archetypes(`spore: {extends: `+parent+`, components: {Rules: [{while: {not: {variable: never}}, do: [{spawn: spore}]}]}}`))
		r.Play("14")
		if n, err := len(r.Entities()), r.Warnings(); n < 8 || n > 600 || err == nil {
			t.Errorf("%s: there are %d, and it reports %v", parent, n, err)
		}
	}
}

func TestAComponentIsTurnedOffAndOn(t *testing.T) {
	r := ledgetest.Draw(t, ".W.\n###", ledgetest.Legend{'W': `{archetype: walker, components: {Brain: {start: a, states: {` +
		`a: {enter: [{disable: Stompable}, {play: hit}, {sound: warn}], next: [{when: {after: 0.1}, to: b}]}, b: {enter: [{enable: Stompable}]}}}}}`})
	e := r.Entity("walker")
	for _, want := range []string{"false hit 1", "true idle 1"} {
		r.Play("4")
		animation, _ := components.Animation(e)
		if got := fmt.Sprint(e.Has(components.Stompable), " ", animation, " ", r.Count("sounded", "")); got != want {
			t.Errorf("tick %d: got %s, want %s", r.Tick(), got, want)
		}
	}
}

func TestMistakesAreReportedAtTheirLine(t *testing.T) {
	for _, c := range []struct{ state, want string }{
		{"{next: [{to: bb}]}", `:8:24: error: this Brain has no state "bb"; use one of a, b`},
		{"{}", `:9:8: error: nothing leads from the start to the state "b"`},
		{"{next: [{when: groundd, to: b}]}", `:8:26: error: there is no condition "groundd"; did you mean "grounded"?`},
		{"{do: [jump], next: [{to: b}]}", `:8:17: error: jump needs a Motor, which bat lacks`},
		{"{do: [{shoot: pelet}], next: [{to: b}]}", `:8:25: error: there is no archetype "pelet"; did you mean "pellet"?`},
		{"{do: [{enable: Life}], next: [{to: b}]}", `:8:26: error: Brain names Life, which bat lacks`},
		{"{next: [{when: after, to: b}]}", `:8:26: error: after has no time`},
		{"{next: [{when: {grounded: , hurt: }, to: b}]}", `must be one condition`},
	} {
		_, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{ledgetest.Archetypes(
			"\nbat:\n  extends: walker\n  components:\n    Brain:\n      start: a\n      states:\n       a: " + c.state + "\n       b:")}})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.state, err, c.want)
		}
	}
}
