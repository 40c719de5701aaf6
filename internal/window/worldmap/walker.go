package worldmap

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/render"
)

// pace is the walker's least speed, in stops a second. It hurries over a long way.
const pace = 2.4

// Walker is the hero on a page.
type Walker struct {
	// Along is as [Page.At] takes it.
	Along           float64
	walking, turned bool
}

// Arriving returns a walker who comes onto the page from its left or its right.
func (p *Page) Arriving(fromLeft bool) Walker {
	from, to := p.ends()
	if fromLeft {
		return Walker{Along: from}
	}
	return Walker{Along: to, turned: true}
}

// Reach returns the open stop that is nearest to one, or false if all are locked.
func (p *Page) Reach(stop int) (int, bool) {
	for away := range len(p.Stops) {
		for _, i := range []int{stop - away, stop + away} {
			if i >= 0 && i < len(p.Stops) && p.Stops[i].Mark != Locked {
				return i, true
			}
		}
	}
	return 0, false
}

// Walk goes toward a stop for some seconds.
func (w *Walker) Walk(stop int, seconds float64) {
	left := float64(stop) - w.Along
	stride := pace * max(math.Abs(left), 1) * seconds
	w.walking = math.Abs(left) > stride
	if !w.walking {
		w.Along = float64(stop)
		return
	}
	w.Along, w.turned = w.Along+math.Copysign(stride, left), left < 0
}

// Draw draws the walker as a sprite.
func (w *Walker) Draw(dst *ebiten.Image, art *render.Art, p *Page, sheet string, seconds float64) {
	animation, lift := "idle", float64(p.footing())
	switch {
	case w.walking && p.Picture == "":
		animation = "jump"
	case w.walking:
		// It steps down from one mark, and up onto the next.
		const rim = 0.2
		animation = "run"
		lift *= max(1-math.Abs(w.Along-math.Round(w.Along))/rim, 0)
	}
	art.DrawStanding(dst, sheet, animation, seconds, p.At(w.Along).Sub(image.Pt(0, int(lift))), w.turned)
}
