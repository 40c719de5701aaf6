package maps

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
)

// span is a run of a tile's pixels along one axis, and where in its entity that is drawn.
type span struct {
	from, to   int
	at, length float64
}

// entitySprites returns the pieces of an entity's tile, laid out as its definition says.
func (r *ldtkReader) entitySprites(n *node, corner, size, pivot physics.Vec) (sprites []Sprite) {
	tile, def := n.get("__tile"), r.def(r.entityDefs, n, "defUid")
	if tile.get("w") == nil {
		return nil
	}
	origin := image.Pt(tile.integer("x", 0, 0), tile.integer("y", 0, 0))
	natural := image.Pt(tile.size("w"), tile.size("h"))
	ratio := axes.Over(size, axes.Of(natural))
	if r.failed() || min(size.X, size.Y) <= 0 {
		return nil
	}
	var across, down []span
	switch mode := def.str("tileRenderMode"); mode {
	case "Repeat", "NineSlice":
		borders := make([]float64, 4) // top, right, bottom, left
		if mode == "NineSlice" {
			borders = def.tuple("nineSliceBorders", 4)
		}
		across = r.repeated(n, natural.X, size.X, int(borders[3]), int(borders[1]))
		down = r.repeated(n, natural.Y, size.Y, int(borders[0]), int(borders[2]))
	case "FitInside", "FullSizeUncropped", "Cover", "FullSizeCropped":
		scale, crop := 1.0, mode != "FullSizeUncropped"
		switch mode {
		case "FitInside":
			scale = min(ratio.X, ratio.Y)
		case "Cover":
			scale = max(ratio.X, ratio.Y)
		}
		across, down = scaled(natural.X, size.X, scale, pivot.X, crop), scaled(natural.Y, size.Y, scale, pivot.Y, crop)
	default:
		across, down = []span{{0, natural.X, 0, size.X}}, []span{{0, natural.Y, 0, size.Y}}
	}
	for _, y := range down {
		for _, x := range across {
			if !r.spend(n.pos(), pieceWork) {
				return nil
			}
			cell := r.cell(ldtkTile{tile.integer("tilesetUid", 0, -1), image.Rect(x.from, y.from, x.to, y.to).Add(origin)})
			sprite := Upright(cell, corner.Add(physics.Vec{X: x.at, Y: y.at}), physics.Vec{X: x.length, Y: y.length})
			sprite.Alpha = def.fraction("tileOpacity")
			sprites = append(sprites, sprite)
		}
	}
	return sprites
}

// pieceWork keeps a map's pieces to a million.
const pieceWork = mostWork / limit.Entities

// scaled draws a tile once, about its entity's pivot.
func scaled(natural int, room, scale, pivot float64, crop bool) []span {
	s := span{to: natural, length: float64(float64(natural) * scale)}
	if crop && s.length > room {
		shown := max(int(math.Round(room/scale)), 1)
		s.from = int(float64(natural-shown) * pivot)
		s.to, s.length = s.from+shown, room
	}
	s.at = (room - s.length) * pivot
	return []span{s}
}

// repeated keeps a border at each end, and repeats what is between them.
func (r *ldtkReader) repeated(n *node, natural int, room float64, first, last int) (spans []span) {
	if min(first, last) < 0 || first+last >= natural || float64(first+last) > room {
		return []span{{0, natural, 0, room}}
	}
	if first > 0 {
		spans = append(spans, span{0, first, 0, float64(first)})
	}
	middle, end := float64(natural-first-last), room-float64(last)
	for at := float64(first); at < end && r.spend(n.pos(), pieceWork); at += middle {
		length := min(middle, end-at)
		spans = append(spans, span{first, first + int(math.Ceil(length)), at, length})
	}
	if last > 0 {
		spans = append(spans, span{natural - last, natural, end, float64(last)})
	}
	return spans
}
