package sound_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/sound"
)

func TestFolderAsPeopleLeaveIt(t *testing.T) {
	good := &fstest.MapFile{Data: plain.file()}
	fsys := fstest.MapFS{
		"assets/sounds/Laser.WAV":    good,
		"assets/sounds/jump.wav":     good,
		"assets/sounds/jump.ogg":     good,
		"assets/sounds/bat/wing.wav": good,
		"assets/sounds/._jump.wav":   {},
		"assets/sounds/credits.txt":  {},
		"assets/music/broken.ogg":    {},
		"assets/music/song.mp3":      {},
	}
	if got := sound.List(fsys, sound.Effect).All; !slices.Equal(got, []string{"bat/wing", "jump", "laser"}) {
		t.Errorf("the names are %v", got)
	}
	for name, want := range map[string]string{"LASER": "assets/sounds/Laser.WAV", "jump": "assets/sounds/jump.ogg", "broken": ""} {
		if got := sound.List(fsys, sound.Effect).Path(name); got != want {
			t.Errorf("%s is in %q, want %q", name, got, want)
		}
	}
	const want = `assets/music/broken.ogg:1:1: error: the file is empty; copy or export it again
assets/music/song.mp3:1:1: warning: .mp3 files are not played; save it as .wav or .ogg (Vorbis)`
	if got := sound.Check(fsys).Error(); got != want {
		t.Errorf("the check says\n%s", got)
	}
}
