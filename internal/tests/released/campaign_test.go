package released_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/progress"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// firstCampaign is a mod that holds the first release's 15 levels and their runs.
const firstCampaign = v1 + "campaign"

// mendedAt is the tick at which a run meets a fault that has been mended since: a short jump after a stomp peaked too
// low, and a spring kept a dash's speed. The other runs are exact to their ends.
var mendedAt = map[string]int{"quarry": 829, "ramparts": 1081, "rolling_hills": 887, "roost": 946, "springtime": 398, "stampede": 921}

func builtin(t *testing.T) *content.Library {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{})
	contenttest.Expect(t, problems)
	return library
}

// onFirstRuns plays each run of the first release on a library's level of that name.
func onFirstRuns(t *testing.T, library *content.Library, check func(r *replay.Recording, level *content.Level, driftedAt int)) {
	t.Helper()
	paths, err := filepath.Glob(firstCampaign + "/levels/*.input")
	if err != nil || len(paths) != 15 {
		t.Fatalf("found %v (%v)", paths, err)
	}
	for _, path := range paths {
		r, err := replay.Load(path)
		contenttest.Must(t, err)
		level, err := r.LoadLevel(library)
		contenttest.Must(t, err)
		_, w, err := r.Start(level)
		contenttest.Must(t, err)
		check(r, level, r.Play(w))
	}
}

func TestTheFirstLevelsPlayAsTheyDid(t *testing.T) {
	onFirstRuns(t, load(t, firstCampaign), func(r *replay.Recording, _ *content.Level, driftedAt int) {
		if driftedAt != mendedAt[r.Level] {
			t.Errorf("%s drifts at tick %d", r.File, driftedAt)
		}
	})
}

func TestALevelThatHasChangedHasANewVersion(t *testing.T) {
	onFirstRuns(t, builtin(t), func(r *replay.Recording, level *content.Level, driftedAt int) {
		if driftedAt != mendedAt[r.Level] && r.OtherVersion(level) == "" {
			t.Errorf("%s drifts at tick %d; raise the version of %s", r.File, driftedAt, level.File)
		}
	})
}

func TestASaveThatBeatTheWardenGoesOnFromThere(t *testing.T) {
	folder := t.TempDir()
	contenttest.Must(t, os.CopyFS(folder, os.DirFS(v1+"beaten")))
	store, err := save.Open(save.Folder(folder))
	contenttest.Must(t, err)
	book := progress.Book{Store: store, Library: builtin(t)}
	rules := campaign.Rules{Library: book.Library, Finished: book.Finished}
	next, _ := rules.After("warden")
	if rules.UpNext() != next || !rules.IsOpen(next) || len(store.Progress.Records) != 15 {
		t.Errorf("%q is next, and not %q, after %d records", rules.UpNext(), next, len(store.Progress.Records))
	}
	for _, old := range store.Progress.Records {
		level, problems := book.Library.Level(old.Level)
		contenttest.Must(t, problems.Err())
		gems := census.New(level.Level).AllGems()
		want := save.Standing{Seconds: old.Seconds, Style: "hero", Earlier: level.Version > 1, Gems: min(old.Gems, gems)}
		if got := book.Standing(level, "hero", gems); got != want {
			t.Errorf("%s stands at %+v, want %+v", old.Level, got, want)
		}
		if _, toBeat := book.Best(level, "hero"); toBeat == want.Earlier {
			t.Errorf("%s is at version %d, and has a time to beat: %v", old.Level, level.Version, toBeat)
		}
	}
}
