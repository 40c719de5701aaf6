//go:build !js

package screens

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/shell"
)

func TestTheTotalsCountTheDeathsOfEveryAttempt(t *testing.T) {
	r := newRig(t, "", nil)
	die := func() {
		r.tap(controls.Pause)
		r.choose("Back to the checkpoint")
		r.frames(100)
	}
	r.choose("Start")
	die()
	r.holdRestart()
	die()
	r.finishLevel()
	seconds := r.level().Attempt.Seconds()
	r.Settings.Assists.Invincible = true // its records are kept apart, and still count here
	r.choose("Next level")
	r.finishLevel()
	seconds += r.level().Attempt.Seconds()
	r.choose("Onward")
	if got := r.Play.Totals(r.Play.Rules().Route()); got != (play.Totals{Seconds: seconds, Gems: 1, AllGems: 1, Deaths: 2}) {
		t.Errorf("the totals are %+v", got)
	}
}

func TestTheStoryWaitsAndTheCreditsRoll(t *testing.T) {
	r := newRig(t, "", nil)
	r.write("campaign.yaml", "worlds: [{name: Here, levels: [one]}]\nending: That was all.\ncredits: \"A\\r\\n1\\n2\\n3\\n4\\n5\\n6\\n7\\n\\n\\nB\"\n")
	r.reload()
	r.Session.Open(shell.EndingName)
	s, plan := r.Screen.(*finale.Screen), r.Play.Library.Campaign
	got := fmt.Sprint(finale.Story(plan.Ending), finale.Credits(plan.Credits))
	if got != "[{ [That was all.]}] [{A [1 2 3 4 5 6]} {A [7]} {B []}]" || plan.RideHome.Sheet != "" {
		t.Errorf("the cards are %s, and Ledge's ride is inherited: %v", got, plan.RideHome)
	}
	r.frames(1000)
	r.tap(controls.Confirm)
	if s.At != 1 {
		t.Errorf("a press after the story shows card %d", s.At)
	}
	r.frames(1000)
	r.on("The end")
	r.tap(controls.Confirm)
	r.on("")
}
