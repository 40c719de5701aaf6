package staples_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

const kit = `
part: {components: {Body: {type: kinematic, sensor: true}}}
hat: {extends: part}
sword: {extends: part}
post: {components: {Body: {type: static, sensor: true, layer: pickup}}}
`

// mod starts a room with some archetypes of its own.
func mod(t *testing.T, archetypes string, entities ...string) *ledgetest.Room {
	t.Helper()
	return ledgetest.Parse(t, levelText(hall, entities), ledgetest.Archetypes(kit+archetypes))
}

func rules(list ...string) string { return "components: {Rules: [" + strings.Join(list, ", ") + "]}" }

func n(r *ledgetest.Room) int { return world.Variable("n").Get(r.World) }

func living(r *ledgetest.Room, archetype string) (count int) {
	for _, e := range r.Entities() {
		if e.Archetype() == archetype && components.Alive(e) {
			count++
		}
	}
	return count
}

func TestAStompThatDefeatsIsOneDeath(t *testing.T) {
	for _, when := range []string{"{event: died}", "stomped", "{any: [stomped, {event: died}]}", "{any: [{event: died}, stomped]}"} {
		for _, victim := range []string{"walker", "crate"} {
			r := room(t, at("player", 5, 5), at(victim, 5.5, 1, rules("{when: "+when+", do: [{add: n}]}", "{do: [stop]}")))
			r.Play("60")
			same(t, victim+" "+when, [2]int{n(r), r.Count("died", victim)}, [2]int{1, 1})
		}
	}
}

func TestEachOfATicksEventsIsAnswered(t *testing.T) {
	for when, want := range map[string]int{
		"{event: {event: collected, who: player}}":                                                          2,
		"{event: {event: activated, who: gem}}":                                                             2,
		"{all: [near, {event: {event: collected, who: other}}]}":                                            2,
		"{all: [{event: {event: collected, who: player}}, {count: player}]}":                                2,
		"{all: [{event: {event: collected, who: player}}, {event: {event: activated, who: {is: nobody}}}]}": 0,
		"{heard: ping}":                            3,
		"{heard: {signal: ping, who: post}}":       3,
		"{event: {event: signalled, who: pinger}}": 3,
		"{pressed: use}":                           2,
	} {
		r := mod(t, "", at("player", 2, 1), at("gem", 5, 1), at("gem", 5, 1.9),
			at("post", 20, 8, rules("{when: "+when+", do: [{add: n}]}")),
			at("post", 30, 8, "name: pinger", rules("{do: [{send: ping}, {send: ping}, {send: ping}, despawn]}")))
		r.Play("30 right | ; 2 use | use")
		same(t, when, n(r), want)
	}
}

func TestAHundredDeathsAreAHundred(t *testing.T) {
	entities := []string{at("post", 2, 8, rules("{when: {after: 0.1}, once: true, do: [{kill: crate}]}",
		"{when: {event: {event: died, who: crate}}, do: [{add: n}]}"))}
	for i := range 100 {
		entities = append(entities, at("crate", float64(3+i%20*3/2), float64(1+i/20*2)))
	}
	r := mod(t, "", entities...)
	r.Play("10")
	same(t, "deaths", n(r), 100)
}

// roller starts a player who does some actions on attack, and turns into a ball on down and back on up.
func roller(t *testing.T, ballHealth, actions string, others ...string) *ledgetest.Room {
	t.Helper()
	return mod(t, `
tall: {extends: player, components: {Life: {health: 5},
  Rules: [{when: {pressed: attack}, do: [`+actions+`]}, {when: {pressed: down}, do: [{become: ball}]}]}}
ball: {extends: player, components: {Life: {health: `+ballHealth+`}, Rules: [{when: {pressed: up}, do: [{become: tall}]}]}}`,
		append(others, at("tall", 5, 1))...)
}

const roll = "2; 1 attack; 5; 1 down; 5; 1 up; 5"

