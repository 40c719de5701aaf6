package physics

import (
	"encoding/binary"
	"math"
	"unsafe"
)

// Tile is the kind of one cell of terrain.
type Tile uint8

// The kinds of tile. [Slope.Tile] gives the gentle slopes, and those of ceilings.
const (
	Empty     Tile = iota
	Solid          // #
	OneWay         // = stops only what falls onto it, whichever way that falls
	Spikes         // ^
	SlopeUp        // / rises to the right
	SlopeDown      // \ falls to the right
	Ladder         // H; the top of a ladder is a one-way floor, as its foot is for what is upside down

	CeilingSpikes = lastSlope + 1 // v
)

func (t Tile) isSpikes() bool { return t == Spikes || t == CeilingSpikes }

func (t Tile) blocks() bool { return t == Solid || t.IsSlope() }

// Grid is a level's terrain. Its left and right edges are walls, its top is open and its bottom is a pit.
// For what is upside down the top is the pit. In a world, it goes on instead into any room that lies there.
//
// Simulations share their level's grid, which must not be changed. The one that a world gives is its own.
type Grid struct {
	width, height int
	tiles         []Tile
	hasSlopes     bool
	hasSpikes     bool
	overlay       *overlay // nil unless it is one world's view of another grid
	// around is nil unless other grids lie beyond its edges. known covers them all.
	around *surroundings
	known  extent
}

// NewGrid returns an empty grid.
func NewGrid(width, height int) *Grid {
	return &Grid{width: width, height: height, tiles: make([]Tile, width*height), known: extent{0, 0, width, height}}
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.height }

// Set puts t in column x of row y, counted from the bottom left. Outside the grid it does nothing.
// A body that the new tile buries can walk out; [Space.MoveClear] moves it clear.
func (g *Grid) Set(x, y int, t Tile) {
	if uint(x) >= uint(g.width) || uint(y) >= uint(g.height) || g.At(x, y) == t {
		return
	}
	if g.overlay != nil {
		g.noteEdit(y*g.width+x, t)
	}
	g.tiles[y*g.width+x] = t
	g.hasSlopes = g.hasSlopes || t.IsSlope()
	g.hasSpikes = g.hasSpikes || t.isSpikes()
}

// At returns the tile in column x of row y. Outside the grid it is Empty, or in a world that of the room there.
func (g *Grid) At(x, y int) (t Tile) {
	inline(func() {
		if uint(x) < uint(g.width) && uint(y) < uint(g.height) {
			t = g.tiles[y*g.width+x]
		} else {
			t = g.around.at(x, y)
		}
	})
	return t
}

// inline calls f. The compiler inlines a much larger function literal than a named function.
func inline(f func()) { f() }

// Under returns the tile that holds the point p.
func (g *Grid) Under(p Vec) Tile { return g.At(cell(p.X), cell(p.Y)) }

// columns returns the first and last that the interval from lo to hi overlaps, of those that can hold a tile.
func (g *Grid) columns(lo, hi float64) (first, last int) {
	return max(cell(lo+graze), g.known.left), min(cell(hi-graze), g.known.right-1)
}

func (g *Grid) rows(lo, hi float64) (first, last int) {
	return max(cell(lo+graze), g.known.bottom), min(cell(hi-graze), g.known.top-1)
}

func tileBox(x, y int) Box {
	return Box{Vec{float64(x), float64(y)}, Vec{float64(x + 1), float64(y + 1)}}
}

// isLedge reports whether the tile t at (x, y) is a floor only for what comes from the side toward up.
func (g *Grid) isLedge(t Tile, x, y int, up Side) bool {
	return t == OneWay || t == Ladder && g.At(x, y+int(up)) != Ladder
}

// anyTile reports whether match holds for any tile that box overlaps.
func (g *Grid) anyTile(box Box, match func(t Tile, x, y int) bool) bool {
	x0, x1 := g.columns(box.Min.X, box.Max.X)
	y0, y1 := g.rows(box.Min.Y, box.Max.Y)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			if t := g.At(x, y); t != Empty && match(t, x, y) {
				return true
			}
		}
	}
	return false
}

// isClear is a quick way to learn that no tile and no edge of the level is at or near box. It may miss that.
func (g *Grid) isClear(box Box) bool { return g.isVacant(box.Grown(skin)) }

// isVacant is isClear for the box alone.
func (g *Grid) isVacant(box Box) bool {
	return box.Min.X > 0 && box.Min.Y > 0 && box.Max.X < float64(g.width) && box.Max.Y < float64(g.height) &&
		g.vacant(int(box.Min.X), int(box.Max.X), int(box.Min.Y), int(box.Max.Y))
}

