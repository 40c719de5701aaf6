package live

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// planted has a gem in a sealed box, and a hole too deep for its player to leave.
const planted = `
legend: {g: gem, F: goal}
entities: [{archetype: player, at: [1.5, 6], components: {Motor: {jump_height: 2, max_jumps: 1}}}]
tiles: |
  ..###...........
  ..#g#...........
  ..###...........
  ................
  ................
  ..............F.
  #######..#######
  #######..#######
  #######..#######
  #######..#######
  #######..#######
  ################
`

func plain(player string) string {
	return "entities: [{archetype: player, at: [40, 1], components: {" + player + "}}]\ntiles: |\n" +
		strings.Repeat("  "+strings.Repeat(".", 80)+"\n", 20) + "  " + strings.Repeat("#", 80) + "\n"
}

func load(t *testing.T, text string, more ...world.System) *content.Level {
	t.Helper()
	reg, err := registry.New(ledge.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	reg.Systems = TakingTurns(append(reg.Systems, more...))
	library, _ := content.Load(reg, content.Options{})
	level, problems := library.ParseLevel("test.yaml", []byte("name: Test\n"+text))
	if problems.Failed() {
		t.Fatal(problems)
	}
	return level
}

func begin(level *content.Level) *world.World { return level.NewWorld(world.DefaultTPS, 0) }

func (o *Overlay) wait() {
	for o.Busy() {
		time.Sleep(time.Millisecond)
	}
}

func body(w *world.World) *physics.Body {
	e, _ := components.FirstPlayer(w)
	return e.Body
}

func TestAPlantedTrapAndGemAreMarkedUntilTheyAreMended(t *testing.T) {
	slow.Test(t)
	o := Overlay{least: 3000}
	level, header := load(t, planted), replay.Header{Without: []string{"WallJump"}}
	w := begin(level)
	before := w.Hash()
	o.Follow(level, header, w)
	o.ShowArcs(physics.Vec{X: 5, Y: 7})
	o.wait()
	room := o.audit.latest().rooms[level.Room]
	pinned := func(pen ink, in physics.Box) bool {
		return slices.ContainsFunc(room.pins, func(p pin) bool { return p.ink == pen && in.Overlaps(physics.Box{Min: p.at, Max: p.at}) })
	}
	hole, box := physics.Box{Min: physics.Vec{X: 7}, Max: physics.Vec{X: 9, Y: 6}}, physics.Box{Min: physics.Vec{X: 3, Y: 10}, Max: physics.Vec{X: 4, Y: 11}}
	if !strings.Contains(o.Status(), "no way found to 1 gem, 1 likely trap") || !pinned(trapInk, hole) || !pinned(missedInk, box) || len(room.lines) == 0 {
		t.Errorf("%s: %+v", o.Status(), room.pins)
	}
	if w.Hash() != before || len(o.arcs.latest().ends) == 0 {
		t.Error("the world in play changed, or there are no arcs")
	}

	// The audit of the first save is overtaken by that of the second.
	mended := load(t, strings.NewReplacer("#..#", "####", "#g#", "###").Replace(planted))
	o.Follow(load(t, planted), header, w)
	o.Follow(mended, header, begin(mended))
	o.wait()
	if !strings.HasSuffix(o.Status(), "s, no trap found") || len(o.arcs.latest().ends) == 0 {
		t.Errorf("%s, with %d arcs", o.Status(), len(o.arcs.latest().ends))
	}
}

func TestAPanicIsToldOnceWithAnyNumberOfWorkers(t *testing.T) {
	for _, cores := range []int{1, 8} {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		level := load(t, planted, world.System{Name: "fragile", Run: func(w *world.World) {
			if body(w).Pos.X > 11 {
				panic("too far")
			}
		}})
		var o Overlay
		o.Follow(level, replay.Header{}, begin(level))
		o.wait()
		err := o.Failure()
		if err == nil || !strings.Contains(err.Error(), `"fragile"`) || !strings.HasSuffix(err.Error(), "too far") || o.Failure() != nil {
			t.Errorf("%d cores: %v; %s", cores, err, o.Status())
		}
	}
}

func TestALevelWithNoGoalSaysSo(t *testing.T) {
	var o Overlay
	level := load(t, plain(""))
	o.Follow(level, replay.Header{}, begin(level))
	o.wait()
	if !strings.Contains(o.Status(), "no goal") || o.Failure() != nil {
		t.Error(o.Status())
	}
}

func TestEachRoomHasItsOwnPart(t *testing.T) {
	route := []audit.Spot{{Room: "a", X: 1}, {Room: "a", X: 2}, {Room: "b", X: 3}, {Room: "b", X: 4}, {Room: "b", X: 30}, {Room: "a", X: 3}}
	f := findingsOf(audit.Report{Route: route, Missed: []audit.Spot{{Room: "b"}}}, world.DefaultTPS)
	a, b := f.rooms["a"], f.rooms["b"]
	if len(a.lines) != 1 || a.lines[0].to.X != 2 || len(b.lines) != 1 || b.lines[0].to.X != 4 || len(a.pins) != 0 || len(b.pins) != 1 {
		t.Errorf("%+v, %+v", a, b)
	}
}

func (a arc) size() (size physics.Vec) {
	for _, p := range a.path {
		size = physics.Vec{X: math.Abs(p.X - a.path[0].X), Y: max(size.Y, p.Y-a.path[0].Y)}
	}
	return size
}

func TestARunningArcIsWhatARealRunUpGives(t *testing.T) {
	level := load(t, plain(""))
	w := begin(level)
	for range 50 {
		w.Step(world.Right | world.Run)
	}
	from := body(w).Pos
	arcs := trace(context.Background(), begin(level))
	a := arcs[slices.IndexFunc(arcs, func(a arc) bool { return a.side == 1 && a.jump == jump{running: true, held: true} })]
	for _, p := range a.path[1:] {
		w.Step(world.Right | world.Run | world.Jump)
		if body(w).Pos.Sub(from).Sub(p.Sub(a.path[0])).Len() > 1e-6 {
			t.Fatalf("the arc is at %v, and the player at %v", p.Sub(a.path[0]), body(w).Pos.Sub(from))
		}
	}
	if body(w).Pos.Y != from.Y || a.size().Y < 5 {
		t.Errorf("it spans %v, and ends at %v", a.size(), body(w).Pos)
	}
}

func TestEachMoveAddsToAnArc(t *testing.T) {
	sizes := map[jump]physics.Vec{}
	for _, a := range trace(context.Background(), begin(load(t, plain("Dash: {}")))) {
		other, seen := sizes[a.jump]
		if seen && other.Sub(a.size()).Len() > 1e-6 {
			t.Errorf("%+v spans %v one way and %v the other", a.jump, other, a.size())
		}
		sizes[a.jump] = a.size()
	}
	w := begin(load(t, plain("Dash: {}")))
	player, _ := components.FirstPlayer(w)
	jumps := jumpsOf(w, player)
	both, dash, air, running, tapped := sizes[jumps[0]], sizes[jumps[1]], sizes[jumps[2]], sizes[jumps[3]], sizes[jumps[4]]
	standing := sizes[jump{held: true}]
	if tapped.Y > running.Y/2 || standing.X >= running.X || air.Y < running.Y+3 || dash.X < running.X+3 || both.X < air.X+3 {
		t.Error(sizes)
	}
	if arcs := trace(context.Background(), begin(load(t, plain("Motor: {max_jumps: 1}")))); len(arcs) != 8 {
		t.Errorf("a player with one jump and no dash has %d arcs", len(arcs))
	}
}

func TestAnyClickStandsThePlayerNearbyWithRoom(t *testing.T) {
	w, random := begin(load(t, planted)), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		click := physics.Vec{X: 20*random.Float64() - 2, Y: 12 * random.Float64()}
		if !Stand(w, click) || !w.Grid().IsOpen(body(w).Box()) || body(w).Centre().Sub(click).Len() > 7.5 {
			t.Fatalf("a click at %v leads to %v", click, body(w).Pos)
		}
	}
	if Stand(w, physics.Vec{X: 12, Y: 5.5}); body(w).Pos != (physics.Vec{X: 12, Y: 6}) {
		t.Errorf("a click in the floor leads to %v", body(w).Pos)
	}
}

