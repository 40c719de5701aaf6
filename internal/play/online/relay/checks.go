package relay

import (
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// mostChecks is how many ticks' hashes are kept to compare with.
const mostChecks = 64

// check is the hashes of one tick, the first of which came at the time began.
type check struct {
	tick  int
	began time.Duration
	votes []vote
	// split is set while they differ, and it waits for more.
	split bool
}

type vote struct {
	by  *member
	sum uint64
}

func (c *check) has(m *member) bool {
	return slices.ContainsFunc(c.votes, func(v vote) bool { return v.by == m })
}

// compare takes a member's hash.
func (l *level) compare(m *member, hash *wire.Hash) {
	if hash.Tick < 1 || hash.Tick > l.Ticks {
		return
	}
	i := slices.IndexFunc(l.checks, func(c check) bool { return c.tick == hash.Tick })
	if i < 0 {
		l.checks = append(slices.Delete(l.checks, 0, len(l.checks)/mostChecks), check{tick: hash.Tick, began: l.room.hub.now})
		i = len(l.checks) - 1
	}
	if c := &l.checks[i]; !c.has(m) && len(c.votes) < mostRemembered {
		c.votes = append(c.votes, vote{m, hash.Sum})
		l.judge(c)
	}
}

// judgeSplits looks again at the checks that wait, as whoever they wait for may have gone.
func (l *level) judgeSplits() {
	for i := range l.checks {
		if l.checks[i].split && l.room.level == l {
			l.judge(&l.checks[i])
		}
	}
}

// judge takes out of the level those who differ from most of the room. Where no most can agree, it ends the level.
// Only those who are connected count towards that, so that nobody gains a vote by coming again.
func (l *level) judge(c *check) {
	c.votes = slices.DeleteFunc(c.votes, func(v vote) bool { return v.by.parted == l.Number })
	voters, awaited, counts := 0, 0, map[uint64]int{}
	for m := range l.room.present {
		if c.has(m) {
			voters++
		} else if m.playing {
			awaited++
		}
	}
	var best vote
	for i, v := range c.votes {
		if v.by.client != nil {
			counts[v.sum]++
		}
		if i == 0 || counts[v.sum] > counts[best.sum] {
			best = v
		}
	}
	odd := slices.DeleteFunc(slices.Clone(c.votes), func(v vote) bool { return v.sum == best.sum })
	if c.split = len(odd) > 0; c.split && l.room.hub.now > c.began+outTime {
		awaited = 0
	}
	switch most, half := counts[best.sum], max((voters+awaited)/2, 1); {
	case c.split && most > half:
		for _, v := range odd {
			l.part(v.by, wire.Divergence{Tick: c.tick, Names: [2]string{best.by.Name, v.by.Name}})
		}
		l.judge(c)
	case c.split && most+awaited <= half:
		l.room.level = nil
		l.room.broadcast(wire.Down{Diverged: &wire.Divergence{Tick: c.tick, Names: [2]string{best.by.Name, odd[0].by.Name}}})
	case !c.split && awaited == 0:
		l.room.broadcast(wire.Down{Agreed: c.tick})
	}
}

// part stops the level for one member, who stays in the room for the next.
func (l *level) part(odd *member, d wire.Divergence) {
	for m := range l.room.present {
		d.PlayOn = m != odd
		m.client.conn.Send(wire.Down{Diverged: &d}.Bytes())
	}
	odd.parted, odd.player = l.Number, player{}
}
