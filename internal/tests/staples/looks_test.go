package staples_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

func TestHandsHoldOneThingBesidesWhatIsWorn(t *testing.T) {
	r := cook(t, at("player", 5, 1), at("pot", 5, 1), at("pot", 5.2, 1), at("shell", 5, 1), at("ember", 5, 1), at("ember", 5, 1),
		at("armour", 5, 1))
	r.Play("6 use")
	carried := 0
	for _, name := range []string{"pot", "pot_2", "shell"} {
		if r.State(name) == "carried" {
			carried++
		}
	}
	same(t, "carried", carried, 1)
	same(t, "attached", components.Attached.Count(r.World), 3)
}

func TestAPotOutlivesItsCarrierAtRest(t *testing.T) {
	r := cook(t, at("player", 5, 1), at("pot", 5, 1))
	r.Play("3; 1 use; 3")
	same(t, "state", r.State("pot"), "carried")
	engine.GiveUp.Set(r.World, 1)
	r.Play("80")
	same(t, "state after a death", r.State("pot"), "resting")
	r.Play("1 use; 3")
	same(t, "state again", r.State("pot"), "carried")
}

func TestOnlyWeightPressesAPlate(t *testing.T) {
	for name, want := range map[string]int{"wisp": 0, "flyer_drowsy": 0, "urchin": 0, "crate": 1, "box": 1, "shell": 1, "crawler": 1,
		"walker": 1} {
		r := room(t, at("plate", 10, 1), at(name, 10, 1))
		r.Play("4")
		same(t, name, world.Variable("main").Get(r.World), want)
	}
}

func TestAPlateThatGoesLetsGo(t *testing.T) {
	for _, action := range []string{"despawn", "kill", "{become: gem}", "{hide: 5}"} {
		r := room(t, at("player", 10, 1), at("plate", 10, 1, rules("{when: {after: 0.1}, once: true, do: ["+action+"]}")))
		r.Play("10")
		same(t, action, world.Variable("main").Get(r.World), 0)
	}
}

func TestWallsShelterFromABlast(t *testing.T) {
	for between, sheltered := range map[string]bool{at("door", 11.5, 1): true, at("solid", 11.5, 1, sized(1, 8)): true,
		at("gem", 11.5, 1): false} {
		r := room(t, at("bomb", 10, 1, still, "name: bomb"), between, at("crate", 13, 1), at("box", 7, 1))
		r.Play("2")
		r.Spawn("blast", r.Body("bomb").Centre().Sub(physics.Vec{X: 0, Y: 3.5}))
		r.Play("10")
		same(t, between, r.Alive("crate"), sheltered)
		same(t, "thrown", r.Body("box").Pos.X < 6.5, true)
	}
}

func TestAVillagerCountsAsOneSwitch(t *testing.T) {
	r := room(t, at("player", 5, 1), at("villager", 6, 1), at("plate", 5, 1))
	const accept = "3; 1 use; 3; 1 use; 3; 1 use; 3;"
	r.Play(accept + accept)
	same(t, "answers", r.Count("chose", ""), 2)
	same(t, "on the plate", world.Variable("main").Get(r.World), 2)
	r.Play("40 right")
	same(t, "off it", world.Variable("main").Get(r.World), 1)
}

func TestAFightIsNotSaved(t *testing.T) {
	r := arena(t)
	r.Play("60 right")
	same(t, "on", world.Variable("fight").Get(r.World), 1)
	same(t, "saved", rooms.Save(r.World).Variables["fight"], 0)
}

func TestASpringThrowsAShell(t *testing.T) {
	r := room(t, at("player", 5, 1), at("shell", 7, 1), at("spring", 14, 1))
	r.Play("15 right; 35")
	same(t, "thrown", r.Body("shell").Pos.Y > 5, true)
}

func TestThingsMindTheirOwnPlayer(t *testing.T) {
	r := room(t, at("hero", 8, 1), at("shell", 10, 1))
	r.Play("10 right use | right; 16 use | right; 10 use | ; 5 | ")
	near(t, "a shell, with a partner in front", r.Body("shell").Vel.X, 14, 1e-9)

	r = room(t, at("hero", 8, 1, rules("{when: {pressed: attack}, do: [{add: n}]}")))
	r.Play("2 | ; 2 | attack")
	same(t, "firings of one player's press", n(r), 1)

	r = room(t, at("hero", 10, 1), at("wisp", 5, 1, "with: {range: 8}"))
	r.Join(1, "").Body.Teleport(physics.Vec{X: 17, Y: 1})
	r.Play("3 | left")
	same(t, "a wisp that is faced from out of range", r.State("wisp"), "following")
}

func TestABlastLeavesMachinesAndMovingLava(t *testing.T) {
	r := room(t, at("blast", 10, 1), at("lava", 10, 1, "components: {Body: {type: kinematic}}"), at("drop_hammer", 10, 5))
	r.Play("5")
	same(t, "deaths", r.Count("died", ""), 0)
}
