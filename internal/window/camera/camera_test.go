package camera_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/components"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const dt = 0.02

// rig moves a body by hand in front of a camera.
type rig struct {
	*camera.Camera
	target   camera.Target
	body     *physics.Body
	controls camera.Controls
}

func newRig(width, height int, at physics.Vec) *rig {
	body := &physics.Body{Pos: at, Prev: at, Size: physics.Vec{X: 1.2, Y: 1.7}, Facing: physics.Right, Grounded: true}
	r := &rig{Camera: camera.New(physics.NewGrid(width, height)), body: body, target: camera.Target{
		Body:   body,
		Tuning: components.CameraData{Lead: 3.5, Slack: 1.25, Height: 2.5, Margin: 5, HalfLife: 0.12},
		Look:   &components.LookData{Clamp: physics.Vec{X: 8, Y: 6}, Sensitivity: physics.Vec{X: 1, Y: 1}, Delay: 0.35},
	}}
	r.Snap(r.target)
	return r
}

func midLevel() *rig { return newRig(400, 400, physics.Vec{X: 200, Y: 200}) }

func (r *rig) move(ticks int, vx, vy float64) {
	for range ticks {
		r.body.Vel = physics.Vec{X: vx, Y: vy}
		r.body.Prev, r.body.Pos = r.body.Pos, r.body.Pos.Add(r.body.Vel.Scale(dt))
		r.Follow(r.target, r.controls, dt)
	}
}

// onScreen is where the body's feet are drawn.
func (r *rig) onScreen(alpha float64) image.Point {
	return camera.Pixel(camera.Between(r.body.Prev, r.body.Pos, alpha)).Sub(r.View(alpha).Min)
}

func TestTheViewLeadsTheRun(t *testing.T) {
	r := midLevel()
	for _, c := range []struct {
		speed float64
		x     int
	}{{9, 320 - 56}, {-9, 320 + 56}} {
		if r.move(150, c.speed, 0); r.onScreen(1).X != c.x {
			t.Errorf("running at %v it is drawn at x = %d, want %d", c.speed, r.onScreen(1).X, c.x)
		}
	}
}

func TestAFollowedBodyHoldsItsPixelAtAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, vx, vy := midLevel(), rapid.Float64Range(5, 24).Draw(t, "vx"), rapid.Float64Range(-9, 0).Draw(t, "vy")
		r.move(250, vx, vy)
		want := r.onScreen(1)
		for range 30 {
			r.move(1, vx, vy)
			if got := r.onScreen(rapid.Float64Range(0, 1).Draw(t, "alpha")); got != want {
				t.Fatalf("it shivered from %v to %v", want, got)
			}
		}
	})
}

func TestAJumpMovesTheViewOnlyOnLanding(t *testing.T) {
	r := midLevel()
	start := r.View(1)
	r.body.Grounded = false
	r.move(20, 0, 15)
	if r.move(10, 0, -5); r.View(1) != start {
		t.Errorf("in the air the view went from %v to %v", start, r.View(1))
	}
	r.body.Grounded = true
	r.move(1, 0, 0)
	if rise := start.Min.Y - r.View(1).Min.Y; rise < 0 || rise > 16 {
		t.Errorf("on landing the view jumped by %d pixels", rise)
	}
	if r.move(100, 0, 0); r.View(1) != start.Sub(image.Pt(0, 80)) {
		t.Errorf("5 tiles up, the view is %v; it began at %v", r.View(1), start)
	}
}

func TestNearTheEdgeTheViewFollowsInTheAir(t *testing.T) {
	r := midLevel()
	r.body.Grounded = false
	if r.move(50, 0, 30); r.onScreen(1).Y != 80+27 {
		t.Errorf("rising, its feet are at y = %d, want its head 5 tiles from the top", r.onScreen(1).Y)
	}
	if r.move(100, 0, -32); r.onScreen(1).Y != 180 {
		t.Errorf("in a long fall its feet are at y = %d, want the middle", r.onScreen(1).Y)
	}
}

func TestARespawnPansIfNearAndCutsIfFar(t *testing.T) {
	r := midLevel()
	start, framed := r.View(1), r.onScreen(1)
	r.body.Teleport(physics.Vec{X: 185, Y: 200})
	if r.move(1, 0, 0); start.Min.X-r.View(1).Min.X > 32 {
		t.Errorf("the view jumped from %v to %v", start, r.View(1))
	}
	if r.move(100, 0, 0); r.onScreen(1) != framed {
		t.Errorf("after the pan it is at %v, want %v", r.onScreen(1), framed)
	}
	r.body.Teleport(physics.Vec{X: 50, Y: 50})
	if r.move(1, 0, 0); r.onScreen(0) != framed {
		t.Errorf("after the cut it is at %v, want %v", r.onScreen(0), framed)
	}
}

