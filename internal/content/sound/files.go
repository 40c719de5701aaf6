// Package sound finds and decodes the sound effects and music of the game and its mods. It needs no device.
package sound

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Kind is the folder that holds a kind of sound.
type Kind string

// The kinds. Both may be WAV or Ogg Vorbis.
const (
	Effect Kind = "assets/sounds"
	Music  Kind = "assets/music"
)

var (
	playable = []string{".ogg", ".wav"}
	foreign  = []string{".aac", ".aif", ".aiff", ".flac", ".m4a", ".mid", ".mod", ".mp3", ".oga", ".opus", ".wma", ".xm"}
)

// List names the sounds of a kind. Of two files with one name, Ogg comes before WAV.
func List(fsys fs.FS, kind Kind) *names.Files { return names.List(fsys, string(kind), playable...) }

// IsFile reports whether a name ends as a sound's does.
func IsFile(name string) bool { return slices.Contains(playable, strings.ToLower(path.Ext(name))) }

// Check reports each sound file that can't be played.
func Check(fsys fs.FS) (problems diag.List) {
	for _, kind := range []Kind{Effect, Music} {
		for _, ending := range slices.Concat(foreign, playable) {
			found := names.List(fsys, string(kind), ending)
			for _, name := range found.All {
				var err error
				switch file := found.Path(name); {
				case !IsFile(file):
					problems.Warnf(diag.Pos{File: file}, "%s files are not played; save it as .wav or .ogg (Vorbis)", ending)
				case kind == Effect:
					_, err = LoadEffect(fsys, file)
				default:
					_, err = OpenMusic(fsys, file)
				}
				problems.Add(diag.Pos{File: found.Path(name)}, err)
			}
		}
	}
	return problems.Sorted()
}
