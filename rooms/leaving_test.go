package rooms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const post = "post: {components: {Body: {type: static, sensor: true}}}\n"

func TestThoseWhoLeaveHearTheirLastTickInARoom(t *testing.T) {
	const things = post + `
hero:
  patch: true
  components:
    Rules:
      - {when: {heard: {signal: ring, who: bell}}, do: [{add: rung}]}
      - {when: {heard: {signal: whisper, who: bell}}, do: [{add: whispered}]}
      - {when: {event: {event: state_changed, kind: late, who: bell}}, do: [{add: noticed}]}
bell: {extends: post, components: {Rules: [{while: {has: Body}, do: [{add: sent}, {send: ring}, {send: {signal: whisper, who: player}}]}]}}
ear:
  extends: post
  components:
    Rules: [{when: {any: [{heard: ring}, {event: {event: state_changed, kind: late, who: bell}}]}, do: [{add: leaked}]}]
`
	late := ledge.Plugin{Name: "late", Systems: []world.System{{Name: "late", After: "rules", Run: func(w *world.World) {
		for _, e := range w.Entities() {
			if e.Archetype() == "bell" {
				brain.Changed.Emit(w, e, brain.Change{State: "late"})
			}
		}
	}}}}
	for name, f := range map[string]files{
		"hall": house([]string{"bell, at: [5, 5]"}, []string{"ear, at: [9, 5]"}),
		"w":    tiledWorld(open("A", 0, 0, false, hero(14), placed("bell", 2, 5)), open("B", 20, 0, false, placed("ear", 15, 5))),
	} {
		f["archetypes/a.yaml"] = things
		r := f.start(t, name, late)
		r.Until(400, world.Right, func() bool { return r.Count("entered", "") > 0 })
		r.Restore(r.Snapshot())
		r.Play("5")
		for _, heard := range []world.Variable{"rung", "whispered", "noticed"} {
			want(t, fmt.Sprint(name, ": ", heard), heard.Get(r.World), world.Variable("sent").Get(r.World))
		}
		want(t, name+": heard in the next room", world.Variable("leaked").Get(r.World), 0)
	}
}

func TestWhatABrainCountsDoesNotDrift(t *testing.T) {
	const up, down = "{add: n}", "{add: {name: n, amount: -1}}"
	const soon, never = "{after: 0.1}", "{after: 1000}"
	for name, c := range map[string]struct {
		states      string
		away, again int
	}{
		"a count": {"a: {next: [{when: " + soon + ", to: b}]}, b: {enter: [" + up + "], next: [{when: " + never + ", to: c}]}, " +
			"c: {enter: [" + down + "], next: [{to: a}]}", 0, 1},
		"a count from the start": {"a: {enter: [" + up + "], next: [{when: " + never + ", to: b}]}, b: {enter: [" + down + "]}", 0, 1},
		"a prize":                {"a: {next: [{when: " + soon + ", to: b}]}, b: {enter: [" + up + "]}", 1, 2},
		"a wager": {"a: {enter: [" + up + ", " + up + "], next: [{when: " + never + ", to: b}]}, " +
			"b: {enter: [" + down + "], next: [{to: a}]}", 2, 4},
	} {
		f := house([]string{"post, at: [5, 5], components: {Brain: {start: a, states: {" + c.states + "}}}"}, nil)
		f["archetypes/a.yaml"] = post
		r := f.start(t, "hall")
		r.Play("20")
		want(t, name+" in a journey", rooms.Save(r.World).Variables["n"], c.away)
		walkTo(r, "cellar", world.Right)
		want(t, name+" from the next room", world.Variable("n").Get(r.World), c.away)
		r.Play("30 right")
		walkTo(r, "hall", world.Left)
		r.Play("20")
		want(t, name+" on coming back", world.Variable("n").Get(r.World), c.again)
	}
}

func TestARoomSaysWhenItForgets(t *testing.T) {
	for left, warned := range map[int]bool{1000: false, 1001: true} {
		f := house(nil, nil)
		f["archetypes/a.yaml"] = post + "token: {extends: post, components: {Remembered: }}"
		r := f.start(t, "hall")
		for range left {
			r.Spawn("token", physics.Vec{X: 5, Y: 7})
		}
		thereAndBack(r)
		want(t, "things that are kept", components.Remembered.Count(r.World), 1000)
		want(t, "a warning among: "+strings.Join(r.Warnings(), "; "),
			slices.Contains(r.Warnings(), "hall forgets a token, as a room keeps up to 1000 things that are left in it"), warned)
	}
}
