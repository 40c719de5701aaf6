package rooms

import (
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// A remembered thing that another makes for good, as a chest does a coin, is a prize. Its origin is its maker's with
// more on the key, so the save knows it in every attempt, wherever it has been left.
const (
	prizeMark = "\t"
	// deepestPrize ends a chain of things that each make the next.
	deepestPrize = 3
)

func (o Origin) prizeDepth() int { return strings.Count(o.Key, prizeMark) }

// payers holds the origins of this tick's payers, which a change of room at its end would forget.
var payers = world.NewScratch[map[*world.Entity]Origin]()

// noteOrigins is the system that notes where this tick's prizes come from.
func noteOrigins(w *world.World) {
	engine.Made.Each(w, func(maker *world.Entity, made engine.Making) {
		if made.Once || !components.Alive(maker) || !engine.World.WillHave(w, maker, components.Remembered) {
			notePrize(w, made, originsOf(w)[maker.ID])
		}
	})
}

// notePayers is the system that tells of this tick's payments by remembered things, and notes where those come from.
func notePayers(w *world.World) {
	*payers.Get(w) = nil
	engine.World.EachPayment(w, notePayer)
}

func notePayer(w *world.World, e *world.Entity, name world.Variable, amount int, once bool) {
	if !e.Has(components.Remembered) {
		return
	}
	engine.Paid.Emit(w, e, engine.Payment{Name: name, Amount: amount, Once: once || !engine.World.WillHave(w, e, world.Body)})
	found := payers.Get(w)
	if *found == nil {
		*found = map[*world.Entity]Origin{}
	}
	(*found)[e] = originsOf(w)[e.ID]
}

func notePrize(w *world.World, made engine.Making, maker Origin) {
	if maker.Room == "" || maker.prizeDepth() >= deepestPrize {
		return
	}
	key, nth := maker.Key+prizeMark+plain(made.Archetype)+"#", 1
	for _, s := range *strays.Get(w) {
		if s.From.Room == maker.Room && strings.HasPrefix(s.From.Key, key) && s.From.prizeDepth() == maker.prizeDepth()+1 {
			nth++
		}
	}
	*strays.Get(w) = append(*strays.Get(w), stray{ID: made.Thing, From: Origin{maker.Room, key + strconv.Itoa(nth)}})
}

// Payer returns the lasting name of a thing that has paid in the last tick, or nothing if it has no origin.
func (side) Payer(w *world.World, e *world.Entity) string {
	from := (*payers.Get(w))[e]
	if from.Key == "" {
		return ""
	}
	return strings.ToLower(from.Room) + ":" + from.Key
}
