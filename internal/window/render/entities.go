package render

import (
	"cmp"
	"image"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	blinkPeriod = 0.16 // seconds
	// stagger, times an entity's ID, offsets an animation that has no start, so that a crowd doesn't march in step.
	stagger = 0.137
	// glare scales colours so far that even an outline turns white.
	glare = 32
)

func (f *Shot) drawEntities(list []nearby) {
	var drawn []*world.Entity
	for _, e := range list {
		hidden := !e.Has(components.Sprite) && components.Sprite.GetEvenOff(e.Entity) != nil
		if hidden || waiting(f.world, e.Entity) || isMute(f.world, e.Entity) {
			continue
		}
		// An entity placed as a map's tile has no animation to die with.
		if f.painter != nil && components.Alive(e.Entity) && !e.Body.IsProp() &&
			f.painter.DrawEntity(f.dst, f.mapView(), e.Name(), f.place(e.Body), e.Body) {
			continue
		}
		if fig, ok := f.figure(f.world, e.Entity, f.alpha); ok {
			f.embellish(&fig, e.Entity)
			if fig.fit == (image.Point{}) || !f.drawJoined(e.Entity, &drawn) {
				fig.drawInColour(f.dst, f.origin, colourOf(f.world, e.Entity))
			}
		}
	}
}

// figure poses an entity of w as it was at alpha. It reports false if the entity has no sprite.
func (s *Scene) figure(w *world.World, e *world.Entity, alpha float64) (figure, bool) {
	sprite, b := components.Sprite.Get(e), e.Body
	if sprite == nil || sprite.Sheet == "" {
		return figure{}, false
	}
	animation, since := components.Animation(e)
	seconds := (float64(w.Tick()-since) + alpha) * w.Dt()
	if since == 0 {
		seconds += float64(e.ID) * stagger
	}
	sheet := s.art.sheet(sprite.Sheet)
	animation = s.art.nearest(sheet, animation)
	fig := sheet.frame(animation, seconds).figure(tile() * cmp.Or(sprite.Scale, 1))
	if motor := components.Motor.GetEvenOff(e); motor != nil && motor.Tall != 0 {
		if !sheet.Has(animation) || !components.SkillOf(e, components.Move(animation)).Low {
			fig.flatten = 1 - b.Size.Y/motor.Tall
		}
	}
	at, offset := s.between(b, alpha), sprite.Offset
	if player := components.Player.GetEvenOff(e); player != nil {
		offset = offset.Add(player.Ride.Seat)
	}
	if b.UpsideDown && !b.IsProp() {
		fig.upsideDown, at.Y = true, at.Y+b.Size.Y
	}
	if b.IsProp() {
		fig.turning = turningOf(b, sprite, alpha)
	}
	if sprite.Fit {
		fig.fit, fig.flipped = pixels(b.Size), flowsLeft(e)
	} else {
		fig.flipped = b.Facing == physics.Left
		if fig.flipped {
			offset.X = -offset.X
		}
		offset.Y -= sink(w.Grid(), b, at)
	}
	if legs := components.Crawl.Get(e); legs != nil && legs.Turns != 0 {
		fig.angle, fig.pivot, offset.Y = float64(legs.Turns)*math.Pi/2, b.Size.Y*tile()/2, sprite.Offset.Y
	}
	if sprite.Turns && !b.IsProp() {
		way := b.Upright(components.Pointing(e))
		fig.angle = b.Facing.Times(math.Atan2(way.Y, b.Facing.Times(way.X)))
		fig.pivot, offset.Y = (b.Size.Y/2-sprite.Offset.Y)*tile(), sprite.Offset.Y
	}
	fig.feet = camera.Spot(at).Add(camera.Spot(b.Upright(offset)))
	return fig, true
}

