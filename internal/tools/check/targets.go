package check

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// targets sorts the paths of a command line by what they are.
type targets struct {
	// Options gains the mods and the archetype files.
	content.Options
	// everything is set by a mod, as its patches can spoil any level.
	everything     bool
	levels, inputs []string
	problems       *diag.List
}

// partEndings are those of files that mean something only to the map or mod that uses them.
var partEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".json", ".wav", ".ogg", ".tsx", ".tsj", ".tx", ".tj", ".ldtkl"}

func (t *targets) add(path string) {
	ending := strings.ToLower(filepath.Ext(path))
	switch info, err := os.Stat(path); {
	case err != nil && (ending == "" || content.IsLevelFile(path)):
		t.levels = append(t.levels, path)
	case err == nil && info.IsDir():
		t.addFolder(path)
	case ending == ".zip":
		t.addMod(path)
	case ending == ".po":
		locale.CheckFile(packs.Loose(path), t.problems)
	case isModFile(path):
		t.addMod(filepath.Dir(path))
	case holdsContent(path):
		t.addContent(path)
	case !slices.Contains(partEndings, ending):
		t.inputs = append(t.inputs, path)
	case content.ModAround(path) != "":
		t.addMod(content.ModAround(path))
	default:
		t.problems.Errorf(diag.Pos{File: path}, "a %s file can't be checked alone; name the map or the mod that uses it", ending)
	}
}

func (t *targets) addMod(location string) {
	t.Mods, t.everything = append(slices.Clip(t.Mods), location), true
}

// addFolder adds a mod, or else the levels and archetype files in a folder.
func (t *targets) addFolder(folder string) {
	entries, _ := os.ReadDir(folder) // loading it as a mod reports a failure
	var files []string
	for _, e := range entries {
		if e.IsDir() && slices.Contains(content.TopFolders, strings.ToLower(e.Name())) || isModFile(e.Name()) {
			t.addMod(folder)
			return
		}
		if holdsContent(filepath.Join(folder, e.Name())) && !strings.HasPrefix(e.Name(), ".") {
			files = append(files, filepath.Join(folder, e.Name()))
		}
	}
	if len(files) == 0 {
		t.addMod(folder)
	}
	for _, file := range files {
		t.addContent(file)
	}
}

// addContent adds a level or an archetype file, and loads the mod that it is a part of.
func (t *targets) addContent(path string) {
	if mod := content.ModAround(path); mod != "" {
		t.Mods = append(slices.Clip(t.Mods), mod)
	}
	if !content.IsYAML(path) || !holdsArchetypes(path) {
		t.levels = append(t.levels, path)
	} else {
		t.Files = append(slices.Clip(t.Files), path)
	}
}

// holdsContent reports whether a file is YAML or a map.
func holdsContent(path string) bool {
	return content.IsYAML(path) || maps.Sniff(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

func isModFile(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return content.IsYAML(name) && slices.Contains(content.TopFiles, strings.TrimSuffix(name, filepath.Ext(name))) &&
		!slices.Contains(content.TopFolders, folderName(path))
}

func folderName(path string) string {
	return strings.ToLower(filepath.Base(filepath.Dir(absolute(path))))
}

var (
	levelKey     = regexp.MustCompile(`(?im)^["']?(tiles|source|legend|entities)["']? *:|\btiles["']? *: *[|"\[]`)
	archetypeKey = regexp.MustCompile(`(?i)\b(extends|components|patch|abstract)["']? *:`)
)

// holdsArchetypes tells a YAML file's kind by its folder, or else by its keys. It can't parse the file, which may be broken.
func holdsArchetypes(path string) bool {
	if folder := folderName(path); folder == "archetypes" || folder == "levels" {
		return folder == "archetypes"
	}
	const enough = 1 << 16
	text, _ := limit.ReadText(os.DirFS(filepath.Dir(path)), filepath.Base(path)) // loading it as a level reports a failure
	text = text[:min(len(text), enough)]
	return !levelKey.Match(text) && archetypeKey.Match(text)
}

func absolute(path string) string {
	full, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return full
}