func TestLooking(t *testing.T) {
	diagonal := physics.Vec{X: 1, Y: 1}
	for name, c := range map[string]struct {
		controls camera.Controls
		ticks    int
		want     image.Point
	}{
		"stick":    {camera.Controls{Stick: physics.Vec{X: -0.5, Y: 1}}, 100, image.Pt(-64, -96)},
		"inverted": {camera.Controls{Stick: diagonal, Settings: camera.LookSettings{InvertY: true}}, 100, image.Pt(128, 96)},
		"sensitivity": {camera.Controls{Stick: diagonal, Settings: camera.LookSettings{Sensitivity: physics.Vec{X: 0.25, Y: 9}}},
			100, image.Pt(32, -96)},
		"mouse, clamped":  {camera.Controls{Mouse: physics.Vec{X: 50}}, 100, image.Pt(128, 0)},
		"holding down":    {camera.Controls{Input: world.Down}, 120, image.Pt(0, 96)},
		"a press of down": {camera.Controls{Input: world.Down}, 17, image.Point{}},
	} {
		r := midLevel()
		start := r.View(1)
		r.controls = c.controls
		if r.move(c.ticks, 0, 0); r.View(1).Min.Sub(start.Min) != c.want {
			t.Errorf("%s moved the view by %v, want %v", name, r.View(1).Min.Sub(start.Min), c.want)
		}
		r.controls = camera.Controls{}
		if r.move(150, 9, 0); r.onScreen(1) != image.Pt(264, 220) {
			t.Errorf("after %s, a run left it at %v", name, r.onScreen(1))
		}
	}
}

func TestDipsAndShakesReachTheirSizeAndPass(t *testing.T) {
	for want, jolt := range map[int]func(*camera.Camera, float64){8: (*camera.Camera).Dip, -8: (*camera.Camera).Shake} {
		r := midLevel()
		start, furthest := r.View(1), 0
		jolt(r.Camera, 0.5)
		for range 50 {
			r.move(1, 0, 0)
			if d := r.View(1).Min.Y - start.Min.Y; d*d > furthest*furthest {
				furthest = d
			}
		}
		if furthest != want || r.View(1) != start {
			t.Errorf("it went %d pixels down, want %d, and ended at %v, want %v", furthest, want, r.View(1), start)
		}
	}
}

func TestTheViewNeverLeavesTheLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(40, 90).Draw(t, "width"), rapid.IntRange(23, 60).Draw(t, "height")
		r, level := newRig(width, height, physics.Vec{X: 3, Y: 2}), image.Rect(0, -16*height, 16*width, 0)
		speed, tilt := rapid.Float64Range(-200, 200), rapid.Float64Range(-1, 1)
		for range 40 {
			r.body.Grounded = rapid.Bool().Draw(t, "grounded")
			r.controls.Stick = physics.Vec{X: tilt.Draw(t, "x"), Y: tilt.Draw(t, "y")}
			r.Shake(tilt.Draw(t, "shake"))
			r.Dip(tilt.Draw(t, "dip"))
			r.move(3, speed.Draw(t, "vx"), speed.Draw(t, "vy"))
			if view := r.View(0.5); !view.In(level) {
				t.Fatalf("%v is outside %v", view, level)
			}
		}
	})
}

func TestASmallLevelStandsInTheMiddleOfTheViewsFloor(t *testing.T) {
	if got, want := newRig(12, 3, physics.Vec{X: 1, Y: 1}).View(1), image.Rect(96-320, -360, 96+320, 0); got != want {
		t.Errorf("the view is %v, want %v", got, want)
	}
}

func TestTheMouseKeepsTheTargetInViewAndLetsGo(t *testing.T) {
	r := newRig(400, 400, physics.Vec{X: 2, Y: 2})
	start := r.onScreen(1)
	r.controls.Mouse = physics.Vec{X: 50, Y: 50}
	r.move(100, 0, 0)
	if at := r.onScreen(1); !at.In(image.Rect(0, 0, view.Width, view.Height)) || at == start {
		t.Errorf("looking away left it at %v", at)
	}
	r.controls.Mouse = physics.Vec{}
	r.move(300, 0, 0)
	if r.onScreen(1) != start {
		t.Errorf("a resting mouse left it at %v, and not %v", r.onScreen(1), start)
	}
}
