package brain_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

var listeners = ledgetest.Archetypes(`
ear: {components: {Body: {type: kinematic, sensor: true}, Senses: {sight: 0}}}
eye:
  components:
    Body: {type: kinematic, sensor: true}
    Senses: {sight: 6, hearing: 0}
    Rules: [{when: {compare: {value: since_sensed, above: 1}}, do: [{set: stale}], else: [{set: {name: stale, to: 0}}]}]
    Brain:
      start: watching
      states:
        watching: {next: [{when: {sensed: sight}, to: seeing}]}
        seeing: {next: [{when: {not: {sensed: {within: 0.5}}}, to: going}]}
        going: {do: [{chase: {who: last_seen, speed: 9}}]}
`)

func TestWhatIsHeard(t *testing.T) {
	const open, walled = "..P.....e.", "..P...#.e."
	for name, c := range map[string]struct {
		row, player, input string
		heard              bool
	}{
		"standing":                {open, "{}", "50", false},
		"running":                 {open, "{}", "10 right", true},
		"running behind a wall":   {walled, "{}", "10 right", false},
		"creeping":                {open, "{Crouch: }", "5 down; 40 down right", false},
		"soft shoes":              {open, "{Footsteps: {running: 0}}", "10 right", false},
		"landing":                 {open, "{}", "3 jump; 50", true},
		"landing behind a wall":   {walled, "{}", "3 jump; 50", false},
		"a shout behind a wall":   {walled, "{Rules: [{do: [{noise: 13}]}]}", "2", true},
		"a whisper":               {open, "{Rules: [{do: [{noise: 5}]}]}", "2", false},
		"a shout out of its ken":  {"..P......................e", "{Rules: [{do: [{noise: 99}]}]}", "2", false},
		"a blast from its rules ": {open, "{Rules: [{do: [{spawn: blast}]}]}", "4", true},
	} {
		t.Run(name, func(t *testing.T) {
			r := ledgetest.Draw(t, "..\n..\n..\n..\n"+c.row+"\n##########################",
				ledgetest.Legend{'P': "{archetype: player, components: " + c.player + "}", 'e': "ear"}, listeners)
			r.Play(c.input)
			heard := components.Senses.Get(r.Entity("ear")).Heard
			if heard.Known() != c.heard || c.heard && math.Abs(heard.Box.Centre().X-r.Body("player").Pos.X) > 0.01 {
				t.Errorf("it heard %+v, and the player is at %v", heard, r.Body("player").Pos)
			}
		})
	}
}

func TestItGoesToWhereThePlayerWasLastSeen(t *testing.T) {
	for slot := range world.MaxPlayers {
		tiles := hall(40, 6, map[[2]int]byte{{20, 1}: 'P', {2, 2}: 'e'})
		r := ledgetest.Draw(t, tiles, ledgetest.Legend{'P': "player", 'e': "eye"}, listeners)
		for other := 1; other < world.MaxPlayers; other++ {
			r.Join(other, "")
		}
		r.Play("5")
		seen, back := r.Player(slot).Body, r.Player(slot).Body.Pos
		seen.Teleport(at(7, 1))
		place := seen.Centre()
		r.Play("5")
		seen.Teleport(back)
		r.Play("20")
		if r.State("eye") != "seeing" || world.Variable("stale").Get(r.World) != 0 {
			t.Errorf("it is %s", r.State("eye"))
		}
		r.Play("60")
		if got := r.Body("eye").Centre(); !got.Sub(place).Within(1e-6) || world.Variable("stale").Get(r.World) != 1 {
			t.Errorf("it is at %v, and saw player %d at %v", got, slot, place)
		}
	}
}
