package brain

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// measures lists the built-in ones.
func measures() []world.Word {
	return []world.Word{
		NewMeasure[*valueOf]("variable", "A variable. One that starts with my. or game. may be written alone."),
		NewMeasure[*health]("health", "The health that is left."),
		NewMeasure[*maxHealth]("max_health", "The most health that it can have."),
		NewMeasure[*speed]("speed", "How fast it moves, or moves one way. Against that way it is below 0."),
		NewMeasure[*position]("position", "Where its bottom centre is, in tiles from the room's bottom left corner."),
		NewMeasure[*gap]("distance", "How far someone's middle is from its own, or how far one way. With no one it is a million."),
		NewMeasure[*facingSide]("facing", "1 if it faces right, and -1 if left."),
		NewMeasure[*stick]("steering", "1 if a direction is held, -1 if its opposite is, and else 0."),
		NewMeasure[*heldFor]("held_for", "Seconds for which an action has been held. It can still be read as that is released."),
		NewMeasure[*airTime]("air_time", "Seconds since it last stood. It can still be read as it lands."),
		NewMeasure[*stateTime]("state_time", "Seconds for which its Brain has been in its state."),
		NewMeasure[*sinceSensed]("since_sensed", "Seconds since its Senses last noticed anything. If they never have, it is a million."),
		NewMeasure[*levelTime]("time", "Seconds since play began."),
		NewMeasure[*census]("count", "The number of some entities."),
		NewMeasure[*gauge]("gauge", "What is left of a skill's stamina or energy."),
		NewMeasure[*random]("random", "Seeded luck, drawn afresh each time."),
	}
}

// subject returns the one entity that a measure is of, or nil. A player is the one whom the condition is about so far.
func (who *Who) subject(c Context) *world.Entity {
	if so := c.finding(); *who == (Who{Is: "player"}) && seatOf(so.other) != 0 {
		return latest(so.other)
	} else if *who == (Who{Is: "player"}) && so.among != 0 {
		return c.testedPlayer()
	}
	return who.One(c)
}

// measure applies f to the subject. With none it is 0.
func (who *Who) measure(c Context, f func(*world.Entity) float64) float64 {
	if e := who.subject(c); e != nil {
		return f(e)
	}
	return 0
}

// needs returns a component if the entity itself must have it.
func (who *Who) needs(component world.AnyComponent) []world.AnyComponent {
	if who.Is == "self" || who.anyone() {
		return []world.AnyComponent{component}
	}
	return nil
}

// course is a way along which a vector is measured.
type course uint8

const (
	anyWay course = iota
	upward
	downward
	sideways
	forward
	backward
	toLeft
	toRight
	alongX
	alongY
)

func (course) Choices() []string {
	return []string{"any", "up", "down", "sideways", "ahead", "back", "left", "right", "x", "y"}
}

// of returns the part of v that goes this way, as a body sees it.
func (way course) of(v physics.Vec, body *physics.Body) float64 {
	if way == anyWay {
		return v.Len()
	}
	up, ahead := body.Up().Times(v.Y), body.Facing.Times(v.X)
	return [...]float64{
		upward: up, downward: -up, sideways: math.Abs(v.X), forward: ahead, backward: -ahead,
		toLeft: -v.X, toRight: v.X, alongX: v.X, alongY: v.Y,
	}[way]
}

type health struct {
	Who Who `yaml:"who" default:"self" doc:"Whose."`
}

func (h *health) Needs() []world.AnyComponent { return h.Who.needs(components.Life) }

func lifeOf(c Context, who *Who) *components.LifeData {
	if life := components.Life.GetEvenOff(who.subject(c)); life != nil {
		return life
	}
	return &components.LifeData{}
}

func (h *health) Measure(c Context) float64 { return float64(max(lifeOf(c, &h.Who).Health, 0)) }

type maxHealth health

func (h *maxHealth) Needs() []world.AnyComponent { return h.Who.needs(components.Life) }

func (h *maxHealth) Measure(c Context) float64 { return float64(lifeOf(c, &h.Who).MaxHealth) }

type speed struct {
	Way course `yaml:"way" doc:"The part of its velocity that counts. up and ahead are its own, and x and y the level's."`
	Who Who    `yaml:"who" default:"self" doc:"Whose."`
}

func (s *speed) of(e *world.Entity) float64 { return s.Way.of(e.Body.Vel, e.Body) }

func (s *speed) Measure(c Context) float64 { return s.Who.measure(c, s.of) }

type axis uint8

func (axis) Choices() []string { return []string{"x", "y"} }

