package released_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/history"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/version"
)

// users is the module that holds the programs. It lies outside Ledge's, so they can reach nothing internal.
const users = "example.com/users"

// The programs come from the clone's history, but for what `ledge new game` wrote, which is in testdata/programs.
func TestProgramsOfTheReleasedGuidesAndExamples(t *testing.T) {
	slow.Test(t)
	root, err := filepath.Abs("../../..")
	contenttest.Must(t, err)
	module := t.TempDir()
	contenttest.Must(t, os.CopyFS(module, os.DirFS("testdata/programs")))
	for _, commit := range []string{history.First, history.Second} {
		checkOut(t, root, commit, filepath.Join(module, commit))
	}
	followGuide(t, filepath.Join(module, history.Second))
	placeSnippets(t, filepath.Join(module, history.Second))
	write(t, filepath.Join(module, "go.mod"), []byte("module "+users+"\ngo 1.26.0\n"))
	write(t, filepath.Join(module, "go.work"), fmt.Appendf(nil, "go 1.26.0\nuse .\nuse %q\n", root))

	// That run was recorded when a player jumped one body along at a room's edge. The changelog says to record such runs again.
	const jumpsAtEdges = "TestTheShippedRunEarnsBothAbilitiesAndLightsTheHearth"
	// That example is only compiled, as it prints the words of an error, which may change.
	const printsAnError = "ExampleMenuItem"
	cmd := exec.CommandContext(t.Context(), "go", "test", "-ldflags=-s -w", "-skip=^("+printsAnError+"|"+jumpsAtEdges+")$", "./...")
	cmd.Dir = module
	cmd.Env = append(cmd.Environ(), "GOWORK="+filepath.Join(module, "go.work"))
	out, err := cmd.CombinedOutput()
	t.Logf("\n%s", out)
	if err != nil {
		t.Errorf("a program that follows a release's docs no longer works (%v)", err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	contenttest.Must(t, err)
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	contenttest.Must(t, os.WriteFile(path, data, 0o644))
}

// checkOut puts a release's docs and examples in a folder, as packages of the users' module.
func checkOut(t *testing.T, root, commit, folder string) {
	t.Helper()
	files := history.Files(t, root, commit, "docs/*.md", "examples", "*example_test.go", ":!examples/wicklight/tools", ":!*/go.*")
	contenttest.Must(t, fs.WalkDir(files, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if strings.HasSuffix(name, ".go") {
			data = bytes.ReplaceAll(data, []byte(version.Module+"/examples/"), []byte(users+"/"+commit+"/examples/"))
		}
		contenttest.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		write(t, filepath.Join(folder, name), data)
		return err
	}))
}

// followGuide saves each file of game.md into a new game.
func followGuide(t *testing.T, release string) {
	t.Helper()
	game := filepath.Join(release, "guide")
	contenttest.Must(t, os.CopyFS(game, os.DirFS(filepath.Join(release, "newgame"))))
	saved := regexp.MustCompile("(?s)Save this as `([^`]+)`:\n\n```\\w+\n(.*?)```\n")
	files := saved.FindAllSubmatch(read(t, release, "docs", "game.md"), -1)
	if len(files) == 0 {
		t.Fatal("the guide has no files")
	}
	for _, file := range files {
		write(t, filepath.Join(game, string(file[1])), file[2])
	}
}

// placeSnippets fills in the fragments of the other pages.
func placeSnippets(t *testing.T, release string) {
	t.Helper()
	place, block := regexp.MustCompile(`// <(\S+) (\d+)>`), regexp.MustCompile("(?s)```go\n(.*?)\n```")
	text := place.ReplaceAllFunc(read(t, release, "snippets", "snippets_test.go.txt"), func(line []byte) []byte {
		named := place.FindSubmatch(line)
		number, err := strconv.Atoi(string(named[2]))
		contenttest.Must(t, err)
		code := block.FindAllSubmatch(read(t, release, "docs", string(named[1])), -1)[number-1][1]
		return bytes.ReplaceAll(code, []byte("{ ... }"), []byte("{}"))
	})
	write(t, filepath.Join(release, "snippets", "snippets_test.go"), text)
}
