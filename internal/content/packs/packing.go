package packs

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	editors "github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Zipped is a mod, packed for its players.
type Zipped struct {
	Data []byte
	// Files are in it. Unused are left out, and so is what is hidden or only an editor's.
	Files, Unused []string
}

// Zip packs a mod. used are the names of the files that levels read, which go in wherever they are.
// It is no method, as the linker would keep that in a web game.
func Zip(m *Mod, used []string, problems *diag.List) (z Zipped) {
	z.Files, z.Unused = m.Pack.forPlayers(used, problems)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	problems.Add(diag.Pos{File: m.Path}, archive.SetComment(packMark+m.Name))
	total := 0
	for _, name := range z.Files {
		pos := diag.Pos{File: m.Pack.show(name)}
		data, err := limit.ReadFile(m.Pack.FS, name)
		if err != nil {
			problems.Add(pos, Unreadable(pos, err))
		}
		if total += len(data); total > MostZipped {
			problems.Add(diag.Pos{File: m.Path}, ErrTooLarge)
			break
		}
		// No clock and no permissions, so that the same files give the same bytes.
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(data)
		}
		problems.Add(pos, err)
	}
	problems.Add(diag.Pos{File: m.Path}, archive.Close())
	z.Data = packed.Bytes()
	return z
}

// forPlayers chooses the files to pack, in order.
func (p *Pack) forPlayers(used []string, problems *diag.List) (files, unused []string) {
	var (
		// Only a modder's tools read these: backups, sessions, projects, what `schema` writes, and archives.
		workshop = regexp.MustCompile(`(?i)^schemas/|(^|/)ledge-(tiled|ldtk)\.json$|` +
			`\.(bak\d*|backup|old|orig|rej|tmp|sw[op]|autosave|tiled-session|tiled-project|code-workspace|sublime-\w+|zip)$`)
		// No loader reads these, even in a standard folder.
		drafts = regexp.MustCompile(`(?i)\.(psd|kra|xcf|blend\d?|aup3?|log|go)$`)
		// A theme, or a mod that requires this one, may use these from any folder.
		shared = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|bmp|ase|aseprite|ts[xj]|t[xj]|tm[xj]|ldtkl?)$`)
		papers = regexp.MustCompile(`(?i)(^|/)(readme|licen[cs]es?|copying|notices?|credits|changelog|ofl)([-_][^/.]+)?(\.(md|txt))?$`)
	)
	loaded, chosen := map[string]bool{}, map[string]bool{}
	for _, f := range p.walk(problems) {
		loaded[f.Name] = true
	}
	found := maps.Clone(loaded)
	_ = fs.WalkDir(p.FS, ".", func(name string, e fs.DirEntry, err error) error { // it returns no error
		switch {
		case err != nil: // the check has reported a folder that the mod needs
		case name != "." && e.IsDir() && (litter(e.Name()) || p.hasWebFolder(name)):
			return fs.SkipDir
		case !e.IsDir() && !litter(e.Name()):
			found[name] = true
		}
		return nil
	})
	for _, name := range slices.Sorted(maps.Keys(found)) {
		switch info, err := fs.Stat(p.FS, name); {
		case workshop.MatchString(name) || editors.IsBackup(name):
		case err != nil:
			problems.Warnf(diag.Pos{File: p.show(name)},
				"this link leads outside the mod, so it isn't packed; put a copy here if players need it")
		case info.Mode().IsRegular() && (loaded[name] && !drafts.MatchString(name) || shared.MatchString(name) || papers.MatchString(name)):
			chosen[name] = true
		case !slices.Contains(used, name):
			unused = append(unused, name)
		}
	}
	for _, name := range used {
		chosen[name] = true
	}
	return slices.Sorted(maps.Keys(chosen)), unused
}

// hasWebFolder reports whether a folder is a release's, or one that `publish` wrote.
func (p *Pack) hasWebFolder(name string) bool {
	_, err := fs.Stat(p.FS, name+"/offline.js")
	return err == nil
}

// IsPackOf reports whether the file at a path is what [Zip] wrote of a mod, in any version.
func IsPackOf(m *Mod, location string) bool {
	p, err := openZip(location)
	return err == nil && strings.EqualFold(packedName(p.FS), m.Name)
}
