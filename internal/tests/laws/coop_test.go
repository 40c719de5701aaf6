package laws

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// parted makes a level that is wider than the players can be apart, in which only one of them plays.
// The others hold what still says.
func (tr *Trial) parted(still func(tick int) world.Input) (l Level, mover int) {
	always := []string{Pick(tr, "conveyor", "ice", "wind", "crumble", "platform", "crusher", "lava", "water", "updraft")}
	l = tr.Level(Options{Width: Pick(tr, 32, 64), Ticks: 400, Players: tr.Between(2, 4), Always: always})
	mover = tr.IntN(l.Keys[0].Count())
	for tick := range l.Keys {
		for slot := range l.Keys[tick].Count() {
			if slot != mover {
				l.Keys[tick][slot].Held = still(tick)
			}
		}
	}
	return l, mover
}

func TestNobodyIsPutWhereThePlaceHarmsThem(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l, mover := tr.parted(func(int) world.Input { return 0 })
		level := tr.Load(l)
		if tr.OneIn(2) {
			level = tr.cut(level, tr.parts(l))
		}
		w := level.NewWorld(l.TPS, 0)
		var put [world.MaxPlayers]bool
		for tick, party := range l.Keys {
			for slot := range party {
				party[slot].Playing = party[slot].Playing && (slot == mover || (tick+37*slot)%130 < 125)
			}
			standing := 0
			for e := range components.Players(w) {
				if components.Alive(e) && !coop.Towed(w, e) {
					standing++
				}
			}
			w.StepParty(party)
			for _, event := range w.Events() {
				player := components.Player.GetEvenOff(event.Entity)
				if player == nil || player.Slot == mover {
					continue
				}
				why, _ := event.Details().(components.Cause)
				switch event.Type {
				case components.Joined, components.CaughtUp:
					put[player.Slot] = true
				case components.Respawned:
					put[player.Slot] = standing > 0 // when all are down, the checkpoint is the level's choice
				case components.Died, components.Hurt:
					// With no partner left to take them, they fare as a lone player does.
					if put[player.Slot] && byPlace(w, why.Cause) && slices.ContainsFunc(others(w, event.Entity), components.Alive) {
						tr.Fatalf("at tick %d player %d is harmed by %s at %v", w.Tick(), player.Slot+1, why.Cause, event.Entity.Body.Pos)
					}
				}
			}
		}
	})
}

// others returns a player's partners who are on their own feet.
func others(w *world.World, e *world.Entity) (partners []*world.Entity) {
	for partner, player := range components.Players(w) {
		if partner != e && !coop.Towed(w, partner) && !cameIn(w, player.Slot) {
			partners = append(partners, partner)
		}
	}
	return partners
}

// cameIn reports whether a player has joined or come back in this tick.
func cameIn(w *world.World, slot int) bool {
	e, _ := components.PlayerIn(w, slot)
	return slices.ContainsFunc(w.Events(), func(event world.Event) bool {
		return event.Entity == e && (event.Type.Name() == "joined" || event.Type.Name() == "respawned")
	})
}

// byPlace reports whether a harm is the doing of a place. Enemies and shots come to a player wherever they stand.
func byPlace(w *world.World, cause string) bool {
	by := w.Named(cause)
	if by == nil {
		return cause == "pit" || cause == "spikes"
	}
	if by.Has(components.Hazard) {
		return by.Body.Type == physics.Static
	}
	return by.Body.Solid && by.Has(components.Path)
}

func TestPlayersAreNeverLongApartNorLongOutOfPlay(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.Level(Options{Width: 90, Ticks: 400, TPS: 30, Players: tr.Between(2, 4)})
		var apart, out [world.MaxPlayers]int
		tr.Play(l, func(w *world.World) {
			leader := coop.Leader(w)
			for e, player := range components.Players(w) {
				far, waiting := &apart[player.Slot], &out[player.Slot]
				if *far++; leader == nil || !components.Alive(e) || within(e.Body.Feet().Sub(leader.Body.Feet()), coop.Reach) {
					*far = 0
				}
				if *waiting++; leader == nil || leader.Body.Pos != leader.Body.Prev || components.Alive(e) && !coop.Towed(w, e) {
					*waiting = 0
				}
				if *far > w.Ticks(4) || *waiting > w.Ticks(6) {
					tr.Fatalf("at tick %d player %d has been %d ticks out of reach, and %d out of play", w.Tick(), player.Slot+1, *far, *waiting)
				}
			}
		})
	})
}

func within(way, reach physics.Vec) bool {
	return max(way.X, -way.X) <= reach.X && max(way.Y, -way.Y) <= reach.Y
}

func TestOneWhoStaysPutNeverPullsBackOneWhoPlays(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		tap := Pick(tr, 0, world.Down, world.Use)
		l, mover := tr.parted(func(tick int) world.Input { return tap * world.Input(tick/10%2) })
		var since [world.MaxPlayers]physics.Box // where the mover last was, and all that the others have covered
		tr.Play(l, func(w *world.World) {
			components.CaughtUp.Each(w, func(e *world.Entity, to components.By) {
				roamed := since[components.Player.GetEvenOff(to.By).Slot]
				// An arena gathers the players wherever they are going. In the first tick, nobody has a last place.
				if w.Tick() > 1 && components.Player.GetEvenOff(e).Slot == mover && roamed.Max.Sub(roamed.Min).Within(3) &&
					!within(e.Body.Feet().Sub(since[mover].Min), coop.Reach) && components.CameraZone.Count(w) == 0 {
					tr.Fatalf("at tick %d player %d is brought back to %s", w.Tick(), mover+1, to.By.Name())
				}
			})
			for e, player := range components.Players(w) {
				here := physics.Box{Min: e.Body.Feet(), Max: e.Body.Feet()}
				if w.Tick() > 1 && player.Slot != mover {
					here = here.Union(since[player.Slot])
				}
				since[player.Slot] = here
			}
		})
	})
}