func TestAPlayerKeepsTheirWoundsThroughAnyForm(t *testing.T) {
	for _, health := range []string{"1", "5", "9"} {
		r := roller(t, health, "{hurt: {damage: 3}}")
		r.Play(roll)
		same(t, "health by way of "+health, components.Life.Get(r.Entity("tall")).Health, 2)
	}
	r := roller(t, "1", "hurt, {become: ball}")
	r.Play(roll)
	same(t, "health after a blow that cost a form", components.Life.Get(r.Entity("tall")).Health, 5)
}

func TestAPlayerKeepsTheirGiftsThroughAnyForm(t *testing.T) {
	r := roller(t, "5", "{give: {Dash: {refill: 0}, Parts: [hat]}}, {give: {Motor: {speed: 3}, for: 1}}, {take: WallJump}",
		at("armour", 5, 1), at("ember", 5, 1))
	r.Play("2; 1 attack; 1 dash; 20; 1 down; 5; 1 up; 5")
	e := r.Entity("tall")
	same(t, "energy", components.Dash.Get(e).Energy, 1)
	same(t, "speed", components.Motor.Get(e).Speed, 3)
	same(t, "wall jump and shield", [2]bool{e.Has(components.WallJump), e.Has(components.Shield)}, [2]bool{false, true})
	same(t, "hats", living(r, "hat"), 1)
	same(t, "worn", r.Entity("armour").Has(components.Attached) && r.Entity("ember").Has(components.Attached), true)
	r.Play("50")
	same(t, "speed in the end", components.Motor.Get(r.Entity("tall")).Speed, components.Motor.In(e.Prefab()).Speed)
}

func TestNoActionAfterBecomeIsLost(t *testing.T) {
	r := roller(t, "5", "{become: ball}, {push: [0, 18]}, {give: Dash}, {hurt: player}, {give: {Slam: {}, who: player}}")
	r.Play("2; 1 attack; 5")
	e := r.Entity("tall")
	same(t, "risen", e.Body.Pos.Y > 2, true)
	same(t, "gifts", e.Has(components.Dash) && e.Has(components.Slam), true)
	same(t, "health", components.Life.Get(e).Health, 4)

	r = mod(t, "", at("player", 5, 1), at("walker", 9, 1),
		at("post", 20, 8, rules("{do: [{become: {archetype: shell, who: walker}}, {kill: shell}]}")))
	r.Play("3")
	same(t, "deaths", r.Count("died", "walker"), 1)
}

func TestAGiftWorksOnWhatHasOneAlready(t *testing.T) {
	r := mod(t, "", at("player", 5, 1, "components: {Parts: [hat], Rules: [{when: {pressed: use}, do: [{give: {Parts: [sword], for: 1}}]}]}"))
	r.Play("2; 1 use; 3; 1 use; 3")
	same(t, "parts", [2]int{living(r, "hat"), living(r, "sword")}, [2]int{1, 1})
	r.Play("60")
	same(t, "parts in the end", [2]int{living(r, "hat"), living(r, "sword")}, [2]int{1, 0})

	r = mod(t, "", at("post", 5, 1, rules("{once: true, do: [{add: n}, {give: {Rules: [{do: [{add: {name: n, amount: 10}}]}], for: 0.2}}]}")))
	r.Play("40")
	same(t, "each list of rules once", n(r), 11)

	r = mod(t, "", at("post", 5, 1, "components: {Lifetime: {time: 9}, Rules: [{do: [{give: {Lifetime: {time: 0.1}}}]}]}"))
	r.Play("10")
	same(t, "lives on", r.Alive("post"), false)
}

func TestWhatPassesThroughWallsCanAskAboutThem(t *testing.T) {
	for body, when := range map[string]string{"sensor: true, mask: terrain": "wall_ahead", "sensor: true": "wall_ahead",
		"mask: []": "{all: [grounded, wall_ahead]}"} {
		r := mod(t, "bird: {components: {Body: {type: kinematic, "+body+"}, Brain: {start: a, states: {a: {do: [{charge: 30}], next: [{when: "+when+", to: b}]}, b: {}}}}}",
			at("bird", 30.3, 1))
		r.Play("40")
		near(t, body, r.Body("bird").Pos.X, 38.2, 0.31)
	}
}

