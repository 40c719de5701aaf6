package window

import (
	"fmt"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/internal/game/text"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

const (
	iconSize  = 12
	hudTop    = 4
	hudHeight = 18
	// mostHearts is how many are drawn one by one.
	mostHearts = 8
	// bannerTime is the seconds for which a level shows its name.
	bannerTime = 2.2
)

func (g *game) icon(dst *ebiten.Image, name string, x, y int) {
	g.art.DrawSprite(dst, "icons", name, 0, x, y)
}

// badge draws an icon with room for something width wide after it, and returns where that goes.
func (p *playScreen) badge(dst *ebiten.Image, icon string, x, width int) int {
	ui.Rounded(dst, ui.Box(x, hudTop, iconSize+width+13, hudHeight), 3, ui.Faded(ui.Ink, 0.7))
	p.icon(dst, icon, x+4, hudTop+3)
	return x + iconSize + 7
}

// counter draws a badge with a figure, and returns where the next one goes.
func (p *playScreen) counter(dst *ebiten.Image, icon, figure string, x int) int {
	width := text.Width(figure)
	x = p.badge(dst, icon, x, width)
	text.Draw(dst, figure, x, hudTop+3, text.Style{Color: ui.Paper})
	return x + width + 9
}

func (p *playScreen) drawHUD(dst *ebiten.Image) {
	e, _ := components.FirstPlayer(p.World)
	x := hudTop
	if p.gems > 0 {
		x = p.counter(dst, "gem", fmt.Sprintf("%d/%d", p.Player().Gems, p.gems), x)
	}
	x = p.counter(dst, "skull", strconv.Itoa(p.Player().Deaths), x)
	if life := components.Life.Get(e); life != nil && life.MaxHealth > 1 {
		x = p.drawHealth(dst, life, x)
	}
	if dash := components.Dash.Get(e); dash != nil && dash.Cost > 0 && dash.MaxEnergy > 0 {
		p.drawEnergy(dst, dash, x)
	}
	// Laid out by its widest digits, so that it doesn't shiver.
	width := text.Width(strconv.Itoa(int(p.Seconds()/60)) + ":00.00")
	x = p.badge(dst, "clock", render.Width-hudTop-iconSize-13-width, width)
	text.Draw(dst, clockText(p.Seconds()), x, hudTop+3, text.Style{Color: ui.Paper})

	switch {
	case p.rewinding:
		text.Draw(dst, "◀◀ Rewind", centre, hudTop+3, text.Style{Color: ui.Gold, Outline: ui.Ink, Align: text.Centre})
	case p.Scripted() && p.Screenshot == "":
		text.Draw(dst, "▶ Playback", centre, hudTop+3, text.Style{Color: ui.Paper, Outline: ui.Ink, Align: text.Centre})
	case !p.Altered && !p.Debug && p.Screenshot == "":
		p.drawBanner(dst)
	}
	if p.Debug {
		freeze := "Freeze"
		if p.halted {
			freeze = "Go on"
		}
		key := func(a controls.Action, does string) ui.Hint {
			return ui.Hint{Control: p.store.Settings.Bindings.First(a, false).Label(), Does: does}
		}
		ui.Hints(dst, "Click an entity to inspect it.", key(controls.Debug, "Hide"),
			key(controls.NextStyle, "Style"), key(controls.Freeze, freeze), key(controls.StepTick, "Step"), key(controls.Rewind, "Rewind"))
	}
}

func (p *playScreen) drawHealth(dst *ebiten.Image, life *components.LifeData, x int) int {
	if life.MaxHealth > mostHearts {
		return p.counter(dst, "heart", fmt.Sprintf("%d/%d", life.Health, life.MaxHealth), x)
	}
	width := life.MaxHealth*(iconSize+1) + 7
	ui.Rounded(dst, ui.Box(x, hudTop, width, hudHeight), 3, ui.Faded(ui.Ink, 0.7))
	for i := range life.MaxHealth {
		heart := "heart"
		if i >= life.Health {
			heart = "heart_empty"
		}
		p.icon(dst, heart, x+4+i*(iconSize+1), hudTop+3)
	}
	return x + width + 3
}

// drawEnergy draws a bar with a notch for each dash.
func (p *playScreen) drawEnergy(dst *ebiten.Image, dash *components.DashData, x int) {
	const width, mostNotches = 44, 11
	icon := "energy"
	if dash.Energy < dash.Cost {
		icon = "energy_empty"
	}
	bar := ui.Box(p.badge(dst, icon, x, width), hudTop+6, width, 6)
	upTo := func(energy float64) int { return int(width * min(energy/dash.MaxEnergy, 1)) }
	ui.Fill(dst, bar, ui.Slate)
	ui.Fill(dst, ui.Box(bar.Min.X, bar.Min.Y, upTo(dash.Energy), bar.Dy()), ui.Amber)
	ui.Fill(dst, ui.Box(bar.Min.X, bar.Min.Y, upTo(float64(int(dash.Energy/dash.Cost))*dash.Cost), bar.Dy()), ui.Gold)
	if dash.MaxEnergy <= dash.Cost*mostNotches {
		for energy := dash.Cost; energy < dash.MaxEnergy; energy += dash.Cost {
			ui.Fill(dst, ui.Box(bar.Min.X+upTo(energy), bar.Min.Y, 1, bar.Dy()), ui.Ink)
		}
	}
}

// drawBanner slides the level's name in and out along the top.
func (p *playScreen) drawBanner(dst *ebiten.Image) {
	const slide, height = 0.25, 26
	t := (float64(p.World.Tick()) + p.clock.Alpha()) * p.World.Dt()
	if t >= bannerTime {
		return
	}
	name := ui.Fit(p.Level.Name, 120)
	y := int(min(t/slide, (bannerTime-t)/slide, 1)*(height+hudTop)) - height
	ui.Heading(dst, name, centre, y, 2)
}
