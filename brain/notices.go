package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// Signalled is the event of the action send.
var Signalled = world.NewEvent[Signal]("signalled", "It sent a signal. The kind is the signal.")

// Signal is the details of [Signalled].
type Signal struct {
	Signal string `json:"signal"`
	// To is nil for a signal to everything.
	To *world.Entity `json:"to,omitempty"`
}

// Variant returns the signal, for [world.Event.Kind].
func (s Signal) Variant() string { return s.Signal }

// notice is an event in a form that outlasts its tick.
type notice struct {
	// Entity is whom it happened to. For a signal it is who is to hear it, or 0 for all, and Other is the sender.
	Entity, Other world.ID
	Kind          string
	event         world.AnyEvent `shared:"true"`
	// Late is whether it came too late for its own tick's rules. A signal always does.
	Late bool
}

func (n notice) compare(o notice) int {
	return cmp.Or(cmp.Compare(n.Entity, o.Entity), cmp.Compare(n.Kind, o.Kind))
}

// past holds the last tick's events, of the types that anything answers.
var past = world.NewList[notice]("Notices").Routine()

// hearing is what the rules answer in this tick, and how many of the tick's events came before them.
var hearing = world.NewScratch[struct {
	notices []notice
	early   int
}]()

// note adds those of the tick's events that anything answers.
func note(w *world.World, notices []notice, early int) []notice {
	answered := *wanted.Get(w)
	for i := 0; len(answered) > 0 && i < len(w.Events()); i++ {
		event := w.Events()[i]
		if !slices.Contains(answered, event.Type) {
			continue
		}
		n := notice{Entity: event.Entity.ID, Kind: event.Kind(), event: event.Type, Late: i >= early}
		switch details := event.Details().(type) {
		case Signal:
			n.Entity, n.Other, n.Late = idOf(details.To), event.Entity.ID, true
		case interface{ OtherEntity() *world.Entity }:
			n.Other = idOf(details.OtherEntity())
		}
		notices = append(notices, n)
	}
	return notices
}

func idOf(e *world.Entity) world.ID {
	if e == nil {
		return 0
	}
	return e.ID
}

// listen returns what the rules answer: this tick's events so far, and what came too late for the last tick's rules.
func listen(w *world.World) []notice {
	h := hearing.Get(w)
	h.early = len(w.Events())
	h.notices = slices.DeleteFunc(note(w, h.notices[:0], h.early), func(n notice) bool { return n.Late })
	for _, n := range *past.Get(w) {
		if n.Late {
			h.notices = append(h.notices, n)
		}
	}
	slices.SortStableFunc(h.notices, notice.compare)
	return h.notices
}

// KeepEvents is the system that keeps a tick's events for the next tick's Brains and rules.
func (side) KeepEvents(w *world.World) {
	notices := past.Get(w)
	*notices = note(w, (*notices)[:0], hearing.Get(w).early)
	slices.SortStableFunc(*notices, notice.compare)
}

// answer reports whether an event has happened to an entity, and picks its other party. An empty kind matches all.
// by, unless nil, says who that party must be.
func (c Context) answer(id world.ID, event world.AnyEvent, kind string, by *Who) bool {
	if c.trial == nil {
		return false
	}
	notices := c.trial.notices
	start, _ := slices.BinarySearchFunc(notices, notice{Entity: id, Kind: kind}, notice.compare)
	for _, n := range notices[start:] {
		if n.Entity != id || kind != "" && n.Kind != kind {
			break
		}
		other := c.World.Find(n.Other)
		switch {
		case n.event != event:
		case other == nil && (by == nil || by.anyone()), other != nil && (by == nil || by.Matches(c, other)) && c.Pick(other):
			return c.JustHappened()
		}
	}
	return false
}

type happened struct {
	Event world.AnyEvent `yaml:"event" required:"true" doc:"Its type, such as died."`
	Kind  string         `yaml:"kind" doc:"Only this kind of it, such as air for jumped."`
	Who   Who            `yaml:"who" default:"self" doc:"Whom it happened to."`
}

func (h *happened) listensFor() world.AnyEvent { return h.Event }

func (h *happened) Holds(c Context) bool {
	if c.trial == nil || len(c.trial.notices) == 0 {
		return false
	}
	if one, single := h.Who.single(c); single {
		return one != nil && c.answer(one.ID, h.Event, h.Kind, nil)
	}
	// Of several that it could have happened to, the one that it did is the other party.
	for _, n := range c.trial.notices {
		if n.event != h.Event || h.Kind != "" && n.Kind != h.Kind {
			continue
		}
		if e := c.World.Find(n.Entity); e != nil && h.Who.Matches(c, e) && c.Pick(e) {
			return c.JustHappened()
		}
	}
	return false
}

type stomped struct {
	Who Who `yaml:"who" doc:"Only by this."`
}

func (*stomped) Needs() []world.AnyComponent { return []world.AnyComponent{components.Stompable} }

func (*stomped) listensFor() world.AnyEvent { return components.Stomped }

func (s *stomped) Holds(c Context) bool { return c.answer(c.Entity.ID, components.Stomped, "", &s.Who) }

type heard struct {
	Signal string `yaml:"signal" required:"true" ref:"heard" doc:"Its name."`
	Who    Who    `yaml:"who" doc:"Only from this."`
}

func (*heard) listensFor() world.AnyEvent { return Signalled }

func (h *heard) Holds(c Context) bool {
	return components.Alive(c.Entity) && (c.answer(c.Entity.ID, Signalled, h.Signal, &h.Who) || c.answer(0, Signalled, h.Signal, &h.Who))
}

type send struct {
	Signal string `yaml:"signal" required:"true" ref:"sent" doc:"Any name."`
	Who    Who    `yaml:"who" doc:"Only to this. Without it, everything hears the signal."`
}

func (s *send) Do(c Context) {
	if s.Who.anyone() {
		Signalled.Emit(c.World, c.Entity, Signal{Signal: s.Signal})
		return
	}
	for e := range s.Who.All(c) {
		Signalled.Emit(c.World, c.Entity, Signal{Signal: s.Signal, To: e})
	}
}
