package online_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

// playing returns a room whose machines, with these delays, have played for long enough to keep in step.
func playing(t *testing.T, delays ...time.Duration) *room {
	r := newRoom(t, 1)
	for _, delay := range delays {
		r.join(delay)
	}
	r.start(flatLevel(t), online.Start{})
	r.pass(6 * time.Second)
	return r
}

func mode(mode wire.Mode) func(*online.Config) { return func(c *online.Config) { c.Mode = mode } }

func TestOwnInputActsAtOnceOrAfterTheDelay(t *testing.T) {
	for _, c := range []struct {
		network time.Duration
		delay   int
	}{{100 * ms, 0}, {100 * ms, 3}, {0, 6}} {
		r := playing(t, c.network, c.network)
		m := r.machines[1]
		m.round.Delay = c.delay
		r.pass(time.Second)
		steps := 0
		m.onConfirm = func(run.Input) {
			if m.world().Tick() > m.round.Shown().Tick() {
				t.Errorf("%v: the game has tick %d before it is shown", c, m.world().Tick())
			}
		}
		m.hold = func(int) world.Party { steps++; return holding(world.Right) }
		r.until("the input", func() bool { return m.round.Shown().InputOf(1) == world.Right })
		if steps != 1+c.delay {
			t.Errorf("%v: it showed in step %d", c, steps)
		}
		r.pass(time.Second)
		m.onConfirm = nil
		r.settle()
	}
}

func TestRightGuessesAreNotRolledBack(t *testing.T) {
	r := playing(t, 50*ms, 100*ms)
	host, guest := r.machines[0], r.machines[1]
	host.hold = func(tick int) world.Party { return holding(world.Input(tick % 32)) }
	r.pass(time.Second)
	if host.restores != 0 || guest.restores == 0 {
		t.Errorf("the one who acts rolled back %d times, and the one who watches %d", host.restores, guest.restores)
	}
}

func TestEachGuessesForAboutTheirOwnRoundTripAtFullSpeed(t *testing.T) {
	r := playing(t, 0, 100*ms, 250*ms)
	before := len(r.machines[0].confirmed)
	r.pass(4 * time.Second)
	if ticks := len(r.machines[0].confirmed) - before; ticks < 198 || ticks > 202 {
		t.Errorf("4 seconds had %d ticks", ticks)
	}
	for i, m := range r.machines {
		lead, trip := time.Duration(m.round.Shown().Tick()-m.world().Tick())*tick, r.machines[0].Members()[i].Delay
		if trip < 2*m.line.Delay || trip > 2*m.line.Delay+3*frame || lead > trip+5*tick {
			t.Errorf("at %v each way, the delay is shown as %v, and the lead is %v", m.line.Delay, trip, lead)
		}
	}
}

func TestTheOneWhoIsAheadWaitsAndLosesNoPress(t *testing.T) {
	r := playing(t, 20*ms, 20*ms)
	fast, steps, presses := r.machines[0], 0, 0
	fast.speed, fast.waited, r.machines[1].waited = 1.1, 0, 0
	before := len(fast.confirmed)
	fast.hold = func(int) world.Party {
		if steps++; steps%4 == 0 && steps <= 200 {
			return holding(world.Jump)
		}
		return holding(0)
	}
	r.pass(6 * time.Second)
	for _, in := range fast.confirmed[before:] {
		if in.Party[0].Held == world.Jump {
			presses++
		}
	}
	if lead := fast.round.Shown().Tick() - fast.world().Tick(); lead > 12 || fast.waited == 0 || r.machines[1].waited > 0 || presses != 50 {
		t.Errorf("the lead is %d, they waited %d and %d ticks, and %d presses counted", lead, fast.waited, r.machines[1].waited, presses)
	}
}

func TestASilentOrSlowPeerStallsNoOneAndCatchesUp(t *testing.T) {
	for name, spoil := range map[string]func(*machine){
		"asleep":  func(m *machine) { m.asleep = true },
		"stalled": func(m *machine) { m.line.Stall(8 * time.Second) },
		"slow":    func(m *machine) { m.speed = 0.3 },
	} {
		r := playing(t, 30*ms, 30*ms)
		host, guest := r.machines[0], r.machines[1]
		guest.hold = func(int) world.Party { return holding(world.Right) }
		spoil(guest)
		before := host.round.Shown().Tick()
		r.pass(8 * time.Second)
		if ticks := host.round.Shown().Tick() - before; ticks < map[bool]int{true: 310, false: 380}[name == "slow"] {
			t.Errorf("%s: the other had %d ticks of 400", name, ticks)
		}
		if out := !host.world().Party()[1].Playing; out != (name != "slow") {
			t.Errorf("%s: the party is %v", name, host.world().Party())
		}
		guest.asleep, guest.speed = false, 1
		r.pass(3 * time.Second)
		if host.world().InputOf(1) != world.Right || host.Members()[1].Away {
			t.Errorf("%s: afterwards the party is %v, and the members %v", name, host.world().Party(), host.Members())
		}
		r.settle()
	}
}

