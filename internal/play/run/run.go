// Package run is one attempt at a level, with its recording, playback, ghost and rewind. It needs no window.
package run

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// crowd is the number of entities past which a ghost costs too much: it is a second simulation, and its
// recording needs a hash of every tick.
const crowd = 2000

// Setup is what an attempt starts from.
type Setup struct {
	Level *content.Level
	// Header gives As, TPS, Seed, Invincible, Variables and Journey.
	Header replay.Header
	// Script, unless nil, plays in the player's place until it ends.
	Script *replay.Recording
	// RecordTo is a file to write, or empty.
	RecordTo string
	// Recorded has it recorded with no file, even if its level is crowded.
	Recorded bool
	// Ghost is the recording of an earlier attempt to run alongside, or empty.
	Ghost string
	// Afresh has a session forget any journey through the level. Given are variables for a start that isn't from one.
	Afresh bool
	Given  map[world.Variable]int

	// extends is set if RecordTo is the Script's own file.
	extends bool
}

// NoteSharedFile finds out whether the run is recorded into its own script, which must then never grow shorter.
// Call it before the first attempt, as recording parts a file from its hard links.
func (s *Setup) NoteSharedFile() {
	if s.Script == nil {
		return
	}
	script, _ := os.Stat(s.Script.File) // a file that is missing is the same as no other
	record, _ := os.Stat(s.RecordTo)
	s.extends = os.SameFile(script, record) && script.Mode().IsRegular()
	if _, err := os.Readlink(s.RecordTo); err == nil && s.extends {
		s.RecordTo = s.Script.File // its path to the level must not start from the link's folder
	}
}

// Run is an attempt in progress.
type Run struct {
	Setup
	World *world.World
	// Offered are the actions that the player can hold. Any other is ignored.
	Offered world.Input
	// Assisted is set once the attempt has had help, and Altered once it is no longer the player's own play
	// of one version of the level.
	Assisted, Altered bool
	// Players is the most that have played at once.
	Players int
	// Notes say what has moved or gone since the journey that it started from was saved.
	Notes []string

	recorder  *replay.Recorder
	rewind    *replay.Rewind
	ghost     *ghost
	drifted   bool
	solo      *soloRun
	undidJoin bool
	// changes were made since the last tick.
	changes []replay.Change
}

// Start begins an attempt.
func Start(s Setup) (*Run, error) {
	level, w, err := s.Header.Start(s.Level)
	if err != nil {
		return nil, err
	}
	r := &Run{Setup: s, World: w, Offered: level.OfferedActions(), Assisted: s.Header.Invincible}
	r.Players = w.Party().Count()
	r.Notes, err = notesOn(s)
	if err != nil {
		return nil, err
	}
	r.Altered = s.Script != nil || w.TPS() != world.DefaultTPS || s.Header.Seed != 0
	header := replay.HeaderFor(s.Level, s.Header.As, w.TPS(), s.Header.Seed, s.RecordTo)
	header.Invincible, header.Variables = s.Header.Invincible, s.Header.Variables
	header.Party, header.Without = s.Header.Party, s.Header.Without
	header.Journey = level.Journey
	switch {
	case s.RecordTo != "" && s.extends:
		r.recorder, err = replay.Extend(s.RecordTo, s.Script, header)
		if err != nil {
			return nil, recordingError(err)
		}
	case s.RecordTo != "":
		r.recorder, err = replay.Create(s.RecordTo, header)
		if err != nil {
			return nil, recordingError(err)
		}
	case s.Recorded || len(s.Level.Placements) <= crowd:
		r.recorder = replay.NewRecorder(header)
	}
	r.ghost = newGhost(s.Level, s.Ghost)
	return r, nil
}

func recordingError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the recording can't be written (%w); name a file in a folder that you can write to", err)
}

// Player returns the score of the players together. A level may have no player, which gives zeros.
func (r *Run) Player() components.Score { return components.ScoreOf(r.World) }

// Finished reports whether the player has reached a goal.
func (r *Run) Finished() bool { return r.Player().FinishedAt > 0 }

// Ending returns how a rule or the last life has ended the attempt, if one has.
func (r *Run) Ending() engine.Ending { return engine.Endings.Peek(r.World) }

// EndedAt returns the tick in which the attempt was finished or ended, or 0.
func (r *Run) EndedAt() int { return max(r.Player().FinishedAt, r.Ending().At) }

// Seconds returns the time on the clock, which stops during scenes and at the end.
func (r *Run) Seconds() float64 {
	seconds := engine.Clock(r.World, cmp.Or(r.Player().FinishedAt, r.Ending().At, r.World.Tick()))
	if r.Header.Journey != nil {
		seconds += r.Header.Journey.Seconds
	}
	return seconds
}

// Scripted reports whether the script will play the next tick.
func (r *Run) Scripted() bool { return r.Script != nil && r.World.Tick() < r.Script.Ticks() }

// Input is all that reaches the simulation from outside in one tick.
type Input struct {
	// Party is who plays, and what each holds.
	Party world.Party
	// Changes are made just before it.
	Changes []replay.Change
	// Invincible is that assist. A script has its own.
	Invincible bool
}

