//go:build !ledge_web

package cli

import (
	"io"

	"github.com/schollz/progressbar/v3"
)

// hasTools is whether there are commands besides play.
const hasTools = true

func newBar(terminal io.Writer, steps int) progressBar {
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(terminal), progressbar.OptionSetPredictTime(false))
}
