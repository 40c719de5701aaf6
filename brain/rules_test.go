package brain_test

import (
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

const spot = "spot: {components: {Body: {type: static, size: [1, 2], sensor: true, layer: prop}}}\n"

// yard has a player at x = 2.5, a at 8.5 and b at 16.5, on a floor at 1.
func yard(t *testing.T, archetypes string) *ledgetest.Room {
	t.Helper()
	if !strings.Contains(archetypes, "\nb:") {
		archetypes += "\nb: {extends: spot}"
	}
	return ledgetest.Draw(t, strings.Repeat("........................\n", 9)+`..P.....a.......b.......
		########################`, ledgetest.Legend{'P': "player", 'a': "a", 'b': "b"}, ledgetest.Archetypes(spot+archetypes))
}

func ruled(t *testing.T, rules string) *ledgetest.Room {
	t.Helper()
	return yard(t, "a: {extends: spot, components: {Rules: ["+rules+"]}}")
}

func wantVariables(t *testing.T, room *ledgetest.Room, want map[world.Variable]int) {
	t.Helper()
	for name, value := range want {
		if got := name.Get(room.World); got != value {
			t.Errorf("at tick %d, %s is %d, and not %d", room.Tick(), name, got, value)
		}
	}
}

type values = map[world.Variable]int

func TestATouchBeginsLastsAndEnds(t *testing.T) {
	room := ruled(t, `{when: {touched: player}, do: [{add: began}]}, {when: {left: player}, do: [{add: ended}]},
    {when: {touching: player}, do: [{add: inside}], else: [{add: {name: inside, amount: -1}}]}, {while: touching, do: [{add: ticks}]},
    {when: {touched: {side: left}}, do: [{add: from_left}]}, {when: touched, once: true, do: [{add: first}]}`)
	room.Play("36 right")
	wantVariables(t, room, values{"began": 1, "ended": 0, "inside": 1})
	room.Play("30 right; 70 left")
	wantVariables(t, room, values{"began": 2, "ended": 2, "inside": 0, "from_left": 1, "first": 1})
	if ticks := world.Variable("ticks").Get(room.World); ticks < 22 || ticks > 28 {
		t.Errorf("crossing 2.2 tiles twice at 9 took %d ticks", ticks)
	}
}

func TestTwoKinematicBodiesTouch(t *testing.T) {
	room := yard(t, `a: {extends: walker, components: {Patrol: {start_direction: right}, Body: {mask: [terrain, enemy]},
    Rules: [{when: {touched: b}, do: [{kill: other}]}]}}
b: {extends: walker}`)
	room.Play("70")
	if room.Alive("b") || !room.Alive("a") {
		t.Errorf("a is alive: %v; b: %v", room.Alive("a"), room.Alive("b"))
	}
}

func TestASignalIsHeardInTheNextTickSoALoopCannotHang(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Rules: [{do: [{send: ping}]}, {when: {heard: pong}, do: [{send: ping}]}]}}
b: {extends: spot, components: {Rules: [{when: {heard: ping}, do: [{send: pong}, {add: heard}]}]}}`)
	room.Play("10")
	wantVariables(t, room, values{"heard": 5})
}

func TestABrainSharesTheWordsOfRules(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Rules: [{when: touched, do: [{send: wake}]}]}}
b: {extends: spot, components: {Brain: {start: asleep, states: {asleep: {next: [{when: {heard: wake}, to: up}]}, up: {enter: [{despawn: other}]}}}}}`)
	room.Play("40 right")
	if room.State("b") != "up" || room.Alive("a") {
		t.Errorf("b is %s, and a is alive: %v", room.State("b"), room.Alive("a"))
	}
}

func TestARuleAnswersEventsPressesAndTime(t *testing.T) {
	room := ruled(t, `{when: {event: {event: jumped, who: player}}, do: [{add: jumps}]}, {when: {event: {event: jumped, kind: air, who: player}}, do: [{add: air}]},
    {when: {pressed: jump}, do: [{add: presses}]}, {while: {held: jump}, do: [{add: held}]}, {when: {after: 0.2}, do: [{add: beats}]},
    {when: {variable: {name: jumps, at_least: 2}}, do: [{add: twice}]}`)
	room.Play("5 jump; 5; 5 jump; 35")
	wantVariables(t, room, values{"jumps": 2, "air": 1, "presses": 2, "held": 10, "beats": 5, "twice": 1})
}

