package level

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

const (
	// lingering is the seconds between the end of an attempt and what follows it. It leaves time to pause, however soon
	// a level ends itself.
	lingering = 0.9
	// skippedTicks is how many ticks a frame runs of a scene that is being skipped.
	skippedTicks = 30
)

// tellEnding calls the game's hooks, if the tick that has just run ended the attempt.
func (p *Screen) tellEnding() {
	if p.heard || p.EndedAt() != p.World.Tick() {
		return
	}
	end := view.Ending{Next: p.Ending().Level, Seconds: p.Attempt.Seconds(), Gems: p.Player().Gems, Deaths: p.Player().Deaths}
	switch p.Ending().Way {
	case engine.GameOver:
		end.Way = view.GameOver
	case engine.Warp:
		end.Way = view.Warped
	case engine.Restart:
		end.Way = view.Restarted
	default:
	}
	p.next, p.heard = p.Views.End(p.Session, end)
}

// CanUndoJoin is false once the game has heard of the end.
func (p *Screen) CanUndoJoin() bool { return !p.heard && p.online == nil && p.Attempt.CanUndoJoin() }

// followEnding goes on from an attempt that is over.
func (p *Screen) followEnding() {
	ending, at := p.Ending(), p.EndedAt()
	if at == 0 || p.Wipe.Covering() || p.Scripted() || p.rewinding || p.World.Tick() < at+p.World.Ticks(lingering) {
		return
	}
	name, unasked := shell.ResultsName, p.next == nil && (ending.Way == engine.Restart || ending.Way == engine.Warp)
	if ending.Way == engine.GameOver {
		name = shell.GameOverName
	}
	switch {
	case p.Play.Guest() && (unasked || p.next != nil || !p.Views.Has(name)):
		return // what follows is the host's
	case !p.Takes(p) && (p.online == nil || !unasked):
		return // online, the host's menu holds up no restart or warp
	}
	if next := p.next; next != nil {
		p.next = nil
		next()
		return
	}
	switch ending.Way {
	case engine.Restart:
		p.GoOn()
	case engine.Warp:
		p.warp(ending.Level)
	default:
		p.Session.Open(name)
	}
}

// GoOn plays again after a game over, or a rule's restart.
func (p *Screen) GoOn() {
	p.Wipe.Start(func() { p.Fail(began(p.Shell, p.Play.GoOn(startingParty(p.Shell, p.Again)))) })
}

func (p *Screen) warp(to string) {
	found, problems := p.Play.Library.Level(to)
	if found == nil {
		p.Fail(problems)
		p.Session.Open(shell.LevelsName)
		return
	}
	Enter(p.Shell, found, p.Play.Rules().StyleFor(found))
}

// skipping reports whether the ticks of a scene are to race by, unheard.
func (p *Screen) skipping() bool {
	show := engine.Shows.Get(p.shown)
	return show.Skipping && !show.Waiting && p.Outcome == nil
}
