package brain_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/systems"
)

// byRecipe starts a room with the manual's recipes for flight and senses.
func byRecipe(t *testing.T, tiles string) *ledgetest.Room {
	t.Helper()
	page, err := os.ReadFile("../docs/enemies.md")
	if err != nil {
		t.Fatal(err)
	}
	_, part, _ := strings.Cut(string(page), "## Flight")
	part, _, _ = strings.Cut(part, "## As Go")
	recipes := ""
	for _, block := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllStringSubmatch(part, -1) {
		recipes += block[1]
	}
	legend := ledgetest.Legend{'P': dummy, 'm': "midge", 'c': "centipede", 'o': "owl", 'b': "bell"}
	return ledgetest.Draw(t, tiles, legend, ledgetest.Archetypes(recipes))
}

func TestMidgesHangJustOutOfReach(t *testing.T) {
	r := byRecipe(t, hall(40, 14, map[[2]int]byte{{30, 1}: 'P', {3, 3}: 'm', {3, 4}: 'm', {4, 3}: 'm', {4, 4}: 'm'}))
	r.Play("400")
	for _, e := range called(r.World, "midge") {
		if gap := e.Body.Centre().Sub(r.Body("player").Centre()).Len(); gap < 2.8 || gap > 5.2 {
			t.Errorf("one is %v away", gap)
		}
	}
}

func TestACentipedeSplitsAndBothHalvesHunt(t *testing.T) {
	r := byRecipe(t, hall(40, 14, map[[2]int]byte{{3, 1}: 'P', {25, 8}: 'c'}))
	r.Play("20")
	systems.Hurt(r.World, called(r.World, "worm_segment")[3], 1, "a test")
	r.Play("150")
	heads, segments := called(r.World, "centipede"), called(r.World, "worm_segment")
	if len(heads) != 2 || len(segments) != 7 || heads[1].Body.Pos.X > 22 || !segments[3].Body.Pos.Sub(heads[1].Body.Pos).Within(0.81) {
		t.Errorf("there are %d heads and %d segments", len(heads), len(segments))
	}
}

func TestABellDrawsAnOwlOff(t *testing.T) {
	r := byRecipe(t, hall(40, 14, map[[2]int]byte{{3, 1}: 'P', {4, 1}: 'b', {18, 8}: 'o'}))
	r.Play("5 right")
	r.Until(150, 0, func() bool { return r.Body("owl").Centre().Sub(r.Body("bell").Centre()).Within(0.2) })
	waitFor(r, "owl", "perch")
	if e := r.Entity("owl"); !e.Body.Pos.Sub(e.Home).Within(0.1) {
		t.Errorf("it perches at %v", e.Body.Pos)
	}
}
