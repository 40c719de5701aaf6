package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/physics"
	_ "github.com/ledge-engine/ledge/rooms" // it offers Vista
	"github.com/ledge-engine/ledge/world"
)

var (
	atlas = inside.Side[interface {
		Vista(w *world.World, area physics.Box) ([]*world.Level, []engine.Beside)
	}]()
	grids = inside.Side[interface {
		Overlay(g *physics.Grid, changed func()) *physics.Grid
	}]()
)

// vista is what lies beyond a room's edges. One that is smaller than the screen shows it, since a body there feels it.
type vista struct {
	// grid is the room's own, surrounded by the others.
	grid  *physics.Grid
	rooms []neighbour
}

type neighbour struct {
	// pixels are those of the level that it covers, and scale how many of them make one of its tiles.
	pixels image.Rectangle
	scale  float64
	art    *maps.Art
}

func (n neighbour) holds(x, y int) bool { return image.Pt(x, -(y + 1)).Mul(display.Tile).In(n.pixels) }

func newVista(w *world.World, stage Stage) vista {
	const margin = 2 // tiles, whose looks depend on those beside them
	own, half := w.Level().Grid, physics.Vec{X: camera.Half().X}
	size := physics.Vec{X: float64(own.Width()), Y: float64(own.Height())}
	middle := physics.Vec{X: size.X / 2}
	seen := physics.Box{Max: size}.Union(physics.Box{Min: middle.Sub(half), Max: middle.Add(half).Add(physics.Vec{Y: 2 * camera.Half().Y})})
	rooms, terrain := atlas.Vista(w, seen.Grown(margin))
	v := vista{grid: grids.Overlay(own, func() {})}
	engine.Physics.Surround(v.grid, terrain)
	spare := mostPainters - 2 // for the rooms of a transition; the theme draws any more
	for i, room := range rooms {
		n := neighbour{pixels: image.Rectangle{camera.Pixel(terrain[i].Box.Min), camera.Pixel(terrain[i].Box.Max)}.Canon()}
		n.scale = float64(n.pixels.Dx()) / float64(room.Grid.Width())
		if stage.ArtOf != nil && spare > 0 && terrain[i].Box.Overlaps(seen.Grown(-0.01)) {
			n.art = stage.ArtOf(room)
			spare--
		}
		v.rooms = append(v.rooms, n)
	}
	return v
}

// holds reports whether a tile is in one of the rooms.
func (v *vista) holds(x, y int) bool {
	return slices.ContainsFunc(v.rooms, func(n neighbour) bool { return n.holds(x, y) })
}

// paints reports whether a tile is in a room whose own art shows it, in place of the theme.
func (v *vista) paints(x, y int) bool {
	return slices.ContainsFunc(v.rooms, func(n neighbour) bool { return n.holds(x, y) && n.art != nil && !n.art.Themed })
}

// drawNeighbours draws some of the own art of each room in view, or a coat of the theme where it must stand in for that.
func (f *Shot) drawNeighbours(draw func(*mapart.Painter, *ebiten.Image, mapart.View), coats ...coat) {
	for _, n := range f.vista.rooms {
		seen := n.pixels.Intersect(f.view)
		if seen.Empty() {
			continue
		}
		dst := f.dst.SubImage(seen.Sub(f.view.Min)).(*ebiten.Image)
		if n.art != nil && draw != nil {
			corner := camera.Place(seen.Min.Sub(image.Pt(n.pixels.Min.X, n.pixels.Max.Y))).Scale(tile() / n.scale)
			draw(f.art.mapPainter(n.art), dst, mapart.View{TopLeft: corner, Scale: n.scale, Seconds: f.seconds})
		}
		if !f.themed() && (n.art == nil || n.art.Themed) {
			for _, c := range coats {
				f.drawPatches(dst, c)
			}
		}
	}
}
