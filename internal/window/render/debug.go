package render

import (
	"image"
	"image/color"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// drawShapes draws the boxes and rays that the systems test. A probe is green while it finds something.
func (f *Shot) drawShapes() {
	fill(f.dst, screenBounds(), color.RGBA{A: 0x50}) // so that a green line shows on grass
	f.drawTileEdges()
	f.drawRoutes()
	for _, e := range f.near {
		if !e.Body.Off {
			f.drawBody(e.Entity)
		}
	}
	f.drawJoints()
	if player, _ := components.FirstPlayer(f.world); player != nil {
		if motor := components.Motor.Get(player); motor != nil {
			at := f.onScreen(physics.Vec{X: f.place(player.Body).X, Y: f.stood + player.Body.Up().Times(motor.JumpHeight)})
			for x := at.X - 3*display.Tile; x < at.X+3*display.Tile; x += 6 {
				fill(f.dst, image.Rect(x, at.Y, x+4, at.Y+1), magenta)
			}
		}
	}
}

var ways = inside.Side[interface {
	Sketch(w *world.World, e *world.Entity, line func(from, to physics.Vec, onRoute bool))
}]()

// drawRoutes draws the routes of the first few in view who follow one, over the graph of the first.
func (f *Shot) drawRoutes() {
	const most, reach = 8, 60
	drawn := 0
	for _, e := range f.near {
		follows := false
		ways.Sketch(f.world, e.Entity, func(from, to physics.Vec, onRoute bool) {
			switch follows = true; {
			case !from.Sub(e.Body.Pos).Within(reach):
			case onRoute:
				f.trace(from.Add(lift), to.Add(lift), gold)
			case drawn == 0:
				f.trace(from.Add(lift), to.Add(lift), slate)
			}
		})
		if follows {
			drawn++
		}
		if drawn == most {
			return
		}
	}
}

// lift keeps a route clear of the floor's own line.
var lift = physics.Vec{Y: 0.25}

func (f *Shot) drawBody(e *world.Entity) {
	b := e.Body
	if b.IsProp() {
		f.drawOutline(b)
		return
	}
	lag := f.place(b).Sub(b.Pos)
	draw := func(box physics.Box, c color.RGBA) { outline(fill, f.dst, f.rectangle(box.Moved(lag)), 0, c) }
	switch {
	case e.Has(components.Hazard):
		draw(b.Box(), red)
	case b.Sensor:
		draw(b.Box(), cyan)
	default:
		draw(b.Box(), paper)
	}
	if b.Type != physics.Static && !b.Sensor && b.Mask != 0 {
		draw(b.GroundBox(), found(b.Grounded))
	}
	if sense := components.WallSense.Get(e); sense != nil {
		for _, side := range [...]physics.Side{physics.Left, physics.Right} {
			draw(b.WallBox(side, sense.Reach, sense.Margin), found(sense.Touching(side)))
		}
	}
	if patrol := components.Patrol.Get(e); patrol != nil {
		space, ahead := f.world.Space(), patrol.Lookahead(f.world)
		ray := space.FloorRay(b, ahead, patrol.ProbeDepth)
		draw(physics.Box{Min: ray.To, Max: ray.From}, found(space.FloorAhead(b, ahead, patrol.ProbeDepth)))
	}
}

func found(hit bool) color.RGBA {
	if hit {
		return green
	}
	return gold
}

// rectangle returns the screen's pixels for box: at least one each way.
func (f *Shot) rectangle(box physics.Box) image.Rectangle {
	lo, hi := f.onScreen(box.Min), f.onScreen(box.Max)
	return image.Rect(lo.X, hi.Y, max(hi.X, lo.X+1), max(lo.Y, hi.Y+1))
}

// drawTileEdges traces the grid itself, which a map's own art may not match.
func (f *Shot) drawTileEdges() {
	t, tile := f.terrain(), display.Tile
	t.each(image.Point{}, func(x, y int) {
		corner := image.Pt(x*tile, -(y+1)*tile).Sub(f.view.Min)
		mark := func(x0, y0, x1, y1 int, c color.RGBA) { fill(f.dst, image.Rect(x0, y0, x1, y1).Add(corner), c) }
		switch kind := t.at(x, y); kind {
		case physics.Solid:
			for way, edge := range [...]image.Rectangle{
				image.Rect(0, 0, 1, tile), image.Rect(tile-1, 0, tile, tile), image.Rect(0, tile-1, tile, tile), image.Rect(0, 0, tile, 1),
			} {
				dx, dy := [...]int{-1, 1, 0, 0}[way], [...]int{0, 0, -1, 1}[way]
				if !fills(t.at(x+dx, y+dy), -dx, -dy) {
					fill(f.dst, edge.Add(corner), paper)
				}
			}
		case physics.OneWay:
			mark(0, 0, tile, 1, cyan)
			if t.undersides {
				mark(0, tile-1, tile, tile, cyan)
			}
		case physics.Ladder:
			mark(tile/2, 0, tile/2+1, tile, cyan)
		case physics.Spikes, physics.CeilingSpikes:
			points, _ := t.grid.Spikes(x, y)
			outline(fill, f.dst, f.rectangle(points), 0, red)
		case physics.Empty:
		default:
			shape, _ := kind.Slope()
			for i := range tile {
				row := int(float64(tile) * (1 - shape.At((float64(i)+0.5)/float64(tile))))
				mark(i, row, i+1, row+1, paper)
			}
		}
	})
}
