//go:build !js

package screens

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/world"
)

func (r *rig) hold(n int, a controls.Action) { r.frames(n, r.control(a)) }

func (r *rig) said(want string) {
	r.t.Helper()
	if err := errors.Join(r.reported...); err == nil || !strings.Contains(err.Error(), want) {
		r.t.Errorf("reported %v, want %q", err, want)
	}
}

func TestTheGhostRepeatsTheBestRunAndRewindsWithThePlayer(t *testing.T) {
	r := newRig(t, "one", func(o *Options) { o.Debug = true })
	r.hold(30, controls.Right)
	tick, x := r.level().World.Tick(), r.body().Pos.X
	r.finishLevel()
	r.choose("Try again")
	r.frames(45)
	for r.level().World.Tick() > tick {
		r.hold(1, controls.Rewind)
	}
	if ghost, _ := components.Player.First(r.level().GhostWorld()); ghost.Body.Pos.X != x {
		t.Errorf("at tick %d the ghost is at %v, want %v", tick, ghost.Body.Pos.X, x)
	}
	if r.frames(200); r.level().GhostWorld() != nil {
		t.Error("the ghost outlasted its run")
	}
}

func TestAGhostOfOtherContentVanishes(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	r.write("archetypes/slow.yaml", "player: {patch: true, components: {Motor: {speed: 2}}}")
	r.reload()
	r.holdRestart()
	if r.frames(20); r.level().GhostWorld() != nil {
		t.Error("a ghost that no longer fits is shown")
	}
}

func TestAGhostStaysWhileItsInputStillFinishesInItsTime(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	r.write("archetypes/high.yaml", "player: {patch: true, components: {Life: {health: 7}}}")
	r.reload()
	r.holdRestart()
	if r.frames(20); r.level().GhostWorld() == nil {
		t.Error("a change that only alters its hashes took the ghost away")
	}
}

func TestHelpKeepsARunOutOfTheOrdinaryRecords(t *testing.T) {
	for name, help := range map[string]func(r *rig){
		"speed":         func(r *rig) { r.Settings.Assists.Speed = 50 },
		"invincibility": func(r *rig) { r.Settings.Assists.Invincible = true },
		"rewind":        func(r *rig) { r.Settings.Assists.Rewind = true; r.frames(5); r.hold(2, controls.Rewind) },
		"debug step":    func(r *rig) { r.tap(controls.Debug, controls.StepTick, controls.Debug) },
	} {
		r := newRig(t, "one", nil)
		help(r)
		r.frames(5)
		r.Settings.Assists = prefs.Defaults().Assists // turning it off before the goal doesn't hide it
		r.finishLevel()
		_, ordinary := r.record(false)
		if _, assisted := r.record(true); ordinary || !assisted || !r.Play.Rules().IsOpen("two") {
			t.Errorf("%s left the records %+v", name, r.Play.Slot().Records)
		}
	}
}

func TestHalfSpeedRunsHalfTheTicks(t *testing.T) {
	r := newRig(t, "one", nil)
	r.Settings.Assists.Speed = 50
	if r.frames(200); math.Abs(float64(r.level().World.Tick()-100)) > 2 {
		t.Errorf("4 s ran %d ticks", r.level().World.Tick())
	}
}

func TestInvincibilityWalksOverSpikes(t *testing.T) {
	for invincible, deaths := range map[bool]int{false: 1, true: 0} {
		r := newRig(t, "spiked", nil)
		r.Settings.Assists.Invincible = invincible
		if r.hold(45, controls.Right); r.level().Player().Deaths != deaths {
			t.Errorf("invincible %v: %d deaths", invincible, r.level().Player().Deaths)
		}
	}
}

func TestRewindIsOffUnlessAskedFor(t *testing.T) {
	r := newRig(t, "one", nil)
	r.frames(20)
	if r.hold(10, controls.Rewind); r.level().World.Tick() < 28 {
		t.Errorf("the level is at tick %d", r.level().World.Tick())
	}
}

