package kit_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/kit"
)

func TestAnUpdateThatStopsAfterAnyFileEndsAsIfItHadNot(t *testing.T) {
	slow.Test(t)
	for _, editor := range kit.Editors {
		t.Run(string(editor), func(t *testing.T) {
			m := newMod(t, editor, "")
			m.write(ownFile, "zzz: {extends: switch}\ngem: {patch: true, components: {Sprite: {sheet: key}}}")
			files, from := os.DirFS(m.folder), m.source()
			plan := func() (*kit.Changes, error) { return kit.Find(files)[0].Update(files, from) }
			whole, err := plan()
			must(m, err)
			before, want := map[string]string{}, map[string]string{}
			for _, f := range whole.Files {
				old, _ := os.ReadFile(m.path(f.Name))
				before[f.Name], want[f.Name] = string(old), string(f.Data)
			}
			for stop := 1; stop < len(whole.Files); stop++ {
				m.apply(&kit.Changes{Files: whole.Files[:stop]}, nil)
				again := m.apply(plan())
				equal(m, "notes", len(again.Notes), 0)
				for _, name := range slices.Sorted(maps.Keys(want)) {
					if m.read(name) != want[name] {
						t.Errorf("stopped before %s, %s differs", whole.Files[stop].Name, name)
					}
					m.write(name, before[name])
					if before[name] == "" {
						must(m, os.Remove(m.path(name)))
					}
				}
			}
		})
	}
}

func TestANewKitThatWasInterruptedCanBeMadeAgain(t *testing.T) {
	m := newMod(t, kit.LDtk, "")
	record := "levels/m_ldtk/ledge-ldtk.json"
	want := m.read(record)
	must(m, os.Remove(m.path(record)))
	m.apply(kit.New(os.DirFS(m.folder), kit.LDtk, m.source(), kit.Names{ID: "m", Level: "first", Title: awkward}))
	equal(m, "the record is the same", m.read(record) == want, true)
}

func TestWhatIsPlacedInLDtkLiesOnTheGridAndNeverMoves(t *testing.T) {
	m := newMod(t, kit.LDtk, "")
	pivotOf := func(name string) any { return m.open(ldtkProject).in("defs").find("entities", name)["pivotX"] }
	for _, e := range m.open(ldtkProject).in("defs").list("entities") {
		width, pivot := int(e["width"].(float64)), e["pivotX"].(float64)
		if width%16 == 0 && int(pivot*float64(width-16))%16 != 0 {
			t.Errorf("%s lands off the grid", e["identifier"])
		}
	}
	const wider = "{patch: true, components: {Body: {size: [2, 2]}}}"
	m.write(ownFile, "hero: "+wider+"\nwisp: "+wider)
	m.update()
	equal(m, "the pivot of one that is placed", pivotOf("hero"), 0.5)
	equal(m, "the pivot of one that isn't", pivotOf("wisp"), 0.0)
}

func TestASheetKeepsTheNameThatItsThemeHad(t *testing.T) {
	m := newMod(t, kit.Tiled, "")
	const record, sheet = "levels/m_tiled/ledge-tiled.json", "levels/m_tiled/terrain_cavern"
	rename := strings.NewReplacer("terrain_cavern", "terrain_ledge_cavern").Replace
	m.write(record, rename(m.read(record)))
	for _, name := range []string{sheet + ".png", sheet + ".tsj"} {
		m.write(rename(name), rename(m.read(name)))
		must(m, os.Remove(m.path(name)))
	}
	for _, f := range m.apply(m.plan()).Files {
		equal(m, "the file that is written", f.Name, record)
	}
}

func TestWhatIsPlacedInTiledLiesOnTheGridAndNeverMoves(t *testing.T) {
	const odd = "levels/m_tiled/entities_odd.tsj"
	m := newMod(t, kit.Tiled, "")
	// offsets returns how far right of the point that Tiled snaps each thing's foot is, in pixels.
	offsets := func(file string) map[string]float64 {
		set, all := m.open(file), map[string]float64{}
		for _, tile := range set.list("tiles") {
			all[tile["type"].(string)] = map[any]float64{"bottomleft": 0.5}[set["objectalignment"]] * tile["imagewidth"].(float64)
		}
		return all
	}
	for name, want := range map[string]int{"door": 8, "gem": 8, "hero": 8, "checkpoint": 8, "block": 0, "crumble": 0} {
		equal(m, name+" in a new kit", int(offsets(entities)[name])%16, want)
	}
	m.update()
	_, err := os.Stat(m.path(odd))
	equal(m, "a new kit has one tileset of entities", os.IsNotExist(err), true)

	for _, name := range []string{entities, "levels/m_tiled/ledge-tiled.json"} {
		m.write(name, strings.ReplaceAll(m.read(name), `"bottomleft"`, `"bottom"`))
	}
	m.write(ownFile, "gate: {extends: door}\nboulder_2: {extends: block}")
	m.update()
	old, added := offsets(entities), offsets(odd)
	equal(m, "the alignment of an older kit", m.open(entities)["objectalignment"], "bottom")
	for name, want := range map[string]bool{"door": true, "boulder_2": true, "gate": false} {
		_, offered := old[name]
		equal(m, name+" is in its first tileset", offered, want)
	}
	equal(m, "its doors that lie on the grid", [2]float64{added["door"], added["gate"]}, [2]float64{8, 8})
}
