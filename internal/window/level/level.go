// Package level is the screen of a level in play. It turns frames into ticks, and shows what they did.
package level

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/clock"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// hurriedTicks is how many ticks a frame runs on the way to a screenshot.
const hurriedTicks = 1000

// Screen is a level in play.
type Screen struct {
	*shell.Shell
	*play.Attempt
	shell.Stage
	travel

	// shown is the world on the screen. Online it is a prediction, and otherwise the attempt's own.
	shown  *world.World
	online *prediction
	clock  clock.Clock
	// latches and Styles are by the roster's slots.
	latches    [world.MaxPlayers]controls.Latch
	Styles     [world.MaxPlayers]string
	restarting hold
	// asked are the actions that the content of the level askedIn names.
	asked   world.Input
	askedIn *content.Level
	// mouse is its motion since the last tick, and stick is where the one that looks is.
	mouse, stick physics.Vec
	// freeze is the seconds left of a hit's pause.
	freeze float64
	// halted is the debugger's pause.
	halted, rewinding bool
	// live is set if the players give the tick that is running, and not a script.
	live bool
	// heard is set once the game's hooks have been told of the end, and next is what they chose to follow it.
	heard bool
	next  func()
	// offstage is where a transition draws a room.
	offstage *ebiten.Image
}

// Of returns the open level, or nil.
func Of(g *shell.Shell) *Screen {
	p, _ := g.Playing.(*Screen)
	return p
}

// Enter goes to a level behind a wipe.
func Enter(g *shell.Shell, level *content.Level, style string) {
	EnterWith(g, run.Setup{Level: level, Header: replay.Header{As: style}})
}

// EnterWith is [Enter] for any attempt.
func EnterWith(g *shell.Shell, setup run.Setup) {
	if g.Play.Guest() {
		Refuse(g, play.ErrGuest)
		return
	}
	shell.Prepare(g.Art, setup.Level, setup.Header.As)
	g.Wipe.Start(func() { g.Fail(Start(g, setup)) })
}

// Start plays a level at once, in place of any other.
func Start(g *shell.Shell, setup run.Setup) error {
	return began(g, g.Play.Play(setup, startingParty(g, setup)))
}

// began shows the attempt that the session has started, unless it failed to. Online, that is shown when the room begins it.
func began(g *shell.Shell, err error) error {
	if err == nil && g.Play.Online == nil {
		Show(g)
	}
	return err
}

// Show gives the window to the session's attempt.
func Show(g *shell.Shell) {
	p := &Screen{Shell: g, Attempt: g.Play.Attempt, shown: g.Play.Attempt.World}
	g.Playing, g.Play.OnTick = p, p.ticked
	if g.Play.Online == nil {
		p.adopt()
	} else {
		p.predict(g.Play.Online.Round())
		g.Play.OnTick = p.confirmedOnline
	}
	p.show(shell.NewStage(g.Art, p.Level, p.shown))
	p.showNotes()
	p.Resume()
}

func (p *Screen) show(on shell.Stage) {
	p.Stage, p.travel = on, travel{ways: rooms.Exits(on.Room.Level), before: p.before, atDoorstep: p.atDoorstep}
	p.Sound.Music(cmp.Or(on.Room.Music, p.Art.Theme(on.Room.Theme).Music))
}

// Replace goes on with an attempt that [run.Run.Carry] made.
func (p *Screen) Replace(attempt *run.Run, on shell.Stage) {
	p.Play.Replace(attempt)
	p.shown = p.World
	if on.Room.Room == p.Room.Room {
		on.Scene.Continue(p.Scene)
	}
	p.show(on)
	p.showNotes()
	p.Styles[0], p.heard, p.next = "", false, nil
}

// Resume implements [shell.Level].
func (p *Screen) Resume() {
	p.Screen = p
	for slot := range p.latches {
		p.latches[slot].Reset()
	}
	p.restarting = hold{}
}

// Name implements [shell.Screen].
func (p *Screen) Name() string { return lang.Text(p.Level.Name) }

