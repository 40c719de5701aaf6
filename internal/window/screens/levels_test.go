//go:build !js

package screens

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/view"
)

func (r *rig) openMap() *worldmap.Screen {
	r.t.Helper()
	r.choose("Levels")
	return r.Screen.(*worldmap.Screen)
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
		at := s.Shown.At(float64(s.At))
		stop, _ := s.Shown.StopAt(at, 0)
		inView := at.In(image.Rect(30, 45, view.Width-30, 228))
		if want := fmt.Sprint("l", min(i, levels-1)); r.selected() != want || stop != s.At || !inView {
			t.Errorf("step %d selects %s at %v", i, r.selected(), at)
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
	for _, stop := range s.Shown.Stops {
		marks = append(marks, stop.Mark)
	}
	if s.At != 2 || s.Walker.Along != 1 || fmt.Sprint(marks) != "[perfect stop locked]" {
		t.Errorf("stop %d is selected, the hero is at %v, and the marks are %v", s.At, s.Walker.Along, marks)
	}
}

func TestTheMouseWorksTheMap(t *testing.T) {
	r := newRig(t, "", nil)
	s := r.openMap()
	r.mouse(controls.Devices{Cursor: image.Pt(210, 10), Clicked: true})
	r.mouse(controls.Devices{Cursor: s.Shown.At(0), Clicked: true})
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
	tap(s.Shown.At(2))
	if r.selected() != "l8" {
		t.Errorf("a swipe and a tap select %s", r.selected())
	}
	tap(image.Pt(420, 10))
	tap(image.Pt(520, 290))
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
