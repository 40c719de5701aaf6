package plot

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// mostPixels bounds the panels of the rooms after the first. A run may go on to more, which aren't drawn.
	mostPixels = 64 << 20
	// rowWidth is where a row of panels ends.
	rowWidth = 2048
)

// Plot is a picture that grows as a run goes on, so its memory doesn't depend on the run's length. It has a panel
// for each room, in the order that they were entered.
type Plot struct {
	panels []*panel
	// rooms has nil for a room that there was no space for.
	rooms  map[string]*panel
	pixels int
	title  string
}

// New draws the terrain of w, and its entities where they are now.
func New(w *world.World) *Plot {
	p := &Plot{rooms: map[string]*panel{}}
	p.panelOf(w)
	return p
}

func (p *Plot) panelOf(w *world.World) *panel {
	room := w.Level().Room
	if known, seen := p.rooms[room]; seen || p.pixels > mostPixels {
		p.rooms[room] = known
		return known
	}
	made := newPanel(w)
	p.panels, p.rooms[room] = append(p.panels, made), made
	p.pixels += made.image.Rect.Dx() * made.image.Rect.Dy()
	return made
}

// Add draws the tick that w has just run: where each body's feet went, and the player's jumps and deaths.
func (p *Plot) Add(w *world.World) {
	if current := p.panelOf(w); current != nil {
		current.add(w)
	}
}

// Shade marks the tiles of a room in which a search has been. Call it before [Plot.Add].
func (p *Plot) Shade(room *world.Level, tiles []image.Point) {
	if one := p.panelFor(room); one != nil {
		one.shade(tiles, explored)
	}
}

// panelFor returns the panel of a room. If that is new, it shows the room as it is placed.
func (p *Plot) panelFor(room *world.Level) *panel {
	if known, seen := p.rooms[room.Room]; seen {
		return known
	}
	return p.panelOf(engine.Still(room))
}

// Tone is what a mark stands for.
type Tone uint8

// The tones.
const (
	Trap Tone = iota
	Hard
	Missed
	Skip
)

var tones = [...]struct{ strong, pale color.RGBA }{
	Trap:   {color.RGBA{0xb0, 0x18, 0x2c, 0xff}, color.RGBA{0xf5, 0xa8, 0xa8, 0xff}},
	Hard:   {color.RGBA{0x8e, 0x24, 0xaa, 0xff}, color.RGBA{0xe1, 0xbe, 0xe7, 0xff}},
	Missed: {color.RGBA{0xb4, 0x53, 0x09, 0xff}, color.RGBA{0xfd, 0xe0, 0x8a, 0xff}},
	Skip:   {color.RGBA{0x00, 0x7a, 0x4d, 0xff}, color.RGBA{0xa7, 0xe8, 0xc8, 0xff}},
}

// Tint colours some tiles of a room. Call it before [Plot.Shade].
func (p *Plot) Tint(room *world.Level, tiles []image.Point, tone Tone) {
	if one := p.panelFor(room); one != nil {
		one.shade(tiles, tones[tone].pale)
	}
}

// Mark draws a bold path in a room, or a ring if that is one point, with a label over its start.
func (p *Plot) Mark(room *world.Level, path []physics.Vec, label string, tone Tone) {
	if one := p.panelFor(room); one != nil && len(path) > 0 {
		one.mark(path, label, tones[tone].strong)
	}
}

// Title puts a line at the top, in place of the run's length.
func (p *Plot) Title(text string) { p.title = text }

// Save writes the picture as a PNG.
func (p *Plot) Save(path string) error { return disk.WriteFile(path, assets.PNG(p.sheet())) }

// sheet lays the panels out in rows.
func (p *Plot) sheet() *image.RGBA {
	const line = 16
	whole := image.Rectangle{Max: image.Pt(margin+letterWidth*len(p.title), 1)}
	if p.title != "" && len(p.rooms) > 1 {
		whole.Max.Y = line
	}
	next := image.Pt(0, whole.Max.Y)
	places := make([]image.Rectangle, len(p.panels))
	for i, one := range p.panels {
		if next.X > 0 && next.X+one.image.Rect.Dx() > rowWidth {
			next = image.Pt(0, whole.Max.Y)
		}
		places[i] = one.image.Rect.Add(next).Add(image.Pt(0, line))
		whole, next.X = whole.Union(places[i]), places[i].Max.X
	}
	sheet := image.NewRGBA(whole)
	draw.Draw(sheet, whole, image.NewUniform(paper), image.Point{}, draw.Src)
	words := canvas{image: sheet}
	if len(p.rooms) > 1 {
		words.label(p.title, image.Pt(margin, 2), ink)
	}
	for i, one := range p.panels {
		words.label(p.captionOf(i), places[i].Min.Add(image.Pt(margin, 2-line)), ink)
		draw.Draw(sheet, places[i], one.image, image.Point{}, draw.Src)
	}
	return sheet
}

func (p *Plot) captionOf(i int) string {
	one := p.panels[i]
	switch missing := len(p.rooms) - len(p.panels); {
	case len(p.rooms) == 1:
		return cmp.Or(p.title, one.caption)
	case missing > 0 && i == len(p.panels)-1:
		return fmt.Sprintf("%d. %s, and %d more rooms", i+1, one.room, missing)
	}
	return fmt.Sprintf("%d. %s", i+1, one.room)
}
