package staples_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
)

var builtin = sync.OnceValues(func() (*ledge.Content, error) { return ledge.Load(ledge.Config{}) })

// at places an archetype. more is the rest of its mapping.
func at(archetype string, x, y float64, more ...string) string {
	return fmt.Sprintf("{archetype: %s, at: [%v, %v], %s}", archetype, x, y, strings.Join(more, ", "))
}

func sized(width, height float64) string {
	return fmt.Sprintf("components: {Body: {size: [%v, %v]}}", width, height)
}

// hall is 40 wide and 20 high, with its floor at 1 and a wall at each end.
var hall = strings.Repeat("#"+strings.Repeat(".", 38)+"#\n", 19) + strings.Repeat("#", 40)

func levelText(tiles string, entities []string) string {
	return "tiles: |\n  " + strings.Join(strings.Fields(tiles), "\n  ") + "\nentities: [" + strings.Join(entities, ", ") + "]\n"
}

func room(t *testing.T, entities ...string) *ledgetest.Room {
	t.Helper()
	return roomOf(t, hall, entities...)
}

func roomOf(t *testing.T, tiles string, entities ...string) *ledgetest.Room {
	t.Helper()
	content, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.ParseLevel("room", []byte(levelText(tiles, entities)))
	if err != nil {
		t.Fatal(err)
	}
	return ledgetest.Start(t, level, ledge.Options{})
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.4f, want %v ± %v", what, got, want, tolerance)
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func count(r *ledgetest.Room, archetype string) (n int) {
	for _, e := range r.Entities() {
		if e.Archetype() == archetype && !e.Body.Off {
			n++
		}
	}
	return n
}

const still = "components: {Patrol: {speed: 0}}"