// flowsLeft reports whether e carries things leftward. Its sheet is drawn as though it went to the right.
func flowsLeft(e *world.Entity) bool {
	surface, zone := components.Surface.Get(e), components.Zone.Get(e)
	return surface != nil && surface.Speed < 0 || zone != nil && zone.Current.X+zone.Force.X < 0
}

// embellish adds what has lately happened to e.
func (f *Shot) embellish(fig *figure, e *world.Entity) {
	if m := f.effects.marks[e.ID]; m != nil {
		fig.squash = m.squashAt(f.seconds)
		if f.seconds < m.flashUntil && !f.Options.ReduceFlashing {
			fig.tint = faded(glare, glare, glare, 1)
			return
		}
	}
	switch life := components.Life.Get(e); {
	case e.Body.Solid && !e.Body.Tangible() && e.Has(components.Body):
		fig.tint = faded(1, 1, 1, 0.45) // it is waiting for room, and can't be stood on yet
	case life == nil || e.Body.Off || !life.Blinking(f.world):
	case f.Options.ReduceFlashing:
		fig.tint = faded(1, 1, 1, 0.6)
	case math.Mod(f.seconds, blinkPeriod) > blinkPeriod/2:
		fig.tint = faded(1, 1, 1, 0.3)
	}
}

// drawBoxes shows the solid bodies that are terrain off the grid, which would otherwise be invisible walls.
func (f *Shot) drawBoxes(t *theme) {
	for _, e := range f.near {
		if b := e.Body; b.Solid && !b.Off && b.Tangible() && b.Layer&physics.Terrain != 0 && components.Sprite.GetEvenOff(e.Entity) == nil {
			fig := t.box.figure(tile())
			fig.feet, fig.fit = camera.Spot(f.place(b)), pixels(b.Size)
			fig.draw(f.dst, f.origin)
		}
	}
}

func pixels(size physics.Vec) image.Point { return camera.Pixel(physics.Vec{X: size.X, Y: -size.Y}) }

func (f *Shot) drawGhost() {
	if f.ghost == nil {
		return
	}
	for e := range components.Players(f.ghost) {
		if fig, ok := f.figure(f.ghost, e, f.alpha); ok && !waiting(f.ghost, e) {
			fig.tint = faded(0.9, 1.3, 2, 0.4)
			fig.draw(f.dst, f.origin)
		}
	}
}

// overHead returns the pixel that is some tiles beyond the head of a body, whichever way up that is.
func (f *Shot) overHead(b *physics.Body, tiles float64) image.Point {
	return f.onScreen(f.place(b).Add(physics.Vec{Y: b.Level(b.Size.Y+tiles) - b.Pos.Y}))
}

// drawHealth draws a bar over each enemy that takes several blows.
func (f *Shot) drawHealth() {
	const height, widest, widestNotch = 3, 60, 10
	for _, e := range f.near {
		life := components.Life.Get(e.Entity)
		if life == nil || life.MaxHealth < 2 || !life.Bar || e.Body.Off || e.Has(components.Player) || e.Has(components.BossBar) {
			continue
		}
		display.From(f.overHead(e.Body, e.Body.Size.Y/2), func(over image.Point) {
			width := min(life.MaxHealth*widestNotch, widest)
			bar := image.Rect(0, 0, width, height).Add(over).Sub(image.Pt(width/2, height))
			upTo := func(health int) int { return bar.Min.X + width*health/life.MaxHealth }
			ui.Fill(f.dst, bar.Inset(-1), ink)
			outline(ui.Fill, f.dst, bar.Inset(-2), 1, gold)
			ui.Fill(f.dst, image.Rect(bar.Min.X, bar.Min.Y, upTo(life.Health), bar.Max.Y), red)
			for notch := 1; notch < life.MaxHealth && life.MaxHealth <= width/3; notch++ {
				ui.Fill(f.dst, image.Rect(upTo(notch), bar.Min.Y, upTo(notch)+1, bar.Max.Y), ink)
			}
		})
	}
}
