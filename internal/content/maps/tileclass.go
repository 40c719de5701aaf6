package maps

import (
	"cmp"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// tileKind returns the terrain that a tile states: by its property collision, or else by its class.
func (t *tiledReader) tileKind(tile *node) kind {
	byClass := t.painted(classOf(tile))
	byClass.byClass = byClass.stated
	return cmp.Or(t.ownKind(properties(tile)), byClass)
}

// checkPainted warns, once for each class, of a tile in a tile layer whose class does nothing there.
func (t *tiledReader) checkPainted(set *tileset, id int, cell Cell) {
	tile := set.described[id]
	if tile == nil || set.painted[id] {
		return
	}
	set.painted[id] = true
	class := classOf(tile)
	if class == "" || t.painted(class).stated || t.names.class(class).scenery {
		return
	}
	spawns := t.names.class(class).archetype != ""
	switch {
	case spawns && t.first("painted "+Fold(class)):
		tile.warnf("a tile of class %.80q is painted in a tile layer, where it spawns nothing; "+
			"place it in an object layer with Insert Tile, or give its class a meaning under aliases in a wrapper level", class)
	case !spawns && !t.kinds[cell.Tile()].stated && t.first("painted "+Fold(class)):
		tile.warnf("the class %.80q of a painted tile is not a kind of terrain, so the tile collides as its layer does; "+
			"give it a meaning under aliases in a wrapper level, or %s", class, diag.Suggest(class, TerrainNames()))
	}
}

// paintedKind returns the terrain of a cell in a layer. A tile's class may have been chosen with no thought of
// collision, so it gives way to the layer where it would make a wall of distant scenery, or a slope that is refused.
func (l *loader) paintedKind(layer *terrainLayer, cell Cell, aligned bool) kind {
	own := l.kinds[cell.Tile()]
	if !own.byClass {
		return cmp.Or(own, layer.kind)
	}
	if layer.Parallax != one && !layer.kind.stated {
		return kind{}
	}
	if own.byShape && layer.kind.stated && layer.kind.tile != physics.Solid {
		return layer.kind // a shape says where a tile is solid, and not whether
	}
	_, possible := flip(own.tile, cell)
	problem, advice := "", "use another tile"
	switch {
	case own.whereSolid && !layer.kind.stated && layer.kind.tile != physics.Solid:
		problem, advice = "in a layer that isn't solid",
			"to make its shape count, set the property "+shapesProperty+" of the map or the tileset to true"
	case own.tile.IsSlope() && (!aligned || !possible):
		problem = "off the grid or steeper than 45° here, which is not supported"
	default:
		return own
	}
	if !layer.warned {
		l.problems.Warnf(layer.pos, "a tile with a slope's class or a collision shape is %s, so it collides as its layer does; %s",
			problem, advice)
	}
	layer.warned = true
	return layer.kind
}

// checkTags warns of LDtk's nearest thing to a tile's class: an enum value that tags it and names a kind of terrain.
// Only one with an alias counts.
// painted holds the terrain that each of a layer's tiles was given.
func (r *ldtkReader) checkTags(tileset *node, painted map[int]physics.Tile) {
	for tag := range tileset.items("enumTags") {
		name := tag.str("enumValueId")
		meant := r.names.terrain(name)
		if !r.spend(tag.pos(), valueWork+len(tag.str("tileIds"))) || !meant.stated {
			continue
		}
		for id := range tag.integers("tileIds") {
			if got, ok := painted[id]; ok && got != meant.tile && r.first("tag "+Fold(name)) {
				tag.warnf("the tag %.80q doesn't decide how a tile collides; write collision: %[1]s in the tile's custom data, "+
					"or give the tag an alias", name)
			}
		}
	}
}
