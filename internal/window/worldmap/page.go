package worldmap

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const (
	marks    = "map_marks"
	markSize = 24
	// drift is how fast a backdrop moves, in points a second.
	drift = 24
)

// Mark is how a stop looks: an animation of the sheet of marks.
type Mark string

// The marks.
const (
	Locked  Mark = "locked"
	Open    Mark = "stop"
	Boss    Mark = "boss"
	Done    Mark = "done"
	Perfect Mark = "perfect"
)

// Stop is a level on the map.
type Stop struct {
	Mark Mark
	// Theme is that of its island.
	Theme string
	// Title, Gems and Time are written under it, unless they are empty. Faint is for a time that isn't the one to beat.
	Title, Gems, Time string
	Faint             bool
}

// Page is as much of a world as one view holds.
type Page struct {
	// Number counts the pages before it.
	Number int
	// Picture is a sprite. Without one, the stops are islands before the first one's backdrop.
	Picture string
	Stops   []Stop
	// Entered and Continues say whether the path runs on to the left and the right.
	Entered, Continues bool
}

// DrawScenery draws what lies behind the path.
func (p *Page) DrawScenery(dst *ebiten.Image, art *render.Art, seconds float64) {
	theme := ""
	if len(p.Stops) > 0 {
		theme = p.Stops[0].Theme
	}
	if p.Picture == "" {
		art.DrawBackdrop(dst, theme, seconds*drift*display.Zoom)
		return
	}
	dst.Fill(ui.Night)
	// It is enlarged to cover the frame, with its open ground under the path.
	times := max(float64(display.Width)/view.Width, float64(display.Height)/view.Height, 1)
	if !display.Smooth {
		times = math.Ceil(times*display.Zoom) / display.Zoom
	}
	half := int(times * view.Height / 2)
	y := min(max(middle()-int(times*(pathRow-view.Height/2)), display.Height-half), half)
	side := render.MenuTile() * times
	art.Show(dst, p.Picture, "idle", seconds, display.Pixel(image.Pt(display.Centre, y)).Sub(art.Measure(p.Picture, side).Div(2)), side)
}

// Draw draws the scenery, the path and the stops.
func (p *Page) Draw(dst *ebiten.Image, art *render.Art, seconds float64) {
	p.DrawScenery(dst, art, seconds)
	if len(p.Stops) == 0 {
		return
	}
	if p.Picture != "" {
		p.drawRoad(dst)
	}
	p.drawDots(dst, art)
	for i, stop := range p.Stops {
		at := p.At(float64(i))
		if p.Picture == "" {
			art.DrawGround(dst, stop.Theme, ui.Box(at.X-24, at.Y-p.footing(), 48, 48))
		}
		art.DrawSprite(dst, marks, string(stop.Mark), seconds, at.X-markSize/2, at.Y-markSize/2)
		stop.Title = tagTitle(stop.Title, int(p.step())-12)
		stop.drawTag(dst, art, at.Add(image.Pt(0, markSize/2+2)))
	}
}

// footing is how far above the path the hero's feet are at a stop.
func (p *Page) footing() int {
	if p.Picture == "" {
		return 20
	}
	return 8
}

// drawRoad wears a track into the ground.
func (p *Page) drawRoad(dst *ebiten.Image) {
	const halfWidth, tip = 6, 8
	from, to := p.ends()
	left, right := p.At(from).X, p.At(to).X
	for x := left; x < right; x += 2 {
		y := p.At(from + float64(x-left)/p.step()).Y
		half := halfWidth * min(x-left+2, right-x, tip) / tip
		ui.Fill(dst, ui.Box(x, y-half-1, 2, 1), ui.Faded(ui.Ink, 0.25))
		ui.Fill(dst, ui.Box(x, y-half, 2, 2*half+1), ui.Faded(ui.Paper, 0.3))
	}
}

// drawDots marks the way, at even distances, as far as it is open.
func (p *Page) drawDots(dst *ebiten.Image, art *render.Art) {
	const pitch, fine = 12, 1.0 / 128
	from, to := p.ends()
	var last image.Point
	for along := from; along <= to; along += fine {
		at := p.At(along)
		if math.Hypot(float64(at.X-last.X), float64(at.Y-last.Y)) < pitch {
			continue
		}
		last = at
		if p.isOpenAt(along) {
			art.DrawSprite(dst, marks, "dot", 0, at.X-markSize/2, at.Y-markSize/2)
		} else {
			ui.Fill(dst, ui.Box(at.X-1, at.Y-1, 3, 2), ui.Faded(ui.Ink, 0.4))
		}
	}
}

func (p *Page) isOpenAt(along float64) bool {
	ahead := max(int(math.Ceil(along)), 0)
	if ahead < len(p.Stops) {
		return p.Stops[ahead].Mark != Locked
	}
	last := p.Stops[len(p.Stops)-1].Mark
	return last == Done || last == Perfect
}

// tagTitle breaks a title between words, into two lines at most. One that won't fit is left to the level's card.
func tagTitle(title string, width int) string {
	lines := text.Wrap(title, width)
	if len(lines) > 2 || len(lines) == 2 && strings.Join(lines, " ") != title {
		return ""
	}
	return strings.Join(lines, "\n")
}

// drawTag writes the stop's words on a plate, whose top centre is at top.
func (s Stop) drawTag(dst *ebiten.Image, art *render.Art, top image.Point) {
	const icon, line = 14, 12
	width, height := 0, 0
	if s.Title != "" {
		width, height = text.Width(s.Title), text.Size(s.Title).Y
	}
	if s.Gems != "" {
		width, height = max(width, icon+text.Width(s.Gems)), height+line
	}
	if s.Time != "" {
		width, height = max(width, text.Width(s.Time)), height+line
	}
	if height == 0 {
		return
	}
	ui.Rounded(dst, ui.Box(top.X-width/2-4, top.Y, width+8, height+3), 2, ui.Faded(ui.Ink, 0.8))
	y := top.Y + 1
	if s.Title != "" {
		text.Draw(dst, s.Title, top.X, y, text.Style{Color: ui.Paper, Align: text.Centre})
		y += text.Size(s.Title).Y
	}
	if s.Gems != "" {
		x := top.X - (icon+text.Width(s.Gems))/2
		art.DrawSprite(dst, "icons", "gem", 0, x, y)
		text.Draw(dst, s.Gems, x+icon, y, text.Style{Color: ui.Paper})
		y += line
	}
	ink := color.Color(ui.Gold)
	if s.Faint {
		ink = ui.Mist
	}
	text.Draw(dst, s.Time, top.X, y, text.Style{Color: ink, Align: text.Centre})
}

// DrawPointer bobs an arrow over a stop, above the head of a hero who is some pixels tall.
func (p *Page) DrawPointer(dst *ebiten.Image, stop, tall int, seconds float64) {
	at, scale := p.At(float64(stop)), 1+min(ui.Down(0, 2), 1)
	y := at.Y - max(p.footing()+tall, markSize/2) - 11*scale + int(math.Round(2*math.Sin(seconds*5)))
	text.Draw(dst, "▼", at.X, max(y, banner().Max.Y-2), text.Style{Color: ui.Gold, Outline: ui.Ink, Scale: scale, Align: text.Centre})
}
