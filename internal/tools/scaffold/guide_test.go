package scaffold_test

import (
	"bytes"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/scaffold"
)

// The guide's own tests check, solve, play and draw what it builds.
func TestTheGuideToMakingAGameCanBeFollowed(t *testing.T) {
	slow.Test(t)
	folder := filepath.Join(t.TempDir(), "ember")
	contenttest.Must(t, scaffold.Game(folder, "../../.."))
	guide, err := os.ReadFile("../../../docs/game.md")
	contenttest.Must(t, err)
	guide = bytes.ReplaceAll(guide, []byte("\r"), nil)
	files := regexp.MustCompile("(?s)Save this as `([^`]+)`:\n\n```(go|yaml)\n(.*?)```\n").FindAllSubmatch(guide, -1)
	if blocks := bytes.Count(guide, []byte("```go")) + bytes.Count(guide, []byte("```yaml")); len(files) != blocks || blocks == 0 {
		t.Fatalf("%d of the guide's %d blocks of code say where to save them", len(files), blocks)
	}
	for _, file := range files {
		name, language, text := string(file[1]), string(file[2]), file[3]
		if tidy, err := format.Source(text); language == "go" && !bytes.Equal(tidy, text) {
			t.Errorf("%s isn't as gofmt has it: %v", name, err)
		}
		contenttest.Must(t, os.WriteFile(filepath.Join(folder, name), text, 0o644))
	}
	command := exec.Command("go", "test", "-ldflags=-s -w", "./...")
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
