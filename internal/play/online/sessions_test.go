package online_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tests/rollback"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

var sessions = flag.Int("sessions", 0, "play this many seeded sessions (default 2, or 20 with the slow tests)")

// campaignRuns returns a run that finishes each level of the campaign.
func campaignRuns(t testing.TB) []*replay.Recording {
	runs, err := rollback.Runs(builtin())
	contenttest.Must(t, err)
	return runs
}

func TestSessionsOverABadNetworkEndOnTheHashOfALocalRun(t *testing.T) {
	count, runs := *sessions, campaignRuns(t)
	if count == 0 {
		count = map[bool]int{false: 2, true: 20}[slow.Wanted()]
	}
	var all tally
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playSession(t, uint64(seed), runs[seed%len(runs)], &all) })
	}
	t.Logf("%+v", all)
}

type tally struct{ ticks, rollbacks, stalls, cuts, finished int }

// playSession has the host hold the keys of a run, and the others random ones. One in eleven is as long as the run.
func playSession(t *testing.T, seed uint64, script *replay.Recording, all *tally) {
	random, r := rand.New(rand.NewPCG(seed, 1)), newRoom(t, seed)
	upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d) + 1)) }
	add := func() *machine {
		m := r.connect(upTo(250 * ms))
		m.line.Jitter, m.speed = upTo(40*ms), 0.98+0.04*random.Float64()
		m.hold = randomKeys(random)
		watch(m, random)
		return m
	}
	host, players := add(), 2+random.IntN(3)
	r.until("the room", host.Hosting)
	host.hold = func(tick int) world.Party { return holding(script.At(tick)) }
	for range players - 1 - random.IntN(2) {
		add()
	}
	r.pass(time.Second)
	r.start(builtin().LevelInside(script.Level), online.Start{As: script.As, Seed: script.Seed})
	length := 8 * time.Second
	if seed%11 == 10 {
		length = time.Duration(script.Ticks())*tick + time.Second
	}
	for moment := 200 * ms; length > 0; length -= moment {
		switch m := r.machines[random.IntN(len(r.machines))]; {
		case len(r.machines) < players && random.IntN(8) == 0:
			add()
		case m == host && seed%11 == 10: // so that the run goes far
		case random.IntN(20) == 0:
			m.line.Stall([]time.Duration{upTo(200 * ms), upTo(time.Second), upTo(7 * time.Second)}[random.IntN(3)])
			all.stalls++
		case random.IntN(30) == 0 && m.State() == online.Present:
			m.line.Cut(upTo(2 * time.Second))
			all.cuts++
		case random.IntN(10) == 0 && m.Round() != nil:
			m.Round().Set(replay.Change{Name: "shop", Value: m.Round().Offered() + 1})
		}
		r.pass(moment)
	}
	for _, m := range r.machines {
		m.line.Stall(0)
	}
	r.until("everyone's return", func() bool {
		return !slices.ContainsFunc(r.machines, func(m *machine) bool {
			return m.State() != online.Ended && (m.State() != online.Present || m.Round() == nil || m.Behind() || m.me().Away)
		})
	})
	r.settle()
	for _, m := range r.machines {
		if m.Err() != nil {
			t.Fatal(m.Err())
		}
		all.rollbacks += m.restores
	}
	if all.ticks += host.world().Tick(); host.round.Run.Finished() {
		all.finished++
	}
}

// randomKeys sometimes changes style too.
func randomKeys(random *rand.Rand) func(int) world.Party {
	troop, styles, style := soak.NewTroop(1, random.Uint64(), 0), []string{"", "player_classic", "player_dasher"}, ""
	return func(int) world.Party {
		party := troop.Next()
		if random.IntN(400) == 0 {
			style = styles[random.IntN(len(styles))]
		}
		party[0].As = style
		return party
	}
}

// watch fails unless what the machine held in time is what is confirmed, and its shown world follows from its confirmed one.
func watch(m *machine, random *rand.Rand) {
	var missed world.Input
	given, guessed := map[int]world.Input{}, map[int]world.Party{}
	m.begun = func() {
		m.round.Delay = max(random.IntN(8)-4, 0)
		m.round.AfterStep = func() { guessed[m.round.Shown().Tick()] = m.round.Shown().Party() }
	}
	m.onConfirm = func(in run.Input) {
		slot, now := m.SlotOf(0), m.world().Tick()
		if want, found := given[now]; found && !m.me().Away && in.Party[slot].Held != want&m.round.Run.Offered {
			m.t.Fatalf("tick %d holds %q, and was given %q", now, in.Party[slot].Held, want)
		}
	}
	m.stepped = func(held world.Party, before int) {
		if m.State() != online.Present || m.Behind() {
			clear(given) // the slot may have been another's
		}
		for at := before + 1; at <= m.round.Offered(); at++ {
			given[at] = held[0].Held | missed
		}
		if missed = 0; before == m.round.Offered() {
			missed = held[0].Held
		}
		const shop = world.Variable("shop")
		shown := m.round.Shown()
		if random.IntN(60) > 0 || m.Behind() || shown.Tick() < m.world().Tick() || shop.Get(shown) > shop.Get(m.world()) {
			return
		}
		w := engine.World.Fork(m.world())
		for w.Tick() < shown.Tick() {
			w.StepParty(guessed[w.Tick()+1])
		}
		if w.Hash() != shown.Hash() {
			m.t.Fatalf("the shown world at tick %d doesn't follow from the confirmed one at %d", shown.Tick(), m.world().Tick())
		}
	}
}

