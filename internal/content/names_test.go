package content_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/internal/tools/explain"
	"github.com/ledge-engine/ledge/internal/tools/schema"
	"github.com/ledge-engine/ledge/internal/tools/trace"
	"github.com/ledge-engine/ledge/world"
)

type cordData struct {
	Length int            `yaml:"length"`
	Makes  string         `yaml:"makes" ref:"archetype" default:"hatch"`
	Tells  world.AnyEvent `yaml:"tells" default:"tugged"`
	Ticks  int
}

type tug[T any] struct{}

func (*tug[T]) Do(c brain.Context) {
	if _, ledges := any(*new(T)).(int); ledges {
		ledgeTugged.Emit(c.World, c.Entity, hardTug{})
	} else {
		userTugged.Emit(c.World, c.Entity, struct{}{})
	}
}

var (
	ledgeCord, userCord     = world.NewComponent[cordData]("Cord", "Ledge's."), world.NewComponent[cordData]("Cord", "A user's.")
	ledgeTugged, userTugged = world.NewEvent[hardTug]("tugged", "Ledge's."), world.NewEvent[struct{}]("tugged", "A user's.")
)

func counting(name string, c *world.Component[cordData]) world.System {
	return world.System{Name: name, Run: func(w *world.World) { c.Each(w, func(_ *world.Entity, cord *cordData) { cord.Ticks++ }) }}
}

const cordMap = `<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8"><objectgroup>
<object id="1" type="hatch" x="8" y="8"><properties><property name="Cord.length" value="5"/></properties></object>
<object id="2" type="ledge:hatch" x="16" y="8"><properties><property name="ledge:Cord.length" value="6"/></properties></object>
</objectgroup></map>`

// laterLedge stands in for a later release, with a new name of each kind.
func laterLedge(t *testing.T) ledge.Plugin {
	t.Helper()
	p, all := ledge.Builtin(), fstest.MapFS{}
	contenttest.Must(t, fs.WalkDir(p.Content, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[name] = &fstest.MapFile{}
			all[name].Data, err = fs.ReadFile(p.Content, name)
		}
		return err
	}))
	for name, text := range (files{
		"layers.yaml": string(all["layers.yaml"].Data) + "- mist\n",
		"archetypes/later.yaml": `
hatch: {components: {Body: {type: static, layer: mist}, Cord: {length: 1, makes: hatch, tells: tugged}, Feel: {on: {tugged: {count: 1}}}}}
winch:
  extends: hatch
  components:
    Brain: {start: a, states: {a: {enter: [tug, {spawn: hatch}, {disable: Cord}]}}}`,
		"archetypes/chest.yaml": `
chest: {extends: gem, settings: {prize: hatch, depth: 1}, components: {Cord: {makes: $prize, length: $depth, tells: tugged}}}`,
		"levels/mill.yaml": "legend: {h: hatch, w: {archetype: winch, components: {Cord: {length: 3}}}}\ntiles: 'h.w'",
		"levels/loft.tmx":  cordMap,
	}) {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	all["assets/sprites/hatch.png"], all["assets/sprites/hatch.json"] = all["assets/sprites/gem.png"], all["assets/sprites/gem.json"]
	all["assets/sounds/tug.wav"] = all["assets/sounds/jump.wav"]
	all["assets/themes/fog.yaml"] = &fstest.MapFile{Data: []byte("tiles: meadow/tiles.png")}
	p.Content, p.Components, p.Events = all, append(p.Components, ledgeCord), append(p.Events, ledgeTugged)
	p.Words = append(p.Words, brain.NewAction[*tug[int]]("tug", ""))
	p.Systems = append(p.Systems, counting("cord", ledgeCord), world.System{Name: "after_cord", After: "cord", Run: func(*world.World) {}})
	return p
}

