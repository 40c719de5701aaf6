package world

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
)

// Body is the component that every entity has. [Entity.Body] is a shortcut to it.
var Body = NewComponent[physics.Body]("Body", "A box in the level. Every entity has one.").Routine()

// Component is a kind of data that entities can carry, described once by the struct T.
//
// A field with a yaml tag is a setting. It may also have the tags default (YAML), range ("least,greatest"), doc,
// required ("true") and ref (what a text names: archetype, component, entity, event, sprite, animation, sound or skill).
// A setting of type [AnyComponent] or [AnyEvent] is written as a name, and holds the thing itself.
// The tag short:"true" lets one setting's value stand for its whole struct, inherit:"add" has an heir's list go after
// the inherited one, and of:"other" says that the components which a setting names are another entity's.
// Lists and maps in settings are shared between entities, so they are read-only.
//
// Every other field is state, and may hold only numbers, flags, text, and arrays and structs of those.
// A field tagged shared:"true" may point to something that never changes, such as a [Prefab]. Of a struct there, only
// settings and exported numbers, flags and text are hashed, unless it has a method Digest() uint64 to stand for it.
// A field tagged hash:"-" may hold anything, and isn't hashed: use that only for what [Preparer] derives from the settings.
//
// State that is tagged keep:"true" also lasts in a room that remembers the entity, and in a saved journey. See [Kept].
//
// Recordings hold hashes, which know each field by name. To rename a field and keep them good, tag it with its
// old name, as in hash:"Stood".
type Component[T any] struct {
	kind
	store *donburi.ComponentType[T]
}

// AnyComponent is a [Component] of any struct.
type AnyComponent interface {
	Name() string
	Doc() string
	// Type returns the struct.
	Type() reflect.Type
	// Requires lists the components that an entity with this one must also have.
	Requires() []AnyComponent
	// Err says why the component can't be used, or is nil.
	Err() error

	base() *kind
}

// kind is what the world needs of a component without knowing its type.
type kind struct {
	name, doc string
	requires  []AnyComponent
	err       error
	index     int
	stored    donburi.IComponentType
	size      uintptr
	zero      unsafe.Pointer
	leaves    []leaf
	// pointers marks those in each stretch of its struct. ragged is whether that isn't made of whole words, and so has none.
	pointers []uintptr
	ragged   bool
	// item and resize are set for a list.
	item   *kind
	resize func(value unsafe.Pointer, length int)
	// key is the digest of its name.
	key     uint64
	t       reflect.Type
	routine bool
	// ids are its IDs, and kept the fields that outlast a room.
	ids      []keptField
	kept     []keptField
	settings *fields.Type
	self     AnyComponent

	boxed    func(value unsafe.Pointer) any
	assign   func(to, from unsafe.Pointer)
	start    func(value unsafe.Pointer, w *World, e *Entity)
	switched func(value unsafe.Pointer, w *World, e *Entity, on bool)
	// digest hashes a resource.
	digest func(value unsafe.Pointer, added []Action) uint64
	// renumber follows a change of room in a resource.
	renumber func(value unsafe.Pointer, newIDs map[ID]ID)
	// newArray returns the first of some zero values in a row.
	newArray func(count int) unsafe.Pointer
}

// plainKind returns what follows from a type alone.
func plainKind[T any](name string) kind {
	t := reflect.TypeFor[T]()
	return kind{
		name: name, key: digest.Text(name), t: t, size: t.Size(), zero: unsafe.Pointer(new(T)),
		pointers: pointerMarks(t), ragged: t.Size() > 0 && uintptr(t.Align()) < wordSize,
		assign:   func(to, from unsafe.Pointer) { *(*T)(to) = *(*T)(from) },
		newArray: func(count int) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(make([]T, count))) },
		boxed:    func(value unsafe.Pointer) any { return (*T)(value) },
	}
}

// componentCount numbers the components. donburiCounters guards it.
var componentCount int

