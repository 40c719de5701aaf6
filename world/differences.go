package world

import (
	"math"
	"path"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/differ"
	"github.com/ledge-engine/ledge/physics"
)

// telling is what of a component or a resource can tell of progress. Ledge's own have much that only follows movement.
type telling struct {
	// whole stands for the component being on or off, and for all that a plugin's list holds.
	whole  differ.Field
	leaves []tellingLeaf
}

type tellingLeaf struct {
	leaf
	field differ.Field
	timer bool
	kind  reflect.Kind
}

func (l *tellingLeaf) number(component unsafe.Pointer) float64 {
	bits, unused := l.read(component), 64-8*l.size
	switch {
	case l.kind == reflect.Float64:
		return math.Float64frombits(bits)
	case l.kind == reflect.Float32:
		return float64(math.Float32frombits(uint32(bits)))
	case l.kind >= reflect.Int && l.kind <= reflect.Int64:
		return float64(int64(bits<<unused) >> unused)
	case l.kind >= reflect.Uint && l.kind <= reflect.Uint32:
		return float64(bits)
	}
	return 0
}

// isOwn reports whether one of Ledge's own packages declares a type.
func isOwn(t reflect.Type) bool {
	for t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	name, inside := strings.CutPrefix(t.PkgPath(), path.Dir(reflect.TypeFor[World]().PkgPath())+"/")
	return inside && slices.Contains([]string{"physics", "components", "brain", "systems", "rooms", "internal/sim/coop"}, name)
}

func tellingOf(name string, t reflect.Type, resource bool) telling {
	told, own := telling{whole: differ.Field{Name: name, Digest: digestOf(name), Kind: differ.Setting}}, isOwn(t)
	if t.Kind() != reflect.Struct {
		if !own {
			told.whole.Kind = differ.Custom
		}
		return told
	}
	found, _ := fields.Leaves(t) // whoever declares it hears of the error
	for _, l := range found {
		field := differ.Field{Name: name + "." + l.Path, Digest: digestOf(name + "." + l.Path)}
		timer := l.Within == reflect.TypeFor[Timer]()
		switch {
		case l.Type == reflect.TypeFor[Input]() || own && (timer || l.Type == reflect.TypeFor[physics.Side]()):
			continue
		case !own:
		case l.Setting:
			field.Kind = differ.Setting
		case l.Kept || resource && l.Within == t && l.Type == reflect.TypeFor[int]():
			field.Kind = differ.Kept
		default:
			continue
		}
		told.leaves = append(told.leaves, tellingLeaf{leaf{offset: l.Offset, size: uint8(l.Size), text: l.Kind == reflect.String}, field, timer, l.Kind})
	}
	return told
}

// Differences appends the ways in which e differs from its prefab, or with a nil e the resources from zero.
//
// Engine only: the solver tells progress by them.
func (w *World) Differences(list []differ.Difference, e *Entity) []differ.Difference {
	if e == nil {
		return w.resourceDifferences(list)
	}
	for slot, k := range e.layout.kinds {
		on := e.layout.on.has(k.index)
		if on != e.prefab.layout.on.has(k.index) {
			list = append(list, differ.Difference{Field: &k.told.whole, Value: 1})
		}
		if on && len(k.told.leaves) > 0 {
			list = k.differences(list, w, e.entry.Component(k.stored), e.prefab.initial(e.layout, slot))
		}
	}
	return list
}

func (w *World) resourceDifferences(list []differ.Difference) []differ.Difference {
	for _, r := range w.resources {
		if r.kind == nil {
			continue
		}
		list = r.kind.differences(list, w, r.value, r.kind.zero)
		if r.kind.told.whole.Kind != differ.Custom {
			continue
		}
		if sum := r.kind.digest(r.value, nil); sum != 0 {
			list = append(list, differ.Difference{Field: &r.kind.told.whole, Value: sum})
		}
	}
	return list
}

func (k *kind) differences(list []differ.Difference, w *World, value, initial unsafe.Pointer) []differ.Difference {
	if sameBytes(value, initial, k.size) {
		return list
	}
	for i := range k.told.leaves {
		l := &k.told.leaves[i]
		switch {
		case l.timer:
			if (*Timer)(unsafe.Add(value, l.offset)).Running(w) {
				list = append(list, differ.Difference{Field: &l.field, Value: 1})
			}
		case l.text && *(*string)(unsafe.Add(value, l.offset)) == *(*string)(unsafe.Add(initial, l.offset)):
		case l.read(value) != l.read(initial):
			list = append(list, differ.Difference{Field: &l.field, Value: l.read(value), Size: l.number(value)})
		}
	}
	return list
}
