package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
)

const dt = 0.02

// spaces is what a world uses of the package.
var spaces = inside.Side[interface {
	Begin(s *physics.Space, bodies []*physics.Body)
	Admits(s *physics.Space, b *physics.Body, at physics.Vec) bool
	Overlay(g *physics.Grid, changed func()) *physics.Grid
	Restore(g *physics.Grid, e physics.Edits)
}]()

// stage is a space with a floor at height 1, from 0 to 40, and a wall at 30.
type stage struct {
	*physics.Space
	crushes []engine.Crush
	bodies  []*physics.Body
}

func newStage(bodies ...*physics.Body) *stage {
	grid := physics.NewGrid(40, 20)
	for x := range 40 {
		grid.Set(x, 0, physics.Solid)
	}
	for y := range 20 {
		grid.Set(30, y, physics.Solid)
	}
	return &stage{Space: engine.Physics.NewSpace(grid), bodies: bodies}
}

// run plays some ticks. In each, steer may set velocities once the ground is sensed.
func (s *stage) run(ticks int, steer func()) {
	for range ticks {
		spaces.Begin(s.Space, s.bodies)
		engine.Physics.SenseGround(s.Space)
		steer()
		s.crushes = engine.Physics.Move(s.Space, dt)
		engine.Physics.FindContacts(s.Space)
		s.crushes = append(s.crushes, engine.Physics.Displace(s.Space)...)
	}
}

func coast() {}

func block(x, y float64) *physics.Body {
	return &physics.Body{
		Pos: physics.Vec{X: x, Y: y}, Size: physics.Vec{X: 2, Y: 2}, Mass: 1, Solid: true,
		Layer: physics.Props, Mask: physics.Terrain | physics.Props,
	}
}

func platform(x, y float64, velocity physics.Vec) *physics.Body {
	b := block(x, y)
	b.Type, b.Mask, b.Vel = physics.Kinematic, 0, velocity
	return b
}

func walker(x float64) *physics.Body {
	b := block(x, 1)
	b.Type, b.Solid, b.Layer = physics.Kinematic, false, physics.Enemies
	return b
}

func wantAt(t *testing.T, b *physics.Body, x, y float64) {
	t.Helper()
	if !b.Pos.Sub(physics.Vec{X: x, Y: y}).Within(1e-6) {
		t.Errorf("it is at %v, want (%v, %v)", b.Pos, x, y)
	}
}

func TestAPlatformCarriesAStack(t *testing.T) {
	lower, upper := block(5, 5), block(5, 7)
	newStage(upper, lower, platform(5, 3, physics.Vec{X: 2, Y: 1})).run(50, coast)
	wantAt(t, lower, 7, 6)
	wantAt(t, upper, 7, 8)
}

func TestAPushIsSharedByMass(t *testing.T) {
	light, heavy := block(5, 1), block(7, 1)
	light.Vel.X, heavy.Mass = 8, 3
	newStage(light, heavy).run(1, coast)
	if math.Abs(light.Vel.X-2) > 1e-3 || math.Abs(heavy.Vel.X-2) > 1e-3 {
		t.Errorf("their speeds are %v and %v, want 2", light.Vel.X, heavy.Vel.X)
	}
}

func TestTheLightestOfAJammedRowIsCrushed(t *testing.T) {
	heavy, light := block(27, 1), block(29, 1)
	heavy.Mass = 5
	s := newStage(platform(25, 1, physics.Vec{X: 3}), heavy, light)
	s.run(1, coast)
	crushes := s.crushes
	if len(crushes) == 0 || crushes[0].By != 0 || slices.ContainsFunc(crushes, func(c engine.Crush) bool { return c.Victim != 2 }) {
		t.Errorf("the crushes are %v, want the platform to crush the last", crushes)
	}
}

func TestASolidPushesAWalkerAside(t *testing.T) {
	pushed := walker(8)
	newStage(platform(5, 1, physics.Vec{X: 5}), pushed).run(50, coast)
	wantAt(t, pushed, 12, 1)
}

func TestAFastBodyTouchesWhatItPassesInOrder(t *testing.T) {
	near, far := block(2, 1), block(26, 1)
	near.Mask, near.Vel.X = physics.Enemies, 600
	far.Mask, far.Vel.X = physics.Enemies, -400
	s := newStage(walker(21), far, walker(10), near, walker(6), walker(16))
	s.run(1, coast)
	want := []engine.Contact{
		{Toucher: 1, Other: 0, Normal: physics.Vec{X: 1}},
		{Toucher: 3, Other: 2, Normal: physics.Vec{X: -1}},
		{Toucher: 3, Other: 4, Normal: physics.Vec{X: -1}},
	}
	if !slices.Equal(engine.Physics.Contacts(s.Space), want) {
		t.Errorf("the contacts are %v, want %v", engine.Physics.Contacts(s.Space), want)
	}
}

