package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/tools/texts"
)

func (e *env) strings() *cobra.Command {
	return &cobra.Command{
		Use:   "strings [MOD]",
		Short: "Print the text that players read, as a template for translators",
		Long: "Print the text that players read, as a gettext template (.pot) for translators.\n\n" +
			"With MOD, a folder or a zip, it is that mod's own text. Without, it is the game's. A game in Go also reads its\n" +
			"source, so run it in the folder of its go.mod. A translation goes in locales/LANGUAGE.po.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("strings takes at most one MOD, and got %d", len(args))
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			var t po.Template
			var problems diag.List
			project := e.identity.Name
			if e.options.Mods = append(e.options.Mods, args...); len(args) == 0 {
				e.options.Mods, e.options.ModsFolder = nil, "" // which could hide some of the game's text
			}
			library, err := e.library()
			switch {
			case err != nil:
				return err
			case len(args) > 0:
				mod := library.Mods[slices.IndexFunc(library.Mods, func(m *content.Mod) bool { return disk.SamePlace(m.Path, args[0]) })]
				project = mod.Name
				texts.AddContent(&t, library, texts.Mod(mod), &problems)
				texts.AddGo(&t, mod.Pack.FS, &problems)
			case e.identity.Own || len(e.registry.Plugins) > 1 || len(e.views) > 0:
				e.addGamesText(&t, library, &problems)
			default:
				e.addLedgesText(&t, library, &problems)
			}
			if problems.Failed() {
				return problems.Abridged()
			}
			_, err = fmt.Fprint(e.stdout, t.File(project))
			return err
		},
	}
}

func (e *env) addGamesText(t *po.Template, library *content.Library, problems *diag.List) {
	if e.identity.Own {
		t.Add(po.Entry{Key: po.KeyOf("", e.identity.Name), Notes: []string{"The game's name."}})
	}
	texts.AddContent(t, library, texts.Game(library), problems)
	if source, _ := filepath.Glob("*.go"); len(source) > 0 || isModule(".") { // the pattern is good
		texts.AddGo(t, os.DirFS("."), problems)
	} else {
		e.sayf("There is no Go source in this folder, so its text is left out; run this in the folder of the game's go.mod.")
	}
}

func (e *env) addLedgesText(t *po.Template, library *content.Library, problems *diag.List) {
	if clone := e.options.Base; clone != "" && isModule(clone) {
		texts.AddLedgesSource(t, os.DirFS(clone), problems)
	} else {
		texts.AddLedgesCode(t, problems)
	}
	texts.AddContent(t, library, texts.Builtin(e.options.Base), problems)
}

func isModule(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "go.mod"))
	return err == nil
}
