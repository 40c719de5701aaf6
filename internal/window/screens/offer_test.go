//go:build !js

package screens

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
)

const offerName = "Another style"

// classicRig plays the tiny mod as Classic, with some runs shipped. Each is a level, a style, and more of a header.
func classicRig(t *testing.T, runs ...[3]string) *rig {
	t.Helper()
	r := newRig(t, "", nil)
	for i, run := range runs {
		r.write(fmt.Sprintf("levels/runs/%d.input", i), fmt.Sprintf("#@ level %s\n#@ as %s\n%s\n100 right\n", run[0], run[1], run[2]))
	}
	r.offerStyles()
	r.Settings.Style = "player_classic"
	return r
}

func TestTheFirstStyleIsOfferedOnlyOnEvidence(t *testing.T) {
	hero, classic, elsewhere := [3]string{"one", "hero"}, [3]string{"ONE", "Player_Classic"}, [3]string{"two", "player_classic"}
	flawed := func(line string) [3]string { return [3]string{"one", "player_classic", line} }
	for name, c := range map[string]struct {
		runs [][3]string
		want string
	}{
		"no runs":              {nil, "One"},
		"no other style tried": {[][3]string{hero}, "One"},
		"nothing to offer":     {[][3]string{elsewhere}, "One"},
		"proved":               {[][3]string{hero, classic}, "One"},
		"proved elsewhere":     {[][3]string{hero, elsewhere}, offerName},
		"unfinished":           {[][3]string{hero, elsewhere, flawed("#@ expect unfinished")}, offerName},
		"invincible":           {[][3]string{hero, elsewhere, flawed("#@ invincible")}, offerName},
		"with a partner":       {[][3]string{hero, elsewhere, flawed("#@ players 2")}, offerName},
		"of another version":   {[][3]string{hero, elsewhere, flawed("#@ version 2")}, offerName},
	} {
		t.Run(name, func(t *testing.T) {
			r := classicRig(t, c.runs...)
			r.choose("Start")
			r.on(c.want)
		})
	}
}

func TestTheOfferIsForOneLevelAndCanBeRefused(t *testing.T) {
	r := classicRig(t, [3]string{"one", "player_classic"}, [3]string{"two", "hero"})
	r.choose("Start")
	r.finishLevel()
	r.choose("Next level")
	r.on(offerName)
	r.tap(controls.Back)
	r.choose("Next level", "Play as Hero")
	if r.player() != "hero" || r.Settings.Style != "player_classic" {
		t.Errorf("%s plays, and the style is %s", r.player(), r.Settings.Style)
	}
	r.finishLevel()
	r.choose("Levels", "Two", "Try it as Classic")
	if r.player() != "player_classic" {
		t.Errorf("%s plays", r.player())
	}
	r.finishLevel()
	r.choose("Levels", "Two")
	r.on("Two") // the player's own record is proof
}
