package kit_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/tools/kit"
)

var must = contenttest.Must

// The files of the mod that newMod makes.
const (
	tiledMap     = "levels/first.tmx"
	tiledProject = "m.tiled-project"
	entities     = "levels/m_tiled/entities.tsj"
	terrain      = "levels/m_tiled/terrain_meadow.tsj"
	ldtkProject  = "levels/first.ldtk"
	ownFile      = "archetypes/own.yaml"
)

// mod is a mod on disk with a kit.
type mod struct {
	*testing.T
	folder  string
	program kit.Program
}

func newMod(t *testing.T, editor kit.Editor, archetypes string) *mod {
	t.Parallel()
	m := &mod{t, t.TempDir(), kit.Program{Path: "ledge"}}
	m.write("mod.yaml", "name: m")
	m.write(ownFile, archetypes)
	m.apply(kit.New(os.DirFS(m.folder), editor, m.source(), kit.Names{ID: "m", Level: "first", Title: awkward}))
	return m
}

const awkward = `a "b" <c> &amp; ]]> \n {d}: 'é' %mapfile`

func (m *mod) path(name string) string { return filepath.Join(m.folder, filepath.FromSlash(name)) }

func (m *mod) write(name, text string) {
	must(m, disk.Update(m.path(name), []byte(text)))
}

func (m *mod) read(name string) string {
	data, err := os.ReadFile(m.path(name))
	must(m, err)
	return string(data)
}

// fewerThemes hides most themes, as each costs a sheet in every update.
type fewerThemes struct{ fs.FS }

func (f fewerThemes) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return name == "assets/themes" && !slices.Contains([]string{"meadow", "cavern", "citadel"}, strings.TrimSuffix(e.Name(), ".yaml"))
	}), err
}

func (m *mod) source() kit.Source {
	builtin := ledge.Builtin()
	builtin.Content = fewerThemes{builtin.Content}
	reg, err := registry.New(builtin)
	must(m, err)
	library, problems := content.Load(reg, content.Options{Mods: []string{m.folder}})
	must(m, problems.Err())
	return kit.Source{Library: library, Program: m.program}
}

func (m *mod) apply(changes *kit.Changes, err error) *kit.Changes {
	m.Helper()
	must(m, err)
	for _, f := range changes.Files {
		m.write(f.Name, string(f.Data))
	}
	return changes
}

func (m *mod) plan() (*kit.Changes, error) {
	files := os.DirFS(m.folder)
	return kit.Find(files)[0].Update(files, m.source())
}

// update also checks that a second one would change nothing.
func (m *mod) update() *kit.Changes {
	m.Helper()
	changes := m.apply(m.plan())
	for _, f := range m.apply(m.plan()).Files {
		m.Errorf("a second update changed %s", f.Name)
	}
	return changes
}

func (m *mod) level(name string) *content.Level {
	m.Helper()
	level, problems := m.source().Library.Level(name)
	contenttest.Expect(m, problems)
	if level == nil {
		m.FailNow()
	}
	return level
}

// object is a part of a JSON file.
type object map[string]any

func (m *mod) open(name string) (root object) {
	must(m, json.Unmarshal([]byte(m.read(name)), &root))
	return root
}

// edit changes a file, and saves it as an editor would: with another order of keys and another layout.
func (m *mod) edit(name string, change func(root object)) {
	root := m.open(name)
	change(root)
	data, err := json.Marshal(root)
	must(m, err)
	m.write(name, string(data))
}

func (o object) in(key string) object { return o[key].(map[string]any) }

func (o object) list(key string) (all []object) {
	items, _ := o[key].([]any)
	for _, item := range items {
		all = append(all, item.(map[string]any))
	}
	return all
}

// find returns the item of a list that has a name, or nil.
func (o object) find(key, name string) object {
	for _, item := range o.list(key) {
		if item.is(name) {
			return item
		}
	}
	return nil
}

func (o object) is(name string) bool {
	return o["name"] == name || o["identifier"] == name || o["__identifier"] == name || o["name"] == nil && o["type"] == name
}

func (o object) add(key string, item map[string]any) {
	items, _ := o[key].([]any)
	o[key] = append(items, item)
}

func (o object) remove(key, name string) {
	o[key] = slices.DeleteFunc(o[key].([]any), func(item any) bool { return object(item.(map[string]any)).is(name) })
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
