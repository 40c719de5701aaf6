package relay

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/world"
)

// guest says what it likes to a hub, and keeps the answers.
type guest struct {
	t      testing.TB
	hub    *Hub
	client *Client
	got    []wire.Down
	closed bool
}

func (g *guest) Send(data []byte) {
	var m wire.Down
	if err := json.Unmarshal(data, &m); err != nil || g.closed || len(data) > wire.MaxMessage {
		g.t.Fatalf("the relay sent %.200s, which gives %v", data, err)
	}
	g.got = append(g.got, m)
}

func (g *guest) Close()        { g.closed = true }
func (g *guest) say(m wire.Up) { g.hub.Receive(g.client, m.Bytes()) }

func (g *guest) refusal() wire.Refusal {
	if n := len(g.got); g.closed && n > 0 && g.got[n-1].Refusal != nil {
		return *g.got[n-1].Refusal
	}
	return wire.Refusal{}
}

// ticks returns those of its last level, one by one.
func (g *guest) ticks() (all []wire.Span) {
	for _, m := range g.got {
		if m.Level != nil {
			all = nil
		}
		for _, s := range m.Ticks {
			all = append(all, wire.Span{Held: s.Held, Late: s.Late, Seats: s.Seats, Edits: s.Edits})
			all = append(all, slices.Repeat([]wire.Span{{Held: s.Held, Late: s.Late}}, s.Count-1)...)
		}
	}
	return all
}

func hello(mode wire.Mode, who int) wire.Up {
	token := fmt.Sprintf("%016d", who)
	return wire.Up{Hello: &wire.Hello{Version: wire.Version, Mode: mode, Token: token, Seats: wire.SeatsOf(world.PartyOf(1))}}
}

func open(t testing.TB, h *Hub, room, from string, first ...wire.Up) *guest {
	g := &guest{t: t, hub: h}
	g.client = h.Open(g, room, from)
	for _, m := range first {
		g.say(m)
	}
	return g
}

var begin = wire.Up{Begin: &wire.Begin{TPS: world.DefaultTPS}}

func input(first int, frames ...wire.Frame) wire.Up {
	return wire.Up{Input: &wire.Input{Level: 1, First: first, Frames: frames}}
}

func edit(name world.Variable, times int) *wire.Edit {
	return &wire.Edit{Term: 1, Changes: slices.Repeat([]wire.Change{{Name: name, Value: 1}}, times)}
}

func pair(t testing.TB) (h *Hub, host, other *guest) {
	h = new(Hub)
	host, other = open(t, h, "A", "", hello(wire.Make, 1)), open(t, h, "A", "", hello(wire.Join, 2))
	host.say(begin)
	return h, host, other
}

func TestAPeerGivesInputOnlyForItsOwnSeats(t *testing.T) {
	_, host, other := pair(t)
	other.say(input(1, wire.Frame{Held: wire.Held{1, 2, 3, 4}, Edit: edit("game.coins", 1)}))
	for _, order := range []wire.Up{begin, {Close: true}, {Remove: 1}, {EndLevel: true}} {
		other.say(order)
	}
	host.say(input(1, wire.Frame{Held: wire.Held{8, 9}}))
	if got := host.ticks(); len(got) != 1 || got[0].Held != (wire.Held{8, 1}) || got[0].Edits != nil || host.closed {
		t.Errorf("the ticks are %+v", got)
	}
}

func TestWhatIsPastALimitIsRefusedAndHarmsNoOneElse(t *testing.T) {
	frames := func(n int) []wire.Frame { return make([]wire.Frame, n) }
	setting := func(n int, name world.Variable) []wire.Up {
		return []wire.Up{input(1, wire.Frame{Edit: edit(name, n)})}
	}
	for _, c := range []struct {
		want     string
		messages []wire.Up
	}{
		{"too far ahead", []wire.Up{input(1, frames(31)...)}},
		{"too far ahead", []wire.Up{input(1, frames(30)...), input(31, frames(1)...)}},
		{"out of order", []wire.Up{input(2, frames(1)...)}},
		{"out of order", []wire.Up{input(1, frames(2)...), input(2, frames(1)...)}},
		{"variables", setting(wire.MaxChanges+1, "a")},
		{"variables", setting(1, "../a")},
		{"seats", []wire.Up{{Seats: &wire.Seats{}}}},
		{"seats", []wire.Up{{Seats: &wire.Seats{{Playing: true, As: strings.Repeat("a", wire.MaxWord+1)}}}}},
		{"note", []wire.Up{{Note: new(strings.Repeat("a", wire.MaxNote+1))}}},
		{"too large", []wire.Up{{Note: new(strings.Repeat("a", wire.MaxMessage))}}},
		{"start", []wire.Up{{Begin: &wire.Begin{}}}},
		{"too fast", slices.Repeat([]wire.Up{{Lock: new(false)}}, 300)},
	} {
		_, host, other := pair(t)
		for _, m := range c.messages {
			host.say(m)
		}
		other.say(input(1, frames(1)...))
		if got := host.refusal(); got.Reason != wire.Broken || !strings.Contains(got.Detail, c.want) || len(other.ticks()) != 1 {
			t.Errorf("%s: the refusal is %v, and the other has %d ticks", c.want, got, len(other.ticks()))
		}
	}
}

