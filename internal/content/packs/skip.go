package packs

import (
	"fmt"
	"path/filepath"
	"slices"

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
	var left []SkippedMod
	errorsOf := map[*Mod]diag.List{}
	// A suspect may only have suffered from another, so each is tried again, until no more can come back.
	for again := true; again; {
		again = false
		for _, m := range all {
			if slices.Contains(kept, m) {
				continue
			}
			if m.problems.Failed() {
				errorsOf[m] = m.problems
				continue
			}
			more := slices.DeleteFunc(slices.Clone(all), func(other *Mod) bool { return other != m && !slices.Contains(kept, other) })
			tried, found := load(more)
			errorsOf[m] = found
			if !found.Failed() {
				library, problems, kept, again = tried, found, more, true
			}
		}
	}
	for _, m := range all {
		if slices.Contains(kept, m) {
			continue
		}
		skipped := SkippedMod{m, m.ownErrors(errorsOf[m]).Abridged()}
		left = append(left, skipped)
		problems = append(problems, skipped.warning())
	}
	return library, left, problems
}

// withoutSuspects leaves out installed mods until the content loads, or until the fault is clearly not theirs.
func (load Loader[T]) withoutSuspects(mods []*Mod) (T, diag.List, []*Mod) {
	library, problems := load(mods)
	if !problems.Failed() {
		return library, problems, mods
	}
	blamed := func(m *Mod) bool { return slices.ContainsFunc(problems, m.hasError) }
	rest := slices.DeleteFunc(slices.Clone(mods), func(m *Mod) bool { return m.installed() && blamed(m) })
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

// hasError reports whether p is an error in one of the mod's files.
func (m *Mod) hasError(p diag.Problem) bool {
	inside, err := filepath.Rel(m.Path, p.Pos.File)
	return !p.Warning && err == nil && filepath.IsLocal(inside)
}

// ownErrors returns the errors in the mod's files, or all the errors if it only spoils others' files.
func (m *Mod) ownErrors(problems diag.List) diag.List {
	own := slices.ContainsFunc(problems, m.hasError)
	return slices.DeleteFunc(slices.Clone(problems), func(p diag.Problem) bool { return p.Warning || own && !m.hasError(p) })
}
