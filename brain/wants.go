package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// wants is what the conditions of a Brain or Rules ask about. The world works out nothing that none asks for.
type wants struct {
	touches bool
	events  []world.AnyEvent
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
		if l, ok := word.(listener); ok && !slices.Contains(w.events, l.listensFor()) {
			w.events = append(w.events, l.listensFor())
		}
	}
	return w
}

func eachWants(w *world.World, f func(e *world.Entity, asked *wants)) {
	Brain.Each(w, func(e *world.Entity, mind *Data) {
		if mind.machine != nil {
			f(e, &mind.machine.wants)
		}
	})
	Rules.Each(w, func(e *world.Entity, rules *RulesData) {
		if rules.wants != nil {
			f(e, rules.wants)
		}
	})
}

// wanted is the events that any condition answers, as EachFeeler last found them.
var wanted = world.NewScratch[[]world.AnyEvent]()

// EachFeeler calls f for each entity whose Brain or Rules ask about touches.
func (side) EachFeeler(w *world.World, f func(e *world.Entity)) {
	events := (*wanted.Get(w))[:0]
	eachWants(w, func(e *world.Entity, asked *wants) {
		if asked.touches {
			f(e)
		}
		for _, event := range asked.events {
			if !slices.Contains(events, event) {
				events = append(events, event)
			}
		}
	})
	*wanted.Get(w) = events
}
