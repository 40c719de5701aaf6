package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
)

// verdict is how a recording fared.
type verdict string

const (
	passed verdict = "ok"
	// drifted runs differ from the recording, but still do all that it expects.
	drifted verdict = "drifted"
	broken  verdict = "BROKEN"
)

func (e *env) test() *cobra.Command {
	var exact bool
	command := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Play recordings, and check what they expect",
		Long: "Plays recordings, and checks what they expect. A PATH is a recording, or a folder of .input files.\n" +
			"With none, it plays those under levels/ in the built-in content and the mods.",
		RunE: func(_ *cobra.Command, paths []string) error { return e.playAll(paths, exact) },
	}
	command.Flags().BoolVar(&exact, "exact", false, "fail a run that drifts, even if it still does what is expected")
	return command
}

func (e *env) playAll(paths []string, exact bool) error {
	library, err := e.library(paths...)
	if err != nil {
		return err
	}
	var problems diag.List
	recordings := recordingsAt(paths, library, &problems)
	if len(paths) == 0 {
		recordings = replay.Shipped(library, &problems)
	}
	counts, brokenLevels := map[verdict]int{}, []string{}
	for _, r := range recordings {
		result, detail, err := judge(library, r, exact)
		problems.Add(diag.Pos{File: r.File}, err)
		if err != nil {
			result, detail = broken, "it can't be played"
		}
		counts[result]++
		if result == broken && r.Level != "" && !slices.Contains(brokenLevels, r.Level) {
			brokenLevels = append(brokenLevels, r.Level)
		}
		fmt.Fprintln(e.stdout, diag.Printable(fmt.Sprintf("%-7s %s (%s): %s", result, r.Level, r.File, detail)))
	}
	fmt.Fprintf(e.stdout, "%d ok, %d drifted, %d broken\n", counts[passed], counts[drifted], counts[broken])
	if len(brokenLevels) > 0 {
		fmt.Fprintln(e.stdout, diag.Printable("broken levels: "+strings.Join(brokenLevels, ", ")))
		e.sayf("A broken run doesn't show that a level can't be finished; `%s solve` looks for another.", e.identity.ID)
	}
	if err := problems.Err(); err != nil || counts[broken] == 0 {
		return err
	}
	return errReported
}

func judge(library *content.Library, r *replay.Recording, exact bool) (verdict, string, error) {
	level, err := r.LoadLevel(library)
	if err != nil {
		return "", "", err
	}
	_, w, err := r.Start(level)
	if err != nil {
		return "", "", err
	}
	driftedAt := r.Play(w)
	outcome := replay.OutcomeOf(w)
	unmet := r.Expect.Unmet(outcome)
	summary, other := describe(outcome), r.OtherVersion(level)
	switch {
	case (exact || r.Expect.Exact) && !r.HasHashes():
		return broken, "it has no hashes to match; record it again", nil
	case driftedAt == 0 && other != "" && len(unmet) == 0:
		return passed, summary + ", though " + other, nil
	case driftedAt == 0 && other != "":
		return broken, strings.Join(append(unmet, other), "; "), nil
	case driftedAt == 0 && len(unmet) == 0:
		return passed, summary, nil
	case driftedAt == 0:
		return broken, strings.Join(unmet, "; "), nil
	case len(unmet) > 0:
		return broken, strings.Join(append(unmet, r.Drift(driftedAt, w, level)), "; "), nil
	case exact || r.Expect.Exact:
		return broken, summary + ", but " + r.Drift(driftedAt, w, level), nil
	default:
		return drifted, summary + ", but " + r.Drift(driftedAt, w, level), nil
	}
}

func describe(o replay.Outcome) string {
	ending := "unfinished"
	if o.FinishedAt > 0 {
		ending = fmt.Sprintf("finishes at tick %d", o.FinishedAt)
	}
	return fmt.Sprintf("%s, deaths %d, gems %d", ending, o.Deaths, o.Gems)
}

func recordingsAt(paths []string, library *content.Library, problems *diag.List) (recordings []*replay.Recording) {
	load := func(path string) {
		r, err := replay.Load(path, library.Actions.Added...)
		problems.Add(diag.Pos{File: path}, err)
		if err == nil {
			recordings = append(recordings, r)
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			load(path)
			continue
		}
		before := len(recordings) + len(*problems)
		problems.Add(diag.Pos{File: path}, replay.Walk(os.DirFS(path), ".", func(name string) { load(filepath.Join(path, name)) }))
		if len(recordings)+len(*problems) == before {
			problems.Errorf(diag.Pos{File: path}, "there are no recordings here; end their names in .input")
		}
	}
	return recordings
}
