package rooms_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const treasures = `
idol:
  components:
    Body: {type: static, size: [0.4, 0.4], sensor: true, layer: pickup}
    Remembered:
    Rules: [{when: {all: [{touching: player}, {not: {has: Attached}}]}, do: [attach]}]
boots:
  components:
    Body: {type: static, size: [0.4, 0.4], sensor: true, layer: pickup}
    Remembered:
    Rules: [{when: {touched: player}, do: [{give: {Flattener: {}, who: other}}, kill]}]
`

func (f files) goOn(t *testing.T, journey rooms.Journey, players int) (*ledgetest.Room, string) {
	t.Helper()
	var stored rooms.Journey
	if err := json.Unmarshal([]byte(text(journey)), &stored); err != nil {
		t.Fatal(err)
	}
	level, notes, err := f.level(t, "hall").From(stored)
	if err != nil {
		t.Fatal(err)
	}
	return ledgetest.Start(t, level, ledge.Options{Players: players}), strings.Join(notes, " ")
}

// carriers lists the player who carries each thing of an archetype, or 0 for one that lies about.
func carriers(w *world.World, archetype string) string {
	var all []int
	for _, e := range w.Entities() {
		if e.Archetype() == archetype && components.Alive(e) {
			all = append(all, 0)
			if hold := components.Attached.Get(e); hold != nil {
				all[len(all)-1] = components.Player.GetEvenOff(w.Find(hold.Parent)).Slot + 1
			}
		}
	}
	return fmt.Sprint(all)
}

func TestJourneyKeepsWhatEachPlayerOwns(t *testing.T) {
	f := house([]string{"idol, at: [8, 1]", "armour, at: [10, 1]", "gem, at: [12, 1]", "boots, at: [13, 1]"}, nil)
	f["archetypes/a.yaml"] = treasures
	r := f.start(t, "hall")
	r.Join(1, "")
	r.Play("90 | right")
	journey := rooms.Save(r.World)

	for _, players := range []int{2, 4} {
		r, notes := f.goOn(t, journey, players)
		want(t, "notes", notes, "")
		want(t, "the idol and the armour", carriers(r.World, "idol")+carriers(r.World, "armour"), "[2][2]")
		want(t, "the boots", r.Player(1).Has(components.Flattener) && !r.Player(0).Has(components.Flattener), true)
		want(t, "gems", components.ScoreOf(r.World).Gems, 1)
	}

	alone, _ := f.goOn(t, journey, 1)
	alone.Play("5")
	alone, _ = f.goOn(t, rooms.Save(alone.World), 1)
	want(t, "alone", carriers(alone.World, "idol")+carriers(alone.World, "armour"), "[1][0]")
	want(t, "the heir's boots, and no shield", alone.Player(0).Has(components.Flattener) && !alone.Player(0).Has(components.Shield), true)
	alone.Join(1, "")
	alone.Play("5")
	want(t, "after a join", carriers(alone.World, "idol")+carriers(alone.World, "armour"), "[1][2]")
	want(t, "the shield", alone.Player(1).Has(components.Shield), true)
	want(t, "gems after a join", components.ScoreOf(alone.World).Gems, 1)
}

func TestWhatIsCarriedOutAndBackIsNotDoubled(t *testing.T) {
	for _, thing := range []string{"shell", "armour", "ember"} {
		r := house([]string{thing + ", at: [8, 1]"}, nil).start(t, "hall")
		walkTo(r, "cellar", world.Right|world.Use)
		r.Play("30 right use")
		walkTo(r, "hall", world.Left|world.Use)
		want(t, thing, carriers(r.World, thing), "[1]")
	}
}

func TestKinFollowsAChangeOfRoom(t *testing.T) {
	f := house([]string{"gem, at: [1, 8]", "gem, at: [2, 8]"}, nil)
	f["levels/hall.yaml"] = strings.Replace(f["levels/hall.yaml"], "hero, ", "hero, components: {Parts: [{archetype: sign}]}, ", 1)
	r := f.start(t, "hall")
	walkTo(r, "cellar", world.Right)
	want(t, "the player's kin", r.Player(0).Body.Kin, uint32(r.Player(0).ID))
}

func TestTerrainEditsLast(t *testing.T) {
	f := house(nil, nil)
	r := f.start(t, "hall")
	r.Grid().Set(0, 0, physics.Empty)
	r.Grid().Set(23, 5, physics.Ladder)
	r.Grid().Set(5, 5, physics.Spikes)
	walkTo(r, "cellar", world.Right)
	want(t, "in the next room", r.Grid().At(0, 0), physics.Solid)
	journey := rooms.Save(r.World)
	r.Play("30 right")
	walkTo(r, "hall", world.Left)
	want(t, "on the way back", r.Grid().At(0, 0) == physics.Empty && r.Grid().At(23, 5) == physics.Ladder, true)

	rows := strings.Split(f["levels/hall.yaml"], "\n")
	rows[5] = rows[5][:7] + "#" + rows[5][8:]
	f["levels/hall.yaml"] = strings.Join(rows, "\n")
	r, notes := f.goOn(t, journey, 1)
	want(t, "after an edit", r.Grid().At(23, 5) == physics.Ladder && r.Grid().At(5, 5) == physics.Solid, true)
	want(t, "the note", strings.Contains(notes, "rebuilt"), true)
}

type item struct {
	Owner world.ID
	Name  string
}

var (
	tide = world.NewResource[struct {
		Height float64
		Turn   world.Timer
		marks  [2]bool
	}]("Tide")
	bag   = world.NewList[item]("Bag")
	steps = world.NewResource[struct {
		Best int `keep:"true"`
		Now  int
	}]("Steps").Routine()
)

func TestJourneyKeepsResources(t *testing.T) {
	f := house([]string{"villager, name: elder, at: [3, 1]"}, nil)
	r := f.start(t, "hall")
	r.Join(1, "")
	r.Play("3; 1 use; 2")
	_, talking := brain.Talking(r.World)
	want(t, "a dialogue", talking, true)
	tide.Get(r.World).Height, tide.Get(r.World).marks[1] = 2.5, true
	tide.Get(r.World).Turn.Start(r.World, 1)
	steps.Get(r.World).Best, steps.Get(r.World).Now = 7, 3
	*bag.Get(r.World) = []item{{r.Player(1).ID, "map"}, {r.Named("elder").ID, "hat"}, {0, "rope"}}
	journey := rooms.Save(r.World)
	want(t, "what is saved", len(journey.Resources), 3)

	for players, owner := range map[int]int{1: 0, 2: 1} {
		next, notes := f.goOn(t, journey, players)
		want(t, "notes", notes, "")
		sea := tide.Get(next.World)
		want(t, "the tide", sea.Height == 2.5 && sea.marks[1] && sea.Turn.Running(next.World), true)
		want(t, "the routine one", fmt.Sprint(*steps.Get(next.World)), "{7 0}")
		want(t, "the list", slices.Equal(*bag.Get(next.World), []item{{next.Player(owner).ID, "map"}, {0, "rope"}}), true)
	}

	journey.Resources[1].Name = "Paces"
	journey.Resources[2].Type, journey.Resources[2].Items[0]["Depth"], journey.Resources[2].Items[0]["marks.0"] = "old", "1", "3"
	next, notes := f.goOn(t, journey, 1)
	want(t, "what still fits", tide.Get(next.World).Height, 2.5)
	for _, gone := range []string{"Paces", "Tide.Depth", "Tide.marks.0"} {
		want(t, "a note on "+gone, strings.Contains(notes, gone), true)
	}
}
