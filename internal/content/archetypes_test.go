package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// loadArchetypes loads one file, which messages call a.yaml.
func loadArchetypes(t *testing.T, text string) (*content.Library, diag.List) {
	t.Helper()
	plugin := ledge.Plugin{Name: "m", Content: files{"archetypes/a.yaml": text}.FS()}
	library, problems := content.Load(contenttest.Registry(t, plugin), content.Options{})
	for i := range problems {
		if p := &problems[i]; strings.HasSuffix(p.Pos.File, "a.yaml") {
			p.Pos.File = "a.yaml"
		}
	}
	return library, problems
}

func prefab(t *testing.T, library *content.Library, name string) *world.Prefab {
	t.Helper()
	a, err := library.Archetype(name)
	contenttest.Must(t, err)
	return a.Prefab
}

func repeat(n int, format string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("THIS", fmt.Sprint(i), "NEXT", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

func TestMistakesInAComponent(t *testing.T) {
	brain := func(state string) string { return "Brain: {start: a, states: {a: " + state + "}}" }
	for line, want := range map[string]string{
		"Patroll:":                         `5: error: there is no component "Patroll"; did you mean "Patrol"?`,
		"Patrol: {sped: 1}":                `14: error: Patrol has no field "sped"; did you mean "speed"?`,
		"Patrol: {speed:1}":                `14: error: Patrol has no field "speed:1"; put an ordinary space after the colon`,
		"Patrol: 5":                        `13: error: Patrol takes a mapping, not "5"; write it as {speed: ...}`,
		"Patrol: {speed: fast}":            `21: error: Patrol.speed must be a number, not "fast"`,
		"Patrol: {speed: '3'}":             `21: error: Patrol.speed must be a number, not the text "3"; remove the quotes`,
		"Patrol: {speed: }":                "14: error: Patrol.speed must be a number, not nothing",
		"Patrol: {speed: -1}":              "21: error: Patrol.speed is out of range at -1; use a value from 0 to 1000",
		"Patrol: {speed: .nan}":            "21: error: Patrol.speed must be a finite number",
		"Patrol: {speed: -.inf}":           "21: error: Patrol.speed must be a finite number",
		"Patrol: {speed: 1e999}":           "21: error: Patrol.speed must be a finite number",
		"Patrol: {speed: 2,5}":             "23: error: …use a point for decimals",
		"Patrol: {speed: 1, speed: 2}":     `24: error: "speed" is already set on line 4`,
		"Body: {size: [1, 1], Size: 2}":    `26: error: "size" is already set at`,
		"Patrol: {start_direction: 0}":     `31: error: Patrol.start_direction can't be "0"`,
		"Patrol: {turn_at_ledges: 1}":      `30: error: Patrol.turn_at_ledges must be true or false, not "1"`,
		"Hazard: {damage: 1.5}":            `22: error: Hazard.damage must be a whole number`,
		"Body: {size: [1, 2, 3]}":          "18: error: Body.size must be two numbers, not a list of 3; write it as [x, y]",
		"Body: {size: [1, 0]}":             "22: error: Body.size is out of range at 0",
		"Body: {type: statik}":             `18: error: Body.type can't be "statik"; did you mean "static"?`,
		"Body: {mask: [terrain, enmy]}":    `28: error: Body.mask can't be "enmy"; did you mean "enemy"?`,
		"Sprite: {sheet: [a]}":             "21: error: Sprite.sheet must be text, not a list of 1",
		"Dash:":                            "5: error: Dash needs a Motor, which it lacks; add Motor to its components",
		"Brain: {states: {a: }}":           "5: error: Brain has no start; add it",
		"Brain: {start: b, states: {a: }}": `20: error: this Brain has no state "b"`,
		brain(", b: "):                     `37: error: nothing leads from the start to the state "b"`,
		brain("{next: [{to: c}]}"):         `48: error: this Brain has no state "c"`,
		brain("{do: [chse]}"):              `41: error: there is no action "chse"; did you mean "chase"?`,
		brain("{do: [jump]}"):              "41: error: jump needs a Motor",
		brain("{do: [{shoot: pelet}]}"):    `49: error: there is no archetype "pelet"; did you mean "pellet"?`,
		brain("{do: [{enable: Life}]}"):    "50: error: Brain names Life, which it lacks",
		brain("{do: [{stop: , face: }]}"):  "41: error: …must be one action, not a mapping",
	} {
		t.Run(line, func(t *testing.T) {
			_, problems := loadArchetypes(t, "it:\n  extends: walker\n  components:\n    "+line+"\nheir: {extends: it, abstract: true}\n")
			contenttest.Expect(t, problems, "a.yaml:4:"+want)
		})
	}
}

func TestMistakesInAnArchetypeFile(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"an unknown parent":  {"a: {extends: wakler}", `1:14: error: there is no archetype "wakler"; did you mean "walker"?`},
		"a cycle":            {"a: {extends: b}\nb: {extends: [gem, a]}", "2:20: error: these archetypes extend one another in a cycle: a -> b -> a"},
		"itself":             {"a: {extends: a}", "1:14: error: …cycle: a -> a"},
		"a forgotten patch":  {"\nWalker: {components: {Hazard: {}}}", `2:1: error: Walker has no Body…add patch: true`},
		"twice in a file":    {"a: {extends: gem}\na: {extends: gem}", `2:1: error: "a" is already set on line 1`},
		"a patch of nothing": {"jem: {patch: true}", `1:1: error: there is no archetype to patch named "jem"; did you mean "gem"?`},
		"an unknown key":     {"a: {extends: gem, abstrct: true}", `1:19: error: the archetype a has no field "abstrct"; did you mean "abstract"?`},
		"a misspelt extends": {"a: {extend: gem}", `1:5: error: the archetype a has no field "extend"; did you mean "extends"?`},
		"a stray component":  {"a:\n  extends: gem\n  Hazard:", "3:3: error: Hazard is a component; indent it under a line that says components:"},
		"a list of them":     {"a:\n  extends: gem\n  components:\n    - Hazard", "4:5: error: components takes a mapping, not a list of 1"},
		"no body":            {"a: {components: {Hazard: }}", "1:1: error: a has no Body"},
		"removing nothing":   {"a: {extends: walker, remove: [Stompible]}", `1:31: error: a inherits no "Stompible" to remove; did you mean "Stompable"?`},
		"removing a need":    {"a: {extends: walker, remove: [WallSense]}", "1:31: error: Patrol needs a WallSense, which a lacks"},
		"a list":             {"- a", "1:1: error: an archetype file holds a mapping, not a list of 1"},
		"a newer format":     {"format: 2\na: {novelty: 1}", `1:9: error: the format is "2", and this Ledge reads format 1`},
		"a tab":              {"a:\n  extends: gem\n\tabstract: true", "3:1: error: this line is indented with a tab"},
		"an open bracket":    {"a: {extends: gem}\nb: {extends: gem\nc: 1", "2:1: error: this isn't valid YAML"},
		"bad indentation":    {"a:\n  extends: gem\n  components:\n    Hazard:\n   Life:", "5:1: error: this isn't valid YAML"},
		"a colon too many":   {"a:\n  extends: gem: x", "2:1: error: this isn't valid YAML"},
		"an unknown alias":   {"a:\n  extends: gem\nb: *nope", "3:4: error: …nope"},
		"a control code":     {"a:\n  extends: gem\x01", "2:1: error: "},
		"a no-break space":   {"a:\n  extends:\u00a0gem\n  abstract: true", "2:1: error: this line has a no-break space"},
		"a Markdown fence":   {"```yaml\na: {extends: gem}\n```", "1:1: error: this line is a fence"},
		"two documents":      {"a: {extends: gem}\n---\nb: {extends: gem}", "3:1: error: this is a second YAML document"},
		"not UTF-8":          {"a: {extends: gem}\n# caf\xe9", "2:1: error: this isn't UTF-8 text"},
		"its own anchor":     {"a: &x {extends: *x}", "1:17: error: the alias *x is inside its own anchor"},

		"deep nesting":     {"a: " + strings.Repeat("[", 65) + strings.Repeat("]", 65), "1:68: error: this is nested deeper than the limit of 64"},
		"nested aliases":   {"k0: &k0 []\n" + repeat(64, "kNEXT: &kNEXT [*kTHIS]\n"), "65:12: error: this is nested deeper"},
		"a bomb":           {"k0: &k0 1\n" + repeat(30, "kNEXT: &kNEXT [*kTHIS, *kTHIS, *kTHIS]\n"), "13:…stand for more than the limit of 1000000 values"},
		"many values":      {strings.Repeat("1,", 300_001), "1:1: error: this holds more than the limit of 300000 values"},
		"long inheritance": {"a0: {components: {Body: }}\n" + repeat(65, "aNEXT: {extends: aTHIS}\n"), "66:16: error: this inherits through more than the limit of 64"},
		"a huge component": {"a: {extends: platform, components: {Path: {points: [" + repeat(4000, "[THIS, 1],") + "]}}}", "1:37: error: this Path holds more than the limit of 10000"},
		"multiplied values": {"a: {extends: platform, components: {Path: {points: [" + repeat(3000, "[THIS, 1],") + "]}}}\n" + repeat(300, "bTHIS: {extends: a}\n"),
			"…with what they inherit, the archetypes up to here hold more than the limit"},
	} {
		t.Run(name, func(t *testing.T) {
			_, problems := loadArchetypes(t, c.text)
			contenttest.Expect(t, problems, "a.yaml:"+c.want)
		})
	}
}

func TestThousandsOfProblemsAreCounted(t *testing.T) {
	_, problems := loadArchetypes(t, repeat(1500, "aTHIS: {extends: nothing}\n"))
	contenttest.Expect(t, problems[min(len(problems), 1000):], "a.yaml:1001:…error: from here on, 500 more problems aren't listed")
}

func TestInheritance(t *testing.T) {
	library, problems := loadArchetypes(t, `
heir: {extends: [walker, fast, slow], remove: [Stompable], components: {Patrol: , Hazard: {damage: 3}}}
fast: {abstract: true, components: {Patrol: {speed: 9, turn_delay: 1}}}
slow: {abstract: true, components: {Patrol: {speed: 1}}}
fresh: {extends: heir, remove: Patrol, components: {Patrol: }}
walker: {patch: true, remove: [Returns], components: {Patrol: {speed: 4, probe_depth: 2}}}
`+repeat(63, "aTHIS: {extends: aNEXT}\n")+"a63: {components: {Body: }}")
	contenttest.Expect(t, problems)
	heir := prefab(t, library, "heir")
	if p := components.Patrol.In(heir); p.Speed != 1 || p.TurnDelay != 1 || p.ProbeDepth != 2 || p.ProbeAhead != 0.2 {
		t.Errorf("the last parent, the one before, the patch and the default should each show in %+v", p)
	}
	if components.Stompable.In(heir) != nil || components.Returns.In(heir) != nil || components.Hazard.In(heir).Damage != 3 {
		t.Error("heir has the wrong components")
	}
	if p := components.Patrol.In(prefab(t, library, "fresh")); p.Speed != 3 {
		t.Errorf("a component that is removed and added starts afresh, not as %+v", p)
	}
	if walker := prefab(t, library, "walker"); components.Patrol.In(walker).Speed != 4 || components.Hazard.In(walker).Damage != 1 {
		t.Error("walker should have its patch, and nothing of its heir")
	}
}

func TestAnArchetypeReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "it:\n  extends: walker\n  components:\n    Patrol: {speed: 5, turn_at_ledges: false}\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(clean, "\n", "  \r\n\r\n"), strings.ReplaceAll(clean, "\n", "\r"), utf16, strings.ToUpper(clean),
		"---\n" + clean + "...\n", "format: 1\n" + strings.Replace(clean, "5,", "+5.0,", 1), strings.Replace(clean, "false", "no", 1),
		`{"it": {"extends": ["walker"], "components": {"Patrol": {"speed": 5e0, "turn_at_ledges": false}}}}`,
		"a: &a {extends: gem, components: {Patrol: {speed: 5, turn_at_ledges: off}, WallSense: }}\nit: {<<: *a, extends: walker}",
	} {
		library, problems := loadArchetypes(t, text)
		contenttest.Expect(t, problems)
		if p := components.Patrol.In(prefab(t, library, "it")); p.Speed != 5 || p.TurnAtLedges {
			t.Errorf("%q gives %+v", text, p)
		}
	}
}
