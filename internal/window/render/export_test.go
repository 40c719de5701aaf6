package render

import "github.com/hajimehoshi/ebiten/v2"

// DrawGround draws the scenery and tiles in view over the backdrop, from patches or else one by one.
func (s *Scene) DrawGround(screen *ebiten.Image, patched bool) {
	f := s.Shoot(screen, 1)
	f.drawBackdrop()
	for c := range coats {
		if patched {
			f.drawPatches(f.dst, c)
		} else {
			coatPainters[c](&f.ground)
		}
	}
}

// Draw draws every layer.
func (s *Scene) Draw(screen *ebiten.Image, alpha float64) {
	f := s.Shoot(screen, alpha)
	for _, layer := range Layers {
		layer.Draw(f)
	}
}
