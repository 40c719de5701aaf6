package rooms_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
)

func TestPartnersLandWithOneWhoLeapsAPitAtAnEdge(t *testing.T) {
	for _, pit := range []int{2, 3, 5} {
		for _, others := range []string{"|", "| | |", "| down | jump"} {
			east := open("B", 20, 0, false)
			east.rows[9] = strings.Repeat(".", pit) + east.rows[9][pit:]
			r := freeProject(open("A", 0, 0, false, hero(16)), east).start(t, "w")
			for slot := range strings.Count(others, "|") {
				r.Join(slot+1, "")
			}
			r.Play("25 right " + others + "; 45 right jump " + others + "; 60 " + others)
			for e, player := range components.Players(r.World) {
				if r.Level().Room != "w/B" || player.Deaths > 0 || !e.Body.Tangible() || e.Body.Pos.Y < 1 {
					t.Errorf("with a pit of %d and %q, player %d is at %v, with %d deaths", pit, others, player.Slot+1, e.Body.Pos, player.Deaths)
				}
			}
		}
	}
}
