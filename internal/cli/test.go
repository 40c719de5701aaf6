package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
)

// verdict is how a recording fared.
type verdict string

const (
	passed verdict = "ok"
	// drifted runs differ from the recording, but still do all that it expects.
	drifted verdict = "drifted"
	broken  verdict = "BROKEN"
	updated verdict = "updated"
)

type testOptions struct{ exact, update bool }

func (e *env) test() *cobra.Command {
	var o testOptions
	command := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Play recordings, and check what they expect",
		Long: "Plays recordings, and checks what they expect. A PATH is a recording, or a folder of .input files.\n" +
			"With none, it plays those under levels/ in the built-in content and the mods.",
		RunE: func(_ *cobra.Command, paths []string) error { return e.playAll(paths, o) },
	}
	command.Flags().BoolVar(&o.exact, "exact", false, "fail a run that drifts, even if it still does what is expected")
	command.Flags().BoolVar(&o.update, "update", false, "rewrite the rules line and hashes of each run that still does what is expected")
	command.MarkFlagsMutuallyExclusive("exact", "update")
	return command
}

func (e *env) playAll(paths []string, o testOptions) error {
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
		result, detail := judge(library, r, o, &problems)
		counts[result]++
		if result == broken && r.Level != "" && !slices.Contains(brokenLevels, r.Level) {
			brokenLevels = append(brokenLevels, r.Level)
		}
		fmt.Fprintln(e.stdout, diag.Printable(fmt.Sprintf("%-7s %s (%s): %s", result, r.Level, r.File, detail)))
	}
	if o.update {
		fmt.Fprintf(e.stdout, "%d updated, ", counts[updated])
	}
	fmt.Fprintf(e.stdout, "%d ok, %d drifted, %d broken\n", counts[passed], counts[drifted], counts[broken])
	if o.update && slices.ContainsFunc(recordings, func(r *replay.Recording) bool { return fileOf(r, library) == "" }) {
		e.sayf("Runs in the program or in a zip can't be updated. Name their source, as in `%s test --update levels`.", e.identity.ID)
	}
	if len(brokenLevels) > 0 {
		fmt.Fprintln(e.stdout, diag.Printable("broken levels: "+strings.Join(brokenLevels, ", ")))
		e.sayf("A broken run doesn't show that a level can't be finished; `%s solve` looks for another.", e.identity.ID)
	}
	if err := problems.Err(); err != nil || counts[broken] == 0 {
		return err
	}
	return errReported
}

func judge(library *content.Library, r *replay.Recording, o testOptions, problems *diag.List) (verdict, string) {
	result, err := r.Judge(library, nil)
	if err != nil {
		problems.Add(diag.Pos{File: r.File}, err)
		return broken, "it can't be played"
	}
	summary, exact := describe(replay.OutcomeOf(result.World)), o.exact || r.Expect.Exact
	switch {
	case exact && !r.HasHashes():
		return broken, "it has no hashes to match; record it again"
	case len(result.Unmet) > 0:
		return broken, result.Faults()
	case result.Change == "":
		return passed, summary
	}
	if file := fileOf(r, library); o.update && file != "" {
		err := r.Update(file, library)
		if err == nil {
			return updated, summary
		}
		problems.Add(diag.Pos{File: r.File}, err)
	}
	switch {
	case !result.Drifted:
		return passed, summary + ", though " + result.Change
	case exact:
		return broken, summary + ", but " + result.Change
	}
	return drifted, summary + ", but " + result.Change
}

// fileOf returns where a recording is on disk, or nothing if it is in the program or in a zip.
func fileOf(r *replay.Recording, library *content.Library) string {
	if r.Name == "" {
		return r.File
	}
	file := library.DiskPath(r.Name)
	if _, err := os.Stat(file); err != nil {
		return ""
	}
	return file
}

func describe(o replay.Outcome) string {
	ending := cmp.Or(o.Loss(), "unfinished")
	if o.FinishedAt > 0 {
		ending = fmt.Sprintf("finishes at tick %d", o.FinishedAt)
	}
	if o.Ending.Way == engine.Warp {
		ending = fmt.Sprintf("warps to %s at tick %d", o.Ending.Level, o.FinishedAt)
	} else if o.Ending.Level != "" {
		ending += " for " + o.Ending.Level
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
