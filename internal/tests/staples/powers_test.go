package staples_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func TestAPrizeBlockGivesOnceAndOnlyFromBelow(t *testing.T) {
	r := room(t, at("prize_block", 10, 5), at("player", 10, 1), at("prize_block", 20, 1, "with: {prize: ember}"))
	r.Play("20 jump; 30; 20 jump; 30; 80 right")
	same(t, "gems", count(r, "gem"), 1)
	same(t, "embers", count(r, "ember"), 0)
	same(t, "the level's gems", components.Gems(r.Level()), 1)
}

func TestArmourTakesOneHit(t *testing.T) {
	r := room(t, at("player", 5, 1), at("armour", 8, 1), at("armour", 11, 1), at("thornback", 20, 1, still))
	r.Play("60 right")
	near(t, "worn", r.Body("armour").Pos.X, r.Body("player").Pos.X, 0.001)
	near(t, "the spare", r.Body("armour_2").Pos.X, 11, 0)
	r.Until(60, world.Right, func() bool { return r.Count("hurt", "player") > 0 })
	r.Play("60")
	same(t, "still worn", r.Alive("armour"), false)
	same(t, "deaths", r.Count("died", "player"), 0)
	r.Until(100, world.Right, func() bool { return r.Count("died", "player") > 0 })
}

func TestAPowerIsLostInAPitAndIsBackInItsPlace(t *testing.T) {
	for _, power := range []string{"armour", "ember"} {
		r := roomOf(t, "............ ............ ............ ########....", at("player", 1, 1), at(power, 5, 1))
		r.Until(200, world.Right, func() bool { return r.Count("died", "player") > 0 })
		r.Play("50")
		near(t, power, r.Body(power).Pos.X, 5, 0)
		same(t, "shielded", r.Entity("player").Has(components.Shield), false)
		r.Play("25 right")
		same(t, "worn again", r.Entity(power).Has(components.Attached), true)
	}
}

func TestAnEmberDefeatsAnEnemyTenTilesOff(t *testing.T) {
	for _, enemy := range []string{"walker", "thornback", "slime_small", "shellback"} {
		r := room(t, at("player", 3, 1), at("ember", 6, 1), at("ember", 9, 1), at(enemy, 22, 1, still))
		r.Play("2 attack; 10")
		same(t, "fire with no ember", count(r, "fire"), 0)
		r.Play("46 right; 10; 2 attack")
		same(t, "fire", count(r, "fire"), 1)
		r.Play("50")
		same(t, enemy+" lives", r.Alive(enemy), false)
		same(t, "deaths", r.Count("died", "player"), 0)
	}
}

func TestAnEnemysShotHurtsNoEnemy(t *testing.T) {
	r := room(t, at("player", 3, 1), at("walker", 10, 1, still), at("cannon", 15, 1))
	r.Until(300, 0, func() bool { return r.Count("died", "player") > 0 })
	same(t, "the walker lives", r.Alive("walker"), true)
}

func TestADashCrystalRefillsAndComesBack(t *testing.T) {
	r := room(t, at("hero", 5, 1, "components: {Dash: {refill: 0, max_energy: 1}}"), at("dash_crystal", 9, 1))
	r.Play("2 dash; 15; 2 dash; 15; 2 dash; 15")
	same(t, "dashes", r.Count("dashed", "hero"), 2)
	same(t, "there", r.Body("dash_crystal").Tangible(), false)
	r.Play("100")
	same(t, "back", r.Body("dash_crystal").Tangible(), true)
}

func TestAVillagerTalksAndAChoiceOpensADoor(t *testing.T) {
	for answer, shut := range map[string]bool{"1 use": false, "1 down; 1 use": true} {
		r := room(t, at("player", 5, 1), at("villager", 12, 1), at("door", 20.5, 1))
		r.Play("1 use; 32 right; 10")
		same(t, "pages from afar", r.Count("said", "villager"), 0)
		r.Play("3 use; 2; 3 use; 2; " + answer + "; 5 use; 5")
		same(t, "pages", r.Count("said", "villager"), 2)
		same(t, "shut after "+answer, r.Body("door").Tangible(), shut)
	}
}
