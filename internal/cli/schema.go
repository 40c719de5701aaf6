package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/kit"
	"github.com/ledge-engine/ledge/internal/tools/output"
	"github.com/ledge-engine/ledge/internal/tools/schema"
)

func (e *env) schema() *cobra.Command {
	var folder, editor string
	command := &cobra.Command{
		Use:   "schema [FILE...]",
		Short: "Write JSON Schemas, the component reference and Tiled's custom types, and update an editor kit",
		Long: "Write JSON Schemas, the component reference and Tiled's custom types, in place of any earlier ones.\n\n" +
			"It also brings up to date the editor kit of the mod around the output, or else of the last --mod.\n" +
			"What you have changed in a kit stays.\n\n" +
			"Name some of the files, such as reference.md, to write only those.",
		RunE: func(command *cobra.Command, names []string) (err error) {
			var add kit.Editor
			if command.Flags().Changed("editor") {
				add, err = editorNamed(editor)
				if err != nil {
					return err
				}
			}
			return e.writeSchemasAndKits(folder, names, add)
		},
	}
	command.Flags().StringVarP(&folder, "output", "o", schema.Folder, "write into this `DIR`")
	command.Flags().StringVar(&editor, "editor", "", "add a kit for this `EDITOR` to a mod or game that has none: tiled or ldtk")
	return command
}

func (e *env) writeSchemasAndKits(folder string, names []string, add kit.Editor) error {
	var home string
	if len(names) == 0 || add != "" {
		home = e.kitHome(folder, add != "")
	}
	if home == "" && add != "" {
		return usagef("--editor adds a kit to a mod or a game; run it in that folder, or add --mod DIR")
	}
	if home != "" && isMod(home) {
		e.options.Mods = append(e.options.Mods, home)
	}
	library, err := e.library()
	if err != nil {
		return err
	}
	var kits []*kit.Changes
	if home != "" {
		kits, err = e.planKits(home, add, library)
		if err != nil {
			return err
		}
	}
	if err := e.writeSchemas(library, folder, names); err != nil {
		return err
	}
	for _, changes := range kits {
		if err := e.writeKit(home, changes); err != nil {
			return err
		}
	}
	return nil
}

func (e *env) writeSchemas(library *content.Library, folder string, names []string) error {
	files, err := schema.Files(library)
	if err != nil {
		return err
	}
	all := slices.Sorted(maps.Keys(files))
	if len(names) == 0 {
		names = all
	}
	var outputs []output.File
	for _, name := range names {
		if files[name] == nil {
			return usagef("schema writes no %q; name a folder with -o, or %s", name, diag.Suggest(name, all))
		}
		file := output.File{Flag: "-o", Path: filepath.Join(folder, name)}
		if !slices.Contains(outputs, file) {
			outputs = append(outputs, file)
		}
	}
	if err := e.willWrite(outputs...); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, name := range names {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, files[name], 0o666); err != nil {
			return err
		}
		fmt.Fprintln(e.stdout, diag.Printable(path))
	}
	return nil
}
