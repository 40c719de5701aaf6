package check_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

func TestLooseEndsAreWarnedOf(t *testing.T) {
	const thing = "thing:\n  components:\n    Body: {type: static, sensor: true, layer: pickup}\n    Rules:\n      - "
	for name, c := range map[string]struct {
		rule   string
		placed bool
		want   []string
	}{
		"an unheard signal": {"{do: [{send: alarm}]}", true,
			[]string{`a.yaml:5:22: warning: thing sends the signal "alarm", which nothing in m/levels/l.yaml hears`}},
		"an unsent signal": {"{when: {heard: alarm}}", true, []string{`a.yaml:5:24: warning: thing waits for the signal "alarm"`}},
		"a misspelt signal": {"{when: {heard: alram}, do: [{send: alarm}]}", true,
			[]string{`did you mean "alarm"?`, `did you mean "alram"?`}},
		"a whole circuit":    {"{when: {heard: alarm}, do: [{send: alarm}]}", true, nil},
		"an unplaced sender": {"{do: [{send: alarm}]}", false, []string{"nothing in any archetype or level hears"}},
		"an unset variable":  {"{when: {variable: lit}}", true, []string{`thing reads the variable "lit", which is never set`}},
		"one that is spent": {"{when: {variable: coins}, do: [{add: {name: coins, amount: -1}}]}", true,
			[]string{`thing reads the variable "coins"`}},
		"an unset one in a number": {"{do: [{hide: my.wait}]}", true, []string{`a.yaml:5:22: warning: thing reads the variable "my.wait"`}},
		"an unset one in a text":   {"{do: [{say: '{game.gold}'}]}", true, []string{`reads the variable "game.gold"`}},
		"a misspelt own one":       {"{when: {variable: my.ammo}, do: [{set: my.ammo}, {add: my.amo}]}", true, []string{`did you mean "my.ammo"?`}},
		"another's own one": {"{when: {variable: my.n}, do: [{spawn: egg}]}\negg: {components: {Body: , Variables: {n: 1}}}", true,
			[]string{`thing reads its own "my.n", which only others set`}},
		"one that is handed over": {"{do: [{spawn: {archetype: egg, my: {n: 1}}}]}\negg: {components: {Body: , Rules: [{when: {variable: my.n}}]}}",
			true, nil},
		"a channel that is passed": {"{do: [{set: x}, {spawn: {archetype: door, with: {channel: x}}}]}", true, nil},
		"a gauge that it lacks":    {"{do: [{hide: {gauge: dash}}]}", true, []string{"a skill that it never has"}},
		"a misspelt move":          {"{when: {doing: {move: crouh, who: player}}}", true, []string{`did you mean "crouch"?`}},
		"a known move":             {"{when: {any: [{doing: {move: slam, who: player}}, {doing: {move: run, who: player}}]}}", true, nil},
		"a wrong kind": {"{when: {event: {event: jumped, kind: aer, who: player}}}", true,
			[]string{`a.yaml:5:46: warning: the event jumped is never of the kind "aer"; did you mean "air"?`}},
		"a wrong kind in a Feel":   {"{}\n    Feel: {on: {jumped.double: {sound: thud}}}", false, []string{`never of the kind "double"`}},
		"a kind of what has none":  {"{when: {event: {event: landed, kind: hard}}}", false, []string{"the event landed has no kinds"}},
		"a state that nothing has": {"{when: {event: {event: state_changed, kind: pondering}}}", true, []string{`of the kind "pondering"`}},
		"a wrong cause":            {"{when: {event: {event: died, kind: spike}}}", true, []string{`did you mean "spikes"?`}},
		"a wrong answer": {"{when: {event: {event: dialogue_ended, kind: agreee}}, do: [{say: {pages: [A], choices: [{text: B, name: agreed}]}}]}",
			true, []string{`did you mean "agreed"?`}},
		"right kinds": {"{when: {any: [{event: {event: hit, kind: fire}}, {event: {event: state_changed, kind: rising}}, " +
			"{event: {event: move_changed, kind: dash}}, {event: {event: impact, kind: hard}}]}}", true, nil},
		"a move of its own":    {"{when: {doing: rush}, do: [{move: rush}]}\n    Motor:", true, nil},
		"a counter of its own": {"{do: [{add: my.left}]}\n    Counter: {variable: my.left}", true, []string{"the HUD shows each player's"}},
		"one that is set":      {"{when: {variable: lit}, else: [{set: lit}]}", true, nil},
		"an impossible touch": {"{when: {touched: walker}}", true,
			[]string{"a.yaml:5:26: warning: thing can never be touched by walker"}},
		"a possible touch":            {"{when: {touched: player}}", true, nil},
		"a misspelt party":            {"{when: {touched: plaer}}", true, []string{`did you mean "player"?`}},
		"a listener for other levels": {"{do: [{send: hello}]}\near: {components: {Body: , Rules: [{when: {heard: hello}}]}}", true, nil},
		"a spawned listener": {
			"{do: [{spawn: ear}, {send: hello}]}\near: {components: {Body: , Rules: [{when: {heard: hello}}]}}", true, nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			mod := files{"m/archetypes/a.yaml": thing + c.rule}
			if c.placed {
				mod["m/levels/l.yaml"] = room(pens, "{archetype: thing, at: [12, 2]}")
			}
			for i := range c.want {
				c.want[i] = "m/archetypes/…" + c.want[i]
			}
			contenttest.Expect(t, run(t, mod, "m"), c.want...)
		})
	}
}

func TestBuiltInThingsThatLackTheirPartnerAreBlamedOnTheLevel(t *testing.T) {
	for placed, want := range map[string]string{
		"locked_door": `locked_door spends "keys", which nothing in l.yaml gives, so it stays locked`,
		"door":        `door reads the variable "main", which is never set`,
		"teleporter":  "place its twin",
	} {
		contenttest.Expect(t, run(t, files{"l.yaml": room(pens, "{archetype: "+placed+", at: [12, 1]}")}, "l.yaml"), "l.yaml:…"+want)
	}
}
