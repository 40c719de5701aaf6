// Package plot draws a level and the paths taken through it, with no display.
package plot

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
	navigation "github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

var (
	paper    = color.RGBA{0xf7, 0xf4, 0xec, 0xff}
	rule     = color.RGBA{0xe6, 0xe1, 0xd4, 0xff}
	ink      = color.RGBA{0x2b, 0x2d, 0x42, 0xff}
	rock     = color.RGBA{0x6b, 0x70, 0x85, 0xff}
	wood     = color.RGBA{0xb0, 0x83, 0x4d, 0xff}
	danger   = color.RGBA{0xd6, 0x3c, 0x3c, 0xff}
	reward   = color.RGBA{0x1f, 0x9d, 0x62, 0xff}
	route    = color.RGBA{0x1d, 0x6f, 0xe0, 0xff}
	leap     = color.RGBA{0xf0, 0x92, 0x13, 0xff}
	graph    = color.RGBA{0xcd, 0xbb, 0xe8, 0xff}
	planned  = color.RGBA{0x7a, 0x3c, 0xc8, 0xff}
	explored = color.RGBA{0xb5, 0xd0, 0xf5, 0xff}
)

// routes are the colours of the players' paths, by slot.
var routes = [world.MaxPlayers]color.RGBA{route, {0xc2, 0x2f, 0xb4, 0xff}, {0x00, 0x9e, 0xa8, 0xff}, {0x6b, 0x7a, 0x00, 0xff}}

// panel is the picture of one room.
type panel struct {
	canvas
	room    string
	highest float64
	start   physics.Vec
	caption string
	// plates are where labels lie.
	plates []image.Rectangle
	// sketched are those whose routes have been drawn, and graphed is the one walker whose graph has.
	sketched []world.ID
	graphed  *world.Entity
}

func newPanel(w *world.World) *panel {
	p := &panel{room: w.Level().Room, canvas: newCanvas(w.Grid().Width(), w.Grid().Height())}
	p.axes()
	p.terrain(w.Grid())
	for _, e := range w.Entities() {
		p.outline(e.Body.Box(), colourOf(e))
	}
	if player, _ := components.FirstPlayer(w); player != nil {
		p.start, p.highest = player.Body.Pos, player.Body.Pos.Y
	}
	return p
}

func colourOf(e *world.Entity) color.RGBA {
	switch {
	case e.Has(components.Player):
		return routes[components.Player.Get(e).Slot]
	case e.Has(components.Hazard):
		return danger
	case e.Has(components.Pickup) || e.Has(components.Checkpoint) || e.Has(components.Goal):
		return reward
	}
	return wood
}

func (p *panel) add(w *world.World) {
	for _, e := range w.Entities() {
		if body := e.Body; body.Prev != body.Pos {
			p.line(body.Prev, body.Pos, colourOf(e))
		}
	}
	p.sketch(w)
	p.caption = fmt.Sprintf("%d ticks", w.Tick())
	for player := range components.Players(w) {
		p.addPlayer(w, player)
	}
	if first, _ := components.FirstPlayer(w); first != nil {
		p.caption += fmt.Sprintf(", highest %.2f above the start", p.highest-p.start.Y)
	}
}

var ways = inside.Side[interface {
	Sketch(w *world.World, e *world.Entity, line func(from, to physics.Vec, onRoute bool))
	Charted(w *world.World, e *world.Entity) bool
}]()

// sketch draws the graphs and the routes of the first few who find their way, as soon as those are whole.
func (p *panel) sketch(w *world.World) {
	const most = 8
	tried := 0
	draw := func(e *world.Entity) {
		if tried++; tried > most || slices.Contains(p.sketched, e.ID) || !ways.Charted(w, e) {
			return
		}
		p.sketched = append(p.sketched, e.ID)
		ways.Sketch(w, e, func(from, to physics.Vec, onRoute bool) {
			from.Y, to.Y = from.Y+e.Body.Up().Times(0.2), to.Y+e.Body.Up().Times(0.2) // clear of the floor, and of the way that it went
			switch {
			case onRoute:
				p.line(from, to, planned)
				p.line(from.Add(physics.Vec{Y: 1 / p.scale}), to.Add(physics.Vec{Y: 1 / p.scale}), planned)
			case p.graphed == nil || p.graphed == e:
				p.graphed = e
				p.line(from, to, graph)
			}
		})
	}
	navigation.Navigator.Each(w, func(e *world.Entity, _ *navigation.NavigatorData) { draw(e) })
	components.Flight.Each(w, func(e *world.Entity, wings *components.FlightData) {
		if wings.Routed != 0 {
			draw(e)
		}
	})
}

