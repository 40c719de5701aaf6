package coop

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// placed starts two players in a room of 60 by 12, with a floor, the row over that, and some entities.
func placed(t *testing.T, row, floor string, entities ...string) (room *ledgetest.Room, one, two *world.Entity) {
	t.Helper()
	room = ledgetest.Parse(t, fmt.Sprintf("tiles: |\n%s  %s\n  %s\nentities:\n  - {archetype: %s}\n",
		strings.Repeat("  "+dots(60)+"\n", 10), row, floor, strings.Join(entities, "}\n  - {archetype: ")))
	room.Join(1, "")
	room.Play("2")
	return room, room.Player(0), room.Player(1)
}

var (
	ground = strings.Repeat("#", 60)
	chasm  = strings.Repeat("#", 10) + dots(40) + strings.Repeat("#", 10)
	spiked = dots(40) + "^^" + dots(18)
)

func TestNobodyIsPutWhereDoingNothingKills(t *testing.T) {
	for name, place := range map[string]struct {
		row, floor string
		things     []string
	}{
		"a belt to spikes":  {spiked, ground, []string{"conveyor, at: [25, 1], size: [30, 1]"}},
		"a belt to a pit":   {dots(60), chasm, []string{"conveyor, at: [25, 1], size: [20, 1], with: {speed: -3}"}},
		"wind over ice":     {spiked, ground, []string{"ice, at: [25, 1], size: [30, 1]", "wind, at: [30, 1], size: [40, 6]"}},
		"a crumbling floor": {dots(60), chasm, []string{"crumble, at: [25, 1], size: [20, 1], with: {delay: 4}"}},
		"a lift into a pit": {dots(60), chasm, []string{
			"platform, at: [25, 1], size: [20, 1], components: {Path: {points: [[0, -9]], speed: 0.3}}",
		}},
		"a belt under lava": {dots(60), ground, []string{"conveyor, at: [25, 1], size: [30, 1]", "lava, at: [36, 2]"}},
		"a crusher's way": {dots(60), ground, []string{
			"crusher, at: [25, 8], size: [20, 2], components: {Path: {points: [[0, -7]], speed: 1}}",
		}},
		"a current to a pit": {dots(60), chasm, []string{"water, at: [25, 0], size: [20, 4], components: {Zone: {current: [4, 0]}}"}},
	} {
		for _, by := range []string{"respawn", "join"} {
			room, one, two := placed(t, place.row, place.floor, append(place.things, "hero, at: [3, 1]")...)
			put(one, 25, 2)
			if systems.Kill(room.World, two, "test"); by == "join" {
				room.Quit(1)
				two = room.Join(1, "")
			}
			room.Watch("175", func() { one.Body.Pos.X = 25 })
			put(one, 3, 1)
			room.Play("700")
			if deaths := components.ScoreOf(room.World).Deaths; deaths != 1 || !components.Alive(two) || !two.Body.Tangible() {
				t.Errorf("%s, by a %s: %d deaths, want 1; the partner is at %v", name, by, deaths, two.Body.Pos)
			}
		}
	}
}

func TestAPartnerComesBackAtOnceOnIceOrAHarmlessBelt(t *testing.T) {
	for _, floor := range []string{"ice", "conveyor"} {
		room, one, two := placed(t, dots(60), ground, "hero, at: [3, 1]", floor+", at: [25, 1], size: [30, 1]")
		put(one, 25, 2)
		systems.Kill(room.World, two, "test")
		if room.Play("35"); !components.Alive(two) {
			t.Errorf("they aren't back on the %s", floor)
		}
	}
}

func TestAPartnerComesBackInTheSamePlaceHoweverAWindIsDrawn(t *testing.T) {
	back := func(things ...string) physics.Vec {
		room, one, two := placed(t, spiked, ground, append(things, "hero, at: [3, 1]")...)
		put(one, 25, 2)
		systems.Kill(room.World, two, "test")
		room.Play("35")
		return two.Body.Pos
	}
	const belt, wind = "conveyor, at: [25, 1], size: [30, 1], with: {speed: -6}", "wind, at: [25, 2], size: [30, 4]"
	if once, twice := back(belt, wind), back(belt, wind, wind); once != twice {
		t.Errorf("they are at %v, and at %v with the wind laid twice", once, twice)
	}
	const gust = "gust, at: [%d, 1], size: [%d, 4], with: {speed: [-1, 0]}"
	if whole, cut := back(fmt.Sprintf(gust, 25, 10)), back(fmt.Sprintf(gust, 22, 4), fmt.Sprintf(gust, 27, 6)); whole != cut {
		t.Errorf("they are at %v, and at %v with the gust in two", whole, cut)
	}
}

