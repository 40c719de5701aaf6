package systems

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// MoreWords lists the conditions and actions that work through the systems of this package.
func (side) MoreWords() []world.Word {
	return []world.Word{
		brain.NewCondition[*impact]("impact", "It is a prop that has just struck something, or a prop has struck it. That is the other party."),
		brain.NewAction[*hurt]("hurt", "Takes health. An enemy or a crate with no Life dies of it."),
		brain.NewAction[*kill]("kill", "Kills, whatever the health. A player respawns."),
		brain.NewAction[*steerScroll]("scroll", "Starts, stops or ends a view that scrolls by itself, or changes its speed."),
		brain.NewAction[*ownMove]("move", "Takes its Motor over for a time, as a dash does. Done again on every tick, it goes on."),
		brain.NewAction[*gather]("gather", "Brings every other player to one, as before a door shuts on an arena. It does nothing to a lone player."),
	}
}

type hurt struct {
	Who    brain.Who `yaml:"who" default:"self" doc:"Who is hurt."`
	Damage int       `yaml:"damage" default:"1" range:"1,1000" doc:"The health that it takes."`
}

// OnlyRemoves implements [engine.Remover].
func (*hurt) OnlyRemoves() {}

func (h *hurt) Do(ctx brain.Context) {
	for e := range h.Who.All(ctx) {
		if c.Life.GetEvenOff(e) == nil && c.Alive(e) && !frail(e) {
			brains.Unfit(ctx, &h.Who, e, "hurt", "has no Life, and is no enemy or crate; use kill")
		} else {
			strike(ctx.World, e, ctx.Entity, h.Damage)
		}
	}
}

type kill struct {
	Who brain.Who `yaml:"who" default:"self" doc:"Who dies."`
}

// OnlyRemoves implements [engine.Remover].
func (*kill) OnlyRemoves() {}

func (k *kill) Do(ctx brain.Context) {
	for e := range k.Who.All(ctx) {
		Kill(ctx.World, e, ctx.Entity.Name())
	}
}

type gather struct {
	To brain.Who `yaml:"to" default:"player" doc:"The player whom the others join: the nearest of these."`
}

func (g *gather) Do(ctx brain.Context) {
	if to := g.To.One(ctx); c.Player.GetEvenOff(to) != nil && c.Alive(to) {
		coop.Gather(ctx.World, to)
	}
}

type impact struct {
	Impulse float64   `yaml:"impulse" range:"0,1000000" doc:"Only one of at least this mass times change of speed. A mass of 1 that falls 3 tiles lands with 20."`
	Speed   float64   `yaml:"speed" range:"0,1000" doc:"Only one in which the two were closing at least this fast."`
	Who     brain.Who `yaml:"who" doc:"Only with this. Without it, the tiles count too."`
}

func (i *impact) Holds(ctx brain.Context) bool {
	all := *knocks.Get(ctx.World)
	start, _ := slices.BinarySearchFunc(all, ctx.Entity.ID, func(k knock, id world.ID) int { return cmp.Compare(k.Self, id) })
	for _, k := range all[start:] {
		if k.Self != ctx.Entity.ID {
			break
		}
		other := ctx.World.Find(k.Other)
		switch {
		case k.Impulse < i.Impulse || k.Speed < i.Speed:
		case other == nil && i.Who == brain.Who{}, other != nil && i.Who.Matches(ctx, other) && ctx.Pick(other):
			return ctx.JustHappened()
		}
	}
	return false
}

// Struck says that it asks only about what has met the entity.
func (*impact) Struck() {}
