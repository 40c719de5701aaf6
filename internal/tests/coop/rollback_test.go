package coop

import (
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

// yard has props and rules within reach of the start, and a pit.
const yard = `
tiles: |
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ......................................
  ##################################...#
entities:
  - {archetype: hero, at: [12, 1]}
  - {archetype: box, at: [15, 1]}
  - {archetype: box, at: [15.3, 3.1]}
  - {archetype: barrel, at: [4, 1]}
  - {archetype: seesaw, at: [23, 1.5]}
  - {archetype: rope, at: [10, 4]}
  - {archetype: switch, at: [18, 1]}
  - {archetype: door, at: [30, 1]}
  - {archetype: ember, at: [13, 1]}
  - {archetype: shellback, at: [2, 1]}
`

func start(t *testing.T, content *ledge.Content, name string) (straight, rolled *world.World) {
	t.Helper()
	level, err := content.Level(name)
	if name == "yard" {
		level, err = content.ParseLevel(name, []byte(yard))
	}
	if err != nil {
		t.Fatal(err)
	}
	var worlds [2]*world.World
	for i := range worlds {
		if worlds[i], err = level.Start(ledge.Options{Players: world.MaxPlayers}); err != nil {
			t.Fatal(err)
		}
	}
	return worlds[0], worlds[1]
}

// comings returns random input for four, who leave and come back in other styles.
func comings(ticks int) (parties []world.Party) {
	troop := soak.NewTroop(world.MaxPlayers, 7, world.Attack|world.Use)
	styles := []string{"", "player_classic", "player_dasher"}
	for tick := range ticks {
		party := troop.Next()
		party[2].As = styles[tick/150%len(styles)]
		if tick%100 >= 90 {
			party[tick/100%world.MaxPlayers].Playing = false
		}
		parties = append(parties, party)
	}
	return parties
}

// As over a network, each tick first runs on a guess, and eight are then run again with what really happened.
func TestRollingBackEightTicksOnEveryTickChangesNothing(t *testing.T) {
	const depth, ticks = 8, 600
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	parties := comings(ticks)
	for _, name := range []string{"warden", "ledge/gadgets", "ledge/menagerie", "yard"} {
		straight, rolled := start(t, content, name)
		var history [depth + 1]world.Snapshot
		rolled.SnapshotInto(&history[0])
		for tick := 1; tick <= ticks; tick++ {
			straight.StepParty(parties[tick-1])
			rolled.StepParty(parties[tick*31%ticks])
			rolled.Restore(&history[max(tick-depth, 0)%len(history)])
			for rolled.Tick() < tick {
				rolled.StepParty(parties[rolled.Tick()])
				rolled.SnapshotInto(&history[rolled.Tick()%len(history)])
			}
			if rolled.Hash() != straight.Hash() {
				t.Fatalf("%s differs at tick %d", name, tick)
			}
		}
	}
}

func TestTheHashCoversEveryPlayersInput(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		t.Fatal(err)
	}
	a, b := start(t, content, "playground")
	a.StepParty(a.Party().Holding(0, 0, 0, world.Use))
	b.Step(0)
	if a.Hash() == b.Hash() || b.Party().Count() != world.MaxPlayers {
		t.Errorf("the hashes are %x and %x, and Step left %d players", a.Hash(), b.Hash(), b.Party().Count())
	}
}
