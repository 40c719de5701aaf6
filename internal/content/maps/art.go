package maps

import (
	"image"
	"image/color"
	"io/fs"

	"github.com/ledge-engine/ledge/physics"
)

// Art is what a map's editor draws. It is measured in the map's own pixels, with y pointing down.
type Art struct {
	FS             fs.FS       // holds the images
	TileSize       physics.Vec // the pixels in one unit of the world
	Origin         physics.Vec // the pixel at the level's bottom left
	ParallaxOrigin physics.Vec // with the view centred here, every layer is in its place
	Background     color.NRGBA
	Tiles          []Tile  // by [Cell.Tile]; the first is blank
	Layers         []Layer // from back to front
	Behind         int     // how many of Layers lie behind the entities
	// Themed is whether the theme draws the terrain, as that was painted with an editor kit's tiles.
	Themed bool
	// Costumes holds what entities wear in place of their sprites, by entity name. Whoever names the entities fills it.
	Costumes map[string]Costume
}

// Image is a picture file.
type Image struct {
	Path string
	Key  color.NRGBA // the colour to draw as transparent, unless its alpha is 0
}

// Tile is a part of an image or, where Image has no path, a plain colour.
type Tile struct {
	Image  Image
	Rect   image.Rectangle
	Fill   color.NRGBA
	Size   physics.Vec // as drawn in a grid, where it stands on its cell's bottom left corner
	Offset physics.Vec // from that corner
	Frames []Frame
}

// Frame is one picture of an animated tile.
type Frame struct {
	Tile  int
	Until int // milliseconds from the start of the loop
}

// Cell is an index into [Art.Tiles], with flips in its top bits.
type Cell uint32

// The flips, with the values that Tiled gives them. The diagonal one applies first.
const (
	FlipX Cell = 1 << (31 - iota)
	FlipY
	FlipDiagonal
	flipHexagonal // means nothing in a square grid, but outlives a change of orientation

	flips = FlipX | FlipY | FlipDiagonal | flipHexagonal
)

// Tile returns the index without the flips.
func (c Cell) Tile() int { return int(c &^ flips) }

// Layer is a grid of tiles in Chunks, or free Sprites.
type Layer struct {
	Offset   physics.Vec
	Parallax physics.Vec // 1 moves with the level, and 0 with the view
	Tint     [4]float32  // multiplies red, green, blue and alpha

	CellSize         physics.Vec
	Chunks           []Chunk
	Leftward, Upward bool // the order in which cells are drawn

	Sprites          []Sprite     // from back to front
	RepeatX, RepeatY bool         // of an image layer's only sprite
	Clip             *physics.Box // nothing is drawn outside it, unless it is nil
}

// Chunk is a rectangle of cells, row by row from the top.
type Chunk struct {
	Rect  image.Rectangle
	Cells []Cell
}

// Sprite is a tile stretched over a rectangle, which may be turned.
type Sprite struct {
	Cell         Cell
	Alpha        float32
	Corner       physics.Vec // the top left, before any turn
	Across, Down physics.Vec // the sides that leave Corner
}

// Upright returns a sprite that is not turned.
func Upright(cell Cell, corner, size physics.Vec) Sprite {
	return Sprite{Cell: cell, Alpha: 1, Corner: corner, Across: physics.Vec{X: size.X}, Down: physics.Vec{Y: size.Y}}
}

// Bounds returns the smallest box around s.
func (s Sprite) Bounds() physics.Box {
	right := s.Corner.Add(s.Across)
	return around(s.Corner, right, s.Corner.Add(s.Down), right.Add(s.Down))
}

func around(first physics.Vec, rest ...physics.Vec) physics.Box {
	box := physics.Box{Min: first, Max: first}
	for _, p := range rest {
		box = box.Union(physics.Box{Min: p, Max: p})
	}
	return box
}

// Costume is the tile that an entity was placed as.
type Costume struct {
	Sprites []Sprite // measured from the entity's position
	Tint    [4]float32
	Facing  physics.Side // the entity is drawn mirrored when it faces against this
	// UpsideDown is how the entity is when it looks like this. Drop is then how many tiles over the sprites' origin it is.
	UpsideDown bool
	Drop       float64
}
