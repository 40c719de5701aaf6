package content

import "slices"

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
func (l *Level) DiskFiles() []string {
	paths := slices.Clone(l.Files)
	for _, name := range l.read {
		if file := l.Library.DiskPath(name); file != "" && len(l.Files) == 0 {
			paths = append(paths, file)
		}
	}
	return paths
}
