package solve

import "github.com/ledge-engine/ledge/world"

// order is what a queue puts first.
type order uint8

const (
	byNearness order = iota
	// byNovelty finds a way that starts by leading away from the target.
	byNovelty
	// byFooting is by nearness too, but has only steady states, from which it sets off anew any number of times.
	// Without it, all the effort at a pit would go on the states that are falling in.
	byFooting
	// byGround sets off anew from each tile of ground in turn, and first from those that have just been reached.
	byGround
	orders
)

// ticket is a state that waits in the queues. It goes back into them after each dive.
type ticket struct {
	*node
	stage *stage
	aim   aim
	// nearness and novelty are its places in the queues, less its distance and its tries.
	nearness, novelty float64
	// tried are the holds that have been tried from it, and motions what came of them.
	tried   []world.Input
	motions []uint64
	// spent is set once every hold has been.
	spent bool
	// first is whether it is the first to stand on its tile, and lead how many more dives that earns it for being hard to reach.
	first bool
	lead  int32
	// taken counts the times that it has left a queue. An entry from before the last of those is void.
	taken int32
	// falls is that of its launch, when it was queued.
	falls int32
}

// setsOff reports whether a dive may repeat a hold, and goes on until it lands.
func (by order) setsOff() bool { return by == byFooting || by == byGround }

type entry struct {
	priority float32
	taken    int32
	ticket   *ticket
}

// queue is a heap, lowest priority first.
type queue []entry

func (q *queue) push(priority float64, t *ticket) {
	e := entry{float32(priority), t.taken, t}
	h := append(*q, e)
	i := len(h) - 1
	for ; i > 0 && e.priority < h[(i-1)/2].priority; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i], *q = e, h
}

// pop takes the first ticket, or returns nil.
func (q *queue) pop() *ticket {
	for len(*q) > 0 {
		if e := q.shift(); e.taken == e.ticket.taken {
			e.ticket.taken++
			return e.ticket
		}
	}
	return nil
}

func (q *queue) shift() entry {
	h := *q
	first, last := h[0], h[len(h)-1]
	h = h[:len(h)-1]
	i := 0
	for child := 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].priority < h[child].priority {
			child++
		}
		if last.priority <= h[child].priority {
			break
		}
		h[i] = h[child]
	}
	if len(h) > 0 {
		h[i] = last
	}
	*q = h
	return first
}