// firstFindings returns what an audit first says that it has found, and stops it there.
func (o *Overlay) firstFindings(t *testing.T, text string) (first findings) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o.runAudit(ctx, load(t, text), replay.Header{}, func(f findings) {
		if f.found != "" && (first.found == "" || f.doing == "still looking") { // the gems come just after the route
			first = f
			stop()
		}
	})
	return first
}

func TestAfterASaveTheLastRunsAreTriedFirst(t *testing.T) {
	const level = "legend: {P: player, g: gem, F: goal}\ntiles: |\n  ...........\n  ...........\n  ...........\n  .P..g....F.\n  ###########\n"
	var o Overlay
	o.firstFindings(t, level)
	o.kept.gems = slices.Repeat([]world.Input{world.Right}, 200) // as the rest of that audit would find
	for _, c := range []struct{ edited, want string }{
		{level, "s, every gem"},
		{strings.Replace(level, "g....F", "g.#..F", 1), " s"},
		{strings.Replace(level, "g....F.", "g......", 1), "this level has no goal; place one"},
		{level, "s, every gem"},
	} {
		if f := o.firstFindings(t, c.edited); !strings.HasSuffix(f.found, c.want) {
			t.Errorf("it first says %q of\n%s", f.found, c.edited)
		}
	}
}
