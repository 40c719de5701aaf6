package physics

import "github.com/ledge-engine/ledge/internal/inside"

// side has the operations that only Ledge's own packages use. Package engine declares them.
type side struct{}

func init() { inside.Offer(side{}) }

// What the steps of a tick report. Package engine describes these, and they have no names so that it can.
type (
	contact = struct {
		Toucher, Other int
		Normal         Vec
	}
	meeting = struct {
		Feeler, Other int
		Normal        Vec
	}
	crush  = struct{ Victim, By int }
	unheld = struct {
		Place     int
		Abandoned bool
	}
	impact = struct {
		Prop, Other    int
		Point, Normal  Vec
		Impulse, Speed float64
	}
	flow = struct {
		Lift       Vec
		Twist      float64
		Drag, Pull float64
		Current    Vec
	}
)
