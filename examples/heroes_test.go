package examples_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/ledgetest"
)

// claimsOf says how many things each level of the mod heroes claims to need.
var claimsOf = map[string]string{"spire": "2 of 2", "lockdown": "2 of 2", "downs": "2 of 2", "topsy": "1 of 1"}

// withHeroes runs a command with the mod, and returns what it printed.
func withHeroes(t *testing.T, command string) string {
	t.Helper()
	var out strings.Builder
	if app.Run(strings.Fields(command+" --mods-folder= --mod heroes"), &out, &out) != 0 {
		t.Error(out.String())
	}
	return out.String()
}

func TestTheHeroesPassCheckAndFinishTheirLevels(t *testing.T) {
	withHeroes(t, "check --strict spire lockdown downs topsy")
	out := withHeroes(t, "test heroes/levels")
	for level := range claimsOf {
		if !strings.Contains(out, level+".input") {
			t.Errorf("%s wasn't played:\n%s", level, out)
		}
	}
}

func TestEachGunnerHasTheirOwnCharge(t *testing.T) {
	room := ledgetest.Draw(t, `
		............................
		..P.....................B...
		############################`,
		ledgetest.Legend{'P': "gunner", 'B': "bulkhead"}, ledge.Plugin{Name: "heroes", Content: os.DirFS("heroes")})
	room.Join(1, "")
	room.Play("100 right | right; 30 attack | ; 30 | attack; 60")
	if !room.Alive("bulkhead") {
		t.Fatal("two short holds broke the bulkhead")
	}
	room.Play("40 | attack; 60")
	if room.Alive("bulkhead") {
		t.Error("the second player's charged shot left the bulkhead")
	}
}

func TestEachHerosLevelNeedsTheirMoves(t *testing.T) {
	slow.Test(t)
	for level, claims := range claimsOf {
		out := withHeroes(t, "audit "+level+" --runs "+t.TempDir())
		if !strings.Contains(out, claims+" hold") || !strings.Contains(out, "all 5") {
			t.Error(out)
		}
	}
}
