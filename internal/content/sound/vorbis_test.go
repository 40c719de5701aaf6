package sound

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// resealed returns a file with the checksum of each page made right again.
func resealed(file []byte) []byte {
	for rest := file; len(rest) > 0; {
		size := pageHeader + int(rest[pageSegments])
		for _, segment := range rest[pageHeader:size] {
			size += int(segment)
		}
		le.PutUint32(rest[pageChecksum:], oggChecksum(rest[:size]))
		rest = rest[size:]
	}
	return file
}

func TestHeadersThatAskForGigabytesAreRefused(t *testing.T) {
	tone, err := os.ReadFile("testdata/tone.ogg")
	if err != nil {
		t.Fatal(err)
	}
	comments := bytes.Index(tone, []byte("\x03vorbis")) + 7
	for name, at := range map[string]int{
		"comments": comments + 4 + int(le.Uint32(tone[comments:])),
		"codebook": bytes.Index(tone, []byte("BCV")) + 4,
	} {
		file := slices.Clone(tone)
		copy(file[at:], "\xff\xff\xff\xff")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parseOgg(resealed(file))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, errDamagedOgg) || used > 10<<20 {
			t.Errorf("%s: %v, after %d bytes", name, err, used)
		}
	}
}

func TestASurroundFileIsRefusedForItsChannels(t *testing.T) {
	_, err := LoadEffect(os.DirFS("testdata"), "surround.ogg")
	if err == nil || !strings.Contains(err.Error(), "has 6 channels") {
		t.Errorf("got %v", err)
	}
}

func TestTheHeadersOfAllOurMusicAreSane(t *testing.T) {
	names, _ := filepath.Glob("../../../assets/music/*.ogg")
	if len(names) == 0 {
		t.Fatal("there is no music")
	}
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err == nil {
			_, err = parseOgg(file)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
