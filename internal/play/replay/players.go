package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// nobody stands, in a header, for a seat that is empty at the start.
const nobody = "-"

// seating is a join or a leave, in a tick.
type seating struct {
	tick, slot int
	seat       world.Seat
}

// Seats returns how many seats are needed for the players at the start.
func (h Header) Seats() int {
	for slot := world.MaxPlayers - 1; slot > 0; slot-- {
		if h.Party[slot].Playing {
			return slot + 1
		}
	}
	return 1
}

// Coop reports whether more than the first seat is ever taken.
func (r *Recording) Coop() bool { return r.Seats() > 1 || r.Reseats() }

// Reseats reports whether anyone joins or leaves.
func (r *Recording) Reseats() bool { return len(r.seatings) > 0 }

// Next returns w's players in its next tick, and what they hold. It goes by name, so w may be of content that has been
// reloaded since the recording was read.
func (r *Recording) Next(w *world.World) world.Party { return r.PartyAt(w, w.Tick()+1) }

// PartyAt is [Recording.Next] for a recording that began at another time than w.
func (r *Recording) PartyAt(w *world.World, tick int) world.Party {
	party := w.Party()
	first, _ := slices.BinarySearchFunc(r.seatings, tick, func(s seating, tick int) int { return cmp.Compare(s.tick, tick) })
	for _, s := range r.seatings[first:] {
		if s.tick > tick {
			break
		}
		party[s.slot] = s.seat
	}
	for slot, recorded := range r.allAt(tick) {
		party[slot].Held = r.translate(w, recorded)
	}
	return party
}

// CheckStyles reports each archetype that the recording names for a player, and that can't play a level.
func (r *Recording) CheckStyles(level *content.Level) error {
	var problems diag.List
	for _, style := range r.styles {
		if err := level.CanJoinAs(style.name); err != nil {
			problems.Errorf(style.pos, "%v", err)
		}
	}
	return problems.Err()
}

// namedStyle is where an archetype is first named.
type namedStyle struct {
	name string
	pos  diag.Pos
}

func (p *parser) noteStyle(name string) {
	const mostStyles = 256
	switch {
	case name == "" || slices.ContainsFunc(p.styles, func(s namedStyle) bool { return s.name == name }):
	case len(p.styles) == mostStyles:
		p.fail(name, "this is past the limit of %d archetypes for the players of one run; use fewer", mostStyles)
		p.stop = true
	default:
		p.pos.Column = 1 + max(strings.LastIndex(p.line, name), 0)
		p.styles = append(p.styles, namedStyle{name, p.pos})
	}
}

// seatDirective reads a line that says who plays.
func (p *parser) seatDirective(key, value string) {
	number, style := splitWord(value)
	before := len(p.problems)
	n := p.number(number, 1, world.MaxPlayers)
	if len(p.problems) > before {
		return
	}
	p.seatsGiven = true
	switch {
	case style != "" && (key == "players" || key == "leave"):
		p.fail(style, "%s takes only a number; remove %.40q", key, style)
	case key == "join" || key == "leave":
		p.reseat(n-1, world.Seat{Playing: key == "join", As: style})
	case p.Ticks() > 0 || len(p.seatings) > 0:
		p.fail(directive, "this says who starts, so put it before the input; later, write a line such as: #@ join 2")
	case key == "players":
		for slot := range p.Party {
			p.Party[slot].Playing = slot < n
		}
		p.seated = p.Party
	case style == nobody:
		p.startSeat(n-1, world.Seat{})
	default:
		p.noteStyle(style)
		p.startSeat(n-1, world.Seat{Playing: true, As: style})
	}
}

func (p *parser) startSeat(slot int, seat world.Seat) {
	p.seated[slot] = seat
	p.Party = p.seated
	p.needSomeone()
}

func (p *parser) reseat(slot int, seat world.Seat) {
	if seat == p.seated[slot] {
		state := map[bool]string{true: "is already playing", false: "isn't playing"}[seat.Playing]
		p.fail(directive, "player %d %s here; remove this line", slot+1, state)
		return
	}
	p.noteStyle(seat.As)
	p.seated[slot] = seat
	p.seatings = append(p.seatings, seating{p.Ticks() + 1, slot, seat})
	p.needSomeone()
}

func (p *parser) needSomeone() {
	if p.seated.Count() == 0 {
		p.fail(directive, "this leaves nobody playing; have another player join first")
		p.stop = true
	}
}

// hasPart notes a part of a line for a slot, and reports whether that is allowed. An input that doesn't say who plays
// has as many players as its widest line.
func (p *parser) hasPart(slot int, held world.Input) bool {
	switch {
	case slot >= world.MaxPlayers:
		p.problems.Errorf(p.pos, "this line has parts for more than the limit of %d players; remove a |", world.MaxPlayers)
		return false
	case p.seated[slot].Playing:
	case !p.seatsGiven:
		p.seated = world.PartyOf(slot + 1)
		p.Party = p.seated
	case held != 0:
		p.problems.Errorf(p.pos, "player %d isn't playing here; first write the line: #@ join %[1]d", slot+1)
		return false
	}
	return true
}

// appendStart writes who plays at the start, unless that is the usual one player.
func appendStart(text []byte, h Header) []byte {
	if h.Seats() > 1 {
		text = fmt.Appendf(text, "%s players %d\n", directive, h.Seats())
	}
	for slot, seat := range h.Party[:h.Seats()] {
		if !seat.Playing && h.Seats() > 1 {
			seat.As = nobody
		}
		if seat.As != "" {
			text = fmt.Appendf(text, "%s player %d %s\n", directive, slot+1, seat.As)
		}
	}
	return text
}

// appendSeatings writes the joins between two ticks, and then the leaves, so that someone is always playing.
func appendSeatings(text []byte, was, now world.Party) []byte {
	for slot, seat := range now {
		if seat.Playing && (!was[slot].Playing || was[slot].As != seat.As) {
			text = append(text, strings.TrimSpace(fmt.Sprintf("%s join %d %s", directive, slot+1, seat.As))+"\n"...)
		}
	}
	for slot, seat := range now {
		if !seat.Playing && was[slot].Playing {
			text = fmt.Appendf(text, "%s leave %d\n", directive, slot+1)
		}
	}
	return text
}

// spellParty lists what each player holds, up to the last who holds anything.
func spellParty(party world.Party, names []string) string {
	var parts []string
	for _, seat := range party {
		parts = append(parts, actions.Spell(seat.Held, names))
	}
	line := strings.TrimRight(strings.Join(parts, " | "), " |")
	return strings.Join(strings.Fields(line), " ")
}
