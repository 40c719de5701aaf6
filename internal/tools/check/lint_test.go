package check_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/world"
)

// speedLimit is a plugin's lint, which knows only exported names.
var speedLimit = world.Lint{
	Name:      "speed",
	Archetype: func(archetype *world.Prefab) []world.Finding { return speeding(archetype, 0) },
	Level: func(level *world.Level) (found []world.Finding) {
		for i, p := range level.Placements {
			found = append(found, speeding(p.Prefab, world.ID(i+1))...)
		}
		return found
	},
}

func speeding(prefab *world.Prefab, id world.ID) []world.Finding {
	patrol := components.Patrol.In(prefab)
	if patrol == nil || patrol.Speed != 7.25 {
		return nil
	}
	return []world.Finding{{Problem: "too fast", Error: id > 0, Entity: id, Component: components.Patrol, Path: []string{"speed"}}}
}

const track = "tiles: |\n  .P.G.#..............#\n  #####################\nlegend: {P: player, G: goal}\n"

func TestALintIsReportedAtTheLineToMend(t *testing.T) {
	files{
		"a.yaml": "racer:\n  extends: walker\n  components:\n    Patrol: {speed: 7.25}\n",
		"l.yaml": track + `entities:
  - {archetype: racer, at: [9, 1]}
  - {archetype: walker, at: [12, 1], components: {Patrol: {speed: 7.25}}}
  - {archetype: walker, at: [15, 1], components: {Patrol: {speed: 7.25}}}
`}.Enter(t)
	reg := contenttest.Registry(t, world.Plugin{Name: "rules", Lints: []world.Lint{speedLimit}})
	contenttest.Expect(t, check.Run(reg, content.Options{}, []string{"a.yaml", "l.yaml"}).Problems,
		"a.yaml:4:21: warning: too fast", "l.yaml:6:5: error: too fast", "l.yaml:7:67: error: too fast", "l.yaml:8:67: error: too fast")
}

func TestALintThatPanicsIsNamedAndTheOthersStillRun(t *testing.T) {
	files{"l.yaml": track}.Enter(t)
	reg := contenttest.Registry(t, world.Plugin{Name: "rules", Lints: []world.Lint{
		{Name: "rash", Level: func(*world.Level) []world.Finding { panic("oops") }},
		{Name: "lost", Level: func(*world.Level) []world.Finding { return []world.Finding{{Problem: "whose?", Entity: 99}} }},
	}})
	contenttest.Expect(t, check.Run(reg, content.Options{}, []string{"l.yaml"}).Problems,
		`l.yaml:1:1: error: the lint "rash" of the plugin rules panicked here (oops)`, "l.yaml:1:1: warning: whose?")
}

func TestACampaignLevelIsRehearsedWithThePlayerThatStartUses(t *testing.T) {
	const low = "tiles: |\n  ########\n  ........\n  ..P...G.\n  ########\nlegend: {P: player, G: goal}\n"
	files{
		"m/archetypes/a.yaml":  "giant: {extends: player, components: {Body: {size: [1, 2.5]}}}",
		"m/campaign.yaml":      "styles: [{archetype: giant}]\nworlds: [{name: One, levels: [listed]}]\nextras: []",
		"m/levels/listed.yaml": low, "m/levels/loose.yaml": low,
	}.Enter(t)
	report := check.Run(contenttest.Registry(t), content.Options{Mods: []string{"m"}}, []string{"listed", "loose"})
	contenttest.Expect(t, report.Problems, "m/levels/listed.yaml:4:5: warning: …inside a wall")
}
