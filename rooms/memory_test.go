package rooms_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

func TestRoomRemembersWhatItsArchetypesSay(t *testing.T) {
	f := house([]string{"gem, at: [4, 1]", "key, at: [6, 1]", "locked_door, at: [9, 1]", "switch, at: [12, 1]", "door, at: [16, 1]",
		"boss, at: [12, 6]", "flyer_drowsy, at: [3, 8]"}, []string{"gem, at: [20, 1]"})
	f["levels/hall.yaml"] += "enemies_return: true\n"
	r := f.start(t, "hall")
	systems.Kill(r.World, r.Entity("boss"), "test")
	systems.Kill(r.World, r.Entity("flyer_drowsy"), "test")
	thereAndBack(r)
	want(t, "the ordinary enemy", r.Alive("flyer_drowsy"), true)
	want(t, "the gem, the key or the boss", r.Alive("gem") || r.Alive("key") || r.Alive("boss"), false)
	want(t, "a shut door", r.Body("door").Tangible() || r.Body("locked_door").Tangible(), false)
	r.Play("150 left")
	want(t, "x", r.Body("hero").Pos.X < 3, true)
	want(t, "switches on", world.Variable("main").Get(r.World), 1)
	want(t, "keys", world.Variable("keys").Get(r.World), 0)
	want(t, "gems", score(r).Gems, 1)
	want(t, "all gems", rooms.Gems(r.Level()), 2)
	systems.Kill(r.World, r.Entity("hero"), "test")
	r.Play("60")
	want(t, "the boss after a death", r.Alive("boss"), false)
}

func TestCountsDoNotDrift(t *testing.T) {
	f := house([]string{"plate, at: [21, 1], with: {channel: weight}", "timer_switch, at: [19, 1], with: {channel: clock, seconds: 2}"}, nil)
	r := f.start(t, "hall")
	weight, clock := world.Variable("weight"), world.Variable("clock")
	for range 3 {
		walkTo(r, "cellar", world.Right)
		want(t, "the plate, once it is left", weight.Get(r.World), 0)
		want(t, "the timer, just after", clock.Get(r.World), 1)
		want(t, "the timer in a save", rooms.Save(r.World).Variables[clock], 0)
		r.Play("30 right; 80")
		want(t, "the timer, later", clock.Get(r.World), 0)
		walkTo(r, "hall", world.Left)
		r.Play("2")
		want(t, "the plate, stood on", weight.Get(r.World), 1)
		r.Play("40 left")
	}
}

func TestPrizeAndBroughtThingStayWhereTheyWereLeft(t *testing.T) {
	f := house([]string{"prize_block, at: [2, 4]", "idol, at: [8, 1], components: {Prompt: {text: mine}}"}, nil)
	f["archetypes/a.yaml"] = `
idol:
  extends: sign
  components:
    Body: {layer: pickup}
    Remembered:
    Rules:
      - {when: {touched: player}, once: true, do: [attach]}
      - {when: {pressed: use}, do: [detach]}`
	r := f.start(t, "hall")
	r.Play("5; 10 jump; 30")
	walkTo(r, "cellar", world.Right)
	r.Play("30 right; 1 use")
	walkTo(r, "hall", world.Left)
	want(t, "prizes", components.Pickup.Count(r.World), 1)
	want(t, "the idol at home", r.Alive("idol"), false)
	r, _ = f.resume(t, "hall", r.World)
	r.Play("5; 10 jump; 30")
	want(t, "prizes after another knock", components.Pickup.Count(r.World), 1)
	walkTo(r, "cellar", world.Right)
	idol, prompt := components.Prompt.First(r.World)
	if idol == nil || prompt.Text != "mine" || idol.Body.Pos.X < 5 || !idol.Body.Tangible() {
		t.Errorf("the idol isn't as it was left: %v", idol)
	}
}

