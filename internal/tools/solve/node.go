package solve

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// Every anchorEvery-th state along a way keeps its snapshot longer, so that the rest are quick to reach again.
	anchorEvery   = 12
	snapshotBytes = 128 << 20
)

// node is a state: the one before it, and what was then held.
type node struct {
	parent *node
	// launch is the last steady state before one that isn't, or nil.
	launch *node
	// snapshot is made when the node is expanded or a dive passes it, and dropped when memory is short.
	snapshot *world.Snapshot
	room     *room
	// situation is nil until the search looks at facts.
	situation *situation
	held      world.Input
	// at is the player's middle.
	at    physics.Vec
	phase phase
	tile  tile
	// depth counts the holds that lead here, and effort those that weren't a useful wait. age counts those since a
	// major fact last changed.
	depth, effort, age int32
	// time is the world's, in seconds, and aloft for how many of those the player has been off the ground.
	time, aloft float32
	// tag is that of [State.Tag].
	tag    int32
	wounds int16
	// falls counts the dives that were launched from it and ended in a death.
	falls int32
	// ticks is how long held was held. After a death, nothing was held for rest ticks more.
	ticks, rest uint16
	// steady is whether the player can wait there: on the ground, on a ladder or afloat. company is whether something near moves.
	grounded, steady, company bool
	// rise is the player's speed upward, and floats whether that is slow and has stayed the same in the air.
	rise   float32
	floats bool
	// charge is the ticks for which a button has been held, of those that may charge.
	charge uint16
}

func (n *node) inputs() (inputs []world.Input) {
	for ; n != nil; n = n.parent {
		inputs = append(inputs, make([]world.Input, n.rest)...)
		inputs = append(inputs, slices.Repeat([]world.Input{n.held}, int(n.ticks))...)
	}
	slices.Reverse(inputs)
	return inputs
}

// reach brings w to the node's state, from the nearest snapshot.
func (n *node) reach(w *world.World) {
	if n.snapshot != nil {
		w.Restore(n.snapshot)
		return
	}
	n.parent.reach(w)
	for range n.ticks {
		replay.StepAll(w, n.held)
	}
	for range n.rest {
		w.Step(0)
	}
}

// snapshotCache drops the oldest snapshots when they take too much memory.
type snapshotCache struct {
	nodes []*node
	bytes int
}

func (s *snapshotCache) clear() {
	for _, n := range s.nodes {
		n.snapshot = nil
	}
	*s = snapshotCache{}
}

func (s *snapshotCache) add(n *node, snapshot *world.Snapshot) {
	const overhead = 2 // slices grow past what they hold
	n.snapshot = snapshot
	s.nodes, s.bytes = append(s.nodes, n), s.bytes+overhead*n.snapshot.Size()
	for ; s.bytes > snapshotBytes; s.nodes = s.nodes[1:] {
		s.bytes -= overhead * s.nodes[0].snapshot.Size()
		s.nodes[0].snapshot = nil
	}
}

// ground digests the state's tile with its major facts.
func (n *node) ground() uint64 {
	if n.situation == nil {
		return mix(3, int(n.tile))
	}
	return mix(3+n.situation.majorDigest, int(n.tile))
}