// vacant is a quick way to learn that some rows of the grid are Empty from one column to another. It may miss that.
func (g *Grid) vacant(x0, x1, y0, y1 int) (vacant bool) {
	inline(func() {
		const atOnce = 8
		var all uint64
		at, last := y0*g.width+x0, y1*g.width+x0
		if uint(x1-x0) >= atOnce || last+atOnce > len(g.tiles) {
			return
		}
		for ; at <= last; at += g.width {
			all |= binary.LittleEndian.Uint64((*[atOnce]byte)(unsafe.Pointer(&g.tiles[at]))[:])
		}
		vacant = all<<(8*(atOnce-1-(x1-x0))&63) == 0
	})
	return vacant
}

// unwalled is a quick way to learn that nothing in the grid stops what moves across within box. It may miss that.
func (g *Grid) unwalled(box Box) bool {
	left, right := box.Min.X-skin, box.Max.X+skin
	if !(left > 0 && box.Min.Y > 0 && right < float64(g.width) && box.Max.Y < float64(g.height) && left < right) {
		return false
	}
	x0, x1, y0, y1 := int(left), int(right), int(box.Min.Y+graze), int(box.Max.Y-graze)
	if g.vacant(x0, x1, y0, y1) {
		return true
	}
	for y := y0; y <= y1; y++ {
		for _, t := range g.tiles[y*g.width+x0 : y*g.width+x1+1] {
			if t != Empty && t.blocks() {
				return false
			}
		}
	}
	return true
}

// bears is a quick way to learn that b stands upright and exactly on a flat tile, with no slope at its feet. It may miss that.
func (g *Grid) bears(b *Body) bool {
	x, y := int(b.Pos.X), int(b.Pos.Y)
	if float64(y) != b.Pos.Y || b.Pos.X <= 0 || uint(x) >= uint(g.width) || uint(y-1) >= uint(g.height) {
		return false
	}
	t := g.tiles[(y-1)*g.width+x]
	return (t == Solid || t == OneWay && !b.Dropping) && !b.UpsideDown && b.Mask&Terrain != 0 && (!g.hasSlopes || g.unwalled(b.Box()))
}

// Buries reports whether box reaches into a solid tile or a slope by more than rounding explains.
func (g *Grid) Buries(box Box) bool {
	box = box.Grown(-slack)
	return g.anyTile(box, func(t Tile, x, y int) bool {
		_, inside := solidPart(t, x, y, box)
		return inside
	})
}

// IsOpen reports whether box is clear of solid tiles and slopes, and between the sides of the level.
func (g *Grid) IsOpen(box Box) bool {
	left, right := g.sides(box)
	return g.openBetween(left, right, box)
}

func (g *Grid) openBetween(left, right int, box Box) bool {
	return box.Min.X >= float64(left)-slack && box.Max.X <= float64(right)+slack && !g.Buries(box)
}

// SpikeBox returns the deadly part of a tile of spikes: the lower half, less a margin that forgives a near miss.
func SpikeBox(x, y int) Box {
	return Box{Vec{0.15, 0}, Vec{0.85, 0.5}}.Moved(Vec{float64(x), float64(y)})
}

// Spikes returns the deadly part of the tile in column x of row y, and whether that is spikes, on a floor or a ceiling.
func (g *Grid) Spikes(x, y int) (Box, bool) {
	t := g.At(x, y)
	if t == CeilingSpikes {
		return SpikeBox(x, y).Moved(Vec{Y: 0.5}), true
	}
	return SpikeBox(x, y), t == Spikes
}

// Spiked reports whether b met spikes on its way from Prev to Pos.
func (g *Grid) Spiked(b *Body) bool {
	if !g.hasSpikes || g.isVacant(b.path().Grown(-graze/2)) {
		return false
	}
	from := b.boxAt(b.Prev)
	return g.anyTile(from.Union(b.Box()), func(_ Tile, x, y int) bool {
		points, hit := g.Spikes(x, y)
		if hit {
			_, hit = from.crosses(points, b.Pos.Sub(b.Prev))
		}
		return hit
	})
}

// Settle frees a body that was placed with only an edge in the terrain. Authors place by the bottom centre, which
// buries the uphill corner on a slope, and the side of a wide body next to a wall.
func (g *Grid) Settle(b *Body) {
	box, half := b.Box(), b.halfWidth()
	left, right := g.sidesFor(b, box)
	if b.Sensor || b.Mask&Terrain == 0 || b.Type == Static || g.openBetween(left, right, box) {
		return
	}
	fits := func(p Vec) bool {
		ok := g.openBetween(left, right, b.boxAt(p))
		if ok {
			b.Teleport(p)
		}
		return ok
	}
	if g.anyTile(box.Grown(skin), func(t Tile, _, _ int) bool { return t.rampFor(b.Up()) }) {
		if h := g.floorUnder(b, box.Moved(b.Upright(Vec{Y: half + 1})), half+1); h.OK && fits(b.PosFor(Vec{b.Pos.X, h.Face})) {
			return
		}
	}
	for _, x := range [...]float64{float64(cell(box.Min.X)+1) + half, float64(cell(box.Max.X)) - half} {
		if math.Abs(x-b.Pos.X) < min(half, 0.51) && fits(Vec{x, b.Pos.Y}) {
			return
		}
	}
}
