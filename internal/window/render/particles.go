package render

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
)

const (
	mostParticles = 2000
	drag          = 4.0 // a second
	// skim is how much of its upward speed a particle thrown from the feet keeps.
	skim = 0.3
)

// particle plays its sheet once along a curve that is fixed at its birth, so it is smooth at any frame rate.
type particle struct {
	sheet          string
	from, velocity physics.Vec
	fall           float64
	born, life     float64
	// pace makes the particles of one burst end at different times.
	pace       float64
	upsideDown bool
}

func (s *Scene) throw(effect components.Effect, b *physics.Body, now float64) {
	if effect.Particles == "" {
		return
	}
	fx, length := &s.effects, s.art.sheet(effect.Particles).Animation(assets.Idle).Seconds()
	from := physics.Vec{X: b.Pos.X, Y: b.Level(b.Size.Y*effect.From - sink(s.world.Grid(), b, b.Feet()))}
	if effect.From == 0 {
		from.Y = (-b.Up()).Higher(from.Y, from.Y+b.Prev.Y-b.Pos.Y) // A jump has left the ground by the end of its tick.
	}
	for i := range min(effect.Count, mostParticles-len(fx.particles)) {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + fx.random.Float64()) / float64(effect.Count))
		if effect.From == 0 {
			sin = math.Abs(sin) * skim
		}
		way, pace := b.Upright(physics.Vec{X: cos, Y: sin}), 0.75+fx.random.Float64()/2
		fx.particles = append(fx.particles, particle{
			sheet: effect.Particles, from: from.Add(way.Scale(b.Size.X / 4)), fall: b.Up().Times(effect.Fall),
			velocity: way.Scale(effect.Spread * (0.6 + 0.8*fx.random.Float64())),
			born:     now, life: length / pace, pace: pace, upsideDown: b.UpsideDown,
		})
	}
}

func (f *Shot) drawParticles() {
	for _, p := range f.effects.particles {
		age := f.seconds - p.born
		if age >= p.life {
			continue
		}
		at := p.from.Add(p.velocity.Scale(-math.Expm1(-drag*age) / drag))
		at.Y -= p.fall * age * age / 2
		fig := f.art.sheet(p.sheet).frame(assets.Idle, age*p.pace).figure(tile())
		fig.feet, fig.flipped = camera.Spot(at), p.velocity.X < 0
		fig.feet.Y += float64(fig.size().Y / 2)
		if fig.upsideDown = p.upsideDown; p.upsideDown {
			fig.feet.Y -= float64(fig.size().Y)
		}
		fig.draw(f.dst, f.origin)
	}
}
