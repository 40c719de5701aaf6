package world_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/track"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The only fields that the hash may leave out. What is compiled follows from the settings, and from a Brain's State.
var (
	compiled = []string{"Data.machine", "Data.current", "RulesData.wants", "scene.program"}
	cached   = []string{"Body.feeling", "Body.buried", "Body.aloof", "Body.feels", "Body.lane", "Body.room", "Body.slot", "Body.ground"}
)

func TestNoOtherFieldIsExemptFromTheHash(t *testing.T) {
	exempt := slices.Concat(compiled, cached)
	visit := func(node ast.Node) bool {
		spec, ok := node.(*ast.TypeSpec)
		if !ok {
			return true
		}
		for inner := range ast.Preorder(spec) {
			if f, ok := inner.(*ast.Field); ok && f.Tag != nil && strings.Contains(f.Tag.Value, `hash:"-"`) {
				if name := spec.Name.Name + "." + f.Names[0].Name; len(f.Names) > 1 || !slices.Contains(exempt, name) {
					t.Errorf(`%s escapes the hash; remove its tag, or use shared:"true" for a pointer to what never changes`, name)
				}
			}
		}
		return false
	}
	for _, folder := range []string{"physics", "world", "components", "routes", "brain", "rooms", "systems", "internal/sim"} {
		err := filepath.WalkDir(filepath.Join("..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			if err == nil {
				ast.Inspect(file, visit)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func settable(v reflect.Value) reflect.Value {
	return reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
}

// eachValue calls f for every value in v that isn't a struct or an array, but for the exempt ones.
func eachValue(v reflect.Value, path string, f func(path string, v reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("hash") != "-" {
				eachValue(settable(value), path+"."+field.Name, f)
			}
		}
	case reflect.Array:
		for _, item := range v.Seq2() {
			eachValue(item, path, f)
		}
	default:
		f(path, v)
	}
}

// disturb gives v another value, and reports whether it knows how.
func disturb(v reflect.Value) bool {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	case v.CanUint():
		v.SetUint(v.Uint() + 1)
	case v.CanFloat():
		v.SetFloat(v.Float() + 1)
	case kind == reflect.String:
		v.SetString(v.String() + "x")
	case kind == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("x").Convert(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	case kind == reflect.Pointer && !v.IsNil():
		v.SetZero()
	case v.Type() == reflect.TypeFor[*brain.Rule]():
		v.Set(reflect.ValueOf(&brain.Rule{Once: true}))
	case v.Type() == reflect.TypeFor[*track.Mark]():
		v.Set(reflect.ValueOf((*track.Mark)(nil).Leap(physics.Vec{X: 1})))
	default:
		return false
	}
	return true
}

func TestEveryFieldOfEveryComponentShowsInTheHash(t *testing.T) {
	loaded := ledgetest.Draw(t, "g\n#", ledgetest.Legend{'g': "gem"}).Level()
	level := *loaded
	level.Placements = []world.Placement{{Name: "all", Prefab: loaded.Defaults}}
	level.Archetypes = map[string]*world.Prefab{"": loaded.Archetypes["gem"]} // what a Chain with no link asks for
	w := engine.Still(&level)
	before, components := w.Hash(), 0
	for c, value := range w.Find(1).Components() {
		components++
		eachValue(value, c.Name(), func(path string, v reflect.Value) {
			old := reflect.ValueOf(v.Interface())
			if !disturb(v) {
				t.Errorf("%s is a %s, which this test can't change; teach it to", path, v.Type())
				return
			}
			if w.Hash() == before {
				t.Errorf("%s escapes the hash", path)
			}
			v.Set(old)
		})
	}
	if want := len(ledge.Builtin().Components); components != want {
		t.Errorf("%d of %d components were tried", components, want)
	}
}

// unhashed lists the fields that the hash skips in what a shared field of type t leads to.
func unhashed(t reflect.Type, seen map[reflect.Type]bool) (names []string) {
	known := t == reflect.TypeFor[*world.Prefab]() || t == reflect.TypeFor[world.Patch]()
	if known || seen[t] || t.Implements(reflect.TypeFor[interface{ Digest() uint64 }]()) {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return unhashed(t.Elem(), seen)
	case reflect.Map:
		return append(unhashed(t.Key(), seen), unhashed(t.Elem(), seen)...)
	case reflect.Struct:
		for f := range t.Fields() {
			if world.HashedWhenShared(f) {
				names = append(names, unhashed(f.Type, seen)...)
			} else if f.Tag.Get("hash") != "-" {
				names = append(names, t.String()+"."+f.Name)
			}
		}
	}
	return names
}

func TestEveryFieldBehindASharedOneShowsInTheHash(t *testing.T) {
	types, shared := world.ResourceTypes(), 0
	for _, c := range ledge.Builtin().Components {
		types = append(types, c.Type())
	}
	for _, state := range types {
		leaves, err := fields.Leaves(state)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range leaves {
			if !l.Shared || l.Setting {
				continue
			}
			shared++
			for _, name := range unhashed(l.Type, map[reflect.Type]bool{}) {
				t.Errorf("%s, behind %s.%s, escapes the hash; give its type a method Digest() uint64", name, state, l.Path)
			}
		}
	}
	if shared == 0 {
		t.Error("no shared field was found")
	}
}

var flood = world.NewResource[struct{ Height float64 }]("Flood")

// A snapshot is the whole state, so each of its fields needs a change here, or a reason to have none.
func TestEveryPartOfASnapshotShowsInTheHash(t *testing.T) {
	const fixed, derived = "it is the same for the whole run", "it follows from the rest"
	reasons := map[string]string{
		"seen":  "it only says which systems needn't run",
		"first": fixed, "tps": fixed, "level": "the resource Rooms names it",
		"players": derived, "spawned": derived, "size": derived, "lent": derived, "clock": "it is tried by field", "records": "so are they",
	}
	direct := func(name string) func(*world.World) {
		return func(w *world.World) { disturb(settable(reflect.ValueOf(w).Elem().FieldByName(name))) }
	}
	changes := map[string]func(w *world.World){
		"tick": direct("tick"), "lastID": direct("lastID"), "guests": direct("guests"),
		"random":    func(w *world.World) { w.Random() },
		"party":     func(w *world.World) { engine.World.SetParty(w, w.Party().Holding(world.Jump)) },
		"removals":  func(w *world.World) { w.DespawnAfter(w.Find(1), 1) },
		"variables": func(w *world.World) { world.Variable("a").Set(w, 1) },
		"resources": func(w *world.World) { flood.Get(w).Height++ },
		"terrain":   func(w *world.World) { w.Grid().Set(1, 1, physics.Solid) },
		"values":    func(w *world.World) { w.Find(1).Body.Pos.X++ },
		"home":      func(w *world.World) { w.Find(1).Home.X++ },
		"maker":     func(w *world.World) { engine.World.SetMaker(w.Find(1), 2) },
		"id":        func(w *world.World) { w.Find(1).ID++ },
		"layout":    func(w *world.World) { Marker.Add(w, w.Find(1), marker{}); w.Enable(w.Find(1), Marker, false) },
		"prefab":    func(w *world.World) { w.Become(w.Find(1), "other") },
		"departed":  func(w *world.World) { settable(reflect.ValueOf(w).Elem().FieldByName("departed")).SetLen(0) },
	}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		level := newLevel(2, 1)
		level.Archetypes["other"] = engine.World.NewPrefab("other", []world.AnyComponent{world.Body}, func(world.AnyComponent, reflect.Value) {})
		w := engine.Still(level)
		w.Enable(w.Find(2), Counter, false)
		w.Step(0)
		w.Despawn(w.Find(2))
		before := w.Hash()
		if changes[name](w); w.Hash() == before {
			t.Errorf("%s escapes the hash", name)
		}
	}
	snapshot := reflect.TypeFor[world.Snapshot]()
	clock, _ := snapshot.FieldByName("clock")
	records, _ := snapshot.FieldByName("records")
	for _, part := range []reflect.Type{snapshot, clock.Type, records.Type.Elem()} {
		for f := range part.Fields() {
			if changes[f.Name] == nil && reasons[f.Name] == "" {
				t.Errorf("a snapshot has %s; hash it, and add it to this test", f.Name)
			}
		}
	}
}

func TestWhatTheHashLeavesOutOfABodyChangesNothing(t *testing.T) {
	for _, name := range []string{"zoo", "gym", "playground"} {
		kept, wiped, monkey := ledgetest.Open(t, name), ledgetest.Open(t, name), soak.NewMonkey(1)
		for range 300 {
			for _, e := range wiped.Entities() {
				for _, field := range cached {
					settable(reflect.ValueOf(e.Body).Elem().FieldByName(strings.TrimPrefix(field, "Body."))).SetZero()
				}
			}
			held := monkey.Next()
			kept.Step(held)
			if wiped.Step(held); wiped.Hash() != kept.Hash() {
				t.Fatalf("%s differs at tick %d", name, kept.Tick())
			}
		}
	}
}

func TestWhichDialogueOrGiftItIsShowsInTheHash(t *testing.T) {
	for _, actions := range [][2]string{
		{"{say: {pages: [Yes]}}", "{say: {pages: [No]}}"},
		{"{give: {components: {Motor: {speed: 9}}, who: player}}", "{give: {components: {Motor: {max_jumps: 2}}, who: player}}"},
	} {
		var hashes [2]uint64
		for i, action := range actions {
			giver := ledgetest.Archetypes("giver: {components: {Body: {type: static}, Rules: [{do: [" + action + "]}]}}")
			room := ledgetest.Draw(t, "P.g\n###", ledgetest.Legend{'P': "hero", 'g': "giver"}, giver)
			room.Play("2")
			if _, talking := brain.Talking(room.World); !talking && components.Motor.Get(room.Entity("hero")).Speed != 9 {
				t.Fatal("the gift must change no setting, or that alone would show")
			}
			hashes[i] = room.Hash()
		}
		if hashes[0] == hashes[1] {
			t.Errorf("%s hashes as %s does", actions[0], actions[1])
		}
	}
}
