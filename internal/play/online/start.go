package online

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Start is what the host starts a level from.
type Start struct {
	As         string                 `json:"as,omitempty"`
	TPS        int                    `json:"-"`
	Seed       uint64                 `json:"seed,omitempty"`
	Invincible bool                   `json:"invincible,omitempty"`
	Variables  map[world.Variable]int `json:"variables,omitempty"`
	Journey    *rooms.Journey         `json:"journey,omitempty"`
	// Paid names the things that have paid into each lasting variable.
	Paid map[world.Variable][]string `json:"paid,omitempty"`
	// Trial is set if no payment is settled, and nothing is saved.
	Trial bool `json:"trial,omitempty"`
	// Exact has the relay wait for everyone's input, and not keep to the clock.
	Exact bool `json:"-"`
	// Extra is the game's own. It may be anything.
	Extra string `json:"extra,omitempty"`
}

// sentStart is [wire.Begin.Start].
type sentStart struct {
	Start
	// Text is the YAML of a level that was made in memory.
	Text string `json:"text,omitempty"`
}

// Begin has everyone start a level, or start it again, if this is the host. The relay says who plays.
func (p *Peer) Begin(level *content.Level, s Start) error {
	which := partOf(level)
	data, err := json.Marshal(sentStart{s, level.Text})
	switch {
	case err != nil:
		return err
	case len(level.Files) > 0 && which != p.given:
		return errors.New("a level's file can be played online only if everyone names it on the command line; put it in a mod")
	case len(data) > wire.MaxStart:
		return fmt.Errorf("the level's journey, variables and text are past the limit of %d KiB for playing online", wire.MaxStart>>10)
	}
	p.order(wire.Up{Begin: &wire.Begin{Which: which, TPS: cmp.Or(s.TPS, world.DefaultTPS), Exact: s.Exact, Start: data}})
	return nil
}

// begin returns why the peer can't play a level, or nil.
func (p *Peer) begin(m *wire.Level) *wire.Refusal {
	if r := p.round; r != nil && r.number == m.Number {
		r.rejoin(m.Ticks)
		return nil
	}
	if p.endRound(); m.Number == 0 || p.state == Ended {
		return nil
	}
	var s sentStart
	if json.Unmarshal(m.Start, &s) != nil || m.TPS < limit.MinTPS || m.TPS > limit.MaxTPS || !validVariables(s.Variables) {
		return broken("the level's start can't be read")
	}
	level, differs := p.find(m.Which, s.Text)
	if differs != nil {
		return wire.Refusal{Reason: wire.Differs, Differs: differs}.Cleaned()
	}
	r := &Round{Start: s.Start, Level: level, peer: p, number: m.Number, backlog: m.Ticks}
	r.TPS, r.Exact = m.TPS, m.Exact
	r.Header = replay.Header{
		As: r.styleOf(s.As), TPS: m.TPS, Seed: s.Seed, Invincible: s.Invincible, Variables: s.Variables, Journey: s.Journey,
	}
	r.last = r.partyOf(m.Seats)
	if r.Header.Party = r.last; r.last.Count() == 0 {
		return broken("nobody starts the level")
	}
	var err error
	if r.Run, err = p.config.Game.Begin(r); err != nil {
		return broken(err.Error())
	}
	r.read = map[world.Variable]bool{}
	r.watch(r.Run.World)
	if r.Exact { // a script holds what it says, as it does alone
		r.Run.Offered = 1<<len(actions.Names(level.Actions)) - 1
	}
	if r.shown = engine.World.Fork(r.Run.World); p.state != Ended {
		p.round = r
	}
	return nil
}

func validVariables(variables map[world.Variable]int) bool {
	for name, value := range variables {
		if !validVariable(name, value) {
			return false
		}
	}
	return len(variables) <= world.MaxVariables
}

func validVariable(name world.Variable, value int) bool {
	return name.Err() == nil && value == capped(value)
}

// find looks for a level among what is loaded. No name from a peer is a path.
func (p *Peer) find(which wire.Part, text string) (*content.Level, []wire.Difference) {
	var level *content.Level
	switch {
	case p.config.Level != nil && p.given.Value == which.Value:
		return p.config.Level, nil
	case text != "":
		level, _ = p.config.Library.ParseLevel(wire.Clean(which.Name, wire.MaxWord), []byte(text))
	default:
		level = p.config.Library.LevelInside(which.Name)
	}
	if level == nil {
		return nil, []wire.Difference{{Kind: wire.OneLevel, Name: which.Name, Theirs: which.Name}}
	}
	return level, wire.CompareLevels(partOf(level), which)
}

// partOf names a level without saying where on this machine it is.
func partOf(level *content.Level) wire.Part {
	part := wire.Part{Kind: wire.OneLevel, Name: level.ID, Value: level.Seal()}
	if len(level.Files) > 0 {
		part.Name = path.Base(filepath.ToSlash(level.ID))
	}
	return part
}
