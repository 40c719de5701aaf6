package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

const (
	// A frame offers at most simTicks, which keeps within the relay's rates.
	simFrame, simTicks = 10 * time.Millisecond, 30
	// verdictTime is how long it waits at its end for the others' hashes, as they may have more ticks to play.
	verdictTime = 2 * time.Second
)

// onlineSim is sim's part in a room, and its [online.Game].
type onlineSim struct {
	*env
	simOptions
	script *replay.Recording
	peer   *online.Peer
	round  *online.Round
	step   func(run.Input) error
	report *simReport
	ended  bool
}

func (e *env) simulateOnline(level *content.Level, script *replay.Recording, header replay.Header, o simOptions) error {
	url, err := online.RoomURL(o.online, "")
	if err != nil {
		return usagef("--online: %w", err)
	}
	if script.Reseats() || len(header.Without) > 0 {
		return usagef("--online can't play an input with join, leave or without lines; remove them from %s", o.input)
	}
	if _, _, err := header.Start(level); err != nil {
		return err
	}
	seats := world.PartyOf(script.Seats())
	for local := range script.Seats() {
		if seats[local].As = script.Party[local].As; seats[local].As == "" {
			seats[local].As = header.As
		}
	}
	s := &onlineSim{env: e, simOptions: o, script: script}
	s.peer = online.Connect(online.Config{
		URL: url, Seats: seats, Identity: e.identity, Library: level.Library, Level: level, Game: s, Retry: 10 * time.Second,
	})
	defer s.peer.Leave()
	err = s.gather(header.Seats(), level, online.Start{
		As: header.As, TPS: header.TPS, Seed: header.Seed, Invincible: header.Invincible, Variables: header.Variables,
		Journey: header.Journey, Trial: true, Exact: true,
	})
	if err != nil {
		return err
	}
	if s.round.Level != level {
		other := wire.Difference{Kind: wire.OneLevel, Ours: level.ID, Theirs: s.round.Level.ID}
		return &wire.Refusal{Reason: wire.Differs, Differs: []wire.Difference{other}}
	}
	return errors.Join(s.playOut(), s.round.Run.StopRecording())
}

// frame waits a moment, and confirms what has come, up to the last tick that is wanted.
func (s *onlineSim) frame() error {
	before, most := time.Now(), 0
	if !s.peer.Behind() || s.round.Run.World.Tick() == s.ticks {
		time.Sleep(simFrame)
	}
	if s.round != nil {
		most = s.ticks - s.round.Run.World.Tick()
	}
	if s.peer.Update(time.Since(before), most); s.peer.Err() != nil {
		return s.peer.Err()
	}
	return nil
}

// gather waits for a level, which it begins itself if it is the host once there are enough players.
func (s *onlineSim) gather(players int, level *content.Level, start online.Start) error {
	for said, asked := 0, false; s.round == nil; {
		if err := s.frame(); err != nil {
			return err
		}
		seated := 0
		for _, member := range s.peer.Members() {
			seated += len(member.Slots)
		}
		if seated != said && seated < players && s.round == nil {
			said = seated
			s.sayf("waiting for %s", diag.Count(players-seated, "more player"))
		}
		ready := seated >= players && s.peer.Hosting() && s.round == nil
		if ready && !asked {
			if err := s.peer.Begin(level, start); err != nil {
				return err
			}
		}
		asked = ready
	}
	return nil
}

func (s *onlineSim) playOut() (err error) {
	r, w := s.round, s.round.Run.World
	for w.Tick() < s.ticks && !s.ended && err == nil && s.report.err == nil {
		s.offer()
		err = s.frame()
	}
	if !s.ended && err == nil {
		r.Check()
		for end := time.Now().Add(verdictTime); r.Agreed < w.Tick() && !s.ended && time.Now().Before(end) && s.frame() == nil; {
		}
	}
	switch {
	case r.Diverged != nil:
		err = s.withRecording(r.Diverged)
	case s.ended && w.Tick() < s.ticks:
		err = fmt.Errorf("the host ended the level at tick %d", w.Tick())
	case err == nil:
		return s.report.end()
	}
	return errors.Join(err, s.report.out.Flush())
}

func (s *onlineSim) offer() {
	var ticks []wire.Held
	r := s.round
	for tick := r.Offered() + 1; tick <= s.ticks && len(ticks) < min(r.Space(), simTicks); tick++ {
		changes := s.script.ChangesBefore(tick)
		if len(changes) > 0 && len(ticks) > 0 {
			break // they go with an offer's first tick
		}
		for _, c := range changes {
			r.Set(c)
		}
		var held wire.Held
		for local, seat := range s.script.PartyAt(r.Run.World, tick) {
			held[local] = seat.Held
		}
		ticks = append(ticks, held)
	}
	r.Offer(ticks...)
}

// withRecording adds where this side's recording is, which it writes if it wasn't asked for one.
func (s *onlineSim) withRecording(diverged error) error {
	file := s.record
	for n := 1; file == ""; n++ {
		name := fmt.Sprintf("diverged-%d-player-%d.input", n, s.peer.SlotOf(0)+1)
		if _, err := os.Lstat(name); err == nil {
			continue
		}
		if err := disk.WriteFile(name, []byte(s.round.Run.Recording())); err != nil {
			return errors.Join(diverged, err)
		}
		file = name
	}
	return fmt.Errorf("%w; this side's recording is %s", diverged, file)
}

// Begin implements [online.Game].
func (s *onlineSim) Begin(r *online.Round) (*run.Run, error) {
	if s.round != nil {
		return run.Start(r.Setup(""))
	}
	started, step, err := play.Follow(r, s.record)
	if err == nil {
		s.round, s.step, s.report = r, step, s.newSimReport(started.World, s.simOptions)
		r.OnParted = func(d *online.Divergence) {
			parted := fmt.Errorf("another player's game stopped being the same by tick %d, and the rest play on", d.Tick)
			s.env.report(s.withRecording(parted))
		}
	}
	return started, err
}

// Confirm implements [online.Game].
func (s *onlineSim) Confirm(in run.Input) {
	if s.ended {
		return
	}
	for slot, seat := range s.round.Run.World.Party() {
		if seat.Playing && !in.Party[slot].Playing {
			s.sayf("player %d left before tick %d", slot+1, s.round.Run.World.Tick()+1)
		}
	}
	if err := s.step(in); err != nil {
		s.env.report(err)
	}
	s.report.tick()
}

// End implements [online.Game].
func (s *onlineSim) End(*online.Round) { s.ended = true }
