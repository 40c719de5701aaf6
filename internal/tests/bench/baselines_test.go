package bench_test

import (
	"math/rand/v2"

	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/ledge-engine/ledge/internal/tests/bench"
)

// The walker's figures, which the baselines have built in.
const (
	dt, speed             = 0.02, 3
	halfWidth, height     = 0.8, 1.7
	probeAhead, probeLift = 0.2, 0.05
	probeDepth            = 0.6
	reach, margin         = 0.14, 0.25
	turnDelay             = 5
)

type patroller struct {
	facing float64
	wait   int
}

func (p *patroller) steer(blocked bool) {
	if p.wait--; blocked && p.wait < 0 {
		p.facing, p.wait = -p.facing, turnDelay
	}
}

// floor is the least that a patrol can cost: a plain slice, and two looks at a grid.
type floor struct {
	walkers []slot
	solid   []bool
	width   int
}

type slot struct {
	patroller
	x, y float64
}

func newFloor(n int) *floor {
	f := &floor{width: bench.ColumnsFor(n) * bench.CellWidth}
	f.solid = make([]bool, f.width*bench.ColumnsFor(n)*bench.CellHeight)
	for i := range n {
		left, top, x := bench.Cell(i, n)
		for dx := range bench.PlatformWidth {
			f.solid[int(top-1)*f.width+int(left)+dx] = true
		}
		f.walkers = append(f.walkers, slot{patroller{facing: -1}, x, top})
	}
	return f
}

func (f *floor) step() {
	for i := range f.walkers {
		w := &f.walkers[i]
		row := int(w.y) * f.width
		ledge := !f.solid[row-f.width+int(w.x+w.facing*(halfWidth+probeAhead))]
		w.steer(ledge || f.solid[row+int(w.x+w.facing*(halfWidth+reach))])
		w.x += w.facing * speed * dt
	}
}

// naive is the obvious design: Donburi, a cp body for each enemy, and cp queries for probes.
type naive struct {
	world  donburi.World
	query  *donburi.Query
	space  *cp.Space
	bodies []*cp.Body
}

var (
	naiveBody   = donburi.NewComponentType[struct{ *cp.Body }]()
	naivePatrol = donburi.NewComponentType[patroller]()
)

const groundLayer, enemyLayer = 1, 2

func newNaive(n int) *naive {
	s := &naive{world: donburi.NewWorld(), query: donburi.NewQuery(filter.Contains(naiveBody, naivePatrol)), space: cp.NewSpace()}
	s.bodies = make([]*cp.Body, n)
	// Added in order, the shapes would make cp's trees lopsided, and the baseline several times slower.
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(n) {
		left, top, x := bench.Cell(i, n)
		ground := s.space.AddShape(cp.NewBox2(s.space.StaticBody, cp.BB{L: left, B: top - 1, R: left + bench.PlatformWidth, T: top}, 0))
		ground.Filter = cp.NewShapeFilter(cp.NO_GROUP, groundLayer, cp.ALL_CATEGORIES)
		body := s.space.AddBody(cp.NewKinematicBody())
		body.SetPosition(cp.Vector{X: x, Y: top + height/2})
		s.space.AddShape(cp.NewBox(body, 2*halfWidth, height, 0)).Filter = cp.NewShapeFilter(cp.NO_GROUP, enemyLayer, groundLayer)
		entry := s.world.Entry(s.world.Create(naiveBody, naivePatrol))
		naiveBody.Get(entry).Body, naivePatrol.Get(entry).facing = body, -1
		s.bodies[i] = body
	}
	return s
}

func (s *naive) step() {
	ground := cp.NewShapeFilter(cp.NO_GROUP, cp.ALL_CATEGORIES, groundLayer)
	s.query.Each(s.world, func(entry *donburi.Entry) {
		body, p := naiveBody.Get(entry).Body, naivePatrol.Get(entry)
		at := body.Position()
		from := cp.Vector{X: at.X + p.facing*(halfWidth+probeAhead), Y: at.Y - height/2 + probeLift}
		blocked := s.space.SegmentQueryFirst(from, from.Sub(cp.Vector{Y: probeDepth}), 0, ground).Shape == nil
		for _, side := range [...]float64{-1, 1} {
			box := cp.NewBBForExtents(at.Add(cp.Vector{X: side * (halfWidth + reach/2)}), reach/2, height/2-margin)
			s.space.BBQuery(box, ground, func(*cp.Shape, any) { blocked = blocked || side == p.facing }, nil)
		}
		p.steer(blocked)
		body.SetVelocity(p.facing*speed, 0)
	})
	s.space.Step(dt)
}
