package content_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// chain is a way for n mods to require one another. It says which one a mod requires, if that isn't -1, and whether it is broken.
type chain func(i, n int) (requires int, broken bool)

var chains = map[string]chain{
	"EveryTenth": func(i, _ int) (int, bool) { return i - 1, i%10 == 9 },
	"LastTenth":  func(i, n int) (int, bool) { return i - 1, i >= n-n/10 },
	"Backwards":  func(i, n int) (int, bool) { return (i+2)%(n+1) - 1, i%10 == 0 },
	"Branches": func(i, _ int) (int, bool) {
		if i%10 == 0 && i > 0 {
			return i - 2, false
		}
		return i - 1, i%10 == 9
	},
	"ChainsOfTen": func(i, _ int) (int, bool) {
		if i%10 == 0 {
			return -1, false
		}
		return i - 1, i%10 == 5
	},
}

// in adds n mods to a folder. Each patches the walker and has an archetype, and the broken ones have three kinds of mistake.
func (c chain) in(all files, folder string, n int) files {
	mistakes := []string{"{extends: gem, components: {Sprite: {shet: gem}}}", "[", "{extends: walkr}"}
	for i := range n {
		requires, broken := c(i, n)
		at, thing := fmt.Sprintf("%s/m%04d/", folder, i), "{extends: gem}"
		if all[at+"mod.yaml"] = ""; requires >= 0 {
			all[at+"mod.yaml"] = fmt.Sprintf("requires: m%04d", requires)
		}
		if broken {
			thing = mistakes[i/10%len(mistakes)]
		}
		all[at+"archetypes/a.yaml"] = fmt.Sprintf("%s\nthing_%d: %s", speedPatch(fmt.Sprint(1+i%7)), i, thing)
	}
	return all
}

func TestASkippedModHasTheErrorsThatItHasWithTheRest(t *testing.T) {
	all := chains["ChainsOfTen"].in(files{}, "mods", 30)
	all["mods/twin/archetypes/a.yaml"] = "thing_5: {extends: gem}" // which is taken only while a broken mod is loaded
	all["mods/usurper/archetypes/a.yaml"] = "thing_4: {extends: gem}"
	all.Enter(t)
	library, _ := loadMods(t)
	if len(library.Mods) != 16 || len(library.Skipped) != 16 {
		t.Fatalf("%d are loaded, and %d skipped", len(library.Mods), len(library.Skipped))
	}
	for _, skipped := range library.Skipped {
		if strings.ContainsAny(skipped.Name, "789") {
			continue // they are like those that end in 6
		}
		paths := []string{skipped.Path}
		for _, m := range library.Mods {
			paths = append(paths, m.Path)
		}
		slices.Sort(paths)
		_, problems := content.Load(library.Registry, content.Options{Mods: paths})
		others := func(p diag.Problem) bool { return p.Warning || !strings.HasPrefix(p.Pos.File, skipped.Path) }
		if want := slices.DeleteFunc(problems, others); !slices.Equal(skipped.Problems, want) {
			t.Errorf("%s has:\n%v\nwant:\n%v", skipped.Name, skipped.Problems, want)
		}
	}
}

// BenchmarkChainedMods loads a mods folder, and by turns one with ten times the mods. A tenth of them are broken.
func BenchmarkChainedMods(b *testing.B) {
	reg := contenttest.Registry(b)
	for _, name := range slices.Sorted(maps.Keys(chains)) {
		for _, n := range []int{10, 100} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				chains[name].in(chains[name].in(files{}, "few", n), "many", 10*n).Enter(b)
				var spent [2]time.Duration
				for b.Loop() {
					for i, folder := range []string{"few", "many"} {
						spent[i] += slow.ProcessorTime(func() {
							if library, problems := content.Load(reg, content.Options{ModsFolder: folder}); problems.Failed() || library.Skipped == nil {
								b.Fatal("none was skipped, with:", problems)
							}
						})
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(spent[1].Seconds()*1000/float64(b.N), "many-ms")
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
			})
		}
	}
}
