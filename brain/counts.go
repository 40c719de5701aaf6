package brain

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// A Brain counts into a variable if what it has added depends only on its state, as with 1 on going down and -1 on coming
// up. When it goes or starts afresh, what a later state would have taken back is taken back. Any other add is for good.

// tally is what a Brain in some state has yet to take back from a variable.
type tally struct {
	name   world.Variable
	amount int
}

// findCounts works out the counts of each state.
func (d *Data) findCounts() {
	// Only the adds that are sure to be done once, on entering, say anything of a state.
	unsure := map[world.Variable]int{}
	for word := range engine.Words(d) {
		if add, adds := word.Interface().(*addToVariable); adds && add.For == 0 {
			unsure[add.Name]++
		} else if set, sets := word.Interface().(*setVariable); sets {
			unsure[set.Name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unsure)) {
		steps := map[*state]int{}
		for _, s := range d.machine.states {
			for _, action := range s.enter {
				if add, adds := action.(*addToVariable); adds && add.For == 0 && add.Name == name && add.Min == nil && add.Max == nil {
					steps[s] += add.Amount
					unsure[name]--
				}
			}
		}
		if unsure[name] != 0 || name.Own() {
			continue
		}
		totals := totalsFrom(d.machine.start, steps)
		for s, total := range totals {
			least := total
			for later := range reachable(s) {
				if t := totals[later]; (t == 0 || t < 0 == (total < 0)) && max(t, -t) < max(least, -least) {
					least = t
				}
			}
			if least != total {
				s.counts = append(s.counts, tally{name, total - least})
			}
		}
	}
}

// totalsFrom returns the sum of the steps on the way to each state, or nil if two ways to one differ.
func totalsFrom(start *state, steps map[*state]int) map[*state]int {
	totals := map[*state]int{start: steps[start]}
	for queue := []*state{start}; len(queue) > 0; queue = queue[1:] {
		for _, x := range queue[0].exits {
			total := totals[queue[0]] + steps[x.to]
			if known, seen := totals[x.to]; !seen {
				totals[x.to], queue = total, append(queue, x.to)
			} else if known != total {
				return nil
			}
		}
	}
	return totals
}

func (d *Data) takeBack(w *world.World) {
	if d.current == nil || d.released {
		return
	}
	for _, c := range d.current.counts {
		engine.World.Assign(w, c.name, c.name.Get(w)-c.amount)
		d.released = true
	}
}
