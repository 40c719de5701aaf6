package kit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/tools/schema"
)

type tiledProject struct {
	Folders       []string           `json:"folders"`
	Commands      []tiledCommand     `json:"commands"`
	PropertyTypes schema.CustomTypes `json:"propertyTypes"`
}

type tiledCommand struct {
	Name             string `json:"name"`
	Command          string `json:"command"`
	Arguments        string `json:"arguments"`
	WorkingDirectory string `json:"workingDirectory"`
	Shortcut         string `json:"shortcut"`
	Enabled          bool   `json:"enabled"`
	Save             bool   `json:"saveBeforeExecute"`
	ShowOutput       bool   `json:"showOutput"`
}

func (w *work) writeTiledProject(entries []entry) {
	var theirs struct{ PropertyTypes withIDs }
	now := w.open(w.record.Project, &theirs)
	types, inputs := schema.TiledTypes(w.Library), w.levelInputs()
	for _, e := range entries {
		inputs = append(inputs, e.inputs...)
	}
	for _, in := range inputs {
		if in.kind == choiceInput && !slices.ContainsFunc(types, func(t schema.CustomType) bool { return t.Name == in.enum }) {
			types = append(types, schema.CustomType{Name: in.enum, Type: "enum", StorageType: "string", Values: in.choices})
		}
	}
	ids := w.record.numbering("types", theirs.PropertyTypes.free(1))
	for i := range types {
		types[i].ID = ids.of(types[i].Name)
	}
	// An audit writes runs, which belong in the mod's folder and not wherever Tiled was started.
	audit := w.command("Audit this map", "F7", "audit %mapfile")
	audit.WorkingDirectory = cmp.Or(audit.WorkingDirectory, "%mappath/..")
	w.update(projectKey, w.record.Project, now, tiledProject{
		Folders: []string{"levels"}, PropertyTypes: types,
		Commands: []tiledCommand{
			w.command("Play this map", "F5", "play %mapfile --watch"),
			w.command("Check this map", "F6", "check %mapfile"),
			audit,
		},
	})
}

// command needn't name the mod, as a map is loaded with the one around it.
func (w *work) command(name, shortcut, line string) tiledCommand {
	var words []string
	for _, argument := range w.Program.Arguments {
		words = append(words, commandWord(argument))
	}
	return tiledCommand{
		Name: name, Shortcut: shortcut, Enabled: true, Save: true, ShowOutput: true,
		Command: commandWord(w.Program.Path), Arguments: strings.Join(append(words, line), " "), WorkingDirectory: w.Program.Folder,
	}
}

var (
	plainWord = regexp.MustCompile(`^[\w./-]+$`)
	variable  = regexp.MustCompile(`%(\w)`)
)

// commandWord returns text as one word of a command. Tiled fills in its variables and then splits the line as Qt
// does, with no shell: three quotes stand for one, and two for nothing, which keeps a % from starting a variable.
func commandWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return `"` + variable.ReplaceAllString(strings.ReplaceAll(text, `"`, `"""`), `%""$1`) + `"`
}
