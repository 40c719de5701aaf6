package level

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/shell"
)

const (
	// lingering is the seconds between the end of an attempt and what follows it. It leaves time to pause, however soon
	// a level ends itself.
	lingering = 0.9
	// skippedTicks is how many ticks a frame runs of a scene that is being skipped.
	skippedTicks = 30
)

// followEnding goes on from an attempt that is over.
func (p *Screen) followEnding() {
	ending := p.Ending()
	at := max(p.Player().FinishedAt, ending.At)
	if at == 0 || !p.Takes(p) || p.Scripted() || p.rewinding || p.World.Tick() < at+p.World.Ticks(lingering) {
		return
	}
	switch ending.Way {
	case engine.GameOver:
		p.Session.Open(shell.GameOverName)
	case engine.Restart:
		p.GoOn()
	case engine.Warp:
		p.warp(ending.Level)
	default:
		p.Session.Open(shell.ResultsName)
	}
}

// GoOn plays again after a game over, or a rule's restart.
func (p *Screen) GoOn() {
	p.Wipe.Start(func() {
		p.Fail(p.Play.GoOn(startingParty(p.Shell, p.Again)))
		Show(p.Shell)
	})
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
	show := engine.Shows.Get(p.World)
	return show.Skipping && !show.Waiting && p.Outcome == nil
}
