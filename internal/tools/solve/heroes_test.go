package solve_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/solve"
)

const (
	// chasm is too wide to jump, and cliff too high.
	chasm = `
		..............................
		..............................
		..............................
		..............................
		..............................
		..............................
		..............................
		..............................
		######..................######`
	cliff = `
		..............................
		..............................
		..............................
		................##############
		................##############
		................##############
		................##############
		................##############
		................##############
		##############################`
	tunnel = `
		##############################
		.........##########...........
		.........##########...........
		.........##########...........
		.........##########...........
		..............................
		##############################`
)

// Each hero is solved, and isn't without the skill or the action that the level is made for.
func TestHeroesOfEveryKindAreSolved(t *testing.T) {
	const start, end = "me, at: [2, 1]", "goal, at: [28, 1]"
	roofed := "\n\t\t" + strings.Repeat("#", 30) + chasm
	for _, c := range []struct{ name, hero, level, needs string }{
		{"a dash down and sideways", "Dash: {aim: true}", hall(12, 4, start, "goal, at: [10, 1]", "lock, at: [6, 1]"), "Dash"},
		{"a mount's skill", "", drawn(chasm, start, end, "steed, at: [4, 1]"), "dash"},
		{"a skill that is picked up", "", drawn(chasm, start, end, "gift, at: [4, 1]"), "dash"},
		{"a form that is taken on", "", drawn(cliff, start, "goal, at: [28, 7]", "egg, at: [6, 1]"), "wall_climb"},
		{"an air jump that a rule gives", "Rules: [{when: grounded, do: [{give: {Motor: {max_jumps: 3}}}]}]",
			drawn(cliff, start, "goal, at: [28, 7]"), "air_jump"},
		{"a slide", "Crouch: {}", drawn(tunnel, start, end), "crouch"},
		{"a glide", "Glide: {}, Motor: {speed: 12}", drawn(chasm, start, end), "glide"},
		{"a flip", "Rules: [{when: {pressed: power}, do: [flip]}]", drawn(roofed, start, end), "power"},
		{"a move of its own", "Rules: [{when: {pressed: dash}, do: [{move: {name: sail, for: 2, up: 2, shows: fall}}]}]",
			drawn(chasm, start, end), "sail"},
		{"a hover on the dash key", `Brain: {start: free, states: {
			free: {next: [{when: {pressed: dash}, to: up}]},
			up: {do: [{give: {Motor: {max_fall_speed: 0}, for: 2}}], next: [{when: {after: 9}, to: free}]}}}`,
			drawn(chasm, start, end), "dash"},
		{"a level hover", "Rules: [{while: {all: [{held: up}, {not: grounded}]}, do: [{move: {name: hover, shows: fall, up: 0}}]}]",
			drawn(chasm, start, end), "hover"},
		{"a glide that never sinks", "Glide: {fall_speed: 0}", drawn(chasm, start, end), "glide"},
		{"a lunge on down and jump", `Rules: [{when: {all: [{held: down}, {pressed: jump}]},
			do: [{give: {Motor: {speed: 40}, for: 1.2}}]}]`, drawn(chasm, start, end), "down"},
		{"a charged shot", `Variables: {ammo: 2}, Rules: [{while: {held: attack}, do: [{add: my.charge}]},
			{when: {all: [{released: attack}, {variable: {name: my.charge, at_least: 75}}, {variable: my.ammo}]},
			 do: [{shoot: {archetype: fire, speed: 18}}, {add: {name: my.ammo, amount: -1}}]},
			{when: {released: attack}, do: [{set: {name: my.charge, to: 0}}]}]`,
			hall(30, 4, start, end, "wall, at: [15, 1]"), "attack"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.needs != "air_jump" && c.needs != "power" { // one skill and one action are enough for a quick run
				slow.Test(t)
			}
			t.Parallel()
			level := loadFiles(t, map[string]string{
				"levels/start.yaml": c.level,
				"actions.yaml":      "power: {keys: G}",
				"archetypes/all.yaml": strings.ReplaceAll(`
base: {extends: player, remove: [WallJump], components: {Motor: {max_jumps: 1}}}
me: {extends: base, components: {`+c.hero+`}}
gecko: {extends: base, components: {WallClimb: {}, WallSense: {}}}
thing: {components: {Body: {type: static, sensor: true, layer: pickup}}}
gift: {extends: thing, components: {Rules: [{when: {touched: player}, do: [{give: {Dash: {time: 0.6}, who: other}}]}]}}
egg: {extends: thing, components: {Rules: [{when: {touched: player}, do: [{become: {archetype: gecko, who: other}}, despawn]}]}}
steed: {extends: strider, components: {Mount: {board: touch}, Motor: {max_jumps: 0}, Dash: {time: 0.9}}}
lock: {extends: solid, components: {Body: {size: [1, 4]}, Rules: [{when: {all: [{pressed: dash}, {held: down}, {held: right}]},
			do: [despawn]}]}}
wall: {extends: solid, components: {Body: {layer: [terrain, enemy], size: [1, 4]}, Life: {health: 1}}}`, "\n\t\t\t", " "),
			})
			states := solves(t, level, 40_000, solve.Options{}).States
			less, err := level.Without(c.needs)
			contenttest.Must(t, err)
			if search(t, less, max(2*states, 3000), solve.Options{}).Found {
				t.Errorf("it is finished without %s", c.needs)
			}
		})
	}
}
