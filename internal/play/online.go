package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// answerTime is how long the host waits for the relay to begin a level.
const answerTime = 5 * time.Second

//nolint:staticcheck // sentences for the player
var (
	// ErrGuest refuses what only the host can do.
	ErrGuest   = save.Sentence(lang.Mark("Only the host can do that."))
	errOffline = save.Sentence(lang.Mark("That has to wait until you are connected again."))
	errRefused = save.Sentence(lang.Mark("Things changed just before you chose that, so it wasn't done and cost nothing."))
)

// Online is a session's place in a room. A level there is the attempt of the host who began it, and a visit for the others.
type Online struct {
	*online.Peer
	// OnBegin, unless nil, is called when a level has begun, before any of its ticks.
	OnBegin func()
	// OnDiverge, unless nil, is given the recording of a level that has stopped because the players' games differ.
	OnDiverge func(recording string)
	// OnParted, unless nil, is given the recording so far of one that has stopped only for another player.
	OnParted func(recording string)

	s *Session
	// attempt is that of the room's level, which the session may have left. told is set once OnBegin knows of it.
	attempt *Attempt
	round   *online.Round
	told    bool
	// next waits for the relay to begin it, as the start with the number serial.
	next   *Attempt
	serial int
	// patience is the time left for that.
	patience time.Duration
	// led is the screen and the level that the guests were last told of.
	led [2]string
}

// extra is what a host says of a level besides its start.
type extra struct {
	Host, Serial int
	Assisted     bool
	Players      int
}

// Connect leaves any level, and joins or makes a room.
func (s *Session) Connect(c online.Config) *Online {
	s.Disconnect()
	o := &Online{s: s}
	c.Library, c.Game, c.PlaysOn = s.Library, roomGame{o}, true
	o.Peer, s.Online, s.unsaved = online.Connect(c), o, nil
	return o
}

// Disconnect leaves any level and any room. The others there play on.
func (s *Session) Disconnect() {
	if o := s.Online; o != nil {
		o.Leave()
		o.leaveLevel()
	}
	s.Online = nil
	s.Leave()
}

// InRoom reports whether the session is online, and isn't only playing out the level of a room that was lost.
func (s *Session) InRoom() bool { return s.Online != nil && s.Online.State() != online.Alone }

// Guest reports whether the session is in a room where another chooses what is played.
func (s *Session) Guest() bool { return s.Online != nil && !s.Online.Hosting() }

// Update is that of the peer.
func (o *Online) Update(dt time.Duration, most int) {
	if o.patience -= dt; o.patience <= 0 {
		o.next = nil
	}
	o.Peer.Update(dt, most)
	o.tell()
	if !o.Hosting() {
		o.led = [2]string{}
	}
	if a := o.attempt; a != nil && a.left && o.next == nil && o.Hosting() && o.Round() != nil && !a.closed {
		a.closed = true
		o.EndLevel()
	}
}

func (o *Online) tell() {
	if !o.told && o.Playing() {
		if o.told = true; o.OnBegin != nil {
			o.OnBegin()
		}
	}
}

// Playing reports whether the session's attempt is the room's level.
func (o *Online) Playing() bool { return o.attempt != nil && !o.attempt.left }

// Starting reports whether the host is waiting for another level to begin.
func (o *Online) Starting() bool { return o.next != nil }

// Step gives the input of this machine's players for one more tick. It reports false if it had to wait for the others.
func (o *Online) Step(local world.Party) bool {
	if !o.Playing() || o.Round() == nil || !o.Round().Step(local) {
		return false
	}
	if v := o.attempt.visit; v != nil && v.from == 0 {
		v.from = o.attempt.World.Tick() + 1
	}
	return true
}

func (o *Online) me() int {
	members := o.Members()
	if i := slices.IndexFunc(members, func(m online.Member) bool { return m.Me }); i >= 0 {
		return members[i].ID
	}
	return -1
}

