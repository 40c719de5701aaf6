package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tools/replay"
)

func TestEveryShippedLevelHasARunThatFinishesWithEveryGem(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range content.LevelNames() {
		r, err := replay.Load("../levels/" + name + ".input")
		if err != nil {
			t.Error(err)
			continue
		}
		level, err := content.Level(r.Level)
		if err == nil {
			level, err = level.As(r.As)
		}
		if err != nil || r.Level != name {
			t.Fatalf("%s records %s: %v", name, r.Level, err)
		}
		w, err := level.Start(ledge.Options{TPS: r.TPS, Seed: r.Seed})
		if err != nil {
			t.Fatal(err)
		}
		drift := r.Play(w)
		if got := replay.OutcomeOf(w); drift != 0 || got.FinishedAt == 0 || got.Deaths > 0 || got.Gems != components.Gems(w.Level()) {
			t.Errorf("%s: %+v, drifting at tick %d; run: go run ./cmd/ledge solve %[1]s --gems -o levels/%[1]s.input", name, got, drift)
		}
	}
	run("test").want(t, 0, fmt.Sprint(len(content.LevelNames()), " ok, 0 drifted, 0 broken"))
}

func TestTheShippedContentPassesAStrictCheck(t *testing.T) { run("check --strict").want(t, 0) }

func TestHalvingTheJumpHeightNamesTheLevelsThatItBreaks(t *testing.T) {
	within(t, map[string]string{"low/archetypes/p.yaml": patch("jump_height: 2.75")})
	r := run("test --mod low")
	r.want(t, 1, "BROKEN  playground", "broken levels: ")
	if _, list, _ := strings.Cut(r.stdout, "broken levels: "); !strings.Contains(list, "playground") || !strings.Contains(list, "gym") {
		t.Errorf("the list is %s", list)
	}
}
