package packs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// SkippedMod is an installed mod that was left out, because the content wouldn't load with it.
type SkippedMod struct {
	*Mod
	// Problems are the errors that it causes. There is at least one.
	Problems diag.List
}

// warning tells of the mod at the line of its first error.
func (s SkippedMod) warning() diag.Problem {
	first := s.Problems[0]
	first.Warning = true
	first.Message += fmt.Sprintf(" (the mod %s is skipped until it is mended)", s.Path)
	return first
}

// Loader loads the content with some of the mods.
type Loader[T any] func(mods []*Mod) (T, diag.List)

// SkipBroken loads the content without the installed mods that stop it loading.
func (load Loader[T]) SkipBroken(all []*Mod) (T, []SkippedMod, diag.List) {
	library, problems, kept := load.withoutSuspects(all)
	errorsOf := map[*Mod]diag.List{}
	// A suspect may only have suffered from another, so each is tried again, until no more can come back.
	for again := len(kept) < len(all); again; {
		again = false
		retrial := load.retry(all, kept)
		for _, m := range all {
			if retrial.kept[m] {
				continue
			}
			if errorsOf[m] = retrial.plainFaults(m); errorsOf[m].Failed() {
				continue
			}
			more := retrial.with(m)
			tried, found := load(more)
			if errorsOf[m] = found; !found.Failed() {
				library, problems, kept, again = tried, found, more, true
				delete(errorsOf, m)
				retrial.keep(kept)
			}
		}
	}
	var left []SkippedMod
	for _, m := range all {
		if errorsOf[m].Failed() {
			skipped := SkippedMod{m, m.ownErrors(errorsOf[m]).Abridged()}
			left, problems = append(left, skipped), append(problems, skipped.warning())
		}
	}
	return library, left, problems
}

// retrial finds what is wrong with suspects, where it can, without loading all the kept mods again for each.
type retrial[T any] struct {
	load   Loader[T]
	all    []*Mod
	kept   map[*Mod]bool
	roster roster
	// together are the errors of one load of the kept mods with every suspect that has what it requires.
	together blame
}

func (load Loader[T]) retry(all, kept []*Mod) *retrial[T] {
	r := &retrial[T]{load: load, all: all}
	r.keep(kept)
	ready := slices.DeleteFunc(slices.Clone(all), func(m *Mod) bool { return !r.kept[m] && r.unready(m).Failed() })
	if len(ready) > len(kept)+2 { // or it saves nothing
		_, found := load(ready)
		r.together = blameOf(found)
	}
	return r
}

func (r *retrial[T]) keep(mods []*Mod) {
	r.kept, r.roster = map[*Mod]bool{}, newRoster(mods, new(diag.List))
	for _, m := range mods {
		r.kept[m] = true
	}
}

// with returns the kept mods and a suspect, in order.
func (r *retrial[T]) with(m *Mod) []*Mod {
	return slices.DeleteFunc(slices.Clone(r.all), func(other *Mod) bool { return other != m && !r.kept[other] })
}

// unready returns the errors of a suspect that can't be opened, or lacks what it requires. Any others may only follow from those.
func (r *retrial[T]) unready(m *Mod) (problems diag.List) {
	if m.problems.Failed() || r.roster.find(m.Name) != nil {
		return m.problems
	}
	r.roster.byName[names.Fold(m.Name)] = m
	defer delete(r.roster.byName, names.Fold(m.Name))
	for _, item := range m.requires {
		r.roster.meet(item, []*Mod{m}, func() []*Mod { return r.with(m) }, &problems)
	}
	return problems
}

// plainFaults returns a suspect's errors, if they are the same with all the other mods as with none.
func (r *retrial[T]) plainFaults(m *Mod) (faults diag.List) {
	if problems := r.unready(m); problems.Failed() || len(r.together.on(m)) == 0 {
		return problems
	}
	lone := *m
	lone.requires = nil
	_, alone := r.load([]*Mod{&lone})
	for _, p := range r.together.on(m) {
		// Other mods' errors can add a hint to the end, or use up the suggestions.
		cause, _, _ := strings.Cut(p.Message, names.NoSuggestion)
		i := slices.IndexFunc(alone, func(own diag.Problem) bool {
			return own.Pos == p.Pos && (strings.HasPrefix(cause, own.Message) || strings.HasPrefix(own.Message, cause))
		})
		if i < 0 {
			return nil
		}
		faults = append(faults, alone[i])
	}
	return faults
}

// withoutSuspects leaves out installed mods until the content loads, or until the fault is clearly not theirs.
func (load Loader[T]) withoutSuspects(mods []*Mod) (T, diag.List, []*Mod) {
	library, problems := load(mods)
	if !problems.Failed() {
		return library, problems, mods
	}
	errors := blameOf(problems)
	blamed := func(m *Mod) bool { return len(errors.on(m)) > 0 }
	rest := withoutBlamed(mods, blamed)
	if len(rest) < len(mods) {
		return load.withoutSuspects(rest)
	}
	if slices.ContainsFunc(mods, blamed) {
		return library, problems, mods
	}
	// The errors are in no mod's files, but a mod's patch may have caused some.
	for i, m := range slices.Backward(mods) {
		if !m.installed() {
			continue
		}
		rest = slices.Delete(slices.Clone(mods), i, i+1)
		_, found := load(rest)
		cured := func(p diag.Problem) bool { return !p.Warning && !slices.Contains(found, p) }
		if slices.ContainsFunc(problems, cured) {
			return load.withoutSuspects(rest)
		}
	}
	// Several mods may cause the very same error.
	rest = slices.DeleteFunc(slices.Clone(mods), func(m *Mod) bool { return m.installed() })
	if without, found := load(rest); !found.Failed() {
		return without, found, rest
	}
	return library, problems, mods
}

// withoutBlamed leaves out the installed mods that are blamed, and those that require one that is left out.
func withoutBlamed(mods []*Mod, blamed func(*Mod) bool) []*Mod {
	r, out := newRoster(mods, new(diag.List)), map[*Mod]bool{}
	isOut := func(m *Mod) bool { return m.installed() && (out[m] || blamed(m)) }
	for _, m := range r.ordered(new(diag.List)) {
		out[m] = slices.ContainsFunc(r.needs(m), isOut)
	}
	return slices.DeleteFunc(slices.Clone(mods), isOut)
}

// blame holds errors under the path of their file, and under that of each folder around it.
type blame map[string]diag.List

func blameOf(problems diag.List) blame {
	b := blame{}
	for _, p := range problems {
		for at, last := filepath.Clean(p.Pos.File), ""; !p.Warning && at != last && filepath.Base(last) != ".."; at, last = filepath.Dir(at), at {
			b[at] = append(b[at], p)
		}
	}
	return b
}

// on returns the errors in a mod's files.
func (b blame) on(m *Mod) diag.List { return b[filepath.Clean(m.Path)] }

// ownErrors returns the errors in the mod's files, or all the errors if it only spoils others' files.
func (m *Mod) ownErrors(problems diag.List) diag.List {
	if own := blameOf(problems).on(m); len(own) > 0 {
		return own
	}
	return slices.DeleteFunc(slices.Clone(problems), func(p diag.Problem) bool { return p.Warning })
}
