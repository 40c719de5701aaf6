package app_test

import (
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/world"
)

type result struct {
	status         int
	stdout, stderr string
}

func run(line string, plugins ...ledge.Plugin) result {
	var stdout, stderr strings.Builder
	status := app.Run(strings.Fields("--mods-folder= "+line), &stdout, &stderr, plugins...)
	return result{status, stdout.String(), stderr.String()}
}

// want checks the status, and that each text is in the output.
func (r result) want(t *testing.T, status int, texts ...string) {
	t.Helper()
	for _, text := range append(texts, "") {
		if r.status != status || !strings.Contains(r.stdout+r.stderr, text) {
			t.Fatalf("got status %d, want %d with %q:\n%s%s", r.status, status, text, r.stdout, r.stderr)
		}
	}
}

// within moves the test to a new folder with these files.
func within(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

const (
	step   = "legend: {P: player, G: goal}\ntiles: |\n  ........G.\n  ......####\n  .P....####\n  ##########\n"
	sealed = "legend: {P: player, G: goal}\ntiles: |\n  ...#####\n  ...#...#\n  ...#...#\n  .P.#.G.#\n  ########\n"
)

func patch(motor string) string {
	return "any_player: {patch: true, components: {Motor: {" + motor + "}}}"
}

func TestSimPrintsALineOfJSONForEachTick(t *testing.T) {
	within(t, map[string]string{"step.yaml": step, "keys.input": "2 jump\n"})
	r := run("sim step.yaml --input keys.input --trace --ticks 3")
	r.want(t, 0, `"entities":[{"name":"goal"`, `{"name":"player","archetype":"player","x":1.5,"y":1.5225,"vx":0,"vy":26.12`,
		`"events":[{"type":"jumped","entity":"player","kind":"ground"}`)
	lines := strings.Split(strings.TrimSpace(r.stdout), "\n")
	if len(lines) != 3 || !json.Valid([]byte(lines[0])) || r.stderr != "" {
		t.Errorf("got %d lines, and the message %q", len(lines), r.stderr)
	}
	run("sim step.yaml --input keys.input --ticks 3").want(t, 0, lines[2])
	run("sim step.yaml --as hero --tps 100 --ticks 1").want(t, 0, `"name":"player","archetype":"hero"`)
}

func TestSimPlotsThePath(t *testing.T) {
	within(t, map[string]string{"keys.input": "50 right jump\n"})
	blue := func(flags string) (n int) {
		run("sim playground --plot out.png "+flags).want(t, 0)
		f, err := os.Open("out.png")
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		picture, err := png.Decode(f)
		if err != nil {
			t.Fatal(err)
		}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if r, _, b, _ := picture.At(x, y).RGBA(); b > 4*r {
					n++
				}
			}
		}
		return n
	}
	if still, moving := blue("--ticks 50"), blue("--input keys.input"); moving < still+200 {
		t.Errorf("a run adds %d pixels of path", moving-still)
	}
}

func TestExitStatuses(t *testing.T) {
	within(t, map[string]string{"bad.input": "5 jmup\n"})
	run("--version").want(t, 0, "ledge version")
	run("simm").want(t, 2, "sim")
	run("sim").want(t, 2, "one LEVEL")
	run("sim playground --tps 5").want(t, 2, "10 to 1000")
	run("sim playground --ticks -1").want(t, 2)
	run("sim playground --frob").want(t, 2, "--frob")
	run("sim playgrond").want(t, 1, `did you mean "playground"?`)
	run("sim playground --as walker").want(t, 1, "Player component")
	run("sim playground --input bad.input").want(t, 1, `bad.input:1:3: error: there is no action "jmup"; did you mean "jump"?`)
	run("sim playground --plot no/such/folder.png").want(t, 1, "no/such/folder.png")
	run("sim playground", ledge.Plugin{Name: "p", Systems: []world.System{{Name: "hop"}}}).want(t, 1, "has no function")
}

func TestSolveThenTestTellsDriftFromBreakage(t *testing.T) {
	within(t, map[string]string{
		"levels/step.yaml": step, "runs/.keep": "",
		"slight/archetypes/p.yaml": patch("jump_height: 5.499"), "heavy/archetypes/p.yaml": patch("jump_height: 0.2"),
	})
	run("solve levels/step.yaml -o runs/step.input").want(t, 0, "no death")
	run("test runs").want(t, 0, "1 ok, 0 drifted, 0 broken")
	run("test runs/step.input --mod slight").want(t, 0, "0 ok, 1 drifted", "first differs from the recording at tick")
	run("test runs --mod slight --exact").want(t, 1, "1 broken")
	run("test runs --mod heavy").want(t, 1, "doesn't finish", "broken levels: ../levels/step.yaml")
	run("sim levels/step.yaml --input runs/step.input --mod heavy").want(t, 0, "its mods were none, and now are heavy", `"tick":`)
	run("test levels").want(t, 1, "no recordings")
}

func TestAFileInAModIsLoadedWithIt(t *testing.T) {
	within(t, map[string]string{
		"bog/mod.yaml": "name: bog", "bog/archetypes/a.yaml": "frog: {extends: player}",
		"bog/levels/step.yaml": strings.Replace(step, "player", "frog", 1),
	})
	run("sim bog/levels/step.yaml").want(t, 0, `"archetype":"frog"`)
	run("solve step --mod bog -o bog/levels/step.input").want(t, 0)
	run("test bog").want(t, 0, "1 ok")
	run("solve step --mod bog -o loose.input").want(t, 0)
	run("test loose.input").want(t, 1, "recorded with the mods bog")
}

func TestAPatchMayRemoveWhatHeirsRemoveOrTurnOff(t *testing.T) {
	within(t, map[string]string{"calm/archetypes/a.yaml": "walker: {patch: true, remove: [Stompable, Hazard]}"})
	run("sim zoo --ticks 300 --mod calm").want(t, 0, `"tick":300`)
	if r := run("explain walker --mod calm"); !strings.Contains(r.stdout, "Patrol") || strings.Contains(r.stdout, "Hazard") {
		t.Errorf("the walker is:\n%s", r.stdout)
	}
}

func TestSolveSaysOnlyThatItFoundNoWay(t *testing.T) {
	within(t, map[string]string{"sealed.yaml": sealed})
	run("solve sealed.yaml -o run.input --timeout 200ms --plot out.png").want(t, 1, "found no way", "one may exist")
	_, runErr := os.Stat("run.input")
	if _, plotErr := os.Stat("out.png"); runErr == nil || plotErr != nil {
		t.Errorf("the recording: %v; the plot: %v", runErr, plotErr)
	}
}

func TestAShortSoakIsClean(t *testing.T) {
	slow.Test(t)
	run("soak --ticks 100000 --reloads 20").want(t, 0, ": 0 faults", "20 reloads")
}