func TestOneWhoIsGatheredOverAPitKeepsWhatTheyHaveAndLandsWithTheLeader(t *testing.T) {
	room, one, two := placed(t, dots(60), chasm, "hero, at: [8, 1]", "armour, at: [3, 1]",
		"sign, at: [46, 8], components: {Body: {layer: pickup}, Rules: [{when: {touched: player}, do: [{gather: other}]}]}")
	room.Play("30 | left")
	put(one, 46, 8)
	one.Body.Vel.Y = 15
	room.Play("70 right; 30")
	if room.Count("died", "") > 0 || two.Body.Pos.X < 50 || !two.Body.Grounded || !two.Has(components.Shield) {
		t.Errorf("%d died, and the partner is at %v", room.Count("died", ""), two.Body.Pos)
	}
}

func TestOneWhoSteersIsNoLongerSpared(t *testing.T) {
	room, _, two := placed(t, dots(60), chasm, "hero, at: [5, 1]")
	systems.Kill(room.World, two, "test")
	if room.Play("80; 70 | right"); room.Count("died", two.Name()) < 1 || components.ScoreOf(room.World).Deaths != 2 {
		t.Errorf("the score is %+v", components.ScoreOf(room.World))
	}
}

func doors(t *testing.T, enter string) (room *ledgetest.Room, one, two *world.Entity) {
	door := "passage, name: %s, at: [%d, 1], size: [5, 3], with: {at: %s, enter: " + enter + "}"
	return placed(t, dots(60), ground, "hero, at: [10, 1]", fmt.Sprintf(door, "here", 10, "there"), fmt.Sprintf(door, "there", 40, "here"))
}

func TestTwoPressesAtADoorGoThroughOnce(t *testing.T) {
	for _, key := range []string{"up", "down", "use"} {
		for late, trips := range map[string]int{"1": 1, "25": 1, "90": 1, "80" + strings.Repeat("; 5 | K; 10", 12): 1, "150": 2} {
			room, one, _ := doors(t, key)
			room.Play(strings.ReplaceAll("4 K; "+late+"; 4 | K; 10", "K", key))
			if got := room.Count("entered", one.Name()); got != trips {
				t.Errorf("%s after %s: %d trips, want %d", key, late, got, trips)
			}
		}
	}
}

func TestAPartnerWhoStandsInADoorwayDoesNotShutIt(t *testing.T) {
	room, one, _ := doors(t, "touch")
	if room.Play("30 right; 20 left; 150"); one.Body.Pos.X < 30 || room.Count("entered", one.Name()) != 1 {
		t.Errorf("the first player is at %v", one.Body.Pos)
	}
}

func TestADeathBringsBackWhatIsLostAndNotWhatIsInUse(t *testing.T) {
	room, one, two := placed(t, dots(60), strings.Repeat("#", 56)+dots(4), "hero, at: [20, 1]", "plate, at: [50, 1]",
		"barrel, name: sunk, at: [3, 1]", "block, name: stuck, at: [6, 1]", "box, name: pressing, at: [9, 1]", "box, name: used, at: [12, 1]")
	for name, x := range map[string]float64{"sunk": 58, "stuck": 42, "pressing": 50, "used": 24} {
		put(room.Entity(name), x, 1.1)
		room.Body(name).Wake()
	}
	room.Play("100")
	systems.Kill(room.World, two, "test")
	room.Play("40")
	for name, x := range map[string]float64{"sunk": 3, "stuck": 6, "pressing": 50, "used": 24} {
		if at := room.Body(name).Pos.X; at < x-0.5 || at > x+0.5 || one.Body.Pos.X != 20 {
			t.Errorf("%s is at %v, want %v", name, at, x)
		}
	}
}

func TestTheFerryComesBackForOneWhoWasLeftOnTheBank(t *testing.T) {
	room, one, two := placed(t, dots(60), ground, "hero, at: [5, 1]", "raft, at: [12, 2.5]",
		"water, at: [34, 1], size: [52, 2], components: {Zone: {current: [7, 0]}}")
	put(two, 12, 4)
	room.Until(400, 0, func() bool { return room.Body("raft").Pos.X > 25 })
	systems.Kill(room.World, two, "test")
	if room.Play("150"); room.Body("raft").Pos.X > 13 || !components.Alive(one) {
		t.Errorf("the ferry is at %v", room.Body("raft").Pos)
	}
}

func TestAnAbilityStaysWhenWhoeverTookItLeaves(t *testing.T) {
	relic := "{archetype: sign, components: {Body: {layer: pickup}, Rules: [{when: {touched: player}, do: [{give: {Dash: {}, who: other}}]}]}}"
	room, one, _ := pair(t, hall(".R....P..."), ledgetest.Legend{'R': relic})
	room.Play("40 | left")
	if room.Quit(1); !one.Has(components.Dash) {
		t.Error("it went with them")
	}
}

func TestABrokenCrateComesBackUnlessItWouldShutSomeoneIn(t *testing.T) {
	for x, back := range map[float64]bool{10: true, 30: false} {
		room, one, two := placed(t, dots(60), ground, "hero, at: [5, 1]", "crate_big, name: plug, at: [20, 1]")
		room.Despawn(room.Entity("plug"))
		put(one, x, 1)
		systems.Kill(room.World, two, "test")
		if room.Play("40"); (room.Named("plug") != nil) != back {
			t.Errorf("with the partner at %v, the crate is %v", x, room.Named("plug"))
		}
	}
}
