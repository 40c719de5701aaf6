package released_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// firstCampaign is a mod that holds the first release's 15 levels and their runs.
const firstCampaign = v1 + "campaign"

// mended are the levels whose run meets a fault that has been mended since: a short jump after a stomp peaked too low,
// and a spring kept a dash's speed.
var mended = []string{"quarry", "ramparts", "rolling_hills", "roost", "springtime", "stampede"}

func builtin(t *testing.T) *content.Library {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{})
	contenttest.Expect(t, problems)
	return library
}

func TestTheFirstLevelsPlayAsTheyDidOrHaveANewVersion(t *testing.T) {
	paths, err := filepath.Glob(firstCampaign + "/levels/*.input")
	if err != nil || len(paths) != 15 {
		t.Fatalf("found %v (%v)", paths, err)
	}
	first, today := load(t, firstCampaign), builtin(t)
	for _, path := range paths {
		r, err := replay.Load(path)
		contenttest.Must(t, err)
		then, err := r.Judge(first, nil)
		contenttest.Must(t, err)
		if len(then.Unmet) > 0 && !slices.Contains(mended, r.Level) {
			t.Errorf("%s: %s", r.File, then.Faults())
		}
		now, err := r.Judge(today, nil)
		contenttest.Must(t, err)
		if now.World.Hash() != then.World.Hash() && now.Level.Version == then.Level.Version {
			t.Errorf("%s ends in another state; raise the version of %s", r.File, now.Level.File)
		}
	}
}

func TestASaveThatBeatTheWardenGoesOnFromThere(t *testing.T) {
	folder := t.TempDir()
	contenttest.Must(t, os.CopyFS(folder, os.DirFS(v1+"beaten")))
	store, err := save.Open(save.Folder(folder))
	contenttest.Must(t, err)
	session := &play.Session{Store: store, Library: builtin(t), Choices: new(play.DefaultChoices())}
	rules := session.Rules()
	next, _ := rules.After("warden")
	if rules.UpNext() != next || !rules.IsOpen(next) || len(session.Slot().Records) != 15 {
		t.Errorf("%q is next, and not %q, after %d records", rules.UpNext(), next, len(session.Slot().Records))
	}
	for _, old := range session.Slot().Records {
		level, problems := session.Library.Level(old.Level)
		contenttest.Must(t, problems.Err())
		gems := census.New(level.Level).AllGems()
		want := save.Standing{Seconds: old.Seconds, Of: old.Category, Earlier: level.Version > 1, Gems: min(old.Gems, gems)}
		if got, _ := session.Standing(level, "hero", gems); got != want {
			t.Errorf("%s stands at %+v, want %+v", old.Level, got, want)
		}
		if _, toBeat := session.Best(level, "hero"); toBeat == want.Earlier {
			t.Errorf("%s is at version %d, and has a time to beat: %v", old.Level, level.Version, toBeat)
		}
	}
}
