package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"testing"
)

func TestAZipThatWouldUnzipToTooMuchIsRefusedUnread(t *testing.T) {
	for _, sizes := range [][]uint64{{65 << 20}, {60 << 20, 60 << 20, 60 << 20, 60 << 20, 60 << 20}} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for _, size := range sizes {
			if _, err := archive.CreateRaw(&zip.FileHeader{Name: "mod.yaml", UncompressedSize64: size}); err != nil {
				t.Fatal(err)
			}
		}
		closed := archive.Close()
		if _, err := Adding(t.TempDir(), nil, "a.zip", data.Bytes()); closed != nil || !errors.Is(err, ErrTooLarge) {
			t.Errorf("%v gives %v (%v)", sizes, err, closed)
		}
	}
}

func TestAPlayersCopyStandsInUntilTheSiteHasALaterOne(t *testing.T) {
	for own, want := range map[string]Provenance{"1.9": Published, "1.10": Kept, "2": Kept, "": Kept} {
		mods := newestOfPublished([]*Mod{
			{Manifest: Manifest{Name: "bog", Version: "1.10"}, Pack: new(Pack), From: Published},
			{Manifest: Manifest{Name: "Bog", Version: own}, Pack: new(Pack), From: Kept},
		})
		// An outdated copy stays in the list, so that it can be removed.
		if last := mods[len(mods)-1]; mods[0].From != want || last.From != Kept || last.problems.Failed() != (want == Published) {
			t.Errorf("with version %q, the mods are %+v and %+v", own, mods[0], last)
		}
	}
}
