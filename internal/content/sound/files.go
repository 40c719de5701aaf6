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

// Index gives the file of each sound of one kind.
type Index struct{ files names.Files }

// List indexes the sounds of a kind. Of two files with one name, Ogg comes before WAV.
func List(fsys fs.FS, kind Kind) Index {
	var index Index
	for _, file := range files(fsys, kind) {
		name := strings.TrimPrefix(stem(file), string(kind)+"/")
		if hasExt(file, playable) && (!slices.Contains(index.files.All, name) || ext(file) < ext(index.files.Path(name))) {
			index.files.Put(name, file)
		}
	}
	return index
}

// Find returns the file of the named sound. Neither letter case nor how accents are stored matters.
func (x Index) Find(name string) (file string, ok bool) {
	file = x.files.Path(name)
	return file, file != ""
}

// Names returns the names of the sounds of a kind, in lower case and sorted.
func Names(fsys fs.FS, kind Kind) []string {
	return slices.Sorted(slices.Values(List(fsys, kind).files.All))
}

// Shadows reports whether two paths name one sound, so that a mod's jump.wav can replace an earlier jump.ogg.
func Shadows(a, b string) bool {
	inFolder := strings.HasPrefix(a, string(Effect)+"/") || strings.HasPrefix(a, string(Music)+"/")
	return inFolder && hasExt(a, playable) && hasExt(b, playable) && stem(a) == stem(b)
}

// Check reports each sound file that can't be played.
func Check(fsys fs.FS) diag.List {
	var problems diag.List
	for _, kind := range []Kind{Effect, Music} {
		for _, file := range files(fsys, kind) {
			pos := diag.Pos{File: file}
			switch {
			case hasExt(file, foreign):
				problems.Warnf(pos, "%s files are not played; save it as .wav or .ogg (Vorbis)", ext(file))
			case !hasExt(file, playable):
			case kind == Effect:
				_, err := LoadEffect(fsys, file)
				problems.Add(pos, err)
			default:
				_, err := OpenMusic(fsys, file)
				problems.Add(pos, err)
			}
		}
	}
	return problems
}

// files lists a kind's folder, without the hidden files that editors and macOS leave behind.
func files(fsys fs.FS, kind Kind) []string {
	var found []string
	// The walk can't fail: a folder that can't be read holds no sounds, and those that content names are reported as missing.
	_ = fs.WalkDir(fsys, string(kind), func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.Contains(file, "/.") {
			found = append(found, file)
		}
		return nil
	})
	return found
}

func ext(file string) string { return strings.ToLower(path.Ext(file)) }

func stem(file string) string { return names.Fold(strings.TrimSuffix(file, path.Ext(file))) }

func hasExt(file string, exts []string) bool { return slices.Contains(exts, ext(file)) }
