package solve

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/tools/crew"
	"github.com/ledge-engine/ledge/world"
)

const batchSize = 24

// attempt is the work on one [Query]: a direct search along the course, and errands whenever that is stuck.
type attempt struct {
	*Solver
	*archive
	course *course
	// target, unless it has no room, stands in for the course.
	target                 spot
	deaths, unhurt, wander bool
	watch                  func(State) Verdict
	// actions are the loose ones, each by itself.
	actions []world.Input
	dice
	// readsFacts is whether it looks at facts, which it does from the first errand on.
	readsFacts bool

	root   *node
	direct *search
	// lead is the errand along the course from the best situation, leader. It is kept up, as a hard place takes long.
	lead   *search
	leader *situation
	caches [2]snapshotCache
	// keptHolds are those that have just changed something, to be kept up.
	keptHolds []*job
	// fails counts the errands to each destination that changed nothing.
	fails   map[thing]int
	errands int
	// teleports is that of the land, as the direct search's fields have it.
	teleports int
	// visited has the tiles that the player has been in, and whether on the ground.
	visited map[tile]bool
	// race is the one that is being run again, or nil.
	race *race
	// roamed has those that it has made whole moves from.
	roamed map[tile]bool

	// states counts all that were tried, up to budget. lastNewAt is the count when something new was last found.
	states, budget, lastNewAt int
	// gains counts the strides that it has made and the major facts that it has gathered. The last came at lastGainAt.
	gains, lastGainAt, longestStall int
	share                           float64
	progress                        func(share float64, states int)
	// end is the state that was looked for.
	end *node
}

func (s *Solver) newAttempt(q Query, c *course) *attempt {
	x := &attempt{
		Solver: s, archive: newArchive(&s.noise), course: c, actions: actions.Each(s.loose), dice: dice(q.Seed),
		deaths: q.Deaths, unhurt: q.Unhurt, wander: q.Roam, watch: q.Watch,
		readsFacts: q.Watch != nil && q.Toward == nil || len(s.land.rooms) > 1 || len(c.prizes) > 0 || s.loose|s.own != 0,
		fails:      map[thing]int{}, visited: map[tile]bool{}, roamed: map[tile]bool{}, teleports: s.land.teleports, budget: q.States,
		progress: q.Progress,
	}
	if q.Toward != nil {
		in := cmp.Or(s.land.byName[q.Toward.Room], s.land.rooms[0])
		x.target = in.spotAt(in.tile(q.Toward.Tile))
	}
	x.direct = newSearch(guide{land: s.land, course: c, destination: x.target})
	return x
}

// begin makes the root from a state, which may be another attempt's.
func (x *attempt) begin(from *node) {
	w := x.workers[0]
	from.reach(w.World)
	o := outcome{node: new(*from)}
	o.snapshot, o.situation, o.effort, o.phase = w.Snapshot(), nil, 0, x.course.firstPhase()
	x.root = o.node
	if x.readsFacts {
		x.learnRoom(x.root)
	}
	before := &node{}
	if s := from.situation; s != nil {
		before.situation = &situation{facts: s.facts, digest: s.digest, majorDigest: s.majorDigest, score: s.score}
	}
	x.look(w, &o, before)
	x.judge(w, &o)
	o.count = 0
	x.record(&o)
	x.direct.file(&o)
}

// trace follows a run from the root.
func (x *attempt) trace(ctx context.Context, inputs []world.Input) {
	longest := max(x.tps/10, 1)
	for from := x.root; len(inputs) > 0; {
		j := &job{node: from, held: inputs[0], ticks: 1, repeats: 1}
		for j.ticks < min(longest, len(inputs)) && inputs[j.ticks] == j.held {
			j.ticks++
		}
		x.run(ctx, x.direct, []*job{j})
		if len(j.outcomes) == 0 || x.over(ctx) {
			return
		}
		from, inputs = j.outcomes[0].node, inputs[j.ticks:]
	}
}

// learnRoom watches the room of a state run idle, if none has been in it. It leaves the first worker in that state.
func (x *attempt) learnRoom(n *node) {
	w := x.workers[0]
	if n.room != nil && x.seenIdle[n.room] {
		return
	}
	n.reach(w.World)
	in, _ := x.land.roomIn(w.World)
	if !x.seenIdle[in] {
		x.seenIdle[in] = true
		x.watchIdle(w.World, in)
		n.reach(w.World)
	}
}

// startReadingFacts starts to look at facts, with those of the way that the direct search has come.
func (x *attempt) startReadingFacts() {
	if x.readsFacts {
		return
	}
	x.readsFacts = true
	x.learnRoom(x.root)
	var way []*node
	for n := x.direct.best; n != x.root.parent; n = n.parent {
		way = append(way, n)
	}
	w, before := x.workers[0], &node{}
	for _, n := range slices.Backward(way) {
		o := outcome{node: n}
		o.reach(w.World)
		x.look(w, &o, before)
		o.situation, _ = x.admit(o.situation, before.situation)
		o.situation.keep(o.node)
		before = o.node
	}
}

func (x *attempt) over(ctx context.Context) bool {
	return x.end != nil || ctx.Err() != nil || x.states >= x.budget
}

