// Package scaffold writes a new mod or game that works at once.
package scaffold

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"text/template"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tools/schema"
)

//go:embed mod all:game
var templates embed.FS

// names are what templates call the project. None can break out of its place in YAML or Go.
type names struct {
	// Title is the folder's name, in quotes.
	Title string
	// ID has only small letters, digits and underscores. It starts a mod's names, so that two mods don't clash.
	ID string
	// GameID is the game's [identity.Identity.ID], in quotes.
	GameID string
	// Heading is the game's name as Markdown text.
	Heading string

	folder string
}

var (
	notInID = regexp.MustCompile(`[^a-z0-9]+`)
	markup  = regexp.MustCompile("[][\\\\`*_<>&#~]")
)

func namesFor(folder string) (names, error) {
	full, err := filepath.Abs(folder)
	title := strings.ToValidUTF8(filepath.Base(full), "?")
	id := strings.Trim(notInID.ReplaceAllString(strings.ToLower(title), "_"), "_")
	return names{Title: strconv.Quote(title), ID: cmp.Or(id, "my"), folder: title}, err
}

// Mod writes a mod into folder, with schemas for library. It returns the name of the mod's level.
func Mod(folder string, library *content.Library) (level string, err error) {
	n, err := namesFor(folder)
	if err != nil {
		return "", err
	}
	files, err := expand("mod", n)
	if err != nil {
		return "", err
	}
	if err := addSchemas(files, library); err != nil {
		return "", err
	}
	return n.ID + "_1", write(folder, files)
}

func addSchemas(files fstest.MapFS, library *content.Library) error {
	schemas, err := schema.Files(library)
	for name, data := range schemas {
		files[path.Join(schema.Folder, name)] = &fstest.MapFile{Data: data}
	}
	return err
}

// Game writes a Go module into folder. With the path of a clone of Ledge, it builds with no further step.
func Game(folder, clone string) error {
	n, err := namesFor(folder)
	if err != nil {
		return err
	}
	game, err := identity.New(n.folder, "", "", nil)
	if err != nil { // no game can have the folder's name
		game = identity.Identity{Name: "My Game", ID: "my-game"}
	}
	n.Title, n.GameID = strconv.Quote(game.Name), strconv.Quote(game.ID)
	n.Heading = markup.ReplaceAllString(game.Name, `\$0`)
	files, err := expand("game", n)
	files["icon.png"] = &fstest.MapFile{Data: icon(game.Name)}
	if err == nil && clone != "" {
		err = useClone(files, clone)
	}
	if err != nil {
		return err
	}
	return write(folder, files)
}

// expand fills in the templates of one kind of project. ID in a file's name stands for the project's.
func expand(kind string, n names) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	return files, fs.WalkDir(templates, kind, func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		t, err := template.ParseFS(templates, name)
		if err != nil {
			return err
		}
		var text bytes.Buffer
		err = t.Execute(&text, n)
		name = strings.TrimSuffix(strings.TrimPrefix(name, kind+"/"), ".tmpl")
		files[strings.Replace(name, "ID", n.ID, 1)] = &fstest.MapFile{Data: text.Bytes()}
		return err
	})
}

// write writes all the files, or none if any is in the way.
func write(folder string, files fstest.MapFS) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		target := filepath.Join(folder, filepath.FromSlash(name))
		if _, err := os.Lstat(target); err == nil {
			return fmt.Errorf("%s already exists, so nothing was written; name a new or empty folder", target)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s can't be written (%w); name a new or empty folder", target, errors.Unwrap(err))
		}
	}
	return os.CopyFS(folder, files)
}