func TestOneWhoDropsIsTakenOutAndComesBackToTheirSeat(t *testing.T) {
	r := playing(t, 10*ms, 10*ms, 10*ms)
	host, second, third := r.machines[0], r.machines[1], r.machines[2]
	host.Lock(true)
	r.pass(time.Second)
	host.line.Cut(4 * time.Second)
	third.line.Cut(time.Second)
	r.pass(500 * ms)
	if party := second.world().Party(); party.Count() != 1 || !second.Hosting() || host.State() != online.Returning {
		t.Fatalf("the party is %v, and the members %v", party, second.Members())
	}
	host.SetNote("back")
	r.pass(6 * time.Second)
	if host.SlotOf(0) != 0 || third.SlotOf(0) != 2 || second.world().Party().Count() != 3 || !host.Hosting() || third.Note() != "back" {
		t.Errorf("the members are %v, and the note is %q", second.Members(), third.Note())
	}
	r.settle()
	host.line.Cut(time.Hour)
	r.pass(31 * time.Second)
	host.wantEnded(wire.Lost)
}

func TestAnEmptyRoomWaitsWithAFriendButYieldsToANewLevel(t *testing.T) {
	r := playing(t, 0)
	host := r.machines[0]
	host.line.Cut(2 * time.Second)
	friend := r.join(0)
	r.pass(3 * time.Second)
	if !host.Hosting() || friend.world().Party().Count() != 2 {
		t.Fatalf("the host has the error %v", host.Err())
	}
	host.line.Cut(time.Hour)
	friend.line.Cut(time.Hour)
	again := r.join(0, func(c *online.Config) { c.Level = flatLevel(t) })
	if r.pass(time.Second); !again.Hosting() || again.Round() != nil {
		t.Error("a command that is run again goes on with the old level")
	}
}

func TestTheOthersPlayOnWhenTheHostLeaves(t *testing.T) {
	r := playing(t, 10*ms, 10*ms)
	next := r.machines[1]
	r.machines[0].Leave()
	before := len(next.confirmed)
	r.pass(time.Second)
	if !next.Hosting() || len(next.confirmed) < before+48 || next.world().Party()[0].Playing {
		t.Fatalf("the members are %v, after %d more ticks", next.Members(), len(next.confirmed)-before)
	}
	late := r.join(100*ms, mode(wire.Join))
	r.pass(2 * time.Second)
	if late.SlotOf(0) != 0 || late.world().Party().Count() != 2 {
		t.Errorf("a newcomer sees the party %v", late.world().Party())
	}
	r.settle()
	next.EndLevel()
	r.pass(time.Second)
	if late.Round() != nil || len(late.ended) != 1 {
		t.Error("the new host can't end the level")
	}
}

func TestTwoShareAMachineAndAFifthWaitsForASeat(t *testing.T) {
	r := playing(t, 10*ms, 10*ms, 10*ms)
	host, guest := r.machines[0], r.machines[1]
	guest.hold = func(int) world.Party {
		party := holding(world.Left, world.Right, world.Down)
		party[1].As, party[2].As = "player_classic", "../no\nstyle"
		return party
	}
	r.pass(time.Second)
	want := holding(0, world.Left, 0, world.Right)
	if want[3].As = "player_classic"; host.world().Party() != want || guest.SlotOf(2) != -1 {
		t.Errorf("the party is %v", host.world().Party())
	}
	r.join(0).wantEnded(wire.Full)
	r.machines[2].Leave()
	r.pass(time.Second)
	if want[2].Held = world.Down; host.world().Party() != want {
		t.Errorf("the party is %v", host.world().Party())
	}
	r.settle()
}

func TestOnlyTheHostsVariablesAndOrdersCount(t *testing.T) {
	r := playing(t, 100*ms, 100*ms)
	host, guest := r.machines[0], r.machines[1]
	host.round.Set(replay.Change{Name: "game.coins", Value: 3})
	guest.round.Set(replay.Change{Name: "game.keys", Value: 3})
	guest.CloseRoom()
	r.pass(2 * frame)
	if coins := world.Variable("game.coins"); coins.Get(host.round.Shown()) != 3 || coins.Get(host.world()) != 0 {
		t.Error("the change should show before it is confirmed")
	}
	r.pass(time.Second)
	coins, keys := world.Variable("game.coins").Get(guest.round.Shown()), world.Variable("game.keys").Get(host.world())
	if coins != 3 || keys != 0 {
		t.Errorf("there are %d coins and %d keys", coins, keys)
	}
	r.settle()
}

func TestAVariableThatEveryGameSetsReachesTheShownWorld(t *testing.T) {
	r := playing(t, 50*ms, 50*ms)
	at := len(r.machines[0].confirmed) + 10
	for _, m := range r.machines {
		m.onConfirm = func(run.Input) {
			if m.world().Tick() == at {
				_ = m.round.Run.SetVariable("paid", 1)
			}
		}
	}
	r.pass(time.Second)
	if world.Variable("paid").Get(r.machines[0].round.Shown()) != 1 {
		t.Error("it isn't shown")
	}
	r.settle()
}

func TestAllOfALevelsTicksComeBeforeTheNextLevel(t *testing.T) {
	r := playing(t, 0, 0)
	host, guest := r.machines[0], r.machines[1]
	guest.asleep = true
	r.pass(4 * time.Second)
	first := host.round
	r.start(flatLevel(t), online.Start{Seed: 2})
	guest.asleep = false
	r.pass(time.Second)
	if len(guest.ended) != 1 || guest.ended[0].Run.World.Hash() != first.Run.World.Hash() || guest.world().Party().Count() != 2 {
		t.Errorf("the guest has ended %d levels, and has the party %v", len(guest.ended), guest.world().Party())
	}
	r.settle()
}

func TestADivergenceOfTwoStopsTheLevelWithARecordingEach(t *testing.T) {
	r := playing(t, 10*ms, 100*ms)
	odd := r.machines[1]
	odd.world().Random()
	at := odd.world().Tick()
	r.pass(2 * time.Second)
	for _, m := range r.machines {
		d := m.round.Diverged
		if d == nil || d.Tick <= at || d.Tick > at+world.DefaultTPS || !slices.Contains(d.Names[:], "player 2") || m.Round() != nil {
			t.Fatalf("after tick %d, the divergence is %+v", at, d)
		}
		if same := m.playedAlone().Hash() == m.world().Hash(); same == (m == odd) {
			t.Errorf("the recording of %s should show whether it is at fault", m.me().Name)
		}
	}
	r.machines[0].confirmed = nil
	r.start(flatLevel(t), online.Start{})
	r.settle()
}

func TestTwoWhoAgreePlayOnWithoutAThirdWhoDiffers(t *testing.T) {
	for differs := range 2 { // the host, and a guest
		r := playing(t, 10*ms, 100*ms, 10*ms)
		odd, other, told := r.machines[differs], r.machines[2], 0
		other.round.OnParted = func(*online.Divergence) { told++ }
		odd.world().Random()
		r.pass(2 * time.Second)
		odd.line.Cut(0)
		before := other.world().Tick()
		r.pass(2 * time.Second)
		if odd.round.Diverged == nil || odd.Round() != nil || odd.State() != online.Present || !r.machines[0].Hosting() {
			t.Fatalf("the one who differs has the divergence %v, and the error %v", odd.round.Diverged, odd.Err())
		}
		if w := other.world(); w.Tick() < before+98 || w.Party().Count() != 2 || other.round.Agreed < before || told != 1 {
			t.Errorf("another ran %d ticks with %v, and was told %d times", w.Tick()-before, w.Party(), told)
		}
		contenttest.Must(t, r.machines[0].Peer.Begin(flatLevel(t), online.Start{}))
		if r.pass(2 * time.Second); odd.world().Party().Count() != 3 {
			t.Errorf("the next level has %v", odd.world().Party())
		}
		r.settle()
	}
}

func TestAHostLocksClosesAndRemoves(t *testing.T) {
	r := newRoom(t, 1)
	r.join(0, mode(wire.Join)).wantEnded(wire.NoRoom)
	host := r.join(0, mode(wire.Make))
	r.join(0, mode(wire.Make)).wantEnded(wire.Taken)
	pest, dropped, friend := r.join(0), r.join(0), r.join(0)
	id := dropped.me().ID
	dropped.line.Cut(2 * time.Second)
	r.pass(time.Second)
	host.Remove(pest.me().ID)
	host.Remove(id)
	r.pass(time.Second)
	pest.wantEnded(wire.Removed)
	r.join(0).wantEnded(wire.Locked)
	host.Lock(false)
	r.pass(2 * time.Second)
	dropped.wantEnded(wire.Removed)
	if r.join(0).State() != online.Present {
		t.Error("the room didn't open again")
	}
	host.CloseRoom()
	r.pass(time.Second)
	friend.wantEnded(wire.Closed)
	r.join(0, mode(wire.Join)).wantEnded(wire.NoRoom)
}

func TestNamesStayText(t *testing.T) {
	r := newRoom(t, 1)
	m := r.join(0, func(c *online.Config) { c.Name = " \x1b[2J<b>\u202eZoë\n" + strings.Repeat("x", 100) })
	if name := m.me().Name; name != "[2J<b>Zoë"+strings.Repeat("x", 15) {
		t.Errorf("the name is %q", name)
	}
}

func TestRoomURL(t *testing.T) {
	for given, want := range map[[2]string]string{
		{"ws://host:1/abc", ""}: "ws://host:1/ABC", {" host:1 ", "abc"}: "ws://host:1/ABC",
		{"HTTPS://host/play/#x", "A-1"}: "wss://host/play/A-1",
		{"ws://host:1", ""}:             "", {"ws://host/a b", ""}: "", {"ftp://host/a", ""}: "", {"ws:///a", ""}: "", {"host", "../a"}: "",
	} {
		if got, err := online.RoomURL(given[0], given[1]); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v", given, got, err)
		}
	}
}
