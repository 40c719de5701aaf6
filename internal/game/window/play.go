package window

import (
	"cmp"
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/game/camera"
	"github.com/ledge-engine/ledge/internal/game/clock"
	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/internal/game/run"
	"github.com/ledge-engine/ledge/internal/game/ui"
	"github.com/ledge-engine/ledge/physics"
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
	scene *render.Scene
	// again is what a restart starts from.
	again run.Setup
	gems  int

	clock clock.Clock
	latch controls.Latch
	// mouse is its motion since the last tick.
	mouse physics.Vec
	// freeze is the seconds left of a hit's pause.
	freeze float64
	// halted is the debugger's pause.
	halted, rewinding bool
	// outcome is set at the goal.
	outcome *outcome
}

// play starts an attempt in place of any other.
func (g *game) play(setup run.Setup) error {
	if g.playing != nil {
		g.fail(g.playing.StopRecording())
	}
	start := setup
	if setup.Script == nil {
		start.Header.Invincible = g.store.Settings.Assists.Invincible
		if best, ok := g.best(setup.Level, setup.Header.As); ok && g.store.Settings.Ghost {
			start.Ghost = best.Ghost
		}
	}
	attempt, err := run.Start(start)
	if err != nil {
		return err
	}
	p := &playScreen{game: g, again: setup}
	p.show(attempt, newScene(g.art, attempt.Level, attempt.World))
	g.playing = p
	p.resume()
	return nil
}

func (g *game) leaveLevel() error {
	p := g.playing
	if g.playing = nil; p == nil {
		return nil
	}
	return p.StopRecording()
}

func newScene(art *render.Art, level *content.Level, w *world.World) *render.Scene {
	return render.NewScene(art, render.Stage{Theme: level.Theme, Art: level.Art}, w)
}

func (p *playScreen) show(attempt *run.Run, scene *render.Scene) {
	p.Run, p.scene, p.gems = attempt, scene, components.Gems(attempt.World.Level())
	p.sound.Music(cmp.Or(attempt.Level.Music, p.art.Theme(attempt.Level.Theme).Music))
}

// replace goes on with an attempt that [run.Run.Carry] made.
func (p *playScreen) replace(attempt *run.Run, scene *render.Scene) {
	p.change(p.StopRecording)
	scene.Continue(p.scene)
	p.show(attempt, scene)
	p.again.Level, p.again.Header.As, p.outcome = attempt.Level, attempt.Header.As, nil
}

// change does something to the attempt, and tells the player if that has cut a recording's file short.
func (p *playScreen) change(do func() error) {
	wasRecording := p.RecordsToFile()
	if p.fail(do()); wasRecording && !p.RecordsToFile() {
		p.fail(errors.New("the recording ends here, as it can't hold that change; restart the level to record again"))
	}
}

func (p *playScreen) resume() {
	p.screen = p
	p.latch.Reset()
}

func (p *playScreen) restart() { p.wipe.Start(func() { p.fail(p.play(p.again)) }) }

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
	case f.Pressed.Has(controls.Pause) || f.Interrupted && !p.Watch && !p.Scripted():
		p.sound.Play("pause")
		p.screen = newPause(p)
		return
	case f.Pressed.Has(controls.Restart):
		p.restart()
		return
	}
	p.latch.Feed(f)
	p.mouse.X += float64(f.Moved.X)
	p.mouse.Y -= float64(f.Moved.Y)
	p.debug(f)

	speed := percent(p.store.Settings.Assists.Speed)
	p.Assisted = p.Assisted || speed < 1 || p.halted
	p.rewinding = f.Held.Has(controls.Rewind) && p.canRewind()
	if p.freeze > 0 {
		p.freeze -= dt.Seconds() * speed
		return
	}
	for range p.clock.Advance(dt, float64(p.World.TPS())*speed) {
		switch {
		case p.rewinding:
			p.back()
		case !p.halted && p.freeze <= 0:
			p.tick(f)
		}
	}
	if p.outcome != nil && !p.Scripted() && p.World.Tick() >= p.Player().FinishedAt+p.World.Ticks(celebration) {
		p.screen = newResults(p)
	}
}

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
		KeyName: func(action string) string { return p.mapper.LabelByName(&s.Bindings, action) },
		Look: camera.LookSettings{
			Sensitivity: physics.Vec{X: percent(s.LookX.Sensitivity), Y: percent(s.LookY.Sensitivity)},
			InvertX:     s.LookX.Invert, InvertY: s.LookY.Invert,
		},
	}
}

func (p *playScreen) tick(f controls.Frame) {
	held := world.Input(p.latch.Tick())
	if p.outcome != nil {
		held = 0
	}
	p.fail(p.Step(held))
	cues := p.scene.Tick(render.Controls{Input: p.World.Input(), Stick: physics.Vec(f.Look), Mouse: p.mouse})
	p.mouse, p.freeze = physics.Vec{}, cues.Freeze
	if p.freeze > 0 {
		p.clock.Complete()
	}
	for _, sound := range cues.Sounds {
		p.sound.PlayAt(sound.Name, sound.At.X, sound.At.Y)
	}
	if p.outcome == nil && p.Finished() {
		p.outcome = p.finish()
	}
}

func (p *playScreen) back() {
	if p.Back() {
		p.scene.Rewound()
	}
	p.latch.Tick() // presses made on the way back are spent there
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
		next := styles[(p.styleIndex(playedAs(p.Level, p.Header.As))+1)%len(styles)]
		attempt, err := p.Carry(p.Level, next.Archetype)
		if p.fail(err); err == nil {
			p.replace(attempt, newScene(p.art, attempt.Level, attempt.World))
			p.notices.Show("Style: "+p.styleTitle(next.Archetype), ui.Mint)
		}
	}
}

func (p *playScreen) drawScene(dst *ebiten.Image) {
	alpha := p.clock.Alpha()
	if p.halted || p.Screenshot != "" {
		alpha = 1
	}
	p.scene.SetGhost(nil)
	if p.store.Settings.Ghost {
		p.scene.SetGhost(p.GhostWorld())
	}
	p.scene.Draw(dst, alpha)
}

func (p *playScreen) draw(dst *ebiten.Image) {
	p.drawScene(dst)
	p.drawHUD(dst)
}
