package level

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

const (
	// owedFor is the seconds for which an event that was shown, and then rolled back, may still come true.
	owedFor = 0.25
	// playersReach is the tiles within which an event is taken for a player's doing.
	playersReach = 2.5
)

// once has each event shown one time, however often its tick is predicted, and though a rollback may move it to another.
type once struct {
	// shown are those that no confirmed tick has had yet, oldest first.
	shown []shownEvent
	fresh []world.Event
}

type shownEvent struct {
	likeness
	tick int
	// undone is set from a rollback until the event happens again.
	undone bool
}

// likeness is what an event keeps through a rollback. That leaves out the ID of anything that is made in play.
type likeness struct {
	of              world.AnyEvent
	kind, archetype string
	id              world.ID
	slot            int
}

func likenessOf(w *world.World, event world.Event) likeness {
	e := event.Entity
	l := likeness{of: event.Type, kind: event.Kind(), archetype: e.Archetype()}
	if sound, ok := event.Details().(components.Sound); ok {
		l.kind = sound.Sound
	}
	if player := components.Player.GetEvenOff(e); player != nil {
		l.slot = player.Slot
	} else if int(e.ID) <= len(w.Level().Placements) {
		l.id = e.ID
	}
	return l
}

// predicted returns those of a predicted tick's events that haven't been shown. The list is good until the next call.
// What a player on another machine may have caused is only a guess, and so is left for its confirmed tick.
func (o *once) predicted(w *world.World, isHere func(slot int) bool) []world.Event {
	o.fresh = o.fresh[:0]
	for _, event := range w.Events() {
		now := shownEvent{likeness: likenessOf(w, event), tick: w.Tick()}
		if i := slices.IndexFunc(o.shown, func(s shownEvent) bool { return s.undone && s.likeness == now.likeness }); i >= 0 {
			o.shown[i] = now
		} else if slot, near := playerAt(w, event.Entity); !near || isHere(slot) {
			o.shown, o.fresh = append(o.shown, now), append(o.fresh, event)
		}
	}
	return o.fresh
}

// playerAt returns the slot of the player that e is, or else of the nearest one, and whether they are near enough to touch it.
func playerAt(w *world.World, e *world.Entity) (slot int, near bool) {
	if player := components.Player.GetEvenOff(e); player != nil {
		return player.Slot, true
	}
	least := playersReach
	for other, player := range components.Players(w) {
		if distance := e.Body.Box().DistanceTo(other.Body.Centre()); distance < least {
			slot, near, least = player.Slot, true, distance
		}
	}
	return slot, near
}

// confirmed is the same for a confirmed tick.
func (o *once) confirmed(w *world.World) []world.Event {
	o.fresh = o.fresh[:0]
	for _, event := range w.Events() {
		like := likenessOf(w, event)
		if i := slices.IndexFunc(o.shown, func(s shownEvent) bool { return s.likeness == like }); i >= 0 {
			o.shown = slices.Delete(o.shown, i, i+1)
		} else {
			o.fresh = append(o.fresh, event)
		}
	}
	o.shown = slices.DeleteFunc(o.shown, func(s shownEvent) bool { return s.tick < w.Tick()-w.Ticks(owedFor) })
	return o.fresh
}

// rollBack notes that the ticks after the confirmed ones will be predicted again.
func (o *once) rollBack() {
	for i := range o.shown {
		o.shown[i].undone = true
	}
}
