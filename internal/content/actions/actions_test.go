package actions_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

type files = contenttest.Files

// gate is a wall that goes when the player presses an action.
const gate = `gate:
  components:
    Body: {size: [1, 12], type: static, solid: true, layer: terrain}
    Rules: [{when: {pressed: glide}, do: despawn}]
`

const gated = "legend: {P: hero, X: gate, G: goal}\ntiles: ['.P....X....G.', '#############']"

// load loads the files as the mod m.
func load(t *testing.T, mod files, plugins ...world.Plugin) (*content.Library, diag.List) {
	t.Helper()
	inside := files{"m/mod.yaml": "name: m"}
	for name, text := range mod {
		inside["m/"+name] = text
	}
	inside.Enter(t)
	return content.Load(contenttest.Registry(t, plugins...), content.Options{Mods: []string{"m"}})
}

func level(t *testing.T, text string, mod files, plugins ...world.Plugin) *content.Level {
	t.Helper()
	library, problems := load(t, mod, plugins...)
	contenttest.Expect(t, problems)
	level, problems := library.ParseLevel("room", []byte(text))
	contenttest.Must(t, problems.Err())
	return level
}

func TestDeclarationsAsPeopleWriteThem(t *testing.T) {
	plugin := world.Plugin{Name: "p", Actions: []world.ActionSpec{{Name: "big_hop", Keys: []string{"B"}}, {Name: "use"}}}
	library, problems := load(t, files{"Actions.yml": "\ufeffformat: 1\r\nGlide: {Title: Планер, keys: [g, 1], buttons: pady}\r\n" +
		"big_hop: {buttons: [l3]}\r\nattack: {title: Sword, keys: ctrl, buttons: []}\r\n"}, plugin)
	contenttest.Expect(t, problems)
	got := fmt.Sprint(library.Actions.All[8:])
	want := "[{{attack Sword [ControlLeft] []} attack} {{use Use [E F] [LT]} use} {{big_hop Big hop [B] [L3]} } {{glide Планер [G Digit1] [Y]} }]"
	if got != want || library.Actions.Coded != world.Use|world.Use<<1 {
		t.Errorf("got %s, of which %b are a plugin's", got, library.Actions.Coded)
	}
}

func TestMistakesAreReportedAtTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"- glide":                   "1:1: error: this takes a mapping",
		"glide: G":                  "1:8: error: glide takes a mapping",
		"glide: {key: G}":           `1:9: error: glide has no field "key"; did you mean "keys"?`,
		"glide: {keys: [G, Spcae]}": `1:19: error: there is no key "Spcae"; did you mean "Space"?`,
		"glide: {keys: [Я]}":        `1:16: error: there is no key "Я"; name it by its place`,
		"glide: {buttons: [Z]}":     `1:19: error: there is no button "Z"; use one of A, B`,
		"glide: {keys: [esc]}":      "1:16: error: the key Escape is reserved",
		"glide: {keys: [G, H, I]}":  "1:22: error: glide has more than the limit of 2 keys",
		"glide: {keys: [Space]}":    "1:16: warning: the key Space is already a default of jump",
		"glide: {title: \"a\\nb\"}": "1:16: error: the title of glide must be one line",
		"air dash: {}":              `1:1: error: "air dash" can't be an action's name`,
		"pause: {}":                 `1:1: error: the action name "pause" is taken`,
		"glide: {}\nGLIDE: {}":      "2:1: error: …already",
		strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), ":\n") + ":\naa:\nbb:\ncc:\ndd:\nee:\nff:\ngg:\nhh:": `33:1: error: "gg" is past the limit of 32 added actions, which are a, b, c,`,
	} {
		_, problems := load(t, files{"actions.yaml": text})
		contenttest.Expect(t, problems, "m/actions.yaml:"+want)
	}
	_, problems := load(t, files{"actions.yaml": "glid:", "archetypes/a.yaml": gate})
	contenttest.Expect(t, problems, `m/archetypes/a.yaml:4:30: error: there is no action "glide" among left, …, use, glid; did you mean "glid"?`)
}

func TestAttackAndUseAreOfferedOnlyWhereContentUsesThem(t *testing.T) {
	const spawner = "legend: {S: {archetype: gem, components: {Rules: [{when: {pressed: ATTACK}, do: {spawn: sage}}]}}}\ntiles: [S]"
	const sage = "sage: {components: {Body: , Rules: [{when: {touched: player}, do: {say: Hello}}]}}"
	if got := level(t, spawner, files{"archetypes/a.yaml": sage}).ExtraActions(); got != actions.Optional {
		t.Errorf("the level uses %q", got)
	}
	plain := level(t, "tiles: ['#']", files{"actions.yaml": "glide:", "levels/a.yaml": strings.Replace(spawner, "sage", "gem", 1)})
	glide := world.Use << 1
	if plain.ExtraActions() != 0 || plain.OfferedActions() != actions.Basic|glide {
		t.Errorf("a plain level uses %b, and offers %b", plain.ExtraActions(), plain.OfferedActions())
	}
	if got := plain.Library.OfferedActions(); !got.Has(world.Attack) {
		t.Errorf("all levels together offer %b", got)
	}
	plugin := world.Plugin{Name: "sword", Actions: []world.ActionSpec{{Name: "attack"}}}
	if got := level(t, "tiles: ['#']", nil, plugin).ExtraActions(); got != world.Attack {
		t.Errorf("with a plugin the level uses %q", got)
	}
}

