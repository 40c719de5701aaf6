package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// group returns the leader and the living players in their reach. Anyone else is about to be brought to them.
func (s *Scene) group() (g camera.Group, found bool) {
	leader := coop.Leader(s.world)
	if leader == nil {
		return g, false
	}
	g.Height = leader.Body.Up().Times(cmp.Or(components.Camera.Get(leader), &components.CameraData{}).Height)
	// The simulation keeps players within what the default view holds. A smaller one stays with those near the leader.
	const margin = 5
	fits := camera.Half().Scale(2).Sub(physics.Vec{X: margin, Y: margin})
	reach := physics.Vec{X: max(min(coop.Reach.X, fits.X), 1), Y: max(min(coop.Reach.Y, fits.Y), 1)}
	near := physics.Box{Min: leader.Body.Pos.Sub(reach), Max: leader.Body.Pos.Add(reach)}
	for e, player := range components.Players(s.world) {
		e = components.Steered(s.world, e)
		b, stood := e.Body, &s.footings[player.Slot]
		if !components.Alive(e) || !near.Overlaps(b.Box()) {
			continue
		}
		const highestJump = 10
		if motor := components.Motor.Get(e); b.Standing() || *stood == 0 || motor != nil && components.SkillOf(e, motor.Move).Footing {
			*stood = b.Feet().Y
		}
		*stood = b.Level(min(max(b.Above(*stood), -highestJump), 0))
		feet := physics.Vec{X: b.Pos.X, Y: *stood}
		if !found {
			g.Bodies, g.Footing, found = b.Box(), physics.Box{Min: feet, Max: feet}, true
		}
		g.Bodies, g.Footing = g.Bodies.Union(b.Box()), g.Footing.Union(physics.Box{Min: feet, Max: feet})
	}
	return g, found
}

func (s *Scene) followGroup() {
	if group, found := s.group(); found {
		s.camera.Frame(group, s.world.Dt())
	} else {
		s.camera.Hold(s.world.Dt())
	}
}

// framesGroup reports whether the view is on several players, and not on something that a level has given a Camera.
func (s *Scene) framesGroup() bool {
	e, _ := components.Camera.First(s.world)
	return s.world.Coop() && (e == nil || components.Player.GetEvenOff(e) != nil)
}

// waiting reports whether e is a player who has yet to be given a place by a partner.
func waiting(w *world.World, e *world.Entity) bool {
	life := components.Life.GetEvenOff(e)
	return e.Body.Off && w.Coop() && components.Player.GetEvenOff(e) != nil && !life.Dying.Running(w)
}

// colourOf returns the colour of one of several players, or nil.
func colourOf(w *world.World, e *world.Entity) *color.RGBA {
	if !w.Coop() || components.Player.GetEvenOff(e) == nil {
		return nil
	}
	return new(view.PlayerColor(components.Player.GetEvenOff(e).Slot).(color.RGBA))
}

// drawInColour outlines a figure and washes it with a colour, which works for any game's art. A nil
// colour draws it plain.
func (f *figure) drawInColour(dst *ebiten.Image, origin physics.Vec, colour *color.RGBA) {
	const wash = 0.4
	if colour == nil {
		f.draw(dst, origin)
		return
	}
	flat := *f
	flat.flat = colour
	for _, shift := range [...]physics.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		flat.draw(dst, origin.Add(shift.Scale(math.Ceil(tile()/assets.TileSize))))
	}
	f.draw(dst, origin)
	flat.tint.ScaleAlpha(wash)
	flat.draw(dst, origin)
}

// drawTags numbers the players, for those who can't tell two colours apart. The tag of one who is out of view waits at the edge.
func (f *Shot) drawTags() {
	const width, height, lift = 9, 11, 9
	if !f.world.Coop() {
		return
	}
	var drawn []image.Rectangle
	for e, player := range components.Players(f.world) {
		if !components.Alive(e) || !e.Has(components.Sprite) {
			continue
		}
		display.From(f.overHead(e.Body, 0), func(head image.Point) {
			if e.Body.UpsideDown {
				head.Y += 2*lift + height
			}
			at := image.Pt(min(max(head.X-width/2, 2), display.Width-width-2), min(max(head.Y-lift-height, 2), display.Height-height-2))
			tag := image.Rect(0, 0, width, height).Add(at)
			for slices.ContainsFunc(drawn, tag.Overlaps) {
				tag = tag.Sub(image.Pt(0, int(e.Body.Up())*(height+2)))
			}
			drawn = append(drawn, tag)
			outline(ui.Fill, f.dst, tag.Inset(-1), 1, ink)
			ui.Fill(f.dst, tag, *colourOf(f.world, e))
			text.Draw(f.dst, strconv.Itoa(player.Slot+1), tag.Min.X+width/2+1, tag.Min.Y-1, text.Style{Color: ink, Align: text.Centre})
		})
	}
}
