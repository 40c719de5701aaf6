package content_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

func TestAnHeirAnswersForWhatItChanges(t *testing.T) {
	const rerouted = "components: {Brain: {states: {charge: {next: [{to: turn}]}}}}"
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"a rerouted heir":  {"it: {extends: charger, " + rerouted + "}\nlast: {extends: it}", nil},
		"a rerouted patch": {"charger: {patch: true, " + rerouted + "}", nil},
		"a removed state":  {"it: {extends: charger, remove: [Brain.states.stunned], " + rerouted + "}", nil},
		"removed twice":    {"charger: {patch: true, remove: Feel.on}\nit: {extends: charger, remove: Feel.on.died}", nil},
		"its own state": {"it: {extends: charger, components: {Brain: {states: {nap: }}}}",
			[]string{`a.yaml:1:54: error: nothing leads from the start to the state "nap"`}},
		"a state in use": {"it: {extends: charger, remove: [Brain.states.stunned]}",
			[]string{`a.yaml:1:33: error: this Brain has no state "stunned"…inherited from archetypes/enemies/charger.yaml`}},
		"a required setting": {"it: {extends: charger, remove: [Brain.start]}", []string{"a.yaml:1:33: error: Brain has no start"}},
		"a misspelt path": {"it: {extends: charger, remove: [Brain.states.stuned]}",
			[]string{`a.yaml:1:33: error: it inherits no "Brain.states.stuned" to remove; did you mean "stunned"?`}},
		"a parent's mistake": {"it: {extends: p, components: {Brain: {start: a}}}\np: {extends: gem, components: {Brain: {start: a, states: {a: {next: {to: b}}}}}}",
			[]string{`a.yaml:2:…this Brain has no state "b"`}},
		"a need of an heir": {"p: {components: {Body: , WallSense: }}\nit: {extends: p, components: {Patrol: }}\nlast: {extends: it, remove: WallSense}",
			[]string{"a.yaml:3:29: error: Patrol needs a WallSense"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, problems := loadArchetypes(t, c.text)
			contenttest.Expect(t, problems, c.want...)
		})
	}
}

func TestAPatchAnswersForTheHeirsThatItSpoils(t *testing.T) {
	_, problems := loadArchetypes(t, "walker: {patch: true, remove: WallSense}")
	for _, p := range problems {
		if p.Pos.File != "a.yaml" {
			t.Error(p)
		}
	}
	if len(problems) < 2 {
		t.Errorf("walker and its heirs should each fail, not %v", problems)
	}
}

func TestPartsOfAComponentCanBeRemoved(t *testing.T) {
	library, problems := loadArchetypes(t, "a: {extends: hero, remove: [feel.on.jumped.air]}\nb: {extends: charger, remove: Patrol.speed}")
	contenttest.Expect(t, problems)
	on := components.Feel.In(prefab(t, library, "a")).On
	if on["jumped.air"].Sound != "" || on["jumped"].Sound == "" || components.Patrol.In(prefab(t, library, "b")).Speed != 3 {
		t.Errorf("the effects are %v, or the speed isn't the default", on)
	}
	_, problems = library.ParseLevel("l", []byte("tiles: '#'\nentities: {archetype: charger, at: [0, 1], components: {Brain: {states: {charge: {next: []}}}}}"))
	contenttest.Expect(t, problems)
}

func TestAModMayOverrideThePatchOfOneThatItRequires(t *testing.T) {
	files{
		"mods/a/mod.yaml": "requires: b", "mods/a/archetypes/a.yaml": speedPatch("1"), "mods/b/mod.yaml": "requires: C",
		"mods/c/archetypes/a.yaml": speedPatch("2"), "stranger/archetypes/a.yaml": speedPatch("3"),
	}.Enter(t)
	library, problems := loadMods(t)
	contenttest.Expect(t, problems)
	if speed := components.Patrol.In(prefab(t, library, "walker")).Speed; speed != 1 {
		t.Errorf("the speed is %v", speed)
	}
	_, problems = loadMods(t, "stranger")
	contenttest.Expect(t, problems, "stranger/archetypes/a.yaml:1:45: warning: walker.Patrol.speed is also patched at mods/a/")
}
