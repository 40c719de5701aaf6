// Package hud is Ledge's own HUD, made with package view as a game's is.
package hud

import (
	"fmt"
	"image"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	iconSize = 12
	height   = 18
	// mostHearts is how many are drawn one by one, and mostHeartsEach that for each of several players.
	mostHearts, mostHeartsEach = 8, 4
	// bannerTime is the seconds for which a level shows its name.
	bannerTime = 2.2
)

// Items returns the HUD for one game. isNew reports whether the player of a level has yet to be taught a skill.
func Items(isNew func(level string, skill components.SkillName) bool) []view.HUDItem {
	bars := &gauges{isNew: isNew, met: map[components.SkillName]bool{}}
	tallies := new(counters)
	return []view.HUDItem{
		{Name: "hud.bars", Anchor: view.Left, Show: letterbox},
		{Name: "hud.lives", Show: lives},
		{Name: "hud.gems", Show: gems},
		{Name: "hud.deaths", Show: deaths},
		{Name: "hud.health", Show: alone(health)},
		{Name: "hud.energy", Show: alone(bars.show)},
		{Name: "hud.counters", Show: tallies.show},
		{Name: "hud.players", Anchor: view.BottomLeft, Show: func(f *view.Frame) view.Widget { return players(f, bars, tallies) }},
		{Name: "hud.clock", Anchor: view.TopRight, Show: clock},
		{Name: "hud.status", Anchor: view.Top, Show: status},
		{Name: "hud.banner", Anchor: view.Top, Show: banner},
		{Name: "hud.boss", Anchor: view.Top, Show: bosses},
		{Name: "hud.skip", Anchor: view.BottomRight, Show: skip},
		{Name: "hud.dialogue", Anchor: view.Bottom, Show: dialogue},
	}
}

func icon(name string) view.Sprite { return view.Sprite{Sheet: "icons", Animation: name} }

func gems(f *view.Frame) view.Widget {
	found := components.ScoreOf(f.World()).Gems
	switch {
	case f.Level.Gems == 0:
		return view.Widget{}
	case f.Level.Counting:
		return f.Counter(icon("gem"), strconv.Itoa(found))
	}
	return f.Counter(icon("gem"), fmt.Sprintf("%d/%d", found, f.Level.Gems))
}

func deaths(f *view.Frame) view.Widget {
	data := components.ScoreOf(f.World())
	return f.Counter(icon("skull"), strconv.Itoa(data.Deaths))
}

func health(f *view.Frame, e *world.Entity) view.Widget {
	life := components.Life.Get(e)
	if life == nil || life.MaxHealth <= 1 || !life.Bar {
		return view.Widget{}
	}
	if life.MaxHealth > mostHearts || f.World().Coop() && life.MaxHealth > mostHeartsEach {
		return f.Counter(icon("heart"), fmt.Sprintf("%d/%d", life.Health, life.MaxHealth))
	}
	width := life.MaxHealth*(iconSize+1) + 7
	return view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		ui.Rounded(f.Screen, ui.Box(at.X, at.Y, width, height), 3, ui.Faded(ui.Ink, 0.7))
		for i := range life.MaxHealth {
			heart := "heart"
			if i >= life.Health {
				heart = "heart_empty"
			}
			f.Sprite(icon(heart), at.Add(image.Pt(4+i*(iconSize+1), 3)))
		}
	}}
}

func clock(f *view.Frame) view.Widget {
	style := view.TextStyle{Color: ui.Paper}
	// Laid out by its widest digits, so that it doesn't shiver.
	size := text.Size(strconv.Itoa(int(f.Level.Clock/60)) + ":00.00")
	return f.Badge(icon("clock"), view.Widget{Size: size, Draw: func(at image.Point) { f.Text(ui.Clock(f.Level.Clock), at, style) }})
}

func status(f *view.Frame) view.Widget {
	words, style := lang.Text("▶ Playback"), view.TextStyle{Color: ui.Paper, Outline: ui.Ink}
	if f.Level.Mode == view.Rewinding {
		words, style.Color = lang.Text("◀◀ Rewind"), ui.Gold
	} else if f.Level.Mode != view.Playback {
		return view.Widget{}
	}
	return view.Widget{Size: image.Pt(text.Size(words).X, height), Draw: func(at image.Point) {
		f.Text(words, at.Add(image.Pt(0, 3)), style)
	}}
}

// banner slides the level's name in and out along the top.
func banner(f *view.Frame) view.Widget {
	const slide, tall, margin = 0.25, 26, 4
	t := f.Seconds + f.World().Dt()
	if f.Level.Mode != view.Playing || t >= bannerTime {
		return view.Widget{}
	}
	shown := int(min(t/slide, (bannerTime-t)/slide, 1) * (tall + margin))
	return view.Widget{Size: image.Pt(0, max(shown-margin, 0)), Draw: func(at image.Point) {
		ui.Title(f.Screen, lang.Text(f.Level.Name), ui.Centred(at.Y+shown-tall-margin, 240, 2*text.LineHeight), 2)
	}}
}
