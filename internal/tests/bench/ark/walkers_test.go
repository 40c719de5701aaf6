package ark_test

import (
	"math"

	"github.com/mlange-42/ark/ecs"

	"github.com/ledge-engine/ledge/internal/tests/bench"
)

const dt, skin = 0.02, 1e-9

type body struct {
	x, y, width, height float64
	speed, facing       float64
	grounded            bool
}

type wallSense struct {
	reach, margin float64
	left, right   bool
}

type patrol struct {
	speed, ahead, depth float64
	delay, wait         int
}

// plain is walkers as one would first write them: each has its settings, and three systems test boxes against a grid.
// It has no slopes, moving solids or touches.
type plain struct {
	solid   []bool
	width   int
	senses  *ecs.Filter2[body, wallSense]
	patrols *ecs.Filter3[body, wallSense, patrol]
	bodies  *ecs.Filter1[body]
}

func newPlain(n int) *plain {
	world := ecs.NewWorld()
	p := &plain{
		width:   bench.ColumnsFor(n) * bench.CellWidth,
		senses:  ecs.NewFilter2[body, wallSense](world),
		patrols: ecs.NewFilter3[body, wallSense, patrol](world),
		bodies:  ecs.NewFilter1[body](world),
	}
	p.solid = make([]bool, p.width*bench.ColumnsFor(n)*bench.CellHeight)
	walkers := ecs.NewMap3[body, wallSense, patrol](world)
	for i := range n {
		left, top, x := bench.Cell(i, n)
		for dx := range bench.PlatformWidth {
			p.solid[int(top-1)*p.width+int(left)+dx] = true
		}
		walkers.NewEntity(&body{x: x, y: top, width: 1.6, height: 1.7, facing: -1},
			&wallSense{reach: 0.14, margin: 0.25}, &patrol{speed: 3, ahead: 0.2, depth: 0.6, delay: 5})
	}
	return p
}

func (p *plain) blocked(left, bottom, right, top float64) bool {
	for y := int(math.Floor(bottom)); y <= int(math.Floor(top)); y++ {
		for x := int(math.Floor(left)); x <= int(math.Floor(right)); x++ {
			if x < 0 || x >= p.width || y >= 0 && y*p.width < len(p.solid) && p.solid[y*p.width+x] {
				return true
			}
		}
	}
	return false
}

func (p *plain) step() {
	p.sense()
	p.patrol()
	p.move()
}

func (p *plain) sense() {
	for query := p.senses.Query(); query.Next(); {
		b, walls := query.Get()
		left, right := b.x-b.width/2, b.x+b.width/2
		bottom, top := b.y+walls.margin, b.y+b.height-walls.margin
		b.grounded = p.blocked(left, b.y-0.1, right, b.y-skin)
		walls.left = p.blocked(left-walls.reach, bottom, left, top)
		walls.right = p.blocked(right, bottom, right+walls.reach, top)
	}
}

func (p *plain) patrol() {
	for query := p.patrols.Query(); query.Next(); {
		b, walls, route := query.Get()
		x := b.x + b.facing*(b.width/2+route.ahead)
		ledge := b.grounded && !p.blocked(x, b.y+0.05-route.depth, x, b.y+0.05)
		wall := walls.left && b.facing < 0 || walls.right && b.facing > 0
		route.wait--
		if (ledge || wall) && route.wait < 0 {
			b.facing, route.wait = -b.facing, route.delay
		}
		b.speed = b.facing * route.speed
	}
}

func (p *plain) move() {
	for query := p.bodies.Query(); query.Next(); {
		b := query.Get()
		x := b.x + b.speed*dt
		if !p.blocked(x-b.width/2, b.y+skin, x+b.width/2, b.y+b.height) {
			b.x = x
		}
	}
}
