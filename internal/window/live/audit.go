package live

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// doing names the checks that have something to show over a level.
var doing = map[audit.Check]string{
	audit.Finish: "looking for a way", audit.Gems: "looking for gems", audit.FindTraps: "looking for traps", audit.Hardness: "timing jumps",
}

// kept is what the audits of a level have found that may outlast an edit. Only the audit in hand uses it.
type kept struct {
	level, as string
	route     solve.Way
	gems      []world.Input
}

// runAudit audits the level from its start, for one player, as `ledge audit` does. Before that it tries the runs of the last
// audit, which is far quicker. It runs in the background.
func (o *Overlay) runAudit(ctx context.Context, level *content.Level, played replay.Header, publish func(findings)) {
	header := replay.Header{As: played.As, TPS: played.TPS, Seed: played.Seed, Variables: played.Variables, Without: played.Without}
	level, w, err := header.Start(level)
	if err != nil {
		publish(findings{found: err.Error()})
		return
	}
	if o.kept.level != level.ID || o.kept.as != header.As {
		o.kept = kept{level: level.ID, as: header.As}
	}
	search := solve.Options{TPS: w.TPS(), Seed: header.Seed, Workers: max(runtime.GOMAXPROCS(0)-1, 1)}
	shown, known := findings{}, audit.Report{}
	show := func(r audit.Report) {
		shown = findingsOf(filledIn(r, known), w.TPS())
		if !r.Done {
			shown.doing = "still looking"
		}
		publish(shown)
	}
	if o.kept.route.Finishes {
		publish(findings{doing: "trying the last way"})
		known = o.kept.mend(ctx, level, search)
		if show(audit.Report{}); known.Finish != nil {
			known.Gems = o.kept.recheckGems(level, search)
			show(audit.Report{})
		}
	}
	options := audit.Options{TPS: search.TPS, Seed: search.Seed, Least: o.least, Workers: search.Workers}
	for check := range doing {
		options.Only = append(options.Only, check)
	}
	options.Progress = func(check audit.Check, share float64, _ int) {
		o.spare.Lock()
		defer o.spare.Unlock()
		busy := doing[check]
		if check == audit.Finish && known.Finish != nil || check == audit.Gems && known.Gems != nil {
			busy = "starting afresh"
		}
		shown.doing = fmt.Sprintf("%s %.0f%%", busy, 100*share)
		publish(shown)
	}
	options.Partial = func(r audit.Report) {
		show(r)
		o.kept.note(level, search, filledIn(r, known))
	}
	if _, err = audit.Level(ctx, level, options); err != nil {
		shown.found, shown.doing = err.Error(), ""
		publish(shown)
	}
}

func found(way solve.Way) *audit.Search {
	return &audit.Search{Found: true, Run: &audit.Run{Ticks: len(way.Inputs), Inputs: way.Inputs}}
}

// mend returns what the kept route shows of another version of the level. One that fails is still kept, as the edit may be undone.
func (k *kept) mend(ctx context.Context, level *content.Level, o solve.Options) (r audit.Report) {
	way, _ := solve.Mend(ctx, level, o, k.route) // the audit reports why a level can't be searched
	if !way.Finishes {
		return r
	}
	k.route, r.Finish, r.RouteRun = way, found(way), way.Inputs
	for _, step := range way.Steps[1:] {
		r.Route = append(r.Route, audit.Spot{Room: step.Room, X: step.Feet.X, Y: step.Feet.Y})
	}
	return r
}

// recheckGems returns the kept run with every gem, if it still has them all.
func (k *kept) recheckGems(level *content.Level, o solve.Options) *audit.Search {
	if gems := solve.Replay(level, o, k.gems); gems.Finishes && gems.Gems > 0 && gems.Gems == rooms.Gems(level.Level) {
		return found(gems)
	}
	return nil
}

// note keeps the runs of a report.
func (k *kept) note(level *content.Level, o solve.Options, r audit.Report) {
	if r.Finish != nil && r.Finish.Found && !slices.Equal(r.RouteRun, k.route.Inputs) {
		k.route = solve.Replay(level, o, r.RouteRun)
	}
	if r.Gems != nil && r.Gems.Found {
		k.gems = r.Gems.Run.Inputs
	}
}

// filledIn adds what is known already to a report. The route stays until the audit has the one that its hard places are on.
func filledIn(r, known audit.Report) audit.Report {
	if known.Finish != nil && r.Difficulty == nil {
		r.Finish, r.Route, r.RouteRun = known.Finish, known.Route, known.RouteRun
	}
	if known.Gems != nil {
		r.Gems, r.Missed = known.Gems, nil
	}
	return r
}
