package staples_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

const mechanisms = `
tall: {extends: hero, components: {Body: {size: [1.2, 3]}}}
spot: {components: {Body: {type: static, size: [1, 2], sensor: true, layer: prop}}}
`

// tunnel has a roof at 3 over 6..26, a player at 2.5, and a at 12.5.
func tunnel(t *testing.T, rule string) *ledgetest.Room {
	t.Helper()
	return ledgetest.Draw(t, `
		......####################..........
		......####################..........
		....................................
		..P.........a.......................
		####################################`, ledgetest.Legend{'P': "hero", 'a': "a"},
		ledgetest.Archetypes(mechanisms+"a: {extends: spot, components: {Rules: ["+rule+"]}}"))
}

func TestABodyWithNoRoomGrowsWhenItHasSome(t *testing.T) {
	for action, height := range map[string]float64{
		"{give: {Body: {size: [1.2, 3]}, who: other}}":           3,
		"{become: {archetype: tall, who: other}}":                3,
		"{give: {Body: {size: [1.2, 3]}, who: other, for: 0.3}}": 1.7,
	} {
		r := tunnel(t, "{when: touched, once: true, do: ["+action+"]}")
		r.Play("80 right")
		same(t, action+" in the tunnel", r.Body("hero").Size.Y, 1.7)
		r.Play("120 right")
		same(t, action+" outside", r.Body("hero").Size.Y, height)
		near(t, action+" x", r.Body("hero").Pos.X, 35.4, 1e-6)
	}
}

func once(action string) string {
	return "Rules: [{when: {after: 0.2}, once: true, do: [" + action + "]}]"
}

func TestASolidNeverClosesRoundABody(t *testing.T) {
	for name, solid := range map[string]string{
		"given":      at("solid", 5, 1, "components: {Body: {solid: false, size: [3, 3]}, "+once("{give: {Body: {solid: true}}}")+"}"),
		"grown":      at("solid", 3, 1, "components: {"+once("{give: {Body: {size: [8, 3]}}}")+"}"),
		"teleported": at("platform", 15, 1, "components: {"+once("{teleport: {to: player}}")+"}"),
	} {
		r := room(t, at("hero", 5, 1), solid)
		r.Play("30")
		if r.Space().SolidIn(r.Body("hero"), nil) != nil {
			t.Errorf("the player is inside a solid that was %s", name)
		}
		r.Play("60 right")
		same(t, name+", and solid in the end", r.Entities()[1].Body.Tangible(), true)
	}
}

func TestBecomingEndsADash(t *testing.T) {
	r := room(t, at("hero", 5, 1, "components: {Rules: [{when: {event: dashed}, do: [{become: player}]}]}"))
	r.Play("1 dash; 2")
	near(t, "vx", r.Body("hero").Vel.X, 4.5, 4.5)
}

func TestHealthEndsWithTheGiftThatAllowedIt(t *testing.T) {
	r := room(t, at("hero", 5, 1, "components: {"+once("{give: {Life: {health: 5}, for: 1}}, {heal: {health: 9}}")+"}"))
	r.Play("30")
	same(t, "health", components.Life.Get(r.Entity("hero")).Health, 5)
	r.Play("50")
	same(t, "health afterwards", components.Life.Get(r.Entity("hero")).Health, 1)
}

func TestTheWorstBlowOfATickCountsWhateverDealsIt(t *testing.T) {
	for player, health := range map[string]int{"Life: {health: 5}": 2, "Life: {health: 2}, Shield: {}": 2} {
		r := room(t, at("hero", 5, 1, "components: {"+player+"}"), at("thornback", 5, 1, still),
			at("switch", 5, 1, "components: {Rules: [{when: {touched: player}, do: [{hurt: {who: other, damage: 3}}]}]}"))
		r.Play("1")
		same(t, player, components.Life.Get(r.Entity("hero")).Health, health)
	}
}

func TestPartsGoAndComeWithTheirComponent(t *testing.T) {
	r := room(t, at("hero", 3, 1, "components: {"+once("{give: {Parts: [{archetype: gem, offset: [0, 4]}], for: 0.5}}")+"}"),
		at("fire_bar", 20, 9, "components: {"+once("{take: {component: Parts, for: 0.5}}")+"}"))
	r.Play("20")
	same(t, "flames and gems", [2]int{count(r, "flame"), count(r, "gem")}, [2]int{0, 1})
	r.Play("30")
	same(t, "flames and gems afterwards", [2]int{count(r, "flame"), count(r, "gem")}, [2]int{5, 0})
}