func (p *panel) addPlayer(w *world.World, player *world.Entity) {
	p.highest = max(p.highest, player.Body.Pos.Y)
	p.dot(player.Body.Pos, 1, routes[components.Player.GetEvenOff(player).Slot])
	for _, event := range w.Events() {
		switch {
		case event.Entity != player:
		case event.Type == components.Jumped:
			p.dot(player.Body.Prev, 3, leap)
		case event.Type == components.Died:
			p.dot(player.Body.Pos, 4, danger)
		}
	}
}

func (p *panel) shade(tiles []image.Point, colour color.RGBA) {
	for _, t := range tiles {
		box := physics.Box{Max: physics.Vec{X: 1, Y: 1}}.Moved(physics.Vec{X: float64(t.X), Y: float64(t.Y)})
		p.paint(box, func(_ physics.Vec, was color.RGBA) bool { return was == paper || was == rule }, colour)
	}
}

const letterWidth, lineHeight = 6, 13

func (p *panel) mark(path []physics.Vec, label string, colour color.RGBA) {
	for _, at := range path {
		// It goes under the route, which a skip mostly follows.
		around := physics.Box{Min: at, Max: at}.Grown(2.5 / p.scale)
		p.paint(around, func(_ physics.Vec, was color.RGBA) bool { return was != route && was != leap }, colour)
	}
	p.dot(path[0], 7, colour)
	p.dot(path[0], 4, paper)
	corner := p.pixel(path[0]).Sub(image.Pt(letterWidth*len(label)/2, 2*lineHeight))
	corner.X = max(min(corner.X, p.image.Rect.Max.X-letterWidth*len(label)), 0)
	plate := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(letterWidth*len(label), lineHeight))}
	for plate.Min.Y > lineHeight && slices.ContainsFunc(p.plates, plate.Inset(-1).Overlaps) {
		plate = plate.Sub(image.Pt(0, lineHeight+2))
	}
	p.plates = append(p.plates, plate)
	draw.Draw(p.image, plate.Inset(-1), image.NewUniform(paper), image.Point{}, draw.Src)
	p.label(label, plate.Min, colour)
}

func (p *panel) axes() {
	every := 1
	for i := 0; float64(every)*p.scale < 30; i++ {
		every = every * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20 and so on
	}
	for x := 0; x <= p.columns; x += every {
		foot := physics.Vec{X: float64(x)}
		p.line(foot, physics.Vec{X: foot.X, Y: float64(p.rows)}, rule)
		p.label(strconv.Itoa(x), p.pixel(foot).Add(image.Pt(-4, 2)), ink)
	}
	for y := 0; y <= p.rows; y += every {
		left := physics.Vec{Y: float64(y)}
		p.line(left, physics.Vec{X: float64(p.columns), Y: left.Y}, rule)
		p.label(strconv.Itoa(y), image.Pt(4, p.pixel(left).Y-7), ink)
	}
}

func (p *panel) terrain(grid *physics.Grid) {
	whole := physics.Box{Max: physics.Vec{X: float64(p.columns), Y: float64(p.rows)}}
	for _, pass := range []color.RGBA{rock, wood, danger} {
		p.paint(whole, func(at physics.Vec, _ color.RGBA) bool {
			colour, covered := look(grid.Under(at), at.X-float64(int(at.X)), at.Y-float64(int(at.Y)))
			return covered && colour == pass
		}, pass)
	}
}

// look returns a tile's colour, and whether it covers the point x, y within it.
func look(tile physics.Tile, x, y float64) (color.RGBA, bool) {
	if shape, sloped := tile.Slope(); sloped {
		return rock, y < shape.At(x) != shape.Ceiling
	}
	switch tile {
	case physics.Solid:
		return rock, true
	case physics.OneWay:
		return wood, y > 0.7
	case physics.Ladder:
		return wood, x > 0.1 && x < 0.9 && (x < 0.25 || x > 0.75 || y > 0.8)
	case physics.Spikes:
		return danger, y < min(x, 1-x)*1.2
	case physics.CeilingSpikes:
		return danger, 1-y < min(x, 1-x)*1.2
	default:
		return paper, false
	}
}
