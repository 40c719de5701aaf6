package levels

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

func TestALegendKeepsACharacterThatBecomesATile(t *testing.T) {
	laterTiles['§'] = physics.Spikes
	defer delete(laterTiles, '§')
	var problems diag.List
	var with, without draft
	with.readTiles([]row{{text: "§"}}, map[rune]placed{'§': {recipe: &recipe{}}}, &problems)
	without.readTiles([]row{{text: "§"}}, nil, &problems)
	if len(problems) > 0 || len(with.entities) != 1 || with.grid.At(0, 0) != physics.Empty || without.grid.At(0, 0) != physics.Spikes {
		t.Errorf("with the legend it is %+v, and without it %+v: %v", with, without, problems)
	}
}
