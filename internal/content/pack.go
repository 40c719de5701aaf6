package content

import (
	"cmp"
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
	TopFolders   = []string{"archetypes", "levels", "assets"}
	TopFiles     = []string{"mod", "layers", "campaign"}
	assetFolders = []string{"sprites", "sounds", "music", "themes"}
)

// pack is one source of files: the built-in content, a plugin's or a mod.
type pack struct {
	fsys fs.FS
	// shown goes before its files' names in messages, and disk is where it is, if it is anywhere.
	shown, disk string
	// builtin is whether it is Ledge's own.
	builtin bool
}

func (p *pack) show(name string) string {
	return filepath.Join(p.shown, filepath.FromSlash(name))
}

// openPack opens a folder or zip, such that no name in it leads outside.
func openPack(location string) (*pack, error) {
	p := &pack{shown: location, disk: location}
	if info, err := os.Stat(location); err != nil {
		return nil, err
	} else if info.IsDir() {
		root, err := os.OpenRoot(location) // closed when it is collected
		if err != nil {
			return nil, err
		}
		p.fsys = root.FS()
	} else if p.fsys, err = openZip(location, info); err != nil {
		return nil, err
	}
	return cmp.Or(p.unwrapped(), p), nil
}

// unwrapped returns the folder of p that holds the mod, or nil. Zipping a folder, or unzipping into one, adds a
// level, and a readme or a folder of screenshots may stand beside it.
func (p *pack) unwrapped() *pack {
	for range limit.Depth {
		if p.holdsContent() {
			return p
		}
		folders := p.folders()
		if len(folders) > 1 {
			folders = slices.DeleteFunc(folders, func(inner *pack) bool { return !inner.holdsContent() })
		}
		if len(folders) != 1 {
			break
		}
		p = folders[0]
	}
	return nil
}

func (p *pack) holdsContent() bool { return slices.ContainsFunc(p.list(), isStandard) }

// folders returns each folder at the top as a pack.
func (p *pack) folders() (inner []*pack) {
	for _, e := range p.list() {
		if fsys, err := fs.Sub(p.fsys, e.Name()); err == nil && e.IsDir() {
			inner = append(inner, &pack{fsys: fsys, shown: p.show(e.Name()), disk: p.disk})
		}
	}
	return inner
}

// litter reports whether a name is one that editors, file managers and archivers leave behind.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "icon\r"}, strings.ToLower(name))
}

func (p *pack) list() []fs.DirEntry {
	top, _ := fs.ReadDir(p.fsys, ".") // the walk reports a failure
	return slices.DeleteFunc(top, func(e fs.DirEntry) bool { return litter(e.Name()) })
}

func isStandard(e fs.DirEntry) bool {
	name := strings.ToLower(e.Name())
	return slices.Contains(TopFolders, name) || IsYAML(name) && slices.Contains(TopFiles, stem(name))
}

// lookOver reports what would otherwise be ignored in silence.
func (p *pack) lookOver(problems *diag.List) {
	top := p.list()
	for _, e := range top {
		name, pos := e.Name(), diag.Pos{File: p.show(e.Name())}
		switch advice := diag.Suggest(name, TopFolders); {
		case strings.EqualFold(name, "assets"):
			p.lookOverAssets(name, problems)
		case isStandard(e):
		case e.IsDir() && slices.Contains(assetFolders, strings.ToLower(name)):
			problems.Warnf(pos, "this folder isn't read here; move it into assets")
		case e.IsDir() && strings.HasPrefix(advice, "did"):
			problems.Warnf(pos, "this folder isn't read; %s", advice)
		case IsYAML(name) || maps.Sniff(p.fsys, name):
			problems.Warnf(pos, "this file isn't read here; move it into archetypes or levels")
		}
	}
	switch {
	case p.holdsContent():
	case slices.ContainsFunc(p.folders(), (*pack).holdsContent):
		problems.Errorf(diag.Pos{File: p.shown}, "this holds several mods, each in a folder; install or name each folder by itself")
	default:
		problems.Errorf(diag.Pos{File: p.shown}, "this has no archetypes, levels, assets or mod.yaml at its top; name the folder that holds them")
	}
}

// lookOverAssets warns only of near misses, as any other folder may hold a map's tilesets.
func (p *pack) lookOverAssets(folder string, problems *diag.List) {
	entries, _ := fs.ReadDir(p.fsys, folder) // the walk reports a failure
	for _, e := range entries {
		advice := diag.Suggest(e.Name(), assetFolders)
		if e.IsDir() && !slices.Contains(assetFolders, strings.ToLower(e.Name())) && strings.HasPrefix(advice, "did") {
			problems.Warnf(diag.Pos{File: p.show(path.Join(folder, e.Name()))}, "this folder isn't read; %s", advice)
		}
	}
}

// walk lists the files that the standard layout gives a meaning to.
func (p *pack) walk(problems *diag.List) (found []*file) {
	visit := func(name string, e fs.DirEntry, err error) error {
		switch pos := (diag.Pos{File: p.show(name)}); {
		case err != nil:
			problems.Add(pos, unreadable(pos, err))
		case len(found) > mostFiles || strings.Count(name, "/") > limit.Depth:
			problems.Errorf(pos, "this is past the limit of %d files or %d folders deep; split the mod", mostFiles, limit.Depth)
			return fs.SkipAll
		case litter(e.Name()) && e.IsDir():
			return fs.SkipDir
		case litter(e.Name()) || e.IsDir():
		case e.Type().IsRegular() || p.leadsToFile(name, problems):
			found = append(found, &file{pack: p, name: name, key: keyOf(name)})
		}
		return nil
	}
	for _, e := range p.list() {
		if isStandard(e) {
			_ = fs.WalkDir(p.fsys, e.Name(), visit) // visit has reported every error
		}
	}
	return found
}

// leadsToFile reports whether a link leads to an ordinary file inside the pack, and says so if it doesn't.
func (p *pack) leadsToFile(name string, problems *diag.List) bool {
	info, err := fs.Stat(p.fsys, name)
	if err != nil || !info.Mode().IsRegular() {
		problems.Errorf(diag.Pos{File: p.show(name)}, "this is neither an ordinary file nor a link to one inside the mod; put a copy here instead")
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
