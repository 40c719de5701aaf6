package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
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
	// Entity is whom it happened to. For a signal it is who is to hear it, or nobody for all, and Other is the sender.
	Entity, Other witness
	// For, unless 0, is the only one who knows of it, as it happened in a room that they have left.
	For    world.ID
	Kind   string
	Moment moment
	event  world.AnyEvent `shared:"true"`
	// Late is whether it came too late for its own tick's rules. A signal always does.
	Late bool
}

// witness is a party to an event: what it was and where, in case it is gone when that is answered.
type witness struct {
	ID, Maker world.ID
	made      *world.Prefab `shared:"true"`
	At        physics.Vec
	// Name is set once it has stayed behind in another room.
	Name string
}

func witnessOf(e *world.Entity) witness {
	if e == nil {
		return witness{}
	}
	return witness{ID: e.ID, Maker: e.Maker(), made: e.Prefab(), At: e.Body.Pos}
}

// source returns whom it happened to, or who sent it.
func (n *notice) source() witness {
	if n.event == world.AnyEvent(Signalled) {
		return n.Other
	}
	return n.Entity
}

func (n *notice) reaches(e *world.Entity) bool { return n.For == 0 || n.For == e.ID }

func (n notice) compare(o notice) int {
	return cmp.Or(cmp.Compare(n.Entity.ID, o.Entity.ID), cmp.Compare(n.Kind, o.Kind))
}

// past holds the last tick's events, of the types that anything answers.
var past = world.NewList[notice]("Notices").Routine()

// hearing is what the rules answer in this tick, and how many of the tick's events came before them.
var hearing = world.NewScratch[struct {
	notices []notice
	early   int
}]()

// wanted is working memory for gather.
var wanted = world.NewScratch[[]world.AnyEvent]()

// gather adds those of the tick's events that anything answers. Signals always count, as what is to hear one may be
// spawned in the same tick.
func gather(w *world.World, notices []notice, early int) []notice {
	answered, events := wanted.Get(w), w.Events()
	*answered = (*answered)[:0]
	for _, asked := range *listeners.Get(w) {
		for _, event := range asked.events {
			if !slices.Contains(*answered, event) {
				*answered = append(*answered, event)
			}
		}
	}
	for i, event := range events {
		if event.Type != world.AnyEvent(Signalled) && !slices.Contains(*answered, event.Type) {
			continue
		}
		n := notice{Kind: event.Kind(), event: event.Type, Moment: moment(i + 1), Late: i >= early}
		subject, other := event.Entity, (*world.Entity)(nil)
		switch details := event.Details().(type) {
		case Signal:
			subject, other, n.Late = details.To, subject, true
		case components.Cause:
			// A stomp and the harm that it does are one moment, so that a rule for either fires once.
			if i > 0 && events[i-1].Type == world.AnyEvent(components.Stomped) && events[i-1].Entity == subject {
				n.Moment--
			}
		case interface{ OtherEntity() *world.Entity }:
			other = details.OtherEntity()
		}
		n.Entity, n.Other = witnessOf(subject), witnessOf(other)
		notices = append(notices, n)
	}
	return notices
}

// party returns a witness's entity if who, unless nil, picks it out: as it is, or as it was.
func (c Context) party(who *Who, was witness) *world.Entity {
	e := find(c.World, was.ID)
	if e != nil && (who == nil || who.Matches(c, e)) {
		return e
	}
	if was.made == nil || e != nil && e.Prefab() == was.made {
		return nil
	}
	ghost := engine.World.Ghost(c.World, was.ID, was.Name, was.made, was.At)
	if engine.World.SetMaker(ghost, was.Maker); who == nil || who.Matches(c, ghost) {
		return cmp.Or(e, ghost)
	}
	return nil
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
	if h.early = len(w.Events()); h.early+len(*past.Get(w)) == 0 {
		return nil
	}
	h.notices = slices.DeleteFunc(gather(w, h.notices[:0], h.early), func(n notice) bool { return n.Late })
	for _, n := range *past.Get(w) {
		if n.Late {
			n.Moment = -n.Moment // apart from this tick's
			h.notices = append(h.notices, n)
		}
	}
	slices.SortStableFunc(h.notices, notice.compare)
	return h.notices
}

// keepEvents is the system that keeps a tick's events for the next tick's Brains and rules.
func keepEvents(w *world.World) {
	notices := past.Get(w)
	if *notices = (*notices)[:0]; len(w.Events()) > 0 {
		*notices = gather(w, *notices, hearing.Get(w).early)
		slices.SortStableFunc(*notices, notice.compare)
	}
}

// answer reports whether an event has happened to an entity, and picks it and its other party. An empty kind matches all.
// by, unless nil, says who that party must be.
func (c Context) answer(id world.ID, event world.AnyEvent, kind string, by *Who) bool {
	t := c.trial
	if t == nil || len(t.notices) == 0 {
		return false
	}
	start, _ := slices.BinarySearchFunc(t.notices, notice{Entity: witness{ID: id}, Kind: kind}, notice.compare)
	for i := start; i < len(t.notices); i++ {
		n := &t.notices[i]
		if n.Entity.ID != id || kind != "" && n.Kind != kind {
			break
		}
		if n.event != event || !n.reaches(c.Entity) || t.hasHadItsTurn(n.Other.ID, n.Moment) {
			continue
		}
		other := c.party(by, n.Other)
		if other == nil && by != nil && !by.anyone() {
			continue
		}
		if t.other != nil && t.other.ID == id && id != c.Entity.ID {
			other = nil // it happened to the other party, who stays so
		}
		if t.pick(other, n.Moment) {
			return c.JustHappened()
		}
	}
	return false
}

// hasHadItsTurn is a quick way to pass over an event that has been answered.
func (t *trial) hasHadItsTurn(party world.ID, m moment) bool {
	return t.choice() == choice{} && t.isRuledOut(choice{party, m})
}

type happened struct {
	Event world.AnyEvent `yaml:"event" required:"true" doc:"Its type, such as died."`
	Kind  string         `yaml:"kind" ref:"kind" doc:"Only this kind of it, such as air for jumped."`
	Who   Who            `yaml:"who" default:"self" doc:"Whom it happened to."`
}

func (h *happened) listensFor() world.AnyEvent { return h.Event }

func (h *happened) Holds(c Context) bool {
	if c.trial == nil || len(c.trial.notices) == 0 {
		return false
	}
	signal := h.Event == world.AnyEvent(Signalled) // its notice is filed under whom it is for
	if one, single := h.Who.single(c); single && !signal {
		return one != nil && c.answer(one.ID, h.Event, h.Kind, nil)
	}
	// Of several that it could have happened to, the one that it did is the other party.
	for i := range c.trial.notices {
		n := &c.trial.notices[i]
		if n.event != h.Event || h.Kind != "" && n.Kind != h.Kind || !n.reaches(c.Entity) || c.trial.hasHadItsTurn(n.source().ID, n.Moment) {
			continue
		}
		if e := c.party(&h.Who, n.source()); e != nil && c.trial.pick(e, n.Moment) {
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
	awake := components.Alive(latest(c.Entity)) || seatOf(c.Entity) != 0
	return awake && (c.answer(c.Entity.ID, Signalled, h.Signal, &h.Who) || c.answer(0, Signalled, h.Signal, &h.Who))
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
