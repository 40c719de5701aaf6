package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// checkpoints gives each player the checkpoint that they touch or pass over.
func checkpoints(w *world.World, contacts []engine.Contact) {
	eachTouch(w, contacts, c.Checkpoint, func(e, flag *world.Entity, _ *c.CheckpointData) { reachCheckpoint(w, e, flag) })
	left, right := math.Inf(1), math.Inf(-1)
	c.Player.Each(w, func(e *world.Entity, _ *c.PlayerData) {
		if x := e.Body.Pos.X - e.Body.Size.X; x < left {
			left = x
		}
		if x := e.Body.Pos.X + e.Body.Size.X; x > right {
			right = x
		}
	})
	c.Checkpoint.Each(w, func(flag *world.Entity, _ *c.CheckpointData) {
		if body := flag.Body; body.Pos.X-body.Size.X < right && left < body.Pos.X+body.Size.X {
			passOver(w, flag)
		}
	})
}

func passOver(w *world.World, flag *world.Entity) {
	c.Player.Each(w, func(e *world.Entity, _ *c.PlayerData) {
		if passesOver(w, e, flag) {
			reachCheckpoint(w, e, flag)
		}
	})
}

func reachCheckpoint(w *world.World, e, flag *world.Entity) {
	player := c.Player.Get(e)
	if player == nil || player.Checkpoint == flag.ID || coop.Passed(w, e, flag) {
		return
	}
	// Between two flags that it reaches at once, it must not switch on every tick.
	held := w.Find(player.Checkpoint)
	if touching(e, held) || held != nil && passesOver(w, e, held) {
		return
	}
	c.Play(w, held, "")
	c.Play(w, flag, "active")
	old := player.Checkpoint
	player.Checkpoint, player.Respawn, player.FlagWasAt = flag.ID, flag.Body.Pos, flag.Body.Pos
	player.RespawnUpsideDown = brains.StaysUpsideDown(w, e)
	coop.ShareCheckpoint(w, player, old)
	eachScroller(w, scroller.mark)
	activate(w, c.Reached, e, flag)
}

// passesOver reports whether e is above a checkpoint, within its height, with no ceiling between them.
func passesOver(w *world.World, e, flag *world.Entity) bool {
	checkpoint := c.Checkpoint.Get(flag)
	if checkpoint == nil || checkpoint.Height == 0 {
		return false
	}
	up := flag.Body.Up()
	column := flag.Body.Box().Reaching(up, flag.Body.Level(checkpoint.Height))
	if !column.Overlaps(e.Body.Box()) || e.Body.Mask&flag.Body.Layer == 0 {
		return false
	}
	if !c.Alive(e) || !c.Alive(flag) || !e.Body.Tangible() || !flag.Body.Tangible() {
		return false
	}
	const thickness = 0.1
	probe := physics.Body{Size: physics.Vec{X: thickness, Y: thickness}, Mask: physics.Terrain, UpsideDown: up < 0}
	from := flag.Body.Centre()
	rise := e.Body.Box().Edge(-up) - from.Y
	return up.Times(rise) <= 0 || !w.Space().SweepY(&probe, probe.PosFor(from), rise).OK
}
