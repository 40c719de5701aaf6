package screens

import (
	"cmp"
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/clock"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	// celebration is the seconds between the goal and the results.
	celebration = 0.9
	// hurriedTicks is how many ticks a frame runs on the way to a screenshot.
	hurriedTicks = 1000
)

// playScreen is a level in play.
type playScreen struct {
	*game
	*run.Run
	stage
	// again is what a restart starts from.
	again  run.Setup
	census *census.Census
	travel
	// journeying is set while the attempt is one of connected rooms that the save follows.
	journeying bool

	clock clock.Clock
	// latches and styles are by slot.
	latches    [world.MaxPlayers]controls.Latch
	styles     [world.MaxPlayers]string
	restarting hold
	// asked are the actions that the content of the level askedIn names.
	asked   world.Input
	askedIn *content.Level
	// mouse is its motion since the last tick.
	mouse physics.Vec
	// freeze is the seconds left of a hit's pause.
	freeze float64
	// halted is the debugger's pause.
	halted, rewinding bool
	// deathsCounted are those of the attempt that the save has.
	deathsCounted int
	// outcome is set at the goal.
	outcome *outcome
}

// play starts an attempt in place of any other.
func (g *game) play(setup run.Setup) error {
	g.fail(g.saveVariables())
	g.fail(g.saveDeaths())
	if g.playing != nil {
		g.fail(g.playing.StopRecording())
	}
	start := setup
	if setup.Script == nil {
		start.Header.Variables = g.startingVariables(setup)
		start.Header.Party = g.startingParty(setup)
		start.Header.Invincible = g.store.Settings.Assists.Invincible
		if best, ok := g.book().Best(setup.Level, setup.Header.As); ok && g.store.Settings.Ghost {
			start.Ghost = best.Ghost
		}
	}
	attempt, journeying, err := g.startOrResume(setup, start)
	if err != nil {
		return err
	}
	attempt.Altered = attempt.Altered || isTrial(setup)
	p := &playScreen{game: g, again: setup, journeying: journeying, deathsCounted: attempt.Player().Deaths}
	p.show(attempt, newStage(g.art, attempt.Level, attempt.World))
	g.playing = p
	p.adopt()
	p.resume()
	return nil
}

func (g *game) leaveLevel() error {
	err := errors.Join(g.saveVariables(), g.saveDeaths(), g.store.Flush())
	if g.playing != nil {
		err = errors.Join(err, g.playing.StopRecording())
	}
	g.playing = nil
	g.live.Stop()
	g.roster.Settle()
	return err
}

func (p *playScreen) show(attempt *run.Run, on stage) {
	if attempt != p.Run {
		p.census = census.New(attempt.Level.Level)
		p.showNotes(attempt.Notes)
	}
	p.Run, p.stage, p.travel = attempt, on, travel{ways: rooms.Exits(on.level.Level), before: p.before, atDoorstep: p.atDoorstep}
	p.sound.Music(cmp.Or(on.level.Music, p.art.Theme(on.level.Theme).Music))
}

// replace goes on with an attempt that [run.Run.Carry] made.
func (p *playScreen) replace(attempt *run.Run, on stage) {
	p.change(p.StopRecording)
	if on.level.Room == p.level.Room {
		on.scene.Continue(p.scene)
	}
	p.show(attempt, on)
	p.styles[0] = ""
	p.again.Level, p.again.Header.As, p.outcome = attempt.Level, attempt.Header.As, nil
}

// change does something to the attempt, and tells the player if that has cut a recording's file short.
func (p *playScreen) change(do func() error) {
	wasRecording := p.RecordsToFile()
	p.fail(do())
	if wasRecording && !p.RecordsToFile() {
		p.fail(errors.New("the recording ends here, as it can't hold that change; restart the level to record again"))
	}
}

func (p *playScreen) resume() {
	p.screen = p
	for slot := range p.latches {
		p.latches[slot].Reset()
	}
	p.restarting = hold{}
}

func (p *playScreen) name() string { return p.Level.Name }

func (p *playScreen) update(f controls.Frame, dt time.Duration) {
	p.applySettings()
	switch {
	case p.Screenshot != "":
		for n := 0; n < hurriedTicks && p.Scripted(); n++ {
			p.tick(controls.Frame{})
		}
		return
	// Whoever uses --watch or --input is looking on from another window.
	case (f.Pressed.Has(controls.Pause) || f.Interrupted && !p.Watch && !p.Scripted()) && p.views.Has(pauseName):
		p.sound.Play("pause")
		p.saveJourney() // a page that is closed has no chance to
		p.fail(p.saveDeaths())
		p.open(pauseName)
		return
	case p.asksForMap(f) && p.Connected():
		p.open(chart.Name)
		return
	case p.restarting.update(f, dt):
		p.restart()
		return
	}
	p.feed(f)
	p.mouse.X += float64(f.Moved.X)
	p.mouse.Y -= float64(f.Moved.Y)
	p.debug(f)

	speed := percent(p.store.Settings.Assists.Speed)
	p.Assisted = p.Assisted || speed < 1 || p.halted
	p.rewinding = f.Held.Has(controls.Rewind) && p.canRewind()
	if p.transition.left > 0 {
		p.transition.left -= dt.Seconds()
		return
	}
	p.readAhead()
	if p.freeze > 0 {
		p.freeze -= dt.Seconds() * speed
		return
	}
	for range p.clock.Advance(dt, float64(p.World.TPS())*speed) {
		switch {
		case !p.current(): // a hook has opened a screen
		case p.transition.left > 0:
		case p.rewinding:
			p.back()
		case !p.halted && p.freeze <= 0:
			p.tick(f)
		}
	}
	if p.outcome != nil && p.current() && !p.Scripted() && p.World.Tick() >= p.Player().FinishedAt+p.World.Ticks(celebration) {
		p.open(resultsName)
	}
}

