package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/audit"
)

// unasked stands in the table for a check that didn't run, or had nothing to look at.
const unasked = "-"

// printAudit prints a row for each level, and then what there is to say of each.
func printAudit(to io.Writer, all []*audited, o auditOptions) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tresult\tfinished\tstates\tgems\tstyles\tneeds\ttraps\tslack\tdifficulty")
	for _, one := range all {
		fmt.Fprintln(table, strings.Join(one.row(), "\t"))
	}
	_ = table.Flush() // a builder can't fail
	for _, one := range all {
		if lines := one.findings(); len(lines) > 0 {
			fmt.Fprintf(&text, "\n%s\n", diag.Printable(one.Level))
			for _, line := range lines {
				fmt.Fprintf(&text, "  %s\n", diag.Printable(line))
			}
		}
	}
	fmt.Fprintf(&text, "\nBudgets: %d states to finish a level. A claim or a style is given up when it has gained no ground\n"+
		"for %d times as long as that search ever did, or at least %d.\n"+
		"A search that finds no way has not shown that there is none.\n",
		o.states, o.effort, o.effort*audit.LeastBudget/audit.UsualEffort)
	_, err := io.WriteString(to, text.String())
	return err
}

func (one *audited) row() []string {
	result, finished, states, gems, styles, needs, traps, slack, score := "FAIL", unasked, unasked, unasked, unasked, unasked, unasked,
		unasked, unasked
	if one.Passed {
		result = "ok"
	}
	if one.Finish != nil {
		finished, states = "not found", fmt.Sprint(one.Finish.States)
	}
	if one.Finish != nil && one.Finish.Found {
		finished = fmt.Sprintf("in %.1f s", float64(one.Finish.Run.Ticks)/float64(one.header.TPS))
	}
	if one.Gems != nil {
		gems = "not all"
	}
	if one.Gems != nil && one.Gems.Found {
		gems = fmt.Sprint("all ", one.GemCount)
	}
	if len(one.Styles) > 0 {
		styles = fmt.Sprint(countOf(one.Styles, func(s audit.Named) bool { return s.Found }), " of ", len(one.Styles))
	}
	if len(one.Needs) > 0 {
		needs = fmt.Sprint(countOf(one.Needs, func(c audit.Claim) bool { return c.Holds }), " of ", len(one.Needs), " hold")
	}
	if one.Traps != nil {
		traps = fmt.Sprint(len(one.Traps.Found))
	}
	if d := one.Difficulty; d != nil {
		slack, score = fmt.Sprintf("%.2f s", d.Slack), fmt.Sprintf("%.1f", d.Score)
	}
	return []string{diag.Printable(one.Level), result, finished, states, gems, styles, needs, traps, slack, score}
}

func countOf[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func (one *audited) where(s audit.Spot) string {
	if s.Room != one.level.Room || one.level.HasWaysOut() {
		return fmt.Sprintf("[%.0f, %.0f] in %s", s.X, s.Y, s.Room)
	}
	return fmt.Sprintf("[%.0f, %.0f]", s.X, s.Y)
}

func (one *audited) findings() (lines []string) {
	const mostListed = 3
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	if one.Error != "" {
		say("error: %s", one.Error)
	}
	if search := one.Finish; search != nil && !search.Found {
		say("found no way to %s in %d states", search.Target, search.States)
	}
	if search := one.Gems; search != nil && !search.Found {
		say("collecting every gem: found no way on to %s in %d states", search.Target, search.States)
	}
	for _, gem := range one.Missed[:min(len(one.Missed), 3*mostListed)] {
		say("no search came to %s at %s", gem.Name, one.where(gem))
	}
	for _, claim := range one.Needs {
		switch {
		case claim.Holds:
			say("needs %s: found no way without it in %d states", claim.Name, claim.States)
		case claim.Absent:
			say("needs %s: BROKEN, as none is placed in the level, the player has none, and nothing there makes or gives one; "+
				"add it, or take it out of needs", claim.Name)
		default:
			say("needs %s: BROKEN, as this run finishes without it: %s", claim.Name, claim.Run.File)
		}
	}
	lines = append(lines, one.trapFindings()...)
	var beyond []string
	for _, style := range one.Styles {
		if !style.Found {
			beyond = append(beyond, style.Name)
		}
	}
	if len(beyond) > 0 {
		say("found no way as %s", strings.Join(beyond, ", "))
	}
	for i := 0; one.Difficulty != nil && i < min(len(one.Difficulty.Hardest), mostListed); i++ {
		s := one.Difficulty.Hardest[i]
		say("hard: %s at %s has %.2f s of slack; %.0f%% of tries with jitter get through", s.Move, one.where(s.Spot), s.Slack, 100*s.Made)
	}
	return lines
}

func (one *audited) trapFindings() (lines []string) {
	if one.Traps == nil {
		return nil
	}
	for _, trap := range one.Traps.Found {
		cause := ""
		if len(trap.After) > 0 {
			cause = ", after a change to " + strings.Join(trap.After, " and ")
		}
		lines = append(lines, fmt.Sprintf("TRAP at %s%s: found no way on, even by dying, in %d states. This run leads there: %s",
			one.where(trap.Spot), cause, trap.States, trap.Run.File))
	}
	if t := one.Traps; t.Unchecked > 0 {
		lines = append(lines, fmt.Sprintf("traps: %d of %d kinds of state were left untested after %d states; "+
			"a greater --effort tests more", t.Unchecked, t.Places, t.States))
	}
	return lines
}
