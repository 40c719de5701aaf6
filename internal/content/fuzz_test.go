package content_test

import (
	"io/fs"
	"math"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// playable fails if a problem has no file, or if a level that loaded can't run for a few ticks.
func playable(t *testing.T, level *content.Level, problems diag.List) {
	t.Helper()
	for _, p := range problems {
		if p.Pos.File == "" || p.Message == "" {
			t.Fatalf("a problem with no place or no cause: %v", p)
		}
	}
	if (level == nil) != problems.Failed() {
		t.Fatalf("level %v, with the problems %v", level, problems)
	}
	if level == nil {
		return
	}
	w := level.NewWorld(world.DefaultTPS, 1)
	for range 5 {
		w.Step(world.Right | world.Jump)
	}
	for _, e := range w.Entities() {
		if sum := e.Body.Pos.X + e.Body.Pos.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("%s is at %v", e.Name(), e.Body.Pos)
		}
	}
}

func FuzzArchetypes(f *testing.F) {
	f.Add("it: {extends: [base], remove: [Hazard], components: {Patrol: {speed: 5}}}\nbase: {patch: true, abstract: no}")
	f.Add("a: &a {components: {Body: {size: [1, 2], mask: terrain}}}\nit: {<<: *a}")
	f.Add(`it: {extends: base, components: {Motor: , Life: , Path: {points: [[1, 2]]}, Feel: {on: {landed: {sound: a}}},
  Brain: {start: a, states: {a: {do: [jump, {shoot: base}], next: [{when: {any: [hurt, {not: {after: 0.01}}]}, to: b}]}, b: {enter: {disable: Life}}}}}}`)
	f.Add(`it: {extends: base, settings: {n: 2, to: {default: door}}, components: {Tags: [$to], Parts: [{archetype: base, count: $n}], Zone: {drag: 0.5},
  Rules: [{do: [{give: {Dash: {}, for: 0.02}}, {add: "k_$to"}, {send: $to}]}, {when: {heard: $to}, do: [{become: base}, {say: {pages: [a]}}]},
  {while: {touching: {who: {layer: enemy, within: 3}}}, do: [{push: {speed: [1, 2], who: other}}, {attach: {to: other}}], else: [despawn]}]}}`)
	f.Add(`it: {components: {Body: {size: [2, 1], mask: terrain}, Prop: {shape: polygon, points: [[0, 0], [1, 0], [0, 1]], bounce: 0.5},
  Joints: [{type: spring, anchor: [0, 3], strength: 90}, {type: motor, speed: 9, limits: [-5, 5]}], Rules: [{do: [{impulse: [3, 9]}]}]}}`)
	// The built-in archetypes would take most of each run.
	const base = "base: {components: {Body: {layer: enemy, mask: terrain}, WallSense: , Patrol: , Hazard: }}"
	f.Fuzz(func(t *testing.T, text string) {
		plugin := ledge.Builtin()
		plugin.Content = files{"layers.yaml": "[enemy]", "archetypes/a.yaml": base, "archetypes/b.yaml": text}.FS()
		reg, err := registry.New(plugin)
		contenttest.Must(t, err)
		library, problems := content.Load(reg, content.Options{})
		var level *content.Level
		if !problems.Failed() {
			level, problems = library.ParseLevel("room", []byte("legend: {I: it}\ntiles: ['.I..', '####']"))
		}
		playable(t, level, problems)
	})
}

func FuzzLevel(f *testing.F) {
	sample, err := fs.ReadFile(samples, "testdata/v1/level.yaml")
	contenttest.Must(f, err)
	f.Add(sample)
	f.Add([]byte("legend: {W: {archetype: walker, name: a}}\ntiles: ['W/', '##']\nentities: [&e {archetype: block, at: [1, 1]}, *e]"))
	f.Add([]byte("source: a.tmx\nlevel: b\naliases: {c: gem}"))
	f.Add([]byte(`{version: 2, needs: [Dash, door], tiles: ['#}}{#', '.....', '<<#>>'], entities: [{archetype: door, at: [1, 1], with: {channel: a}},
  {archetype: hero, at: [2, 1]}, {archetype: bridge, at: [3, 2], size: [4, 1]}, {archetype: passage, at: [2, 1], with: {to: gym, at: goal}}]}`))
	library, _ := content.Load(contenttest.Registry(f), content.Options{})
	f.Fuzz(func(t *testing.T, text []byte) {
		level, problems := library.ParseLevel("room", text)
		playable(t, level, problems)
	})
}

// FuzzModFiles tries each text as a mod's mod.yaml and as its campaign.yaml.
func FuzzModFiles(f *testing.F) {
	f.Add("{name: a, version: 1.2-beta, requires: ['b >= 1, < 2.0', ledge != 0.2]}")
	f.Add("{title: A, more_worlds: [{name: B, levels: [gym]}], worlds: [], styles: [{archetype: hero, title: H}], ending: C}")
	reg := contenttest.Registry(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"mod.yaml", "campaign.yaml"} {
			_, problems := content.Load(reg, content.Options{Mods: []string{files{"mod.yaml": "", name: text}.Zip(t)}})
			for _, p := range problems {
				if p.Pos.File == "" || p.Message == "" {
					t.Fatalf("a problem with no place or no cause: %v", p)
				}
			}
		}
	})
}