// olderPlugin was written before Ledge had any of its names.
func olderPlugin() ledge.Plugin {
	idle, cord := func(*world.World) {}, counting("cord", userCord)
	cord.After = "input"
	return ledge.Plugin{
		Name: "older", Components: []world.AnyComponent{userCord}, Events: []world.AnyEvent{userTugged},
		Words:   []world.Word{brain.NewAction[*tug[string]]("tug", "")},
		Systems: []world.System{cord, {Name: "mine", Before: "cord", Run: idle}, {Name: "theirs", Before: "ledge:cord", Run: idle}},
		Content: files{
			"layers.yaml": "[mist]", "levels/mill.yaml": "tiles: '#'", "levels/attic.tmx": cordMap,
			"archetypes/a.yaml": `
Hatch: {components: {Body: {type: static, layer: mist}, Cord: {length: 2}}}
both:
  extends: winch
  components:
    Cord: {length: 4}
    ledge:Feel: {on: {tugged: {count: 2}, ledge:tugged.hard: {count: 3}}}
    Brain: {states: {a: {do: [tug, ledge:tug]}}}
cut: {extends: [ledge:hatch, hatch], remove: [ledge:Cord]}`,
		}.FS(),
	}
}

func loadLater(t *testing.T, plugins ...ledge.Plugin) *content.Library {
	t.Helper()
	reg, err := registry.New(append([]ledge.Plugin{laterLedge(t)}, plugins...)...)
	contenttest.Must(t, err)
	library, problems := content.Load(reg, content.Options{})
	contenttest.Expect(t, problems)
	return library
}

func start(t *testing.T, library *content.Library, name string) *world.World {
	t.Helper()
	level, problems := library.Level(name)
	contenttest.Must(t, problems.Err())
	return level.NewWorld(50, 0)
}

func TestBuiltInLevelsPlayTheSameWhenAUserHasTheirNames(t *testing.T) {
	alone, shadowed := loadLater(t), loadLater(t, olderPlugin())
	for _, name := range []string{"ledge/mill", "loft"} {
		var outputs [2]bytes.Buffer
		var hashes [2]uint64
		for i, library := range []*content.Library{alone, shadowed} {
			w := start(t, library, name)
			for range 3 {
				w.Step(0)
				contenttest.Must(t, trace.NewPrinter(&outputs[i], w, trace.Options{}).End(w))
			}
			hashes[i] = w.Hash()
		}
		if hashes[0] != hashes[1] || outputs[0].String() != strings.ReplaceAll(outputs[1].String(), "ledge/", "") || !strings.Contains(outputs[0].String(), `"hatch"`) {
			t.Errorf("%s has the hashes %x, and gives\n%s\nand\n%s", name, hashes, &outputs[0], &outputs[1])
		}
	}
	if len(start(t, alone, "mill").Entities()) != 2 || len(start(t, shadowed, "mill").Entities()) != 0 {
		t.Error("mill should be Ledge's level only until a user has one")
	}
}

func TestASettingsValueMeansWhatItsAuthorMeant(t *testing.T) {
	library := loadLater(t, olderPlugin())
	for with, want := range map[string]string{"{}": "ledge:hatch", "{depth: 2}": "ledge:hatch", "{prize: hatch}": "Hatch", "{prize: 'ledge:hatch'}": "ledge:hatch"} {
		level, problems := library.ParseLevel("l", []byte("tiles: c\nlegend: {c: {archetype: chest, with: "+with+"}}"))
		contenttest.Expect(t, problems)
		if got := ledgeCord.In(level.Placements[0].Prefab).Makes; got != want {
			t.Errorf("with %s it makes %s, want %s", with, got, want)
		}
	}
}

func TestAnOlderMapsPropertyCannotSpoilASettingOfLedges(t *testing.T) {
	files{"l.tmx": tiledRoom(`<object type="chest"><properties>` + mapProperty("depth", "abyssal") + mapProperty("prize", "gem") + `</properties></object>`)}.Enter(t)
	level, problems := loadLater(t).Level("l.tmx")
	contenttest.Expect(t, problems, "l.tmx:4:…warning: the setting depth: Cord.length must be a number")
	if c := ledgeCord.In(level.Placements[0].Prefab); c.Length != 1 || c.Makes != "gem" {
		t.Errorf("its Cord is %+v", c)
	}
}

