package level

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
)

// transitionTime is the seconds in which one room gives way to the next. The simulation waits, unless it is online.
const transitionTime = 0.3

// transition is a change of room on the screen. It is a fade through black, unless it says otherwise.
type transition struct {
	left float64
	// from is the room that was left, or the zero value if there is nothing to show of it.
	from shell.Stage
	// slide, unless zero, is where on the screen the next room's view starts.
	slide    image.Point
	dissolve bool
}

// slideOf returns how far the view goes from one room to its neighbour. That is a whole screen, unless they are smaller.
func slideOf(from, to shell.Stage) image.Point {
	const rounding = 0.01
	for _, n := range from.Room.Neighbours {
		room, err := rooms.Find(from.Room.Level, n.Room)
		way := to.Scene.View().Min.Add(camera.Pixel(n.Box.Min)).Sub(from.Scene.View().Min)
		switch {
		case err != nil || room.Room != to.Room.Room:
		case n.Box.Min.X >= float64(from.Room.Grid.Width())-rounding || n.Box.Max.X <= rounding:
			return image.Pt(min(max(way.X, -display.Frame.X), display.Frame.X), 0)
		default:
			return image.Pt(0, min(max(way.Y, -display.Frame.Y), display.Frame.Y))
		}
	}
	return image.Point{}
}

// wholeScreen returns the longest slide in the direction of another.
func wholeScreen(slide image.Point) image.Point {
	return image.Pt(cmp.Compare(slide.X, 0)*display.Frame.X, cmp.Compare(slide.Y, 0)*display.Frame.Y)
}

func (p *Screen) drawTransition(dst *ebiten.Image) {
	t := &p.transition
	done := 1 - t.left/transitionTime
	p.offstage = texture.Canvas(p.offstage)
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
	case t.slide != image.Point{}:
		eased := done * done * (3 - 2*done)
		gone := image.Pt(int(eased*float64(t.slide.X)), int(eased*float64(t.slide.Y)))
		next(p.offstage)
		op.GeoM.Translate(float64(t.slide.X-gone.X), float64(t.slide.Y-gone.Y))
		dst.DrawImage(p.offstage, &op)
		// Where both views show the same place, the old one fades.
		old(p.offstage)
		op.GeoM.Translate(float64(-t.slide.X), float64(-t.slide.Y))
		alone := dst.Bounds().Add(t.slide.Sub(gone)).Sub(wholeScreen(t.slide))
		dst.SubImage(alone).(*ebiten.Image).DrawImage(p.offstage, &op)
		op.ColorScale.ScaleAlpha(float32(1 - done))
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
