package world

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// Patch is a setting that holds changes to components, written as an archetype's components are:
// {Dash: {}, Motor: {speed: 12}}. It is read-only.
type Patch struct {
	parts []patchPart
	text  string
	// formula is how it was written, if it has numbers that are computed.
	formula string
}

// Text returns the patch as YAML.
func (p *Patch) Text() string { return p.text }

// SetText says what the patch was read from. If it has computed numbers, yaml has marks for the formula's.
func (side) SetText(p *Patch, yaml, formula string) { p.text, p.formula = yaml, formula }

// Reopen makes a copy of a patch ready for a computed number, and returns the struct of one component to put it in.
func (side) Reopen(p *Patch, part int, mark, number string) reflect.Value {
	p.parts, p.text = slices.Clone(p.parts), strings.Replace(p.text, mark, number, 1)
	value := reflect.New(p.parts[part].value.Type()).Elem()
	value.Set(p.parts[part].value)
	p.parts[part].value = value
	return value
}

// SameGift reports whether two patches, which may be nil, are one but for the numbers that were computed.
func (side) SameGift(a, b *Patch) bool {
	return a == b || a != nil && b != nil && a.formula != "" && a.formula == b.formula
}

type patchPart struct {
	kind *kind
	// value is the whole component, and given the indexes of the fields that were written.
	value reflect.Value
	given []int
	// whole is whether value has every required setting, and so can be added.
	whole bool
}

// Include adds a component to the patch. value is its struct, and given are the indexes of the fields to change.
// Unless it is whole, it lacks a required setting, and can only change a component that is there.
func (side) Include(p *Patch, c AnyComponent, value reflect.Value, given []int, whole bool) {
	p.parts = append(p.parts, patchPart{c.base(), value, given, whole})
}

// Given returns the struct that a patch has for a component, or the zero value if it doesn't name that.
func (side) Given(p *Patch, c AnyComponent) reflect.Value {
	if i := slices.IndexFunc(p.parts, func(part patchPart) bool { return part.kind == c.base() }); i >= 0 {
		return p.parts[i].value
	}
	return reflect.Value{}
}

// Apply changes the patch's settings on e at once, and turns its components on. One that e lacks is added, as
// [Component.Add] does, if e then has what that requires.
func (p *Patch) Apply(w *World, e *Entity) {
	for _, part := range p.parts {
		next := w.change(e).next
		switch {
		case next == noLayout:
			return
		case part.kind == &Body.kind && len(part.given) > 0: // a new size mustn't bring back what is hidden
			part.set(e, part.value)
		case next.on.has(part.kind.index), e.prefab.layout.has.has(part.kind.index):
			part.set(e, part.value)
			w.Enable(e, part.kind.self, true)
		case part.whole && p.supports(part.kind, next):
			w.add(e, part.kind, part.value.Addr().UnsafePointer(), true)
		case part.whole:
			w.warn(false, "%s wasn't given %s, as it lacks a component which that needs", e.Archetype(), part.kind.name)
		default:
			w.warn(false, "%s wasn't given %s, as it has none and the gift lacks a required setting", e.Archetype(), part.kind.name)
		}
	}
}

// supports reports whether an entity of a layout has, with the patch, all that a component requires.
func (p *Patch) supports(k *kind, l *layout) bool {
	for _, needed := range k.requires {
		i := slices.IndexFunc(p.parts, func(part patchPart) bool { return part.kind == needed.base() })
		if !l.has.has(needed.base().index) && (i < 0 || !p.parts[i].whole || !p.supports(needed.base(), l)) {
			return false
		}
	}
	return true
}

// Undo gives e back the settings that it was made with, and turns off the components that the patch added.
// What the patches in kept have changed stays as they have it.
func (p *Patch) Undo(w *World, e *Entity, kept []*Patch) {
	for _, part := range p.parts {
		if !w.change(e).next.has.has(part.kind.index) {
			continue
		}
		own := slices.Index(e.prefab.layout.kinds, part.kind)
		stays := own >= 0
		if stays {
			part.set(e, part.kind.at(e.prefab.values[own]))
		}
		for _, other := range kept {
			for _, same := range other.parts {
				if same.kind != part.kind {
					continue
				}
				if !stays {
					part.set(e, same.value)
				}
				same.set(e, same.value)
				stays = true
			}
		}
		if !stays {
			w.Enable(e, part.kind.self, false)
		}
	}
}

// set copies the part's fields from a value to the component of e.
func (p *patchPart) set(e *Entity, from reflect.Value) {
	to := p.kind.at(e.entry.Component(p.kind.stored))
	for _, i := range p.given {
		to.Field(i).Set(from.Field(i))
	}
	if preparer, ok := to.Addr().Interface().(Preparer); ok && len(p.given) > 0 {
		_ = preparer.Prepare() // each side was checked at load, and there is no one to tell now
	}
}

func (k *kind) at(value unsafe.Pointer) reflect.Value { return reflect.ValueOf(k.boxed(value)).Elem() }