func TestASolvedRunMeansTheSameAmongOtherActions(t *testing.T) {
	first := level(t, gated, files{"actions.yaml": "glide:\nspare:", "archetypes/a.yaml": gate})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	result, err := solve.Solve(ctx, first, solve.Options{TPS: 50})
	if contenttest.Must(t, err); !result.Found {
		t.Fatal("the solver found no way")
	}
	text := replay.Record(replay.HeaderFor(first, "", 50, 0, ""), first.NewWorld(50, 0), result.Inputs)
	if !strings.Contains(string(text), "#@ actions glide spare\n") || strings.Count(string(text), "spare") != 1 {
		t.Errorf("the recording is\n%s", text)
	}

	second := level(t, gated, files{"actions.yaml": "dive:\nroll:\nglide:", "archetypes/a.yaml": gate})
	for _, readWith := range []*content.Level{first, second} {
		recording, err := replay.Parse("run", text, readWith.Actions...)
		contenttest.Must(t, err)
		w := second.NewWorld(50, 0)
		if drift := recording.Play(w); drift != 0 || replay.OutcomeOf(w).FinishedAt == 0 {
			t.Errorf("it drifts at %d, and ends as %+v", drift, replay.OutcomeOf(w))
		}
	}
	if _, err := replay.Parse("run", text); err == nil || !strings.Contains(err.Error(), `action "glide", which nothing declares now; it was recorded with the mods m`) {
		t.Errorf("without the mod: %v", err)
	}
}

func TestAProgramsOwnBitsStillReachTheWorldAndItsHash(t *testing.T) {
	room := level(t, "legend: {P: hero}\ntiles: [P, '#']", nil)
	hashes := map[uint64]bool{}
	for _, own := range actions.Each(^actions.Basic) {
		w := room.NewWorld(50, 0)
		if w.Step(own); w.Input() != own {
			t.Errorf("%b became %b", own, w.Input())
		}
		hashes[w.Hash()] = true
	}
	if len(hashes) != 56 {
		t.Errorf("56 bits gave %d hashes", len(hashes))
	}
}

func TestScriptsAndTheSoakHoldAPluginsAction(t *testing.T) {
	glided := 0
	plugin := world.Plugin{Name: "wings", Actions: []world.ActionSpec{{Name: "glide"}}, Systems: []world.System{{Name: "glide", Run: func(w *world.World) {
		if w.Input().Has(world.Action("glide").Input(w)) {
			glided++
		}
	}}}}
	ledgetest.Parse(t, "tiles: ['#']", plugin).Play("3 Glide right; 2 attack")
	if glided != 3 {
		t.Errorf("the script glided for %d ticks", glided)
	}
	contenttest.Must(t, soak.Run(level(t, "tiles: ['#']", nil, plugin), 1, 50, 500, 1, false))
	if glided == 3 {
		t.Error("the soak never glided")
	}
}

func FuzzActions(f *testing.F) {
	f.Add("glide: {title: Glide, keys: [G], buttons: [Y]}")
	f.Add("format: 1\nattack: &a {keys: 1, buttons: [PadLT, home]}\njump: {<<: *a, title: 跳}\nledge:use:")
	f.Fuzz(func(t *testing.T, text string) {
		var problems diag.List
		overlay := packs.NewOverlay([]*packs.Pack{{FS: files{"actions.yaml": text}.FS()}}, nil, &problems)
		table := actions.Load([]world.Plugin{ledge.Builtin()}, overlay, &problems)
		for _, p := range problems {
			if p.Pos.File == "" || p.Message == "" {
				t.Fatalf("a problem with no place or no cause: %v", p)
			}
		}
		for i, a := range table.All {
			unknownKey := slices.ContainsFunc(a.Keys, func(key string) bool { return !slices.Contains(actions.Keys, key) })
			if a.Bit != 1<<i || a.Bit == 0 || a.Title == "" || len(a.Keys) > 2 || len(a.Buttons) > 2 || unknownKey {
				t.Fatalf("action %d is %+v", i, a)
			}
			recording, err := replay.Parse("input", []byte("1 "+a.Name), table.Added...)
			if err != nil || recording.At(1) != a.Bit {
				t.Fatalf("an input can't hold %q: %v", a.Name, err)
			}
		}
	})
}