// Update implements [shell.Screen].
func (p *Screen) Update(f controls.Frame, dt time.Duration) {
	p.applySettings()
	switch {
	case p.Still:
		for n := 0; n < hurriedTicks && p.Scripted(); n++ {
			p.tick()
		}
		return
	// Whoever uses --watch or --input is looking on from another window, and online nothing would stop.
	case (f.Pressed.Has(controls.Pause) || f.Interrupted && !p.Play.Watch && !p.Scripted() && !p.Play.InRoom()) &&
		p.Views.Has(shell.PauseName):
		p.Sound.Play("pause")
		p.Play.Save()
		p.Session.Open(shell.PauseName)
		return
	case p.AskedScreen(f) != "":
		p.Session.Open(p.AskedScreen(f))
		return
	case p.AsksForMap(f) && p.Connected():
		p.Session.Open(chart.Name)
		return
	case p.CanRestart() && p.restarting.update(f, dt):
		p.Restart()
		return
	}
	p.feed(f)
	p.mouse.X += float64(f.Moved.X)
	p.mouse.Y -= float64(f.Moved.Y)
	p.stick = physics.Vec(f.Look)
	if p.debug(f); p.online != nil {
		return
	}

	speed := shell.Percent(p.Settings.Assists.Speed)
	p.Assisted = p.Assisted || p.halted
	p.rewinding = f.Held.Has(controls.Rewind) && p.canRewind()
	if p.transition.left > 0 {
		p.transition.left -= dt.Seconds()
		return
	}
	if late.Waiting() {
		return
	}
	p.readAhead()
	if p.freeze > 0 {
		p.freeze -= dt.Seconds() * speed
		return
	}
	for range p.clock.Advance(dt, float64(p.World.TPS())*speed) {
		switch {
		case !p.Takes(p): // a hook has opened a screen
		case p.transition.left > 0:
		case p.rewinding:
			p.back()
		case !p.halted && p.freeze <= 0:
			p.tick()
		}
	}
	for n := 0; n < skippedTicks && p.skipping() && p.Takes(p) && !p.halted && !p.rewinding; n++ {
		p.tick()
	}
	p.followEnding()
}

func (p *Screen) canRewind() bool {
	return (p.Debug || p.Settings.Assists.Rewind) && p.Outcome == nil && !p.heard && p.online == nil
}

func (p *Screen) applySettings() {
	s := p.Settings
	s.Offer(p.Play.Library.Actions, p.Offered)
	p.AllowRewind(p.canRewind())
	p.Scene.Options = render.Options{
		ReduceShake: s.ReduceShake, ReduceFlashing: s.ReduceFlashing, Debug: p.Debug,
		KeyName: p.KeyName, KeyOf: p.KeyOf,
		Look: camera.LookSettings{
			Sensitivity: physics.Vec{X: shell.Percent(s.LookX.Sensitivity), Y: shell.Percent(s.LookY.Sensitivity)},
			InvertX:     s.LookX.Invert, InvertY: s.LookY.Invert,
		},
	}
}

// Hurry runs the script to its end and the level to a tick, in no time.
func (p *Screen) Hurry(tick int) {
	p.applySettings()
	for p.Scripted() || p.World.Tick() < tick {
		p.tick()
	}
}

func (p *Screen) tick() {
	p.live = !p.Scripted() && !p.Still
	if p.Still {
		p.Mirror.Forget() // the one frame shows the events of the last tick
	}
	p.noteDoorstep()
	p.Play.Confirm(p.Play.Step(p.nextParty()))
}

// ticked shows what a confirmed tick did.
func (p *Screen) ticked() {
	p.showWarnings()
	if !p.live {
		p.adopt()
	}
	p.noteTravel(p.World.Events())
	p.showTick(p.World.Events())
	if p.live {
		p.Views.Tick(p.Session, p.Mirror)
		p.tellEnding()
	}
}

func (p *Screen) showWarnings() {
	for _, warning := range engine.World.TakeWarnings(p.World) {
		if (warning.Limit || p.Debug || p.Play.Watch) && !p.Notices.Showing(warning.Text) {
			p.Notices.Show(warning.Text, ui.Gold)
		}
	}
}

// showTick takes in the step that the shown world has just made.
func (p *Screen) showTick(events []world.Event) {
	p.followTravel()
	held := p.shown.InputOf(p.SlotOf(p.Roster.First()))
	cues := p.Stepped(p.Stage, events, camera.Controls{Input: held, Stick: p.stick, Mouse: p.mouse})
	p.mouse, p.freeze = physics.Vec{}, cues.Freeze
	if p.skipping() {
		p.freeze = 0
	}
	if p.online == nil && (p.freeze > 0 || p.transition.left > 0) {
		p.clock.Complete()
	}
	p.playSounds(cues)
}

