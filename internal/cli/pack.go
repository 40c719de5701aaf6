package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/tools/check"
)

func (e *env) pack() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "pack MOD -o FILE.zip",
		Short: "Check a mod, and write the zip that players install",
		Long: "Check a mod, and write the zip that players install.\n\n" +
			"The mod is checked with only the mods that it requires, which must be installed or named with --mod.\n" +
			"Hidden files, backups, editors' files and what nothing uses are left out. Only an earlier pack of the mod is replaced.",
		Args: oneArgument("MOD"),
		RunE: func(_ *cobra.Command, args []string) error { return e.writePack(args[0], out) },
	}
	command.Flags().StringVarP(&out, "output", "o", "", "write the zip to this `FILE`")
	return command
}

func (e *env) writePack(path, out string) error {
	if !packs.IsZip(out) {
		return usagef("name the zip to write, as in: %s pack %s -o mod.zip", e.identity.ID, path)
	}
	// What else is installed must neither spoil the mod nor make up for what it lacks.
	options := e.options
	options.Mods = append(slices.Clip(options.Mods), path)
	library, _ := content.Load(e.registry, options) // the check reports the problems
	if m := modAt(library, path); m != nil {
		options.Mods, options.ModsFolder = library.Needed(m), ""
		if _, err := os.Lstat(out); err == nil && (disk.SamePlace(path, out) || !packs.IsPackOf(m, out)) {
			return usagef("-o %s is there already, and isn't an earlier pack of %s; name another file, or remove it", out, m.Name)
		}
	}
	zips, err := e.packed(options, path)
	if err != nil {
		return err
	}
	if err := disk.Update(out, zips[0].Data); err != nil {
		return err
	}
	wrote := fmt.Sprintf("Wrote %s: %s, %s, %d KiB", out, zips[0].title(), diag.Count(len(zips[0].Files), "file"), len(zips[0].Data)>>10+1)
	_, err = fmt.Fprintln(e.stdout, diag.Printable(wrote))
	return err
}

func modAt(library *content.Library, path string) *content.Mod {
	i := slices.IndexFunc(library.Mods, func(m *content.Mod) bool { return disk.SamePlace(m.Path, path) })
	if i < 0 {
		return nil
	}
	return library.Mods[i]
}

// packedMod is a mod with its zip.
type packedMod struct {
	*content.Mod
	packs.Zipped
}

func (p packedMod) title() string { return strings.TrimSpace(p.Name + " " + p.Version) }

// packed checks the mods of some options together, and zips those at some of their paths.
func (e *env) packed(options content.Options, paths ...string) (zips []packedMod, err error) {
	library, problems := content.Load(e.registry, options)
	if !slices.ContainsFunc(paths, func(path string) bool { return modAt(library, path) == nil }) {
		problems = e.checkMods(options)
	}
	if err := e.settle(problems.Abridged()); err != nil {
		return nil, err
	}
	for _, path := range paths {
		m := modAt(library, path)
		var found diag.List
		zipped := packs.Zip(m, library.FilesUsed(m), &found)
		if err := e.settle(found); err != nil {
			return nil, err
		}
		if n := len(zipped.Unused); n > 0 {
			const most = 10
			e.sayf("Left out %s that %s doesn't use: %s", diag.Count(n, "file"), m.Name, strings.Join(zipped.Unused[:min(n, most)], ", "))
		}
		zips = append(zips, packedMod{m, zipped})
	}
	return zips, e.checkZips(options, zips, len(problems))
}

func (e *env) checkMods(options content.Options) diag.List {
	return check.Run(e.registry, options, options.Mods[len(options.Mods)-1:]).Problems
}

// checkZips proves that nothing was left out that the mods need: their zips have no more problems than they had.
func (e *env) checkZips(options content.Options, zips []packedMod, had int) error {
	folder, err := os.MkdirTemp("", "ledge-pack")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	options.Mods = slices.Clone(options.Mods)
	for n, z := range zips {
		path := filepath.Join(folder, fmt.Sprint(n), z.FileName()+".zip")
		if err := disk.Update(path, z.Data); err != nil {
			return err
		}
		for i, other := range options.Mods {
			if disk.SamePlace(other, z.Path) {
				options.Mods[i] = path
			}
		}
	}
	problems := e.checkMods(options)
	if !problems.Failed() && len(problems) <= had {
		return nil
	}
	fmt.Fprintln(e.stderr, problems.Abridged().Error())
	return errors.New("the zip would lack a file that the mod needs; move that file into assets or levels, under a name that isn't hidden")
}
