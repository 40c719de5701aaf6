package routes

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// kind is all that decides how a body moves: a prefab with its settings, and none of its state.
type kind struct {
	digest uint64
	prefab *world.Prefab
	body   *physics.Body
	motor  *components.MotorData
	// hand is the way that the first of them faced. It settles ties, so that a mirrored level has the mirrored graph.
	hand physics.Side
}

// sides returns both, in the order in which they are tried.
func (k *kind) sides() [2]physics.Side { return [...]physics.Side{-k.hand, k.hand} }

// lean takes x off the line between two columns.
func (k *kind) lean(x float64) float64 { return x + k.hand.Times(4*grain) }

func (k *kind) column(x float64) int { return floor(k.lean(x)) }

// moves reports whether a component, other than Body, has a say in how e moves.
func moves(e *world.Entity, c world.AnyComponent, value reflect.Value) bool {
	switch c {
	case world.Body, components.Player, components.Mount, Navigator:
		return false
	}
	switch value.Addr().Interface().(type) {
	case components.Skilled, Mover, *components.WallSenseData:
		return e.Has(c)
	}
	return e.Has(c) && slices.Contains(c.Requires(), world.AnyComponent(components.Motor))
}

// shapeOf returns as much of a body as bears on its moves.
func shapeOf(e *world.Entity) physics.Body {
	b := e.Body
	size := physics.Vec{X: b.Size.X, Y: max(b.Size.Y, components.Motor.Get(e).Tall)}
	return physics.Body{
		Size: size, Mass: 1, Layer: b.Layer, Mask: b.Mask, Type: b.Type, Sensor: b.Sensor, UpsideDown: b.UpsideDown,
		Facing: cmp.Or(b.Facing, physics.Right),
	}
}

// kindOf returns the digest of the kind of e.
func kindOf(e *world.Entity) uint64 {
	shape := shapeOf(e)
	var d digest.Chain
	addVec(&d, shape.Size)
	d.Add(uint64(shape.Layer)<<32|uint64(shape.Mask), uint64(shape.Type)<<2|bit(shape.Sensor)<<1|bit(shape.UpsideDown))
	for c, value := range e.Components() {
		if moves(e, c, value) {
			d.Add(engine.World.Settings(c, value))
		}
	}
	return uint64(d)
}

func newKind(e *world.Entity) *kind {
	list, values := []world.AnyComponent{world.Body}, map[world.AnyComponent]reflect.Value{}
	for c, value := range e.Components() {
		if moves(e, c, value) {
			list, values[c] = append(list, c), value
		}
	}
	prefab := engine.World.NewPrefab("", list, func(c world.AnyComponent, value reflect.Value) {
		if c == world.AnyComponent(world.Body) {
			value.Set(reflect.ValueOf(shapeOf(e)))
			return
		}
		settings, _ := fields.Of(c.Type()) // it was checked at load
		for _, f := range settings.Fields {
			value.Field(f.Index).Set(values[c].Field(f.Index))
		}
		if p, ok := value.Addr().Interface().(world.Preparer); ok {
			_ = p.Prepare() // and so were these
		}
	})
	return &kind{kindOf(e), prefab, world.Body.In(prefab), components.Motor.In(prefab), shapeOf(e).Facing}
}

// moverOf returns the nth Mover of e, from 1, or nil.
func moverOf(e *world.Entity, n int) Mover {
	for c, value := range e.Components() {
		if mover, ok := value.Addr().Interface().(Mover); ok && e.Has(c) {
			if n--; n == 0 {
				return mover
			}
		}
	}
	return nil
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
