//go:build !js

package screens

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
)

func (r *rig) openMap() *levelsScreen {
	r.t.Helper()
	r.choose("Levels")
	return r.screen.(*levelsScreen)
}

// longWorld replaces the campaign with one world of some levels.
func (r *rig) longWorld(levels int) {
	var names []string
	for i := range levels {
		names = append(names, fmt.Sprint("l", i))
		r.write("levels/"+names[i]+".yaml", "legend: {P: player}\ntiles: |\n  ...\n  .P.\n  ###\n")
	}
	r.write("campaign.yaml", "worlds: [{name: Long, levels: ["+strings.Join(names, ", ")+"]}]\nextras: []\n")
	r.reload()
}

func TestEveryLevelOfALongWorldIsAStopInView(t *testing.T) {
	const levels = 19
	r := newRig(t, "", nil)
	r.longWorld(levels)
	s := r.openMap()
	for i := range levels + 1 {
		at := s.shown.At(float64(s.at))
		stop, _ := s.shown.StopAt(at)
		inView := at.In(image.Rect(30, banner.Max.Y, render.Width-30, levelCard.Min.Y-40))
		if want := fmt.Sprint("l", min(i, levels-1)); s.selected().id != want || stop != s.at || !inView {
			t.Errorf("step %d selects %s at %v", i, s.selected().id, at)
		}
		r.tap(controls.MenuRight)
	}
}

func TestTheHeroWalksOnlyAsFarAsTheLocks(t *testing.T) {
	r := newRig(t, "", nil)
	r.write("campaign.yaml", "worlds: [{name: Here, map: ledge/map_meadow, levels: [one, two, spiked]}]\nextras: []\n")
	r.reload()
	r.choose("Start")
	r.finishLevel()
	s := r.openMap()
	r.tap(controls.MenuRight, controls.MenuRight)
	r.frames(100)
	var marks []worldmap.Mark
	for _, stop := range s.shown.Stops {
		marks = append(marks, stop.Mark)
	}
	if s.at != 2 || s.walker.Along != 1 || fmt.Sprint(marks) != "[perfect stop locked]" {
		t.Errorf("stop %d is selected, the hero is at %v, and the marks are %v", s.at, s.walker.Along, marks)
	}
}

func TestTheMouseWorksTheMap(t *testing.T) {
	r := newRig(t, "", nil)
	s := r.openMap()
	r.mouse(controls.Devices{Cursor: previousPage.Min, Clicked: true})
	r.mouse(controls.Devices{Cursor: s.shown.At(0), Clicked: true})
	r.frames(30)
	r.on("Spiked")
}

func TestAFingerWorksTheMap(t *testing.T) {
	r := newRig(t, "", nil)
	r.longWorld(12)
	s := r.openMap()
	touch := func(f controls.Touch) {
		f.Used = true
		r.mouse(controls.Devices{Touch: f})
	}
	tap := func(at image.Point) { touch(controls.Touch{At: at, From: at, Tapped: true}) }
	for x := 400; x > 100; x -= 20 {
		touch(controls.Touch{From: image.Pt(400, 100), At: image.Pt(x, 100), Sliding: true})
	}
	tap(s.shown.At(2))
	if s.selected().id != "l8" {
		t.Errorf("a swipe and a tap select %s", s.selected().id)
	}
	tap(nextPage.Min)
	tap(playButton.Min)
	r.frames(30)
	r.on("l0")
}

func TestEachShippedWorldHasItsMap(t *testing.T) {
	o, err := loadOptions()
	must(t, err)
	for _, w := range o.Library.Campaign.Worlds {
		if w.Map == "" {
			t.Errorf("%s has no map", w.Name)
		}
	}
}
