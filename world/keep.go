package world

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"
	"unsafe"
)

// Kept is what lasts of an entity's components while its room is empty, and in a saved journey.
type Kept struct {
	// Off names the components that are turned off, and Added those that its archetype lacks.
	Off   []string `json:"off,omitempty"`
	Added []string `json:"added,omitempty"`
	// State holds the fields that are tagged keep:"true", under names such as Life.Health. A Timer is the seconds left.
	State map[string]string `json:"state,omitempty"`
}

// Recaller is a component that has something to derive or check once its kept fields have been put back.
// A resource or an item of a list can be one too, and gets no entity.
type Recaller interface{ Recalled(w *World, e *Entity) }

// keptField is one value under a field that is tagged keep.
type keptField struct {
	path   string
	offset uintptr
	t      reflect.Type
}

var idType, prefabType = reflect.TypeFor[ID](), reflect.TypeFor[*Prefab]()

// lastingFields finds in a struct what a change of room must know of: its IDs, and its kept fields, which may be all.
func lastingFields(t reflect.Type, all bool) (ids, kept []keptField) {
	var walk func(t reflect.Type, path string, offset uintptr, keep bool)
	walk = func(t reflect.Type, path string, offset uintptr, keep bool) {
		switch kind := t.Kind(); {
		case t == idType:
			ids = append(ids, keptField{path, offset, t})
		case kind == reflect.Struct && t != reflect.TypeFor[Timer]():
			for f := range t.Fields() {
				name := f.Tag.Get("hash")
				if name == "" || name == "-" {
					name = f.Name
				}
				walk(f.Type, path+"."+name, offset+f.Offset, keep && f.Type != reflect.TypeFor[Patch]() || f.Tag.Get("keep") == "true")
			}
		case kind == reflect.Array:
			for i := range t.Len() {
				walk(t.Elem(), path+"."+strconv.Itoa(i), offset+uintptr(i)*t.Elem().Size(), keep)
			}
		case keep && (kind <= reflect.Float64 || kind == reflect.String || kind == reflect.Struct || t == prefabType):
			kept = append(kept, keptField{path, offset, t})
		}
	}
	walk(t, "", 0, all)
	return ids, kept
}

func (f keptField) in(component unsafe.Pointer) reflect.Value {
	return reflect.NewAt(f.t, unsafe.Add(component, f.offset)).Elem()
}

// keptName is a component's name, with a prefix if it is Ledge's and a plugin has taken the name.
func (w *World) keptName(k *kind) string {
	if w.level.Defaults != nil {
		all := w.level.Defaults.layout.kinds
		if i := slices.Index(all, k); i >= 0 && i+1 < len(all) && all[i+1].name == k.name {
			return "ledge:" + k.name
		}
	}
	return k.name
}

// Keep returns what lasts of e.
func (side) Keep(w *World, e *Entity) Kept {
	kept := Kept{State: map[string]string{}}
	for slot, k := range e.layout.kinds {
		name, value := w.keptName(k), e.at(slot, k)
		if !e.layout.on.has(k.index) {
			kept.Off = append(kept.Off, name)
		} else if !e.prefab.layout.has.has(k.index) {
			kept.Added = append(kept.Added, name)
		}
		for _, f := range k.kept {
			// A Starter may have begun from another value than the prefab's.
			if k.start != nil || !f.in(value).Equal(f.in(e.prefab.initial(e.layout, slot))) {
				kept.State[name+f.path] = w.formatKept(f.in(value))
			}
		}
	}
	return kept
}

// Recall gives a new entity what was kept of an old one. It returns the names of what no longer exists or fits.
func (side) Recall(w *World, e *Entity, kept Kept) (lost []string) {
	w.flush()
	for _, name := range kept.Added {
		all := cmp.Or(w.level.Defaults, e.prefab)
		i := slices.IndexFunc(all.layout.kinds, func(k *kind) bool { return w.keptName(k) == name })
		if i < 0 {
			lost = append(lost, name)
		} else if !e.layout.has.has(all.layout.kinds[i].index) {
			w.add(e, all.layout.kinds[i], all.values[i], true)
		}
	}
	w.flush()
	for _, k := range e.layout.kinds {
		if slices.Contains(kept.Off, w.keptName(k)) {
			w.Enable(e, k.self, false)
		}
	}
	w.flush()
	for _, k := range e.layout.kinds {
		value := e.entry.Component(k.stored)
		for _, f := range k.kept {
			name := w.keptName(k) + f.path
			text, found := kept.State[name]
			if found && !w.parseKept(f.in(value), text) {
				lost = append(lost, name)
			}
		}
		if recaller, ok := k.at(value).Addr().Interface().(Recaller); ok {
			recaller.Recalled(w, e)
		}
	}
	return lost
}

func (w *World) formatKept(v reflect.Value) string {
	switch {
	case v.Type() == prefabType && v.IsNil():
		return ""
	case v.Type() == prefabType:
		return v.Interface().(*Prefab).archetype
	case v.Kind() == reflect.Struct:
		until := v.Addr().Interface().(*Timer).until
		if until > 0 {
			until = max(until-w.tick, 0)
		}
		return strconv.FormatFloat(float64(until)/float64(w.tps), 'g', -1, 64) // below 0 it is paused
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, 64)
	}
	return v.String()
}

// parseKept sets v from a text, unless that doesn't fit it.
func (w *World) parseKept(v reflect.Value, text string) bool {
	number, err := strconv.ParseFloat(text, 64)
	finite := err == nil && math.Abs(number) <= math.MaxFloat64
	whole, intErr := strconv.ParseInt(text, 10, 64)
	natural, uintErr := strconv.ParseUint(text, 10, 64)
	switch {
	case v.Type() == prefabType && (text == "" || w.level.Archetypes[text] != nil):
		v.Set(reflect.ValueOf(w.level.Archetypes[text]))
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.Kind() == reflect.Bool && (text == "true" || text == "false"):
		v.SetBool(text == "true")
	case v.CanInt() && intErr == nil && !v.OverflowInt(whole):
		v.SetInt(whole)
	case v.CanUint() && uintErr == nil && !v.OverflowUint(natural):
		v.SetUint(natural)
	case v.CanFloat() && finite && !v.OverflowFloat(number):
		v.SetFloat(number)
	case v.Kind() == reflect.Struct && finite && math.Abs(number) <= MaxValue:
		timer := v.Addr().Interface().(*Timer)
		timer.until = -w.Ticks(-number)
		if number > 0 {
			timer.Start(w, number)
		}
	default:
		return false
	}
	return true
}
