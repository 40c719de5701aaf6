package hud

import (
	"image"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	mostBosses = 3
	// bossWidth and bossHeight are those of one boss's plate, and bossPitch the step to the next.
	bossWidth, bossHeight, bossPitch = 196, 27, 29
)

// bosses is a bar for each boss whose fight is on, one under another.
func bosses(f *view.Frame) view.Widget {
	var fighting []*world.Entity
	components.BossBar.Each(f.World(), func(e *world.Entity, bar *components.BossBarData) {
		if len(fighting) < mostBosses && e.Has(components.Life) && isFighting(f, e, bar) {
			fighting = append(fighting, e)
		}
	})
	if len(fighting) == 0 {
		return view.Widget{}
	}
	return view.Widget{Size: image.Pt(bossWidth, len(fighting)*bossPitch), Draw: func(at image.Point) {
		for i, e := range fighting {
			drawBoss(f, e, at.Add(image.Pt(0, i*bossPitch)))
		}
	}}
}

func isFighting(f *view.Frame, e *world.Entity, bar *components.BossBarData) bool {
	if bar.While != "" {
		return bar.While.Of(f.World(), e) != 0
	}
	return f.Visible().Overlaps(e.Body.Box())
}

func drawBoss(f *view.Frame, e *world.Entity, at image.Point) {
	const margin, thickness, mostNotches, longestTitle = 8, 7, 30, 180
	const width = bossWidth - 2*margin
	life := components.Life.Get(e)
	upTo := func(health int) int { return width * min(max(health, 0), life.MaxHealth) / max(life.MaxHealth, 1) }

	ui.Rounded(f.Screen, ui.Box(at.X, at.Y, bossWidth, bossHeight), 3, ui.Faded(ui.Ink, 0.8))
	title := ui.Fit(lang.Text(components.BossBar.Get(e).Title), longestTitle)
	f.Text(title, at.Add(image.Pt(bossWidth/2, 2)), view.TextStyle{Color: ui.Gold, Centred: true})

	x, y := at.X+margin, at.Y+bossHeight-thickness-4
	f.Fill(ui.Box(x, y, width, thickness), ui.Slate)
	if life.Health < life.MaxHealth && life.Blinking(f.World()) {
		f.Fill(ui.Box(x, y, upTo(life.Health+1), thickness), ui.Paper) // what the last blow took
	}
	f.Fill(ui.Box(x, y, upTo(life.Health), thickness), ui.Coral)
	f.Fill(ui.Box(x, y, upTo(life.Health), 2), ui.Faded(ui.Paper, 0.4))
	for notch := 1; notch < life.MaxHealth && life.MaxHealth <= mostNotches; notch++ {
		f.Fill(ui.Box(x+upTo(notch), y, 1, thickness), ui.Ink)
	}
}