func TestRememberedKeepsPlaceFormAndState(t *testing.T) {
	f := house([]string{"block, at: [8, 7], components: {Remembered: {place: true}}", "egg, at: [10, 6]"}, nil)
	f["archetypes/a.yaml"] = `
egg: {extends: sign, components: {Remembered: {}, Rules: [{when: {after: 0.5}, do: [{become: chick}]}]}}
chick:
  extends: sign
  components: {Brain: {start: small, states: {small: {next: [{to: big}]}, big: {enter: [{add: grown}]}}}}`
	r := f.start(t, "hall")
	r.Play("60")
	for _, room := range []string{"cellar", "hall"} {
		if err := rooms.Go(r.World, room, ""); err != nil {
			t.Fatal(err)
		}
	}
	want(t, "the block", r.Body("block").Pos, physics.Vec{X: 8, Y: 1})
	r.Play("60")
	want(t, "form", r.Entity("egg").Archetype(), "chick")
	want(t, "state", r.State("egg"), "big")
	want(t, "times that it grew", world.Variable("grown").Get(r.World), 1)
}

func TestDeathReturnsToTheLastCheckpointInAnyRoom(t *testing.T) {
	for flag, x := range map[string]float64{"checkpoint": 10, "sign": 2} {
		r := house([]string{flag + ", at: [10, 1]"}, []string{"gem, at: [5, 1]"}).start(t, "hall")
		walkTo(r, "cellar", world.Right)
		r.Play("40 right")
		systems.Kill(r.World, r.Entity("hero"), "test")
		r.Play("60")
		want(t, flag+": room", r.Level().Room, "hall")
		want(t, flag+": place", r.Body("hero").Pos, physics.Vec{X: x, Y: 1})
		want(t, flag+": score", [2]int{score(r).Gems, score(r).Deaths}, [2]int{1, 1})
		want(t, flag+": alive", r.Alive("hero"), true)
		thereAndBack(r)
		systems.Kill(r.World, r.Entity("hero"), "test")
		r.Play("60")
		want(t, flag+": place after walking back", r.Body("hero").Pos.X, x)
	}
}

func TestJourneyResumesAtItsCheckpoint(t *testing.T) {
	f := house([]string{"gem, at: [5, 1]", "switch, at: [7, 1]"}, []string{"checkpoint, at: [5, 1]"})
	r := f.start(t, "hall")
	thereAndBack(r)
	before := r.Hash()
	resumed, notes := f.resume(t, "hall", r.World)
	want(t, "the saved world's hash", r.Hash(), before)
	want(t, "notes", len(notes), 0)
	want(t, "room", resumed.Level().Room, "cellar")
	want(t, "x", resumed.Body("hero").Pos.X, 5)
	want(t, "time", rooms.Seconds(resumed.World), rooms.Seconds(r.World))
	walkTo(resumed, "hall", world.Left)
	resumed.Play("150 left")
	want(t, "gems", score(resumed).Gems, 1)
	want(t, "switches on", world.Variable("main").Get(resumed.World), 1)
}

func TestMemoryOutlastsEditsToADrawing(t *testing.T) {
	draw := func(row string) files {
		return files{"levels/a.yaml": "legend: {P: hero, G: gem, C: checkpoint}\ntiles: |\n  " + row + "\n  " + strings.Repeat("#", len(row)) + "\n"}
	}
	r := draw(".P.GG.C........G").start(t, "a")
	r.Until(100, world.Right, func() bool { return r.Count("checkpoint", "") > 0 })
	for row, wanted := range map[string]struct {
		left, gems int
		x          float64
		note       string
	}{
		"GP.GG.C........G":   {2, 2, 6.5, ""},
		"..P.GG.C........G":  {1, 2, 7.5, "checkpoint in a has moved"},
		".P.GG.C........G..": {1, 2, 6.5, ""},
		".P.G..C........G":   {1, 1, 6.5, "a gem is no longer"},
		".P.GG..........G":   {1, 2, 1.5, "no longer exists"},
	} {
		resumed, notes := draw(row).resume(t, "a", r.World)
		want(t, row+": gems left", components.Pickup.Count(resumed.World), wanted.left)
		want(t, row+": gems held", score(resumed).Gems, wanted.gems)
		want(t, row+": x", resumed.Body("hero").Pos.X, wanted.x)
		if all := strings.Join(notes, " "); !strings.Contains(all, wanted.note) || wanted.note == "" && all != "" {
			t.Errorf("%s: the notes are %q, want %q", row, notes, wanted.note)
		}
	}
}

