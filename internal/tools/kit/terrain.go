package kit

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/physics"
)

// The sheet of terrain has a fixed layout, as maps hold places in it. Add to it only at the bottom.
const (
	sheetColumns = 8
	sheetRows    = 12
)

// A tile's corners, as bits, in the order of [assets.Corners].
const (
	topLeft = 1 << iota
	topRight
	bottomLeft
	bottomRight
	allCorners = 15
)

// side says what must lie on one side of a tile.
type side struct {
	// is and isNot name a kind of terrain, or ground for any that is solid or a slope. Both are empty for anything.
	is, isNot string
}

const ground, ceilingSpikes = "ground", "ceiling_spikes"

// piece is a tile of the sheet.
type piece struct {
	id   int
	kind string
	// around says where it belongs, in three rows of three, if a rule chooses it.
	around [9]side
	// corners are those that Tiled's terrain brush takes to be ground.
	corners int
	// layers are drawn from the theme's tileset. slope, unless Empty, adds its picture, or on a solid tile its spill.
	layers []image.Point
	slope  physics.Tile
}

// Places in [piece.around].
const (
	above  = 1
	left   = 3
	middle = 4
	right  = 5
	below  = 7
)

func (p *piece) origin() image.Point { return image.Pt(p.id%sheetColumns, p.id/sheetColumns).Mul(tile) }

func newPiece(column, row int, kind string, layers ...image.Point) piece {
	p := piece{id: row*sheetColumns + column, kind: kind, layers: layers}
	p.around[middle].is = kind
	return p
}

// core is the solid tile with no edge, in a theme's tileset.
var core = image.Pt(1, 1)

// pieces returns the sheet's tiles. Of those that fit a place, the first is chosen.
func pieces() []piece { return slices.Concat(slopePieces(), solidPieces(), otherPieces()) }

// span sets what lies before and after a tile, for one of the results of [assets.Span].
func (p *piece) span(n, before, after int, kind string) {
	if n == 0 || n == 3 {
		p.around[before].isNot = kind
	}
	if n == 2 || n == 3 {
		p.around[after].isNot = kind
	}
}

func solidPieces() (all []piece) {
	order := [...]int{3, 0, 2, 1} // the more sides are open, the sooner
	columns, rows := [...]int{topRight | bottomRight, allCorners, topLeft | bottomLeft, 0},
		[...]int{bottomLeft | bottomRight, allCorners, topLeft | topRight, 0}
	for _, y := range order {
		for _, x := range order {
			p := newPiece(x, y, "solid", image.Pt(x, y))
			p.span(x, left, right, ground)
			p.span(y, above, below, ground)
			p.corners = columns[x] & rows[y]
			all = append(all, p)
		}
	}
	var inner []piece
	for _, in := range []struct{ column, row, open int }{
		{4, 2, topLeft | bottomRight}, {5, 2, topRight | bottomLeft},
		{4, 0, bottomRight}, {5, 0, bottomLeft}, {4, 1, topRight}, {5, 1, topLeft},
	} {
		p := newPiece(in.column, in.row, "solid", core)
		p.corners = allCorners &^ in.open
		for i, place := range [...]int{0, 2, 6, 8} {
			if in.open>>i&1 != 0 {
				p.around[place].isNot, p.layers = ground, append(p.layers, assets.Corners[i])
			}
		}
		inner = append(inner, p)
	}
	return slices.Insert(all, len(all)-1, inner...)
}

func otherPieces() (all []piece) {
	for _, n := range [...]int{3, 0, 2, 1} {
		p := newPiece(4+n, 3, "one_way", assets.OneWays.At.Add(image.Pt(n, 0)))
		p.span(n, left, right, "one_way")
		all = append(all, p)
	}
	top := newPiece(6, 0, "ladder", assets.Ladders.At)
	top.around[above].isNot = "ladder"
	return append(all, top, newPiece(6, 1, "ladder", assets.Ladders.At.Add(image.Pt(1, 0))), newPiece(7, 0, "spikes", assets.Spikes.At),
		newPiece(7, 1, ceilingSpikes, assets.Spikes.At))
}

