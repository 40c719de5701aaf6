package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/check"
)

func (e *env) check() *cobra.Command {
	var strict bool
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Find errors in content, and mistakes that load fine and play wrong",
		Long: "Find errors in content, and mistakes that load fine and play wrong.\n\n" +
			"A PATH is a mod's folder or zip, a level, a map, an archetype file, an input file or a level's name.\n" +
			"With a mod, or with no PATH, all the loaded content is checked, and what each mod replaces is listed.\n" +
			"The mods' recordings are read, and not played.",
		RunE: func(_ *cobra.Command, paths []string) error {
			report := check.Run(e.registry, e.options, paths)
			for _, p := range report.Problems.Abridged() {
				fmt.Fprintln(e.stderr, p)
			}
			for _, r := range report.Replacements {
				fmt.Fprintln(e.stdout, diag.Printable(fmt.Sprintf("%s: note: this %s", r.Pos, r.Effect)))
			}
			warnings := 0
			for _, p := range report.Problems {
				if p.Warning {
					warnings++
				}
			}
			_, err := fmt.Fprintf(e.stdout, "%s and %s in %s, %s and %s\n",
				diag.Count(len(report.Problems)-warnings, "error"), diag.Count(warnings, "warning"),
				diag.Count(report.Archetypes, "archetype"), diag.Count(report.Levels, "level"), diag.Count(report.Inputs, "input file"))
			if report.Problems.Failed() || strict && warnings > 0 {
				return errReported
			}
			return err
		},
	}
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return command
}
