package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/tools/kit"
	"github.com/ledge-engine/ledge/internal/tools/scaffold"
)

// editorNamed reads the flag --editor.
func editorNamed(name string) (kit.Editor, error) {
	editor := kit.Editor(strings.ToLower(name))
	if !slices.Contains(kit.Editors, editor) {
		return "", usagef("--editor takes tiled or ldtk, not %q", name)
	}
	return editor, nil
}

// program says how an editor starts this game for a map in the mod at home, with the other mods that were named.
func (e *env) program(home string) (kit.Program, error) {
	path, err := os.Executable()
	if err != nil {
		return kit.Program{}, err
	}
	// An editor that is started from a dock or a menu hasn't the shell's PATH, so it needs a full path.
	p := kit.Program{Path: path}
	onPath, _ := exec.LookPath(e.identity.ID) // an empty path matches nothing
	build, _ := debug.ReadBuildInfo()
	switch {
	case filepath.IsAbs(onPath) && disk.Same(onPath, path): // a link there outlasts an upgrade
		p.Path = onPath
	case build != nil && strings.Contains(path, "go-build"): // go run, whose binary doesn't last
		goTool, _ := exec.LookPath("go")
		p.Path, p.Arguments = cmp.Or(goTool, "go"), []string{"run", build.Path}
		p.Folder, err = os.Getwd()
		if err != nil {
			return p, err
		}
	}
	for _, mod := range e.options.Mods {
		full, err := filepath.Abs(mod)
		if err != nil {
			return p, err
		}
		if !disk.SamePlace(mod, home) {
			p.Arguments = append(p.Arguments, "--mod", full)
		}
	}
	return p, nil
}

// kitHome returns the folder whose kits the command schema is for, or nothing: the one around its output, or else
// the last mod. Unless one is to be added, that must have a kit.
func (e *env) kitHome(schemas string, adding bool) string {
	folders := append(slices.Clone(e.options.Mods), filepath.Join(schemas, ".."))
	for _, folder := range slices.Backward(folders) {
		if len(kit.Find(os.DirFS(folder))) > 0 || adding && isMod(folder) {
			return folder
		}
	}
	for _, folder := range slices.Backward(folders) {
		if info, err := os.Stat(filepath.Join(folder, "levels")); adding && err == nil && info.IsDir() {
			return folder
		}
	}
	return ""
}

func isMod(folder string) bool { return disk.SamePlace(content.ModAround(folder), folder) }

// kitSource loads the content of the kits at home. Its users won't have the installed mods, unless it requires some.
func (e *env) kitSource(home string, library *content.Library) (from kit.Source, err error) {
	options := e.options
	if !slices.ContainsFunc(library.Mods, func(m *content.Mod) bool { return disk.SamePlace(m.Path, home) && len(m.Requires) > 0 }) {
		options.ModsFolder = ""
	}
	own, problems := content.Load(e.registry, options)
	if problems.Failed() { // such as another mod that needs an installed one
		own = library
	}
	from.Library = own
	from.Program, err = e.program(home)
	return from, err
}

// planKits returns the changes to the kits at home, with a new one for an editor that has none.
func (e *env) planKits(home string, add kit.Editor, library *content.Library) (all []*kit.Changes, err error) {
	from, err := e.kitSource(home, library)
	if err != nil {
		return nil, err
	}
	mod := os.DirFS(home)
	for _, k := range kit.Find(mod) {
		changes, err := k.Update(mod, from)
		if err != nil {
			return nil, fmt.Errorf("in %s: %w", home, err)
		}
		if k.Editor == add {
			add = ""
		}
		all = append(all, changes)
	}
	if add == "" {
		return all, nil
	}
	names, err := scaffold.KitNames(home, add)
	if err != nil {
		return nil, err
	}
	changes, err := kit.New(mod, add, from, names)
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", home, err)
	}
	return append(all, changes), nil
}

func (e *env) writeKit(home string, changes *kit.Changes) error {
	for i, f := range changes.Files {
		path := filepath.Join(home, filepath.FromSlash(f.Name))
		if err := disk.Update(path, f.Data); err != nil {
			return err
		}
		if i > 0 || f.Name != changes.Files[len(changes.Files)-1].Name || len(changes.Files) == 1 { // the record may come twice
			fmt.Fprintln(e.stdout, diag.Printable(path))
		}
	}
	e.sayNotes(changes)
	return nil
}

func (e *env) sayNotes(changes *kit.Changes) {
	for _, note := range changes.Notes {
		e.sayf("note: %s", note)
	}
}

// newModFor is the command new mod, with --editor.
func (e *env) newModFor(name, folder string) error {
	editor, err := editorNamed(name)
	if err != nil {
		return err
	}
	program, err := e.program(folder)
	if err != nil {
		return err
	}
	load := func(draft string) (*content.Library, error) { return e.libraryToShare(draft) }
	level, made, err := scaffold.ModFor(scaffold.Editor{Name: editor, Program: program, Load: load}, folder)
	if err != nil {
		return err
	}
	e.sayNotes(made)
	project := shellWord(filepath.Join(folder, filepath.FromSlash(made.Project)))
	if editor == kit.Tiled {
		e.sayf("Wrote a mod. Open %s in Tiled, where F5 plays the map, or try:", project)
	} else {
		e.sayf("Wrote a mod. Open %s in LDtk, and try:", project)
	}
	e.sayNextSteps(level, folder)
	return nil
}
