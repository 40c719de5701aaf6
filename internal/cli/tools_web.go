//go:build ledge_web

package cli

import "io"

// hasTools is false in a web release, which has no command line, so that the linker leaves them out.
const hasTools = false

// newBar gives none: its package would bring all of net/http.
func newBar(io.Writer, int) progressBar { return nil }
