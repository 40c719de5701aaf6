package registry_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/world"
)

func with[T any](name string, requires ...world.AnyComponent) ledge.Plugin {
	return ledge.Plugin{Components: []world.AnyComponent{world.NewComponent[T](name, "", requires...)}}
}

func systems(all ...world.System) ledge.Plugin {
	for i := range all {
		all[i].Run = func(*world.World) {}
	}
	return ledge.Plugin{Systems: all}
}

type (
	empty   struct{}
	counter struct{ Calls int }
	tree    struct {
		Kids []tree `yaml:"kids"`
	}
)

func (*empty) Do(brain.Context)   {}
func (*counter) Do(brain.Context) {}

func TestMisuseIsRefusedInASentence(t *testing.T) {
	type (
		badDefault struct {
			N int `yaml:"n" default:"many"`
		}
		badRange struct {
			N int `yaml:"n" range:"5"`
		}
		outOfRange struct {
			N int `yaml:"n" default:"0" range:"1,5"`
		}
		twice struct {
			A int `yaml:"n"`
			B int `yaml:"N"`
		}
		unreadable struct {
			C chan int `yaml:"c"`
		}
		untaggedInside struct {
			Parts []struct{ Speed float64 } `yaml:"parts"`
			Inner struct{ Seen []int }      `yaml:"inner"`
		}
	)
	for want, plugin := range map[string]ledge.Plugin{
		`"My Thing" can't be a component's name`:                         with[empty]("My Thing"),
		"component A: int is not a struct":                               with[int]("A"),
		"component A: field Seen is a []int, which can't be snapshotted": with[struct{ Seen []int }]("A"),
		"field Target is a *world.Entity, which can't be snapshotted":    with[struct{ Target *world.Entity }]("A"),
		"field Inner.Seen is a []int, which can't be snapshotted":        with[untaggedInside]("A"),
		"field C: a chan int can't be read from YAML":                    with[unreadable]("A"),
		"contains itself": with[tree]("A"),
		`a default tag is wrong: A.n must be a number`:         with[badDefault]("A"),
		"a default tag is wrong: A.n is out of range":          with[outOfRange]("A"),
		`field N: its range is "5"`:                            with[badRange]("A"),
		`field B: the name "N" is taken`:                       with[twice]("A"),
		"component A requires Unlisted, which no plugin list":  with[empty]("A", world.NewComponent[empty]("Unlisted", "")),
		"its Components holds a nil":                           {Components: []world.AnyComponent{(*world.Component[empty])(nil)}},
		"action count: field Calls has no yaml tag":            {Words: []world.Word{brain.NewAction[*counter]("count", "")}},
		`the word "w" has no type`:                             {Words: []world.Word{{Name: "w"}}},
		`system "a" has no function`:                           {Systems: []world.System{{Name: "a"}}},
		`the system name "hop" is already taken`:               systems(world.System{Name: "hop"}, world.System{Name: "hop"}),
		`there is no system "gravty"; did you mean "gravity"?`: systems(world.System{Name: "a", Before: "gravty"}),
		"has more than one of Before":                          systems(world.System{Name: "a", Before: "run", After: "jump"}),
		"which has no place itself":                            systems(world.System{Name: "a", Before: "b"}, world.System{Name: "b", Before: "a"}),
	} {
		plugin.Name = "mine"
		if _, err := registry.New(ledge.Builtin(), plugin); err == nil || !strings.HasPrefix(err.Error(), "plugin mine: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
	if _, err := registry.New(ledge.Builtin(), ledge.Plugin{}); err == nil || !strings.Contains(err.Error(), "has no name") {
		t.Errorf("a plugin with no name gives %v", err)
	}
}

func TestSystemsRunWhereTheyAskTo(t *testing.T) {
	plugin := systems(
		world.System{Name: "early", Before: "second"}, world.System{Name: "last"}, world.System{Name: "a"}, world.System{Name: "b"},
		world.System{Name: "first", After: "a"}, world.System{Name: "second", After: "a"}, world.System{Name: "third", Before: "b"},
	)
	plugin.Name = "mine"
	reg, err := registry.New(plugin)
	var order []string
	for _, s := range reg.Systems {
		order = append(order, s.Name)
	}
	if want := []string{"last", "a", "first", "early", "second", "third", "b"}; err != nil || !slices.Equal(order, want) {
		t.Errorf("the order is %v, not %v: %v", order, want, err)
	}
}
