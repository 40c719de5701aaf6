//go:build !js

package screens

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/live"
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

// liveTools are what --watch gives a level's designer.
type liveTools struct {
	live.Overlay
	on, hidden bool
	// deaf is the time left in which clicks are ignored.
	deaf time.Duration
}

// startLive must come before any world is made.
func (g *game) startLive() {
	g.live.on = g.Watch && g.Screenshot == "" && g.views.Draws(liveLayer)
	if g.live.on {
		g.Library.Registry.Systems = live.TakingTurns(g.Library.Registry.Systems)
	}
}

// updateLive keeps the audit on the level in play, and returns the frame without any click that it has taken.
func (g *game) updateLive(f controls.Frame, dt time.Duration) controls.Frame {
	l, p := &g.live, g.playing
	if !l.on || p == nil {
		return f
	}
	l.Follow(p.again.Level, p.again.Header, p.World)
	g.fail(l.Failure())
	l.deaf = max(l.deaf-dt, 0)
	if f.Interrupted {
		l.deaf = focusClick
	}
	if !p.current() {
		return f
	}
	if f.Struck == controls.Key(liveKey) {
		l.hidden = !l.hidden
	}
	if f.Clicked && !l.hidden && l.deaf == 0 && !p.Scripted() && p.outcome == nil {
		f.Clicked = false
		if !p.Debug || !p.scene.Inspect(f.Cursor.X, f.Cursor.Y) {
			p.standAt(f.Cursor)
		}
	}
	return f
}

func (p *playScreen) standAt(pixel image.Point) {
	at := p.scene.PlaceOf(pixel)
	if !live.CanStand(p.World, at) {
		return
	}
	p.change(p.Alter) // first, as a recording ends with the state that it led to
	live.Stand(p.World, at)
	p.mirror.Changed()
	p.live.ShowArcs(at)
}

func (g *game) drawLive(f *view.Frame) {
	if g.live.hidden || f.Level.Mode == view.Preview {
		return
	}
	bottom := view.Height
	if g.Debug {
		bottom -= debugKeysHeight
	}
	g.live.Draw(f, liveKey.String(), bottom)
}
