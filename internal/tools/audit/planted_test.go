package audit_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
)

var plantedShare = flag.Int("planted", 8, "audit one in this many of the planted levels")

// planted is a mod. A level's folder says whether it has a trap or a skip or is clean, and its first line says why.
const planted = "testdata/planted"

func loadPlanted(t *testing.T, pattern string) (library *content.Library, files []string) {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: []string{planted}})
	contenttest.Must(t, problems.Err())
	files, err := filepath.Glob(filepath.Join(planted, "levels", pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("nothing is like %s: %v", pattern, err)
	}
	return library, files
}

func TestEachPlantedSkipCanBeMade(t *testing.T) {
	library, files := loadPlanted(t, "skip/*.yaml")
	for _, file := range files {
		recording, err := replay.Load(strings.TrimSuffix(file, ".yaml") + ".input")
		contenttest.Must(t, err)
		result, err := recording.Judge(library, nil)
		if err != nil || len(result.Unmet) > 0 {
			t.Errorf("%s: %v, %v", file, result.Unmet, err)
		}
	}
}

func TestItFindsWhatIsPlantedAndNothingElse(t *testing.T) {
	slow.Test(t)
	text, err := os.ReadFile(planted + ".txt")
	contenttest.Must(t, err)
	library, files := loadPlanted(t, "*/*.yaml")
	for i, file := range files {
		kind := filepath.Base(filepath.Dir(file))
		name := kind + "/" + strings.TrimSuffix(filepath.Base(file), ".yaml")
		if kind == "rooms" || i%*plantedShare != 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			level, problems := library.Level(name)
			contenttest.Must(t, problems.Err())
			report, err := audit.Level(t.Context(), level, audit.Options{Only: []audit.Check{audit.Needs, audit.FindTraps}})
			if err != nil || !report.Finish.Found {
				t.Fatalf("it wasn't finished: %v", err)
			}
			skipped := slices.ContainsFunc(report.Needs, func(c audit.Claim) bool { return !c.Holds })
			trapped := len(report.Traps.Found) > 0
			switch {
			case trapped && kind != "trap" || skipped && kind != "skip":
				t.Errorf("a false alarm: the traps are %+v, and the claims %+v", report.Traps.Found, report.Needs)
			case trapped || skipped || kind == "clean":
			case slices.Contains(strings.Fields(string(text)), name):
				t.Errorf("it misses the %s, which c65d8f1 finds", kind)
			default:
				t.Skipf("it misses the %s, as c65d8f1 does", kind)
			}
		})
	}
}
