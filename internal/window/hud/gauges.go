package hud

import (
	"cmp"
	"image"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// gauges shows what a player's skills run on. It keeps each bar back until that means something to the player.
type gauges struct {
	isNew func(level string, skill components.SkillName) bool
	// met has the skills that a player has used, or has come to a sign about.
	met map[components.SkillName]bool
}

func (g *gauges) show(f *view.Frame, e *world.Entity) view.Widget {
	var bars []view.Widget
	for skill := range components.Skills(components.Steered(f.World(), e)) {
		if skill.Gauge.Full <= 0 {
			continue
		}
		if !g.met[skill.Name] && g.isNew(f.Level.ID, skill.Name) {
			if skill.Gauge.Left >= skill.Gauge.Full && !readsOf(f.World(), e, skill.Name) {
				continue
			}
			g.met[skill.Name] = true
		}
		bars = append(bars, bar(f, skill.Gauge))
	}
	if f.World().Coop() {
		return column(1, bars) // as four players leave no room across
	}
	return row(bars...)
}

func readsOf(w *world.World, player *world.Entity, skill components.SkillName) (reads bool) {
	components.Prompt.Each(w, func(sign *world.Entity, prompt *components.PromptData) {
		near := sign.Body.Pos.Sub(player.Body.Pos).Len() <= prompt.Range
		reads = reads || near && prompt.Needs == skill
	})
	return reads
}

// bar has a notch for each use.
func bar(f *view.Frame, g components.Gauge) view.Widget {
	const width, thickness, mostNotches = 44, 6, 11
	name, usable := cmp.Or(g.Icon, "energy"), g.Left
	if g.Cost > 0 {
		usable = float64(int(g.Left/g.Cost)) * g.Cost
	}
	if usable <= 0 {
		name += "_empty"
	}
	upTo := func(amount float64) int { return int(width * min(max(amount/g.Full, 0), 1)) }
	picture := view.Sprite{Sheet: cmp.Or(g.Sheet, "icons"), Animation: name}
	return f.Badge(picture, view.Widget{Size: image.Pt(width, thickness), Draw: func(at image.Point) {
		f.Fill(ui.Box(at.X, at.Y, width, thickness), ui.Slate)
		f.Fill(ui.Box(at.X, at.Y, upTo(g.Left), thickness), ui.Amber)
		f.Fill(ui.Box(at.X, at.Y, upTo(usable), thickness), ui.Gold)
		if g.Full <= g.Cost*mostNotches {
			for amount := g.Cost; amount < g.Full; amount += g.Cost {
				f.Fill(ui.Box(at.X+upTo(amount), at.Y, 1, thickness), ui.Ink)
			}
		}
	}})
}

// column stacks widgets upward from the first.
func column(gap int, widgets []view.Widget) view.Widget {
	if len(widgets) == 0 {
		return view.Widget{}
	}
	size := image.Pt(0, -gap)
	for _, w := range widgets {
		size = image.Pt(max(size.X, w.Size.X), size.Y+gap+w.Size.Y)
	}
	return view.Widget{Size: size, Draw: func(at image.Point) {
		at.Y += size.Y + gap
		for _, w := range widgets {
			at.Y -= w.Size.Y + gap
			w.Draw(at)
		}
	}}
}