func TestAnHeirsRulesComeAfterThoseThatItInherits(t *testing.T) {
	room := yard(t, `base: {extends: spot, components: {Rules: {do: [{add: n}]}}}
one: {extends: base, components: {Rules: [{do: [{add: {name: n, amount: 10}}]}]}}
two: {extends: base, components: {Rules: {list: [{do: [{add: {name: n, amount: 100}}]}]}}}
a: {extends: [one, two]}
b: {extends: one, remove: [Rules], components: {Rules: [{do: [{add: m}]}]}}`)
	room.Play("3")
	wantVariables(t, room, values{"n": 111, "m": 1})
}

func TestAGiftLastsForItsTime(t *testing.T) {
	room := ruled(t, `{do: [{give: {Motor: {speed: 2}, Dash: , who: player, for: 1}}]}, {do: [{give: {components: Sprint, who: player}}]}`)
	player := room.Entity("player")
	room.Play("20 right")
	if speed := player.Body.Vel.X; speed != 2 || components.Dash.Get(player).Speed != 24 {
		t.Errorf("it runs at %v", speed)
	}
	room.Play("50 right")
	if speed := player.Body.Vel.X; speed != 9 || player.Has(components.Dash) || !player.Has(components.Sprint) {
		t.Errorf("it runs at %v, and has a dash: %v", speed, player.Has(components.Dash))
	}
}

func TestAGiftThatCouldNotWorkIsLeftOut(t *testing.T) {
	room := ruled(t, `{do: [{give: [Dash, Counter, Brain]}]}`)
	room.Play("3")
	if a := room.Entity("a"); a.Has(components.Dash) || a.Has(components.Counter) {
		t.Error("it has a Dash with no Motor, or a Counter of nothing")
	}
}

func TestWhatIsTakenComesBack(t *testing.T) {
	room := yard(t, `a: {extends: walker, components: {Rules: [{do: [{take: {component: Patrol, for: 0.5}}]}]}}`)
	room.Play("5")
	still := room.Body("a").Pos.X
	room.Play("18")
	if room.Body("a").Pos.X != still {
		t.Error("it walks with no Patrol")
	}
	room.Play("20")
	if room.Body("a").Pos.X > still-0.8 {
		t.Error("it never walks again")
	}
}

func TestABodyComesBackWhenItIsGivenWithNoSettings(t *testing.T) {
	for gift, back := range map[string]bool{"Body": true, "{Body: {}}": true, "{Body: {mass: 3}}": false} {
		room := yard(t, `a: {extends: walker, components: {Rules: [
    {do: [{take: {component: Body}}]}, {when: {after: 0.1}, once: true, do: [{give: `+gift+`}]}]}}`)
		room.Play("10")
		if got := room.Body("a").Tangible(); got != back {
			t.Errorf("after give: %s, it is tangible: %v", gift, got)
		}
	}
}

func TestHurtHealAndKill(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Life: {health: 5, hurt_grace: 0}, Rules: [
    {do: [{hurt: {damage: 3}}]}, {when: {after: 0.1}, once: true, do: [heal]}, {when: {after: 0.3}, do: [kill]},
    {when: {event: died}, do: [{spawn: gem}]}]}}`)
	room.Play("10")
	if health := components.Life.Get(room.Entity("a")).Health; health != 3 {
		t.Errorf("its health is %d", health)
	}
	room.Play("10")
	if gems := components.Pickup.Count(room.World); room.Alive("a") || gems != 1 {
		t.Errorf("it is alive: %v, and left %d gems", room.Alive("a"), gems)
	}
}

func TestAWeaponHurtsOnlyItsOwnSide(t *testing.T) {
	for hurts, dies := range map[string]string{"enemy": "b", "player": "player"} {
		room := yard(t, `a: {components: {Body: {type: static, size: [20, 2], sensor: true}, Weapon: {hurts: `+hurts+`}}}
