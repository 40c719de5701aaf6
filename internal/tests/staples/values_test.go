package staples_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

func own(r *ledgetest.Room, e *world.Entity, name world.Variable) int { return name.Of(r.World, e) }

func newest(r *ledgetest.Room) *world.Entity { return r.Entities()[len(r.Entities())-1] }

func TestAShotGrowsWithItsCharge(t *testing.T) {
	for input, want := range map[string][3]float64{"5 attack; 1": {13, 0.5, 1}, "30 attack; 1": {18, 1, 2}, "99 attack; 1": {22, 1.4, 3}} {
		r := cook(t, at("blaster", 3, 1))
		r.Play(input)
		shot := newest(r)
		same(t, input, [3]float64{shot.Body.Vel.X, shot.Body.Size.Y, float64(components.Weapon.Get(shot).Damage)}, want)
	}
	r := cook(t, at("blaster", 3, 1))
	r.Play("5 attack; 1 up")
	same(t, "aimed up", newest(r).Body.Vel.Y, 13)
}

func TestEachPlayerReloadsTheirOwnGun(t *testing.T) {
	r := cook(t, at("gunslinger", 3, 1))
	second := r.Join(1, "gunslinger")
	r.Play("1")
	for range 7 {
		r.Play("1 attack; 1")
	}
	same(t, "ammunition", [2]int{own(r, r.Player(0), "my.ammo"), own(r, second, "my.ammo")}, [2]int{0, 6})
	same(t, "entities", len(r.Entities()), 2+6)
	r.Play("50")
	same(t, "reloaded", own(r, r.Player(0), "my.ammo"), 6)
}

func TestAJetpackBurnsFuelInPlaceOfAnAirJump(t *testing.T) {
	r := cook(t, at("rocketeer", 3, 1))
	r.Play("2; 3 jump; 3; 40 jump")
	same(t, "fuel, jumps and rise",
		[3]int{own(r, r.Player(0), "my.fuel"), r.Count("jumped", ""), int(r.Body("rocketeer").Vel.Y)}, [3]int{20, 1, 10})
	r.Play("150 jump")
	same(t, "jumps and standing", [2]bool{r.Count("jumped", "") == 1, r.Body("rocketeer").Grounded}, [2]bool{true, true})
	r.Play("40")
	same(t, "refuelled", own(r, r.Player(0), "my.fuel"), 60)
}

func TestARollTakesTheJumpAndPassesAnEnemy(t *testing.T) {
	r := cook(t, at("tumbler", 3, 1), at("walker", 6, 1, still))
	r.Play("2; 1 down jump")
	same(t, "speed in the same tick", r.Body("tumbler").Vel.X, 15)
	r.Play("19 jump")
	same(t, "where it ends", math.Round(r.Body("tumbler").Pos.X*100), 900)
	r.Play("20 jump")
	same(t, "jumps and deaths", r.Count("jumped", "")+r.Count("died", ""), 0)
	r.Play("1; 1 jump")
	same(t, "a new press jumps", r.Count("jumped", ""), 1)
}

func TestARunBuildsUpAndStartsAgain(t *testing.T) {
	r := cook(t, at("racer", 2, 1))
	r.Play("115 right")
	same(t, "top speed", r.Body("racer").Vel.X, 18)
	r.Play("20")
	same(t, "at rest", components.Motor.Get(r.Player(0)).Speed, 9)
}

func TestAPogoBouncesOffAHazard(t *testing.T) {
	r := cook(t, at("pogo", 6, 6), at("walker", 6, 1, still))
	r.Play("200 down")
	same(t, "deaths and landings", r.Count("died", "")+r.Count("landed", "pogo"), 0)
}

func TestABossSpeedsUpAndKnocksBackByItsSpeed(t *testing.T) {
	for health, speed := range map[int]float64{4: 2, 1: 8} {
		r := cook(t, at("player", 10, 1), at("rager", 14, 1))
		components.Life.Get(r.Entity("rager")).Health = health
		r.Until(99, 0, func() bool { return r.Body("player").Vel.X != 0 })
		same(t, "speeds", [2]float64{r.Body("rager").Vel.X, r.Body("player").Vel.X}, [2]float64{-speed, -3 * speed})
	}
}

func TestAWellGivesWhatItHolds(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("well", 6, 1, "with: {holds: 2}"))
	r.Play("40 right; 40 left; 40 right")
	same(t, "water", [2]int{own(r, r.Entity("well"), "my.water"), own(r, r.Player(0), "my.water")}, [2]int{0, 2})
}

func TestAMortarPassesSettingsToItsShots(t *testing.T) {
	r := cook(t, at("player", 3, 1), at("mortar", 21, 1.35))
	r.Play("100")
	shot := newest(r)
	same(t, "round and life",
		[2]float64{float64(own(r, shot, "my.round")), math.Round(components.Lifetime.Get(shot).Time * 100)}, [2]float64{2, 200})
}

func TestABlinkPassesOnlyAThinWall(t *testing.T) {
	for width, want := range map[string]float64{"1": 7, "4": 3} {
		r := cook(t, at("phantom", 3, 1), at("door", 6, 1, "components: {Body: {size: ["+width+", 3]}}"))
		r.Body("door").Pos.X = map[string]float64{"1": 5, "4": 6}[width]
		r.Play("2; 2 dash")
		same(t, "place", r.Body("phantom").Pos.X, want)
	}
}

func TestAHoverRunsOutAndAPoundStrikes(t *testing.T) {
	r := cook(t, at("phantom", 3, 8), at("walker", 9, 1, still))
	r.Play("3 up")
	height := r.Body("phantom").Pos.Y
	r.Play("25 up right; 50 up")
	same(t, "hovering and steering", r.Body("phantom").Pos.Y == height && r.Body("phantom").Pos.X > 6, true)
	r.Play("25 up")
	same(t, "falling", r.Body("phantom").Pos.Y < height, true)
	r.Play("1 attack; 1")
	same(t, "pounding", r.Body("phantom").Vel.Y, -30)
	r.Play("15")
	same(t, "it lives", r.Alive("walker"), false)
}

func TestAKeyCanBeOnePlayersOwn(t *testing.T) {
	const mine = "with: {channel: my.keys}"
	r := cook(t, at("player", 3, 1), at("key", 6, 1, mine), at("locked_door", 12, 1, mine))
	r.Play("30 right")
	same(t, "keys", own(r, r.Player(0), "my.keys"), 1)
	r.Play("50 right")
	same(t, "open and spent", !r.Body("locked_door").Tangible() && own(r, r.Player(0), "my.keys") == 0, true)
}

func TestDialogueShowsValues(t *testing.T) {
	r := cook(t, at("player", 3, 1, "components: {Variables: {gold: 7}}"), at("sign", 6, 1,
		`components: {Variables: {price: 4}, Rules: [{do: [{set: n}, {say: "{my.price} of {player my.gold}, {variable n} {jump}"}]}]}`))
	r.Play("2")
	talk, _ := brain.Talking(r.World)
	same(t, "text", lang.Spoken(r.World, talk.Text, talk.Speaker, talk.Listener), "4 of 7, 1 {jump}")
}
