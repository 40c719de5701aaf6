package brain_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// Each condition is asked as it is, and within one of which nothing is known beforehand. Both count how often they fire.
func TestAConditionThatIsPassedOverWouldNotHaveHeld(t *testing.T) {
	conditions := []string{
		"{after: 0.3}", "{sees_player: 3}", "{distance: 2.5}", "{near: {ahead: 1, behind: 2}}", "{near: {who: walker, ahead: 1.5}}",
		"{near: {who: red, behind: 2}}", "{touched: player}", "{touching: walker}", "left", "stood_on", "{event: {event: jumped, who: player}}",
		"{heard: ping}", "{variable: tide}", "{not: {variable: tide}}", "{has: Body}", "{not: {has: Body}}",
		"{all: [{after: 0.1}, {near: {who: walker, ahead: 2}}, {distance: 9}]}", "{any: [{touched: player}, {touched: walker}]}",
		"{variable: {name: tide, equals: [0]}}", "{variable: {name: tide, equals: [1, 2]}}", "{variable: {name: tide, at_most: 0}}",
		"{all: [{variable: tide}, {not: {has: Body}}]}", "{all: [{variable: tide}, {touching: walker}]}",
	}
	var kinds strings.Builder
	kinds.WriteString(`
marked: {extends: walker, components: {Tags: [red]}}
clock:
  components:
    Body: {type: static, sensor: true}
    Rules: [{when: {after: 0.5}, do: [{set: tide}, {send: ping}]}, {when: {after: 0.7}, do: [{set: {name: tide, to: 0}}]}]
`)
	for i, condition := range conditions {
		for way, when := range []string{condition, "{any: [" + condition + ", {compare: 0}]}"} {
			fmt.Fprintf(&kinds, `asker%[1]d_%[2]d:
  components:
    Body: {type: static, sensor: true, size: [2, 2], layer: pickup, mask: [player, enemy]}
    Rules:
      - {when: {after: 0.9}, do: [{take: {component: Body, for: 0.1}}]}
      - {when: %[3]s, do: [{add: rule%[2]d}], else: [{add: {name: rule%[2]d, amount: 1000}}]}
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: %[3]s, to: done}]}
        done: {enter: [{add: state%[2]d}], next: [{to: waiting}]}
`, i, way, when)
		}
	}
	mod := ledgetest.Archetypes(kinds.String())
	for i, condition := range conditions {
		room := ledgetest.Parse(t, fmt.Sprintf(`tiles: "#..................#\n#..................#\n#..................#\n#..................#\n####################"
entities:
  - {archetype: player, at: [4, 1], components: {Life: {invincible: true}}}
  - {archetype: marked, at: [16, 1], components: {Stompable: {harmless: true}}}
  - {archetype: walker, at: [12, 1], components: {Stompable: {harmless: true}}}
  - {archetype: clock, at: [2, 3]}
  - {archetype: asker%[1]d_0, at: [9, 1]}
  - {archetype: asker%[1]d_1, at: [9, 1]}
`, i), mod)
		w, r, held := room.World, rand.New(rand.NewPCG(uint64(i), 3)), world.Right
		for tick := range 600 {
			if tick%25 == 24 {
				held = [...]world.Input{world.Left, world.Right, world.Right | world.Jump, 0}[r.IntN(4)]
			}
			w.Step(held)
		}
		for _, counter := range []world.Variable{"rule", "state"} {
			if quick, long := (counter + "0").Get(w), (counter + "1").Get(w); quick != long || long == 0 {
				t.Errorf("%s: the %s counted %d, and %d when it was always tested", condition, counter, quick, long)
			}
		}
	}
}

func TestATagThatGoCodeGivesCountsAtOnce(t *testing.T) {
	r := ledgetest.Parse(t, `
tiles: "########"
entities:
  - {archetype: sign, name: post, at: [1, 1], components: {Tags: [blue]}}
  - {archetype: sign, at: [5, 1], components: {Rules: [{while: {count: red}, do: [{add: seen}]}]}}
`)
	r.Play("3")
	components.Tags.Get(r.Entity("post")).Names = []string{"red"}
	if r.Play("2"); world.Variable("seen").Get(r.World) != 2 {
		t.Errorf("it was counted in %d ticks of 2", world.Variable("seen").Get(r.World))
	}
}
