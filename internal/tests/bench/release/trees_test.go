package release_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/history"
)

const root = "../../../.."

// pair is something of the release, and the same of today's code.
type pair[T any] struct{ old, now T }

// oldTree returns a folder with the release's source. It is kept, as Go's build cache knows a package by its folder.
func oldTree(b *testing.B) string {
	b.Helper()
	cache, err := os.UserCacheDir()
	contenttest.Must(b, err)
	tree := filepath.Join(cache, "ledge-"+history.Second)
	if _, err := os.Stat(tree); err != nil {
		partial, err := os.MkdirTemp(cache, "ledge-")
		contenttest.Must(b, err)
		contenttest.Must(b, os.CopyFS(partial, history.Files(b, root, history.Second, ".")))
		contenttest.Must(b, os.Rename(partial, tree))
	}
	return tree
}

// build compiles a program against each tree, and returns the executables. The program is a package that both trees
// have, such as ./cmd/ledge, or one file under testdata that uses only public names.
func build(b *testing.B, program string) pair[string] {
	b.Helper()
	if filepath.Ext(program) == ".go" {
		var err error
		program, err = filepath.Abs(program)
		contenttest.Must(b, err)
	}
	return pair[string]{buildIn(b, oldTree(b), program), buildIn(b, root, program)}
}

func buildIn(b *testing.B, tree, program string) string {
	b.Helper()
	executable := filepath.Join(b.TempDir(), "program")
	cmd := exec.CommandContext(b.Context(), "go", "build", "-C", tree, "-buildvcs=false", "-ldflags=-s -w", "-o", executable, program)
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s doesn't build in %s (%v)\n%s", program, tree, err, out)
	}
	return executable
}

// oldLevels returns a mod that holds the release's levels with their runs, and the names of its campaign's levels.
func oldLevels(b *testing.B) (mod string, campaign []string) {
	b.Helper()
	mod = filepath.Join(b.TempDir(), "released")
	files := history.Files(b, root, history.Second, "levels", "campaign.yaml")
	contenttest.Must(b, os.CopyFS(mod, files))
	text, err := fs.ReadFile(files, "campaign.yaml")
	contenttest.Must(b, err)
	var listed struct{ Worlds []struct{ Levels []string } }
	contenttest.Must(b, yaml.Unmarshal(text, &listed))
	for _, w := range listed.Worlds {
		campaign = append(campaign, w.Levels...)
	}
	return mod, campaign
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
