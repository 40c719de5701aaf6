package rooms_test

import (
	"math"
	"testing"
)

func TestAPassageAndAJourneyKeepTheWayUp(t *testing.T) {
	const hung = "components: {Body: {upside_down: true}}"
	const roof = "solid, at: [12, 8], size: [24, 1]"
	f := files{
		"levels/hall.yaml": corridor("hero, at: [2, 1], components: {Rules: [{when: {pressed: jump}, do: flip}]}", roof,
			"passage, name: down, at: [10, 6], size: [1, 2], with: {to: cellar, at: up}, "+hung),
		"levels/cellar.yaml": corridor("passage, name: up, at: [2, 6], size: [1, 2], with: {to: hall, at: down}, "+hung, roof,
			"checkpoint, at: [8, 7], size: [1, 1], "+hung),
	}
	r := f.start(t, "hall")
	r.Play("1 jump\n40\n110 right")
	if body := r.Player(0).Body; r.Level().Room != "cellar" || !body.UpsideDown || !body.Grounded {
		t.Fatalf("the hero is at %v in %s, upside down: %v", body.Pos, r.Level().Room, body.UpsideDown)
	}
	r.Play("1 jump\n40")
	again, notes := f.resume(t, "hall", r.World)
	again.Play("5")
	if body := again.Player(0).Body; len(notes) > 0 || !body.UpsideDown || body.Pos.X != 8 || math.Abs(body.Top()-8) > 1e-9 {
		t.Errorf("it goes on at %v, upside down: %v, with the notes %v", body.Pos, body.UpsideDown, notes)
	}
}
