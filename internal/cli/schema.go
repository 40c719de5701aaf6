package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/output"
	"github.com/ledge-engine/ledge/internal/tools/schema"
)

func (e *env) schema() *cobra.Command {
	var folder string
	command := &cobra.Command{
		Use:   "schema [FILE...]",
		Short: "Write JSON Schemas, the component reference and Tiled's custom types",
		Long: "Write JSON Schemas, the component reference and Tiled's custom types, in place of any earlier ones.\n\n" +
			"Name some of the files, such as reference.md, to write only those.",
		RunE: func(_ *cobra.Command, names []string) error { return e.writeSchemas(folder, names) },
	}
	command.Flags().StringVarP(&folder, "output", "o", schema.Folder, "write into this `DIR`")
	return command
}

func (e *env) writeSchemas(folder string, names []string) error {
	library, err := e.library()
	if err != nil {
		return err
	}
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