type position struct {
	Axis axis `yaml:"axis" required:"true" doc:"Right, or up."`
	Who  Who  `yaml:"who" default:"self" doc:"Whose."`
}

func (p *position) Measure(c Context) float64 {
	return p.Who.measure(c, func(e *world.Entity) float64 { return [...]float64{e.Body.Pos.X, e.Body.Pos.Y}[p.Axis] })
}

type gap struct {
	Who Who    `yaml:"who" default:"player" doc:"To whom: the nearest of these."`
	Way course `yaml:"way" doc:"The part of the way there that counts."`
}

func (g *gap) to(c *Context, e *world.Entity) float64 {
	return g.Way.of(e.Body.Centre().Sub(c.Body.Centre()), c.Body)
}

func (g *gap) Measure(c Context) float64 {
	const far = 1e6
	if e := g.Who.subject(c); e != nil {
		return g.to(&c, e)
	}
	return far
}

type facingSide health

func (f *facingSide) Measure(c Context) float64 {
	return f.Who.measure(c, func(e *world.Entity) float64 { return float64(e.Body.Facing) })
}

type stick struct {
	Way course `yaml:"way" doc:"The direction. any and sideways have no opposite."`
	Who Who    `yaml:"who" doc:"Whose Motor it is held on. Without it, its own, or else that of the player it minds."`
}

// steerer returns the entity whose keys a word reads, or nil.
func (who *Who) steerer(c Context) *world.Entity {
	switch {
	case !who.anyone():
		return who.subject(c)
	case c.Entity.Has(components.Motor):
		return c.Entity
	}
	return cmp.Or(c.ownPlayer(), (&Who{Is: "player"}).subject(c))
}

// heldWay returns the directions that e holds, as a vector in the level.
func heldWay(w *world.World, e *world.Entity) physics.Vec {
	held := keysOf(w, e).held
	return physics.Vec{X: float64(held.X()), Y: float64(held.Y())}
}

func (s *stick) Measure(c Context) float64 {
	if e := s.Who.steerer(c); e != nil {
		return min(s.Way.of(heldWay(c.World, e), e.Body), 1)
	}
	return 0
}

type stateTime health

func (s *stateTime) Needs() []world.AnyComponent { return s.Who.needs(Brain) }

func (s *stateTime) Measure(c Context) float64 {
	if mind := Brain.Get(s.Who.subject(c)); mind != nil && mind.current != nil {
		return seconds(c.World, c.World.Tick()-mind.Since)
	}
	return 0
}

func seconds(w *world.World, ticks int) float64 { return float64(ticks) / float64(w.TPS()) }

type levelTime struct{}

func (*levelTime) Measure(c Context) float64 { return seconds(c.World, c.World.Tick()) }

type census struct {
	Who Who `yaml:"who" required:"true" doc:"What is counted."`
}

func (n *census) Measure(c Context) float64 { return float64(n.Who.count(c, math.MaxInt)) }

// count may stop once it is past most.
func (who *Who) count(c Context, most int) (found int) {
	if all, known := c.headcount(who); known {
		return all
	}
	who.each(c, func(*world.Entity) bool {
		found++
		return found <= most
	})
	return found
}

type gauge struct {
	Skill components.SkillName `yaml:"skill" required:"true" ref:"skill" doc:"Such as dash."`
	Share bool                 `yaml:"share" doc:"Gives it as a share of what it holds when full, from 0 to 1."`
	Who   Who                  `yaml:"who" default:"self" doc:"Whose. Without the skill it is 0."`
}

func (g *gauge) Measure(c Context) float64 {
	return g.Who.measure(c, func(e *world.Entity) float64 {
		for skill := range components.Skills(e) {
			if left := skill.Gauge; skill.Name == g.Skill && left.Full > 0 && g.Share {
				return left.Left / left.Full
			} else if skill.Name == g.Skill {
				return left.Left
			}
		}
		return 0
	})
}

type random struct {
	Between physics.Vec `yaml:"between" default:"[0, 1]" doc:"The least and the most."`
	Whole   bool        `yaml:"whole" doc:"Draws a whole number, with both ends as likely as the others."`
}

func (r *random) Measure(c Context) float64 {
	low, high := min(r.Between.X, r.Between.Y), max(r.Between.X, r.Between.Y)
	if r.Whole {
		return math.Ceil(low) + math.Floor(float64(c.World.Random()*(math.Floor(high)-math.Ceil(low)+1)))
	}
	return low + float64(c.World.Random()*(high-low))
}