// run does some jobs at once, and files what they found in order. s may be nil.
func (x *attempt) run(ctx context.Context, s *search, jobs []*job) {
	if x.over(ctx) {
		return
	}
	var next atomic.Int32
	work := func(w *worker) {
		for i := int(next.Add(1)) - 1; i < len(jobs) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			x.expand(w, jobs[i])
		}
	}
	var group crew.Group
	for _, w := range x.workers[1:min(len(x.workers), len(jobs))] {
		group.Go(func() { work(w) })
	}
	work(x.workers[0])
	group.Wait()
	if ctx.Err() != nil {
		return // a batch that was cut short would make the answer depend on timing
	}
	for _, j := range jobs {
		x.merge(s, j)
	}
	if gains := x.direct.strides + x.mostMajor; gains > x.gains {
		x.gains, x.lastGainAt, x.longestStall = gains, x.states, max(x.longestStall, x.states-x.lastGainAt)
	}
	x.share = max(x.share, x.direct.share(x.direct.best))
	if x.progress != nil {
		x.progress(x.share, x.states)
	}
}

func (x *attempt) merge(s *search, j *job) {
	const keepTime, lately = 3, 5 // seconds, holds
	if j.node.snapshot == nil {
		x.keep(j.node, j.snapshot)
	}
	if j.from != nil {
		j.surface()
		x.count(s, flag(len(j.outcomes) == 0))
	}
	sinceNovel := lately
	for i := 0; i < len(j.outcomes) && x.end == nil; i++ {
		o := &j.outcomes[i]
		if o.kept != nil {
			x.keep(o.node, o.kept)
		}
		o.effort, o.tag = o.parent.effort+int32(flag(j.repeats == 0 || j.held != 0)), o.parent.tag // a long wait is free
		x.count(s, 1)
		newGround := o.grounded && !x.visited[o.tile]
		if sinceNovel++; x.record(o) {
			sinceNovel = 0
		}
		// A hold that changes something is kept up for as long as it does, as to push a block all the way.
		begins := sinceNovel == 0 && j.repeats == 0 && !j.roams
		goesOn := sinceNovel < lately && j.held != 0 && j.repeats > 1 && i == j.repeats-1
		if (begins || goesOn) && len(x.keptHolds) < batchSize {
			x.keptHolds = append(x.keptHolds, x.stretchOf(o.node, o.held, keepTime))
		}
		verdict := x.verdictOn(o)
		if verdict == End {
			x.end = o.node
		}
		if verdict == Drop && (j.repeats > 0 || j.from != nil) {
			break
		}
		if verdict == Drop || o.finished {
			continue
		}
		if x.race != nil && o.steady {
			x.race.clock(o.node)
		}
		if s != nil {
			s.file(o)
		}
		if s != x.direct && (newGround || x.direct.gains(o.node, x.direct.distance(o.node, o.aim))) {
			x.direct.file(o)
		}
	}
	if x.teleports != x.land.teleports && x.readsFacts {
		x.teleports, x.direct.fields = x.land.teleports, nil
		x.direct.bestDistance = x.direct.distance(x.direct.best, aim{})
	}
}

func (x *attempt) keep(n *node, snapshot *world.Snapshot) {
	x.caches[min(n.depth%anchorEvery, 1)].add(n, snapshot)
}

func (x *attempt) count(s *search, states int) {
	x.states += states
	if s != nil {
		s.stalled += states
	}
}

func (x *attempt) verdictOn(o *outcome) Verdict {
	switch {
	case x.watch != nil:
		return x.watch(State{o.node, o.finished, o.died, o.checkpoint})
	case o.finished:
		return End
	}
	return GoOn
}

// record adds a state to what is known of the land and the situations. It reports whether it has a fact that is new.
func (x *attempt) record(o *outcome) (novel bool) {
	if stood, known := x.visited[o.tile]; !known || o.grounded && !stood {
		x.visited[o.tile] = o.grounded
		x.noteNew(o.grounded)
	}
	var before *situation
	if o.parent != nil {
		before = o.parent.situation
	}
	if o.parent != nil && o.rest == 0 {
		x.land.learn(o.parent.tile, o.tile, o.teleported)
	}
	if o.situation == nil {
		return false
	}
	// The rest of the batch in which a room was first entered has been read too soon as well.
	if !x.seenIdle[o.room] || x.byDigest[o.situation.digest] == nil && slices.ContainsFunc(o.situation.facts, x.changesByItself) {
		x.learnRoom(o.node)
		o.reach(x.workers[0].World)
		x.look(x.workers[0], o, o.parent)
	}
	o.situation, novel = x.admit(o.situation, before)
	if o.finished {
		return novel
	}
	// To one who looks for traps, a place isn't new for the sake of one more gem.
	places := len(o.situation.family.footholds)
	first := o.situation.keep(o.node) && o.situation.bestFor > 0
	if first && !x.wander || x.wander && (novel || len(o.situation.family.footholds) > places) {
		x.noteNew(o.grounded || novel)
	}
	return novel
}

// noteNew notes that something is new. A search that is watched is after new ground, and not new air.
func (x *attempt) noteNew(grounded bool) {
	if grounded || x.watch == nil {
		x.lastNewAt = x.states
	}
}

// admit is [archive.enter], and notes for later attempts which things can change.
func (x *attempt) admit(s, before *situation) (own *situation, novel bool) {
	own, novel = x.enter(s, before)
	if own == s && s != before {
		s.setback = x.setbackOf(s)
	}
	for i := 0; novel && i < len(own.facts); i++ {
		x.seenToChange[own.facts[i].thing] = true
	}
	return own, novel
}

func playerOf(w *world.World) *world.Entity {
	e, _ := components.FirstPlayer(w)
	return e
}
