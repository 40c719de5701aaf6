package solve_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

func TestMendingAWay(t *testing.T) {
	const tiles = `
		.....................:.........................................
		.....................:.........................................
		.....................:.........................................
		.....................:....s....................................
		.P...................:....s...........##.....................G.
		############_..######:#############...##....######....#########`
	edited := func(changes ...string) *content.Level {
		return load(t, "player", strings.NewReplacer(append(changes, ":", "", "s", ".", "_", ".")...).Replace(tiles))
	}
	// gap makes the first one wider.
	gap := func(by int) *content.Level {
		return edited(".:", strings.Repeat(".", by+1), "_", strings.Repeat(".", by+1))
	}
	o := solve.Options{TPS: world.DefaultTPS}
	old := solve.Replay(edited(), o, search(t, edited(), 50_000, o).Inputs)
	for name, c := range map[string]struct {
		level    *content.Level
		finishes bool
	}{
		"no edit":     {edited(), true},
		"a step":      {edited("s", "#"), true},
		"a wider gap": {gap(2), true},
		"more ground": {edited(".:", "........", "#:", "########"), true},
		"a far goal":  {edited("G.", strings.Repeat(".", 25)+"G.", "....#########", "...."+strings.Repeat("#", 34)), true},
		"a chasm":     {gap(30), false},
	} {
		way, err := solve.Mend(t.Context(), c.level, o, old)
		contenttest.Must(t, err)
		w := c.level.NewWorld(o.TPS, 0)
		for _, input := range way.Inputs {
			w.Step(input)
		}
		got := replay.OutcomeOf(w)
		if way.Finishes != c.finishes || got.FinishedAt > 0 != c.finishes || got.Deaths > 0 || len(way.Steps) != len(way.Inputs)+1 {
			t.Errorf("with %s, it says that it finishes: %t, and its replay gives %+v", name, way.Finishes, got)
		}
		if played := solve.Replay(c.level, o, way.Inputs); !reflect.DeepEqual(way, played) {
			t.Errorf("with %s, the way isn't that of its replay", name)
		}
		if name == "no edit" && !slices.Equal(way.Inputs, old.Inputs) {
			t.Error("with no edit, the way has changed")
		}
	}
}
