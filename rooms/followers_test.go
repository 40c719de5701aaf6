package rooms_test

import (
	"testing"

	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

func TestACompanionFollowsOverAnEdgeAndBack(t *testing.T) {
	for _, start := range []float64{2, 14} { // far behind, and at heel
		a, b := open("A", 0, 0, false, hero(16), thing{class: "companion", id: "2", x: start, y: 1}), open("B", 20, 0, false)
		b.rows[8] = ".....##............."
		r := freeProject(a, b).start(t, "w")
		beside := func(room string) {
			t.Helper()
			want(t, "the room", r.Level().Room, room)
			want(t, "companions in "+room, routes.Navigator.Count(r.World), 1)
			if at, hero := r.Body("companion").Pos, r.Body("hero").Pos; !at.Sub(hero).Within(3.8) || !r.Body("companion").Grounded {
				t.Errorf("from %v, it is at %v in %s, and the hero at %v", start, at, room, hero)
			}
		}
		walkTo(r, "w/B", world.Right)
		r.Play("10 right; 20 right jump; 55 right; 120")
		beside("w/B")
		want(t, "past the step", r.Body("companion").Pos.X > 8, true)
		r.Play("30 left; 20 left jump")
		walkTo(r, "w/A", world.Left)
		r.Play("60 left; 120")
		beside("w/A")
	}
}

func TestACompanionThatIsLostForGoodStaysSoWhenTheJourneyGoesOn(t *testing.T) {
	f := house([]string{"companion, at: [10, 1], components: {Remembered: {}}"}, nil)
	r := f.start(t, "hall")
	r.Play("5")
	r.Despawn(r.Entity("companion"))
	r.Play("5")
	r, _ = f.resume(t, "hall", r.World)
	want(t, "companions", routes.Navigator.Count(r.World), 0)
}
