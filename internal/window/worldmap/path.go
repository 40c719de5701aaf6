// Package worldmap draws a world's levels as stops on a path, with the hero walking between them.
package worldmap

import (
	"image"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// The stops are this far apart.
const narrowestStep, widestStep = 73, 112

// pathRow is the row of a map's picture that the path winds about, inside its open ground.
const pathRow = 198

func middle() int { return ui.Y(76, pathRow) }

// span is the most that there is from the first stop to the last.
func span() int { return display.Width - 2*ui.Across(44, 62) }

// Split cuts each world that has too many levels for one view into even parts.
func Split(worlds []content.World) (pages []content.World) {
	mostStops := min(span()/narrowestStep+1, 8)
	for _, w := range worlds {
		parts := max((len(w.Levels)+mostStops-1)/mostStops, 1)
		for i := range parts {
			page := w
			page.Levels = slices.Clip(w.Levels[i*len(w.Levels)/parts : (i+1)*len(w.Levels)/parts])
			pages = append(pages, page)
		}
	}
	return pages
}

// step is the distance across from one stop to the next.
func (p *Page) step() float64 {
	return min(float64(span())/float64(max(len(p.Stops)-1, 1)), widestStep)
}

// At returns a place on the path. The stops are at whole numbers, from 0.
func (p *Page) At(along float64) image.Point {
	x := float64(display.Centre) + (along-float64(len(p.Stops)-1)/2)*p.step()
	// Each page winds in its own way.
	turn := float64(p.Number)
	y := float64(middle()) + float64(ui.Down(2, 24))*math.Sin(along*(2.1+0.35*math.Sin(turn*2))+turn*2.4+0.9)
	if p.Picture == "" {
		y -= float64(ui.Down(10, 26)) * math.Abs(math.Sin(along*math.Pi)) // an arc from one island to the next
	}
	return image.Pt(int(math.Round(x)), int(math.Round(y)))
}

// ends returns where the path comes in from the page before, and leaves for the next.
func (p *Page) ends() (from, to float64) {
	last := float64(len(p.Stops) - 1)
	beyond := min(float64(p.At(0).X-24)/p.step(), 0.7)
	from, to = 0, last
	if p.Entered {
		from -= beyond
	}
	if p.Continues {
		to += beyond
	}
	return from, to
}

// StopAt returns the stop that a point in the view is on or near.
func (p *Page) StopAt(point image.Point, finger int) (int, bool) {
	reach := ui.AtLeast(image.Rect(-34, -40, 34, 44), min(finger, int(p.step())))
	for i := range p.Stops {
		if point.In(reach.Add(p.At(float64(i)))) {
			return i, true
		}
	}
	return 0, false
}
