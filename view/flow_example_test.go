package view_test

import (
	"encoding/json"
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
)

type Profile struct {
	Deepest int
	Relics  []string
}

var profile = view.Saved[Profile]{Name: "profile", Version: 2, Migrate: func(_ int, old []byte) (p Profile, err error) {
	err = json.Unmarshal(old, &p.Deepest) // version 1 was only that number
	return p, err
}}

var gore = view.Saved[bool]{Name: "gore", For: view.AllSlots}

var page = view.SettingsPage{Name: "game", Title: "Game", Items: func(s *view.Session) []view.Item {
	return []view.Item{view.Toggle("Show how enemies end", gore.Get(s), func(on bool) { gore.Set(s, on) })}
}}

var depth = view.Saved[int]{Name: "depth", For: view.OneRun}

func descend(s *view.Session) {
	level, err := s.Content().ParseLevel("floor", generate(depth.Get(s)))
	if err != nil {
		s.Notify(err.Error())
		return
	}
	s.Resume(level)
}

var flow = view.Plugin{
	Saves: []view.AnySaved{depth},
	Menus: []view.MenuItem{{Replaces: "title.start", Show: func(s *view.Session) view.Item {
		return view.Button("Descend", func() { descend(s) })
	}}},
	CanRestart: func(*view.Session) bool { return false },
	OnEnd: func(s *view.Session, end view.Ending) (next func()) {
		if end.Way == view.GameOver {
			s.EndRun()
			return func() { s.Open("title") }
		}
		depth.Set(s, depth.Get(s)+1)
		return func() { descend(s) }
	},
	Transition: &view.Transition{Seconds: 0.6, Draw: func(f *view.Frame, done float64) {
		f.Fill(f.Screen.Bounds(), color.RGBA{A: uint8(255 * (1 - math.Abs(2*done-1)))})
	}},
}

// generate returns a floor that is longer the deeper it lies.
func generate(depth int) []byte {
	row := func(tile string) string { return strings.Repeat(tile, 12+depth) }
	return fmt.Appendf(nil, "tiles: [%s, %[1]s, %[1]s, '%s']\nentities: [{archetype: hero, at: [2, 1]}, {archetype: goal, at: [%d, 1]}]",
		row("."), row("#"), 10+depth)
}

// A game keeps a profile in each slot, and has a page of settings.
func ExampleSaved() {
	try(view.Plugin{Saves: []view.AnySaved{profile, gore}, Pages: []view.SettingsPage{page}})
	// Output: ember-keep version 1.0
}

// Each floor leads to the next, and a game over ends the run.
func ExampleEnding() {
	try(flow)
	// Output: ember-keep version 1.0
}

func TestTheExampleGoesDownAFloorAtATime(t *testing.T) {
	p := viewtest.Play(t, app.Game{Name: "Deep", Views: []view.Plugin{flow}}, "")
	p.Keys("1 Enter; 150 ArrowRight; 30")
	if s := p.Session(); depth.Get(s) != 1 || s.World().Grid().Width() != 13 {
		t.Errorf("it is at depth %d, on a floor %d wide", depth.Get(s), s.World().Grid().Width())
	}
}
