package rooms_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

func TestPassageLeadsToItsEntityAndArrivingDoesNotSetItOff(t *testing.T) {
	r := house(nil, []string{"hero, at: [9, 1]"}).start(t, "hall")
	hero := r.Entity("hero")
	walkTo(r, "cellar", world.Right)
	want(t, "place", hero.Body.Pos, physics.Vec{X: 2, Y: 1})
	r.Play("100")
	want(t, "room", r.Level().Room, "cellar")
	want(t, "players", components.Player.Count(r.World), 1)
	want(t, "the same entity", r.Entity("hero"), hero)
	want(t, "arrivals", r.Count("entered", "hero"), 1)
	r.Play("30 right")
	walkTo(r, "hall", world.Left)
	want(t, "visited", strings.Join(rooms.Visited(r.World), " "), "cellar hall")
}

func TestPassageWaitsForItsKey(t *testing.T) {
	for _, key := range []string{"up", "down", "use"} {
		f := files{
			"levels/a.yaml": corridor("hero, at: [2, 1]", "passage, at: [2, 1], with: {to: b, enter: "+key+"}"),
			"levels/b.yaml": corridor("passage, at: [7, 1], with: {to: a, enter: " + key + "}"),
		}
		r := f.start(t, "a")
		r.Play("20")
		want(t, "before "+key, r.Level().Room, "a")
		r.Play("40 " + key)
		want(t, "holding "+key, r.Level().Room, "b")
		want(t, "x at the passage that leads back", r.Body("hero").Pos.X, 7)
		r.Play("1; 1 " + key)
		want(t, "pressing again", r.Level().Room, "a")
	}
}

func TestPassageWithinALevelLeavesItAsItIs(t *testing.T) {
	f := files{"levels/a.yaml": corridor("hero, at: [2, 1]", "passage, name: in, at: [6, 1], with: {at: out}",
		"passage, name: out, at: [12, 1], with: {to: a, at: in}", "walker, at: [20, 1]")}
	r := f.start(t, "a")
	walker := r.Entity("walker")
	r.Until(100, world.Right, func() bool { return r.Count("entered", "") > 0 })
	r.Play("10")
	want(t, "x", r.Body("hero").Pos.X, 12)
	want(t, "the walker", r.Entity("walker"), walker)
}

func TestPlayerKeepsHealthPowersFormAndWhatTheyWear(t *testing.T) {
	f := house([]string{"potion, at: [4, 1]", "boots, at: [6, 1]", "armour, at: [8, 1]", "ember, at: [10, 1]", "gem, at: [12, 1]"}, []string{"walker, at: [14, 1]"})
	f["archetypes/a.yaml"] = `
giant: {extends: player, components: {Life: {health: 5}, Parts: [{archetype: sign, offset: [0, 2]}]}}
potion: {extends: sign, components: {Body: {layer: pickup}, Rules: [{when: {touched: player}, once: true, do: [{become: {archetype: giant, who: other}}]}]}}
boots:
  extends: sign
  components:
    Body: {layer: pickup}
    Rules:
      - {when: {touched: player}, once: true, do: [{hurt: {who: other}}, {give: {Dash: {}, who: other}}, {give: {Motor: {speed: 12}, who: other, for: 4}}]}`
	r := f.start(t, "hall")
	walkTo(r, "cellar", world.Right)
	resumed, notes := f.resume(t, "hall", r.World)
	want(t, "notes", len(notes), 0)
	for name, w := range map[string]*world.World{"walked": r.World, "resumed": resumed.World} {
		hero := w.Named("hero")
		want(t, name+" form", hero.Archetype(), "giant")
		want(t, name+" health", components.Life.Get(hero).Health, 4)
		want(t, name+" gems", components.Player.Get(hero).Gems, 1)
		want(t, name+" dash and shield", hero.Has(components.Dash) && hero.Has(components.Shield), true)
		want(t, name+" attached", components.Attached.Count(w), 3)
		ticks := 0
		for ; components.Motor.Get(hero).Speed == 12 && ticks < 500; ticks++ {
			w.Step(0)
		}
		if ticks < 120 || ticks > 150 {
			t.Errorf("%s: the boots lasted %d more ticks, of 200 in all", name, ticks)
		}
		before := len(w.Entities())
		w.Step(world.Attack)
		want(t, name+" fire", len(w.Entities()), before+1)
		systems.Hurt(w, hero, 1, "test")
		for range 100 {
			w.Step(0)
		}
		want(t, name+" attached after a blow", components.Attached.Count(w), 2)
	}
}

func TestMissingRoomOrEntityIsAMessage(t *testing.T) {
	for with, problem := range map[string]string{
		"to: celar": `did you mean "cellar"`, "to: cellar, at: stairs": `no entity named "stairs"`, "to: broken": "broken.yaml:1", "to: ../../x": "no level",
	} {
		f := house([]string{"gem, at: [4, 1]", "passage, at: [8, 1], with: {" + with + "}"}, nil)
		f["levels/broken.yaml"] = "tiles: ["
		r := f.start(t, "hall")
		r.Play("70 right")
		want(t, with+": room", r.Level().Room, "hall")
		want(t, with+": gems", score(r).Gems, 1)
		barred := r.History("barred", "hero")
		if len(barred) != 1 || !strings.Contains(barred[0].Details.(components.Refusal).Problem, problem) {
			t.Errorf("%s: got %+v, want one refusal with %q", with, barred, problem)
		}
	}
}

func TestPassageTakesEveryPlayer(t *testing.T) {
	r := house([]string{"player, at: [20, 1]"}, nil).start(t, "hall")
	walkTo(r, "cellar", world.Right)
	want(t, "both", r.Body("hero").Pos, r.Body("player").Pos)
	systems.Kill(r.World, r.Entity("hero"), "test")
	r.Play("60")
	want(t, "room while a partner lives", r.Level().Room, "cellar")
	want(t, "back", r.Alive("hero"), true)
}

type bond struct{ Hero, Sign world.ID }

var (
	bonded = world.NewResource[bond]("Bonded")
	bonds  = world.NewList[bond]("Bonds")
)

func TestIDsInResourcesFollowTheirEntities(t *testing.T) {
	r := house([]string{"sign, at: [5, 1]"}, []string{"gem, at: [9, 1]"}).start(t, "hall", ledge.Plugin{Name: "bonds"})
	both := bond{r.Entity("hero").ID, r.Entity("sign").ID}
	*bonded.Get(r.World), *bonds.Get(r.World) = both, []bond{both, {Hero: both.Hero}}
	if err := rooms.Go(r.World, "cellar", "up"); err != nil {
		t.Fatal(err)
	}
	alone := bond{Hero: r.Entity("hero").ID}
	want(t, "resource", *bonded.Get(r.World), alone)
	want(t, "list", len(*bonds.Get(r.World)) == 1 && (*bonds.Get(r.World))[0] == alone, true)
}

func TestRulesAnswerAnArrival(t *testing.T) {
	r := house(nil, []string{"sign, at: [9, 1], components: {Rules: [{when: {event: {event: entered, who: player}}, do: [{add: visits}]}]}"}).start(t, "hall")
	thereAndBack(r)
	want(t, "visits", world.Variable("visits").Get(r.World), 1)
}
