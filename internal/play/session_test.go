//go:build !js

package play_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// player is one at a session of the tiny game.
type player struct {
	*play.Session
	t    *testing.T
	disk *save.Memory
}

func newPlayer(t *testing.T, over contenttest.Files, level string) *player {
	t.Helper()
	p := &player{t: t, disk: new(save.Memory)}
	p.reopen(install(t, over, "quest 1.0"), level)
	return p
}

// reopen starts the game on the same save, as after a kill.
func (p *player) reopen(library *content.Library, level string) {
	p.t.Helper()
	p.Session = newSession(library, p.disk, func(err error) { p.t.Error(err) })
	contenttest.Must(p.t, enter(p.Session, level, 1))
}

func (p *player) hold(ticks int, held world.Input) {
	for range ticks {
		p.Confirm(p.Step(p.Attempt.World.Party().Holding(held)))
	}
}

func (p *player) has(name world.Variable, want int) {
	p.t.Helper()
	if value := p.Variable(name); value != want {
		p.t.Errorf("%s is %d, want %d", name, value, want)
	}
}

func TestNothingFollowsFromATickUntilItIsConfirmed(t *testing.T) {
	p, ticks, last := newPlayer(t, nil, "yard"), 0, 0
	p.OnTick = func() { ticks++ }
	for n := range 30 {
		if n == 1 {
			contenttest.Must(t, p.SetVariable(potions, 3))
		}
		last = p.Step(world.PartyOf(1).Holding(world.Right))
	}
	p.Confirm(1)
	if p.Save(); ticks != 1 || !p.Slot().Empty() || p.Attempt.Outcome != nil {
		t.Errorf("after %d ticks the slot has %+v", ticks, p.Slot().Progress)
	}
	if p.Confirm(last); ticks != 30 || !p.Finished("yard") || !strings.Contains(p.Attempt.Outcome.Ghost, "1 right\n#@ set game.potions 3") {
		t.Errorf("after %d ticks the outcome is %+v", ticks, p.Attempt.Outcome)
	}
}