func TestADowndraftLeavesAClimberAtTheLaddersFoot(t *testing.T) {
	tiles := strings.Repeat("..H...\n", 4) + "======\n......\n......\n######"
	r := roomOf(t, tiles, at("hero", 2.5, 8), at("wind", 3, 1, sized(6, 8), "with: {speed: [0, -4]}"))
	r.Play("100 down")
	near(t, "y", r.Body("hero").Pos.Y, 4, 1e-6)
}

func TestACrawlerGoesRoundAMovingPlatform(t *testing.T) {
	for _, path := range []string{"points: [[15, 0]], speed: 6", "points: [[0, 8]], speed: 4", "points: [[-9, 7]], speed: 16"} {
		r := room(t, at("hero", 2, 1), at("crawler", 15, 5.5), at("platform", 15, 5, "components: {Path: {"+path+"}}"))
		var sides [4]bool
		for range 600 {
			r.Play("1")
			sides[components.Crawl.Get(r.Entity("crawler")).Turns] = true
			crawler, platform := r.Body("crawler").Box(), r.Body("platform").Box()
			if !crawler.Grown(0.01).Overlaps(platform) || crawler.Grown(-0.01).Overlaps(platform) {
				t.Fatalf("%s: at tick %d it is at %v, and the platform at %v", path, r.Tick(), crawler, platform)
			}
		}
		same(t, path+": sides", sides, [4]bool{true, true, true, true})
	}
}

func TestADropperThatFloatsRisesAgain(t *testing.T) {
	r := room(t, at("hero", 10, 1), at("dropper", 11.5, 12), at("water", 13, 1, sized(4, 5)))
	r.Play("5; 400 left")
	near(t, "y", r.Body("dropper").Pos.Y, 12, 1e-6)
}

func TestAShellIsLeftWhereItsCarrierDied(t *testing.T) {
	r := roomOf(t, "....................\n............^.......\n####################", at("hero", 3, 1), at("shell", 5, 1))
	r.Play("55 right use; 50 use")
	x := r.Body("shell").Pos.X
	r.Play("20")
	same(t, "x once use is let go", r.Body("shell").Pos.X, x)
}

func TestASpawnedWalkerFallsToTheFloor(t *testing.T) {
	r := room(t, at("hero", 3, 1), at("solid", 20, 9, "components: {"+once("{spawn: {archetype: walker, offset: [3, 0]}}")+"}"))
	r.Play("60")
	near(t, "y", r.Entities()[2].Body.Pos.Y, 1, 1e-6)
}

func TestAnEnemyThatBecameAnotherReturnsAsItWas(t *testing.T) {
	r := roomOf(t, "..........\n.^........\n##########", at("hero", 7, 5), at("shellback", 7, 1, still))
	r.Level().EnemiesReturn = true
	r.Play("20; 40 left")
	same(t, "shells", count(r, "shell"), 1)
	r.Play("22")
	same(t, "shellbacks", count(r, "shellback"), 1)
}

func TestAFlyerThatBecomesAWalkerComesDown(t *testing.T) {
	r := room(t, at("hero", 2, 1), at("flyer", 30, 6, "components: {"+once("{become: walker}")+"}"))
	r.Play("60")
	near(t, "y", r.Body("flyer").Pos.Y, 1, 1e-6)
}

func TestAPlatformStopsWhenItsPathIsOver(t *testing.T) {
	r := room(t, at("hero", 2, 1), at("platform", 10, 6, "components: {"+once("{give: {Path: {points: [[20, 0]]}, for: 1}}")+"}"))
	r.Play("150")
	near(t, "x", r.Body("platform").Pos.X, 13, 0.07)
}

func TestARespawnInATeleporterStaysThere(t *testing.T) {
	tiles := strings.Repeat(".", 24) + "^..\n" + strings.Repeat("#", 27)
	r := roomOf(t, tiles, at("hero", 2, 1), at("teleporter", 5, 1), at("teleporter", 20, 1), at("checkpoint", 20, 1))
	r.Play("35 right; 60")
	same(t, "respawns", r.Count("respawned", "hero"), 1)
	near(t, "x", r.Body("hero").Pos.X, 20, 1e-6)
}

func TestACrumblingFloorIsWholeForARespawn(t *testing.T) {
	r := roomOf(t, strings.Repeat("..........\n", 6), at("hero", 5, 3), at("crumble", 5, 2))
	r.Play("90")
	same(t, "respawns", r.Count("respawned", "hero"), 1)
	near(t, "y", r.Body("hero").Pos.Y, 3, 1e-6)
}
