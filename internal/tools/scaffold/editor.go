package scaffold

import (
	"os"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/kit"
)

// Editor asks for a mod whose level is a map, with a kit to paint it in.
type Editor struct {
	Name    kit.Editor
	Program kit.Program
	// Load loads the content with the mod in a folder.
	Load func(folder string) (*content.Library, error)
}

// ModFor is [Mod] for an editor. It also returns the kit, which says what to open.
func ModFor(editor Editor, folder string) (level string, made *kit.Changes, err error) {
	n, err := namesFor(folder)
	if err != nil {
		return "", nil, err
	}
	files, err := expand("mod", n)
	if err != nil {
		return "", nil, err
	}
	level = n.ID + "_1"
	delete(files, "levels/"+level+".yaml")

	// The palette has the mod's own enemy, and nothing is written until all is known to be free, so load a copy.
	draft, err := os.MkdirTemp("", "mod")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(draft)
	if err := os.CopyFS(draft, files); err != nil {
		return "", nil, err
	}
	library, err := editor.Load(draft)
	if err != nil {
		return "", nil, err
	}
	names := kit.Names{ID: n.ID, Level: level, Title: n.folder, Enemy: n.ID + "_chaser"}
	made, err = kit.New(files, editor.Name, kit.Source{Library: library, Program: editor.Program}, names)
	if err != nil {
		return "", nil, err
	}
	for _, f := range made.Files {
		files[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	if err := addSchemas(files, library); err != nil {
		return "", nil, err
	}
	return level, made, write(folder, files)
}

// KitNames returns the names for a kit that is added to the mod or game in a folder.
func KitNames(folder string, editor kit.Editor) (kit.Names, error) {
	n, err := namesFor(folder)
	return kit.Names{ID: n.ID, Level: n.ID + "_" + string(editor) + "_1", Title: n.folder}, err
}
