package maps

import (
	"errors"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// shapesProperty lets tiles' collision shapes make terrain in any layer. Without it they shape only what is solid anyway.
const shapesProperty = "tile_shapes"

// hasShapes reports whether a map or a tileset sets shapesProperty.
func hasShapes(n *node) bool {
	return slices.ContainsFunc(properties(n), func(p tiledProperty) bool {
		return Fold(p.Name) == Fold(shapesProperty) && Fold(p.Value) == "true"
	})
}

// cornersIn returns the corners of a polygon or a rectangle, in cells of some size.
func (s *tiledShape) cornersIn(cell, offset physics.Vec) (corners []physics.Vec) {
	points := s.points
	if s.outline == "rectangle" {
		points = []physics.Vec{{}, {X: s.size.X}, s.size, {Y: s.size.Y}}
	}
	for _, p := range points {
		corners = append(corners, axes.Over(s.rotated(p).Add(s.origin).Add(offset), cell))
	}
	return corners
}

// polygonTerrain makes solid tiles and slopes of a polygon.
func (t *tiledReader) polygonTerrain(o tiledObject, offset physics.Vec) {
	size := t.Art.TileSize
	pieces, err := t.cut(o.node.pos(), o.cornersIn(size, offset))
	if err != nil {
		o.node.errorf("terrain in the shape of this polygon is not supported, as it %v; draw it with Snap to Grid", err)
	}
	for _, p := range pieces {
		box := physics.Box{Min: axes.Times(p.box.Min, size), Max: axes.Times(p.box.Max, size)}
		t.areas = append(t.areas, area{o.node.pos(), box, p.tile})
	}
}

// shapeKind returns the terrain that a tile's collision shape makes, if it has one, and warns if that makes none.
func (t *tiledReader) shapeKind(set *tileset, id int) kind {
	const result = "so it fills its cell or doesn't collide, as its layer says"
	n := set.described[id]
	shapes := slices.Collect(n.get("objectgroup").each("object", "objects"))
	if len(shapes) == 0 {
		return kind{}
	}
	tile, err := t.tileOfShapes(shapes, t.still(set, id))
	if err != nil {
		if t.first("shape " + shapes[0].pos().String()) {
			shapes[0].warnf("the collision shape of tile %d %v, %s; draw a whole tile or one slope, or give the tile a property collision",
				id, err, result)
		}
		return kind{}
	}
	return kind{tile: tile, stated: true, byClass: true, byShape: true, whereSolid: !set.shaped}
}

func (t *tiledReader) tileOfShapes(shapes []*node, picture Tile) (physics.Tile, error) {
	n := shapes[0]
	shape := readShape(n, func(string) *node { return n })
	switch {
	case len(shapes) > 1:
		return physics.Empty, errors.New("is in several parts")
	case shape.outline != "rectangle" && shape.outline != "polygon":
		return physics.Empty, errors.New("is not a rectangle or a polygon")
	case picture.Size != t.Art.TileSize || picture.Offset != physics.Vec{}:
		return physics.Empty, errors.New("is on a picture that doesn't fit one cell of the map")
	}
	pieces, err := t.cut(n.pos(), shape.cornersIn(axes.Of(picture.Rect.Size()), physics.Vec{}))
	if err != nil {
		return physics.Empty, err
	}
	if len(pieces) > 1 || pieces[0].box != (physics.Box{Max: one}) {
		return physics.Empty, errors.New("reaches outside the tile")
	}
	return pieces[0].tile, nil
}
