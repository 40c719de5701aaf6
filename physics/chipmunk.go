package physics

import (
	"fmt"
	"sync"

	"github.com/jakecoffman/cp/v2"
)

// counter guards the package variable that cp's constructors increment, and knows how often they ran unguarded.
var counter struct {
	sync.Mutex
	next, strays int
}

// WithChipmunk runs f while no other simulation is making a Chipmunk body or space. cp.NewBody and cp.NewSpace
// share a counter, and the solver runs several worlds at once, so call them only inside f. Keep no cp.Space from
// one tick to the next, as snapshots can't see it. f must not call WithChipmunk, or step a world.
func WithChipmunk(f func()) {
	counter.Lock()
	defer counter.Unlock()
	counter.strays += nextBody() - counter.next
	f()
	counter.next = nextBody() + 1
}

// StrayBodies returns how many Chipmunk bodies the program has made outside [WithChipmunk].
func (side) StrayBodies() (strays int) {
	WithChipmunk(func() { strays = counter.strays })
	return strays
}

// nextBody makes a body to read the counter, which cp shows only in a body's name.
func nextBody() (number int) {
	_, _ = fmt.Sscanf(cp.NewBody(1, 1).String(), "Body %d", &number) // a test holds cp to this form
	return number
}
