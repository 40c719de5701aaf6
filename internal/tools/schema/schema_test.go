package schema_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/schema"
	"github.com/ledge-engine/ledge/world"
)

type glowData struct {
	Watts float64 `yaml:"watts" default:"40" range:"1,100" doc:"How bright | <b>it</b> is."`
}

type dark struct {
	Below int `yaml:"below" doc:"The brightest that counts."`
}

func (*dark) Holds(brain.Context) bool { return true }

var lamps = ledge.Plugin{
	Name:       "lamps",
	Components: []world.AnyComponent{world.NewComponent[glowData]("Glow", "Gives light.")},
	Words:      []world.Word{brain.NewCondition[*dark]("dark", "It is dark.")},
	Events:     []world.AnyEvent{world.NewEvent[struct{}]("lit", "It lit up.")},
	Systems:    []world.System{{Name: "shine", After: "input", Run: func(*world.World) {}}},
}

func generate(t *testing.T, plugins ...ledge.Plugin) (*content.Library, map[string][]byte) {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t, plugins...), content.Options{})
	contenttest.Must(t, problems.Err())
	files, err := schema.Files(library)
	contenttest.Must(t, err)
	return library, files
}

// validators returns a function for each kind of file, which checks YAML against its schema.
func validators(t *testing.T, files map[string][]byte) map[string]func(text []byte) error {
	t.Helper()
	all := map[string]func([]byte) error{}
	for name, data := range files {
		kind, isSchema := strings.CutSuffix(name, ".schema.json")
		if !isSchema {
			continue
		}
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		contenttest.Must(t, err)
		compiler := jsonschema.NewCompiler()
		contenttest.Must(t, compiler.AddResource(name, document))
		compiled, err := compiler.Compile(name)
		contenttest.Must(t, err)
		all[kind] = func(text []byte) error {
			var value any
			contenttest.Must(t, yaml.Unmarshal(text, &value))
			return compiled.Validate(value)
		}
	}
	return all
}

func TestShippedFilesFitTheirSchemas(t *testing.T) {
	_, files := generate(t)
	validate, seen := validators(t, files), map[string]bool{}
	declared := contenttest.Files{"actions.yaml": "glide: {title: Glide, keys: [G, 1], buttons: Y}\nattack:"}.FS()
	kinds := map[string]string{"archetypes": "archetypes", "levels": "level", "assets": "theme"}
	for _, fsys := range []fs.FS{ledge.Builtin().Content, os.DirFS("../../content/testdata/v1/mod"), declared} {
		contenttest.Must(t, fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !content.IsYAML(name) || name == "layers.yaml" {
				return err
			}
			kind := kinds[strings.Split(name, "/")[0]]
			if kind == "" {
				kind = strings.TrimSuffix(name, ".yaml")
			}
			text, err := fs.ReadFile(fsys, name)
			if seen[kind] = true; err == nil {
				if err := validate[kind](text); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
			return err
		}))
	}
	if len(seen) != len(validate) {
		t.Errorf("only %v were tried", seen)
	}
}

func TestSchemasAgreeWithTheLoader(t *testing.T) {
	library, files := generate(t, lamps)
	validate := validators(t, files)["level"]
	when := func(condition string) string {
		return "Brain: {start: a, states: {a: {next: [{to: a, when: " + condition + "}]}}}"
	}
	for components, sound := range map[string]bool{
		"Glow: {watts: 60}": true, "Glow: ": true, "Glow: {watts: 500}": false, "Glow: {wats: 1}": false, "Gloww: ": false,
		"Body: {size: [1, 2], mask: terrain, facing: left}": true, "Body: {size: 1}": false, "Body: {type: rigid}": false,
		"Body: {facing: 0}":     false,
		"Hazard: {damage: 1.5}": false, "Path: {points: [1, 2]}": true, "Path: {points: [[1, 2], [3]]}": false,
		"Feel: {on: {lit: {sound: mine}, jumped.air: {count: 1}}}": true, "Feel: {on: {lit: {sond: a}}}": false,
		when("grounded"): true, when("dark"): true, when("{dark: 3}"): true, when("{dark: {below: 3}}"): true, when("{dark: dim}"): false,
		when("after"): false, when("{after: 1}"): true, when("{after: -1}"): false, when("patrol"): false, when("{after: 1, dark: 1}"): false,
		when("{not: grounded}"): true, when("{not: {of: grounded}}"): true, when("{all: [{not: {after: 1}}, {any: dark}]}"): true,
		when("{all: [nope]}"): false,
		"Brain: {start: a, states: {a: {do: {face: back}, enter: [stop, {disable: Hazard}]}}}": true,
		"Brain: {start: a, states: {a: {do: [{shoot: {speed: 1}}]}}}":                          false,
		"Brain: {start: a, states: {a: {next: [{when: grounded}]}}}":                           false,
	} {
		text := fmt.Appendf(nil, "tiles: '#'\nentities: [{archetype: walker, at: [0, 1], components: {%s}}]", components)
		_, problems := library.ParseLevel("room", text)
		if err := validate(text); (err == nil) != sound || problems.Failed() == sound {
			t.Errorf("%s should be sound: %v; the schema says %v, and the loader %v", components, sound, err, problems)
		}
	}
}

