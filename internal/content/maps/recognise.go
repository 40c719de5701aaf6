package maps

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Is reports whether name is one that only a map has. See [Sniff] for .json.
func Is(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".ldtk", ".world"}, strings.ToLower(path.Ext(name)))
}

// IsJSON reports whether name ends in .json, which both editors use for maps and Tiled for tilesets and templates too.
func IsJSON(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

// Sniff reports whether a file is a map: by its name or, for a .json file, by the keys that it has. A map that is
// cut short still counts, so that loading it says what is wrong.
func Sniff(fsys fs.FS, name string) bool {
	if !IsJSON(name) {
		return Is(name)
	}
	text, err := limit.ReadText(fsys, name)
	if err != nil {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return false
	}
	has := map[string]bool{}
	for len(has) < mostKeys {
		token, _ := decoder.Token()
		key, ok := token.(string)
		if !ok {
			break
		}
		has[key] = true
		tiled := has["layers"] && (has["infinite"] || has["orientation"] || has["tilewidth"])
		ldtk := has["defs"] && (has["jsonVersion"] || has["levels"] || has["worlds"])
		if tiled || ldtk {
			return true
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

// LDtk keeps its copies of a project under a folder called backups. The project may choose another, but each copy
// still lies in a folder that is named for its time.
var backupFolder = regexp.MustCompile(`(?i)(^|/)backups/|_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d[^/]*/[^/]*$`)

// IsBackup reports whether name, a path with slashes inside a mod, is a copy that LDtk keeps of a project.
func IsBackup(name string) bool {
	return (IsJSON(name) || strings.EqualFold(path.Ext(name), ".ldtk")) && backupFolder.MatchString(name)
}
