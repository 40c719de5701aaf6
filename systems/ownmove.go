package systems

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// ownMove is the action move: an ability that is written in YAML.
type ownMove struct {
	Name       c.Move          `yaml:"name" required:"true" ref:"move" doc:"What doing, needs and the event move_changed call it, and its animation."`
	For        float64         `yaml:"for" range:"0,60" doc:"The most seconds that it lasts. 0 is one tick or, with to, 3 seconds."`
	Ahead      *float64        `yaml:"ahead" range:"-1000,1000" doc:"Its speed the way that it faces. Without this it steers as usual."`
	Up         *float64        `yaml:"up" range:"-1000,1000" doc:"Its speed toward its head. Without this it falls as usual."`
	To         brain.Who       `yaml:"to" doc:"In place of ahead and up: it flies to the nearest of these, and ends when it is there or is stopped. With none, it doesn't begin."`
	Speed      float64         `yaml:"speed" default:"20" range:"0.1,1000" doc:"How fast it flies there."`
	Shows      c.Move          `yaml:"shows" ref:"animation" doc:"An animation to play in place of that of its name."`
	Interrupts bool            `yaml:"interrupts" doc:"Ends any other move. Without this it doesn't begin during one."`
	Until      brain.Condition `yaml:"until" doc:"Ends it early. It is tested before the Motor acts, so a press of jump can end it and jump."`
	First      []brain.Action  `yaml:"do" doc:"Done if it begins."`
	Then       []brain.Action  `yaml:"then" doc:"Done when its time or until ends it, and not if something interrupts it."`
}

// performance is an ownMove that is under way, for Left more ticks.
type performance struct {
	Entity world.ID
	Left   int
	// Begun is set once it has moved the body.
	Begun bool
	// Goal is what it flies to, if anything.
	Goal world.ID
	move *ownMove `shared:"true"`
}

var performances = world.NewList[performance]("Moves").Routine()

func (*ownMove) Needs() []world.AnyComponent { return []world.AnyComponent{c.Motor} }

func (m *ownMove) Prepare() error {
	if m.To != (brain.Who{}) && cmp.Or(m.Ahead, m.Up) != nil {
		return world.BadSetting{Path: []string{"to"}, Problem: "a move with to goes straight there; remove ahead and up, and give it a speed"}
	}
	return nil
}

func (m *ownMove) Do(ctx brain.Context) {
	w, e, all := ctx.World, ctx.Entity, performances.Get(ctx.World)
	motor := c.Motor.Get(e)
	if motor == nil || !c.Alive(e) || engine.World.LacksMove(w, string(m.Name)) {
		return
	}
	next := performance{Entity: e.ID, Left: max(w.Ticks(m.For), 1), move: m}
	if m.To != (brain.Who{}) {
		goal := m.To.One(ctx)
		if goal == nil {
			return
		}
		const longest = 3 // a goal may flee for ever
		next.Goal, next.Left = goal.ID, w.Ticks(cmp.Or(m.For, longest))
	}
	own := func(p performance) bool { return p.Entity == e.ID }
	if i := slices.IndexFunc(*all, own); i >= 0 && motor.TakenBy(w) == m.Name && !ctx.Entering() {
		next.Begun = (*all)[i].Begun
		(*all)[i] = next
		return
	}
	if !m.Interrupts && !motor.Interrupt(w, e, m.Name) {
		return
	}
	motor.EndMove(w, e)
	motor.TakeOver(w, m.Name)
	*all = append(slices.DeleteFunc(*all, own), next)
	brains.Perform(ctx, m.First)
}

func ownMoves(w *world.World) {
	all := performances.Get(w)
	if len(*all) == 0 {
		return
	}
	brains.Stir(w)
	goesOn := func(p performance) bool {
		e := w.Find(p.Entity)
		motor := c.Motor.Get(e)
		return motor != nil && c.Alive(e) && motor.TakenBy(w) == p.move.Name
	}
	// What is done at the end of one may begin another.
	for _, p := range slices.Clone(*all) {
		if e := w.Find(p.Entity); p.Begun && goesOn(p) {
			brains.Conclude(w, e, p.move.Until, p.Left == 0 || p.arrived(w, e), func() { c.Motor.Get(e).EndMove(w, e) }, p.move.Then)
		}
	}
	*all = slices.DeleteFunc(*all, func(p performance) bool { return !goesOn(p) })
	for i := range *all {
		p := &(*all)[i]
		p.Left, p.Begun = p.Left-1, true
		p.move.drive(w, w.Find(p.Entity), w.Find(p.Goal))
	}
}

// arrived reports whether a flight is over: e is at its goal or can get no nearer, or the goal is out of play.
func (p *performance) arrived(w *world.World, e *world.Entity) bool {
	if p.Goal == 0 {
		return false
	}
	goal, body := w.Find(p.Goal), e.Body
	stuck := (body.BlockedX != 0 || body.BlockedY != 0) && body.Vel.Within(p.move.Speed/4)
	return goal == nil || !c.Alive(goal) || stuck || goal.Body.Box().Overlaps(body.Box())
}

func (m *ownMove) drive(w *world.World, e, goal *world.Entity) {
	body, motor := e.Body, c.Motor.Get(e)
	motor.TakeOver(w, m.Name)
	motor.Show(m.Shows)
	if goal != nil {
		way := goal.Body.Centre().Sub(body.Centre())
		body.Vel = way.Scale(m.Speed / max(way.Len(), m.Speed*w.Dt()))
		body.Facing = cmp.Or(physics.SideOf(physics.Still(way.X)), body.Facing)
		return
	}
	if m.Ahead != nil {
		body.Vel.X = body.Facing.Times(*m.Ahead) + 0 // which turns -0 into 0
	} else {
		body.Vel.X, body.Facing = steer(w, e, motor, motor.Speed), cmp.Or(motor.Held.X(), body.Facing)
	}
	if m.Up != nil {
		body.SetRise(*m.Up)
	} else {
		fall(w, e, pull(w, e, motor), motor.MaxFallSpeed)
	}
}
