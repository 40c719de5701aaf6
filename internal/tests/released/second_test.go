package released_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// v2 was made with the second release. Its mod, vault, writes Ledge's names as that release's docs did.
const v2 = "testdata/v2/"

func TestTheSecondReleasesModAndRecordingsPlay(t *testing.T) {
	cleanly(t, "check --strict "+v2+"vault", nil)
	cleanly(t, "test --mod "+v2+"vault "+v2+"recordings", nil, "4 ok")

	library := load(t, v2+"vault")
	got, err := assets.LoadSheet(library.FS(), "ledge/key")
	contenttest.Must(t, err)
	shown, err := fs.ReadFile(library.FS(), got.File)
	if !bytes.Equal(shown, read(t, v2, "vault/assets/sprites/ledge/key.png")) {
		t.Errorf("the mod no longer repaints Ledge's key (%v)", err)
	}
}

func decoded(t *testing.T, data []byte) (value map[string]any) {
	t.Helper()
	contenttest.Must(t, json.Unmarshal(data, &value))
	return value
}

// Each zip is what `ledge new mod --editor` wrote, less its schemas.
func TestAnEditorsKitIsUpdatedWithItsIDsAndItsMap(t *testing.T) {
	slow.Test(t)
	for _, editor := range []string{"tiled", "ldtk"} {
		zipped, err := zip.OpenReader(v2 + editor + ".zip")
		contenttest.Must(t, err)
		defer zipped.Close()
		mod := filepath.Join(t.TempDir(), editor)
		contenttest.Must(t, os.CopyFS(mod, zipped))
		record := filepath.Join(mod, "levels", editor+"_"+editor, "ledge-"+editor+".json")
		level := func() uint64 {
			found, problems := load(t, mod).Level(editor + "_1")
			contenttest.Expect(t, problems)
			return found.NewWorld(50, 0).Hash()
		}
		ids, before := decoded(t, read(t, record))["ids"], level()

		cleanly(t, "schema -o "+filepath.Join(mod, "schemas"), nil)
		cleanly(t, "check --strict "+mod, nil)
		if now := decoded(t, read(t, record))["ids"]; ids == nil || !holds(now, ids) {
			t.Errorf("the ids for %s became %v\nfrom %v", editor, now, ids)
		}
		if level() != before {
			t.Errorf("the update changed the map for %s", editor)
		}
	}
}
