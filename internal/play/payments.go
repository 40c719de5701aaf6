package play

import (
	"errors"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// A Remembered thing comes back when its level starts afresh, but what it added to a lasting variable stays. So the save
// names each thing that has paid, and a second payment is taken back as a part of the next tick's input.

var rememberer = inside.Side[interface {
	Payer(*world.World, *world.Entity) string
}]()

// ledger is who has paid, as of a tick. Its lists never change.
type ledger struct {
	tick int
	paid map[world.Variable][]string
}

// paid returns the latest ledger, less any that a rewind has undone.
func (a *Attempt) paid() map[world.Variable][]string {
	a.ledgers = slices.DeleteFunc(a.ledgers, func(l ledger) bool { return l.tick > a.World.Tick() })
	return a.ledgers[len(a.ledgers)-1].paid
}

func (a *Attempt) purse() save.Purse {
	return save.Purse{Variables: run.Lasting(a.World.Variables()), Paid: a.paid()}
}

var director = inside.Side[interface{ PlayOut(*world.World, func()) }]()

// playedOut returns a copy of the attempt's world and ledger at the end of any scene, as a journey is saved.
func (a *Attempt) playedOut() (ahead *Attempt, err error) {
	ahead = &Attempt{Run: &run.Run{World: engine.World.Fork(a.World)}, ledgers: []ledger{{paid: a.paid()}}, made: a.made}
	director.PlayOut(ahead.World, func() { err = errors.Join(err, ahead.settle()) })
	return ahead, err
}

// settle answers the payments of the tick that has just run.
func (a *Attempt) settle() (err error) {
	var things []string
	payments := map[string][]engine.Payment{}
	engine.Paid.Each(a.World, func(e *world.Entity, p engine.Payment) {
		thing := rememberer.Payer(a.World, e)
		if thing == "" || !p.Once && components.Alive(e) {
			return // it is meant to pay again
		}
		if a.made != "" { // another level of its name has other things
			thing = a.made + " " + thing
		}
		if payments[thing] == nil {
			things = append(things, thing)
		}
		payments[thing] = append(payments[thing], p)
	})
	for _, thing := range things {
		err = errors.Join(err, a.settleWith(thing, payments[thing]))
	}
	// A game over has taken the lives that were found, so they can be found again.
	if end := a.Ending(); end.Way == engine.GameOver && end.At == a.World.Tick() {
		paid := maps.Clone(a.paid())
		delete(paid, components.LivesLeft)
		a.ledgers = append(a.ledgers, ledger{end.At, paid})
	}
	return err
}

func (a *Attempt) settleWith(thing string, payments []engine.Payment) (err error) {
	takes := slices.ContainsFunc(payments, func(p engine.Payment) bool { return p.Amount < 0 })
	if takes && slices.ContainsFunc(payments, func(p engine.Payment) bool { return p.Amount >= 0 }) {
		return nil // a purchase can be made again
	}
	a.gain(thing, payments)
	before := a.paid()
	paid := map[world.Variable][]string{}
	maps.Copy(paid, before)
	for _, p := range payments {
		list := paid[p.Name]
		switch {
		case p.Amount < 0: // a door comes back too, so the key that it took must pay again
			paid[p.Name] = list[:max(len(list)+p.Amount, 0)]
		case slices.Contains(before[p.Name], thing):
			err = errors.Join(err, a.SetVariable(p.Name, p.Name.Get(a.World)-p.Amount))
		case p.Amount > 0 && !slices.Contains(list, thing):
			paid[p.Name] = append(slices.Clip(list), thing)
		}
	}
	maps.DeleteFunc(paid, func(_ world.Variable, list []string) bool { return len(list) == 0 })
	a.ledgers = append(a.ledgers, ledger{a.World.Tick(), paid})
	return err
}
