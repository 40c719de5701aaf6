package viewtest_test

import (
	"testing"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

func TestWhatAPlayerChoosesOutlastsQuitting(t *testing.T) {
	const wishes world.Variable = "game.wishes"
	well := view.Plugin{
		Screens: []view.Screen{{Name: "well", Items: func(s *view.Session) []view.Item {
			return []view.Item{view.Button("Wish", func() { s.SetVariable(wishes, s.Variable(wishes)+1) })}
		}}},
		OnTick: func(s *view.Session, events []view.Event) {
			view.Each(events, components.Jumped, func(*world.Entity, components.Jump) { s.Open("well") })
		},
	}
	game := app.Game{Name: "Well", Views: []view.Plugin{well}}
	player := viewtest.Play(t, game, "playground")
	player.Keys("20; 1 Space; 5; 3 Enter; 1; 1 Enter")
	player.Reopen()
	if got := player.Session().Variable(wishes); got != 2 {
		t.Errorf("two presses left %d wishes", got)
	}
	if got := viewtest.Play(t, game, "").Session().Variable(wishes); got != 0 {
		t.Errorf("another player starts with %d wishes", got)
	}
}
