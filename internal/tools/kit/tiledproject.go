package kit

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/ledge-engine/ledge/internal/tools/schema"
)

func (w *work) writeTiledProject(entries []entry) {
	var theirs struct{ PropertyTypes withIDs }
	now := w.open(w.record.Project, &theirs)
	types, inputs := schema.TiledTypes(w.Library), w.levelInputs()
	for _, e := range entries {
		inputs = append(inputs, e.inputs...)
	}
	for _, in := range inputs {
		if in.kind == choiceInput {
			types.AddEnum(in.enum, in.choices)
		}
	}
	ids := w.record.numbering("types", theirs.PropertyTypes.free(1))
	for i := range types {
		types[i].ID = ids.of(types[i].Name)
	}
	commands := []object{
		w.command("Play this map", "F5", "play %mapfile --watch", ""),
		w.command("Check this map", "F6", "check %mapfile", ""),
		// An audit writes runs, which belong in the mod's folder and not wherever Tiled was started.
		w.command("Audit this map", "F7", "audit %mapfile", "%mappath/.."),
	}
	w.update(projectKey, w.record.Project, now, object{{"folders", []string{"levels"}}, {"commands", commands}, {"propertyTypes", types}})
}

// command needn't name the mod, as a map is loaded with the one around it.
func (w *work) command(name, shortcut, line, folder string) object {
	var words []string
	for _, argument := range w.Program.Arguments {
		words = append(words, commandWord(argument))
	}
	return object{
		{"name", name}, {"command", commandWord(w.Program.Path)}, {"arguments", strings.Join(append(words, line), " ")},
		{"workingDirectory", cmp.Or(w.Program.Folder, folder)}, {"shortcut", shortcut},
		{"enabled", true}, {"saveBeforeExecute", true}, {"showOutput", true},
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