// NewComponent declares a component. Call it once, for a package variable, and list the result in a [Plugin].
func NewComponent[T any](name, doc string, requires ...AnyComponent) *Component[T] {
	donburiCounters.Lock()
	defer donburiCounters.Unlock()
	c := &Component[T]{store: donburi.NewComponentType[T]().SetName(name)}
	c.kind = plainKind[T](name)
	c.doc, c.requires, c.index, c.stored, c.self = doc, requires, componentCount%mostComponents, c.store, c
	if _, ok := any(new(T)).(Starter); ok {
		c.start = func(value unsafe.Pointer, w *World, e *Entity) { any((*T)(value)).(Starter).Start(w, e) }
	}
	if _, ok := any(new(T)).(Switcher); ok {
		c.switched = func(value unsafe.Pointer, w *World, e *Entity, on bool) {
			any((*T)(value)).(Switcher).Switched(w, e, on)
		}
	}
	c.settings, c.err = fields.Of(c.Type())
	if c.err == nil {
		c.leaves, c.err = leavesOf(name, c.Type())
	}
	c.ids, c.kept = lastingFields(c.Type(), false)
	componentCount++
	if componentCount > mostComponents {
		c.err = fmt.Errorf("a program can declare only %d components", mostComponents)
	}
	return c
}

// Routine says that the component's state only follows movement and time, and returns it. The solver then tells
// progress by its settings and its kept fields alone. Call it where the component is declared.
func (c *Component[T]) Routine() *Component[T] {
	c.routine = true
	return c
}

// Name returns what YAML calls the component.
func (k *kind) Name() string { return k.name }

// Doc returns its description.
func (k *kind) Doc() string { return k.doc }

// Type returns its struct.
func (k *kind) Type() reflect.Type { return k.t }

// Requires lists the components that an entity with this one must also have.
func (k *kind) Requires() []AnyComponent { return k.requires }

// Err says why the component can't be used, or is nil.
func (k *kind) Err() error { return k.err }

func (k *kind) base() *kind { return k }

// Donburi returns the component type under which the data is stored. See [World.Donburi].
func (c *Component[T]) Donburi() *donburi.ComponentType[T] { return c.store }

// Get returns the component of e. It is nil if e is nil or gone, lacks the component, or has it turned off.
func (c *Component[T]) Get(e *Entity) *T {
	if e == nil || !e.layout.isOn[uint8(c.index)] {
		return nil
	}
	return c.of(e)
}

// GetEvenOff is [Component.Get], but also finds a component that is turned off.
func (c *Component[T]) GetEvenOff(e *Entity) *T {
	if e == nil || !e.layout.holds[uint8(c.index)] {
		return nil
	}
	return c.of(e)
}

func (c *Component[T]) of(e *Entity) *T {
	return (*T)(unsafe.Add(e.columns[e.layout.slots[uint8(c.index)]], e.row*c.size))
}

// Defaults returns the component as YAML gives it when it has no settings. It is zero if no plugin lists it.
func (c *Component[T]) Defaults(w *World) (value T) {
	if defaults := w.level.Defaults; defaults != nil && c.In(defaults) != nil {
		return *c.In(defaults)
	}
	return value
}

// Add gives e the component, or replaces its value and turns it on. [Component.Get] finds a new one from the
// next tick. To take a component away, use [World.Enable]. It panics if Err isn't nil.
//
// The zero value stands for [Component.Defaults]; to change a few settings, start from those. In any other value,
// a setting that is left at 0 takes its default only if its range forbids 0. A [Starter] is started, unless the
// value sets some state itself.
func (c *Component[T]) Add(w *World, e *Entity, value T) {
	if c.err != nil {
		panic(fmt.Sprintf("component %s: %v", c.name, c.err))
	}
	defaults := c.Defaults(w)
	fresh := c.complete(reflect.ValueOf(&value).Elem(), reflect.ValueOf(&defaults).Elem())
	w.add(e, &c.kind, unsafe.Pointer(&value), fresh)
}

// complete fills the gaps in a value that Go made, and reports whether it has only settings.
func (k *kind) complete(value, defaults reflect.Value) (fresh bool) {
	if value.IsZero() {
		value.Set(defaults)
		return true
	}
	state := reflect.New(value.Type()).Elem()
	state.Set(value)
	for _, f := range k.settings.Fields {
		state.Field(f.Index).SetZero()
		if value.Field(f.Index).IsZero() && (f.Min > 0 || f.Max < 0 || f.Type.Kind == fields.Side) {
			value.Field(f.Index).Set(defaults.Field(f.Index))
		}
	}
	return state.IsZero()
}

func (w *World) add(e *Entity, k *kind, value unsafe.Pointer, start bool) {
	ch := w.change(e)
	if ch.next == noLayout || w.first.lacks != nil && w.first.lacks(k.self) {
		return
	}
	ch.next = w.layoutWith(ch.next, k, true)
	w.widen(e, ch.next)
	k.assign(e.entry.Component(k.stored), value)
	if start && k.start != nil {
		k.start(e.entry.Component(k.stored), w, e)
	}
}
