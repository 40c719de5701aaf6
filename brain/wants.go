package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// wants is what the conditions of a Brain or Rules ask about. The world works out nothing that none asks for.
type wants struct {
	// anything is whether they ask for any touches, events or times.
	anything bool
	touches  bool
	// othersTouches is whether they ask about those of another entity.
	othersTouches bool
	events        []world.AnyEvent
	// forks is whether any has branches, attaches whether an action attaches, and whens are the rules' whole conditions.
	forks, attaches bool
	whens           []Condition
	// exits is whether an action finishes the level, or leaves it.
	exits bool
	// timed are the actions whose time held they ask about. flight and othersFlight are for time in the air.
	timed                []world.Action
	flight, othersFlight bool
	// early has a bit for each rule that claims an action, and so is tried before the Motor acts.
	early uint32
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
	w.anything = w.touches || w.flight || len(w.events)+len(w.timed) > 0
	return w
}

// wanted is the events that any condition answers, as EachFeeler last found them.
var wanted = world.NewScratch[[]world.AnyEvent]()

// EachFeeler calls f for each entity whose Brain or Rules ask about touches.
func (side) EachFeeler(w *world.World, f func(w *world.World, e *world.Entity)) {
	events, everyone := (*wanted.Get(w))[:0], false
	timed := timings.Get(w)
	*timed = timing{fliers: timed.fliers[:0]}
	note := func(e *world.Entity, asked *wants) {
		for _, action := range asked.timed {
			timed.actions |= action.Input(w)
		}
		if asked.flight {
			timed.fliers, timed.anyFlier = append(timed.fliers, e), timed.anyFlier || asked.othersFlight
		}
		if asked.touches {
			f(w, e)
		}
		everyone = everyone || asked.othersTouches
		for _, event := range asked.events {
			if !slices.Contains(events, event) {
				events = append(events, event)
			}
		}
	}
	Brain.Each(w, func(e *world.Entity, mind *Data) {
		if mind.machine != nil && mind.machine.anything {
			note(e, &mind.machine.wants)
		}
	})
	Rules.Each(w, func(e *world.Entity, rules *RulesData) {
		if rules.wants != nil && rules.wants.anything {
			note(e, rules.wants)
		}
	})
	*wanted.Get(w) = events
	for i := 0; everyone && i < len(w.Entities()); i++ {
		f(w, w.Entities()[i])
	}
}
