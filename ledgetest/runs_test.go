package ledgetest_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestSolvePlaysTheWayThatItFinds(t *testing.T) {
	room := ledgetest.Draw(t, `
		........G.
		......####
		.P....####
		##########`, ledgetest.Legend{'P': "player", 'G': "goal"})
	inputs := room.Solve()
	if room.Tick() != len(inputs) || room.Count("finished", "") != 1 || room.Count("jumped", "player") == 0 {
		t.Errorf("after %d of %d inputs: %v", room.Tick(), len(inputs), room.History("", ""))
	}
}

func TestSolveSaysWhenItFindsNoWay(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.ParseLevel("sealed",
		[]byte("legend: {P: player, G: goal}\ntiles: |\n  #########\n  #...#...#\n  #...#...#\n  #.P.#.G.#\n  #########\n"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := level.Solve(t.Context(), ledge.Search{States: 2000}); !errors.Is(err, ledge.ErrNoWay) {
		t.Errorf("got %v", err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := level.Solve(ctx, ledge.Search{}); !errors.Is(err, context.Canceled) || errors.Is(err, ledge.ErrNoWay) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

func TestASearchIsTheSameOnAnyNumberOfCores(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.Level("playground")
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, search := range []ledge.Search{{States: 300}, {States: 20_000}, {States: 20_000, Gems: true}} {
		answers := map[string]bool{}
		for _, cores := range []int{1, 7} {
			runtime.GOMAXPROCS(cores)
			answers[fmt.Sprint(level.Solve(t.Context(), search))] = true
		}
		if len(answers) != 1 {
			t.Errorf("%+v has the answers %v", search, answers)
		}
	}
}

func TestReplayRemembersWhatHappened(t *testing.T) {
	room := ledgetest.Replay(t, "../internal/tests/released/testdata/v1/levels/plain.input")
	if room.Count("finished", "") != 1 {
		t.Errorf("got %v", room.History("", ""))
	}
}

func TestReplayTellsOfDriftAndOfWhatIsUnmet(t *testing.T) {
	heavy := ledgetest.Archetypes("any_player: {patch: true, components: {Motor: {jump_height: 0.2}}}")
	content, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{heavy}})
	if err != nil {
		t.Fatal(err)
	}
	w, err := content.Replay("../levels/playground.input", nil)
	if w == nil || err == nil || !strings.Contains(err.Error(), "doesn't finish; ") || !strings.Contains(err.Error(), "first differs") {
		t.Errorf("got %v", err)
	}
	plain := filepath.Join(t.TempDir(), "plain.input")
	if err := os.WriteFile(plain, []byte("5 jump\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := content.Replay(plain, nil); err == nil || !strings.Contains(err.Error(), "names no level") {
		t.Errorf("got %v", err)
	}
}