func TestARuleMovesAWalker(t *testing.T) {
	for _, rule := range []string{"{do: [{push: {speed: [10, 0], toward: right, lock: 1}}]}",
		"{while: {count: player}, do: [{chase: 10}]}"} {
		r := room(t, at("player", 35, 1), at("walker", 10, 1, rules(rule)))
		r.Play("26")
		near(t, rule, r.Body("walker").Pos.X, 15, 0.1)
	}
}

func TestAShotWithABrainFliesOn(t *testing.T) {
	r := mod(t, "dart: {extends: pellet, components: {Brain: {start: a, states: {a: {}}}}}",
		at("post", 5, 3, rules("{do: [{shoot: dart}]}")))
	r.Play("10")
	near(t, "speed", r.Entities()[1].Body.Vel.X, 9, 1e-9)
}

func TestAskFindsTheTouchesOfAnything(t *testing.T) {
	r := mod(t, "", at("player", 5, 1), at("sign", 5, 1, "components: {Body: {layer: pickup}}"),
		at("post", 20, 8, rules("{when: {ask: {who: sign, if: {touching: player}}}, do: [{add: n}]}")))
	r.Play("3")
	same(t, "firings", n(r), 1)
}

func TestNoDialogueIsLost(t *testing.T) {
	r := mod(t, "", at("player", 5, 1), at("post", 5, 1, rules("{when: touched, do: [{say: One.}, {say: Two.}, despawn]}")))
	for _, want := range []string{"One.", "Two.", ""} {
		r.Play("5")
		said, _ := brain.Talking(r.World)
		same(t, "text", said.Text, want)
		r.Play("1 use")
	}
}

func TestWhatCannotBeDoneIsReported(t *testing.T) {
	for action, want := range map[string]string{
		"{give: Dash}":      "post wasn't given Dash, as it lacks a component",
		"{push: [5, 0]}":    "post can't push post, which is static",
		"chase":             "post can't move by itself, as it is static",
		"hurt":              "post can't hurt post, which has no Life",
		"{kill: other}":     "post can't act on other",
		"{despawn: player}": "post can't despawn a player",
		"{become: {archetype: gem, who: player}}":    "post can't turn a player into gem",
		"{impulse: [5, 0]}":                          "post can't give an impulse to post",
		"{set: {name: n, to: 1000000000}}, {add: n}": `the variable "n" stopped at the cap`,
	} {
		r := mod(t, "", at("player", 20, 1), at("post", 5, 1, rules("{do: ["+action+"]}")))
		r.Play("2")
		if !slices.ContainsFunc(r.Warnings(), func(text string) bool { return strings.HasPrefix(text, want) }) {
			t.Errorf("%s: it reports %q", action, r.Warnings())
		}
	}
}

func TestALimitThatBitesBeforeTheFirstTickIsReported(t *testing.T) {
	r := mod(t, "nest: {extends: post, components: {Parts: [{archetype: nest, count: 3}]}}", at("nest", 5, 1))
	same(t, "warnings", strings.Join(r.Warnings(), "; "), "no nest was spawned, as spawned entities have piled up to the cap of 20000")
}

func TestATouchThatUsesAThingUpIsHeard(t *testing.T) {
	r := mod(t, "dart: {extends: pellet, components: {Rules: [{when: {touched: player}, do: [{add: {name: n, amount: 100}}]}]}}",
		at("player", 3, 1, "components: {Life: {health: 3}, Rules: [{when: {touched: gem}, do: [{add: n}]}]}"),
		at("gem", 5, 1, rules("{when: {touched: player}, do: [{add: {name: n, amount: 10}}]}")),
		at("post", 15, 1, rules("{do: [{face: left}, {shoot: dart}]}")))
	r.Play("20 right; 60")
	same(t, "by the shot, the gem and the player", n(r), 111)
}
