//go:build !js

package play_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

const mortal = "runner, at: [2.5, 1], components: {Lives: 3}"

func (p *player) die() {
	contenttest.Must(p.t, p.SetVariable(engine.GiveUp, 1))
	p.hold(1, 0)
}

func TestNoHistoryDodgesADeathOrFarmsALife(t *testing.T) {
	library := install(t, contenttest.Files{
		"levels/hall.yaml": room(12, mortal, "extra_life, at: [4, 1]", "passage, at: [11, 1], with: {to: cellar, enter: up}"),
		"levels/yard.yaml": room(12, mortal, "extra_life, at: [4, 1]"),
	}, "quest 1.0")
	for seed := range uint64(60) {
		chance, p, level := rand.New(rand.NewPCG(seed, 26)), &player{t: t, disk: new(save.Memory)}, "hall"
		p.reopen(library, level)
		lives, found := 3, map[string]bool{}
		// A journey that goes on remembers that its life is gone, until a restart.
		var taken bool
		for range 16 {
			switch chance.IntN(5) {
			case 0:
				if p.hold(20, world.Right); !found[level] && (level != "hall" || !taken) {
					lives, found[level] = lives+1, true
				}
				taken = taken || level == "hall"
			case 1, 2:
				p.hold(4, 0)
				p.die()
				if lives--; lives == 0 != p.Attempt.Ending().Lost() {
					t.Fatalf("seed %d: with %d lives the ending is %v", seed, lives, p.Attempt.Ending())
				}
			}
			switch way := chance.IntN(4); {
			case way == 0:
				contenttest.Must(t, p.Restart(world.PartyOf(1)))
				taken = taken && level != "hall"
			case way == 1:
				p.Leave()
				level = levels[chance.IntN(2)]
				p.reopen(library, level)
			case lives == 0:
				contenttest.Must(t, p.GoOn(world.PartyOf(1)))
			}
			if lives == 0 {
				lives, found = 3, map[string]bool{}
			}
			p.hold(4, 0)
			p.has(components.LivesLeft, lives)
		}
	}
}

func TestRewindingTakesBackAGameOver(t *testing.T) {
	p := newPlayer(t, contenttest.Files{"levels/yard.yaml": room(12, "runner, at: [2.5, 1], components: {Lives: 1}")}, "yard")
	p.Attempt.AllowRewind(true)
	p.hold(5, 0)
	p.die()
	p.Attempt.Back()
	p.Attempt.Back()
	p.hold(5, 0)
	p.has(components.LivesLeft, 1)
}

func TestOnlyAnExitThatFinishesSetsARecord(t *testing.T) {
	for word, finished := range map[string]bool{"{go_to_level: hall}": false, "{go_to_level: {level: hall, finish: true}}": true} {
		hero := "runner, at: [2.5, 1], components: {Rules: [{when: {after: 0.1}, do: [" + word + "]}]}"
		p := newPlayer(t, contenttest.Files{"levels/yard.yaml": room(12, hero)}, "yard")
		p.hold(10, 0)
		if next, _ := p.Onward(); next != "hall" || p.Finished("yard") != finished {
			t.Errorf("%s leads to %q, and finished is %v", word, next, p.Finished("yard"))
		}
	}
}

func TestQuittingInASceneThatEndsTheLevelStillEndsIt(t *testing.T) {
	over := contenttest.Files{"levels/hall.yaml": room(12, mortal, "cutscene, at: [2.5, 1], with: {steps: [{wait: 2}, finish_level]}",
		"passage, at: [11, 1], with: {to: cellar}")}
	p := newPlayer(t, over, "hall")
	p.hold(10, 0)
	p.Leave()
	p.reopen(p.Library, "hall")
	if p.hold(2, 0); !p.Finished("hall") {
		t.Error("the level isn't finished")
	}
}

func TestAScrollGoesOnFromTheCheckpointAfterQuitting(t *testing.T) {
	over := contenttest.Files{"levels/hall.yaml": room(120, mortal, "scroller, at: [3, 1], with: {speed: 20}", "checkpoint, at: [60, 1]",
		"passage, at: [118, 1], with: {to: cellar}")}
	p := newPlayer(t, over, "hall")
	p.hold(170, world.Right)
	p.Leave()
	p.reopen(p.Library, "hall")
	p.hold(2, 0)
	if _, s := components.Scroll.First(p.Attempt.World); !s.Holds() || s.View.Centre().X != 60 {
		t.Errorf("the scroll is %+v", s)
	}
}

func TestQuittingInASceneDoesNotMakeItPayTwice(t *testing.T) {
	over := contenttest.Files{"levels/hall.yaml": room(12, mortal, "cutscene, at: [2.5, 1], with: {steps: [{wait: 1}, {add: game.lives}]}",
		"passage, at: [11, 1], with: {to: cellar}")}
	p := newPlayer(t, over, "hall")
	for _, ticks := range []int{10, 10, 70} {
		p.hold(ticks, 0)
		p.Leave()
		p.reopen(p.Library, "hall")
		p.has(components.LivesLeft, 4)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
}

func TestAChangeOfRoomEndsALockAndAWalkButNotAScene(t *testing.T) {
	const steps = "[lock_input, {look_at: self}, {walk_to: {who: player, x: 11}}, {wait: 0.2}, {set: got}, {say: {pages: [A]}}]"
	p := newPlayer(t, contenttest.Files{"levels/hall.yaml": room(12, mortal, "cutscene, at: [2.5, 1], with: {steps: "+steps+"}",
		"passage, at: [6, 1], with: {to: cellar}")}, "hall")
	p.hold(80, 0)
	p.has(got, 1)
	p.hold(2, world.Jump)
	if p.hold(25, world.Right); p.Attempt.Outcome == nil {
		t.Errorf("the player hasn't run to the goal, and the scene is %+v", engine.Shows.Get(p.Attempt.World))
	}
}
