package online_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

const (
	frame = time.Second / 60
	tick  = time.Second / world.DefaultTPS
	ms    = time.Millisecond
)

var builtin = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin())
	library, _ := content.Load(reg, content.Options{})
	return library
})

// flat costs little to play.
const flat = `
tiles: |
  ..............................
  ..............................
  ..............................
  ..............................
  #............................#
  ##############################
entities:
  - {archetype: hero, at: [12, 1]}
`

func flatLevel(t testing.TB) *content.Level {
	level, problems := builtin().ParseLevel("made", []byte(flat))
	contenttest.Must(t, problems.Err())
	return level
}

// room is some machines on a simulated network.
type room struct {
	t testing.TB
	*onlinetest.Network
	machines []*machine
}

// machine is a peer with a clock, and the plainest game.
type machine struct {
	*online.Peer
	t     testing.TB
	line  *onlinetest.Line
	round *online.Round
	// hold gives its input for a tick.
	hold func(tick int) world.Party
	// speed is that of its clock, and owed is the time that it hasn't stepped. It does nothing while asleep.
	speed      float64
	owed, tick time.Duration
	asleep     bool

	confirmed        []run.Input
	ended            []*online.Round
	waited, restores int
	// begun, stepped and onConfirm are optional.
	begun     func()
	stepped   func(held world.Party, before int)
	onConfirm func(in run.Input)
}

func newRoom(t testing.TB, seed uint64) *room { return &room{t: t, Network: onlinetest.New(seed)} }

func (r *room) connect(delay time.Duration, edits ...func(*online.Config)) *machine {
	m := &machine{t: r.t, line: r.Line(), speed: 1, tick: tick, hold: func(int) world.Party { return world.Party{} }}
	m.line.Delay = delay
	c := online.Config{
		URL: "ws://relay/room", Name: fmt.Sprint("player ", len(r.machines)+1), Identity: identity.Ledge(), Library: builtin(),
		Game: m, Dial: m.line.Dial,
	}
	for _, edit := range edits {
		edit(&c)
	}
	m.Peer, r.machines = online.Connect(c), append(r.machines, m)
	return m
}

// join connects, and waits for the answer.
func (r *room) join(delay time.Duration, edits ...func(*online.Config)) *machine {
	m := r.connect(delay, edits...)
	r.until("an answer", func() bool { return m.State() != online.Connecting })
	return m
}

// start has the first machine begin a level, and waits for the others.
func (r *room) start(level *content.Level, s online.Start) {
	contenttest.Must(r.t, r.machines[0].Peer.Begin(level, s))
	r.until("the first tick", func() bool {
		for _, m := range r.machines {
			if m.State() == online.Present && len(m.confirmed) == 0 {
				return false
			}
		}
		return true
	})
}

func (r *room) pass(d time.Duration) {
	for ; d > 0; d -= frame {
		r.Advance(frame)
		for _, m := range r.machines {
			m.frame()
		}
	}
}

func (r *room) until(what string, done func() bool) {
	r.t.Helper()
	for waited := time.Duration(0); !done(); waited += frame {
		if waited > time.Minute {
			r.t.Fatalf("%s never came", what)
		}
		r.pass(frame)
	}
}

func (m *machine) frame() {
	if m.asleep {
		return
	}
	dt := time.Duration(float64(frame) * m.speed)
	m.Update(dt, 100)
	for m.owed += dt; m.owed >= m.tick; m.owed -= m.tick {
		r := m.Round()
		if r == nil || m.hold == nil {
			continue
		}
		before := r.Offered()
		held := m.hold(before + 1)
		if !r.Step(held) {
			m.waited++
		}
		if m.stepped != nil {
			m.stepped(held, before)
		}
	}
}

func (m *machine) Begin(r *online.Round) (*run.Run, error) {
	m.round, m.confirmed = r, nil
	if r.BeforeRestore = func() { m.restores++ }; m.begun != nil {
		m.begun()
	}
	return run.Start(r.Setup(""))
}

func (m *machine) Confirm(in run.Input) {
	m.confirmed = append(m.confirmed, in)
	_ = m.round.Run.Step(in) // only a variable too many fails
	if m.onConfirm != nil {
		m.onConfirm(in)
	}
}

func (m *machine) End(r *online.Round) { m.ended = append(m.ended, r) }

func (m *machine) world() *world.World { return m.round.Run.World }

func (m *machine) me() online.Member {
	for _, member := range m.Members() {
		if member.Me {
			return member
		}
	}
	return online.Member{Away: true}
}

func (m *machine) wantEnded(reason wire.Reason) {
	m.t.Helper()
	if m.State() != online.Ended || m.Err() == nil || m.Err().Reason != reason {
		m.t.Fatalf("the state is %d and the error %v, and it should be %q", m.State(), m.Err(), reason)
	}
}

// settle stops all input, and fails unless all who are present end on the hash of the same input played with no network.
func (r *room) settle() {
	r.t.Helper()
	for _, m := range r.machines {
		if m.hold = nil; m.round != nil {
			m.round.Delay = 0
		}
	}
	r.pass(2 * time.Second)
	var local *world.World
	for i, m := range r.machines {
		if m.State() != online.Present {
			continue
		}
		if m.round.Diverged != nil {
			r.t.Fatal(m.round.Diverged)
		}
		if local == nil {
			local = m.playedAlone()
		}
		if w := m.world(); w.Tick() != local.Tick() || w.Hash() != local.Hash() {
			r.t.Fatalf("machine %d ends on %x at tick %d, and the local run on %x at %d", i, w.Hash(), w.Tick(), local.Hash(), local.Tick())
		}
	}
	if local == nil {
		r.t.Fatal("nobody is left")
	}
}

// playedAlone plays back the machine's recording, which must hold just the input that was confirmed.
func (m *machine) playedAlone() *world.World {
	recording, err := replay.Parse("online.input", []byte(m.round.Run.Recording()))
	contenttest.Must(m.t, err)
	level, err := recording.LoadLevel(m.round.Level.Library)
	contenttest.Must(m.t, err)
	_, w, err := recording.Start(level)
	contenttest.Must(m.t, err)
	for _, in := range m.confirmed {
		if party := recording.Next(w); party != in.Party {
			m.t.Fatalf("tick %d was recorded as %v, and played as %v", w.Tick()+1, party, in.Party)
		}
		recording.Step(w)
	}
	return w
}

func holding(held ...world.Input) world.Party { return world.PartyOf(len(held)).Holding(held...) }
