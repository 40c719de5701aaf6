// Package packs opens the folders and zips that content comes in, orders the mods, and lays their files over one another.
package packs

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const mostFiles = 100_000

// What a pack may hold at its top, and under assets.
var (
	TopFolders   = []string{"archetypes", "levels", "assets", "locales"}
	TopFiles     = []string{"mod", "layers", "actions", "campaign"}
	assetFolders = []string{"sprites", "sounds", "music", "themes", "fonts"}
)

// Pack is one source of files: the built-in content, a plugin's or a mod.
type Pack struct {
	FS fs.FS
	// Shown goes before its files' names in messages, and Disk is where it is, if it is anywhere.
	Shown, Disk string
	// Builtin is whether it is Ledge's own.
	Builtin bool
	// WithoutLevels leaves out its levels, their runs and its campaign.
	WithoutLevels bool
}

// leavesOut reports whether [Pack.WithoutLevels] hides a file. Tilesets are art, which other maps may use.
func (p *Pack) leavesOut(name string) bool {
	key := keyOf(name)
	isLevel := strings.HasPrefix(key, "levels/") && !strings.HasPrefix(key, "levels/tilesets/")
	return p.WithoutLevels && (isLevel || Stem(key) == "campaign")
}

func (p *Pack) show(name string) string {
	return filepath.Join(p.Shown, filepath.FromSlash(name))
}

// openPack opens a folder or zip, such that no name in it leads outside.
func openPack(location string) (*Pack, error) {
	info, err := os.Stat(location)
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir():
		return openZip(location)
	}
	root, err := os.OpenRoot(location) // closed when it is collected
	if err != nil {
		return nil, err
	}
	return &Pack{FS: root.FS(), Shown: location, Disk: location}, nil
}

// unwrapped returns the folder of p that holds the mod, or nil. Zipping a folder, or unzipping into one, adds a
// level, and a readme or a folder of screenshots may stand beside it.
func (p *Pack) unwrapped() *Pack {
	for range limit.Depth {
		if p.holdsContent() {
			return p
		}
		folders := p.folders()
		if len(folders) > 1 {
			folders = slices.DeleteFunc(folders, func(inner *Pack) bool { return !inner.holdsContent() })
		}
		if len(folders) != 1 {
			break
		}
		p = folders[0]
	}
	return nil
}

func (p *Pack) holdsContent() bool { return slices.ContainsFunc(p.list(), isStandard) }

// folders returns each folder at the top as a pack.
func (p *Pack) folders() (inner []*Pack) {
	for _, e := range p.list() {
		if fsys, err := fs.Sub(p.FS, e.Name()); err == nil && e.IsDir() {
			inner = append(inner, &Pack{FS: fsys, Shown: p.show(e.Name()), Disk: p.Disk})
		}
	}
	return inner
}

// litter reports whether a name is one that editors, file managers and archivers leave behind.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "icon\r"}, strings.ToLower(name))
}

func (p *Pack) list() []fs.DirEntry {
	top, _ := fs.ReadDir(p.FS, ".") // the walk reports a failure
	return slices.DeleteFunc(top, func(e fs.DirEntry) bool { return litter(e.Name()) })
}

func isStandard(e fs.DirEntry) bool {
	name := strings.ToLower(e.Name())
	return slices.Contains(TopFolders, name) || IsYAML(name) && slices.Contains(TopFiles, Stem(name))
}

// LookOver reports what would otherwise be ignored in silence.
func (p *Pack) LookOver(problems *diag.List) {
	top := p.list()
	for _, e := range top {
		name, pos := e.Name(), diag.Pos{File: p.show(e.Name())}
		switch advice := diag.Guess(name, TopFolders); {
		case strings.EqualFold(name, "assets"):
			p.lookOverAssets(name, problems)
		case isStandard(e):
		case e.IsDir() && slices.Contains(assetFolders, strings.ToLower(name)):
			problems.Warnf(pos, "this folder isn't read here; move it into assets")
		case e.IsDir() && advice != "":
			problems.Warnf(pos, "this folder isn't read; %s", advice)
		case IsYAML(name) || maps.Sniff(p.FS, name):
			problems.Warnf(pos, "this file isn't read here; move it into archetypes or levels")
		}
	}
	switch {
	case p.holdsContent():
	case slices.ContainsFunc(p.folders(), (*Pack).holdsContent):
		problems.Errorf(diag.Pos{File: p.Shown}, "this holds several mods, each in a folder; install or name each folder by itself")
	default:
		problems.Errorf(diag.Pos{File: p.Shown}, "this has no archetypes, levels, assets or mod.yaml at its top; name the folder that holds them")
	}
}

// lookOverAssets warns only of near misses, as any other folder may hold a map's tilesets.
func (p *Pack) lookOverAssets(folder string, problems *diag.List) {
	entries, _ := fs.ReadDir(p.FS, folder) // the walk reports a failure
	for _, e := range entries {
		advice := diag.Guess(e.Name(), assetFolders)
		if e.IsDir() && !slices.Contains(assetFolders, strings.ToLower(e.Name())) && advice != "" {
			problems.Warnf(diag.Pos{File: p.show(path.Join(folder, e.Name()))}, "this folder isn't read; %s", advice)
		}
	}
}

// walk lists the files that the standard layout gives a meaning to.
func (p *Pack) walk(problems *diag.List) (found []*File) {
	visit := func(name string, e fs.DirEntry, err error) error {
		switch pos := (diag.Pos{File: p.show(name)}); {
		case err != nil:
			problems.Add(pos, Unreadable(pos, err))
		case len(found) > mostFiles || strings.Count(name, "/") > limit.Depth:
			problems.Errorf(pos, "this is past the limit of %d files or %d folders deep; split the mod", mostFiles, limit.Depth)
			return fs.SkipAll
		case litter(e.Name()) && e.IsDir():
			return fs.SkipDir
		case litter(e.Name()) || e.IsDir() || p.leavesOut(name):
		case e.Type().IsRegular() || p.leadsToFile(name, problems):
			found = append(found, &File{Pack: p, Name: name, Key: keyOf(name)})
		}
		return nil
	}
	for _, e := range p.list() {
		if isStandard(e) {
			_ = fs.WalkDir(p.FS, e.Name(), visit) // visit has reported every error
		}
	}
	return found
}

// leadsToFile reports whether a link leads to an ordinary file inside the pack, and says so if it doesn't.
func (p *Pack) leadsToFile(name string, problems *diag.List) bool {
	info, err := fs.Stat(p.FS, name)
	if err != nil || !info.Mode().IsRegular() {
		problems.Errorf(diag.Pos{File: p.show(name)},
			"this is neither an ordinary file nor a link to one inside the mod; put a copy here instead")
		return false
	}
	return true
}

func keyOf(name string) string {
	parts := strings.Split(norm.NFC.String(name), "/")
	parts[0] = strings.ToLower(parts[0])
	if parts[0] == "assets" && len(parts) > 2 && slices.Contains(assetFolders, strings.ToLower(parts[1])) {
		parts[1] = strings.ToLower(parts[1])
	}
	return path.Join(parts...)
}
