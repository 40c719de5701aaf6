package cli

import "github.com/spf13/cobra"

// relay gives no command, as a browser can't listen.
func (*env) relay() []*cobra.Command { return nil }
