package rooms_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

func TestAPassageTakesEveryoneEvenTheDead(t *testing.T) {
	f := house([]string{"gem, at: [8, 1]"}, nil)
	r := f.start(t, "hall")
	r.Join(1, "player_classic")
	r.Join(2, "")
	r.Play("100 | | right")
	systems.Kill(r.World, r.Player(1), "test")
	r.Play("22 | | right; 60")
	want(t, "the room", r.Level().Room, "cellar")
	for e, player := range components.Players(r.World) {
		if !components.Alive(e) || e.Body.Pos.X > 9 {
			t.Errorf("player %d is at %v", player.Slot+1, e.Body.Pos)
		}
	}
	want(t, "the second's style", r.Player(1).Archetype(), "player_classic")
	want(t, "a later joiner", r.Join(3, "").Archetype(), "hero")

	alone, _ := f.resume(t, "hall", r.World)
	want(t, "the saved score", components.ScoreOf(alone.World), components.Score{Gems: 1, Deaths: 1})

	for e := range components.Players(r.World) {
		systems.Kill(r.World, e, "test")
	}
	r.Play("40")
	want(t, "the room once all were down", r.Level().Room, "hall")
	want(t, "back on their feet", components.Alive(r.Player(3)), true)
}

func TestAPartnerHeadingTheOtherWayDoesNotUndoAnEdge(t *testing.T) {
	r := freeProject(open("A", 0, 0, false, hero(15)), open("B", 20, 0, false)).start(t, "w")
	r.Join(1, "")
	r.Play("90 right | left")
	want(t, "the room", r.Level().Room, "w/B")
	want(t, "arrivals", r.Count("entered", ""), 2)
	r.StepParty(world.PartyOf(1))
	want(t, "players after one has left", components.Player.Count(r.World), 1)
}