// Step runs one tick. The error is something to tell the player, and play goes on.
func (r *Run) Step(in Input) (err error) {
	party := in.Party
	for slot := range party {
		party[slot].Held &= r.Offered
	}
	scripted := r.Scripted()
	if scripted {
		party = r.Script.Next(r.World)
	}
	if r.Script != nil {
		in.Changes = append(in.Changes, r.Script.ChangesBefore(r.World.Tick()+1)...)
	} else {
		err = r.setInvincible(in.Invincible)
	}
	for _, c := range in.Changes {
		err = errors.Join(err, r.SetVariable(c.Name, c.Value))
	}
	changes := r.changes
	r.changes = nil
	r.noteParty(party, changes)
	r.World.StepParty(party)
	if r.rewind != nil {
		r.rewind.Add(changes...)
	}
	if r.ghost != nil {
		r.ghost.step()
	}
	var unwritten error
	if r.recorder != nil {
		unwritten = recordingError(r.recorder.Add(r.World, changes...))
	}
	if unwritten != nil {
		_ = r.StopRecording() // it fails for the same reason
	}
	if scripted && !r.drifted {
		drift := r.drift()
		r.drifted, err = drift != nil, cmp.Or(drift, err)
	}
	return errors.Join(err, unwritten)
}

// drift says how the tick that has just run differs from the script's, or returns nil.
func (r *Run) drift() error {
	if other := r.Script.Outdated(r.Level); other != "" {
		return fmt.Errorf("%s: %s", r.Script.File, other)
	}
	hash := r.World.Hash
	if r.recorder != nil {
		hash = r.recorder.LastHash
	}
	if r.Script.DiffersAt(r.World.Tick(), hash) {
		return fmt.Errorf("%s: %s", r.Script.File, r.Script.Drift(r.World.Tick(), r.World, r.Level))
	}
	return nil
}

// AllowRewind starts or stops remembering the last seconds.
func (r *Run) AllowRewind(on bool) {
	if on == (r.rewind != nil) {
		return
	}
	remember := func(w *world.World) *replay.Rewind {
		if !on {
			return nil
		}
		return replay.NewRewind(w)
	}
	r.rewind = remember(r.World)
	if r.ghost != nil {
		r.ghost.rewind = remember(r.ghost.world)
	}
}

// Back takes back one tick, and reports whether it could.
func (r *Run) Back() bool {
	if r.rewind == nil || !r.rewind.Back() {
		return false
	}
	if r.ghost != nil {
		r.ghost.rewind.Back()
	}
	r.Assisted, r.changes = true, r.rewind.Pending()
	return true
}

// Alter notes that the world is about to be changed by something other than play. The attempt then sets no record.
func (r *Run) Alter() error {
	r.Altered = true
	return r.cut()
}

// cut comes before a change that a recording can't hold. That ends there, and nothing goes back to before it.
func (r *Run) cut() error {
	r.solo = nil
	r.AllowRewind(false)
	toFile := r.RecordsToFile()
	if err := r.StopRecording(); err != nil || !toFile {
		return err
	}
	return errors.New("the recording ends here, as it can't hold that change; restart the level to record again")
}

func (r *Run) setInvincible(on bool) error {
	if on == r.Header.Invincible {
		return nil
	}
	if e, _ := components.FirstPlayer(r.World); components.Life.Get(e) == nil {
		return nil
	}
	err := r.cut()
	for e := range components.Players(r.World) {
		components.Life.GetEvenOff(e).Invincible = on || components.Life.In(e.Prefab()).Invincible
	}
	r.Header.Invincible, r.Assisted = on, true
	return err
}

// Recording returns the attempt so far, or nothing if it isn't being recorded.
func (r *Run) Recording() string {
	if r.recorder == nil {
		return ""
	}
	return string(r.recorder.Bytes(r.World))
}

// RecordsToFile reports whether a file is being written.
func (r *Run) RecordsToFile() bool { return r.recorder != nil && r.RecordTo != "" }

// StopRecording completes the recording's file, if there is one.
func (r *Run) StopRecording() error {
	recorder := r.recorder
	r.recorder = nil
	if recorder == nil {
		return nil
	}
	return recordingError(recorder.Close(r.World))
}

// Carry begins another version of the level, or the same as another archetype, with the player where it is now.
// The lasting variables stay as they are, and connected rooms keep their memory.
func (r *Run) Carry(level *content.Level, as string) (*Run, error) {
	header := r.Header
	header.As, header.Variables = as, r.carriedVariables()
	header.Party = r.World.Party().Holding()
	header.Party[0].As = "" // as stands for it
	header.Journey = nil
	start := Start
	if r.Connected() && level.Player() != "" {
		start = r.carryJourney
	}
	next, err := start(Setup{Level: level, Header: header})
	if err != nil {
		return nil, err
	}
	next.Altered, next.recorder = true, nil
	from, was := components.FirstPlayer(r.World)
	to, player := components.FirstPlayer(next.World)
	if from == nil || to == nil || next.Header.Journey != nil {
		return next, nil
	}
	grid := next.World.Grid()
	if was.Checkpoint != 0 {
		player.Respawn = clearPlace(grid, *to.Body, was.Respawn)
	}
	player.Deaths = components.ScoreOf(r.World).Deaths
	defer bringPartners(next.World, to)
	if !components.Alive(from) {
		to.Body.Teleport(player.Respawn)
		return next, nil
	}
	to.Body.Teleport(clearPlace(grid, *to.Body, from.Body.Pos))
	to.Body.Vel, to.Body.Facing = from.Body.Vel, from.Body.Facing
	return next, nil
}

// clearPlace returns p, or if the level has changed so that the body doesn't fit there, the first room above it.
func clearPlace(grid *physics.Grid, body physics.Body, p physics.Vec) physics.Vec {
	half := body.Size.X / 2
	body.Pos = physics.Vec{X: max(min(p.X, float64(grid.Width())-half), half), Y: p.Y}
	for body.Pos.Y < float64(grid.Height()) && grid.Buries(body.Box()) {
		body.Pos.Y = float64(int(body.Pos.Y) + 1)
	}
	return body.Pos
}
