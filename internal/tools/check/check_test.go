package check_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/check"
)

type files = contenttest.Files

func TestShippedContentIsClean(t *testing.T) {
	contenttest.Expect(t, check.Run(contenttest.Registry(t), content.Options{}, nil).Problems)
}

func TestEachKindOfPath(t *testing.T) {
	const (
		typo     = "bat:\n  extends: flyer\n  components:\n    Path: {sped: 2}\n"
		misspelt = `:4:12: error: Path has no field "sped"; did you mean "speed"?`
		bat      = "bat: {extends: flyer}\n"
		tmx      = `<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16"><objectgroup>
			<object id="1" type="solid" x="0" y="48" width="96" height="16"/>
			<object id="2" type="Me" x="24" y="48"/><object id="3" type="goal" x="64" y="48"/></objectgroup></map>`
		wrapper = "source: raw.tmx\naliases: {Me: player}\n"
	)
	for name, c := range map[string]struct {
		files       files
		paths, want []string
	}{
		"an archetype file": {files{"bat.yaml": typo}, []string{"bat.yaml"}, []string{"bat.yaml" + misspelt}},
		"a hazard on no layer": {files{"a.yaml": "mine: {components: {Body: , Hazard: }}"}, []string{"a.yaml"},
			[]string{"a.yaml:1:29: warning: mine has Hazard, but its Body is on no layer"}},
		"a mod": {files{"m/archetypes/bat.yaml": typo}, []string{"m"}, []string{"m/archetypes/bat.yaml" + misspelt}},
		"a zip": {files{"m.zip": files{"archetypes/bat.yaml": typo}.Zip(t)}, []string{"m.zip"},
			[]string{"m.zip/archetypes/bat.yaml" + misspelt}},
		"a manifest": {files{"m/mod.yaml": "nam: m"}, []string{"m/mod.yaml"},
			[]string{`m/mod.yaml:1:1: error: a mod has no field "nam"`}},
		"files of a mod, with the rest of it": {
			files{"m/mod.yaml": "", "m/archetypes/a.yaml": bat, "m/archetypes/b.yaml": "big: {extends: bat}",
				"m/levels/l.yaml": room(pens, "{archetype: big, at: [12, 2]}")},
			[]string{"m/archetypes/b.yaml", "m/levels/l.yaml"}, nil},
		"a level with loose archetypes": {files{"a.yaml": bat, "l.yaml": room(pens, "{archetype: bat, at: [12, 2]}")},
			[]string{"l.yaml", "a.yaml"}, nil},
		"a folder of levels": {files{"d/l.yaml": room("\n.P.\n###")}, []string{"d"},
			[]string{"d/l.yaml:1:1: warning: this level has no goal"}},
		"an input file": {files{"run.txt": "5\n10 rihgt\n"}, []string{"run.txt"},
			[]string{`run.txt:2:4: error: there is no action "rihgt"; did you mean "right"?`}},
		"a recording's level": {files{"r.txt": "#@ level playgrund\n5\n"}, []string{"r.txt"},
			[]string{`r.txt:1:1: error: its level "playgrund"…did you mean "playground"?`}},
		"a recording's player": {files{"r.txt": "#@ level playground\n#@ as gem\n"}, []string{"r.txt"},
			[]string{"r.txt:2:1: error: gem can't be played as"}},
		"a mod's recordings": {files{
			"m/levels/a.input": "#@ level playground\n#@ expect event jumpd\n#@ expect var coyns 0\n#@ expect event died to walkr\n",
			"m/levels/b.input": "5\n#@ level playgrund\n", "m/levels/c.input": "5 rihgt\n",
			"m/levels/d.input": "#@ level playground\n#@ expect event jumped 2 to player 1\n",
		}, []string{"m"}, []string{
			`m/levels/a.input:2:17: error: there is no event "jumpd"; did you mean "jumped"?`, `m/levels/a.input:3:15: error: nothing uses`,
			`m/levels/a.input:4:17: error: …did you mean "walker"?`, `m/levels/b.input:2:1: error: its level`, `m/levels/c.input:1:3: error: `,
		}},
		"a level's name": {nil, []string{"playground"}, nil},
		"an unknown name": {nil, []string{"playgrund"},
			[]string{`playgrund:1:1: error: there is no level "playgrund"; did you mean "playground"?`}},
		"missing files": {nil, []string{"a.yaml", "b.zip", "c.txt"},
			[]string{"a.yaml:1:1: error: there is no such file", "b.zip:1:1: error: there is no such file", "c.txt:1:1: error: "}},
		"a lone picture": {files{"a.png": ""}, []string{"a.png"},
			[]string{"a.png:1:1: error: a .png file can't be checked alone"}},
		"a bare map": {files{"raw.tmx": tmx}, []string{"raw.tmx"},
			[]string{"raw.tmx:1:1: warning: this level has no player", "raw.tmx:3:…Me"}},
		"a map and its wrapper":  {files{"raw.tmx": tmx, "w.yaml": wrapper}, []string{"raw.tmx", "w.yaml"}, nil},
		"a wrapped map in a mod": {files{"m/levels/raw.tmx": tmx, "m/levels/w.yaml": wrapper}, []string{"m"}, nil},
	} {
		t.Run(name, func(t *testing.T) { contenttest.Expect(t, run(t, c.files, c.paths...), c.want...) })
	}
}