func TestARememberedCoinPaysOnceAndItsRunStillReplays(t *testing.T) {
	p := newPlayer(t, nil, "yard")
	p.hold(5, 0)
	for range 3 {
		p.hold(30, world.Right)
		p.has(got, 16)
		p.has(coins, 1)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
	if p.Attempt.GhostWorld() == nil {
		t.Error("the run in which it paid nothing has no ghost")
	}
}

func TestWhatIsMeantToPayAgainDoes(t *testing.T) {
	const prize = "{spawn: {archetype: coin, offset: [3, 0]}}"
	thing := func(components string) string {
		return "{components: {Body: {type: static, sensor: true, layer: pickup}, " + components + "}}"
	}
	for name, c := range map[string]struct {
		archetype string
		want      int
	}{
		"a plain coin": {thing("Rules: [{when: {touched: player}, do: [{add: game.coins}, despawn]}]"), 2},
		"a well":       {thing("Remembered: {}, Rules: [{when: {touched: player}, do: [{add: game.coins}]}]"), 2},
		"a chest":      {thing("Remembered: {}, Rules: [{when: {touched: player}, once: true, do: [{add: game.coins}]}]"), 1},
		"a purchase": {thing("Remembered: {}, Rules: [{when: {touched: player}, " +
			"do: [{add: game.coins}, {add: {name: game.gold, amount: -1}}, despawn]}]"), 2},
		"a pot": {thing("Remembered: {}, Rules: [{when: {touched: player}, do: [" + prize + ", despawn]}]"), 1},
		"a chest of two": {thing("Remembered: {}, Rules: [{when: {touched: player}, once: true, " +
			"do: [" + prize + ", " + prize + "]}]"), 2},
		"a fountain":  {thing("Remembered: {}, Rules: [{when: {touched: player}, do: [" + prize + "]}]"), 2},
		"a plain pot": {thing("Rules: [{when: {touched: player}, do: [" + prize + ", despawn]}]"), 2},
		"a chest that answers an event": {thing("Remembered: {}, Rules: [{when: {touched: player}, do: [kill]}, " +
			"{when: {event: died}, once: true, do: [{add: game.coins}]}]"), 1},
		"a loan": {thing("Rules: [{when: {touched: player}, do: [{add: {name: game.coins, for: 60}}]}]"), 0},
	} {
		p := newPlayer(t, contenttest.Files{
			"archetypes/b.yaml": "thing: " + c.archetype, "levels/yard.yaml": room(8, "runner, at: [1, 1]", "thing, at: [3, 1]"),
		}, "yard")
		for range 2 {
			p.hold(20, world.Right)
			contenttest.Must(t, p.Restart(world.PartyOf(1)))
		}
		if p.Variable(coins) != c.want {
			t.Errorf("%s has paid %d, want %d", name, p.Variable(coins), c.want)
		}
	}
}

func TestAPrizeThatWaitsInASavedRoomPaysOnce(t *testing.T) {
	p := newPlayer(t, contenttest.Files{
		"archetypes/b.yaml": `pot: {components: {Body: {type: static, sensor: true}, Remembered: {},
  Rules: [{do: [{spawn: {archetype: coin, offset: [3, 0]}}, despawn]}]}}`,
		"levels/hall.yaml": room(20, "runner, at: [3, 1]", "pot, at: [3, 1]", "passage, at: [19, 1], with: {to: cellar}"),
	}, "hall")
	for range 3 {
		p.hold(5, 0)
		p.Save()
		p.reopen(p.Library, "hall")
		p.hold(12, world.Right)
		p.has(coins, 1)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
}

func TestACoinThatIsCarriedToAnotherRoomPaysOnce(t *testing.T) {
	p := newPlayer(t, contenttest.Files{
		"archetypes/b.yaml": `idol: {components: {Body: {type: static, sensor: true, layer: pickup}, Remembered: {}, Rules: [
  {when: {touched: player}, once: true, do: [{attach: {to: player}}]},
  {when: {near: {is: checkpoint, within: 1}}, do: [{add: game.coins}, despawn]}]}}`,
		"levels/hall.yaml":   room(8, "runner, at: [1, 1]", "idol, at: [3, 1]", "passage, at: [6, 1], with: {to: cellar}"),
		"levels/cellar.yaml": room(20, "passage, at: [1, 1], with: {to: hall}", "checkpoint, at: [5, 1]"),
	}, "hall")
	for range 2 {
		p.hold(30, world.Right)
		p.has(coins, 1)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
}

func TestASavedKeyOpensItsDoorInEveryAttempt(t *testing.T) {
	p := newPlayer(t, contenttest.Files{"levels/yard.yaml": room(12, "runner, at: [1, 1]", "key, at: [3, 1], with: {channel: game.keys}",
		"locked_door, at: [7, 1], with: {channel: game.keys}", "goal, at: [10, 1]")}, "yard")
	for attempt := range 3 {
		if p.hold(40, world.Right); p.Attempt.Outcome == nil {
			t.Fatalf("attempt %d is stuck at the door", attempt+1)
		}
		p.has("game.keys", 0)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
}

func TestAJourneysDeathsThatWereNeverCountedAre(t *testing.T) {
	p := newPlayer(t, nil, "hall")
	contenttest.Must(t, p.SetVariable(engine.GiveUp, 1))
	p.hold(10, 0)
	p.Save()
	p.Slot().AddDeaths("hall", -1) // as an earlier version left it when its page was closed
	p.Save()
	p.reopen(p.Library, "hall")
	if p.Save(); p.Totals([]string{"hall"}).Deaths != 1 {
		t.Errorf("the totals are %+v", p.Totals([]string{"hall"}))
	}
}

func TestTheResultsAndTheEndingAgreeOnTheDeathsOfAJourneyThatTwoBegan(t *testing.T) {
	p := newPlayer(t, nil, "hall")
	for _, players := range []int{2, 1, 2} {
		contenttest.Must(t, enter(p.Session, "hall", players))
		contenttest.Must(t, p.SetVariable(engine.GiveUp, 1))
		p.hold(10, 0)
		p.Save()
		p.reopen(p.Library, "hall")
	}
	p.hold(60, world.Right)
	if o, totals := p.Attempt.Outcome, p.Totals([]string{"hall"}); o == nil || o.Deaths < 3 || o.Deaths != totals.Deaths {
		t.Errorf("the outcome is %+v, and the totals are %+v", o, totals)
	}
}

func TestPlayNeedsNoWindow(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "./...").Output()
	contenttest.Must(t, err)
	for path := range strings.Lines(string(imports)) {
		if strings.Contains(path, "ebiten") || strings.Contains(path, "internal/window") {
			t.Errorf("it imports %s", path)
		}
	}
}
