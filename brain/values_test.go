package brain_test

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

func wantOwn(t *testing.T, e *world.Entity, want values) {
	t.Helper()
	if got := maps.Collect(e.Variables()); !maps.Equal(got, want) {
		t.Errorf("%s has %v, and not %v", e.Name(), got, want)
	}
}

func TestWhatNumbersComeTo(t *testing.T) {
	cases := []struct {
		number string
		want   int
	}{
		{"my.five", 5}, {"health", 3}, {"{max_health: self, times: my.five}", 15}, {"{value: 10, minus: health}", 7},
		{"{variable: my.five, over: 2}", 3}, {"{variable: my.five, over: -2}", -3}, {"{variable: my.five, over: 2, round: down}", 2},
		{"{variable: my.five, over: 0, plus: 1}", 1}, {"{value: -1, modulo: 3}", 2}, {"{value: {value: 1, plus: 1}, times: 3}", 6},
		{"{variable: my.five, max: 4}", 4}, {"{variable: my.five, min: 9}", 9}, {"{variable: my.five, who: b}", 0},
		{"{position: x, who: b, times: 2}", 33}, {"{distance: b}", 8}, {"{distance: player, way: x}", -6}, {"{distance: gem}", 1e6},
		{"{distance: {who: b, way: back}}", -8}, {"facing", 1}, {"{count: prop}", 1}, {"{speed: x, who: player}", 9},
		{"{steering: left}", -1}, {"{held_for: right, who: player, times: 50}", 10}, {"{time: , times: 50}", 10},
		{"{random: [4, 4], whole: true}", 4},
		{"{health: gem}", 0}, {"{gauge: dash}", 2}, {"{gauge: dash, share: true}", 1}, {"{state_time: self, times: 50}", 9},
	}
	var actions []string
	for i, c := range cases {
		actions = append(actions, fmt.Sprintf("{set: {name: n%d, to: %s}}", i, c.number))
	}
	room := yard(t, `a: {extends: hero, remove: [Player], components: {Body: {size: [1, 2], layer: enemy}, Life: {health: 3},
    Variables: {five: 5}, Brain: {start: s, states: {s: {}}}, Rules: [{while: {after: 0}, do: [`+strings.Join(actions, ", ")+`]}]}}`)
	components.Motor.Get(room.Player(0)).AccelTime = 0
	for range 10 {
		components.Motor.Get(room.Entity("a")).Intent = world.Right
		room.Body("a").Pos.X, components.Motor.Get(room.Entity("a")).Speed = 8.5, 0
		room.Body("player").Pos.X = 2.32
		room.Step(world.Right)
	}
	for i, c := range cases {
		if got := world.Variable(fmt.Sprint("n", i)).Get(room.World); got != c.want {
			t.Errorf("%s is %d, and not %d", c.number, got, c.want)
		}
	}
}

func TestComparing(t *testing.T) {
	for condition, want := range map[string]int{
		"{compare: my.five}": 1, "{compare: my.none}": 0, "{compare: {value: my.five, above: 5}}": 0,
		"{compare: {variable: my.five, at_least: 5, below: {count: b, times: 6}}}": 1,
		"{compare: {value: my.five, equals: [1, my.five]}}":                        1,
		"{variable: {name: my.five, at_least: my.five, at_most: 0}}":               0, "{variable: {name: my.five, at_least: my.five}}": 1,
		"{variable: {name: my.five, who: b}}": 0, "{after: {variable: my.five, over: 500}}": 1, "{facing: right}": 1,
		"{distance: {who: b, below: 8}}": 1, "{probe: [0, -0.5]}": 1, "{probe: [0, 0]}": 0, "{probe: {at: [8, 0], who: b}}": 1,
		"{probe: {at: [-8, 0], who: b}}": 0, "{probe: {at: [8, 0], for: hazard}}": 0, "{probe: [-9, 3]}": 1,
	} {
		room := yard(t, "a: {extends: spot, components: {Variables: {my.five: 5}, Rules: [{when: "+condition+", do: [{set: held}]}]}}")
		if room.Play("1"); world.Variable("held").Get(room.World) != want {
			t.Errorf("%s doesn't give %d", condition, want)
		}
	}
}

func TestMistakesInNumbersAreReportedAtTheirLine(t *testing.T) {
	for action, want := range map[string]string{
		"{hide: fast}":                                                 "must be a number",
		"{hide: 9999}":                                                 "out of range",
		"{hide: {for: {helth: self}}}":                                 `there is no measure "helth"; did you mean "health"?`,
		"{hide: {for: {time: , tims: 2}}}":                             `has no field "tims"`,
		"{hide: health}":                                               "health needs a Life",
		"{hide: {gauge: dsh}}":                                         `did you mean "dash"?`,
		"{spawn: {archetype: door, with: {chanel: x}}}":                `door has no setting "chanel"`,
		"{spawn: {archetype: timer_switch, with: {seconds: -1}}}":      "out of range",
		"{spawn: {archetype: gem, components: {Dash: {speed: my.x}}}}": "Dash needs a Motor",
		"{spawn: {archetype: gem, my: {a b: 1}}}":                      "can't be a variable's name",
		"{push: {x: 1, ahead: 1}}":                                     "one axis twice",
	} {
		game, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{
			ledgetest.Archetypes(spot + "a: {extends: spot, components: {Rules: [{do: [" + action + "]}]}}"),
		}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ":2:") {
			t.Errorf("%s gives %v, %v", action, game != nil, err)
		}
	}
}

