package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/tools/kit"
	"github.com/ledge-engine/ledge/internal/tools/schema"
)

func (e *env) schema() *cobra.Command {
	var folder, editor string
	command := &cobra.Command{
		Use:   "schema [FILE...]",
		Short: "Write JSON Schemas, the component reference and Tiled's custom types, and update an editor kit",
		Long: "Write JSON Schemas, the component reference and Tiled's custom types, " +
			"in place of earlier ones.\nA file of your own that has one of their names is kept.\n\n" +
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
	var outputs []disk.Output
	for _, name := range names {
		if files[name] == nil {
			return usagef("schema writes no %q; name a folder with -o, or %s", name, diag.Suggest(name, all))
		}
		file := disk.Output{Flag: "-o", Path: filepath.Join(folder, name)}
		if !slices.Contains(outputs, file) {
			outputs = append(outputs, file)
		}
	}
	if err := e.willWrite(outputs...); err != nil {
		return err
	}
	for _, name := range names {
		path := filepath.Join(folder, name)
		if !schema.MayReplace(disk.Head(path), files[name]) {
			e.sayf("note: %s is not as Ledge writes it, so it was kept; move it, or name another folder with -o", path)
			continue
		}
		if err := disk.Update(path, files[name]); err != nil {
			return err
		}
		fmt.Fprintln(e.stdout, diag.Printable(path))
	}
	return nil
}
