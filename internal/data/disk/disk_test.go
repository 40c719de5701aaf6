package disk_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

func TestWhatWasReadIsNotReplacedHoweverItWasOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	root, err := os.OpenRoot(".")
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	for name, fsys := range map[string]fs.FS{"folder": os.DirFS("."), "root": root.FS()} {
		disk.Begin()
		if err := errors.Join(disk.WriteFile(name, []byte("first")), disk.WriteFile(name, []byte("kept"))); err != nil {
			t.Fatal(err)
		}
		if _, err := limit.ReadFile(fsys, name); err != nil {
			t.Fatal(err)
		}
		_, created := disk.Create(name)
		for _, err := range []error{created, disk.WriteFile(name, nil)} {
			_, refused := errors.AsType[disk.Refusal](err)
			if now, _ := os.ReadFile(name); !refused || string(now) != "kept" {
				t.Errorf("%s holds %q: %v", name, now, err)
			}
		}
	}
}

func TestNothingOpensAFileExceptThroughThisPackage(t *testing.T) {
	direct := regexp.MustCompile(`\b(os\.(WriteFile|Create|OpenFile|Open|ReadFile|Truncate|Rename)|atomic\.(WriteFile|ReplaceFile))\(`)
	// Saves are the game's own. A recording is extended without loss, and a scaffold goes only where nothing is. A console is no file.
	exempt := regexp.MustCompile(`^(data/disk/|play/save/|play/replay/extend\.go|tools/scaffold/|cli/process/|tests/)|_test\.go$`)
	internal := os.DirFS(filepath.Join("..", ".."))
	err := fs.WalkDir(internal, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || exempt.MatchString(name) {
			return err
		}
		text, err := fs.ReadFile(internal, name)
		if call := direct.Find(text); call != nil {
			t.Errorf("internal/%s calls %s); use package disk, so that no output replaces an input", name, call)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
