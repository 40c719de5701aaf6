package ledgetest_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// fragile turns a failure into a panic, so that a test can catch it.
type fragile struct{ testing.TB }

func (fragile) Fatal(args ...any)                 { panic(fmt.Sprint(args...)) }
func (fragile) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func complaint(t *testing.T, plugin ledge.Plugin, use func(r *ledgetest.Room)) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	plugin.Name = "mine"
	use(ledgetest.Draw(fragile{t}, ".P.\n###", ledgetest.Legend{'P': "player"}, plugin))
	return ""
}

func TestAMisspeltNameFailsTheTest(t *testing.T) {
	for want, use := range map[string]func(r *ledgetest.Room){
		`did you mean "died"?`:   func(r *ledgetest.Room) { r.Count("dide", "") },
		`named "playr"`:          func(r *ledgetest.Room) { r.Count("died", "playr") },
		`did you mean "player"?`: func(r *ledgetest.Room) { r.Alive("palyer") },
		`no action "jmup"`:       func(r *ledgetest.Room) { r.Play("1 jmup") },
		"has no Brain":           func(r *ledgetest.Room) { r.State("player") },
		"still waiting":          func(r *ledgetest.Room) { r.Until(5, 0, func() bool { return false }) },
	} {
		if got := complaint(t, ledge.Plugin{}, use); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFaultySystemIsNamed(t *testing.T) {
	unlisted := world.NewComponent[struct{ Seen []int }]("Unlisted", "")
	for want, run := range map[string]func(w *world.World){
		`after the system "faulty", player is at`: func(w *world.World) { w.Named("player").Body.Vel.X = math.NaN() },
		`system "faulty", at tick 1 of`:           func(*world.World) { panic("oops") },
		`did you mean "pellet"?`:                  func(w *world.World) { w.Spawn("pelet", physics.Vec{}) },
		"can't be snapshotted":                    func(w *world.World) { unlisted.Add(w, w.Find(1), struct{ Seen []int }{}) },
		`After: "touch"`: func(w *world.World) {
			systems.Touches(w, components.Hazard, func(_, _ *world.Entity, _ *components.HazardData) {})
		},
	} {
		plugin := ledge.Plugin{Systems: []world.System{{Name: "faulty", After: "sense", Run: run}}}
		if got := complaint(t, plugin, func(r *ledgetest.Room) { r.Play("1") }); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASlipInATagIsRefused(t *testing.T) {
	for want, component := range map[string]world.AnyComponent{
		`did you mean "default"?`: world.NewComponent[struct {
			A int `yaml:"a" defalt:"3"`
		}]("Slip", ""),
		"no yaml tag": world.NewComponent[struct {
			A int `json:"a" default:"3"`
		}]("Slip", ""),
	} {
		if got := complaint(t, ledge.Plugin{Components: []world.AnyComponent{component}}, nil); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnUnlistedComponentSaysSo(t *testing.T) {
	if got := complaint(t, ledgetest.Archetypes("mine: {components: {Body: , Mine: }}"), nil); !strings.Contains(got,
		"listed in its Plugin") {
		t.Error(got)
	}
}
