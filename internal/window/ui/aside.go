package ui

import (
	"image"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/window/display"
)

// Aside returns the nearest place in the view for r that is clear of what is covered, or r if there is none.
func Aside(r image.Rectangle, covered []image.Rectangle) image.Rectangle {
	const gap = 3
	if r.In(display.Bounds()) && !slices.ContainsFunc(covered, r.Overlaps) {
		return r
	}
	// The nearest place touches an edge of something, on each axis that it has moved along.
	across, down := []int{0, gap - r.Min.X, display.Width - gap - r.Max.X}, []int{0}
	for _, c := range covered {
		across = append(across, c.Min.X-gap-r.Max.X, c.Max.X+gap-r.Min.X)
		down = append(down, c.Min.Y-gap-r.Max.Y, c.Max.Y+gap-r.Min.Y)
	}
	best, least := r, math.MaxInt
	for _, x := range across {
		for _, y := range down {
			moved := r.Add(image.Pt(x, y))
			if x*x+y*y < least && moved.In(display.Bounds()) && !slices.ContainsFunc(covered, moved.Overlaps) {
				best, least = moved, x*x+y*y
			}
		}
	}
	return best
}

// AtLeast grows r about its middle until it is as wide and as tall as side.
func AtLeast(r image.Rectangle, side int) image.Rectangle {
	more := image.Pt(max(side-r.Dx(), 0), max(side-r.Dy(), 0))
	return image.Rectangle{Min: r.Min.Sub(more.Div(2)), Max: r.Max.Add(more).Sub(more.Div(2))}
}
