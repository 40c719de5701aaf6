package brain

import "github.com/ledge-engine/ledge/world"

func badName(name world.Variable) error {
	if err := name.Err(); err != nil {
		return world.BadSetting{Path: []string{"name"}, Problem: err.Error()}
	}
	return nil
}

type valueOf struct {
	Name world.Variable `yaml:"name" required:"true" ref:"variable" doc:"Its name."`
	Who  Who            `yaml:"who" default:"self" doc:"Whose it is, if it starts with my."`
}

func (v *valueOf) Prepare() error { return badName(v.Name) }

func (v *valueOf) Measure(c Context) float64 {
	return float64(v.Name.Of(c.World, latest(v.Who.subject(c))))
}

// eachOwner calls f for each whose variable an action changes. That of the world is changed once, by the entity itself.
func (who *Who) eachOwner(c Context, name world.Variable, f func(*world.Entity)) {
	if !name.Own() {
		f(c.Entity)
		return
	}
	for e := range who.All(c) {
		f(e)
	}
}

type setVariable struct {
	Name world.Variable `yaml:"name" required:"true" ref:"assigned" doc:"Its name. One that starts with game. lasts for the whole game, and one with my. is an entity's own."`
	To   int            `yaml:"to" default:"1" range:"-1000000000,1000000000" doc:"Its new value."`
	Who  Who            `yaml:"who" default:"self" doc:"Whose it is, if it starts with my."`
}

func (s *setVariable) Prepare() error { return badName(s.Name) }

func (s *setVariable) Do(c Context) {
	s.Who.eachOwner(c, s.Name, func(e *world.Entity) { s.Name.SetOf(c.World, e, s.To) })
}

type addToVariable struct {
	Name   world.Variable `yaml:"name" required:"true" ref:"assigned" doc:"Its name. One that starts with game. lasts for the whole game, and one with my. is an entity's own."`
	Amount int            `yaml:"amount" default:"1" range:"-1000000000,1000000000" doc:"What is added. Below 0 it takes away."`
	For    float64        `yaml:"for" range:"0,3600" doc:"Seconds until it is taken back, in whichever room the players are by then. 0 is for good."`
	Min    *int           `yaml:"min" range:"-1000000000,1000000000" doc:"It takes away no further than to this."`
	Max    *int           `yaml:"max" range:"-1000000000,1000000000" doc:"It adds no further than to this."`
	Who    Who            `yaml:"who" default:"self" doc:"Whose it is, if it starts with my."`
}

func (a *addToVariable) Prepare() error { return badName(a.Name) }

func (a *addToVariable) Do(c Context) {
	a.Who.eachOwner(c, a.Name, func(e *world.Entity) {
		now := a.Name.Of(c.World, e)
		amount := min(max(bounded(now+a.Amount, a.Min, a.Max)-now, min(a.Amount, 0)), max(a.Amount, 0))
		if a.For > 0 {
			lend(c.World, e, a.Name, amount, a.For)
		} else {
			a.Name.AddOf(c.World, e, amount)
		}
	})
}
