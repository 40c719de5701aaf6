package brain

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type wayUp uint8

const (
	over wayUp = iota
	onHead
	onFeet
)

func (wayUp) Choices() []string { return []string{"over", "upside_down", "upright"} }

type flip struct {
	Who Who   `yaml:"who" default:"self" doc:"Who is turned."`
	To  wayUp `yaml:"to" doc:"The way that it ends up. over is the opposite of how it is."`
}

func (f *flip) Do(c Context) {
	for e := range f.Who.All(c) {
		e = cmp.Or(components.RiderOf(c.World, e), e) // a mount is the same way up as its rider
		if components.Alive(e) {
			steered := components.Steered(c.World, e)
			upsideDown := f.To == onHead || f.To == over && !upside.Own(c.World, steered)
			upside.Flip(c.World, e, upsideDown)
			upside.Flip(c.World, steered, upsideDown)
		}
	}
}

type upsideDown struct {
	Who Who `yaml:"who" default:"self" doc:"Who is."`
}

func (u *upsideDown) Holds(c Context) bool {
	return u.Who.holdsFor(c, func(e *world.Entity) bool { return e.Body.UpsideDown })
}

// StaysUpsideDown reports whether e would be upside down but for zones, carriers and gifts that run out.
func (side) StaysUpsideDown(w *world.World, e *world.Entity) bool {
	all, own := grants.Peek(w), upside.Own(w, e)
	start, end := grantsOf(all, e.ID)
	for _, g := range all[start:end] {
		if g.patch == nil || g.Until == 0 {
			continue
		}
		if gift := engine.World.Given(g.patch, world.Body); gift.IsValid() && gift.Addr().Interface().(*physics.Body).UpsideDown == own {
			return world.Body.In(e.Prefab()).UpsideDown
		}
	}
	return own
}
