package released_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

type ownData struct {
	Lift float64 `yaml:"lift" doc:"How far it rises in a tick."`
}

// nudge is an action that moves its entity one tile to the right.
type nudge struct{}

func (*nudge) Do(c brain.Context) { c.Body.Pos.X++ }

type always struct{}

func (*always) Holds(brain.Context) bool { return true }

func TestAPluginKeepsComponentsSystemsAndWordsThatLedgeNowHas(t *testing.T) {
	plugin := ledgetest.Archetypes(`
blast:
  components:
    Body: {type: static}
    Rules: {lift: 1}
    Zone: {lift: 2}
    Tags: {lift: 3}
    Weapon: {lift: 4}
    Brain: {start: a, states: {a: {next: [{when: touched, to: b}]}, b: {enter: [kill]}}}
`)
	for name, system := range map[string]string{"Rules": "rules", "Zone": "swim", "Tags": "meet", "Weapon": "weapon"} {
		own := world.NewComponent[ownData](name, "Rises.")
		plugin.Components = append(plugin.Components, own)
		plugin.Systems = append(plugin.Systems, world.System{Name: system, After: "move", Run: func(w *world.World) {
			own.Each(w, func(e *world.Entity, data *ownData) { e.Body.Pos.Y += data.Lift })
		}})
	}
	plugin.Words = []world.Word{brain.NewAction[*nudge]("kill", "Steps aside."), brain.NewCondition[*always]("touched", "Always holds.")}
	plugins := []ledge.Plugin{plugin}

	level := filepath.Join(t.TempDir(), "a.yaml")
	err := os.WriteFile(level, []byte("legend: {P: hero, G: goal, b: blast}\ntiles: |\n  P.b.G\n  #####\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	cleanly(t, "check --strict "+level, plugins)
	cleanly(t, "sim --ticks 3 "+level, plugins, `"archetype":"blast","x":3.5,"y":31`)
	cleanly(t, "explain blast", plugins, "lift: 4")
	cleanly(t, "explain key", plugins, "ledge:Rules", "ledge:kill")
	cleanly(t, "schema -o "+t.TempDir(), plugins)
	cleanly(t, "test --exact ../../../levels/gadgets.input ../../../levels/temple.input", plugins, "0 drifted, 0 broken")
}
