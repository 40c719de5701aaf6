package coop

import (
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// pair draws a room with two players, and lets them land.
func pair(t *testing.T, tiles string, legend ledgetest.Legend, plugins ...ledge.Plugin) (room *ledgetest.Room, one, two *world.Entity) {
	t.Helper()
	all := ledgetest.Legend{'P': "player"}
	for letter, placed := range legend {
		all[letter] = placed
	}
	room = ledgetest.Draw(t, tiles, all, plugins...)
	room.Join(1, "")
	room.Play("2")
	return room, room.Player(0), room.Player(1)
}

// hall is a flat room, with a row of things on its floor.
func hall(things string) string {
	return strings.Repeat(strings.Repeat(".", len(things))+"\n", 10) + things + "\n" + strings.Repeat("#", len(things))
}

func dots(n int) string { return strings.Repeat(".", n) }

func gap(a, b *world.Entity) float64 { return a.Body.Pos.Sub(b.Body.Pos).Len() }

func put(e *world.Entity, x, y float64) { e.Body.Teleport(physics.Vec{X: x, Y: y}) }

func TestAPartnerChangesNothingInHowAPlayerMoves(t *testing.T) {
	tiles := hall(dots(14) + "P" + dots(15))
	solo := ledgetest.Draw(t, tiles, ledgetest.Legend{'P': "player"})
	solo.Play("2; 30 left; 40 right jump")
	room, one, two := pair(t, tiles, nil)
	room.Play("30 left | right; 40 right jump | right")
	if one.Body.Pos != solo.Body("player").Pos || two.Body.Pos.X < 24 {
		t.Errorf("they are at %v and %v, and a lone player at %v", one.Body.Pos, two.Body.Pos, solo.Body("player").Pos)
	}
}

func TestPartnersPassThroughEachOtherWhateverTheirMask(t *testing.T) {
	legend := ledgetest.Legend{'P': "{archetype: player, components: {Body: {mask: [terrain, player]}}}"}
	room, one, two := pair(t, hall("......P......."), legend)
	stood := two.Body.Pos
	room.Play("25 left")
	if one.Body.Pos.X > stood.X-1.5 || two.Body.Pos != stood {
		t.Errorf("one got to %v, and two went from %v to %v", one.Body.Pos, stood, two.Body.Pos)
	}
}

func TestLandingOnAHeadBouncesUnlessDownIsHeld(t *testing.T) {
	for input, want := range map[string]int{"25": 1, "25 down": 0} {
		room, one, two := pair(t, hall("......P......."), nil)
		put(one, two.Body.Pos.X+0.3, 6)
		room.Play(input)
		if got := room.Count("bounced", "player"); got != want || !components.Alive(two) || two.Body.Pos.Y != 1 {
			t.Errorf("%s: %d bounces, want %d; the partner is at %v", input, got, want, two.Body.Pos)
		}
	}
}

func TestTwoWhoMeetSoleToSoleBothBounce(t *testing.T) {
	for i := range 20 {
		room, one, two := pair(t, hall("......P......."), nil)
		two.Body.UpsideDown = true
		put(one, 3, 8+float64(i)/97)
		put(two, 3, 2)
		room.Play("12")
		if got := room.Count("bounced", ""); got != 2 {
			t.Errorf("from %d: %d bounces", i, got)
		}
	}
}

const pitted = `
	................................
	................................
	................................
	..P...C..W..........^^..........
	############....################`

func pittedPair(t *testing.T) (room *ledgetest.Room, one, two *world.Entity) {
	return pair(t, pitted, ledgetest.Legend{'C': "checkpoint", 'W': "{archetype: crate, components: {Returns: {always: true}}}"})
}

func TestTheDeadComeBackBesideAPartnerInASafePlace(t *testing.T) {
	// By the pit, and by the spikes.
	for _, x := range []float64{16.4, 22.8} {
		room, one, two := pittedPair(t)
		put(one, x, 1)
		put(two, 14, -3)
		room.Play("150")
		if gap(one, two) > 2 || components.ScoreOf(room.World).Deaths != 1 || !components.Alive(two) {
			t.Errorf("two is at %v by %v, with the score %+v", two.Body.Pos, x, components.ScoreOf(room.World))
		}
	}
}

func TestOnlyWhenAllAreDownDoesTheLevelGoBack(t *testing.T) {
	room, one, two := pittedPair(t)
	room.Despawn(room.Entity("crate"))
	room.Play("28 right")
	put(one, 14, -3)
	room.Play("10")
	put(two, 14, -3)
	room.Play("60")
	if one.Body.Pos.X != 6.5 || gap(one, two) > 2 || !components.Alive(two) || !room.Alive("crate") {
		t.Errorf("they are at %v and %v, and the crate is %v", one.Body.Pos, two.Body.Pos, room.Named("crate"))
	}
}

func TestNobodyComesBackOverAPit(t *testing.T) {
	room, one, two := pittedPair(t)
	put(two, 14, -3)
	room.Play("25")
	put(one, 14, 4)
	room.Play("120")
	if score := components.ScoreOf(room.World); score.Deaths != 2 || one.Body.Pos.X != 2.5 {
		t.Errorf("the score is %+v, and one is at %v", score, one.Body.Pos)
	}
}

func TestWhoeverIsLeftBehindIsBroughtAlongUnharmed(t *testing.T) {
	long := hall(dots(70) + "P" + dots(70) + "G")
	for input, way := range map[string]float64{"290 right": 1, "290 | right": 1, "290 | left": -1, "290 left | right": 1} {
		room, one, two := pair(t, long, ledgetest.Legend{'G': "goal"})
		room.Play(input)
		lead := max(way*(one.Body.Pos.X-70), way*(two.Body.Pos.X-70))
		if gap(one, two) > 47 || lead < 45 || room.Count("caught_up", "") == 0 || room.Count("died", "") > 0 {
			t.Errorf("%s: they are at %v and %v", input, one.Body.Pos, two.Body.Pos)
		}
	}
}

func TestATeleporterTakesThePartnerTooEvenAwayFromTheGoal(t *testing.T) {
	room, one, two := pair(t, hall("....T"+dots(80)+"P..T....G"), ledgetest.Legend{'T': "teleporter", 'G': "goal"})
	room.Play("20 right | up; 70 | up")
	if one.Body.Pos.X > 12 || gap(one, two) > 3 {
		t.Errorf("they are at %v and %v", one.Body.Pos, two.Body.Pos)
	}
}

func TestGemsAndTheGoalAreShared(t *testing.T) {
	room, _, two := pair(t, hall("*....P..*..G.."), ledgetest.Legend{'*': "gem", 'G': "goal"})
	room.Play("50 right | left")
	if components.Player.Get(two).FinishedAt == 0 || components.Player.Get(two).Gems != 1 {
		t.Errorf("the partner has %+v", components.Player.Get(two))
	}
	room.Quit(0)
	if score := components.ScoreOf(room.World); score.Gems != 2 || score.FinishedAt == 0 || room.Named("player") != nil {
		t.Errorf("after one has left, the score is %+v", score)
	}
}

func TestAStragglerDoesNotSetTheCheckpointBack(t *testing.T) {
	room, _, two := pair(t, hall("...P..C.....C....."), ledgetest.Legend{'C': "checkpoint"})
	room.Play("70 right; 35 | right")
	if at := components.Player.Get(two).Respawn.X; at != 12.5 || two.Body.Pos.X < 7 {
		t.Errorf("the checkpoint is at %v, with the straggler at %v", at, two.Body.Pos)
	}
}

func TestAJoinerHasTheirOwnStyleWithTheLevelsChanges(t *testing.T) {
	room := ledgetest.Open(t, "warden")
	room.Play("10")
	e := room.Join(2, "player_classic")
	if e.Archetype() != "player_classic" || components.Life.Get(e).Health != 3 || gap(e, room.Player(0)) > 2 ||
		room.Count("joined", e.Name()) != 1 {
		t.Errorf("%s joined at %v with %d health", e.Name(), e.Body.Pos, components.Life.Get(e).Health)
	}
}

func TestEnemiesGoForTheNearestLivingPlayer(t *testing.T) {
	hunter := ledgetest.Archetypes(`
hunter:
  components:
    Body: {type: kinematic, sensor: true}
    Brain: {start: hunt, states: {hunt: {do: [{chase: 2}]}}}`)
	room, one, two := pair(t, hall("..P............K............"), ledgetest.Legend{'K': "hunter"}, hunter)
	put(two, 24, 1)
	room.Play("20")
	near := room.Body("hunter").Vel.X
	put(two, 24, -5)
	room.Play("5")
	if far := room.Body("hunter").Vel.X; near <= 0 || far >= 0 || components.NearestPlayer(room.World, two.Body.Pos) != one {
		t.Errorf("it flew at %v, and after the nearer had died at %v", near, far)
	}
}

func TestWhoPlayerInRules(t *testing.T) {
	for rule, want := range map[string][2]int{
		`{when: {after: 0.1}, once: true, do: [{hurt: player}]}`:                                {2, 2},
		`{when: {after: 0.1}, once: true, do: [{hurt: {who: {is: player, nearest: true}}}]}`:    {2, 3},
		`{when: {pressed: use}, do: [{hurt: other}]}`:                                           {3, 2},
		`{when: {all: [{touching: player}, {pressed: use}]}, do: [{hurt: other}]}`:              {3, 3},
		`{when: {all: [{pressed: use}, {touching: player}]}, do: [{hurt: other}]}`:              {3, 3},
		`{when: {all: [{pressed: use}, {near: {is: player, within: 9}}]}, do: [{hurt: other}]}`: {3, 2},
	} {
		legend := ledgetest.Legend{
			'P': "{archetype: player, components: {Life: {health: 3}}}",
			'R': "{archetype: sign, components: {Body: {layer: pickup}, Rules: [" + rule + "]}}",
		}
		room, one, two := pair(t, hall("....P....R.."), legend)
		put(one, 9.5, 1)
		room.Play("10; 5 | use")
		if got := [2]int{components.Life.Get(one).Health, components.Life.Get(two).Health}; got != want {
			t.Errorf("%s leaves the health %v, want %v", rule, got, want)
		}
	}
}

func TestADialogueBelongsToWhoeverOpenedIt(t *testing.T) {
	room, one, two := pair(t, hall("......VP.........."), ledgetest.Legend{'V': "villager"})
	put(two, 5, 1)
	room.Play("2; 2 | use; 20 right jump | left")
	talk, open := brain.Talking(room.World)
	if !open || talk.Listener != two || room.Count("said", "") != 1 || two.Body.Pos.X != 5 || one.Body.Pos.X < 9 {
		t.Fatalf("the dialogue is %+v, and they are at %v and %v", talk, one.Body.Pos, two.Body.Pos)
	}
	room.Quit(1)
	room.Play("1")
	if _, open := brain.Talking(room.World); open {
		t.Error("it outlasted its listener")
	}
}

func TestGatherBringsEveryoneIntoAnArena(t *testing.T) {
	trigger := "{archetype: sign, components: {Body: {layer: pickup}, Rules: [{when: {touched: player}, once: true, do: [{gather: other}]}]}}"
	room, one, two := pair(t, hall("..P...............R......"), ledgetest.Legend{'R': trigger})
	room.Until(200, world.Right, func() bool { return room.Count("caught_up", "") > 0 })
	if gap(one, two) > 2 || one.Body.Pos.X < 17 {
		t.Errorf("they are at %v and %v", one.Body.Pos, two.Body.Pos)
	}
}

func TestTwoPlacedPlayersStillObeyTheSameKeys(t *testing.T) {
	room := ledgetest.Draw(t, hall("..P"+dots(60)+"P........"), ledgetest.Legend{'P': "player"})
	room.Play("30 right; 100")
	if apart := room.Body("player_2").Pos.X - room.Body("player").Pos.X; math.Abs(apart-61) > 1e-9 || room.Body("player").Pos.X < 6 {
		t.Errorf("they are %v apart", apart)
	}
}

func TestPartnersPassEachOtherOnAProp(t *testing.T) {
	room := ledgetest.Parse(t, "tiles: |\n  "+strings.ReplaceAll(hall(dots(30)), "\n", "\n  ")+`
entities:
  - {archetype: player, at: [16, 2.1]}
  - {archetype: box, at: [15, 1], components: {Body: {size: [12, 1]}}}`)
	two := room.Join(1, "")
	room.Play("20")
	stood := two.Body.Pos
	room.Play("22 left")
	if one := room.Player(0); one.Body.Pos.X > stood.X-1.3 || math.Abs(two.Body.Pos.X-stood.X) > 0.2 || stood.Y < 1.9 {
		t.Errorf("one got to %v, and two went from %v to %v", one.Body.Pos, stood, two.Body.Pos)
	}
}

func TestAJoinerHasTheAbilitiesThatWereEarnedButNoArmour(t *testing.T) {
	relic := "{archetype: sign, components: {Body: {layer: pickup}, Rules: [{when: {touched: player}, do: [{give: {Dash: {}, who: other}}]}]}}"
	room := ledgetest.Draw(t, hall(".P..R..A.........."), ledgetest.Legend{'P': "player", 'R': relic, 'A': "armour"})
	room.Play("70 right")
	two := room.Join(1, "")
	room.Play("2; 2 | dash")
	if room.Count("dashed", two.Name()) != 1 || two.Has(components.Shield) || !room.Player(0).Has(components.Shield) {
		t.Errorf("the joiner dashed %d times, and has a shield: %v", room.Count("dashed", two.Name()), two.Has(components.Shield))
	}
}

func TestAPartnerCannotBeCrushedWithABoxOrABlock(t *testing.T) {
	for _, pushed := range []string{"box", "block"} {
		roof := strings.Repeat("#", 16)
		tiles := roof + "\n" + dots(16) + "\n" + dots(16) + "\n...P......B.....\n" + roof
		room, one, two := pair(t, tiles, ledgetest.Legend{'P': "player_dasher", 'B': pushed})
		put(two, 15, 1)
		room.Watch(strings.Repeat("20 right dash; 5 right;", 16), func() {
			if room.Space().SolidIn(one.Body, nil) != nil || room.Space().SolidIn(two.Body, nil) != nil {
				t.Fatalf("at tick %d someone is inside the %s", room.Tick(), pushed)
			}
		})
		if room.Count("died", "") > 0 || room.Body(pushed).Pos.X < 13 {
			t.Errorf("%d died, with the %s at %v", room.Count("died", ""), pushed, room.Body(pushed).Pos)
		}
	}
}
