package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/tools/explain"
)

func (e *env) explain() *cobra.Command {
	return &cobra.Command{
		Use:   "explain ARCHETYPE",
		Short: "Print an archetype resolved, with each value's origin, and how it jumps",
		Args:  oneArgument("ARCHETYPE"),
		RunE: func(_ *cobra.Command, args []string) error {
			library, err := e.library()
			if err != nil {
				return err
			}
			a, err := library.Archetype(args[0])
			if err == nil {
				_, err = fmt.Fprint(e.stdout, explain.Archetype(library, a))
			}
			return err
		},
	}
}
