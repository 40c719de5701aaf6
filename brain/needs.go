package brain

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// test is the whole condition of a transition or a rule.
type test struct {
	when  Condition
	needs needs
	// facts must all be so for it to hold, and plain is whether it asks nothing else.
	facts []fact
	plain bool
}

// fact is a condition on one variable of the world or, with none, on whether its entity is tangible. It is reversed if it
// holds when that doesn't.
type fact struct {
	variable    world.Variable
	least, most int
	reversed    bool
}

// needs is a part of what must be so for a condition to hold. Most conditions fail on most ticks, and these tell that at
// a fraction of the cost.
type needs struct {
	// time must have passed. Unless reach is 0, a player must be that near to its sides, or else one who has a name.
	time, reach  float64
	name         string
	event, touch bool
	// load is a touch, or else a crate inside it.
	load bool
}

func testOf(when Condition) test {
	t, parts := test{when: when, needs: needsOf(when)}, []Condition{when}
	if both, ok := when.(*all); ok {
		parts = both.Of
	}
	for _, part := range parts {
		f, ok := factOf(part)
		if !ok {
			return t
		}
		t.facts = append(t.facts, f)
	}
	t.plain = true
	return t
}

func factOf(when Condition) (f fact, ok bool) {
	switch when := when.(type) {
	case *not:
		f, ok = factOf(when.Of)
		f.reversed = !f.reversed
	case *variable:
		f = fact{variable: when.Name, least: bounded(math.MinInt, when.AtLeast, nil), most: bounded(math.MaxInt, nil, when.AtMost)}
		switch ok = !when.Name.Own(); {
		case len(when.Equals) == 1:
			f.least, f.most = max(f.least, when.Equals[0]), min(f.most, when.Equals[0])
		case when.Equals != nil:
			ok = false
		case when.AtLeast == nil && when.AtMost == nil:
			f.least = 1
		}
	case *has:
		ok = *when == has{world.Body, Who{Is: "self"}}
	}
	return f, ok
}

// isSo reports whether its facts are.
func (t *test) isSo(w *world.World, e *world.Entity) bool {
	for i := range t.facts {
		f, holds := &t.facts[i], e.Body.Tangible()
		if f.variable != "" {
			value := f.variable.Get(w)
			holds = value >= f.least && value <= f.most
		}
		if holds == f.reversed {
			return false
		}
	}
	return true
}

// needsOf returns nothing for a condition that may have an effect, as chance has on the seeded sequence.
func needsOf(when Condition) (n needs) {
	switch when := when.(type) {
	case *after:
		n.time = when.Time
	case *seesPlayer:
		n.reach = when.Range
	case *distance:
		if when.Who == (Who{Is: "player"}) && when.Way == anyWay {
			n.reach = when.Below
		}
	case *near:
		if is := when.Who.Is; when.Who == (Who{Is: "player"}) {
			n.reach = max(when.Ahead, when.Behind)
		} else if when.Who == (Who{Is: is}) && isName(is) && max(when.Ahead, when.Behind) > 0 {
			n.reach, n.name = max(when.Ahead, when.Behind), is
		}
	case *happened, *heard, *stomped:
		n.event = true
	case *touched, *touching, *parted:
		n.touch = true
	case *stoodOn:
		n.load = true
	case *all:
		for _, part := range when.Of {
			more := needsOf(part)
			if more == (needs{}) {
				break
			}
			if n.reach == 0 {
				n.reach, n.name = more.reach, more.name
			}
			n.time, n.event, n.touch = max(n.time, more.time), n.event || more.event, n.touch || more.touch
		}
	case *anyOf:
		n.event, n.touch = true, true
		for _, part := range when.Of {
			more := needsOf(part)
			n.event, n.touch = n.event && more.event, n.touch && more.touch
		}
	}
	return n
}

// lacks reports whether e, whose time counts from the tick since, is sure to lack what a condition needs.
func (t *trial) lacks(w *world.World, e *world.Entity, test *test, since int) (lacks bool) {
	inline(func() {
		switch n := &test.needs; {
		case len(test.facts) > 0:
			lacks = !test.isSo(w, e)
		case n.event && len(t.notices) == 0, n.time != 0 && float64(w.Tick()-since+2) < n.time*float64(w.TPS()):
			lacks = true
		case n.name != "":
			lacks = t.isLonely(w, e.Body, n)
		case n.reach != 0 && len(t.players) == 1:
			own, player := e.Body, t.players[0].Body
			lacks = !player.Off && math.Abs(own.Pos.X-player.Pos.X) > n.reach+own.Size.X+player.Size.X
		case n.touch:
			lacks = !isTouched(w, e)
		case n.load:
			lacks = !isTouched(w, e) && crateIn(w, e) == nil
		}
	})
	return lacks
}

func isTouched(w *world.World, e *world.Entity) (is bool) {
	inline(func() {
		all := components.Touches.Peek(w)
		is = len(all) > 0 && all[0].Self <= e.ID && e.ID <= all[len(all)-1].Self && len(components.TouchesOf(w, e.ID)) > 0
	})
	return is
}

// isLonely reports whether nobody with a name is within reach of b. In a crowd it doesn't look.
func (t *trial) isLonely(w *world.World, b *physics.Body, n *needs) bool {
	reach := n.reach + b.Size.X
	if len(w.Entities()) > crowd {
		return false
	}
	all, _ := t.namesakes.of(w, n.name)
	return len(fromAbreast(all, b.Pos.X-reach, b.Pos.X+reach)) == 0
}

// inline calls f. The compiler inlines a much larger function literal than a named function.
func inline(f func()) { f() }

// inlineOuter is inline for what calls such code, as no function is inlined within itself.
func inlineOuter(f func()) { f() }