func TestScriptsGetExactlyTheirInputHoweverTheyStall(t *testing.T) {
	const ticks = 200
	r := newRoom(t, 1)
	keys := func(slot, tick int) world.Input { return world.Input(tick/(3+slot)) % (2 * world.Use) }
	for slot := range 3 {
		m := r.join(time.Duration(slot) * 100 * ms)
		m.hold = func(tick int) world.Party { return holding(keys(slot, tick)) }
	}
	level := flatLevel(t)
	r.start(level, online.Start{Exact: true})
	r.machines[1].line.Stall(3 * time.Second)
	r.until("the last tick", func() bool { return len(r.machines[0].confirmed) >= ticks })
	for i, in := range r.machines[0].confirmed {
		if want := holding(keys(0, i+1), keys(1, i+1), keys(2, i+1)); in.Party != want {
			t.Fatalf("tick %d is %v, not %v", i+1, in.Party, want)
		}
	}
	r.settle()
}

func TestARunFinishesALevelAtTheLongestDelay(t *testing.T) {
	r, script := newRoom(t, 1), campaignRuns(t)[0]
	host, guest := r.join(250*ms), r.join(250*ms)
	host.hold = func(tick int) world.Party { return holding(script.At(tick)) }
	r.start(builtin().LevelInside(script.Level), online.Start{As: script.As})
	r.until("the goal", func() bool { return guest.round.Run.Finished() })
	r.settle()
	if ended := guest.round.Run.EndedAt(); guest.round.Agreed < ended {
		t.Errorf("the hashes were compared up to tick %d, and the level ended at %d", guest.round.Agreed, ended)
	}
}

// The partner holds something else on every tick, so no guess is ever right. At this rate each tick is sent by itself.
func TestRollingBackOnEveryTickChangesNothing(t *testing.T) {
	r, random := newRoom(t, 1), rand.New(rand.NewPCG(1, 1))
	host, guest := r.join(160*ms), r.join(160*ms)
	host.hold, host.tick, guest.tick = randomKeys(random), 3*frame, 3*frame
	guest.hold = func(tick int) world.Party { return holding(world.Input(tick % 32)) }
	watch(host, random)
	r.start(builtin().LevelInside("ledge/gadgets"), online.Start{TPS: 20})
	r.pass(time.Second)
	before := len(host.confirmed)
	host.restores = 0
	if r.pass(300 * frame); host.restores != 100 || len(host.confirmed) != before+100 {
		t.Errorf("it rolled back %d times in %d ticks", host.restores, len(host.confirmed)-before)
	}
	r.settle()
}

// BenchmarkRollback has four play each level of the campaign, with one holding the keys of its run. At every tenth tick it
// times going back eight ticks and playing them again, and reports the level where that takes longest on average.
func BenchmarkRollback(b *testing.B) {
	b.Run("campaign", func(b *testing.B) { timeRollbacks(b, campaignRuns(b)...) })
	b.Run("swarm", func(b *testing.B) {
		script, err := replay.Parse("swarm", []byte("#@ level swarm\n100 right"))
		contenttest.Must(b, err)
		timeRollbacks(b, script)
	})
}

func timeRollbacks(b *testing.B, scripts ...*replay.Recording) {
	const every = 10
	var worst, peak time.Duration
	var busiest, peakAt string
	for _, script := range scripts {
		times, err := rollback.Time(builtin(), script, every, max(b.N, 5))
		contenttest.Must(b, err)
		if mean := sum(times) / time.Duration(len(times)); mean > worst {
			worst, busiest = mean, script.Level
		}
		if most := slices.Max(times); most > peak {
			peak, peakAt = most, fmt.Sprint(script.Level, " at tick ", slices.Index(times, most)*every)
		}
	}
	b.Logf("the busiest level is %s, and the worst moment is in %s", busiest, peakAt)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(worst)/float64(frame), "frames")
	b.ReportMetric(float64(peak)/float64(frame), "frames-at-worst")
}

func sum(times []time.Duration) (total time.Duration) {
	for _, d := range times {
		total += d
	}
	return total
}