func TestJourneyOpensWithoutItsRoom(t *testing.T) {
	f := house(nil, []string{"gem, at: [4, 1]", "checkpoint, at: [5, 1]"})
	r := f.start(t, "hall")
	thereAndBack(r)
	without := files{"levels/hall.yaml": f["levels/hall.yaml"]}
	r, notes := without.resume(t, "hall", r.World)
	want(t, "notes", len(notes), 2)
	want(t, "x", r.Body("hero").Pos.X, 2)
	r, notes = without.resume(t, "hall", r.World)
	want(t, "notes, the second time", len(notes), 0)
	r, _ = f.resume(t, "hall", r.World)
	walkTo(r, "cellar", world.Right)
	want(t, "the gem, once its room is back", r.Alive("gem"), false)
}

func TestDamagedJourneyGivesNotes(t *testing.T) {
	far := &physics.Vec{X: 1e300, Y: -1e300}
	odd := rooms.SavedEntity{Archetype: "hero", Became: "gem", At: far, Kept: world.Kept{Added: []string{"Nope"}, State: map[string]string{"Life.Health": "NaN"}}}
	odd.Carries = []rooms.SavedEntity{{Archetype: "nope"}, {Archetype: "gem", At: far}, {Archetype: "gem", From: rooms.Origin{Room: "x"}}}
	journey := rooms.Journey{
		Room: "hall", At: far, Checkpoint: rooms.Checkpoint{Room: "cellar", At: *far}, Variables: map[world.Variable]int{"a b": 1},
		Players: []rooms.SavedEntity{odd, odd}, Rooms: map[string]rooms.Memory{"": {}, "hall": {Things: map[string]rooms.SavedEntity{"down": odd}, Left: odd.Carries}},
	}
	level := house(nil, nil).level(t, "hall")
	from, notes, err := level.From(journey)
	if err != nil || len(notes) < 8 {
		t.Fatalf("got %q and %v", notes, err)
	}
	w := mustStart(t, from)
	w.Step(0)
	want(t, "place", w.Named("hero").Body.Pos, physics.Vec{X: 2, Y: 1})
	if _, _, err := level.From(rooms.Journey{Format: rooms.Format + 1}); err == nil {
		t.Error("a later format was taken")
	}
}

type quiverData struct {
	Arrows int         `keep:"true"`
	Poison world.Timer `keep:"true"`
	Aim    float64
}

func (q *quiverData) Start(*world.World, *world.Entity) { q.Arrows = 5 }

var quiver = world.NewComponent[quiverData]("Quiver", "")

func TestJourneyHoldsAPluginsKeptFields(t *testing.T) {
	f, plugin := house(nil, nil), world.Plugin{Name: "archery", Components: []world.AnyComponent{quiver}}
	r := f.start(t, "hall", plugin)
	quiver.Add(r.World, r.Entity("hero"), quiverData{})
	r.Play("10")
	held := quiver.Get(r.Entity("hero"))
	held.Arrows, held.Aim = 0, 1
	held.Poison.Start(r.World, 1)
	r.Play("20")
	resumed, _ := f.resume(t, "hall", r.World, plugin)
	held = quiver.Get(resumed.Entity("hero"))
	want(t, "arrows and aim", held.Arrows == 0 && held.Aim == 0, true)
	resumed.Until(100, 0, func() bool { return !held.Poison.Running(resumed.World) })
	want(t, "ticks of poison", resumed.Tick(), 30)
	_, notes := f.resume(t, "hall", r.World)
	want(t, "notes without the plugin", strings.Contains(strings.Join(notes, " "), "Quiver"), true)
}
