package save

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
)

// Slot is one game in progress. Change its Progress in memory, and then write it.
type Slot struct {
	Progress
	// Trouble is what was wrong when its file was last read or written, if anything.
	Trouble Trouble
	// Syncs counts the times that it has met its file, which is when another copy's changes come in.
	Syncs int

	store  *Store
	number int
	file   File
	// stored is what the file held when it was last read or written, and data is its bytes.
	stored Progress
	data   []byte
	// scope is that of the last change to the belongings.
	scope Scope
	// writing, unless nil, is under way. tried is what the last write began with.
	writing *writing
	tried   Progress
}

// writing brings a slot and its file together. It may run beside the game, and so has a copy of what it needs.
type writing struct {
	run  func() synced
	done atomic.Bool
}

// synced is what came of that.
type synced struct {
	// stored and data are of the file as it now is. whole is false if it had to leave out some of our changes.
	stored Progress
	data   []byte
	whole  bool
	err    error
}

// Replaceable reports whether all that its file holds is known, and can be backed up.
func (s *Slot) Replaceable() bool { return s.Trouble == 0 || s.Trouble == Damaged }

// Belongings returns the player's, with some mods loaded, in new maps.
func (p *Progress) Belongings(loaded Mods) Belongings { return p.Kits.under(loaded) }

// With returns a copy in which the base game has other belongings.
func (p *Progress) With(b Belongings) Progress {
	with := *p
	with.Kits = p.Kits.with(b, Scope{})
	return with
}

// Keep changes the player's belongings.
func (s *Slot) Keep(b Belongings, under Scope) (err error) {
	if err := b.check(); err != nil {
		return fmt.Errorf("the change can't be saved: %w", err)
	}
	next := s.Kits.with(b, under)
	if hidden, more := s.Kits.outdone(under); more && !next.equal(s.Kits) {
		was := s.Progress
		was.Kits = hidden
		err = s.store.backUp(Backup{s.number, ModReturned, was})
	}
	s.Kits, s.scope = next, under
	return err
}

// Write begins to write any change, unless a write is under way, and reports whether it did. It doesn't wait, so that a
// change of room never waits for the disk.
func (s *Slot) Write() bool {
	if s.writing != nil || s.Same(s.stored) || s.Same(s.tried) {
		return false
	}
	w := s.begin()
	s.store.Background(func() { w.run() })
	return true
}

// Poll takes in the result of a write that has ended.
func (s *Slot) Poll() error {
	if s.writing == nil || !s.writing.done.Load() {
		return nil
	}
	return s.end()
}

// Sync writes any change, takes in what another open copy of the game has saved, and waits for the disk.
func (s *Slot) Sync() (err error) {
	if s.writing != nil {
		err = s.end()
	}
	s.begin()
	return errors.Join(err, s.end())
}

func (s *Slot) begin() *writing {
	w, was := new(writing), *s
	w.run = sync.OnceValue(func() synced {
		defer w.done.Store(true)
		return was.sync()
	})
	s.writing, s.tried = w, s.Progress
	return w
}

func (s *Slot) sync() synced {
	defer s.file.lock()()
	theirs, data, err := s.read()
	if !Written(err) {
		return synced{data: data, err: err}
	}
	merged, whole := merge(s.stored, s.Progress, theirs, s.scope)
	if !merged.Same(theirs) || data == nil && !merged.Empty() {
		var unwritten error
		if data, unwritten = s.write(merged); unwritten != nil {
			return synced{err: unwritten}
		}
	}
	return synced{merged, data, whole, err}
}

func (s *Slot) write(p Progress) ([]byte, error) {
	data, err := s.file.write(&p)
	if err == nil {
		s.retireOldJourneys()
	}
	return data, err
}

// end waits for the write. It returns a trouble only when that is new, as each later write would have it again.
func (s *Slot) end() (err error) {
	result, ours := s.writing.run(), s.Progress
	if trouble := troubleOf(result.err); trouble != s.Trouble {
		s.Trouble, err = trouble, result.err
	}
	s.writing, s.data, s.Syncs = nil, result.data, s.Syncs+1
	if !Written(result.err) {
		return err
	}
	merged, whole := merge(s.tried, ours, result.stored, s.scope)
	if !result.whole && !ours.Kits.equal(s.tried.Kits) { // the later changes build on those that were left out
		merged.Kits = result.stored.Kits
	}
	s.Progress, s.stored, s.tried = merged, result.stored, result.stored
	if !whole || !result.whole {
		err = errors.Join(err, s.store.backUp(Backup{s.number, Overtaken, ours}))
	}
	return err
}
