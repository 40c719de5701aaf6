package content_test

import (
	"embed"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/physics"
)

//go:embed testdata/v1/level.yaml
var samples embed.FS

type files = contenttest.Files

func TestALevelOfFormat1Opens(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.Level("testdata/v1/level.yaml")
	contenttest.Must(t, problems.Err())
	if level.Name != "First steps" || level.Theme != "cavern" || level.Music != "boss" || !level.EnemiesReturn {
		t.Errorf("its settings are %q, %+v and %v", level.Name, level.Look, level.EnemiesReturn)
	}
	for at, want := range map[[2]int]physics.Tile{
		{0, 0}: physics.Solid, {10, 0}: physics.Spikes, {3, 1}: physics.SlopeUp, {7, 1}: physics.SlopeDown,
		{10, 2}: physics.OneWay, {14, 1}: physics.Ladder, {5, 2}: physics.Empty,
	} {
		if got := level.Grid.At(at[0], at[1]); got != want {
			t.Errorf("the tile at %v is %v, not %v", at, got, want)
		}
	}
	w := level.NewWorld(50, 0)
	for name, want := range map[string]physics.Vec{"prize": {X: 11.5, Y: 3}, "walker": {X: 5.5, Y: 2}, "Enemy_A": {X: 11.5, Y: 3}} {
		if got := w.Named(name).Body.Pos; got != want {
			t.Errorf("%s is at %v, not %v", name, got, want)
		}
	}
	if w.Named("Enemy_A").Body.Facing != physics.Right {
		t.Error("Enemy_A lost its change of direction")
	}
}

func TestAModOfFormat1Opens(t *testing.T) {
	reg, options := contenttest.Registry(t), content.Options{Mods: []string{"testdata/v1/mod"}}
	contenttest.Expect(t, check.Run(reg, options, []string{"cellar"}).Problems)
	library, _ := content.Load(reg, options)
	if m := library.Mods[0]; m.Name != "sample" || m.Version != "1.0.0" || library.Campaign.Title != "Sample" || !slices.Contains(library.Layers, "ghost") {
		t.Errorf("mod %+v, campaign %+v, layers %v", m.Manifest, library.Campaign, library.Layers)
	}
	level, problems := library.Level(library.Campaign.Worlds[0].Levels[0])
	contenttest.Must(t, problems.Err())
	w := level.NewWorld(50, 0)
	w.Step(0)
	if spook := w.Named("spook"); spook.Body.Vel.X != -4 || spook.Has(components.Stompable) {
		t.Errorf("the spook walks at %v, and is stompable: %v", spook.Body.Vel.X, spook.Has(components.Stompable))
	}
}