func TestDebugKeysFreezeStepAndCycleStyles(t *testing.T) {
	r := newRig(t, "one", nil)
	r.hold(15, controls.Right)
	r.tap(controls.Debug, controls.Freeze)
	tick := r.level().World.Tick()
	r.frames(10)
	if r.tap(controls.StepTick); r.level().World.Tick() != tick+1 {
		t.Errorf("one step from tick %d gave %d", tick, r.level().World.Tick())
	}
	at, seen := r.body().Pos, map[string]bool{}
	for range r.Play.Library.Campaign.Styles {
		r.tap(controls.NextStyle)
		e, _ := components.Player.First(r.level().World)
		if seen[e.Archetype()] = true; e.Body.Pos != at {
			t.Errorf("%s stands at %v, want %v", e.Archetype(), e.Body.Pos, at)
		}
	}
	r.tap(controls.Freeze)
	if r.finishLevel(); len(seen) != len(r.Play.Library.Campaign.Styles) || len(r.Play.Slot().Records) > 0 {
		t.Errorf("played as %v, and set the records %+v", seen, r.Play.Slot().Records)
	}
}

func TestARecordingWithARewindPlaysBackExactlyAndOutlivesARetry(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.txt")
	r := newRig(t, "spiked", func(o *Options) { o.First.RecordTo, o.Debug = file, true })
	r.frames(40)
	r.hold(30, controls.Right)
	r.hold(30, controls.Rewind) // back from the spikes
	r.hold(10, controls.Right)
	r.frames(30, r.control(controls.Right), r.control(controls.Jump))
	r.finishLevel()
	want := r.level().Player()
	r.choose("Try again")
	r.quitLevel()

	script, err := replay.Load(file)
	must(t, err)
	again := newRig(t, "spiked", func(o *Options) { o.First.Script = script })
	again.frames(script.Ticks()+2, again.control(controls.Left))
	if got := again.level().Player(); got != want || got.Deaths > 0 || len(again.reported) > 0 || len(again.Play.Slot().Records) > 0 {
		t.Errorf("playback ended as %+v, want %+v; reported %v, records %v", got, want, again.reported, again.Play.Slot().Records)
	}

	again.write("archetypes/slow.yaml", "player: {patch: true, components: {Motor: {speed: 8}}}")
	again.reload()
	again.holdRestart()
	again.frames(script.Ticks())
	firstStep := slices.Index(slices.Collect(script.Inputs()), world.Right) + 1
	if again.said(fmt.Sprintf("first differs from the recording at tick %d:", firstStep)); len(again.reported) != 1 || again.level().Scripted() {
		t.Errorf("it should say so once, and play on: %v", again.reported)
	}
}

func TestAReloadKeepsThePlayerWhereItWas(t *testing.T) {
	r := newRig(t, "two", nil)
	r.hold(20, controls.Right)
	was := *r.body()
	r.write("archetypes/slow.yaml", "player: {patch: true, components: {Motor: {speed: 2}}}")
	r.reload()
	if now := r.body(); now.Pos != was.Pos || now.Vel != was.Vel {
		t.Errorf("the player went from %v to %v", was.Pos, now.Pos)
	}
	if r.hold(30, controls.Right); r.body().Vel.X != 2 {
		t.Errorf("the speed is %v, want the new 2", r.body().Vel.X)
	}
	x := r.body().Pos.X
	r.write("levels/two.yaml", "legend: {P: player}\ntiles: |\n  .P..........\n"+strings.Repeat("  ############\n", 4))
	if r.reload(); r.body().Pos.X != x || r.body().Pos.Y != 4 {
		t.Errorf("buried by an edit, the player came out at %v", r.body().Pos)
	}
}

func TestABrokenSaveShowsItsErrorAndTheLastGoodContentPlaysOn(t *testing.T) {
	for name, broken := range map[string]struct{ text, message string }{
		"levels/one.yaml":         {"tiles: [", "one.yaml:"},
		"archetypes/bad.yaml":     {"player: {patch: true, components: {Motor: {sped: 2}}}", `did you mean "speed"`},
		"assets/sprites/goal.png": {"not a picture", filepath.Join("tiny", "assets", "sprites", "goal.png")},
	} {
		r := newRig(t, "one", nil)
		r.write(name, broken.text)
		r.reload()
		if r.frames(1000); !strings.Contains(r.Notices.Standing, broken.message) {
			t.Errorf("%s: the screen says %q, want %q", name, r.Notices.Standing, broken.message)
		}
		r.said(broken.message)
		r.finishLevel()
	}
}
