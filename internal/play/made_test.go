//go:build !js

package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestMadeLevelsOfOneNameShareNothing(t *testing.T) {
	s := newSession(install(t, nil, "quest 1"), new(save.Memory), func(err error) { t.Error(err) })
	finish := func(n int) (hadGhost bool) {
		text := room(8, "runner, at: [2.5, 1]", coin(1, 4), "goal, at: [7, 1]") + fmt.Sprint(" # ", n)
		level, problems := s.Library.ParseLevel("yard", []byte(text))
		contenttest.Must(t, problems.Err())
		contenttest.Must(t, s.Play(run.Setup{Level: level}, world.PartyOf(1)))
		if level.Name != "yard" {
			t.Fatalf("players see it as %q", level.Name)
		}
		hadGhost = s.Attempt.GhostWorld() != nil
		for s.Attempt.Outcome == nil {
			s.Confirm(s.Step(world.PartyOf(1).Holding(world.Right)))
		}
		return hadGhost
	}
	if finish(0) || !finish(0) || finish(1) || s.Attempt.Outcome.Before.Seconds != 0 {
		t.Error("only the level that was finished before should have a ghost and a record")
	}
	if _, leads := s.Onward(); s.Variable(coins) != 2 || s.Finished("yard") || leads {
		t.Errorf("each should pay once, and neither is the campaign's: %d coins", s.Variable(coins))
	}
	contenttest.Must(t, s.EndRun(nil))
	if finish(0); s.Variable(coins) != 3 {
		t.Errorf("a new run should pay again: %d coins", s.Variable(coins))
	}
	for n := range save.MadeKept {
		finish(2 + n)
	}
	if finish(0) || s.Attempt.Outcome.Before.Seconds == 0 || !finish(save.MadeKept) {
		t.Error("the oldest should lose its ghost, and keep its record")
	}
}

func TestADugTileOutlastsACrash(t *testing.T) {
	library, storage := install(t, nil, "quest 1"), new(save.Memory)
	level, problems := library.ParseLevel("yard", []byte(room(8, "runner, at: [2.5, 1]", "goal, at: [7, 1]")))
	contenttest.Must(t, problems.Err())
	open := func() *play.Session {
		s := newSession(library, storage, func(err error) { t.Error(err) })
		contenttest.Must(t, s.Play(run.Setup{Level: level}, world.PartyOf(1)))
		return s
	}
	s := open()
	s.Attempt.World.Grid().Set(5, 0, physics.Empty)
	s.Confirm(s.Step(world.PartyOf(1)))
	contenttest.Must(t, s.Update(time.Second))
	contenttest.Must(t, s.Store.Sync())
	if grid := open().Attempt.World.Grid(); grid.At(5, 0) != physics.Empty || grid.At(4, 0) == physics.Empty {
		t.Errorf("the hole is %v, and the ground beside it %v", grid.At(5, 0), grid.At(4, 0))
	}
}

func TestValuesForAllSlotsAreExported(t *testing.T) {
	library, shared := install(t, nil, "quest 1"), counter("a", true)
	open := func(a, b string) *play.Session {
		s := newSession(library, new(save.Memory), func(err error) { t.Error(err) })
		for name, value := range map[string]string{"a": a, "b": b} {
			if value != "" {
				contenttest.Must(t, s.SetValue(counter(name, true), []byte(value)))
			}
		}
		return s
	}
	data, err := open("1", "2").Export("tiny", new(settings))
	contenttest.Must(t, err)
	in, err := save.ReadImport("tiny", data, new(settings))
	contenttest.Must(t, err)
	for replace, want := range map[bool]string{false: "5 2", true: "1 2"} {
		s := open("5", "")
		undo, err := s.ImportShared(in, replace)
		contenttest.Must(t, err)
		if got := fmt.Sprint(s.Value(shared), s.Value(counter("b", true))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if contenttest.Must(t, undo()); s.Value(shared) != 5 || s.Value(counter("b", true)) != nil {
			t.Error("it wasn't undone")
		}
	}
	if s := open("5", ""); s.SetValue(shared, []byte(strings.Repeat(" ", play.MostValueBytes)+"6")) == nil || s.Value(shared) != 5 {
		t.Error("a value past the limit was taken")
	}
}
