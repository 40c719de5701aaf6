package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

func TestAModdersCommands(t *testing.T) {
	slow.Test(t)
	contenttest.Files{"bare.yaml": "tiles: '###'", "bad.yaml": "tiles: '#?#'"}.Enter(t)
	for _, step := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"new mod m", 0, "", "ledge play m_1 --mod m --watch"},
		{"new mod m", 1, "", "already exists, so nothing was written"},
		{"new mod it's", 0, "", `ledge check --strict 'it'\''s'`},
		{"new game g", 0, "", "go mod edit -replace"},
		{"new", 2, "", "new mod DIR, or new game DIR"},
		{"new level x", 2, "", "new mod DIR, or new game DIR"},
		{"new mod", 2, "", "takes one DIR"},
		{"check --strict m", 0, "0 errors and 0 warnings", ""},
		{"check bare.yaml", 0, "0 errors and 2 warnings in 0 archetypes, 1 level and", "bare.yaml:1:1: warning: this level has no player"},
		{"check --strict bare.yaml", 1, "2 warnings", "no goal"},
		{"check bad.yaml", 1, "1 error and", "bad.yaml:1:10: error: '?' is neither"},
		{"explain m_chaser --mod m", 0, "# extends walker", ""},
		{"explain m_chaser", 1, "", `there is no archetype "m_chaser"`},
		{"explain", 2, "", "takes one ARCHETYPE"},
		{"schema", 0, "tiled-types.json", ""},
		{"schema -o docs reference.md", 0, "reference.md", ""},
		{"new mod t --editor Tiled", 0, "", "t.tiled-project in Tiled"},
		{"new mod t --editor ldtk", 1, "", "already exists, so nothing was written"},
		{"new mod x --editor ogmo", 2, "", "tiled or ldtk"},
		{"check --strict t", 0, "0 errors and 0 warnings", ""},
		{"schema --mod t", 0, "reference.md", ""},
		{"schema --editor ldtk", 2, "", "add --mod DIR"},
		{"schema --editor ldtk --mod m", 0, "m_ldtk_1.ldtk", ""},
		{"schema --editor ldtk -o m/schemas", 0, "reference.md", ""},
		{"sim m_ldtk_1 --mod m --mod t --ticks 1", 0, `"archetype":"walker"`, ""},
		{"schema docs", 2, "", "name a folder with -o"},
	} {
		var stdout, stderr strings.Builder
		status := cli.Run(append(strings.Fields(step.line), "--mods-folder="), &stdout, &stderr)
		if status != step.status || !strings.Contains(stdout.String(), step.stdout) || !strings.Contains(stderr.String(), step.stderr) {
			t.Errorf("ledge %s: status %d\n%s%s", step.line, status, &stdout, &stderr)
		}
	}
	if docs, _ := os.ReadDir("docs"); len(docs) != 1 {
		t.Errorf("one file was asked for, and there are %v", docs)
	}
}
