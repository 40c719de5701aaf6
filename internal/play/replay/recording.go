// Package replay reads and writes input files and recordings, and runs time backward.
//
// A recording is an input file whose header and hashes are on lines that start with "#@". Those are comments to
// the input format, so every recording is also a plain input file.
package replay

import (
	"cmp"
	"errors"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Format is the version of the header.
const Format = 1

// Header says what a run was played on. In a plain input file it is empty.
type Header struct {
	// Level is a name, or a path from the recording's folder.
	Level string
	// Text is the YAML of a level that was made in memory.
	Text string
	// Version is the level's. It is 0 if the recording doesn't say, as one of version 1 doesn't.
	Version int
	// As is the player's archetype, if it isn't the level's own.
	As string
	// Party is who plays at the start. If it is zero, one player does.
	Party world.Party
	// Without names what is left out, as [content.Level.Without] takes it.
	Without []string
	// Mods are the names of the loaded mods, each with any version after a space.
	Mods []string
	// Actions are those that plugins and mods had added. A run needs only the ones that it holds.
	Actions []world.Action
	// TPS is 0 for the default.
	TPS        int
	Seed       uint64
	Invincible bool
	// Variables are what the world starts with. They are shared, and read-only.
	Variables map[world.Variable]int
	// Journey, unless nil, is what it goes on from. It is shared, and read-only.
	Journey *rooms.Journey
}

// HeaderFor describes a run of level, to be saved at the path file, which may be empty.
func HeaderFor(level *content.Level, as string, tps int, seed uint64, file string) Header {
	h := Header{Level: level.ID, As: as, Mods: ModsOf(level.Library), Actions: level.Actions, TPS: tps, Seed: seed, Journey: level.Journey}
	if h.Text = level.Text; level.Version > 1 {
		h.Version = level.Version
	}
	if len(level.Files) == 0 {
		return h
	}
	from, fromErr := filepath.Abs(filepath.Dir(file))
	to, toErr := filepath.Abs(level.ID)
	if relative, err := filepath.Rel(from, to); cmp.Or(fromErr, toErr, err) == nil {
		h.Level = filepath.ToSlash(relative)
	}
	return h
}

// ModsOf lists a library's mods as a header does.
func ModsOf(library *content.Library) (mods []string) {
	for _, m := range library.Mods {
		mods = append(mods, strings.TrimSpace(m.Name+" "+m.Version))
	}
	return mods
}

// Start begins a simulation of level as the header says. The level is what results from its As, Without, Variables and Journey.
func (h Header) Start(level *content.Level) (*content.Level, *world.World, error) {
	level, err := level.As(h.As)
	if err != nil {
		return nil, nil, err
	}
	level, err = level.WithVariables(h.Variables).WithParty(h.Party)
	if err != nil {
		return nil, nil, err
	}
	level, err = level.Without(h.Without...)
	if err != nil {
		return nil, nil, err
	}
	if h.Journey != nil {
		level, _, err = level.From(*h.Journey) // what has changed since shows as drift
	}
	if err != nil {
		return nil, nil, err
	}
	w := level.NewWorld(cmp.Or(h.TPS, world.DefaultTPS), h.Seed)
	if h.Invincible {
		world.Each2(w, components.Player, components.Life, func(_ *world.Entity, _ *components.PlayerData, life *components.LifeData) {
			life.Invincible = true
		})
	}
	return level, w, nil
}

// Recording is an input file, with or without a header.
type Recording struct {
	Header
	Expect Expect
	// File is its path.
	File string
	// Name, if it is one of a library's files, is its name there.
	Name string

	// rules is the version of the rules that made it, or 0 if it doesn't say.
	rules int
	// known are the actions that it was read with, in the order of their bits.
	known    []string
	spans    []span
	checks   []check
	changes  map[int][]Change // by the tick that they come before
	seatings []seating
	styles   []namedStyle
	// named are the variables that it gives values, and lines has the last line of each key.
	named map[world.Variable]bool
	lines map[string]int
	// comments are kept for [Extend].
	comments []string
}

// span holds one input up to and including the tick end.
type span struct {
	end   int
	input inputs
}

// inputs are what is held, by slot.
type inputs [world.MaxPlayers]world.Input

// LevelPath returns the header's level as [content.Library.Level] takes it.
func (r *Recording) LevelPath() string {
	if level := filepath.FromSlash(r.Level); content.IsLevelFile(level) && r.Text == "" && !filepath.IsAbs(level) {
		return filepath.Join(filepath.Dir(r.File), level)
	}
	return r.Level
}

// LoadLevel loads the level that the header names.
func (r *Recording) LoadLevel(library *content.Library) (*content.Level, error) {
	if r.Level == "" {
		return nil, errors.New("this input names no level; start it with a line such as: #@ level playground")
	}
	level, problems := library.Reread(r.LevelPath(), r.Text)
	if !problems.Failed() {
		return level, nil
	}
	if !slices.Equal(r.Mods, ModsOf(library)) && len(r.Mods) > 0 {
		if len(library.Mods) == 0 {
			problems = nil // they follow from that
		}
		problems.Errorf(diag.Pos{File: r.File}, "this was recorded with the mods %s; load them with --mod", strings.Join(r.Mods, ", "))
	}
	return nil, problems.Err()
}

// Inside notes that the recording is at name in a library's files. A path to its level then leads to a level of
// that library, and never to the disk.
func (r *Recording) Inside(name string) {
	r.Name = name
	if content.IsLevelFile(r.Level) && r.Text == "" {
		level := strings.TrimPrefix(path.Join(path.Dir(name), r.Level), "levels/")
		r.Level = strings.ReplaceAll(strings.TrimSuffix(level, path.Ext(level)), "..", "")
	}
}

// Start is [Header.Start], and also checks the archetypes of those who join later.
func (r *Recording) Start(level *content.Level) (*content.Level, *world.World, error) {
	if err := r.CheckStyles(level); err != nil {
		return nil, nil, err
	}
	return r.Header.Start(level)
}

// Ticks returns its length.
func (r *Recording) Ticks() int {
	if len(r.spans) == 0 {
		return 0
	}
	return r.spans[len(r.spans)-1].end
}

// At returns what the first player holds in a tick, counted from 1. Past the end it is nothing.
func (r *Recording) At(tick int) world.Input { return r.allAt(tick)[0] }

func (r *Recording) allAt(tick int) inputs {
	i, _ := slices.BinarySearchFunc(r.spans, tick, func(s span, tick int) int { return cmp.Compare(s.end, tick) })
	if i == len(r.spans) {
		return inputs{}
	}
	return r.spans[i].input
}

// Inputs yields what the first player holds in each tick.
func (r *Recording) Inputs() iter.Seq[world.Input] {
	return func(yield func(world.Input) bool) {
		for tick := 1; tick <= r.Ticks() && yield(r.At(tick)); tick++ {
		}
	}
}