type wild struct{}

func (*wild) Measure(c brain.Context) float64 {
	return [...]float64{math.NaN(), math.Inf(1), math.Inf(-1)}[c.World.Tick()%3]
}

func TestAPluginsMeasureIsKeptInRangeInAPluginsWord(t *testing.T) {
	plugin := ledge.Plugin{Name: "wild", Words: []world.Word{brain.NewMeasure[*wild]("wild", ""), brain.NewAction[*place]("place", "")}}
	room := ledgetest.Draw(t, "P.a\n###", ledgetest.Legend{'P': "player", 'a': "a"}, plugin,
		ledgetest.Archetypes(spot+"a: {extends: spot, components: {Rules: [{while: {after: 0}, do: [{place: wild}]}]}}"))
	for _, want := range []float64{9, -9, 0} {
		if room.Play("1"); room.Body("a").Pos.Y != want {
			t.Errorf("it is at %v, and not %v", room.Body("a").Pos.Y, want)
		}
	}
}

type place struct {
	Y float64 `yaml:"y" range:"-9,9"`
}

func (p *place) Do(c brain.Context) { c.Body.Pos.Y = p.Y }

func TestOwnVariablesThroughDeathAndBecoming(t *testing.T) {
	room := ledgetest.Draw(t, "....\n....\n.P..\n####", ledgetest.Legend{'P': "small"}, ledgetest.Archetypes(`
big: {extends: player, components: {Variables: {ammo: 9, fuel: 20}}}
small:
  extends: player
  components:
    Variables: {ammo: 3, fuel: 10, score: 1, keep: [score]}
    Rules:
      - when: {pressed: attack}
        do: [{add: {name: my.ammo, amount: -1}}, {add: my.score}, {add: my.shots}, {add: {name: my.fuel, for: 9}}]
      - {when: {pressed: use}, do: [kill]}
      - {when: {pressed: dash}, do: [{add: {name: my.ammo, amount: -1}}, {become: big}, {add: my.shots}]}`))
	room.Play("1 attack")
	wantOwn(t, room.Player(0), values{"my.ammo": 2, "my.fuel": 11, "my.score": 2, "my.shots": 1})
	before, hash := room.Snapshot(), room.Hash()
	room.Play("1 use; 99")
	wantOwn(t, room.Player(0), values{"my.ammo": 3, "my.fuel": 10, "my.score": 2, "my.shots": 1})
	room.Play("1 dash; 1")
	wantOwn(t, room.Player(0), values{"my.ammo": 2, "my.fuel": 20, "my.score": 2, "my.shots": 2})
	room.Restore(before)
	if room.Hash() != hash {
		t.Error("the snapshot isn't restored")
	}
	if world.Variable("my.shots").AddOf(room.World, room.Player(0), 1); room.Hash() == hash {
		t.Error("the hash leaves a variable out")
	}
}

func TestALimitOnAVariableIsReported(t *testing.T) {
	var many []string
	for i := range world.MaxOwnVariables + 1 {
		many = append(many, fmt.Sprintf("{set: my.n%d}", i))
	}
	for actions, want := range map[string]string{
		strings.Join(many, ", "):                              "cap of 32 variables",
		"{set: {name: my.n, to: 1000000000}}, {add: my.n}":    "cap of a billion",
		"{set: {name: n, to: {value: 1000000000, times: 2}}}": "cap of a billion",
	} {
		room := ruled(t, "{do: ["+actions+"]}")
		if room.Play("1"); !strings.Contains(strings.Join(room.Warnings(), ""), want) {
			t.Errorf("%.40s gives %q", actions, room.Warnings())
		}
	}
}

func TestTimeInTheAirIsReadOnLanding(t *testing.T) {
	room := ruled(t, `{when: {event: {event: landed, who: player}}, do: [{set: {name: air, to: {air_time: player, times: 50}}}]}`)
	airborne := 0
	room.Watch("2; 60 jump", func() {
		if !room.Body("player").Grounded {
			airborne++
		}
	})
	wantVariables(t, room, values{"air": airborne})
}

func TestAClaimedDirectionComesBackAndIsPressedOnce(t *testing.T) {
	room := ruled(t, `{while: {compare: {time: , below: 0.2}}, do: [{claim: {action: right, who: player}}]},
    {when: {pressed: right}, do: [{add: presses}]}, {when: {released: right}, do: [{add: releases}]}`)
	if room.Play("9 right"); room.Body("player").Pos.X != 2.5 {
		t.Errorf("it has gone to %v", room.Body("player").Pos)
	}
	if room.Play("9 right; 1"); room.Body("player").Pos.X == 2.5 {
		t.Error("it is still held")
	}
	wantVariables(t, room, values{"presses": 1, "releases": 1})
}
