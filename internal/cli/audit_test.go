package cli_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

func TestADesignersCommands(t *testing.T) {
	slow.Test(t)
	const walk = "legend: {P: hero, G: goal, s: spring}\ntiles: |\n  .P...s...G.\n  ###########\n"
	const sealed = "legend: {P: hero, G: goal, g: gem}\ntiles: |\n  .P..G.\n  ######\n  #g####\n  ######\n"
	contenttest.Files{
		"walk.yaml": walk, "sealed.yaml": sealed, "skip.yaml": walk + "needs: [spring]\n", "absent.yaml": walk + "needs: [key]\n",
	}.Enter(t)
	for _, step := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"solve walk.yaml --players 2", 0, "| right", "with no death"},
		{"solve walk.yaml --without Dash", 0, "#@ without Dash", ""},
		{"solve walk.yaml --without Dsah", 1, "", `did you mean "dash"`},
		{"audit walk.yaml --only finish --json --plot walk.png", 0, `"passed": true`, ""},
		{"audit walk.yaml --states 1", 1, "found no way to the goal", ""},
		{"audit sealed.yaml --only gems", 0, "collecting every gem: found no way on to gem", ""},
		{"audit walk.yaml --only trap", 2, "", `did you mean "traps"`},
		{"audit skip.yaml --only needs", 1, "needs spring: BROKEN, as this run", ""},
		{"test audit", 0, "1 ok, 0 drifted", ""},
		{"audit absent.yaml --only needs", 1, "needs key: BROKEN, as none is placed", ""},
	} {
		var stdout, stderr strings.Builder
		status := cli.Run(append(strings.Fields(step.line), "--mods-folder="), &stdout, &stderr)
		if status != step.status || !strings.Contains(stdout.String(), step.stdout) || !strings.Contains(stderr.String(), step.stderr) {
			t.Errorf("ledge %s: status %d\n%s%s", step.line, status, &stdout, &stderr)
		}
	}
}
