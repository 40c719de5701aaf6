//go:build !js

package level

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/live"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

const (
	// liveKey isn't among the fixed controls, as players' settings may have it bound.
	liveKey = ebiten.KeyF5
	// focusClick is how long after the focus returns a click is taken for the one that brought it.
	focusClick = 250 * time.Millisecond
	// debugKeysHeight is the room that the debugger's hints take.
	debugKeysHeight = 22
)

// Tools are what --watch gives a level's designer.
type Tools struct {
	live.Overlay
	g          *shell.Shell
	on, hidden bool
	// deaf is the time left in which clicks are ignored.
	deaf time.Duration
}

// Start must come before any world is made.
func (l *Tools) Start(g *shell.Shell) {
	l.g, l.on = g, g.Play.Watch && !g.Still && g.Views.Draws(shell.LiveLayer)
	if l.on {
		g.Play.Library.Registry.Systems = live.TakingTurns(g.Play.Library.Registry.Systems)
	}
}

// Update keeps the audit on the level in play, and returns the frame without any click that it has taken.
func (l *Tools) Update(f controls.Frame, dt time.Duration) controls.Frame {
	p := Of(l.g)
	if !l.on || p == nil {
		return f
	}
	l.Follow(p.Again.Level, p.Again.Header, p.World)
	p.Fail(l.Failure())
	l.deaf = max(l.deaf-dt, 0)
	if f.Interrupted {
		l.deaf = focusClick
	}
	if !p.Takes(p) {
		return f
	}
	if f.Struck == controls.Key(liveKey) {
		l.hidden = !l.hidden
	}
	if f.Clicked && !l.hidden && l.deaf == 0 && !p.Scripted() && p.Outcome == nil {
		f.Clicked = false
		if at := p.PixelAt(f); !p.Debug || !p.Scene.Inspect(at.X, at.Y) {
			l.standAt(p, at)
		}
	}
	return f
}

func (l *Tools) standAt(p *Screen, pixel image.Point) {
	at := p.Scene.PlaceOf(pixel)
	if !live.CanStand(p.World, at) {
		return
	}
	p.Fail(p.Alter()) // first, as a recording ends with the state that it led to
	live.Stand(p.World, at)
	p.Mirror.Changed()
	l.ShowArcs(at)
}

// DrawLayer draws the audit and the arcs.
func (l *Tools) DrawLayer(f *view.Frame) {
	if l.hidden || f.Level.Mode == view.Preview {
		return
	}
	bottom := display.Height
	if l.g.Debug {
		bottom -= debugKeysHeight
	}
	l.Draw(f, liveKey.String(), bottom)
}