// A walker's lane is only a short cut, so it must give the answers that a body with no lane gets.
func TestALaneChangesNoAnswer(t *testing.T) {
	r, open := rand.New(rand.NewPCG(6, 6)), 0
	for range 300 {
		b := walker(measure(r, 2, 28))
		s := newStage(b)
		s.Grid().Set(r.IntN(30), 0, physics.Empty)
		s.Grid().Set(r.IntN(30), 1+r.IntN(3), physics.Solid)
		b.Facing = physics.Side(2*r.IntN(2) - 1)
		s.run(40, func() {
			plain := walker(b.Pos.X)
			plain.Facing = b.Facing
			left, right := s.Walls(b, 0.3, 0.25)
			wantLeft, wantRight := s.Walls(plain, 0.3, 0.25)
			if left != wantLeft || right != wantRight || s.FloorAhead(b, 0.3, 0.6) != s.FloorAhead(plain, 0.3, 0.6) {
				t.Fatalf("at %v, its lane gives other answers", b.Pos)
			}
			if b.OnOpenFloor(0.3) {
				open++
			}
			b.Vel.X = b.Facing.Times(10)
		})
	}
	if open < 1000 {
		t.Errorf("a lane was used only %d times", open)
	}
}

func heapOf(n int, y float64) (bodies []*physics.Body) {
	for range n {
		bodies = append(bodies, block(5, y))
	}
	return bodies
}

func TestAHeapLandsOnAHeapAndRidesAPlatform(t *testing.T) {
	lower, upper := heapOf(40, 5), heapOf(40, 8)
	s := newStage(slices.Concat(upper, lower, []*physics.Body{platform(5, 3, physics.Vec{Y: 1})})...)
	s.run(50, func() {
		for _, b := range upper {
			if !b.Grounded {
				b.Vel.Y = -5
			}
		}
	})
	for i := range lower {
		wantAt(t, lower[i], 5, 6)
		wantAt(t, upper[i], 5, 8)
	}
}

func TestAPlayerInAHeapTouchesAllOfIt(t *testing.T) {
	bodies := heapOf(50, 1)
	for _, b := range bodies {
		b.Solid = false
	}
	bodies[49].Layer = physics.Players
	s := newStage(bodies...)
	s.run(1, coast)
	if touched := slices.DeleteFunc(engine.Physics.Contacts(s.Space), func(c engine.Contact) bool { return c.Toucher != 49 }); len(touched) != 49 {
		t.Errorf("they touched %d of 49", len(touched))
	}
}

func TestOnlyALargeHeapTurnsBodiesAway(t *testing.T) {
	for size, want := range map[int]bool{100: true, 600: false} {
		s := newStage(heapOf(size, 1)...)
		s.run(1, coast)
		if spaces.Admits(s.Space, block(0, 0), physics.Vec{X: 20}) != want || !spaces.Admits(s.Space, walker(0), physics.Vec{X: 5}) {
			t.Errorf("a heap of %d should admit a walker, and a block only if %v", size, want)
		}
	}
}

func TestBoxesThatLieFlushDoNotOverlapHoweverTheyAreRounded(t *testing.T) {
	wall := physics.Body{Pos: physics.Vec{X: 2.5433242218262193}, Size: physics.Vec{X: 2.3968637018080945, Y: 1}}
	for i := range 200 {
		body := physics.Body{Size: physics.Vec{X: 1 + float64(i)/97, Y: 1}}
		body.Pos.X = wall.Box().Max.X + body.Size.X/2
		if body.Box().Overlaps(wall.Box()) || wall.Box().Overlaps(body.Box()) || !body.Box().Grown(1e-7).Overlaps(wall.Box()) {
			t.Fatalf("%v and %v don't just touch", body.Box(), wall.Box())
		}
	}
}

// Few bodies are scanned, with shortcuts for those that are alone. Bystanders make the same ones go through the index.
func TestBystandersChangeNothing(t *testing.T) {
	for seed := range uint64(40) {
		var traces [2][]any
		for bystanders := range 2 {
			r, trace := rand.New(rand.NewPCG(seed, 7)), &traces[bystanders]
			s, own := newStage(), 4+r.IntN(16)
			for range own {
				x, y := measure(r, 2, 28), measure(r, 1, 8)
				b := [...]*physics.Body{block(x, y), walker(x), platform(x, y, physics.Vec{})}[r.IntN(3)]
				b.Size, b.Mask = physics.Vec{X: measure(r, 0.5, 3), Y: measure(r, 0.5, 2)}, b.Mask|physics.Enemies
				s.bodies = append(s.bodies, b)
			}
			for i := range 70 * bystanders {
				s.bodies = append(s.bodies, platform(float64(4*i), 100, physics.Vec{}))
			}
			for range 60 {
				var feelers []engine.Feeler
				s.run(1, func() {
					for _, b := range s.bodies[:own] {
						left, right := s.Walls(b, 0.05, 0.1)
						*trace = append(*trace, b.Pos, b.Grounded, left, right)
						b.Vel = physics.Vec{X: measure(r, -9, 9), Y: measure(r, -12, 4)}
						feelers = append(feelers, engine.Feeler{Body: b})
					}
				})
				for _, touch := range engine.Physics.Contacts(s.Space) {
					*trace = append(*trace, touch)
				}
				for _, touch := range engine.Physics.Meetings(s.Space, feelers) {
					*trace = append(*trace, touch)
				}
			}
		}
		if !slices.Equal(traces[0], traces[1]) {
			t.Fatalf("seed %d plays differently among bystanders", seed)
		}
	}
}
