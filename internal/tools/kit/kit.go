// Package kit writes a project for Tiled or LDtk that is ready to paint in, and keeps its palette up to date.
//
// A modder edits the same files. So a kit keeps a record of what it last wrote, and changes only what still matches
// that. It never gives an id a new meaning.
package kit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Editor is a map editor.
type Editor string

// The editors.
const (
	Tiled Editor = "tiled"
	LDtk  Editor = "ldtk"
)

// Editors lists them all.
var Editors = []Editor{Tiled, LDtk}

// Kit is one editor's files in the folder of a mod or a game.
type Kit struct {
	Editor Editor
	// Folder holds its tilesets, pictures and record. It is under levels, which a game embeds.
	Folder string
}

// Program says how an editor starts the game.
type Program struct {
	Path string
	// Arguments come before the command's own.
	Arguments []string
	// Folder, unless empty, is where it runs.
	Folder string
}

// Source is what a kit is made from.
type Source struct {
	Library *content.Library
	Program Program
}

// Names are what a new kit's files and starter map are called.
type Names struct {
	// ID has only small letters, digits and underscores. It keeps one mod's kit from replacing another's.
	ID string
	// Level is the starter map's name, and Title its title.
	Level, Title string
	// Enemy, unless empty, is the archetype that the starter map has in place of a walker.
	Enemy string
}

// File is a file's path in the mod, with slashes, and all that it should hold.
type File struct {
	Name string
	Data []byte
}

// Changes are what makes a kit, or brings one up to date. Nothing has been written.
type Changes struct {
	// Files are those that are new or differ. They must be written in order. The record is last, and in an update first too.
	Files []File
	// Project is the file to open in the editor.
	Project string
	// Notes say what was left out.
	Notes []string
}

// Find returns the kits in a mod.
func Find(mod fs.FS) (found []Kit) {
	for _, editor := range Editors {
		records, _ := fs.Glob(mod, Kit{editor, "levels/*"}.recordFile()) // the pattern is a good one
		for _, file := range records {
			found = append(found, Kit{editor, path.Dir(file)})
		}
	}
	return found
}

func (k Kit) recordFile() string { return path.Join(k.Folder, "ledge-"+string(k.Editor)+".json") }

// New returns a new kit for a mod, with a starter map. It fails if one of its files is in the way.
func New(mod fs.FS, editor Editor, from Source, names Names) (*Changes, error) {
	k := Kit{editor, "levels/" + names.ID + "_" + string(editor)}
	start, err := newStarter(from.Library, names)
	if err != nil {
		return nil, err
	}
	w := &work{Kit: k, Source: from, mod: mod, record: newRecord(), start: start}
	w.record.Project = names.ID + ".tiled-project"
	if editor == LDtk {
		w.record.Project = "levels/" + names.Level + ".ldtk"
	}
	return w.run()
}

// Update returns what brings a kit up to date.
func (k Kit) Update(mod fs.FS, from Source) (*Changes, error) {
	last, err := readRecord(mod, k.recordFile())
	if err != nil {
		return nil, err
	}
	return (&work{Kit: k, Source: from, mod: mod, record: last}).run()
}

// work is the making or updating of one kit.
type work struct {
	Kit
	Source
	mod     fs.FS
	record  *record
	changes Changes
	// start is nil unless the kit is new.
	start *starter
	// err is the first failure, after which the changes are dropped.
	err error
}

func (w *work) run() (*Changes, error) {
	w.resume()
	before := w.encode(w.record)
	if w.Editor == Tiled {
		w.writeTiled()
	} else {
		w.writeLDtk()
	}
	if w.start == nil && len(w.changes.Files) > 0 {
		w.changes.Files = slices.Concat([]File{w.announced(before)}, w.changes.Files, []File{{w.recordFile(), w.encode(w.record)}})
	} else {
		w.write(w.recordFile(), w.encode(w.record))
	}
	if w.err != nil {
		return nil, w.err
	}
	w.changes.Project = w.record.Project
	return &w.changes, nil
}

func (w *work) notef(format string, args ...any) {
	w.changes.Notes = append(w.changes.Notes, fmt.Sprintf(format, args...))
}

func (w *work) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// read returns a file of the kit, or nil if there is none. A new kit has none, even where an interrupted run left some.
func (w *work) read(name string) []byte {
	if w.start != nil {
		return nil
	}
	return w.stored(name)
}

func (w *work) stored(name string) []byte {
	data, err := limit.ReadFile(w.mod, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.fail(fmt.Errorf("%s can't be read, so nothing was written: %w", name, err))
	}
	return data
}

// write adds a file to the changes, unless it is so already.
func (w *work) write(name string, data []byte) {
	switch old := w.stored(name); {
	case bytes.Equal(old, data):
	case old != nil && w.start != nil:
		w.fail(fmt.Errorf("%s already exists, so nothing was written; move it, or restore %s if this is a kit", name, w.recordFile()))
	default:
		w.changes.Files = append(w.changes.Files, File{name, data})
	}
}
