package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// wants is what the conditions of a Brain or Rules ask about. The world works out nothing that none asks for.
type wants struct {
	// touches is whether they ask about any, and more whether about events, times or the touches of others.
	touches, more bool
	// othersTouches is whether they ask about those of another entity.
	othersTouches bool
	events        []world.AnyEvent
	// forks is whether any has branches, attaches whether an action attaches, and whens are the rules' whole conditions.
	forks, attaches bool
	whens           []test
	// exits is whether an action finishes the level, or leaves it.
	exits bool
	// timed are the actions whose time held they ask about. flight and othersFlight are for time in the air.
	timed                []world.Action
	flight, othersFlight bool
	// early has a bit for each rule that claims an action, and so is tried before the Motor acts.
	early uint32
	// late has one for each of the rest.
	late uint32
	// onEvents and onTouches have one for each that can't hold without an event, or without a touch.
	onEvents, onTouches uint32
}

// Feeler is a condition that reads its entity's components.Touches.
type Feeler interface{ Feels() }

// listener is a condition that answers an event.
type listener interface{ listensFor() world.AnyEvent }

func wantsOf[T any](settings *T) (w wants) {
	for value := range engine.Words(settings) {
		word := value.Interface()
		if _, ok := word.(Feeler); ok {
			w.touches = true
		}
		switch word := word.(type) {
		case *ask:
			for inner := range engine.Words(word) {
				_, flies := inner.Interface().(*airTime)
				w.othersFlight = w.othersFlight || flies
				_, feels := inner.Interface().(Feeler)
				w.othersTouches = w.othersTouches || feels && word.Who.Is != "self"
			}
		case *heldFor:
			w.timed = append(w.timed, word.Action)
		case *airTime:
			w.flight, w.othersFlight = true, w.othersFlight || word.Who.Is != "self"
		case *anyOf:
			w.forks = true
		case *finishLevel, *goToLevel:
			w.exits = true
		case *attach:
			w.attaches = true
		}
		if l, ok := word.(listener); ok && !slices.Contains(w.events, l.listensFor()) {
			w.events = append(w.events, l.listensFor())
		}
	}
	w.more = w.othersTouches || w.flight || len(w.events)+len(w.timed) > 0
	return w
}

// listeners are those that may answer an event, as Feelers last found them.
var listeners = world.NewScratch[[]*wants]()

// Feelers adds to a list each entity whose Brain or Rules ask about touches, and notes what else they ask for.
func (side) Feelers(w *world.World, list []engine.Feeler) []engine.Feeler {
	listening, timed, everyone := listeners.Get(w), timings.Get(w), false
	*listening, timed.fliers, timed.actions, timed.anyFlier = (*listening)[:0], timed.fliers[:0], 0, false
	note := func(e *world.Entity, asked *wants) {
		if asked.touches {
			list = append(list, engine.Feeler{Body: e.Body})
		}
		if asked.more {
			everyone, *listening = everyone || asked.othersTouches, append(*listening, asked)
			timed.add(w, e, asked)
		}
	}
	Brain.Each(w, func(e *world.Entity, mind *Data) {
		if mind.machine != nil {
			note(e, &mind.machine.wants)
		}
	})
	Rules.Each(w, func(e *world.Entity, rules *RulesData) {
		if rules.wants != nil {
			note(e, rules.wants)
		}
	})
	for i := 0; everyone && i < len(w.Entities()); i++ {
		list = append(list, engine.Feeler{Body: w.Entities()[i].Body})
	}
	return list
}
