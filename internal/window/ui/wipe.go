package ui

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
)

// WipeTime is how long a wipe takes.
const WipeTime = 440 * time.Millisecond

const wipeHalf = WipeTime / 2

// Wipe hides a change of screen behind a wave of tiles.
type Wipe struct {
	// Held keeps it shut, and puts off the change.
	Held bool

	change func()
	left   time.Duration
}

// Start covers the view, calls change, and uncovers it.
func (w *Wipe) Start(change func()) { w.change, w.left = change, 2*wipeHalf }

// Uncover shows a change that has just been made, and drops any that was to come.
func (w *Wipe) Uncover() { w.change, w.left = nil, wipeHalf }

// Covering reports whether the change is still to come. The old screen takes no input meanwhile.
func (w *Wipe) Covering() bool { return w.change != nil }

// Done returns how far it has come, which is 1 while there is none.
func (w *Wipe) Done() float64 { return 1 - float64(w.left)/float64(WipeTime) }

// Update lets dt pass.
func (w *Wipe) Update(dt time.Duration) {
	w.left = max(w.left-dt, 0)
	if change := w.change; change != nil && w.left <= wipeHalf {
		if w.left = wipeHalf; !w.Held {
			w.change = nil
			change()
		}
	}
}

// Draw paints the tiles.
func (w *Wipe) Draw(dst *ebiten.Image) {
	if w.left == 0 {
		return
	}
	const tile, wave = 40, 0.6 // wave is the share of a half that the front takes to cross the view
	view := display.Bounds()
	phase := 2 - float64(w.left)/float64(wipeHalf)
	for y := 0; y < view.Dy(); y += tile {
		for x := 0; x < view.Dx(); x += tile {
			local := phase - wave*float64(x+y)/float64(view.Dx()+view.Dy())
			grown := min(local, 2-wave-local, 1-wave) / (1 - wave)
			if inset := int((1 - grown) * tile / 2); inset < tile/2 {
				Fill(dst, Box(x, y, tile, tile).Inset(inset), Ink)
			}
		}
	}
}