func TestEachFileGetsItsOwnMeaningOfAName(t *testing.T) {
	library := loadLater(t, olderPlugin())
	both := prefab(t, library, "both")
	if c := ledgeCord.In(both); c.Length != 1 || c.Makes != "ledge:hatch" || c.Tells != ledgeTugged {
		t.Errorf("Ledge's Cord is %+v", c)
	}
	if c := userCord.In(both); c.Length != 4 || c.Makes != "Hatch" || c.Tells != userTugged {
		t.Errorf("the user's Cord is %+v", c)
	}
	if cut := prefab(t, library, "cut"); ledgeCord.In(cut) != nil || userCord.In(cut).Length != 2 {
		t.Error("the wrong Cord was removed")
	}
	if world.Body.In(both).Layer != 1<<6 || world.Body.In(prefab(t, library, "hatch")).Layer != 1<<6 {
		t.Error("a layer that both list should be one")
	}

	w := start(t, library, "attic")
	if userCord.Get(w.Entities()[0]).Length != 5 || ledgeCord.Get(w.Entities()[1]).Length != 6 || !w.Spawn("Hatch", w.Entities()[0].Home).Has(userCord) {
		t.Error("a user's map and Spawn should get the user's hatch, unless they ask for Ledge's")
	}
	e := w.Spawn("both", w.Entities()[0].Home)
	w.Step(0)
	var counts []int
	for _, event := range w.Events() {
		if event.Type.Name() == "tugged" {
			counts = append(counts, components.Feel.Get(e).On[registry.EventName(w.Level().Events, event.Type)].Count)
		}
	}
	if !slices.Equal(counts, []int{1, 2, 1}) || e.Has(ledgeCord) || !e.Has(userCord) || !w.Named("hatch#5").Has(ledgeCord) {
		t.Errorf("the inherited Brain should keep Ledge's words, component and archetype; the effects are %v", counts)
	}

	var order []string
	for _, s := range library.Registry.Systems {
		order = append(order, s.Name)
	}
	if all := strings.Join(order, " "); !strings.Contains(all, "input mine cord") || !strings.Contains(all, "theirs ledge:cord after_cord") {
		t.Errorf("the systems are %s", all)
	}
}

func TestTheToolsShowBothMeanings(t *testing.T) {
	library := loadLater(t, olderPlugin())
	a, err := library.Archetype("both")
	contenttest.Must(t, err)
	written, err := schema.Files(library)
	contenttest.Must(t, err)
	for text, wants := range map[string][]string{
		explain.Archetype(library, a):             {" ledge:Cord:", " Cord:", "ledge:tug"},
		string(written["reference.md"]):           {"### ledge:Cord", "### Cord", "`ledge:tugged`", "`ledge:tug`", "| ledge:hatch ", "| `tells` | event |"},
		string(written["archetypes.schema.json"]): {`"ledge:Cord"`, `"Cord"`, `"ledge:tugged"`},
	} {
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%.30q lacks %q", text, want)
			}
		}
	}
	files{"a.yaml": "it: {extends: [both, ledge:gem], components: {Sprite: {sheet: ledge/hatch}, Feel: {on: {ledge:died: {sound: ledge/tug}}}}}"}.Enter(t)
	contenttest.Expect(t, check.Run(library.Registry, content.Options{}, []string{"a.yaml"}).Problems)
	_, err = assets.LoadTheme(library.FS(), "ledge/fog")
	contenttest.Must(t, err)
	if _, ok := sound.List(library.FS(), sound.Effect).Find("ledge/tug"); !ok {
		t.Error("a sound in a subfolder isn't found")
	}
}

func TestOnlyOnePluginMayTakeAName(t *testing.T) {
	twin := ledge.Plugin{Name: "twin", Components: []world.AnyComponent{userCord, components.Dash}}
	_, err := registry.New(laterLedge(t), olderPlugin(), twin)
	if err == nil || !strings.Contains(err.Error(), `"Cord" is already taken by older`) || !strings.Contains(err.Error(), `"Dash" is already taken by ledge`) {
		t.Errorf("got %v", err)
	}
}

type hardTug struct{}

func (hardTug) Variant() string { return "hard" }
