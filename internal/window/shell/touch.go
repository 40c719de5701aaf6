package shell

import (
	"image"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// Touch tells the game that it is on a touch screen, and returns the on-screen controls to show there now. From then
// on its menus are laid out for fingers, whatever device is in use, so that they don't change under the first touch.
func (g *Shell) Touch(surface touch.Screen) []touch.Button {
	g.Surface, g.buttons = surface, nil
	if s, ok := g.Screen.(interface{ TouchOffer() touch.Offer }); ok {
		g.buttons = touch.Arrange(surface, s.TouchOffer())
	}
	return g.buttons
}

// Finger returns how many of the view's pixels a finger needs each way, or 0 if there is no touch screen.
func (g *Shell) Finger() int {
	const most = 88 // which leaves room for three rows
	if g.Surface == (touch.Screen{}) {
		return 0
	}
	return min(g.Surface.InView(touch.Finger), most)
}

// Covered returns the parts of the view that lie under a chip or an on-screen control. Whatever is to be read keeps out of them.
func (g *Shell) Covered() (covered []image.Rectangle) {
	for _, c := range g.chips() {
		covered = append(covered, c.area)
	}
	for _, area := range touch.Areas(g.buttons) {
		covered = append(covered, g.Surface.ToView(area))
	}
	return covered
}

// ClearRight returns the x beyond which a screen's chips may lie, whether or not they are shown now.
func (g *Shell) ClearRight() int { return g.chipArea(0).Min.X - 2*chipMargin }

// Tapped reports whether a click or a tap is on an area, which is made large enough for a finger.
func (g *Shell) Tapped(f controls.Frame, area image.Rectangle) bool {
	area = ui.AtLeast(area, g.Finger())
	return f.Clicked && f.Cursor.In(area.Add(image.Pt(0, max(-area.Min.Y, 0))))
}
