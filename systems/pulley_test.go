package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

// atwood hangs a box of mass 1 and another from wheels 40 over them.
func atwood(t *testing.T, mass float64, joint string) *ledgetest.Room {
	return room(t, tower, at("player", 3, 2), named("light", at("box", 20, 60, "Joints: [{type: pulley, to: heavy, "+joint+"}]")),
		named("heavy", at("box", 30, 60, fmt.Sprintf("Body: {mass: %v}", mass))))
}

func TestAPulleySharesTheWeight(t *testing.T) {
	for _, c := range []struct{ mass, ratio float64 }{{1, 1}, {3, 1}, {20, 1}, {2, 2}, {4, 2}, {0.05, 1}} {
		r := atwood(t, c.mass, fmt.Sprint("wheel: [0, 40], ratio: ", c.ratio))
		r.Play("20")
		sinking := 68.75 * 0.4 * (c.mass - c.ratio) / (c.mass + c.ratio*c.ratio)
		near(t, "the heavy one's speed", r.Body("heavy").Vel.Y, -sinking, 0.3)
		near(t, "the rope", r.Body("light").Pos.Y-60, c.ratio*(60-r.Body("heavy").Pos.Y), 0.01)
	}
}

func TestAPulleyGainsNoEnergy(t *testing.T) {
	for _, mass := range []float64{1, 1.5, 20} {
		r := atwood(t, mass, "wheel: [3, 6], to_wheel: [-2, 6]")
		energy := func() (sum float64) {
			for _, b := range []*physics.Body{r.Body("light"), r.Body("heavy")} {
				sum += b.Mass * (68.75*(b.Centre().Y-61) + b.Vel.Len()*b.Vel.Len()/2)
			}
			return sum
		}
		r.Watch("1000", func() {
			if energy() > 1 || r.Body("heavy").Pos.Y < 52 {
				t.Fatalf("mass %v, tick %d: the energy is %v, and the heavy one is at %v", mass, r.Tick(), energy(), r.Body("heavy").Pos)
			}
		})
	}
}

func TestAPulleyGoesSlackAndBreaks(t *testing.T) {
	r := atwood(t, 1, "wheel: [0, 10], length: 30, strength: 100")
	r.Play("15")
	near(t, "a free fall", r.Body("light").Vel.Y, -68.75*0.3, 0.3)
	r.Play("10")
	same(t, "snaps", r.Count("snapped", "light"), 1)
}

func TestABalanceLiftSinksUnderAPlayer(t *testing.T) {
	r := room(t, tower, at("hero", 16.5, 14), at("balance_lift", 20, 10))
	r.Play("200")
	near(t, "the player", r.Body("player").Pos.Y, 10.5, 0.05)
	r.Play("20 jump; 60")
	near(t, "after a jump", r.Body("player").Pos.Y, 10.5, 0.05)
	heights := 0.0
	for _, e := range r.Entities() {
		if e.Archetype() == "balance_pan" {
			heights += e.Body.Pos.Y
		}
	}
	near(t, "the pans' heights", heights, 10+16.5, 0.1)
}

func TestABalanceLiftWorksUpsideDown(t *testing.T) {
	const turned = "Body: {upside_down: true}"
	r := room(t, tower, at("hero", 16.5, 12.3, turned), at("balance_lift", 20, 10, turned))
	r.Play("200")
	near(t, "the player's feet", r.Body("player").Top(), 17.5, 0.05)
	near(t, "the other pan", min(r.Entities()[2].Body.Pos.Y, r.Entities()[3].Body.Pos.Y), 11, 0.1)
}
