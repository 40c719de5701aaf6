package flight

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// pilot steers one flyer.
type pilot struct {
	World  *world.World
	Entity *world.Entity
	Body   *physics.Body
}

// Goal is where a flyer's middle is to be: no further than Within from that of To, and no nearer than Beyond.
type Goal struct {
	To                    physics.Box
	Speed, Within, Beyond float64
}

// Fly takes a flyer round whatever is in the way, for one tick.
func Fly(w *world.World, e *world.Entity, goal Goal) (arrived, noWay bool) {
	if a := airs.Get(w); a.surveyed != w.Tick()+1 || a.level != w.Level().Grid {
		Survey(w)
		a.surveyed = w.Tick() + 1
	}
	c, at, target := pilot{w, e, e.Body}, e.Body.Centre(), goal.To.Centre()
	leg, gap := Leg{To: at, Last: true}, target.Sub(at).Len()
	switch {
	case gap < goal.Beyond:
		leg = Away(w, e, at, target, goal.Beyond)
	case goal.Beyond > 0 && goal.Within == 0:
	case gap > goal.Within || !(&sweeper{grid: w.Grid(), half: eye}).clear(at, target):
		leg = Toward(w, e, at, goal.To)
	}
	wings := components.Flight.Get(e)
	switch {
	case components.Flight.GetEvenOff(e) == nil:
		components.Flight.Add(w, e, components.FlightData{})
	case wings != nil && leg.Last:
		wings.Goal, wings.Routed = physics.Box{Min: leg.To, Max: leg.To}, w.Tick()
	case wings != nil && gap >= goal.Beyond:
		wings.Goal, wings.Routed = goal.To, w.Tick()
	}
	arrives := c.steer(wish{way: leg.To.Sub(at), speed: goal.Speed, brakes: true, routed: true, presses: !leg.Last})
	if e.Body.Sensor || e.Body.Mask&physics.Terrain == 0 {
		keepOutOfWalls(c)
	}
	e.Body.Dropping = true
	if wings != nil && wings.Apart > 0 && gap <= wings.Apart && leg.Last {
		arrives = true // a flock has no room on one spot
	}
	return arrives && leg.Last && !leg.NoWay && gap >= goal.Beyond, leg.NoWay
}

// Steer sends a flyer straight along a way, as its Flight allows. One that brakes slows to make a turn, and stops at the end.
// It reports whether this tick takes it there.
func Steer(w *world.World, e *world.Entity, way physics.Vec, speed float64, brakes bool) (arrives bool) {
	return pilot{w, e, e.Body}.steer(wish{way: way, speed: speed, brakes: brakes})
}

// keepOutOfWalls stops a body that nothing stops, as a turn may carry it wide of its route.
func keepOutOfWalls(c pilot) {
	dt, space := c.World.Dt(), c.World.Space()
	body := &physics.Body{Pos: c.Body.Pos, Size: c.Body.Size, Mask: c.Body.Mask | physics.Terrain, Kin: c.Body.Kin, Dropping: true}
	step := c.Body.Vel.Scale(dt)
	if hit := space.SweepX(body, body.Pos, step.X); hit.OK {
		step.X = hit.Face - body.Pos.X - physics.SideOf(step.X).Times(float64(body.Size.X/2))
		c.Body.Vel.X = step.X / dt
	}
	if hit := space.SweepY(body, body.Pos.Add(physics.Vec{X: step.X}), step.Y); hit.OK {
		c.Body.Vel.Y = (hit.Face - body.Box().Edge(physics.SideOf(step.Y))) / dt
	}
}

// wish is where a word would have a flyer go.
type wish struct {
	// way leads from the flyer to the place.
	way   physics.Vec
	speed float64
	// brakes is whether it slows to make a turn, and stops at the place. routed is whether it must keep that in sight.
	brakes, routed bool
	// presses is whether it has further to go from there, so that no crowd may hold it back.
	presses bool
}

// steer sets a flyer's velocity, as its Flight allows. It reports whether this tick takes it to the place.
func (c pilot) steer(to wish) (arrives bool) {
	body, dt, wings := c.Body, c.World.Dt(), components.Flight.Get(c.Entity)
	was := body.Vel
	if wings == nil {
		return body.FlyTo(body.Pos.Add(to.way), to.speed, dt)
	}
	heading := cmp.Or(wings.Heading, unit(was), physics.Vec{X: float64(cmp.Or(body.Facing, physics.Right))})
	gap := to.way.Len()
	arrives = gap <= float64(to.speed*dt)+1e-9
	velocity := unit(to.way).Scale(min(to.speed, gap/dt))
	if wings.Apart > 0 {
		velocity = c.keepApart(wings.Apart, velocity, to)
	}
	way, speed := cmp.Or(unit(velocity), heading), min(velocity.Len(), to.speed)
	if turn := wings.Turn * math.Pi / 180; turn > 0 {
		way = c.turned(heading, way, turn*dt)
		switch aside := math.Abs(cross(way, to.way)); {
		case !to.brakes:
			speed = to.speed
		case arrives && wings.Apart == 0:
			body.Vel, body.Falling, wings.Heading = velocity, false, heading
			return true
		case arrives:
		default:
			// Any faster, and the place would lie inside the circle that it turns in.
			if float64(way.X*to.way.X)+float64(way.Y*to.way.Y) < 0 {
				aside = gap
			}
			speed = min(speed, turn*gap*gap/(3*aside))
		}
	}
	body.Vel, body.Falling, body.Dropping, wings.Heading = way.Scale(speed), false, !c.Entity.Has(components.Projectile), way
	if !body.Solid {
		body.Facing = cmp.Or(physics.SideOf(physics.Still(way.X)), body.Facing)
	}
	return arrives
}

func unit(v physics.Vec) physics.Vec {
	if length := v.Len(); length > 1e-9 {
		return v.Scale(1 / length)
	}
	return physics.Vec{}
}

func cross(a, b physics.Vec) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// turned returns a heading that has turned toward another by at most an angle. Straight back, it turns by way of its own up.
func (c pilot) turned(from, to physics.Vec, most float64) physics.Vec {
	step := physics.Vec{X: 1}.Turned(min(most, math.Pi))
	if float64(from.X*to.X)+float64(from.Y*to.Y) >= step.X {
		return to
	}
	side := cmp.Or(physics.SideOf(physics.Still(cross(from, to))), c.Body.Facing*c.Body.Up(), 1)
	return unit(from.Scale(step.X).Add(physics.Vec{X: -from.Y, Y: from.X}.Scale(side.Times(step.Y))))
}
