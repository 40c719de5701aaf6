package solve

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// situation is all the facts of a state. Each has places of its own, so that going back is new once something has changed.
type situation struct {
	// facts are in order of thing. Those of other rooms are as the player left them.
	facts []fact
	// digest stands for the facts, and majorDigest for the major ones. score sums their weights.
	digest, majorDigest uint64
	score               int

	// The rest changes, and only between batches.

	footholdSet
	// setback is taken from its score when errands are shared out.
	setback int
	// family is shared with the situations that have the same major facts.
	family *footholdSet
	// bestFor counts the facts of which it is the holder with the highest score.
	bestFor int
	// stale is set if it holds a value that has since turned out to mean nothing.
	stale bool
	// spent counts the states of its errands.
	spent int
}

// footholdSet is where errands can start, and what they have tried from there.
type footholdSet struct {
	// footholds are the best state in each place, and cells finds them.
	footholds []*node
	cells     map[cell]int
	// tries counts the errands to each destination.
	tries map[thing]int
	// Of a family, untried are the footholds on the ground that are yet to be roamed from, and majorFacts counts its major facts.
	untried    []int
	majorFacts int
	// waited is set on a family once it has had a long wait.
	waited bool
}

func newFootholdSet() footholdSet { return footholdSet{cells: map[cell]int{}, tries: map[thing]int{}} }

// cell is a place, as finely as a situation keeps states.
type cell struct {
	tile     tile
	grounded bool
}

// follow returns the situation that has the facts which were just read, and those of the other rooms from before.
func (r *reader) follow(before *situation, in *room) *situation {
	var kept []fact
	if before != nil {
		kept = before.facts
	}
	here := in.thing(0).room
	elsewhere := func(f *fact) bool { return f.room != 0 && f.room != here }
	var digest uint64
	for i := range r.facts {
		digest += r.facts[i].digest()
	}
	for i := range kept {
		if elsewhere(&kept[i]) {
			digest += kept[i].digest()
		}
	}
	if before != nil && digest == before.digest {
		return before
	}
	s := &situation{facts: slices.Clone(r.facts), digest: digest}
	for i := range kept {
		if elsewhere(&kept[i]) {
			s.facts = append(s.facts, kept[i])
		}
	}
	slices.SortStableFunc(s.facts, func(a, b fact) int { return a.compare(b.thing) })
	for i, f := range s.facts {
		if f.id == 0 || i == 0 || f.thing != s.facts[i-1].thing {
			s.score += int(f.weight)
		}
		if f.weight == major {
			s.majorDigest += f.digest()
		}
	}
	return s
}

// of returns the facts about a thing.
func (s *situation) of(t thing) []fact {
	if s == nil {
		return nil
	}
	start, _ := slices.BinarySearchFunc(s.facts, t, func(f fact, t thing) int { return f.compare(t) })
	end := start
	for end < len(s.facts) && s.facts[end].thing == t {
		end++
	}
	return s.facts[start:end]
}

func (s *situation) value(k key) (uint64, bool) {
	for _, f := range s.of(k.thing) {
		if f.key == k {
			return f.value, true
		}
	}
	return 0, false
}

// keep makes a state the foothold of its place, if it is the first or the best there. It reports whether it is the first.
func (s *situation) keep(n *node) bool {
	s.family.hold(n)
	return s.hold(n)
}

func (g *footholdSet) hold(n *node) bool {
	c := cell{n.tile, n.grounded}
	if !n.grounded {
		at := n.room.point(n.tile)
		c.tile = n.room.tile(at.Div(4).Mul(4))
	}
	i, known := g.cells[c]
	if !known {
		g.cells[c], g.footholds = len(g.footholds), append(g.footholds, n)
		if n.grounded {
			g.untried = append(g.untried, len(g.footholds)-1)
		}
	} else if old := g.footholds[i]; n.isBetterThan(old) {
		g.footholds[i] = n
		if n.grounded && n.wounds < old.wounds && !slices.Contains(g.untried, i) {
			g.untried = append(g.untried, i)
		}
	}
	return !known
}

func (n *node) isBetterThan(old *node) bool {
	return cmp.Or(cmp.Compare(n.wounds, old.wounds), cmp.Compare(old.situation.score, n.situation.score), cmp.Compare(n.age, old.age)) < 0
}

// archive holds every situation that has been met.
type archive struct {
	*noise
	all      []*situation
	byDigest map[uint64]*situation
	families map[uint64]*footholdSet
	// bestWith has, for each fact, the situation with the highest score that holds it.
	bestWith map[uint64]*situation
	readings map[uint64]*reading
	// mostMajor is the most major facts that any has.
	mostMajor int
}

