package controls_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/world"
)

const glide = "glide: {keys: [G, H], buttons: [L3]}"

func tableOf(t *testing.T, yaml string) *actions.Table {
	t.Helper()
	plugin := world.Plugin{Name: "test", Content: contenttest.Files{"actions.yaml": yaml}.FS()}
	library, problems := content.Load(contenttest.Registry(t, plugin), content.Options{})
	contenttest.Must(t, problems.Err())
	return library.Actions
}

// opened returns the bindings of a settings file, with attack, use and a table's actions on offer.
func opened(t *testing.T, file []byte, table *actions.Table) *controls.Bindings {
	t.Helper()
	b := controls.Defaults()
	contenttest.Must(t, json.Unmarshal(file, &b))
	b.Offer(table, actions.Optional)
	return &b
}

func saved(t *testing.T, b *controls.Bindings) []byte {
	t.Helper()
	data, err := json.Marshal(b)
	contenttest.Must(t, err)
	return data
}

// shown has a line for each action, such as "Jump: Space Z PadA -".
func shown(b *controls.Bindings) string {
	var page strings.Builder
	for _, a := range b.Offered() {
		fmt.Fprintf(&page, "%s:", b.Title(a))
		for _, c := range b.Of(a) {
			name, _ := c.MarshalText()
			if c == 0 {
				name = []byte("-")
			}
			fmt.Fprintf(&page, " %s", name)
		}
		page.WriteString("\n")
	}
	return page.String()
}

func expectRows(t *testing.T, b *controls.Bindings, rows ...string) {
	t.Helper()
	for _, row := range rows {
		if !strings.Contains(shown(b), row+"\n") {
			t.Errorf("no row %q in\n%s", row, shown(b))
		}
	}
}

func TestActionsAreTheSimulationsInputBits(t *testing.T) {
	b := opened(t, []byte("{}"), tableOf(t, glide))
	for a, want := range map[controls.Action]world.Input{controls.Left: world.Left, controls.Slam: world.Slam,
		controls.Attack: world.Attack, controls.Use: world.Use} {
		if named, _ := b.Named(world.Action(want.String())); named != a || world.Input(controls.SetOf(a)) != want {
			t.Errorf("%s is action %d, and named %d", want, a, named)
		}
	}
	var mapper controls.Mapper
	var latch controls.Latch
	latch.Feed(mapper.Map(strike(ebiten.KeyG), b, 0.25, 0))
	if got := world.Input(latch.Tick()); got != world.Use<<1 {
		t.Errorf("G holds %b", got)
	}
}

func TestContentKnowsEveryKeyByEbitenginesName(t *testing.T) {
	var want []string
	for k := range ebiten.KeyMax + 1 {
		if !slices.Contains([]ebiten.Key{ebiten.KeyAlt, ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyMeta}, k) {
			want = append(want, k.String())
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(actions.Keys)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the keys are %v, want %v", actions.Keys, want)
	}
}

func TestReleasedSettingsGainTheNewDefaults(t *testing.T) {
	file, err := os.ReadFile("../../tests/released/testdata/v1/saves/settings.json")
	contenttest.Must(t, err)
	var settings struct{ Bindings json.RawMessage }
	contenttest.Must(t, json.Unmarshal(file, &settings))
	table := tableOf(t, glide)
	expectRows(t, opened(t, settings.Bindings, table), "Jump: Space Z PadA -", "Attack: V J PadY -", "Use: E F PadLT -",
		"Glide: G H PadL3 -")

	rebound := strings.NewReplacer(`"Z"`, `"V"`, `"PadB"`, `"PadY"`, `"Q"`, `"G"`).Replace(string(settings.Bindings))
	b := opened(t, []byte(rebound), table)
	want := []string{"Jump: Space V PadA -", "Slam: C L PadY -", "Rewind: G - PadLB -", "Attack: - J - -", "Glide: - H PadL3 -"}
	expectRows(t, b, want...)
	expectRows(t, opened(t, saved(t, b), table), want...)
}

func TestChoicesOutlastTheirMod(t *testing.T) {
	table := tableOf(t, glide)
	b := opened(t, []byte("{}"), table)
	action, _ := b.Named("glide")
	contenttest.Must(t, b.Bind(action, 0, controls.Key(ebiten.KeyP)))
	contenttest.Must(t, b.Clear(action, controls.FirstPadSlot))

	without := opened(t, saved(t, b), actions.Builtin())
	if strings.Contains(shown(without), "Glide") {
		t.Errorf("without its mod:\n%s", shown(without))
	}
	without.Restore()
	contenttest.Must(t, without.Bind(controls.Jump, 1, controls.Key(ebiten.KeyH)))
	expectRows(t, opened(t, saved(t, without), tableOf(t, "dive:\n"+glide)), "Glide: P - - -", "Jump: Space H PadA -", "Dive: - - - -")
}

func TestAClearedBindingStaysClear(t *testing.T) {
	b := opened(t, []byte(`{"Attack": [], "use": ["", "F"]}`), actions.Builtin())
	expectRows(t, opened(t, saved(t, b), actions.Builtin()), "Attack: - - - -", "Use: - F - -")
	if got := new(controls.Mapper).LabelByName(b, "attack"); got != "Attack (no key)" {
		t.Errorf("the prompt is %q", got)
	}
	if err := b.Clear(controls.Jump, controls.FirstPadSlot); err == nil {
		t.Error("jump lost its only button")
	}
}

func TestDeclaredDefaultsComeBeforeThoseOfAttackAndUse(t *testing.T) {
	before := saved(t, opened(t, []byte("{}"), actions.Builtin()))
	b := opened(t, before, tableOf(t, "attack: {title: Sword, keys: [B]}\nglide: {keys: [E], buttons: [PadLT]}"))
	expectRows(t, b, "Sword: B - PadY -", "Glide: E - PadLT -", "Use: - F - -")
}

func TestAttackIsHiddenUntilItIsOffered(t *testing.T) {
	b := controls.Defaults()
	if _, offered := b.Named("attack"); offered || new(controls.Mapper).LabelByName(&b, "attack") != "" {
		t.Errorf("a new player has\n%s", shown(&b))
	}
	contenttest.Must(t, b.Bind(controls.Dash, controls.FirstPadSlot, controls.PadY))
	b.Offer(actions.Builtin(), world.Attack)
	expectRows(t, &b, "Dash: X K PadY PadRB", "Attack: V J - -")
}