func (p *Screen) playSounds(cues render.Cues) {
	if p.skipping() {
		return
	}
	for _, sound := range cues.Sounds {
		p.Sound.PlayAt(sound.Name, sound.At.X, sound.At.Y)
	}
}

// Chips is a button to pause, while the mouse moves.
func (p *Screen) Chips() []shell.Chip {
	if p.MouseMoved() && !p.Debug && p.Views.Has(shell.PauseName) {
		return []shell.Chip{shell.PauseChip()}
	}
	return nil
}

func (p *Screen) back() {
	if p.Back() {
		p.wentBack()
	}
	p.nextParty() // presses made on the way back are spent there
}

// debug answers the debugger's keys.
func (p *Screen) debug(f controls.Frame) {
	if f.Pressed.Has(controls.Debug) {
		p.Debug, p.halted = !p.Debug, false
	}
	switch {
	case !p.Debug:
	case f.Clicked:
		p.Scene.Inspect(p.PixelAt(f).X, p.PixelAt(f).Y)
	case p.online != nil: // the rest would part this game from the others
	case f.Pressed.Has(controls.Freeze):
		p.halted = !p.halted
	case f.Pressed.Has(controls.StepTick):
		p.halted = true
		p.tick()
	case f.Pressed.Has(controls.NextStyle) && len(p.Play.Library.Campaign.Styles) > 0:
		styles := p.Play.Library.Campaign.Styles
		next := styles[(p.Play.Rules().StyleIndex(campaign.PlayedAs(p.Level, p.Header.As))+1)%len(styles)]
		attempt, err := p.Carry(p.Level, next.Archetype)
		p.Fail(err)
		if err == nil {
			p.Replace(attempt, shell.NewStage(p.Art, attempt.Level, attempt.World))
			p.Notices.Show(lang.Text("Style: {style}", p.Play.Rules().StyleTitle(next.Archetype)), ui.Mint)
		}
	}
}

func (p *Screen) mode() view.Mode {
	switch {
	case p.rewinding:
		return view.Rewinding
	case p.Scripted() && !p.Still:
		return view.Playback
	case p.Altered || p.Debug || p.Still:
		return view.Testing
	}
	return view.Playing
}

// LevelCanvas implements [shell.Level].
func (p *Screen) LevelCanvas(dst *ebiten.Image) views.Canvas {
	alpha, shown := p.clock.Alpha(), run.Run{Setup: p.Setup, World: p.shown}
	if p.halted || p.Still || p.online != nil && p.online.waited > 0 {
		alpha = 1
	}
	return p.Canvas(dst, p.Stage, alpha, view.Level{
		ID: p.Level.ID, Clock: shown.Seconds(), Mode: p.mode(), Gems: p.Census.Gems, Counting: p.Census.Counting(),
	})
}

// DrawScene implements [shell.Level].
func (p *Screen) DrawScene(dst *ebiten.Image) {
	p.Scene.SetGhost(nil)
	if p.Settings.Ghost {
		p.Scene.SetGhost(p.GhostWorld())
	}
	if p.transition.left > 0 && p.Screen == shell.Screen(p) {
		p.drawTransition(dst)
		return
	}
	p.Views.DrawLevel(p.LevelCanvas(dst))
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(dst *ebiten.Image) {
	p.DrawScene(dst)
	p.Views.DrawHUD(p.LevelCanvas(dst))
	p.drawRestart(dst)
	if p.Debug {
		p.drawDebugKeys(dst)
	}
}

func (p *Screen) drawDebugKeys(dst *ebiten.Image) {
	freeze := "Freeze"
	if p.halted {
		freeze = "Go on"
	}
	key := func(a controls.Action, does string) ui.Hint {
		return ui.Hint{Control: p.Settings.Bindings.First(a, false).Label(), Does: does}
	}
	hints := []ui.Hint{key(controls.Debug, "Hide")}
	if p.online == nil {
		hints = append(hints,
			key(controls.NextStyle, "Style"), key(controls.Freeze, freeze), key(controls.StepTick, "Step"), key(controls.Rewind, "Rewind"))
	}
	ui.Hints(dst, "Click an entity to inspect it.", hints...)
}
