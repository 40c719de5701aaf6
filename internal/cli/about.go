package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

func (e *env) about() *cobra.Command {
	return &cobra.Command{
		Use:   "about",
		Short: "Print the game's name, version and icon as JSON",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			about, err := e.identity.About()
			if err != nil {
				return err
			}
			return json.NewEncoder(e.stdout).Encode(about)
		},
	}
}
