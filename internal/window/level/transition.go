package level

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// transitionTime is the seconds for which the simulation waits while one room gives way to the next.
const transitionTime = 0.3

// transition is a change of room on the screen. It is a fade through black, unless it says otherwise.
type transition struct {
	left float64
	// from is the room that was left, or the zero value if there is nothing to show of it.
	from shell.Stage
	// toward, unless zero, is the side of the screen that the next room slides in from.
	toward   image.Point
	dissolve bool
}

// sideOf returns the side of the screen at which one room has another as a neighbour.
func sideOf(from, to *world.Level) image.Point {
	const rounding = 0.01
	for _, n := range from.Neighbours {
		room, err := rooms.Find(from, n.Room)
		switch {
		case err != nil || room.Room != to.Room:
		case n.Box.Min.X >= float64(from.Grid.Width())-rounding:
			return image.Pt(1, 0)
		case n.Box.Max.X <= rounding:
			return image.Pt(-1, 0)
		case n.Box.Max.Y <= rounding:
			return image.Pt(0, 1)
		default:
			return image.Pt(0, -1)
		}
	}
	return image.Point{}
}

func (p *Screen) drawTransition(dst *ebiten.Image) {
	t := &p.transition
	done := 1 - t.left/transitionTime
	if p.offstage == nil {
		p.offstage = ebiten.NewImage(view.Width, view.Height)
	}
	old := func(dst *ebiten.Image) {
		dst.Fill(ui.Ink)
		if t.from.Scene != nil {
			p.Views.DrawLevel(p.Canvas(dst, t.from, 1, view.Level{Clock: p.Attempt.Seconds(), Mode: p.mode()}))
		}
	}
	next := func(dst *ebiten.Image) {
		dst.Clear()
		p.Views.DrawLevel(p.LevelCanvas(dst))
	}
	var op ebiten.DrawImageOptions
	switch {
	case t.toward != image.Point{}:
		eased := done * done * (3 - 2*done)
		x, y := t.toward.X*int(eased*view.Width), t.toward.Y*int(eased*view.Height)
		old(p.offstage)
		op.GeoM.Translate(float64(-x), float64(-y))
		dst.DrawImage(p.offstage, &op)
		next(p.offstage)
		op.GeoM.Translate(float64(t.toward.X*view.Width), float64(t.toward.Y*view.Height))
		dst.DrawImage(p.offstage, &op)
	case t.dissolve:
		old(dst)
		next(p.offstage)
		op.ColorScale.ScaleAlpha(float32(done))
		dst.DrawImage(p.offstage, &op)
	case done < 0.5:
		old(dst)
		ui.Fill(dst, dst.Bounds(), ui.Faded(ui.Ink, 2*done))
	default:
		next(dst)
		ui.Fill(dst, dst.Bounds(), ui.Faded(ui.Ink, 2-2*done))
	}
}
