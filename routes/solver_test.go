package routes_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/routes"
)

// maze is a random level, with two places to stand.
type maze struct {
	tiles    [][]byte // from the bottom up
	things   []string
	from, to [2]int
	// style changes the moves of both the player and the hunter. height is that of its jump.
	style  string
	height float64
}

func newMaze(seed uint64) maze {
	r := rand.New(rand.NewPCG(seed, 27))
	between := func(least, most int) int { return least + r.IntN(most-least+1) }
	width, height := between(30, 48), between(16, 28)
	m := maze{height: 5.5, style: ", components: {Motor: {jump_height: %v}}"}
	switch r.IntN(3) {
	case 1:
		m.style, m.height = "_plain, components: {Motor: {jump_height: %v, max_jumps: 1}}", 4.5
	case 2:
		m.style, m.height = "_plain, components: {Motor: {jump_height: %v}}", 3.5
	}
	for range height {
		m.tiles = append(m.tiles, bytes.Repeat([]byte{'.'}, width))
	}
	fill := func(x, y, w, h int, tile byte) {
		for j := max(y, 0); j < min(y+h, height); j++ {
			for i := max(x, 0); i < min(x+w, width); i++ {
				m.tiles[j][i] = tile
			}
		}
	}
	fill(0, 0, width, 1, '#')
	fill(0, height-1, width, r.IntN(2), '#')
	for range between(10, 22) {
		x, y := r.IntN(width), between(2, height-4)
		switch r.IntN(11) {
		case 0, 1, 2:
			fill(x, y, between(1, 9), between(1, 2), '#')
		case 3, 4:
			fill(x, r.IntN(2)*y, between(1, 3), between(2, 12), '#')
		case 5, 6:
			fill(x, y, between(2, 7), 1, '=')
		case 7:
			fill(x, between(1, y), 1, between(4, 12), 'H')
		case 8:
			fill(x, 0, between(2, 9), 1, '.')
		case 9:
			fill(x, 1, between(1, 5), 1, '^')
		case 10:
			if n := between(1, 4); x+n+2 <= width && len(bytes.Trim(m.tiles[1][x:x+n+2], ".")) == 0 &&
				!bytes.Contains(m.tiles[0][x:x+n+2], []byte(".")) {
				copy(m.tiles[1][x:], "/"+strings.Repeat("#", n)+`\`)
			}
		}
	}
	var stands [][2]int
	for y := 1; y < height-2; y++ {
		for x := 1; x < width-1; x++ {
			if strings.Contains("#=", string(m.tiles[y-1][x])) && string(m.tiles[y][x-1:x+2])+string(m.tiles[y+1][x-1:x+2]) == "......" {
				stands = append(stands, [2]int{x, y})
			}
		}
	}
	if len(stands) < 12 {
		return newMaze(seed + 1<<32)
	}
	pick := func() [2]int { return stands[r.IntN(len(stands))] }
	far := func(p [2]int) int { return max(p[0]-m.from[0], m.from[0]-p[0]) + 2*max(p[1]-m.from[1], m.from[1]-p[1]) }
	m.from = pick()
	m.to = slices.MaxFunc([][2]int{pick(), pick(), pick(), pick(), pick()}, func(a, b [2]int) int { return far(a) - far(b) })
	for range r.IntN(3) {
		if at := pick(); far(at) > 2 && (at[1] != m.to[1] || max(at[0]-m.to[0], m.to[0]-at[0]) > 2) {
			m.things = append(m.things, place("spring", at))
		}
	}
	return m
}

func place(what string, at [2]int) string {
	return fmt.Sprintf("  - {archetype: %s, at: [%d.5, %d]}\n", what, at[0], at[1])
}

func (m maze) text(things ...string) string {
	text := "tiles: |\n"
	for _, row := range slices.Backward(m.tiles) {
		text += "  " + string(row) + "\n"
	}
	return text + "entities:\n" + strings.Join(append(things, m.things...), "")
}

// solved is the level for a player who jumps a tenth lower, and hunted that for a hunter.
func (m maze) solved() string {
	return m.text(place("player"+fmt.Sprintf(m.style, 0.9*m.height), m.from), place("goal, components: {Body: {size: [0.3, 0.2]}}", m.to))
}

func (m maze) hunted() string {
	return m.text(place("hunter"+fmt.Sprintf(m.style, m.height), m.from), place("player", m.to))
}

var variants = ledgetest.Archetypes(`
hunter_plain: {extends: hunter, remove: [WallJump]}
player_plain: {extends: player, remove: [WallJump]}
stray: {extends: any_navigator}
quarry: {extends: player, remove: [Stomper], components: {Life: {invincible: true}}}
`)

var library = sync.OnceValue(func() *ledge.Content {
	all, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{variants}})
	if err != nil {
		panic(err)
	}
	return all
})

func parse(t testing.TB, text string) *ledge.Level {
	t.Helper()
	level, err := library().ParseLevel("room", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// LEDGE_SEEDS=N tries N levels, and LEDGE_FIRST_SEED says where they start.
// A hunter has failed once it stands still with nothing left to try, or after a minute.
// The solver is asked only where the hunter has failed. Where the hunter gets, it doesn't matter whether the solver would.
func TestAHunterGetsWhereverTheSolverDoesWithAWeakerJump(t *testing.T) {
	count := 8
	if slow.Wanted() {
		count = 130
	}
	if n, err := strconv.Atoi(os.Getenv("LEDGE_SEEDS")); err == nil {
		count = n
	}
	first, _ := strconv.ParseUint(os.Getenv("LEDGE_FIRST_SEED"), 10, 64) // 0 if it isn't set
	reached, missed := 0, 0
	for seed := first; seed < first+uint64(count); seed++ {
		m := newMaze(seed)
		w, err := parse(t, m.hunted()).Start(ledge.Options{})
		if err != nil {
			t.Fatal(err)
		}
		hunter, player, stuck := w.Find(1), w.Find(2), 0
		for w.Tick() < 3000 && stuck < 20 && components.Alive(hunter) && components.Alive(player) {
			if w.Step(0); w.Grid().Spiked(hunter.Body) {
				t.Errorf("seed %d: the hunter touches spikes at tick %d", seed, w.Tick())
				break
			}
			n, still := routes.Navigator.Get(hunter), hunter.Body.Pos == hunter.Body.Prev
			if n != nil && n.Status == routes.NoWay && routes.GivenUp(w) && still {
				stuck++
			}
		}
		if !components.Alive(player) {
			reached++
		} else if solvable(t, m.solved()) || !components.Alive(hunter) {
			missed++
			t.Logf("seed %d: it ends at %.1f, at tick %d; alive: %v\n%s",
				seed, hunter.Body.Pos, w.Tick(), components.Alive(hunter), m.hunted())
		}
	}
	t.Logf("of %d levels, the hunter gets there in %d, and fails in %d where the solver doesn't", count, reached, missed)
	if reached < count/2 || missed*100 > reached+missed {
		t.Fail()
	}
}

func TestLevelsThatNeedARareMove(t *testing.T) {
	for move, seed := range map[string]uint64{
		"a jump that grazes a corner, over spikes": 39, "a ladder at its waist": 113,
		"out from a ladder and back": 143, "an air jump against a wall": 228, "a spring under a ceiling": 285, "under a lower one": 1021,
		"all of the coyote time": 137, "the same, leftward": 1208, "the corner of a spring": 38, "a spring that pins it in a corner": 3089,
		"a step off a ladder, and then a jump": 3124, "off a ladder, just over a pit": 7228, "and just over spikes": 7287,
		"from the brink of wide spikes": 7249, "a low hop over spikes": 3033, "off a ledge, and back under it": 7251,
		"not one that may meet a ceiling, over spikes": 9405, "off a ladder that goes on under the floor": 10574,
		"off the very top of one": 11137, "from a spring that it comes to backward, over a pit": 12090,
		"a landing with no room to turn": 13127, "a touch from a spring": 1036, "a step from a ladder to the floor that it goes through": 11124,
		"not an air jump that only works as it lands": 50999,
	} {
		w, _ := parse(t, newMaze(seed).hunted()).Start(ledge.Options{}) // it has no options to be wrong
		hunter, player := w.Find(1), w.Find(2)
		for w.Tick() < 1500 && components.Alive(player) && !w.Grid().Spiked(hunter.Body) {
			w.Step(0)
		}
		if components.Alive(player) {
			t.Errorf("%s: it ends at %.1f", move, hunter.Body.Pos)
		}
	}
}

func TestAHunterShunsALeapThatIsDeadlyFromAStartALittleOff(t *testing.T) {
	w, _ := parse(t, newMaze(9328).hunted()).Start(ledge.Options{}) // it has no options to be wrong
	for hunter := w.Find(1); w.Tick() < 200; w.Step(0) {
		if w.Grid().Spiked(hunter.Body) {
			t.Fatalf("it touches spikes at tick %d", w.Tick())
		}
	}
}

var inner = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin(), variants)
	all, _ := content.Load(reg, content.Options{})
	return all
})

func solvable(t *testing.T, text string) bool {
	level, problems := inner().ParseLevel("room", []byte(text))
	contenttest.Must(t, problems.Err())
	result, err := solve.Solve(context.Background(), level, solve.Options{TPS: 50, States: 30000, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result.Found
}
