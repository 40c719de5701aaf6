package soak_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/features/events"
	"github.com/yohamta/donburi/filter"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type score struct{ N int }

var (
	ownComponent = donburi.NewComponentType[score]()
	ownEvent     = events.NewEventType[score]()
	hazards      = filter.Contains(components.Hazard.Donburi())
	sharedQuery  = donburi.NewQuery(hazards)
)

func levelWith(t *testing.T, run func(w *world.World)) *content.Level {
	t.Helper()
	plugin := ledge.Plugin{Name: "mine", Systems: []world.System{{Name: "mine", Run: run}}}
	library, _ := content.Load(contenttest.Registry(t, plugin), content.Options{})
	level, problems := library.ParseLevel("room", []byte("legend: {P: hero, W: walker}\ntiles: |\n  .P..#..W..W..W..W..\n  ###################\n"))
	contenttest.Must(t, problems.Err())
	return level
}

// renew replaces the first of some enemies, so that which is first shows in the state.
func renew(w *world.World, first *world.Entity) {
	if w.Tick()%3 == 0 {
		w.Despawn(first)
		w.Spawn("walker", first.Home)
	}
}

func TestSoakNamesWhatIsUnsafe(t *testing.T) {
	for want, run := range map[string]func(w *world.World){
		"world.NewResource":  func(w *world.World) { w.Donburi().Create(ownComponent) },
		"world.NewComponent": func(w *world.World) { w.Named("hero").Entry().AddComponent(ownComponent) },
		"world.NewEvent":     func(w *world.World) { ownEvent.Publish(w.Donburi(), score{}) },
		"WithChipmunk":       func(*world.World) { cp.NewBody(1, 1) },
		"w.Level().Grid":     func(w *world.World) { w.Level().Grid.Set(0, 1, physics.Ladder) },
		`"mine" uses Donburi`: func(w *world.World) {
			entry, _ := sharedQuery.First(w.Donburi())
			renew(w, w.EntityOf(entry))
		},
	} {
		if err := soak.Run(levelWith(t, run), 1, 50, 1000, 1, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a mention of %s", err, want)
		}
	}
}

func TestTheSafeWaysPassAtOnce(t *testing.T) {
	level := levelWith(t, func(w *world.World) {
		for e := range w.Matching(hazards) {
			renew(w, e)
			break
		}
		world.Variable("seen").Set(w, sharedQuery.Count(w.Donburi()))
		physics.WithChipmunk(func() { cp.NewBody(1, 1) })
		w.Grid().Set(w.Tick()%4, 1, physics.Tile(w.Tick()%2)*physics.Ladder)
	})
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			if err := soak.Run(level, 1, 50, 500, seed, false); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
}
