package content

import (
	"path"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/packs"
)

// DiskPath returns where a name in [Library.FS] is on disk, or nothing if it is built into the program.
func (l *Library) DiskPath(name string) string {
	f := l.files.Find(name)
	if f == nil || f.Pack.Disk == "" {
		return ""
	}
	return f.Shown()
}

// DiskFiles lists the files on disk that the content is made of: zips, and each file that its place in a folder
// gives a meaning to. What only a level refers to is in [Level.DiskFiles]. Recordings and notes are in neither.
func (l *Library) DiskFiles() []string {
	paths := l.Sources()
	for _, f := range l.files.All {
		if f.Pack.Disk != "" && f.IsContent() {
			paths = append(paths, f.Shown())
		}
	}
	return paths
}

// DiskFiles lists the files on disk that the level was read from, with its map, tilesets, templates and images.
// For a level of the content it reads the level again.
func (l *Level) DiskFiles() []string {
	if len(l.Files) > 0 {
		return l.Files
	}
	return l.Library.levelDiskFiles(l.ID)
}

func (l *Library) levelDiskFiles(name string) []string {
	f, room := l.levels.File(name), ""
	if f == nil {
		f, room = l.levels.File(path.Dir(name)), path.Base(name)
	}
	if f == nil || len(l.Sources()) == 0 {
		return nil
	}
	level, _ := l.readLevel(name, packs.Site{FS: l.files, Name: f.Key, Shown: l.DiskPath, OnDisk: true}, room)
	if level == nil {
		return nil
	}
	return slices.DeleteFunc(level.Files, func(file string) bool { return file == "" })
}