func TestSlipsThatLoadAreWarnedOf(t *testing.T) {
	jump, err := fs.ReadFile(ledge.Builtin().Content, "assets/sounds/jump.wav")
	contenttest.Must(t, err)
	const tmx = `<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16"><objectgroup>
		<object id="1" type="solid" x="0" y="48" width="144" height="16"/><object id="2" type="hero" x="16" y="48"/>
		<object id="3" type="goal" x="64" y="48"><properties><property name="locked_by" value="x"/></properties></object></objectgroup></map>`
	for want, mod := range map[string]files{
		"has no Sprite.sheet":      {"m/archetypes/a.yaml": "a: {extends: any_enemy}"},
		"far larger than the body": {"m/archetypes/a.yaml": "a: {extends: gem, components: {Sprite: {sheet: logo}}}"},
		"shoot happens on every": {
			"m/archetypes/a.yaml": "a: {extends: cannon, components: {Brain: {states: {warn: {do: [{shoot: pellet}]}}}}}",
		},
		`did you mean "jump"?`:     {"m/assets/sounds/jmup.wav": string(jump), "m/assets/sounds/land.wav": string(jump)},
		"music goes in":            {"m/assets/sounds/meadow.wav": string(jump)},
		"there is no blob.png.png": {"m/assets/sprites/blob.png.json": "{}"},
		"already a player":         {"m/levels/l.yaml": room(pens, "{archetype: hero, at: [12, 1]}")},
		"leads to [192, 3], outside": {"m/levels/l.yaml": room(pens,
			"{archetype: platform, at: [12, 3], components: {Path: {points: [[180, 0]]}}}")},
		"name it Goal.locked_by": {"m/levels/l.tmx": tmx},
		"doesn't wrap this map":  {"m/levels/l.tmx": "", "m/levels/l.yaml": room(pens)},
	} {
		t.Run(want, func(t *testing.T) {
			if got := run(t, mod, "m"); len(got) != 1 || !got[0].Warning || !strings.Contains(got[0].Message, want) {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestEveryProblemIsReportedOnceAtItsSource(t *testing.T) {
	contenttest.Expect(t, run(t, files{
		"m/archetypes/a.yaml": `base:
  abstract: true
  extends: walker
  components:
    Sprite: {sheet: wallker}
    Feel: {on: {landes: {sound: thub}, jumped.ground: {particles: dusty}}}
one: {extends: base}
two: {extends: base}
broken: {extends: charger, components: {Body: {size: big}, Brain: {start: nowhere}}}
poser:
  extends: walker
  components:
    Brain: {start: a, states: {a: {enter: [{play: dance}, {sound: bonkk}, {spawn: broken}]}}}
`,
		"m/levels/l.yaml": room(pens, "{archetype: one, at: [12, 3]}", "{archetype: broken, at: [12, 1]}",
			"{archetype: nothing, at: [12, 1]}", "{archetype: poser, at: [15, 1]}"),
		"m/assets/sprites/bad.png": "text",
		"m/assets/sounds/bad.wav":  "text",
	}, "m"),
		`m/archetypes/a.yaml:5:21: warning: there is no sprite "wallker"; did you mean "walker"?`,
		`m/archetypes/a.yaml:6:17: warning: there is no event "landes"; did you mean "landed"?`,
		`m/archetypes/a.yaml:6:33: warning: there is no sound "thub"`,
		`m/archetypes/a.yaml:6:67: warning: there is no sprite "dusty"`,
		"m/archetypes/a.yaml:9:54: error: Body.size must be two numbers",
		`m/archetypes/a.yaml:9:75: error: this Brain has no state "nowhere"`,
		`m/archetypes/a.yaml:13:51: warning: the sprite "walker" (set at archetypes/…has no animation "dance"`,
		`m/archetypes/a.yaml:13:67: warning: there is no sound "bonkk"; did you mean "bonk"?`,
		"m/assets/sounds/bad.wav:1:1: error: ",
		"m/assets/sprites/bad.png:1:1: error: ",
		"m/levels/l.yaml:1:12: warning: one's floor ray reaches nothing",
		`m/levels/l.yaml:3:15: error: there is no archetype "nothing"`,
	)
}

func TestTwoModsThatPatchOneField(t *testing.T) {
	const patch = "gem: {patch: true, components: {Pickup: {linger: 1}}}"
	contenttest.Expect(t, run(t, files{"a/archetypes/p.yaml": patch, "b/archetypes/p.yaml": patch}, "a", "b"),
		"b/archetypes/p.yaml:1:42: warning: gem.Pickup.linger is also patched at a/archetypes/p.yaml:1:42")
}
