//go:build !js

package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/rooms"
)

// reopen starts the game again on the save in a folder. It doesn't quit first, so it is as after a crash.
func (r *rig) reopen(folder string) {
	r.t.Helper()
	must(r.t, r.Play.Slot().Sync())
	o, err := loadOptions(r.mod)
	must(r.t, err)
	o.Report = r.Report
	game, err := NewTrial(o, folder)
	must(r.t, err)
	r.Game, r.reported = game, nil
	must(r.t, r.Begin())
}

// inCellar has played past the checkpoint and both gems, and left for the title.
func inCellar(t *testing.T) (r *rig, folder string) {
	t.Helper()
	r, folder = house(t), t.TempDir()
	r.reopen(folder)
	r.choose("Start")
	r.walkTo("cellar", 18)
	r.tap(controls.Pause)
	r.choose("Title")
	return r, folder
}

func TestContinuingResumesAtTheCheckpointAndFinishingEndsTheJourney(t *testing.T) {
	r, folder := inCellar(t)
	r.write("mod.yaml", "name: tiny\nversion: \"1.1\"\n")
	r.reopen(folder)
	r.choose("Continue")
	if p := r.level(); r.room() != "cellar" || r.body().Pos.X != 8 || p.Player().Gems != 2 || p.Attempt.Seconds() < 2 {
		t.Fatalf("it goes on in %s at %v, with %d gems and %v seconds", r.room(), r.body().Pos, p.Player().Gems, p.Attempt.Seconds())
	}
	r.finishLevel()
	if o := r.level().Outcome; !o.Ranked || o.Gems != 2 || o.GemsInLevel != 2 || o.Ghost != "" || o.Seconds < 4 {
		t.Errorf("the outcome is %+v", o)
	}
	r.reopen(folder)
	if underWay := r.Play.Summary(&r.Play.Slot().Progress).Journey.Level != ""; underWay || !r.Session.Finished("hall") {
		t.Errorf("the journey is under way: %v", underWay)
	}
}

func TestACrashKeepsTheLastCheckpoint(t *testing.T) {
	r, folder := house(t), t.TempDir()
	r.reopen(folder)
	r.choose("Start")
	r.walkTo("cellar", 10)
	r.reopen(folder)
	r.choose("Continue")
	if r.room() != "cellar" || r.level().Player().Gems != 1 {
		t.Errorf("it goes on in %s with %d gems", r.room(), r.level().Player().Gems)
	}
}

func TestASaveWhoseRoomIsGoneOpensAndSaysSo(t *testing.T) {
	r, folder := inCellar(t)
	must(t, os.Remove(filepath.Join(r.mod, "levels/cellar.yaml")))
	r.write("campaign.yaml", "worlds: [{name: House, levels: [hall]}]\nextras: []\nstyles: []\n")
	r.reopen(folder)
	r.choose("Continue")
	r.told("which had your checkpoint")
	if r.room() != "hall" || !r.Notices.Showing(strings.Join(r.level().Notes, "\n")) {
		t.Errorf("it goes on in %s, and doesn't show %q", r.room(), r.level().Notes)
	}
}

func TestAJourneyOfANewerFormatIsNeverOverwritten(t *testing.T) {
	r, folder := inCellar(t)
	file := filepath.Join(folder, "progress.json")
	data, err := os.ReadFile(file)
	must(t, err)
	newer := strings.Replace(string(data), fmt.Sprint(`"format": `, rooms.Format), `"format": 9`, 1)
	must(t, os.WriteFile(file, []byte(newer), 0o600))
	r.reopen(folder)
	left := r.Play.Slot().Belongings("tiny").Journey("hall")
	r.choose("Continue")
	r.told("format 9")
	r.finishLevel()
	r.quitLevel()
	if now := r.Play.Slot().Belongings("tiny").Journey("hall"); now != left {
		t.Errorf("the journey became %+v", now)
	}
}

func TestRestartingAJourneyAsksFirst(t *testing.T) {
	r, _ := inCellar(t)
	r.choose("Continue")
	r.tap(controls.Pause)
	r.choose("Restart", "Cancel")
	r.on("Paused")
	r.choose("Restart", "Restart from the first room")
	if r.room() != "hall" || r.level().Player().Gems != 0 || r.level().Attempt.Seconds() > 1 {
		t.Errorf("it starts in %s with %d gems", r.room(), r.level().Player().Gems)
	}
}

func TestSlotsAreApartAndAreErasedOnlyOnceConfirmed(t *testing.T) {
	r, folder := inCellar(t)
	r.Session.SetVariable("game.coins", 7)
	r.choose("Save slot 1", "Slot 2")
	r.point("Start")
	r.reopen(folder)
	if r.Session.Slot() != 1 || r.Session.Variable("game.coins") != 0 {
		t.Fatalf("slot %d has %d coins", r.Session.Slot(), r.Session.Variable("game.coins"))
	}
	r.choose("Save slot 2", "Erase slot 1", "Cancel", "Slot 1")
	if r.point("Continue"); r.Session.Variable("game.coins") != 7 {
		t.Error("the first slot has lost its coins")
	}
	r.choose("Save slot 1", "Erase slot 1", "Erase")
	if r.reopen(folder); !r.Play.Slot().Empty() {
		t.Errorf("the slot holds %+v", r.Play.Slot().Progress)
	}
}

func TestTheMapOpensByItsKeyAndFromThePauseMenu(t *testing.T) {
	r, _ := inCellar(t)
	r.choose("Continue")
	r.tap(controls.Map)
	r.on("Map")
	r.tap(controls.Map, controls.Pause)
	r.choose("Map")
	r.on("Map")
	r.tap(controls.Back)
	r.on("Paused")
}
