package laws

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestThingsStayWhole(t *testing.T) {
	Seeds(t, 100, func(tr *Trial) {
		hanging := map[world.ID]int{}
		l := tr.Level(Options{Always: []string{Pick(tr, "rope", "conveyor", "platform", "teleporter", "box", "block")}})
		tallies := tr.aTallyOfAnEventIsTheirNumber(&l)
		tr.Play(l, tallies, tr.aSnapshotGoesOnExactly(l), tr.whatIsKilledDiesOnce(), tr.allThatIsAskedCanBeDone, func(w *world.World) {
			if err := soak.Check(w); err != nil {
				tr.Fatalf("tick %d: %v", w.Tick(), err)
			}
			noJointIsTorn(tr, w)
			for _, e := range w.Entities() {
				if components.Alive(e) && !e.Has(components.Attached) && !coop.Towed(w, e) { // those go where their carriers do
					passesNoWall(tr, w, e)
					hidesNoSpeed(tr, w, e)
					if player := components.Player.Get(e); player != nil && player.FinishedAt != 0 {
						continue // nothing kills them now, so a crusher goes through them and a pit holds them
					}
					entersNoSolid(tr, w, e)
					hanging[e.ID] = doesNotHang(tr, w, e, hanging[e.ID])
				}
			}
		})
	})
}

// aSnapshotGoesOnExactly holds if a twin that is restored from the run has the same hashes from there.
func (tr *Trial) aSnapshotGoesOnExactly(l Level) check {
	const span = 30
	twin, from := tr.Load(l).NewWorld(l.TPS, 1), tr.Between(1, len(l.Keys)-span)
	// The twin has had another life, of which nothing may be left.
	for _, party := range l.Keys[:span] {
		twin.StepParty(party.Holding(world.Right|world.Jump, world.Left))
	}
	hashes := make(chan uint64, span)
	return func(w *world.World) {
		switch since := w.Tick() - from; {
		case since == 0:
			twin.Restore(w.Snapshot())
			go func() { // at once, as worlds share nothing
				for _, party := range l.Keys[from : from+span] {
					twin.StepParty(party)
					hashes <- twin.Hash()
				}
			}()
		case since > 0 && since <= span && w.Hash() != <-hashes:
			tr.Fatalf("tick %d: a world that was restored at tick %d differs", w.Tick(), from)
		}
	}
}

func noJointIsTorn(tr *Trial, w *world.World) {
	const far = 1.5
	for _, joint := range *components.MadeJoints.Get(w) {
		prop, other := w.Find(joint.Prop), w.Find(joint.Other)
		if prop == nil || !components.Alive(prop) || joint.Other != 0 && (other == nil || !components.Alive(other)) {
			continue
		}
		var base *physics.Body
		if other != nil {
			base = other.Body
		}
		if link := components.Link.Get(prop); link != nil && link.Since != components.Chain.GetEvenOff(w.Find(link.Chain)).Made {
			continue // its chain has been made anew, and it goes in the next tick
		}
		if stretch := engine.Physics.Stretch(&joint.Joint, prop.Body, base); stretch > far {
			tr.Fatalf("tick %d: a joint of %s is torn by %.2f", w.Tick(), prop.Name(), stretch)
		}
	}
}

// passesNoWall follows the middle of a body across and then up, and up and then across. One way must be open.
func passesNoWall(tr *Trial, w *world.World, e *world.Entity) {
	body := e.Body
	if body.Sensor || body.Mask&physics.Terrain == 0 || body.Pos == body.Prev || e.Has(components.Link) { // a link may be fixed in a wall
		return
	}
	to := body.Centre()
	from := to.Add(body.Prev.Sub(body.Pos))
	if body.IsProp() {
		from, to = body.Pose(0).Middle, body.Pose(1).Middle // as it turns, the foot of its box moves and its middle may not
	}
	open := func(corner physics.Vec) bool {
		leg := func(p physics.Vec) physics.Box {
			return physics.Box{Min: p, Max: p}.Union(physics.Box{Min: corner, Max: corner}).Grown(0.001)
		}
		return !w.Grid().Buries(leg(from)) && !w.Grid().Buries(leg(to))
	}
	inside := w.Grid().Buries(body.Box().Moved(body.Prev.Sub(body.Pos))) && !body.IsProp() // it was made there, and may walk out
	if !inside && !open(physics.Vec{X: to.X, Y: from.Y}) && !open(physics.Vec{X: from.X, Y: to.Y}) {
		tr.Fatalf("tick %d: %s went through a wall, from %.2f to %.2f", w.Tick(), e.Name(), body.Prev, body.Pos)
	}
}

// entersNoSolid holds unless a dynamic body has moved into a solid box that it was clear of.
func entersNoSolid(tr *Trial, w *world.World, e *world.Entity) {
	const rounding = 1e-5
	body := e.Body
	if body.Type != physics.Dynamic || body.IsProp() || !body.Tangible() {
		return
	}
	before := func(b *physics.Body) physics.Box { return b.Box().Moved(b.Prev.Sub(b.Pos)) }
	for _, other := range w.Entities() {
		solid := other.Body
		if solid.Stops(body) && !solid.IsProp() && body.Box().Grown(-rounding).Overlaps(solid.Box()) &&
			!before(body).Grown(-rounding).Overlaps(before(solid)) {
			tr.Fatalf("tick %d: %s, into %s", w.Tick(), describe(e), describe(other))
		}
	}
}

