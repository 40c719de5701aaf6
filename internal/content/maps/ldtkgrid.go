package maps

import (
	"cmp"
	"image"
	"image/color"

	"github.com/ledge-engine/ledge/physics"
)

// intGridValue is one of the values that an IntGrid layer may hold.
type intGridValue struct {
	node *node
	kind kind // by its own name, or else its group's
}

func (r *ldtkReader) intGridValues(layer *node) map[Cell]intGridValue {
	def := r.def(r.layerDefs, layer, "layerDefUid")
	r.spend(layer.pos(), valueWork*(def.get("intGridValues").count()+def.get("intGridValuesGroups").count()))
	groups := byUID(def, "intGridValuesGroups")
	values := map[Cell]intGridValue{}
	for n := range def.items("intGridValues") {
		group := r.def(groups, n, "groupUid")
		own := cmp.Or(r.painted(n.str("identifier")), r.painted(group.str("identifier")))
		values[Cell(n.integer("value", 1, len(values)+1))] = intGridValue{n, own}
	}
	return values
}

// intGrid reads a layer's values as tiles of plain colour, which is how LDtk shows them without a tileset.
func (r *ldtkReader) intGrid(n *node, layerKind kind) []Chunk {
	size, data := image.Pt(n.size("__cWid"), n.size("__cHei")), n.get("intGridCsv")
	if data == nil {
		n.errorf("IntGrid layers from before LDtk 0.8 are not supported; save the project with a newer LDtk")
		return nil
	}
	if !r.reserve(n, size.X, size.Y) {
		return nil
	}
	values, cells := r.intGridValues(n), data.cells(size)
	tiles := map[Cell]Cell{}
	for i, id := range cells {
		if id == 0 {
			continue
		}
		if _, seen := tiles[id]; !seen {
			if len(tiles) > len(values)+mostErrors {
				data.errorf("this layer holds many values that the project doesn't define; save it again from LDtk")
				return nil
			}
			tiles[id] = r.intGridTile(n, values[id], layerKind)
		}
		cells[i] = tiles[id]
	}
	if cells == nil {
		return nil
	}
	return []Chunk{{Rect: image.Rectangle{Max: size}, Cells: cells}}
}

func (r *ldtkReader) intGridTile(layer *node, value intGridValue, layerKind kind) Cell {
	if name := value.node.str("identifier"); name != "" && !value.kind.stated && !r.names.class(name).scenery && r.first("value "+Fold(name)) {
		result := "doesn't collide"
		if layerKind.tile != physics.Empty || layerKind.archetype != "" {
			result = "collides as its layer does"
		}
		value.node.warnf("the IntGrid value %.80q is not a kind of terrain, so it %s; give it a meaning under aliases in a wrapper level",
			name, result)
	}
	size := one.Scale(float64(layer.size("__gridSize")))
	return r.addTile(Tile{Fill: value.node.colour("color", color.NRGBA{}), Size: size}, value.kind)
}
