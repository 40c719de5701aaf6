package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/physics"
)

const pages = assets.Pages

// slopeArt is the pictures of one slope on one page of a tileset.
type slopeArt struct {
	ground *ebiten.Image
	// spill is drawn over the solid tile that the slope is set on.
	spill *ebiten.Image
	// fringe is two tiles high, and stands on the bottom of the slope's tile.
	fringe *ebiten.Image
}

// newSlopeArt cuts up what [assets.PaintSlopes] has painted, in which a tile has a side.
func newSlopeArt(sheet *ebiten.Image, tile int) map[physics.Tile][pages]slopeArt {
	all := map[physics.Tile][pages]slopeArt{}
	for column, t := range assets.MadeSlopes() {
		var pictures [pages]slopeArt
		for page := range pages {
			cut := func(from, to int) *ebiten.Image {
				return part(sheet, image.Rect(0, from*tile, tile, to*tile).Add(assets.SlopeOrigin(column, page).Mul(tile)))
			}
			pictures[page] = slopeArt{ground: cut(0, 1), spill: cut(1, 2), fringe: cut(2, 4)}
		}
		all[t] = pictures
	}
	return all
}
