package app_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/version"
)

var rulesLine = fmt.Sprintf("#@ rules %d\n", version.Rules)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	contenttest.Must(t, err)
	return string(data)
}

// solvedStep returns a run of step.yaml, in a new folder that has it and some mods.
func solvedStep(t *testing.T) string {
	t.Helper()
	within(t, map[string]string{"step.yaml": step, "slight/archetypes/p.yaml": patch("jump_height: 5.499")})
	run("solve step.yaml -o step.input").want(t, 0)
	return textOf(t, "step.input")
}

func store(t *testing.T, text string) {
	t.Helper()
	contenttest.Must(t, os.WriteFile("step.input", []byte(text), 0o666))
}

// withOtherHashes keeps the ticks that have a hash or a digest.
func withOtherHashes(text string) string {
	line := regexp.MustCompile(`(hash \d+) \w{16}( [\w-]+)?`)
	return line.ReplaceAllStringFunc(text, func(found string) string {
		parts := line.FindStringSubmatch(found)
		return strings.TrimSpace(parts[1] + " 0000000000000000 " + strings.Repeat("AA", len(parts[2])/2))
	})
}

func TestARunFromOtherRulesIsJudgedByWhatItExpects(t *testing.T) {
	const changed = "the rules of the simulation have changed"
	today := solvedStep(t)
	for _, line := range []string{"", "#@ rules 1\n", "#@ rules 999\n#@ expect hashes\n"} {
		old := withOtherHashes(strings.Replace(today, rulesLine, line, 1))
		store(t, old)
		run("test step.input --exact").want(t, 0, "1 ok", changed)
		run("sim step.yaml --input step.input").want(t, 0, changed)
		store(t, old+"#@ expect gems 3\n")
		r := run("test step.input")
		if r.want(t, 1, "gems: 0, not 3; "+changed); strings.Contains(r.stdout, "content has changed") {
			t.Error(r.stdout)
		}
	}
	store(t, "#@ level step.yaml\n#@ expect unfinished\n5 jump\n")
	if r := run("test step.input"); r.status != 0 || strings.Contains(r.stdout, changed) {
		t.Errorf("an input that was written by hand: %+v", r)
	}
}

func TestUpdateRewritesOnlyTheRulesAndTheHashes(t *testing.T) {
	solved := solvedStep(t)
	sparse := regexp.MustCompile(`(hash \d+ \w{16}).*`).ReplaceAllString(solved, "$1")
	commented := "# Mine.\n\n" + regexp.MustCompile(`(?m)^(\d.*|#@ hash.*)$`).ReplaceAllString(solved, "$1 # why")
	for _, want := range []string{solved, sparse, commented, strings.ReplaceAll(solved, "\n", "\r\n")} {
		for _, old := range []string{want, regexp.MustCompile(`#@ rules.*\n`).ReplaceAllString(want, "")} {
			store(t, withOtherHashes(old))
			run("test --update step.input").want(t, 0, "1 updated, 0 ok")
			if got := textOf(t, "step.input"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		}
	}
	run("test --update step.input").want(t, 0, "0 updated, 1 ok")
}

func TestUpdateFollowsTheLevelsVersion(t *testing.T) {
	solvedStep(t)
	contenttest.Must(t, os.WriteFile("step.yaml", []byte("version: 3\n"+step), 0o666))
	run("test --update step.input").want(t, 0, "1 updated")
	if r := run("test --exact step.input"); r.status != 0 || strings.Contains(r.stdout, "version") {
		t.Errorf("got %+v", r)
	}
}

func TestUpdateLeavesWhatIsBrokenOrOfOtherMods(t *testing.T) {
	old := withOtherHashes(solvedStep(t))
	for flags, text := range map[string]string{"": old + "#@ expect gems 3\n", "--mod slight": old} {
		store(t, text)
		run("test --update step.input "+flags).want(t, 1, "0 updated")
		if textOf(t, "step.input") != text {
			t.Errorf("with %q, the file has changed", flags)
		}
	}
}
