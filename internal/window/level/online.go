package level

import (
	"errors"
	"time"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/world"
)

const (
	// onlineSkipping is how many times faster a scene runs while it is skipped. The others have to keep up.
	onlineSkipping = 4
	// farBehind is the seconds of missed ticks after which the view cuts to the players.
	farBehind = 0.5
)

// prediction is what an online level keeps so as to show a world that is ahead of the confirmed one.
type prediction struct {
	round *online.Round
	once  once
	// confirmed is the copy that a game's hooks see.
	confirmed *mirror.Mirror
	// shownTick is the latest that the scene has taken in.
	shownTick int
	// waited is the time for which no tick could run.
	waited time.Duration
	// inHook is set while a game's hooks run, as they do on every machine.
	inHook bool
}

func (p *Screen) predict(round *online.Round) {
	p.online = &prediction{round: round, confirmed: mirror.New(p.World)}
	p.shown, round.BeforeRestore, round.AfterStep = round.Shown(), p.rollingBack, p.predicted
	for local := range p.Styles {
		p.Styles[local] = styleOf(p.Shell, local, p.Setup)
	}
}

// RunOnline runs a frame of an online level, whatever screen has the input. Call it after the peer's update.
func (p *Screen) RunOnline(dt time.Duration) {
	p.applySettings()
	if p.online.round.Delay = p.Settings.Online.Delay * p.World.TPS() / 1000; !p.Play.InRoom() {
		if p.online.round.Delay = 0; !p.Takes(p) {
			return // with nobody else to go on for, a menu pauses
		}
	}
	p.transition.left -= dt.Seconds()
	p.readAhead()
	rate := float64(p.World.TPS())
	if p.skipping() {
		rate *= onlineSkipping
	}
	if p.online.waited > 0 {
		p.online.waited += dt
	}
	for range p.clock.Advance(dt, rate) {
		party := p.nextParty()
		if !p.Takes(p) {
			party = party.Holding()
		}
		if p.noteDoorstep(); p.Play.Online.Step(party) {
			p.online.waited = 0
		} else {
			p.online.waited = max(p.online.waited, 1)
		}
		p.settleView()
	}
	p.followEnding()
}

// Waited returns for how long an online level has stood still.
func (p *Screen) Waited() time.Duration { return p.online.waited }

// settleView brings the scene to where rollbacks and catching up have left the world.
func (p *Screen) settleView() {
	o := p.online
	if p.Scene.Corrected(); p.shown.Tick() > o.shownTick+p.World.Ticks(farBehind) {
		o.shownTick = p.shown.Tick()
		p.cutToRoom()
	}
	p.followTravel()
}

func (p *Screen) rollingBack() {
	p.Scene.Correcting()
	p.online.once.rollBack()
	p.Mirror.Changed()
}

// predicted follows each step of the shown world, which may be one that it has made before.
func (p *Screen) predicted() {
	o, tick := p.online, p.shown.Tick()
	events := o.once.predicted(p.shown, p.IsHere)
	p.noteTravel(p.shown.Events())
	if p.Scene.Corrected(); tick <= o.shownTick {
		p.amend(p.shown, events)
		return
	}
	if tick > o.shownTick+p.World.Ticks(farBehind) {
		p.cutToRoom()
	}
	o.shownTick = tick
	p.showTick(events)
}

// confirmedOnline follows each confirmed tick. Those that only catch up are neither seen nor heard.
func (p *Screen) confirmedOnline() {
	o := p.online
	p.showWarnings()
	p.noteTravel(p.World.Events())
	if missed := o.once.confirmed(p.World); p.Attended() && p.World.Tick() <= o.shownTick+p.World.Ticks(farBehind) {
		p.amend(p.World, missed)
	}
	o.confirmed.Forget()
	if p.Tell(o.confirmed, p.World.Events()); p.Attended() {
		o.inHook = true
		p.Views.Tick(p.Session, o.confirmed)
		p.tellEnding()
		o.inHook = false
	}
}

// amend shows events that the prediction had missed.
func (p *Screen) amend(w *world.World, events []world.Event) {
	if len(events) > 0 {
		p.Tell(p.Mirror, events)
		p.playSounds(p.Scene.Amend(w, events))
	}
}

// Confirmed returns the copy of the world that a game's screens and hooks read.
func (p *Screen) Confirmed() *mirror.Mirror {
	if p.online != nil {
		return p.online.confirmed
	}
	return p.Mirror
}

// Refuse is [shell.Shell.Fail], but says nothing of what a guest's hook asks for, as the host's hook does the same.
func Refuse(g *shell.Shell, err error) {
	if p := Of(g); p == nil || p.online == nil || !p.online.inHook || !errors.Is(err, play.ErrGuest) {
		g.Fail(err)
	}
}