func TestAConnectionMustSayAProperHelloInTime(t *testing.T) {
	h, newer := new(Hub), hello(wire.Make, 1)
	newer.Hello.Version++
	silent, rude, other := open(t, h, "A", ""), open(t, h, "A", "", begin), open(t, h, "A", "", newer)
	h.Update(helloTime + 1)
	if !silent.closed || rude.refusal().Reason != wire.Broken || other.refusal().Reason != wire.Protocol ||
		len(h.rooms)+len(h.greeting) > 0 {
		t.Errorf("the refusals are %v and %v", rude.refusal(), other.refusal())
	}
}

func TestGuessingIsSlowAndStopsNoOneElse(t *testing.T) {
	h, _, _ := pair(t)
	guesses := 0
	for ; open(t, h, fmt.Sprint(guesses), "one", hello(wire.Join, 3)).refusal().Reason == wire.NoRoom; guesses++ {
	}
	right := open(t, h, "A", "one", hello(wire.Join, 3))
	returns, neighbour := open(t, h, "A", "one", hello(wire.Return, 2)), open(t, h, "A", "two", hello(wire.Join, 4))
	if guesses != 31 || right.refusal().Reason != wire.Busy || returns.closed || neighbour.closed {
		t.Errorf("after %d guesses, the refusals are %v, %v and %v", guesses, right.refusal(), returns.refusal(), neighbour.refusal())
	}
	if h.Update(2 * time.Second); open(t, h, "A", "one", hello(wire.Join, 3)).closed {
		t.Error("the allowance didn't come back")
	}
}

func TestRoomsAndConnectionsAreLimitedAndLeaveNothingBehind(t *testing.T) {
	h := &Hub{Rooms: 100}
	var all []*guest
	for range perAddress + 1 {
		all = append(all, open(t, h, "A", "one"))
	}
	if all[perAddress-1].closed || all[perAddress].refusal().Reason != wire.Busy {
		t.Error("an address has no limit, or too low a one")
	}
	// All come from one proxy.
	for i := range h.Rooms + 1 {
		all = append(all, open(t, h, fmt.Sprint(i), "", hello(wire.JoinOrMake, 1)))
	}
	if all[len(all)-2].closed || all[len(all)-1].refusal().Reason != wire.Busy {
		t.Error("the rooms have no limit, or too low a one")
	}
	for _, g := range all {
		g.client.End()
	}
	if h.Update(lingerTime); open(t, h, "0", "", hello(wire.Return, 1), wire.Up{Leave: true}).refusal().Reason != "" {
		t.Error("a room didn't wait for one who dropped")
	}
	if h.Update(time.Second); len(h.rooms)+len(h.greeting) > 0 || len(h.addresses) > 1 {
		t.Errorf("%d rooms and %d addresses are left", len(h.rooms), len(h.addresses))
	}
}

func TestNoPeerCanRunAwayFromOneThatIsLate(t *testing.T) {
	h, host, other := pair(t)
	other.say(input(1, wire.Frame{}))
	for range 200 {
		l := h.rooms["A"].level
		if offered := host.client.member.offered; offered < l.Ticks+30 {
			host.say(input(offered+1, make([]wire.Frame, l.Ticks+30-offered)...))
		}
		h.Update(20 * time.Millisecond)
	}
	if ticks := len(other.ticks()); ticks < 200 || ticks > 225+30 {
		t.Errorf("4 seconds had %d ticks", ticks)
	}
}

func TestLateEditsAreLimited(t *testing.T) {
	h, host, other := pair(t)
	host.say(input(1, wire.Frame{}))
	for tick := 1; tick < 3*wire.MaxEdits; tick++ {
		other.say(input(tick, wire.Frame{}))
		h.Update(graceTime * 2)
	}
	host.say(input(2, slices.Repeat([]wire.Frame{{Edit: edit("a", 1)}}, wire.MaxEdits+1)...))
	if !strings.Contains(host.refusal().Detail, "variables") {
		t.Errorf("the refusal is %v", host.refusal())
	}
}

