package play

import (
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/run"
)

// Follow starts a room's level with no session and no save. step runs a tick, and settles its payments as the sessions do.
func Follow(r *online.Round, recordTo string) (begun *run.Run, step func(run.Input) error, err error) {
	a := &Attempt{ledgers: []ledger{{paid: r.Paid}}, unsettled: r.Trial}
	if r.Level.Made() {
		a.made = levelKey(r.Level)
	}
	a.Run, err = run.Start(r.Setup(recordTo))
	return a.Run, a.advance, err
}
