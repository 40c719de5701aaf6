package packs

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// File is one file of a pack.
type File struct {
	Pack *Pack
	// Name is its name in the pack, and Key the one that it goes by, with the standard folders in lower case
	// and each accent joined to its letter.
	Name, Key string
}

// Shown returns its path, for messages.
func (f *File) Shown() string { return f.Pack.show(f.Name) }

// Pos returns the place of the file as a whole.
func (f *File) Pos() diag.Pos { return diag.Pos{File: f.Shown(), Builtin: f.Pack.Builtin} }

// parsed holds the trees of the files that are built into the program, by name and text, as they are a third of a load.
var parsed sync.Map

// Parse returns the file's YAML, or nil if there are problems with it.
func (f *File) Parse(problems *diag.List) *source.Node {
	text, err := limit.ReadText(f.Pack.FS, f.Name)
	if err != nil {
		problems.Add(f.Pos(), Unreadable(f.Pos(), err))
		return nil
	}
	key := [2]string{f.Shown(), string(text)}
	if n, ok := parsed.Load(key); ok && f.Pack.Builtin {
		return n.(*source.Node)
	}
	n, err := source.ParseUpTo(f.Pos(), text, source.MostValues)
	problems.Add(f.Pos(), err)
	if err != nil {
		return nil
	}
	if f.Pack.Builtin && f.Pack.Disk == "" {
		parsed.Store(key, n)
	}
	return n
}

// Unreadable says why a file can't be read, and what to do.
func Unreadable(pos diag.Pos, err error) diag.Problem {
	pathErr, isPath := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.Errorf(pos, "there is no such file or folder; check the path")
	case isPath:
		return diag.Errorf(pos, "this can't be read (%v); make it an ordinary, readable file inside its own folder", pathErr.Err)
	}
	return diag.Errorf(pos, "%v", err)
}

// IsYAML reports whether a file's name says that it is YAML.
func IsYAML(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

// Stem returns a name without its ending.
func Stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// IsLevelFile reports whether a file's name is one that a level can have.
func IsLevelFile(name string) bool { return IsYAML(name) || maps.Is(name) || maps.IsJSON(name) }

// IsContent reports whether its place in the pack gives it a meaning.
func (f *File) IsContent() bool {
	parts := strings.Split(f.Key, "/")
	switch parts[0] {
	case "assets":
		return len(parts) > 2 && slices.Contains(assetFolders, parts[1])
	case "levels":
		return IsLevelFile(f.Name)
	}
	return IsYAML(f.Name)
}

// Loose returns a file on disk that belongs to no mod.
func Loose(location string) *File {
	folder := filepath.Dir(location)
	return &File{Pack: &Pack{FS: os.DirFS(folder), Shown: folder, Disk: location}, Name: filepath.Base(location)}
}

// IsAt reports whether it is the file at a path on disk.
func (f *File) IsAt(location string) bool {
	return f.Pack.Disk != "" && disk.SamePlace(f.Shown(), location)
}
