package brain

import (
	"errors"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

type variable struct {
	Name    world.Variable `yaml:"name" required:"true" ref:"variable" doc:"Its name. One that starts with game. lasts for the whole game."`
	AtLeast int            `yaml:"at_least" default:"-1000000000" range:"-1000000000,1000000000" doc:"The least that it may be. With neither bound, this is 1."`
	AtMost  int            `yaml:"at_most" default:"1000000000" range:"-1000000000,1000000000" doc:"The most that it may be."`
}

func (v *variable) Prepare() error {
	if v.AtLeast == -world.MaxValue && v.AtMost == world.MaxValue {
		v.AtLeast = 1
	}
	return errors.Join(checkBounds(v.AtLeast, v.AtMost), badName(v.Name))
}

func checkBounds(least, most int) error {
	if least > most {
		return world.BadSetting{Path: []string{"at_most"}, Problem: "at_most is less than at_least, so this never holds; swap them"}
	}
	return nil
}

func (v *variable) Holds(c Context) bool {
	value := v.Name.Get(c.World)
	return v.AtLeast <= value && value <= v.AtMost
}

func badName(name world.Variable) error {
	if err := name.Err(); err != nil {
		return world.BadSetting{Path: []string{"name"}, Problem: err.Error()}
	}
	return nil
}

type setVariable struct {
	Name world.Variable `yaml:"name" required:"true" ref:"assigned" doc:"Its name. One that starts with game. lasts for the whole game."`
	To   int            `yaml:"to" default:"1" range:"-1000000000,1000000000" doc:"Its new value."`
}

func (s *setVariable) Prepare() error { return badName(s.Name) }

func (s *setVariable) Do(c Context) {
	engine.World.Assign(c.World, s.Name, s.To)
	c.notePayment(s.Name, 0)
}

type addToVariable struct {
	Name   world.Variable `yaml:"name" required:"true" ref:"assigned" doc:"Its name. One that starts with game. lasts for the whole game."`
	Amount int            `yaml:"amount" default:"1" range:"-1000000000,1000000000" doc:"What is added. Below 0 it takes away."`
	For    float64        `yaml:"for" range:"0,3600" doc:"Seconds until it is taken back, in whichever room the players are by then. 0 is for good."`
}

func (a *addToVariable) Prepare() error { return badName(a.Name) }

func (a *addToVariable) Do(c Context) {
	if a.For > 0 {
		lend(c.World, a.Name, a.Amount, a.For)
		return
	}
	engine.World.Assign(c.World, a.Name, a.Name.Get(c.World)+a.Amount)
	c.notePayment(a.Name, a.Amount)
}

func (c Context) notePayment(name world.Variable, amount int) {
	if name.Lasting() && c.Entity.Has(components.Remembered) {
		engine.Paid.Emit(c.World, c.Entity, engine.Payment{Name: name, Amount: amount, Once: c.once()})
	}
}