// current reports whether the level still takes the input.
func (p *playScreen) current() bool { return p.screen == screen(p) && !p.wipe.Covering() }

func (p *playScreen) canRewind() bool {
	return (p.Debug || p.store.Settings.Assists.Rewind) && p.outcome == nil
}

func (p *playScreen) applySettings() {
	s := &p.store.Settings
	if p.Script == nil {
		p.change(func() error { return p.SetInvincible(s.Assists.Invincible) })
	}
	p.AllowRewind(p.canRewind())
	p.scene.Options = render.Options{
		ReduceShake: s.ReduceShake, ReduceFlashing: s.ReduceFlashing, Debug: p.Debug,
		KeyName: p.keyName, KeyOf: p.keyOf,
		Look: camera.LookSettings{
			Sensitivity: physics.Vec{X: percent(s.LookX.Sensitivity), Y: percent(s.LookY.Sensitivity)},
			InvertX:     s.LookX.Invert, InvertY: s.LookY.Invert,
		},
	}
}

func (p *playScreen) tick(f controls.Frame) {
	live := !p.Scripted() && p.Screenshot == ""
	if p.Screenshot != "" {
		p.mirror.Forget() // the one frame shows the events of the last tick
	}
	p.noteDoorstep()
	p.fail(p.Step(p.nextParty()))
	if refusal := engine.World.SpawnRefused(p.World); refusal != nil && !p.notices.Showing(refusal.Error()) {
		p.notices.Show(refusal.Error(), ui.Gold)
	}
	if !live {
		p.adopt()
	}
	p.followTravel()
	cues := p.stepped(p.stage, render.Controls{Input: p.World.InputOf(p.roster.First()), Stick: physics.Vec(f.Look), Mouse: p.mouse})
	p.mouse, p.freeze = physics.Vec{}, cues.Freeze
	if p.freeze > 0 || p.transition.left > 0 {
		p.clock.Complete()
	}
	for _, sound := range cues.Sounds {
		p.sound.PlayAt(sound.Name, sound.At.X, sound.At.Y)
	}
	if p.atMilestone() {
		p.saveJourney()
	}
	if p.outcome == nil && p.Finished() {
		p.outcome = p.finish()
	}
	if live {
		p.views.Tick(p.session, p.mirror)
	}
}

func (p *playScreen) back() {
	if p.Back() {
		p.followRoom()
		p.scene.Rewound()
		p.mirror.Changed()
	}
	p.nextParty() // presses made on the way back are spent there
}

// debug answers the debugger's keys.
func (p *playScreen) debug(f controls.Frame) {
	if f.Pressed.Has(controls.Debug) {
		p.Debug, p.halted = !p.Debug, false
	}
	switch {
	case !p.Debug:
	case f.Clicked:
		p.scene.Inspect(f.Cursor.X, f.Cursor.Y)
	case f.Pressed.Has(controls.Freeze):
		p.halted = !p.halted
	case f.Pressed.Has(controls.StepTick):
		p.halted = true
		p.tick(f)
	case f.Pressed.Has(controls.NextStyle) && len(p.Library.Campaign.Styles) > 0:
		styles := p.Library.Campaign.Styles
		next := styles[(p.rules().StyleIndex(campaign.PlayedAs(p.Level, p.Header.As))+1)%len(styles)]
		attempt, err := p.Carry(p.Level, next.Archetype)
		p.fail(err)
		if err == nil {
			p.replace(attempt, newStage(p.art, attempt.Level, attempt.World))
			p.notices.Show("Style: "+p.rules().StyleTitle(next.Archetype), ui.Mint)
		}
	}
}

func (p *playScreen) mode() view.Mode {
	switch {
	case p.rewinding:
		return view.Rewinding
	case p.Scripted() && p.Screenshot == "":
		return view.Playback
	case p.Altered || p.Debug || p.Screenshot != "":
		return view.Testing
	}
	return view.Playing
}

func (p *playScreen) levelCanvas(dst *ebiten.Image) views.Canvas {
	alpha := p.clock.Alpha()
	if p.halted || p.Screenshot != "" {
		alpha = 1
	}
	return p.canvas(dst, p.stage, alpha, view.Level{
		ID: p.Level.ID, Clock: p.Seconds(), Mode: p.mode(), Gems: p.census.Gems, Counting: p.census.Counting(),
	})
}

func (p *playScreen) drawScene(dst *ebiten.Image) {
	p.scene.SetGhost(nil)
	if p.store.Settings.Ghost {
		p.scene.SetGhost(p.GhostWorld())
	}
	if p.transition.left > 0 && p.screen == screen(p) {
		p.drawTransition(dst)
		return
	}
	p.views.DrawLevel(p.levelCanvas(dst))
}

func (p *playScreen) draw(dst *ebiten.Image) {
	p.drawScene(dst)
	p.views.DrawHUD(p.levelCanvas(dst))
	p.drawRestart(dst)
	if p.Debug {
		p.drawDebugKeys(dst)
	}
}

func (p *playScreen) drawDebugKeys(dst *ebiten.Image) {
	freeze := "Freeze"
	if p.halted {
		freeze = "Go on"
	}
	key := func(a controls.Action, does string) ui.Hint {
		return ui.Hint{Control: p.store.Settings.Bindings.First(a, false).Label(), Does: does}
	}
	ui.Hints(dst, "Click an entity to inspect it.", key(controls.Debug, "Hide"),
		key(controls.NextStyle, "Style"), key(controls.Freeze, freeze), key(controls.StepTick, "Step"), key(controls.Rewind, "Rewind"))
}
