package decode

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Heir is the latest change to inherited settings. The zero value is for settings that inherit nothing.
type Heir struct {
	Pos diag.Pos
	// Inherits reports whether a place is in what was inherited, and was sound there.
	Inherits func(diag.Pos) bool
}

func (h Heir) inherits(pos diag.Pos) bool { return h.Inherits != nil && h.Inherits(pos) }

// Blame moves a problem in what was inherited to the change that caused it, as that is the line to mend.
func (h Heir) Blame(p diag.Problem) diag.Problem {
	if h.inherits(p.Pos) {
		p.Message += fmt.Sprintf(" (in what is inherited from %s)", p.Pos)
		p.Pos = h.Pos
	}
	return p
}