// reading is the values that a class of facts has had.
type reading struct {
	values map[uint64]bool
	// skips is whether it has ever gone by more than a count does.
	skips bool
}

func newArchive(known *noise) *archive {
	return &archive{
		noise: known, families: map[uint64]*footholdSet{},
		byDigest: map[uint64]*situation{}, bestWith: map[uint64]*situation{}, readings: map[uint64]*reading{},
	}
}

// enter returns the archive's own copy of a situation, and whether that holds a fact which no other has had.
func (a *archive) enter(s, before *situation) (own *situation, novel bool) {
	if known := a.byDigest[s.digest]; known != nil {
		return known, false
	}
	if a.families[s.majorDigest] == nil {
		a.families[s.majorDigest] = new(newFootholdSet())
		for _, f := range s.facts {
			a.families[s.majorDigest].majorFacts += flag(f.weight == major)
		}
		a.mostMajor = max(a.mostMajor, a.families[s.majorDigest].majorFacts)
	}
	s.footholdSet, s.family = newFootholdSet(), a.families[s.majorDigest]
	a.all, a.byDigest[s.digest] = append(a.all, s), s
	for _, f := range s.facts {
		holder := a.bestWith[f.digest()]
		if holder == nil {
			novel = true
			a.measure(f, before)
		}
		s.stale = s.stale || a.isNoise(f)
		if a.isNoise(f) || holder != nil && holder.score >= s.score && !holder.stale {
			continue
		}
		if holder != nil {
			holder.bestFor--
		}
		a.bestWith[f.digest()] = s
		s.bestFor++
	}
	return s, novel
}

func (a *archive) changesByItself(f fact) bool {
	_, selfChanging := a.selfChanging[f.key]
	return selfChanging
}

func (a *archive) isNoise(f fact) bool {
	return a.changesByItself(f) || a.continuous[f.class] && !f.rounded
}

// measure notes a new value. A field that skips between many, or counts through very many, is continuous.
func (a *archive) measure(f fact, before *situation) {
	const mostSkipping, mostCounted = 8, 200
	if f.class == 0 || f.rounded {
		return
	}
	r := a.readings[f.class]
	if r == nil {
		r = &reading{values: map[uint64]bool{}}
		a.readings[f.class] = r
	}
	r.values[f.value] = true
	was, had := before.value(f.key)
	if had && max(int64(f.value-was), int64(was-f.value)) > 2 || !had && max(int64(f.value), -int64(f.value)) > mostCounted {
		r.skips = true
	}
	if !a.continuous[f.class] && (len(r.values) > mostCounted || r.skips && len(r.values) > mostSkipping) {
		a.continuous[f.class] = true
		a.forget()
	}
}

// forget takes the facts that have turned out to mean nothing out of bestWith.
func (a *archive) forget() {
	for _, s := range a.all {
		for _, f := range s.facts {
			if !a.isNoise(f) {
				continue
			}
			s.stale = true
			if a.bestWith[f.digest()] == s {
				delete(a.bestWith, f.digest())
				s.bestFor--
			}
		}
	}
}

// watchIdle lets a room run for a while with nothing held, to learn what changes by itself.
func (a *archive) watchIdle(w *world.World, in *room) {
	const seconds, looksInSecond, fewestChanges, longestCycle = 20, 7, 3, 8
	r := reader{noise: &noise{}}
	last, changes, values := map[key]uint64{}, map[key]int{}, map[key]map[uint64]bool{}
	for look := range seconds * looksInSecond {
		player, _ := components.FirstPlayer(w)
		if player == nil || w.Level().Room != in.Room || !components.Alive(player) {
			break
		}
		player.Body.Teleport(player.Body.Pos)
		if life := components.Life.Get(player); life != nil {
			life.Invincible = true
		}
		r.read(w, in, true, player)
		now := map[key]uint64{}
		for _, f := range r.facts {
			now[f.key] = f.value
			if was, had := last[f.key]; look > 0 && (!had || was != f.value) {
				changes[f.key]++
			}
			if values[f.key] == nil {
				values[f.key] = map[uint64]bool{}
			}
			values[f.key][f.value] = true
		}
		last = now
		for range max(w.TPS()/looksInSecond, 1) {
			w.Step(0)
		}
	}
	for k, count := range changes {
		if count >= fewestChanges {
			a.selfChanging[k] = len(values[k]) <= longestCycle && count > len(values[k])
		}
	}
}
