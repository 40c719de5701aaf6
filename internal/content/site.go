package content

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// site is where a level's file is, and so where its relative paths lead.
type site struct {
	fsys fs.FS
	name string
	// shown turns a name in fsys into a path for the user.
	shown func(name string) string
	// text, unless nil, stands in for the file.
	text []byte
	// onDisk is whether the level was named by its path.
	onDisk bool
	// builtin is whether it is one of Ledge's own levels.
	builtin bool
}

// siteOnDisk returns the site of a level that is named by its path. One in a mod reaches only that mod and the
// loaded content, as it does when it is asked for by name.
func (l *Library) siteOnDisk(location string) (site, error) {
	fsys, name, err := limit.OnDisk(location)
	if err != nil {
		return site{}, err
	}
	files := diskFiles{own: fsys}
	if folder, inside := l.modHolding(location); folder != "" {
		root, err := os.OpenRoot(folder) // closed when it is collected
		if err != nil {
			return site{}, err
		}
		files, name = diskFiles{root.FS(), l.files}, inside
	}
	return site{fsys: files, name: name, onDisk: true, shown: func(other string) string {
		from, stored := files.find(other)
		relative, err := filepath.Rel(filepath.FromSlash(path.Dir(name)), filepath.FromSlash(stored))
		switch {
		case other == name || err != nil:
			return location
		case from != files.own:
			return l.Shown(other)
		}
		return filepath.Join(filepath.Dir(location), relative)
	}}, nil
}

// modHolding returns the folder of the mod that a file is in, if any, and the file's name there.
func (l *Library) modHolding(location string) (folder, name string) {
	folders := []string{ModAround(location)}
	for _, m := range l.Mods {
		folders = append(folders, m.pack.shown)
	}
	folder, _ = filepath.Abs(location) // after a failure, the loop ends at once
	for folder != filepath.Dir(folder) {
		folder, name = filepath.Dir(folder), path.Join(filepath.Base(folder), name)
		if slices.ContainsFunc(folders, func(mod string) bool { return sameFile(mod, folder) }) {
			return folder, name
		}
	}
	return "", ""
}

// diskFiles is a folder on disk, with any loaded content behind it.
type diskFiles struct {
	own    fs.FS
	loaded *overlay
}

// find returns the file system that has a file, and the file's name in it.
func (d diskFiles) find(name string) (fs.FS, string) {
	stored, ok := storedName(d.own, name)
	if !ok && d.loaded != nil && d.loaded.find(name) != nil {
		return d.loaded, name
	}
	return d.own, stored
}

// Open implements [fs.FS].
func (d diskFiles) Open(name string) (fs.File, error) {
	fsys, name := d.find(name)
	return fsys.Open(name)
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (d diskFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(d.find(name)) }

// storedName returns a name as fsys spells it, and whether it is there. macOS stores an accent apart from its
// letter, and most editors type the two as one character.
func storedName(fsys fs.FS, name string) (string, bool) {
	if _, err := fs.Stat(fsys, name); err == nil || !fs.ValidPath(name) {
		return name, err == nil
	}
	stored := "."
	for part := range strings.SplitSeq(name, "/") {
		if norm.NFC.String(part) != norm.NFD.String(part) {
			entries, _ := fs.ReadDir(fsys, stored) // a folder that can't be read holds nothing
			for _, e := range entries {
				if norm.NFC.String(e.Name()) == norm.NFC.String(part) {
					part = e.Name()
				}
			}
		}
		stored = path.Join(stored, part)
	}
	_, err := fs.Stat(fsys, stored)
	return stored, err == nil
}
