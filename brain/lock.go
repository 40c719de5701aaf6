package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

type lockInput struct {
	Who   Who     `yaml:"who" default:"player" doc:"Which players."`
	For   float64 `yaml:"for" range:"0,600" doc:"Seconds that it lasts. With 0 it lasts until unlock_input."`
	Scene bool    `yaml:"scene" doc:"Makes it a scene: there are bars, it can be skipped, the clock stops, and the players can't be hurt."`
}

// lock keeps input from some seats. It ends with whoever set it, in any other room, and for a player who dies.
type lock struct {
	// By is no ID, as that would have a change of room move it to whoever travels.
	By           int
	Room         string
	Seats        uint8
	Scene, Timed bool
	Time         world.Timer
}

// muting is, for each seat, the keys that were down while it was locked and still are. Fresh are those of them that
// were pressed during the scene, which alone can skip it.
type muting struct {
	Held, Fresh [world.MaxPlayers]world.Input
	Locked      uint8
}

var (
	locks   = world.NewList[lock]("Locks").Routine()
	mutings = world.NewResource[muting]("Muting").Routine()
)

func (l *lockInput) Do(c Context) {
	w, all := c.World, locks.Get(c.World)
	next := lock{By: int(c.Entity.ID), Room: w.Level().Room, Seats: c.seatsOf(&l.Who), Scene: l.Scene, Timed: l.For > 0}
	next.Time.StartAfter(w, l.For)
	*all = append(slices.DeleteFunc(*all, func(old lock) bool { return old.By == next.By && old.Seats == next.Seats }), next)
}

type unlockInput struct {
	Who Who `yaml:"who" default:"player" doc:"Which players."`
}

func (u *unlockInput) Do(c Context) {
	seats := c.seatsOf(&u.Who)
	for i := range *locks.Get(c.World) {
		(*locks.Get(c.World))[i].Seats &^= seats
	}
}

// lockedSeats drops the locks that have ended. It returns the seats of the rest, and those of them that are in a scene.
func lockedSeats(w *world.World) (locked, watching uint8) {
	all := locks.Get(w)
	if len(*all) == 0 {
		return 0, 0
	}
	var dead uint8
	for e := range components.Players(w) {
		if life := components.Life.GetEvenOff(e); life != nil && life.Health <= 0 && life.DiedAt >= w.Tick()-1 {
			dead |= seatOf(e)
		}
	}
	kept := (*all)[:0]
	for _, l := range *all {
		by := find(w, world.ID(l.By))
		l.Seats &^= dead
		ended := l.Timed && !l.Time.Running(w) || !l.Timed && (by == nil || !components.Alive(by))
		if ended || l.Room != w.Level().Room || l.Seats&seatsInUse(w) == 0 {
			if g := gazes.Get(w); int(g.By) == l.By && !g.InScene {
				endLook(w)
			}
			continue
		}
		kept, locked = append(kept, l), locked|l.Seats
		if l.Scene {
			watching |= l.Seats
		}
	}
	*all = kept
	return locked, watching
}

func seatsInUse(w *world.World) (seats uint8) {
	for slot, seat := range w.Party() {
		if seat.Playing {
			seats |= 1 << slot
		}
	}
	return seats
}

// applyLocks takes the keys of those who are locked from their Motors. Afterwards a key that is still down does nothing
// until it is let go, but for those that run.
func applyLocks(w *world.World, playing cue) {
	locked, watching := lockedSeats(w)
	locked, watching = locked|playing.Seats, watching|playing.Seats
	if engine.Endings.Get(w).Lost() {
		locked, watching = everySeat, 0
	}
	mute, show := mutings.Get(w), engine.Shows.Get(w)
	if locked == 0 && *mute == (muting{}) {
		return
	}
	skips := false
	for slot := range world.MaxPlayers {
		held, seat := w.InputOf(slot), uint8(1)<<slot
		switch {
		case locked&seat == 0:
			mute.Held[slot], mute.Fresh[slot] = mute.Held[slot]&held&^(world.Left|world.Right|world.Run), 0
		case mute.Locked&seat == 0:
			mute.Held[slot] = held
		default:
			mute.Held[slot], mute.Fresh[slot] = held, held&(mute.Fresh[slot]|^mute.Held[slot])
		}
		skips = skips || mute.Fresh[slot].Has(confirms)
	}
	mute.Locked = locked
	world.Each2(w, components.Player, components.Motor, func(_ *world.Entity, p *components.PlayerData, motor *components.MotorData) {
		motor.Intent &^= mute.Held[p.Slot]
		if locked>>p.Slot&1 != 0 {
			motor.Buffer.Stop()
		}
	})
	show.Safe, show.Skippable = watching, playing.script == nil || playing.script.Skippable
	present(w, show, seatsInUse(w)&^watching == 0, skips)
}

// present keeps the account of a scene that all are watching. Skipping changes nothing but who turns the pages: the
// window then runs the same ticks faster, so the world ends up as watching would leave it.
func present(w *world.World, show *engine.Show, on, skips bool) {
	if on != show.On {
		show.On, show.Since = on, w.Tick()
	}
	talk, open := Talking(w)
	asks := open && len(talk.Choices) > 0
	show.Held++
	if !on || !skips || !show.Skippable || asks {
		show.Held = 0
	}
	show.Skipping = on && (show.Skipping || show.Held >= w.Ticks(engine.SkipTime))
	show.Waiting = on && open && (asks || !show.Skipping)
	if on && components.ScoreOf(w).FinishedAt == 0 {
		show.Ticks++
	}
}