// propose asks the relay to begin an attempt for all.
func (o *Online) propose(a *Attempt) error {
	h := a.Header
	o.serial++
	more, _ := json.Marshal(extra{o.me(), o.serial, a.Assisted, a.Players}) // it is only numbers
	err := o.Begin(a.Level, online.Start{
		As: h.As, TPS: h.TPS, Seed: h.Seed, Invincible: h.Invincible, Variables: h.Variables, Journey: h.Journey,
		Paid: a.paid(), Trial: isTrial(a.Again), Extra: string(more),
	})
	if err == nil {
		o.next, o.patience = a, answerTime
	}
	return errors.Join(err, a.StopRecording())
}

// leaveLevel saves the level as it stands. Its later ticks are run only to keep in step with the others.
func (o *Online) leaveLevel() {
	if !o.Playing() {
		return
	}
	s, a := o.s, o.attempt
	s.Save()
	a.left = true
	s.fail(a.StopRecording())
	for name, value := range o.round.Expected() { // a purchase made on the way out
		if name.Lasting() && a.visit == nil && !isTrial(a.Again) {
			s.fail(s.setSaved(name, min(s.belongings().Variables[name]+value-name.Get(a.World), world.MaxValue)))
		}
	}
}

// set has a variable changed in one of the host's next ticks.
func (o *Online) set(c replay.Change) error {
	switch {
	case o.round.Leads():
		o.round.Set(c)
		return nil
	case o.State() == online.Returning:
		return errOffline
	}
	return ErrGuest
}

// roomGame is the session as the peer drives it.
type roomGame struct{ *Online }

func (o roomGame) Begin(r *online.Round) (*run.Run, error) {
	var more extra
	_ = json.Unmarshal([]byte(r.Extra), &more) // a host that says nothing more has begun afresh
	s, a, start := o.s, o.next, r.Setup("")
	if a == nil || more.Host != o.me() || more.Serial != o.serial {
		a = &Attempt{Again: run.Setup{Level: r.Level, Header: replay.Header{As: r.As}}, visit: new(visit)}
		a.Census, a.kept.generation = census.New(r.Level.Level), s.Slot().Generation
		if r.Level.Made() {
			a.made = levelKey(r.Level)
		}
	} else {
		// The game's own values may have changed meanwhile.
		o.next, a.kept.values = nil, s.belongings().Values
	}
	start.RecordTo, s.RecordTo = s.RecordTo, ""
	begun, err := run.Start(start)
	if err != nil {
		return nil, err
	}
	if a.visit != nil {
		// Those are of the host's journey, whose figures mustn't make a record that no save can hold.
		begun.Notes, a.kept.deaths = nil, begun.Player().Deaths
		begun.Altered = begun.Altered || begun.Seconds() < 0 || begun.Player().Gems < 0
	}
	begun.Altered, begun.Assisted = begun.Altered || r.Trial, begun.Assisted || more.Assisted
	begun.Players = max(begun.Players, min(more.Players, world.MaxPlayers))
	a.Run, a.ledgers, a.unsettled = begun, []ledger{{paid: r.Paid}}, r.Trial
	s.Attempt, o.attempt, o.round, o.told = a, a, r, false
	r.OnRefused = func() {
		if !a.left {
			s.fail(errRefused)
		}
	}
	r.OnParted = func(*online.Divergence) {
		if o.OnParted != nil {
			o.OnParted(o.recording())
		}
	}
	return begun, nil
}

func (o roomGame) Confirm(in run.Input) {
	o.tell()
	a := o.attempt
	in.Invincible = a.Header.Invincible
	if a.left {
		o.s.fail(a.advance(in))
		return
	}
	a.ahead = append(a.ahead, in)
	o.s.Confirm(a.World.Tick() + 1)
}

func (o roomGame) End(r *online.Round) {
	if r.Diverged != nil && o.OnDiverge != nil {
		o.OnDiverge(o.recording())
	}
	o.leaveLevel()
}

func (o *Online) recording() string {
	return cmp.Or(o.attempt.Recording(), cmp.Or(o.attempt.Outcome, new(Outcome)).Recording)
}