func TestEveryFileCoversAPlugin(t *testing.T) {
	_, files := generate(t, lamps)
	for name, parts := range map[string][]string{
		"archetypes.schema.json": {`"Gives light."`, `is. From 1 to 100. Default: 40."`, `"default": 40`, `"It is dark."`, `"It lit up."`},
		"reference.md": {
			"### Glow\n\nGives light.", "| `watts` | number, 1 to 100 | 40 | How bright \\| &lt;b>it&lt;/b> is. |",
			"| `dark` |", "| `lit` | It lit up. |", "1. input\n2. shine\n",
		},
		"tiled-types.json": {`"name": "Glow"`},
	} {
		for _, part := range parts {
			if !bytes.Contains(files[name], []byte(part)) {
				t.Errorf("%s lacks %q", name, part)
			}
		}
	}
}

// Tiled can write out every member of an object's class, which must then change nothing.
func TestTiledTypesHoldEachArchetypesOwnValues(t *testing.T) {
	library, files := generate(t)
	var types []struct {
		Name    string
		UseAs   []string
		Members json.RawMessage
	}
	contenttest.Must(t, json.Unmarshal(files["tiled-types.json"], &types))
	var objects, entities []string
	for _, class := range types {
		if len(class.UseAs) > 0 && class.UseAs[0] == "object" {
			objects = append(objects, fmt.Sprintf(`{"id": %d, "type": %q, "x": 8, "y": 16, "properties": %s}`, len(objects)+1, class.Name,
				class.Members))
			entities = append(entities, "{archetype: "+class.Name+", at: [0.5, 0]}")
		}
	}
	contenttest.Files{
		"plain.yaml": "tiles: .\nentities: [" + strings.Join(entities, ", ") + "]",
		"full.tmj": `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
			"layers": [{"type": "objectgroup", "objects": [` + strings.Join(objects, ",\n") + "]}]}",
	}.Enter(t)
	plain, problems := library.Level("plain.yaml")
	full, more := library.Level("full.tmj")
	contenttest.Expect(t, append(problems, more...), "full.tmj:1:1: warning: the map has no terrain")
	if plain == nil || full == nil || len(objects) < 17 {
		t.Fatalf("%d classes of object", len(objects))
	}
	fullWorld := full.NewWorld(50, 0)
	for _, e := range plain.NewWorld(50, 0).Entities() {
		if got, want := settings(fullWorld.Named(e.Name())), settings(e); !reflect.DeepEqual(got, want) {
			t.Errorf("%s has %v, not %v", e.Name(), got, want)
		}
	}
}

// address matches a pointer, such as a body's to its prop, which is a component too.
var address = regexp.MustCompile(`0x[0-9a-f]+`)

func settings(e *world.Entity) (all []string) {
	for c, value := range e.Components() {
		if c != world.AnyComponent(brain.Brain) && c.Name() != "Rules" { // their words print as addresses
			all = append(all, address.ReplaceAllString(fmt.Sprint(value), ""))
		}
	}
	return all
}

func TestTheCommittedReferenceIsCurrent(t *testing.T) {
	_, files := generate(t)
	committed, err := os.ReadFile("../../../docs/reference.md")
	contenttest.Must(t, err)
	if !bytes.Equal(bytes.ReplaceAll(committed, []byte("\r\n"), []byte("\n")), files["reference.md"]) {
		t.Error("docs/reference.md is stale; rewrite it with: go generate ./internal/tools/schema")
	}
}
