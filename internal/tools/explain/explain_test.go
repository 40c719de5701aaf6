package explain_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/explain"
	"github.com/ledge-engine/ledge/world"
)

const archetypes = `base:
  abstract: true
  extends: walker
  components:
    Patrol: {speed: 5}
    Brain:
      states:
        a: {enter: [patrol]}
heir:
  extends: base
  components:
    Patrol: {turn_delay: 0.5}
    Brain: {start: a}
armed: {extends: player, components: {Parts: [{archetype: gem}], Rules: [{do: [{shoot: fire}]}]}}
stuck: {extends: player, components: {Motor: {max_jumps: 0}}}
balloon: {extends: player, components: {Motor: {max_fall_speed: 0}}}
ghost: {extends: player, components: {Body: {mask: []}}}
giant: {extends: player, components: {Body: {size: [10000, 10000]}, Motor: {speed: 1000}}}
`

func explained(t *testing.T, name string, systems ...world.System) string {
	t.Helper()
	plugin := ledge.Plugin{Name: "m", Systems: systems, Content: contenttest.Files{
		"archetypes/a.yaml": archetypes,
		"archetypes/b.yaml": "base: {patch: true, components: {Hazard: {damage: 2}}}",
	}.FS()}
	library, problems := content.Load(contenttest.Registry(t, plugin), content.Options{})
	contenttest.Must(t, problems.Err())
	a, err := library.Archetype(name)
	contenttest.Must(t, err)
	return regexp.MustCompile(` +`).ReplaceAllString(strings.ReplaceAll(explain.Archetype(library, a), `\`, "/"), " ")
}

func TestSettingsAreExplained(t *testing.T) {
	contenttest.Files{"m/archetypes/a.yaml": `pool:
  extends: walker
  resizable: true
  settings: {pace: {default: 2, description: How fast.}}
  components: {Patrol: {speed: $pace}}
rapids: {extends: pool, settings: {pace: 9}}`}.Enter(t)
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: []string{"m"}})
	contenttest.Expect(t, problems)
	rapids, err := library.Archetype("rapids")
	contenttest.Must(t, err)
	got := strings.Join(strings.Fields(filepath.ToSlash(explain.Archetype(library, rapids))), " ")
	for _, want := range []string{"resizable: true", `pace: default: 9 # m/archetypes/a.yaml:6 description: "How fast."`,
		"speed: $pace # m/archetypes/a.yaml:5"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestValuesOriginsAndFigures(t *testing.T) {
	for name, lines := range map[string][]string{
		"heir": {
			"# extends base", "speed: 5 # m/archetypes/a.yaml:5", "turn_delay: 0.5 # m/archetypes/a.yaml:12", "damage: 2 # m/archetypes/b.yaml:1",
			"probe_depth: 0.6 # default", "size: [1.6, 1.7] # archetypes/", "states: {a: {enter: [patrol]}} # m/archetypes/a.yaml:8",
			"gravity: none",
		},
		"base": {"abstract: true", "# patched at m/archetypes/b.yaml:1", "# start is left to its heirs"},
		"player": {"gravity: 68.75 rising, 110.00 falling", "held jump: height 5.22, distance 6.48, time 0.72 s",
			"tapped jump: height 1.22", "last: height 9.63"},
		"player_classic": {"gravity: 9.81", "held jump: height 5.00", "tapped jump: height 2.55"},
		"player_acrobat": {"distance 5.90", "with run: height 3.88, distance 9.44"},
		"block":          {"gravity: 68.75"},
		"stuck":          {"held jump: none, as it doesn't leave the ground"},
		"balloon":        {"held jump: still in the air"},
		"ghost":          {"held jump: none, as it doesn't stand on terrain"},
		"giant":          {"held jump: height 5.22, distance 720.00"},
	} {
		text := explained(t, name)
		for _, line := range lines {
			if !strings.Contains(text, line) {
				t.Errorf("no %q in:\n%s", line, text)
			}
		}
	}
}

func TestAPluginsSystemChangesTheMeasuredJump(t *testing.T) {
	treacle := world.System{Name: "treacle", Before: "move", Run: func(w *world.World) {
		components.Motor.Each(w, func(e *world.Entity, _ *components.MotorData) { e.Body.Vel.X = 1 })
	}}
	if text := explained(t, "player", treacle); !strings.Contains(text, "held jump: height 5.22, distance 0.72") {
		t.Error(text)
	}
}

func TestAHeroWithPartsAndShotsIsMeasured(t *testing.T) {
	if text := explained(t, "armed"); !strings.Contains(text, "held jump: height") {
		t.Errorf("got %s", text)
	}
}
