package render_test

import (
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/world"
)

func TestFeelTellsTwoEventsOfOneNameApart(t *testing.T) {
	ledges, users := world.NewEvent[struct{}]("rang", ""), world.NewEvent[struct{}]("rang", "")
	later := ledge.Builtin()
	later.Events = append(later.Events, ledges)
	ring := func(w *world.World) {
		[]*world.EventType[struct{}]{ledges, users}[w.Tick()-1].Emit(w, w.Entities()[0], struct{}{})
	}
	reg, err := registry.New(later, ledge.Plugin{Name: "bells", Events: []world.AnyEvent{users},
		Systems: []world.System{{Name: "ring", Run: ring}}})
	contenttest.Must(t, err)
	library, _ := content.Load(reg, content.Options{})
	level, problems := library.ParseLevel("room.yaml", []byte(room("",
		"{archetype: player, at: [5, 2], components: {Feel: {on: {ledge:rang: {sound: gem}, rang: {sound: bonk}}}}}")))
	contenttest.Must(t, problems.Err())
	w := level.NewWorld(world.DefaultTPS, 0)
	s := &stage{Scene: render.NewScene(builtinArt, render.Stage{}, w), world: w}
	for _, c := range []struct{ want, other string }{{"gem", "bonk"}, {"bonk", "gem"}} {
		if cues := s.play(1, 0); len(heard(cues, c.want)) != 1 || len(heard(cues, c.other)) != 0 {
			t.Errorf("tick %d made %v, want %s", w.Tick(), cues.Sounds, c.want)
		}
	}
}
