package assets

import "image"

// A theme's tileset has a fixed layout, in tiles. Its top is four pages, two by two, which alternate across the
// level so that a texture can span 2 × 2 tiles. The rest is shared. docs/art.md has a picture.
var (
	// PageSize is the size of a page.
	PageSize = image.Pt(6, 4)
	// TilesetSize is the size of the whole tileset.
	TilesetSize = image.Pt(12, 15)
	// PropSize is the size of a large piece of scenery.
	PropSize = image.Pt(3, 4)
)

// Places on a page. Its first 4 × 4 tiles are solid ground: see [Span].
var (
	// Corners go over solid ground that is open only across a corner: top left, top right, bottom left, bottom right.
	Corners = [4]image.Point{{4, 0}, {4, 1}, {4, 2}, {4, 3}}

	SlopeUp        = image.Pt(5, 0)
	UnderSlopeUp   = image.Pt(5, 1)
	SlopeDown      = image.Pt(5, 2)
	UnderSlopeDown = image.Pt(5, 3)
)

// Strip is a row of tiles of one kind.
type Strip struct {
	At    image.Point
	Count int
}

// The strips below the pages.
var (
	OneWays = Strip{image.Pt(0, 8), 4}  // by [Span]
	Ladders = Strip{image.Pt(4, 8), 2}  // the top, then the rest
	Spikes  = Strip{image.Pt(6, 8), 2}  // any
	Fringes = Strip{image.Pt(8, 8), 4}  // above all open ground
	Plants  = Strip{image.Pt(0, 9), 12} // above some
	Hangers = Strip{image.Pt(0, 10), 6} // under some ceilings
	Buried  = Strip{image.Pt(6, 10), 6} // deep in the ground
	Props   = Strip{image.Pt(0, 11), 4} // each of PropSize
)

// Span returns the column or row of a tile, from whether more of its kind lie before it (to the left, or above)
// and after it: 0 starts a run, 1 is its middle, 2 ends it and 3 stands alone.
func Span(before, after bool) int {
	switch {
	case before && after:
		return 1
	case after:
		return 0
	case before:
		return 2
	}
	return 3
}