b: {extends: walker}`)
		room.Play("2")
		if died := room.History("died", ""); len(died) != 1 || died[0].Entity != dies {
			t.Errorf("a weapon that hurts %s: %v", hurts, died)
		}
	}
}

func TestARoundAreaSparesItsCorners(t *testing.T) {
	for round, deaths := range map[string]int{"true": 0, "false": 1} {
		room := yard(t, `a: {components: {Body: {type: static, size: [12, 12], sensor: true, round: `+round+`}, Weapon: {hurts: player}}}`)
		room.Play("2")
		if got := room.Count("died", "player"); got != deaths {
			t.Errorf("round %s: %d deaths", round, got)
		}
	}
}

func TestAPlayerWhoBecomesAnotherKeepsTheirScore(t *testing.T) {
	room := yard(t, "a: {extends: gem}\nb: {extends: spot, components: {Rules: [{when: touched, do: [{become: {archetype: hero, who: other}}]}]}}")
	room.Play("100 right")
	player := room.Entity("player")
	if player.Archetype() != "hero" || components.Player.Get(player).Gems != 1 || player.Body.Vel.X != 9 {
		t.Errorf("it is a %s, at %v", player.Archetype(), player.Body.Vel)
	}
}

func TestPushAndTeleport(t *testing.T) {
	room := ruled(t, `{when: touched, do: [{teleport: {who: other, to: b, offset: [0, 3]}}, {push: {speed: [5, 12], who: other, toward: right}}]}`)
	room.Until(60, world.Right, func() bool { return room.Body("player").Pos.X > 12 })
	if body := room.Body("player"); body.Pos.X != 16.5 || body.Pos.Y != 4 || body.Vel.X != 5 || math.Abs(body.Vel.Y-12) > 1 {
		t.Errorf("it is at %v, with %v", body.Pos, body.Vel)
	}
}

func TestPartsOrbitAndGoWithTheirParent(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Parts: [{archetype: spot, offset: [2, 0], count: 2, spin: 90}], Rules: [{when: {after: 2}, do: [despawn]}]}}`)
	room.Play("50")
	outer := room.Entities()[len(room.Entities())-1].Body.Centre().Sub(room.Body("a").Centre())
	if math.Abs(outer.X) > 1e-6 || math.Abs(outer.Y-4) > 1e-6 {
		t.Errorf("after a quarter turn the outer part is at %v", outer)
	}
	room.Play("55")
	if left := len(room.Entities()); left != 2 {
		t.Errorf("%d entities are left", left)
	}
}

func TestPartsOfPartsEndAtTheLimit(t *testing.T) {
	room := yard(t, `a: {extends: spot, components: {Parts: [{archetype: a, count: 2}]}}`)
	room.Play("2")
	if n := len(room.Entities()); n > world.MaxSpawned+3 {
		t.Errorf("there are %d entities", n)
	}
}

func TestADialogueHoldsThePlayerAndTakesAChoice(t *testing.T) {
	room := ruled(t, `{do: [{say: {pages: [One, Two], choices: [First, {text: Second, do: [{set: {name: chosen, to: 2}}]}]}}]}`)
	room.Play("20 right; 1 jump; 1; 1 down; 1; 5 jump")
	wantVariables(t, room, values{"chosen": 2})
	if room.Count("said", "a") != 2 || room.Count("jumped", "") != 0 || room.Body("player").Pos.X > 2.7 {
		t.Errorf("the player is at %v, after %v", room.Body("player").Pos, room.History("", ""))
	}
}

func TestMistakesInRulesAreExplained(t *testing.T) {
	for rules, want := range map[string]string{
		`{when: tuoched}`:                        `there is no condition "tuoched"; did you mean "touched"?`,
		`{do: [xyzzy]}`:                          "teleport",
		`{when: touched, while: touched}`:        "both when and while",
		`{do: [{give: {Dahs: }}]}`:               `did you mean "Dash"?`,
		`{do: [{give: {Motor: {sped: 2}}}]}`:     `did you mean "speed"?`,
		`{do: [{set: "two words"}]}`:             "can't be a variable's name",
		`{when: {touched: {side: under}}}`:       "bottom",
		`{when: {event: jumpd}}`:                 `did you mean "jumped"?`,
		strings.Repeat("{do: [face]},", 33):      "limit of 32 rules",
		`{do: [{say: [Ready?, Go]}]}`:            "put that text in quotes",
		`{when: stomped}`:                        "needs a Stompable",
		`{do: [{become: nothing}]}`:              `there is no archetype "nothing"`,
		`{when: {near: {who: {within: close}}}}`: "must be a number",
	} {
		_, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{ledgetest.Archetypes(spot + "a: {extends: spot, components: {Rules: [" + rules + "]}}")}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "test.yaml:2:") {
			t.Errorf("%.50s: got %v", rules, err)
		}
	}
}