// Each letter is a member's hash, in the order that they give them. A dash gives none, and a capital leaves afterwards.
func TestTheLevelStopsOnlyForThoseWhoDifferFromMost(t *testing.T) {
	for sums, want := range map[string]string{
		"aa": "..", "ab": "xx", "aab": "..x", "baa": "x..", "abc": "xxx", "ab-": "xxx", "abaa": ".x..", "aabb": "xxxx", "aabc": "xxxx",
		"aab-": "..x.", "Baa": "...", "aBb": "x.x",
	} {
		h := new(Hub)
		var all []*guest
		for i := range sums {
			all = append(all, open(t, h, "A", "", hello(wire.JoinOrMake, i)))
		}
		all[0].say(begin)
		for _, g := range all {
			g.say(input(1, wire.Frame{}))
		}
		for i, sum := range sums {
			if sum != '-' {
				all[i].say(wire.Up{Hash: &wire.Hash{Level: 1, Tick: 1, Sum: uint64(unicode.ToLower(sum))}})
			}
			if unicode.IsUpper(sum) {
				all[i].say(wire.Up{Leave: true})
			}
		}
		h.Update(outTime + 1)
		got := ""
		for _, g := range all {
			stopped := slices.ContainsFunc(g.got, func(m wire.Down) bool { return m.Diverged != nil && !m.Diverged.PlayOn })
			got += map[bool]string{false: ".", true: "x"}[stopped]
		}
		if got != want || (h.rooms["A"].level == nil) != (want[0] == 'x' && want[len(want)-1] == 'x') {
			t.Errorf("%s stops it for %s, not %s", sums, got, want)
		}
	}
}

func TestALateJoinerGetsEveryTickUntilTheLogIsFull(t *testing.T) {
	h := new(Hub)
	host := open(t, h, "A", "", hello(wire.Make, 1), begin)
	for tick := 1; tick < 3000; tick += 3 {
		frame := wire.Frame{Held: wire.Held{world.Input(tick)}}
		host.say(input(tick, frame, frame, wire.Frame{Edit: edit("a", 1)}))
	}
	late, l := open(t, h, "A", "", hello(wire.Join, 2)), &h.rooms["A"].level.log
	if fmt.Sprint(late.ticks()) != fmt.Sprint(host.ticks()) || len(late.ticks()) != 3000 || len(l.pages) < 2 {
		t.Errorf("it has %d ticks, from %d pages", len(late.ticks()), len(l.pages))
	}
	for big := (wire.Span{Count: 1, Edits: []wire.Edit{*edit("a", 1<<14)}}); !l.overflowed(); {
		l.add(big)
	}
	if open(t, h, "A", "", hello(wire.Join, 3)).refusal().Reason != wire.TooLate || l.pages != nil {
		t.Error("the log has no limit")
	}
	if host.say(begin); open(t, h, "A", "", hello(wire.Join, 3)).closed {
		t.Error("the next level can't be joined")
	}
}

// FuzzHub has each line come from one of four connections to a room, by its first byte. It can also let time pass, or drop one.
func FuzzHub(f *testing.F) {
	seed := func(lines ...any) { f.Add(fmt.Sprintf(strings.Repeat("%d%s\n", len(lines)/2), lines...)) }
	frame := wire.Frame{Held: wire.Held{1, 2}, Edit: edit("a", 1)}
	seed(0, input(1, frame, frame, frame).Bytes(), 1, input(1, frame).Bytes(), 0, "wait", 1, input(2, frame).Bytes(),
		2, hello(wire.Join, 3).Bytes(), 0, `{"hash":{"level":1,"tick":1,"sum":1}}`, 1, `{"hash":{"level":1,"tick":1,"sum":2}}`)
	seed(1, `{"seats":[{},{"on":true,"as":"a"},{"on":true},{"on":true}]}`, 0, "drop", 3, hello(wire.Return, 1).Bytes(), 3, `{"remove":2}`,
		3, `{"lock":false}`, 3, `{"ping":{"stamp":1,"delay":5}}`, 3, `{"note":"a"}`, 3, `{"end":true}`,
		3, `{"leave":true}`, 1, `{"close":true}`)
	f.Fuzz(func(t *testing.T, lines string) {
		h, host, other := pair(t)
		guests := []*guest{host, other, open(t, h, "A", ""), open(t, h, "A", "")}
		for line := range strings.Lines(lines) {
			switch g, rest := guests[int(line[0])%len(guests)], strings.TrimSpace(line[1:]); rest {
			case "wait":
				h.Update(time.Second)
			case "drop":
				g.client.End()
			default:
				h.Receive(g.client, []byte(rest))
			}
		}
		for _, g := range guests {
			for _, s := range g.ticks() {
				if s.Seats != nil && *s.Seats == (wire.Seats{}) {
					t.Error("nobody plays a tick")
				}
			}
			if m := g.client.member; !g.closed && m != nil {
				if slot := slices.Max(m.Slots[:]); slot < 0 || m.room.seated[slot] != m || len(m.frames) > wire.MaxAhead(1000) {
					t.Errorf("a member has the slots %v, and %d frames", m.Slots, len(m.frames))
				}
			}
			g.client.End()
		}
		if h.Update(2 * lingerTime); len(h.rooms)+len(h.greeting)+h.addresses[""].clients > 0 {
			t.Error("something is left behind")
		}
	})
}
