package views

import (
	"image"
	"slices"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const (
	hudMargin = 4
	hudGap    = 3
	hudRow    = 21
)

// Canvas is one frame being drawn.
type Canvas struct {
	// Shot is nil if no level is shown.
	Shot *render.Shot
	// Guest is for a game's pieces, and sees a copy of the world. Own is for Ledge's, which are spared the copying.
	Guest, Own *view.Frame
	Report     func(error)
	// Covered are the parts of the view that the HUD keeps out of.
	Covered []image.Rectangle
}

func (c Canvas) frame(own bool) *view.Frame {
	if own {
		return c.Own
	}
	return c.Guest
}

type layer func(Canvas)

// Draws reports whether one of Ledge's layers is still there: no plugin has removed or replaced it.
func (s *Set) Draws(layer string) bool { return !s.layers.pieces[s.layers.index(layer)].gone }

// DrawLevel draws the layers under the HUD.
func (s *Set) DrawLevel(c Canvas) { s.draw(c, 0, s.layers.index(hudLayer)) }

// DrawHUD draws the HUD, and the layers between it and the menus.
func (s *Set) DrawHUD(c Canvas) { s.draw(c, s.layers.index(hudLayer), s.layers.index(menusLayer)) }

// DrawOver draws the layers that cover every screen.
func (s *Set) DrawOver(c Canvas) { s.draw(c, s.layers.index(menusLayer), len(s.layers.pieces)) }

func (s *Set) draw(c Canvas, from, to int) {
	for _, p := range s.layers.pieces[from:to] {
		if !p.gone {
			p.value(c)
		}
	}
}

func (s *Set) drawHUD(c Canvas) {
	var stacks [view.BottomRight + 1][]view.Widget
	for _, p := range s.hud.pieces {
		if p.gone {
			continue
		}
		if widget := p.value.Show(c.frame(p.own)); widget.Draw != nil {
			if !p.own {
				widget = pointed(widget)
			}
			stacks[p.value.Anchor] = append(stacks[p.value.Anchor], widget)
		}
	}
	var all []placed
	for anchor, widgets := range stacks {
		all = append(all, stack(view.Anchor(anchor), widgets)...)
	}
	// One that is covered moves aside, and not onto another. So do those that a small screen crowds together.
	small := display.Width < view.Width || display.Height < view.Height
	taken, moves := slices.Clone(c.Covered), make([]bool, len(all))
	for i, p := range all {
		moves[i] = slices.ContainsFunc(c.Covered, p.area.Overlaps) ||
			small && (!p.area.In(display.Bounds()) || slices.ContainsFunc(taken, p.area.Overlaps))
		if !moves[i] {
			taken = append(taken, p.area)
		}
	}
	for i, p := range all {
		if moves[i] {
			p.area = ui.Aside(p.area, taken)
			taken = append(taken, p.area)
		}
		p.draw(p.area.Min)
	}
}

// placed is a widget in its place.
type placed struct {
	area image.Rectangle
	draw func(at image.Point)
}

// stack sets widgets side by side, with the first nearest to the anchor.
func stack(anchor view.Anchor, widgets []view.Widget) (all []placed) {
	height := -hudGap
	for _, w := range widgets {
		height += w.Size.Y + hudGap
	}
	var used image.Point
	for _, w := range widgets {
		at := image.Pt(hudMargin, hudMargin)
		far := image.Pt(display.Width-hudMargin, display.Height-hudMargin).Sub(w.Size)
		middle := image.Pt(display.Width/2-w.Size.X/2, (display.Height-height)/2)
		switch anchor {
		case view.TopLeft:
			at.X += used.X
		case view.Top:
			if display.Width < view.Width {
				at.Y += hudRow // the corners' rows reach the middle
			}
			at = image.Pt(middle.X, at.Y+used.Y)
		case view.TopRight:
			at.X = far.X - used.X
		case view.Left:
			at.Y = middle.Y + used.Y
		case view.Right:
			at = image.Pt(far.X, middle.Y+used.Y)
		case view.BottomLeft:
			at = image.Pt(at.X+used.X, far.Y)
		case view.Bottom:
			at = image.Pt(middle.X, far.Y-used.Y)
		case view.BottomRight:
			at = image.Pt(far.X-used.X, far.Y)
		}
		all = append(all, placed{image.Rectangle{Max: w.Size}.Add(at), w.Draw})
		used = used.Add(w.Size).Add(image.Pt(hudGap, hudGap))
	}
	return all
}
