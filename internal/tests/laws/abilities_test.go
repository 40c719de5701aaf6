package laws

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// teach gives a player most of the abilities that no built-in style has, in half of all trials or always.
func (tr *Trial) teach(player *Thing, always bool) {
	own := &Trial{Rand: rand.New(rand.NewPCG(tr.Seed, 1))}
	if own.OneIn(2) && !always {
		return
	}
	for _, choices := range [...][]string{
		{"Crouch", "{}", "{slide_speed: 13}", "{slide_speed: 17, slide_action: jump, creep_speed: 0}"},
		{"LedgeGrab", "{}", "{auto_climb: true}", "{jump_climbs: false, climb_time: 0.43}"},
		{"WallClimb", "{}", "{stamina: 1.3, rest_time: 0.7}", "{action: run, slip_speed: 0}"},
		{"Glide", "{}", "{speed: 13, time: 0.53}"},
		{"Skid", "{}", "{from: 2.9, braking: 17}"},
	} {
		if !own.OneIn(5) {
			player.Fields[choices[0]] = Pick(own, choices[1:]...)
		}
	}
}

func TestAbilitiesLeaveNobodyInAWallOrStuck(t *testing.T) {
	seen, trials := map[components.Move]bool{}, 0
	Seeds(t, 80, func(tr *Trial) {
		trials++
		thing := Pick(tr, "crusher", "block", "box", "platform", "water", "door", "rope")
		l := tr.Level(Options{Width: 20, Height: 14, Ticks: 300, Always: []string{thing}})
		tr.teach(&l.Things[0], true)
		for tick := range l.Keys { // a monkey seldom holds up or down for long
			for slot := range l.Keys[tick].Count() {
				l.Keys[tick][slot].Held |= [...]world.Input{0, world.Up, 0, world.Down}[(tick/40+slot)%4]
			}
		}
		heights := map[*world.Entity]float64{}
		w := tr.Play(l, func(w *world.World) {
			if err := soak.Check(w); err != nil {
				tr.Fatalf("tick %d: %v", w.Tick(), err)
			}
			components.Player.Each(w, func(e *world.Entity, player *components.PlayerData) {
				motor := components.Motor.GetEvenOff(e)
				if seen[motor.Move] = true; components.Alive(e) && player.FinishedAt == 0 && !coop.Towed(w, e) {
					passesNoWall(tr, w, e)
					entersNoSolid(tr, w, e)
					keepsItsShape(tr, w, e, motor, heights)
				}
			})
		})
		getsFree(tr, w)
	})
	for _, move := range strings.Fields("crouch creep slide skid hang mantle wall_climb wall_hold tired glide") {
		if !seen[components.Move(move)] && trials >= 20 {
			t.Errorf("nobody did %s", move)
		}
	}
}

// keepsItsShape holds if a body knows its full height, has grown into no tile, and has stamina within bounds.
func keepsItsShape(tr *Trial, w *world.World, e *world.Entity, motor *components.MotorData, heights map[*world.Entity]float64) {
	body, last := e.Body, heights[e]
	heights[e] = body.Size.Y
	own := cmp.Or(components.Player.Get(e).Ride.Size, body.Size) // a rider's body is that of the pair
	if full := world.Body.In(e.Prefab()).Size.Y; max(motor.Tall, own.Y) != full {
		tr.Fatalf("tick %d: %s is %v tall and would stand to %v, not %v", w.Tick(), e.Name(), body.Size.Y, motor.Tall, full)
	}
	if last != 0 && body.Size.Y > last && w.Grid().Buries(body.Box()) {
		tr.Fatalf("tick %d: %s has stood up into a tile", w.Tick(), describe(e))
	}
	if climb := components.WallClimb.Get(e); climb != nil && !(climb.Stamina >= 0 && climb.Stamina <= climb.MaxStamina) {
		tr.Fatalf("tick %d: %s has a stamina of %v", w.Tick(), e.Name(), climb.Stamina)
	}
}

// getsFree holds if down and then no key ends every hold on a wall, and stands up whoever has room.
func getsFree(tr *Trial, w *world.World) {
	var muted [world.MaxPlayers]bool // by a scene, which takes their keys
	for tick := range w.Ticks(0.7) {
		var held [world.MaxPlayers]world.Input
		for e, player := range components.Players(w) {
			held[player.Slot] = map[bool]world.Input{true: world.Down}[tick < w.Ticks(0.6)].For(e.Body)
		}
		w.StepParty(w.Party().Holding(held[:]...))
		world.Each2(w, components.Player, components.Motor, func(_ *world.Entity, player *components.PlayerData, motor *components.MotorData) {
			muted[player.Slot] = muted[player.Slot] || held[player.Slot]&^motor.Held != 0
		})
	}
	world.Each2(w, components.Player, components.Motor, func(e *world.Entity, player *components.PlayerData, motor *components.MotorData) {
		if !components.Alive(e) || muted[player.Slot] {
			return
		}
		taken := motor.TakenBy(w)
		tall := physics.Body{Size: physics.Vec{X: e.Body.Size.X + 1, Y: motor.Tall + 1}, UpsideDown: e.Body.UpsideDown}
		tall.Pos = tall.PosAt(e.Body)
		up := e.Body.Up()
		crowded := slices.ContainsFunc(w.Entities(), func(other *world.Entity) bool {
			return other.Body.Stops(e.Body) && other.Body.Box().Overlaps(tall.Box().Moved(physics.Vec{Y: up.Times(0.1)}))
		})
		roofed := w.Space().SweepY(e.Body, e.Body.Prev, up.Times(motor.Tall)).OK ||
			w.Space().SweepY(e.Body, e.Body.Pos, up.Times(motor.Tall)).OK
		if taken == components.Hanging || taken == components.WallClimbing ||
			motor.Tall != 0 && taken != components.Sliding && !roofed && !crowded {
			tr.Fatalf("%s is stuck in %s, and is %v tall", describe(e), motor.Move, e.Body.Size.Y)
		}
	})
}