// slopePieces puts each slope beside the solid tile that it is set on, so that the two can be stamped together.
func slopePieces() (all []piece) {
	run := func(name string, length int) (names []string) {
		for i := range length {
			names = append(names, fmt.Sprintf("%s_%dof%d", name, i+1, length))
		}
		return names
	}
	add := func(names []string, row, baseRow, toward int) {
		for column, name := range names {
			slope, base := newPiece(column, row, name), newPiece(column, baseRow, "solid", core)
			base.around[toward].is = name
			switch t := maps.TerrainNamed(name); t {
			case physics.SlopeUp:
				slope.layers, base.layers = []image.Point{assets.SlopeUp}, append(base.layers, assets.UnderSlopeUp)
			case physics.SlopeDown:
				slope.layers, base.layers = []image.Point{assets.SlopeDown}, append(base.layers, assets.UnderSlopeDown)
			default:
				slope.slope, base.slope = t, t
			}
			all = append(all, slope, base)
		}
	}
	up, down := "slope_up", "slope_down"
	add(slices.Concat([]string{up, down}, run(up, 2), run(down, 2)), 4, 5, above)
	add(slices.Concat(run(up, 4), run(down, 4)), 6, 7, above)
	up, down = "ceiling_"+up, "ceiling_"+down
	add(slices.Concat([]string{down, up}, run(down, 2), run(up, 2)), 9, 8, below)
	add(slices.Concat(run(down, 4), run(up, 4)), 11, 10, below)
	return all
}

// kinds returns the sheet's kinds of terrain. LDtk's maps hold places in this list, so add only to its end.
var kinds = sync.OnceValue(func() []string {
	all := []string{"solid", "one_way", "spikes", "ladder"}
	for _, p := range slopePieces() {
		if p.kind != "solid" {
			all = append(all, p.kind)
		}
	}
	return append(all, ceilingSpikes)
})

func isKind(t physics.Tile, kind string) bool {
	return t == maps.TerrainNamed(kind) || kind == ground && t.IsSlope()
}

// choose returns the piece for a tile of a grid, counted from the top left, as LDtk's rules would, or nil.
func choose(all []piece, grid *physics.Grid, column, row int) *piece {
	at := func(x, y int) physics.Tile {
		if x < 0 || y < 0 || x >= grid.Width() || y >= grid.Height() {
			return physics.Solid
		}
		return grid.At(x, grid.Height()-1-y)
	}
	i := slices.IndexFunc(all, func(p piece) bool {
		for place, s := range p.around {
			t := at(column+place%3-1, row+place/3-1)
			if s.is != "" && !isKind(t, s.is) || s.isNot != "" && isKind(t, s.isNot) {
				return false
			}
		}
		return true
	})
	if i < 0 {
		return nil
	}
	return &all[i]
}

// paintSheet returns the sheet in the look of a theme's tileset.
func paintSheet(tileset image.Image) *image.NRGBA {
	sheet, slopes := image.NewNRGBA(image.Rect(0, 0, sheetColumns*tile, sheetRows*tile)), assets.PaintSlopes(tileset)
	square := image.Rect(0, 0, tile, tile)
	for _, p := range pieces() {
		for _, cell := range p.layers {
			overlay(sheet, p.origin(), tileset, square.Add(cell.Mul(tile)).Add(tileset.Bounds().Min))
		}
		for y := 0; p.kind == ceilingSpikes && y < tile/2; y++ {
			for x := range tile {
				a, b := p.origin().Add(image.Pt(x, y)), p.origin().Add(image.Pt(x, tile-1-y))
				upper := sheet.NRGBAAt(a.X, a.Y)
				sheet.SetNRGBA(a.X, a.Y, sheet.NRGBAAt(b.X, b.Y))
				sheet.SetNRGBA(b.X, b.Y, upper)
			}
		}
		if p.slope == physics.Empty {
			continue
		}
		from := assets.SlopeOrigin(slices.Index(assets.MadeSlopes(), p.slope), 0).Mul(tile)
		if p.kind == "solid" {
			from.Y += tile
		}
		overlay(sheet, p.origin(), slopes, square.Add(from))
	}
	return sheet
}

// look is a theme's sheet of terrain, whose picture is name.png.
type look struct {
	theme, name string
	sky         color.RGBA
}

// writeLooks writes the sheet of each theme. The default one is first.
func (w *work) writeLooks() (all []look) {
	for _, name := range slices.Insert(assets.Themes(w.Library.FS()), 0, assets.DefaultTheme) {
		l := look{theme: name, name: "terrain_" + plainName(name)}
		// A kit may know one of Ledge's themes by its other name, and maps refer to the sheet.
		if other := "terrain_" + plainName(names.Folder+name); w.record.Pictures[l.name+".png"] == "" && w.record.Pictures[other+".png"] != "" {
			l.name = other
		}
		if slices.ContainsFunc(all, func(other look) bool { return other.name == l.name }) {
			continue
		}
		theme, err := assets.LoadGround(w.Library.FS(), name)
		if err != nil {
			w.fail(err)
			return []look{l}
		}
		l.sky = theme.Sky
		w.writePicture(l.name+".png", paintSheet(resized(theme.Tiles, assets.TilesetSize.Mul(tile))))
		all = append(all, l)
	}
	return all
}

func hexColour(c color.RGBA) string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }
