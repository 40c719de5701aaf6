//go:build !js

package play_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

const tickTime = time.Second / world.DefaultTPS

// table is some sessions in one room.
type table struct {
	network  *onlinetest.Network
	delay    time.Duration
	sessions []*play.Session
}

func newTable(seed int, delay time.Duration) *table {
	return &table{network: onlinetest.New(uint64(seed)), delay: delay}
}

// join returns once the session is in the room.
func (t *table) join(s *play.Session) *onlinetest.Line {
	line := t.network.Line()
	line.Delay, line.Jitter = t.delay, t.delay/2
	s.Connect(online.Config{URL: "ws://relay/room", Dial: line.Dial})
	t.sessions = append(t.sessions, s)
	t.until(0, func() bool { return s.Online.State() != online.Connecting })
	return line
}

// run has everyone hold the same for some ticks.
func (t *table) run(ticks int, held world.Input) {
	for range ticks {
		t.network.Advance(tickTime)
		for _, s := range t.sessions {
			if s.Online != nil {
				s.Online.Update(tickTime, 100)
				s.Online.Step(world.PartyOf(1).Holding(held))
			}
		}
	}
}

func (t *table) until(held world.Input, done func() bool) bool {
	for n := 0; n < 1000 && !done(); n++ {
		t.run(1, held)
	}
	return done()
}

// finish holds right until each of some sessions has seen the end.
func (t *table) finish(sessions ...*play.Session) bool {
	return t.until(world.Right, func() bool {
		return !slices.ContainsFunc(sessions, func(s *play.Session) bool {
			return s.Online.Starting() || !s.Online.Playing() || s.Attempt.Outcome == nil
		})
	})
}

// host plays a while as a host, which must come to the same as playing with a partner at the same machine.
func (h *history) host() {
	w, t, room := h.in, newTable(h.seed, time.Duration(h.IntN(60))*time.Millisecond), ""
	h.leave()
	t.join(w.Session)
	t.join(h.stranger())
	w.Online.OnBegin = func() {
		h.entered()
		w.Attempt.AllowRewind(false)
	}
	w.OnTick = func() {
		if w.Attempt.Outcome == nil || w.Attempt.EndedAt() == w.Attempt.World.Tick() {
			h.ticked(room)
		}
		room = w.Attempt.World.Level().Room
	}
	h.must(enter(w.Session, levels[h.IntN(2)], 1))
	h.check(t.until(0, w.Online.Playing), "the level never began")
	t.run(h.IntN(10), world.Left)
	t.until(world.Right, func() bool { return w.Attempt.Outcome != nil || h.IntN(20) == 0 })
	w.Disconnect()
	w.OnTick = nil
	h.saved()
}

// stranger is another player, part of the way through a game of their own.
func (h *history) stranger() *play.Session {
	s := newSession(h.in.Library, new(save.Memory), h.must)
	h.must(errors.Join(s.SetVariable(potions, 77), enter(s, levels[h.IntN(2)], 1)))
	h.must(s.SetVariable(engine.GiveUp, h.IntN(2)))
	for range h.IntN(14) {
		s.Confirm(s.Step(world.PartyOf(1).Holding(world.Right)))
	}
	return s
}

// visit plays a while as a guest, who may come late. They gain coins, deaths and a time, and nothing else changes.
func (h *history) visit() {
	w, t, host := h.in, newTable(h.seed, time.Duration(h.IntN(60))*time.Millisecond), h.stranger()
	h.leave()
	t.join(host)
	late := h.IntN(3) == 0
	if !late {
		t.join(w.Session)
	}
	h.must(enter(host, levels[h.IntN(2)], 1))
	var was journey
	begun := func() { was = journeyIn(w.Attempt.World) }
	w.OnTick = func() {
		a, o, now := w.Attempt, h.model(), journeyIn(w.Attempt.World)
		if picked := now.got - was.got; a.Attended() {
			for what, happened := range map[string]bool{
				"guest's coin": picked&^o.found != 0, "guest's coin again": picked&o.found != 0, "guest's finish": a.Finished(),
			} {
				if happened {
					h.seen[what]++
				}
			}
			o.found, o.deaths = o.found|picked, o.deaths+now.deaths-was.deaths
			if a.EndedAt() == a.World.Tick() {
				var best [len(levels)]float64
				best[slices.Index(levels[:], a.Level.ID)] = a.Seconds()
				*o = o.withBest(best)
			}
		} else if picked != 0 {
			h.seen["late guest"]++
		}
		was = now
	}
	if late {
		t.run(16, world.Left)
		line := t.network.Line()
		t.sessions = append(t.sessions, w.Session)
		w.Connect(online.Config{URL: "ws://relay/room", Dial: line.Dial})
	}
	w.Online.OnBegin = begun
	h.check(t.until(0, w.Online.Playing), "the level never began")
	h.check(errors.Is(w.SetVariable(coins, 0), play.ErrGuest), "a guest can change the host's coins")
	h.set(note, 5000) // as a hook might, from the host's game
	if h.IntN(3) == 0 {
		h.must(host.SetVariable(engine.GiveUp, 1))
	}
	t.until(world.Right, func() bool { return h.IntN(30) == 0 })
	w.Disconnect()
	w.OnTick = nil
	h.saved()
}

// newPlayers returns some who have only just installed the quest, with any files over it.
func newPlayers(t *testing.T, n int, over contenttest.Files, plugins ...ledge.Plugin) (players []*play.Session) {
	library := installWith(t, plugins, over, "quest 1")
	for range n {
		players = append(players, newSession(library, new(save.Memory), func(err error) { t.Error(err) }))
	}
	return players
}

func belongingsOf(s *play.Session) save.Belongings { return s.Slot().Belongings("quest") }

func TestAGuestGainsTheFinishAndKeepsTheirOwnJourney(t *testing.T) {
	all := newPlayers(t, 2, nil)
	host, guest, room := all[0], all[1], newTable(1, 50*time.Millisecond)
	contenttest.Must(t, errors.Join(host.SetVariable(potions, 9), guest.SetVariable(potions, 2), enter(guest, "hall", 1)))
	for guest.Variable(coins) == 0 {
		guest.Confirm(guest.Step(world.PartyOf(1).Holding(world.Right)))
	}
	guest.Choices.Assists = play.Assists{Speed: 50, Invincible: true, Rewind: true}
	room.join(host)
	room.join(guest)
	before := belongingsOf(guest)
	if err := enter(guest, "yard", 1); !errors.Is(err, play.ErrGuest) {
		t.Errorf("a guest who chooses a level gets %v", err)
	}
	// The second time, nothing pays either of them.
	for range 2 {
		contenttest.Must(t, enter(host, "hall", 1))
		room.until(0, func() bool { return !host.Online.Starting() && guest.Attempt != nil && guest.Attempt.Outcome == nil })
		if !room.finish(host, guest) || guest.Variable(potions) != 9 {
			t.Fatalf("it isn't finished on the host's variables: %d potions", guest.Variable(potions))
		}
		ours, theirs := belongingsOf(guest), belongingsOf(host)
		if !maps.Equal(ours.Variables, map[world.Variable]int{coins: 2, potions: 2}) || !slices.Equal(ours.Journeys, before.Journeys) {
			t.Errorf("the guest has %+v, and had %+v", ours, before)
		}
		if !maps.Equal(theirs.Variables, map[world.Variable]int{coins: 2, potions: 9}) || len(theirs.Journeys) > 0 {
			t.Errorf("the host has %+v", theirs)
		}
	}
	for _, s := range all {
		if records := s.Slot().Records; len(records) != 1 || records[0].Players != 2 || records[0].Assisted || !s.Finished("hall") {
			t.Errorf("the records are %+v", records)
		}
	}
	replays(t, guest.Library, guest.Attempt.Outcome.Recording)
}

func replays(t *testing.T, library *content.Library, text string) {
	t.Helper()
	recording, err := replay.Parse("online", []byte(text))
	contenttest.Must(t, err)
	level, err := recording.LoadLevel(library)
	contenttest.Must(t, err)
	_, w, err := recording.Start(level)
	contenttest.Must(t, err)
	for w.Tick() < recording.Ticks() {
		if recording.Step(w); recording.DiffersAt(w.Tick(), w.Hash) {
			t.Fatalf("it differs at tick %d:\n%s", w.Tick(), text)
		}
	}
}

func TestAGuestGainsWhatAThingSetsButNoLife(t *testing.T) {
	all := newPlayers(t, 2, contenttest.Files{
		"archetypes/b.yaml": `
chest:
  components:
    Body: {type: static, size: [0.2, 1], sensor: true, layer: pickup}
    Remembered:
    Rules: [{when: {touched: player}, do: [{set: game.boots}, {set: game.rank}, {add: game.lives}, despawn]}]`,
		"levels/yard.yaml": room(8, "runner, at: [2.5, 1]", "chest, at: [5, 1]", "goal, at: [7, 1]"),
	})
	host, guest, room := all[0], all[1], newTable(1, 0)
	contenttest.Must(t, guest.SetVariable("game.rank", 4))
	room.join(host)
	room.join(guest)
	contenttest.Must(t, enter(host, "yard", 1))
	room.finish(host, guest)
	if has := belongingsOf(guest).Variables; !maps.Equal(has, map[world.Variable]int{"game.boots": 1, "game.rank": 4}) {
		t.Errorf("the guest has %v", has)
	}
}

func TestThoseWhoStayPlayOnAndKeepTheirOwnGame(t *testing.T) {
	all := newPlayers(t, 3, nil)
	host, next, third, room := all[0], all[1], all[2], newTable(2, 30*time.Millisecond)
	contenttest.Must(t, errors.Join(host.SetVariable(potions, 9), next.SetVariable(potions, 2)))
	room.join(host)
	room.join(next)
	line := room.join(third)
	contenttest.Must(t, enter(host, "yard", 1))
	room.run(20, 0)
	host.Disconnect()
	line.Cut(time.Second)
	room.until(0, func() bool { return third.Online.State() == online.Returning })
	room.until(0, func() bool { return third.Online.State() == online.Present && third.Attempt.World.Party().Count() == 2 })
	if !room.finish(next, third) || host.Finished("yard") || !third.Finished("yard") || next.Guest() {
		t.Fatal("the two who stayed didn't finish, with one of them the host")
	}
	contenttest.Must(t, next.Restart(world.PartyOf(1)))
	room.run(20, 0)
	if third.Variable(potions) != 2 || third.Variable(coins) != 1 || belongingsOf(third).Variables[potions] != 0 {
		t.Errorf("the next level has %d potions and %d coins, and not the new host's", third.Variable(potions), third.Variable(coins))
	}
}

func TestEachPlaysOnAloneOnceTheRoomIsLost(t *testing.T) {
	for _, abrupt := range []bool{false, true} {
		all := newPlayers(t, 2, nil)
		host, guest, room := all[0], all[1], newTable(2, 30*time.Millisecond)
		lines := []*onlinetest.Line{room.join(host), room.join(guest)}
		contenttest.Must(t, enter(host, "yard", 1))
		room.run(20, 0)
		contenttest.Must(t, host.SetVariable(potions, 3))
		if room.run(1, 0); abrupt {
			lines[0].Cut(time.Hour)
			lines[1].Cut(time.Hour)
			room.run(30*world.DefaultTPS, 0)
		} else {
			room.network.Hub.Stop()
		}
		room.run(10, 0)
		if guest.InRoom() || guest.Attempt.World.Party().Holding() != (world.Party{1: {Playing: true}}) || !room.finish(host, guest) {
			t.Fatalf("the guest is in the state %d, with %v", guest.Online.State(), guest.Attempt.World.Party())
		}
		replays(t, guest.Library, guest.Attempt.Outcome.Recording)
		for i, s := range all {
			contenttest.Must(t, s.Restart(world.PartyOf(1)))
			if s.Online != nil || !s.Finished("yard") || s.Variable(coins) != 1 || s.Variable(potions) != 3*(1-i) {
				t.Errorf("player %d goes on with %+v", i+1, belongingsOf(s))
			}
		}
	}
}

func TestAHostsPurchaseIsMadeOnceAndSavedOnlyWhenConfirmed(t *testing.T) {
	all := newPlayers(t, 2, nil)
	host, guest, room := all[0], all[1], newTable(3, 100*time.Millisecond)
	contenttest.Must(t, host.SetVariable(coins, 3))
	room.join(host)
	room.join(guest)
	contenttest.Must(t, enter(host, "yard", 1))
	room.run(40, 0)
	buy := func() { contenttest.Must(t, host.SetVariable(coins, host.Variable(coins)-1)) }
	buy()
	room.run(1, 0)
	buy()
	if host.Save(); belongingsOf(host).Variables[coins] != 3 {
		t.Error("a purchase was saved before its tick was confirmed")
	}
	room.run(30, 0)
	if host.Save(); guest.Variable(coins) != 1 || belongingsOf(host).Variables[coins] != 1 {
		t.Errorf("the guest sees %d coins, and the host has %v", guest.Variable(coins), belongingsOf(host).Variables)
	}
	buy()
	if host.Leave(); host.Variable(coins) != 0 {
		t.Error("a purchase on the way out was free")
	}
	if !room.until(0, func() bool { return !guest.Online.Playing() }) {
		t.Error("the guest is still in the level")
	}
}

func TestADivergenceGivesEachSideItsRecording(t *testing.T) {
	all, room := newPlayers(t, 2, nil), newTable(4, 0)
	var recordings []string
	for _, s := range all {
		room.join(s)
		s.Online.OnDiverge = func(recording string) { recordings = append(recordings, recording) }
	}
	contenttest.Must(t, enter(all[0], "yard", 1))
	room.run(10, 0)
	contenttest.Must(t, all[1].Attempt.SetVariable("astray", 1))
	if room.run(100, 0); len(recordings) != 2 || strings.Contains(recordings[0], "astray") == strings.Contains(recordings[1], "astray") {
		t.Fatalf("the recordings are %q", recordings)
	}
	for _, recording := range recordings {
		replays(t, all[0].Library, recording)
	}
}