// hidesNoSpeed holds if one who hangs from a rope would leave it no faster than they are seen to go.
func hidesNoSpeed(tr *Trial, w *world.World, e *world.Entity) {
	const margin = 3 + 8 // what gravity and the rope may add in a tick, and the fastest wind, which the velocity leaves out
	climb, body := components.Climb.Get(e), e.Body
	if climb == nil || climb.Holding == 0 || components.Motor.Get(e).TakenBy(w) != components.Climbing {
		return
	}
	if seen := body.Pos.Sub(body.Prev).Len() / w.Dt(); body.Vel.Len() > seen+margin && seen > 0 {
		tr.Fatalf("tick %d: %s is seen to go at %.1f on a rope, and has a velocity of %.1f", w.Tick(), e.Name(), seen, body.Vel)
	}
}

// doesNotHang counts the ticks for which a body that should fall has kept its height with nothing under it.
func doesNotHang(tr *Trial, w *world.World, e *world.Entity, ticks int) int {
	const longest, dip = 0.5, 0.2
	body := e.Body
	motor := components.Motor.Get(e)
	walks := e.Has(components.Patrol) && !e.Has(brain.Brain) && body.Pos != e.Home // one that is placed in the air waddles there
	if !components.Falls(e) && !walks || body.IsProp() || !body.Tangible() || motor != nil && motor.TakenBy(w) != "" {
		return 0
	}
	if motor != nil && motor.Move == components.Gliding { // which is slow by design
		return 0
	}
	holds := func(j components.MadeJoint) bool {
		return j.Character && (steers(w, j.Prop, e) || steers(w, j.Other, e))
	}
	if slices.ContainsFunc(*components.MadeJoints.Get(w), holds) { // a rope, which is there to hang from
		return 0
	}
	narrow := *body
	narrow.Size.X -= 1e-4
	if w.Space().SweepY(&narrow, body.Pos, body.Up().Times(-dip)).OK || body.Rise() > 1 || body.Rise() < -3 {
		return 0
	}
	for _, touch := range *components.Touches.Get(w) {
		if touch.Other == e.ID && components.Zone.Get(w.Find(touch.Self)) != nil {
			return 0
		}
	}
	if ticks > w.Ticks(longest) {
		tr.Fatalf("tick %d: %s hangs at %.2f", w.Tick(), e.Name(), body.Pos)
	}
	return ticks + 1
}

func TestNothingTunnelsThroughAWallOneTileThick(t *testing.T) {
	inner := physics.Box{Min: physics.Vec{X: 3, Y: 3}, Max: physics.Vec{X: 15, Y: 12}}.Grown(1e-6)
	var cage [][]byte
	for row := range strings.FieldsSeq(strings.Repeat(".................. ", 2) + `..##############.. ..#\........../#.. ` +
		strings.Repeat("..#............#.. ", 8) + "..##############.. ..................") {
		cage = append(cage, []byte(row))
	}
	Seeds(t, 50, func(tr *Trial) {
		speed := tr.Between(9, 200)
		l := Level{Tiles: cage, TPS: tr.Between(30, 240), Keys: tr.Keys(1, 400), Things: []Thing{
			{Archetype: "hero", Name: "hero", At: physics.Vec{X: 7, Y: 3}, Fields: map[string]string{
				"Motor": fmt.Sprintf("{speed: %d, max_fall_speed: %[1]d, jump_height: %d}", speed, speed/5),
				"Dash":  fmt.Sprintf("{speed: %d, aim: true}", speed),
				"Slam":  fmt.Sprintf("{speed: %d}", speed),
			}},
			{Archetype: "block", Name: "block", At: physics.Vec{X: 11, Y: 3}},
		}}
		tr.Play(l, func(w *world.World) {
			for _, e := range w.Entities() {
				if inner.Union(e.Body.Box()) != inner {
					tr.Fatalf("tick %d: %s", w.Tick(), describe(e))
				}
			}
		})
	})
}

func TestBlocksComeToRestAndThePlayerIsNeverStuck(t *testing.T) {
	inert := func(a *content.Archetype) bool { return a.Name == "block" || a.Name == "crate" } // the rest move by themselves
	Seeds(t, 40, func(tr *Trial) {
		l := tr.Level(Options{Players: 1, Ticks: 150, Without: func(a *content.Archetype) bool { return !inert(a) }})
		w := tr.Play(l)
		player, stats := components.Player.First(w)
		deaths := stats.Deaths
		for range 3 * l.TPS {
			w.Step(0)
		}
		if !components.Alive(player) || !player.Body.Grounded || stats.Deaths > deaths {
			return // it is on a ladder, or was left over spikes or the pit
		}
		hangs := func(j components.MadeJoint) bool { return w.Find(j.Other) != nil && !w.Find(j.Other).Body.Grounded }
		if slices.ContainsFunc(*components.MadeJoints.Get(w), hangs) {
			return // a block on a rope is a pendulum, which swings on
		}
		for _, e := range w.Entities() {
			if components.Alive(e) && e.Body.Pos != e.Body.Prev {
				tr.Fatalf("tick %d: %s", w.Tick(), describe(e))
			}
		}
		rest, start := player.Body.Pos, w.Snapshot()
		for _, held := range []world.Input{world.Left, world.Right, world.Jump} {
			w.Restore(start)
			if w.Step(held); w.Find(player.ID).Body.Pos != rest {
				return
			}
		}
		tr.Fatalf("the player is stuck at %v", rest)
	})
}
