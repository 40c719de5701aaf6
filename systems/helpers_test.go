package systems_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

var builtin = sync.OnceValues(func() (*ledge.Content, error) { return ledge.Load(ledge.Config{}) })

// rect fills x0..x1, y0..y1 with a tile.
type rect struct {
	x0, y0, x1, y1 int
	tile           byte
}

func solid(x0, y0, x1, y1 int) rect { return rect{x0, y0, x1, y1, '#'} }

// field draws a room that is too large to write out.
func field(width, height int, rects ...rect) string {
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = slices.Repeat([]byte{'.'}, width)
	}
	for _, r := range rects {
		for y := r.y0; y < r.y1; y++ {
			for x := r.x0; x < r.x1; x++ {
				rows[height-1-y][x] = r.tile
			}
		}
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&text, "%s\n", row)
	}
	return text.String()
}

var (
	// hall has its floor at 2, a platform over 11..20 at 7, and a shaft from 50 to 54.
	hall = field(64, 36, solid(0, 0, 64, 2), solid(11, 6, 20, 7), solid(49, 5, 50, 30), solid(54, 2, 55, 30))
	// cliff ends at x = 10, 40 up.
	cliff = field(40, 60, solid(0, 0, 40, 2), solid(0, 2, 10, 40))
	// tower has its floor at 2, and a wall at 60.
	tower = field(80, 120, solid(0, 0, 80, 2), solid(60, 2, 61, 120))
)

// at places an archetype, with any changes to its components. Every kind of player is named "player".
func at(archetype string, x, y float64, components ...string) string {
	name := ""
	if archetype == "hero" || strings.HasPrefix(archetype, "player") {
		name = "name: player, "
	}
	return fmt.Sprintf("{archetype: %s, %sat: [%v, %v], components: {%s}}", archetype, name, x, y, strings.Join(components, ", "))
}

func levelText(tiles string, entities ...string) string {
	text := "tiles: |\n"
	for row := range strings.FieldsSeq(tiles) {
		text += "  " + row + "\n"
	}
	return text + "entities: [" + strings.Join(entities, ", ") + "]\n"
}

func room(t *testing.T, tiles string, entities ...string) *ledgetest.Room {
	t.Helper()
	return roomAt(t, 50, tiles, entities...)
}

func roomAt(t *testing.T, tps int, tiles string, entities ...string) *ledgetest.Room {
	t.Helper()
	content, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.ParseLevel("room", []byte(levelText(tiles, entities...)))
	if err != nil {
		t.Fatal(err)
	}
	return ledgetest.Start(t, level, ledge.Options{TPS: tps})
}

// atEveryRate runs a test at several tick rates. ticks turns seconds into the start of an input line.
func atEveryRate(t *testing.T, test func(t *testing.T, tps int, ticks func(seconds float64) string)) {
	t.Helper()
	for _, tps := range []int{30, 50, 144, 240} {
		t.Run(fmt.Sprint(tps), func(t *testing.T) {
			test(t, tps, func(seconds float64) string { return fmt.Sprint(math.Ceil(seconds*float64(tps)), " ") })
		})
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.5f, want %v ± %v", what, got, want, tolerance)
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// bounds returns the box around every position in a track.
func bounds(track []physics.Body) physics.Box {
	box := physics.Box{Min: track[0].Pos, Max: track[0].Pos}
	for _, b := range track {
		box = box.Union(physics.Box{Min: b.Pos, Max: b.Pos})
	}
	return box
}

// kinds lists the kinds of the player's events of one type.
func kinds(r *ledgetest.Room, event string) string {
	var list []string
	for _, e := range r.History(event, "player") {
		list = append(list, e.Kind)
	}
	return strings.Join(list, " ")
}

func jumps(r *ledgetest.Room) string { return kinds(r, "jumped") }

// always fails at the first tick of a track in which a rule doesn't hold.
func always(t *testing.T, rule string, track []physics.Body, holds func(b physics.Body) bool) {
	t.Helper()
	if i := slices.IndexFunc(track, func(b physics.Body) bool { return !holds(b) }); i >= 0 {
		t.Errorf("not %s at tick %d of the track: at %v with velocity %v", rule, i+1, track[i].Pos, track[i].Vel)
	}
}

func grounded(b physics.Body) bool { return b.Grounded }
