// Package schema describes what can be written in content, from the structs that read it: as JSON Schemas for
// text editors, as a reference for people, and as custom types for Tiled.
package schema

//go:generate go run ../../../cmd/ledge schema --mods-folder= -o ../../../docs reference.md

import (
	"bytes"
	"encoding/json"
	"reflect"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Folder is where a mod or a game keeps the files.
const Folder = "schemas"

// Files returns every file, by name. They cover the library's plugins, and offer the names in its content.
func Files(library *content.Library) (map[string][]byte, error) {
	documents := map[string]any{
		"archetypes.schema.json": document(library, "Ledge archetypes", (*builder).archetypes),
		"level.schema.json":      document(library, "Ledge level", (*builder).level),
		"mod.schema.json":        document(library, "Ledge mod.yaml", whole[content.Manifest]),
		"campaign.schema.json":   document(library, "Ledge campaign.yaml", whole[content.Campaign]),
		"actions.schema.json":    document(library, "Ledge actions.yaml", (*builder).actions),
		"theme.schema.json":      document(library, "Ledge theme", whole[assets.ThemeFile]),
		"tiled-types.json":       TiledTypes(library),
	}
	files := map[string][]byte{"reference.md": reference(library)}
	for name, document := range documents {
		data, err := json.MarshalIndent(document, "", "  ")
		if err != nil {
			return nil, err
		}
		files[name] = append(data, '\n')
	}
	return files, nil
}

// MayReplace reports whether a file that starts with head is empty, or is an earlier writing of one of the [Files].
// Each has had the same first lines in every release.
func MayReplace(head, file []byte) bool {
	const lines = 3
	text, _ := limit.Text(head) // what can't be decoded matches nothing
	return len(head) == 0 || bytes.HasPrefix(text, bytes.Join(bytes.SplitAfterN(file, []byte("\n"), lines+1)[:lines], nil))
}

// SettingsOf describes one of the loaders' own structs, with which no content could load if it were at fault.
func SettingsOf[T any]() *fields.Type {
	t, _ := fields.Of(reflect.TypeFor[T]())
	return t
}
