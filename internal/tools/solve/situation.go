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
	// digest stands for the facts, and gist for the major ones.
	digest, gist uint64
	merit        int

	// The rest changes, and only between batches.

	ground
	// family is shared with the situations of the same gist.
	family *ground
	// titles counts the facts of which it is the champion.
	titles int
	// stale is set if it holds a value that has since turned out to mean nothing.
	stale bool
	// spent counts the states of its errands.
	spent int
}

// ground is where errands can start, and what they have tried from there.
type ground struct {
	// footholds are the best state in each place, and cells finds them.
	footholds []*node
	cells     map[cell]int
	// tries counts the errands to each lure.
	tries map[thing]int
	// Of a family, untried are the footholds on the ground that are yet to be roamed from, and worth counts its major facts.
	untried []int
	worth   int
}

func newGround() ground { return ground{cells: map[cell]int{}, tries: map[thing]int{}} }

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
			s.merit += int(f.weight)
		}
		if f.weight == major {
			s.gist += f.digest()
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

func (g *ground) hold(n *node) bool {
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
	} else if old := g.footholds[i]; cmp.Or(cmp.Compare(n.wounds, old.wounds), cmp.Compare(old.situation.merit, n.situation.merit), cmp.Compare(n.age, old.age)) < 0 {
		g.footholds[i] = n
		if n.grounded && n.wounds < old.wounds && !slices.Contains(g.untried, i) {
			g.untried = append(g.untried, i)
		}
	}
	return !known
}

// archive holds every situation that has been met.
type archive struct {
	*lore
	all      []*situation
	byDigest map[uint64]*situation
	families map[uint64]*ground
	// champions has, for each fact, the situation of most merit that holds it.
	champions map[uint64]*situation
	readings  map[uint64]*reading
}

// reading is the values that a class of facts has had.
type reading struct {
	values map[uint64]bool
	// leaps is whether it has ever gone by more than a count does.
	leaps bool
}

func newArchive(known *lore) *archive {
	return &archive{
		lore: known, families: map[uint64]*ground{},
		byDigest: map[uint64]*situation{}, champions: map[uint64]*situation{}, readings: map[uint64]*reading{},
	}
}

// enter returns the archive's own copy of a situation, and whether that holds a fact which no other has had.
func (a *archive) enter(s, before *situation) (own *situation, novel bool) {
	if known := a.byDigest[s.digest]; known != nil {
		return known, false
	}
	if a.families[s.gist] == nil {
		a.families[s.gist] = new(newGround())
		for _, f := range s.facts {
			a.families[s.gist].worth += flag(f.weight == major)
		}
	}
	s.ground, s.family = newGround(), a.families[s.gist]
	a.all, a.byDigest[s.digest] = append(a.all, s), s
	for _, f := range s.facts {
		holder := a.champions[f.digest()]
		if holder == nil {
			novel = true
			a.measure(f, before)
		}
		s.stale = s.stale || a.isVoid(f)
		if a.isVoid(f) || holder != nil && holder.merit >= s.merit && !holder.stale {
			continue
		}
		if holder != nil {
			holder.titles--
		}
		a.champions[f.digest()] = s
		s.titles++
	}
	return s, novel
}

func (a *archive) isRestless(f fact) bool {
	_, restless := a.restless[f.key]
	return restless
}

func (a *archive) isVoid(f fact) bool { return a.isRestless(f) || a.gauges[f.class] && !f.blurred }

// measure notes a new value. A field that leaps between many, or counts through very many, is a gauge.
func (a *archive) measure(f fact, before *situation) {
	const mostLeaping, mostCounted = 8, 200
	if f.class == 0 || f.blurred {
		return
	}
	r := a.readings[f.class]
	if r == nil {
		r = &reading{values: map[uint64]bool{}}
		a.readings[f.class] = r
	}
	r.values[f.value] = true
	if was, had := before.value(f.key); had && max(int64(f.value-was), int64(was-f.value)) > 2 || !had && max(int64(f.value), -int64(f.value)) > mostCounted {
		r.leaps = true
	}
	if !a.gauges[f.class] && (len(r.values) > mostCounted || r.leaps && len(r.values) > mostLeaping) {
		a.gauges[f.class] = true
		a.forget()
	}
}

// forget takes away the titles to facts that have turned out to mean nothing.
func (a *archive) forget() {
	for _, s := range a.all {
		for _, f := range s.facts {
			if !a.isVoid(f) {
				continue
			}
			s.stale = true
			if a.champions[f.digest()] == s {
				delete(a.champions, f.digest())
				s.titles--
			}
		}
	}
}

// rehearse lets a room run for a while with nothing held, to learn what changes by itself.
func (a *archive) rehearse(w *world.World, in *room, digests map[string]uint64) {
	const seconds, looksInSecond, restlessFrom, longestCycle = 20, 7, 3, 8
	r := reader{lore: &lore{}, digests: digests}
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
		if count >= restlessFrom {
			a.restless[k] = len(values[k]) <= longestCycle && count > len(values[k])
		}
	}
}
