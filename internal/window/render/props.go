package render

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// turning is how the picture of a prop lies.
type turning struct {
	middle physics.Vec
	angle  float64
	// size is in pixels. The picture is repeated to fill it if repeats is set, and else stretched.
	size    image.Point
	repeats bool
}

func turningOf(b *physics.Body, sprite *components.SpriteData, alpha float64) *turning {
	pose := b.Pose(alpha)
	if _, radius := b.Corners(); radius > 0 {
		pose.Size = physics.Vec{X: 2 * radius, Y: 2 * radius}
	}
	size := image.Pt(int(math.Ceil(pose.Size.X*tile()-0.01)), int(math.Ceil(pose.Size.Y*tile()-0.01)))
	if !sprite.Fit {
		size = display.Times(size, cmp.Or(sprite.Scale, 1))
	}
	// Chipmunk leaves what rests a hair off level, which would shift a row of pixels.
	const quarter = math.Pi / 2
	if level := math.Round(pose.Angle/quarter) * quarter; math.Abs(pose.Angle-level)*float64(max(size.X, size.Y)) < 0.5 {
		pose.Angle = level
	}
	return &turning{camera.Spot(pose.At(sprite.Offset)), pose.Angle, size, sprite.Fit}
}

// drawTurned draws a prop's picture about its middle.
func (f *figure) drawTurned(dst *ebiten.Image, origin physics.Vec) {
	overhang := display.Tile / 5 // a picture that is this few pixels too large has an outline, and is left as it is
	size, at, own := f.turning.size, f.turning.middle.Sub(origin), f.size()
	if spare := own.X - size.X; !f.turning.repeats && spare > 0 && spare <= overhang {
		size.X = own.X
	}
	if spare := own.Y - size.Y; !f.turning.repeats && spare > 0 && spare <= overhang {
		size.Y = own.Y
	}
	if reach := (size.X + size.Y) / 2; !camera.Rounded(at).In(screenBounds().Inset(-reach - 1)) {
		return
	}
	var place ebiten.GeoM
	place.Translate(-float64(size.X/2), -float64(size.Y/2))
	place.Rotate(-f.turning.angle)
	place.Translate(at.X, at.Y)
	if f.turning.repeats {
		f.drawPieces(dst, size, place)
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: f.tint}
	op.GeoM.Translate(float64(f.Trim.X), float64(f.Trim.Y))
	op.GeoM.Scale(float64(size.X)/float64(f.Canvas.X), float64(size.Y)/float64(f.Canvas.Y))
	op.GeoM.Concat(place)
	texture.Draw(dst, f.picture, &op, texture.Blends(f.scale))
}

// drawOutline traces a prop's shape, in grey while it sleeps. A circle has a spoke, to show its turn.
func (f *Shot) drawOutline(b *physics.Body) {
	const sides = 24
	colour, now, then := paper, b.Pose(1), b.Pose(f.alpha)
	if b.Asleep() {
		colour = grey
	}
	corners, radius := b.Corners()
	for i, corner := range corners {
		corners[i] = then.At(now.Offset(corner))
	}
	if radius > 0 {
		corners = nil
		for i := range sides {
			corners = append(corners, then.At(physics.Vec{X: radius}.Turned(2*math.Pi*float64(i)/sides)))
		}
		f.trace(then.Middle, corners[0], colour)
	}
	for i, corner := range corners {
		f.trace(corner, corners[(i+1)%len(corners)], colour)
	}
}

// drawJoints draws each joint's two ends, and a line between them.
func (f *Shot) drawJoints() {
	for _, tie := range components.MadeJoints.Peek(f.world) {
		prop, other := f.world.Find(tie.Prop), f.world.Find(tie.Other)
		if prop == nil || other == nil && tie.Other != 0 {
			continue
		}
		from, to := prop.Body.Pose(f.alpha).At(tie.Joint.At), tie.Joint.Anchor
		if other != nil {
			to = other.Body.Pose(f.alpha).At(to)
		}
		if tie.Joint.Type != physics.PulleyJoint {
			f.trace(from, to, magenta)
		}
		for _, end := range [...]physics.Vec{from, to} {
			outline(fill, f.dst, image.Rect(-2, -2, 3, 3).Add(f.onScreen(end)), 1, magenta)
		}
	}
}

// drawPulleys draws the rope and the wheels of each pulley, and each rope that holds a character.
func (f *Shot) drawPulleys() {
	const radius = 0.375
	ties := components.MadeJoints.Peek(f.world)
	for i := range ties {
		joint := &ties[i].Joint
		if joint.Type != physics.PulleyJoint && !ties[i].Character {
			continue
		}
		prop, other := f.world.Find(ties[i].Prop), f.world.Find(ties[i].Other)
		if prop == nil || other == nil && ties[i].Other != 0 {
			continue
		}
		from, to := prop.Body.Pose(f.alpha).At(joint.At), joint.Anchor
		if other != nil {
			to = other.Body.Pose(f.alpha).At(to)
		}
		course := [...]physics.Vec{from, joint.Wheels[0], joint.Wheels[1], to}
		if ties[i].Character { // it sags by its slack
			sag := physics.Vec{Y: min(to.Sub(from).Len()-joint.Length, 0) / 4}
			course[1], course[2] = from.Add(to.Sub(from).Scale(0.3)).Add(sag), from.Add(to.Sub(from).Scale(0.7)).Add(sag)
		}
		for n, colour := range [...]color.RGBA{{0x4d, 0x2a, 0x2c, 0xff}, {0xdc, 0xb8, 0x7c, 0xff}} {
			nudge := physics.Vec{X: float64(n-1) / assets.TileSize, Y: float64(n-1) / assets.TileSize}
			for leg := range 3 {
				f.trace(course[leg].Add(nudge), course[leg+1].Add(nudge), colour)
			}
		}
		if ties[i].Character {
			continue
		}
		turn := course[0].Sub(course[1]).Len() / radius * float64(physics.SideOf(course[2].X-course[1].X))
		for _, at := range joint.Wheels {
			wheel := f.art.sheet("pulley").frame("idle", 0).figure(tile())
			wheel.turning = &turning{middle: camera.Spot(at), angle: turn, size: wheel.size()}
			wheel.drawTurned(f.dst, f.origin)
		}
	}
}

// trace draws a line between two points of the level.
func (f *Shot) trace(from, to physics.Vec, c color.RGBA) {
	start, way := f.onScreen(from), f.onScreen(to).Sub(f.onScreen(from))
	if !(image.Rectangle{start, start.Add(way)}).Canon().Inset(-1).Overlaps(screenBounds()) {
		return
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(0, -0.5)
	op.GeoM.Scale(math.Hypot(float64(way.X), float64(way.Y)), max(tile()/assets.TileSize, 1))
	op.GeoM.Rotate(math.Atan2(float64(way.Y), float64(way.X)))
	op.GeoM.Translate(float64(start.X)+0.5, float64(start.Y)+0.5)
	op.ColorScale.ScaleWithColor(c)
	f.dst.DrawImage(dot(), &op)
}
