package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (e *env) play() *cobra.Command {
	return &cobra.Command{Use: "play [LEVEL]", Short: "Open the game, or one level", RunE: func(*cobra.Command, []string) error {
		return errors.New("there is no window yet")
	}}
}
