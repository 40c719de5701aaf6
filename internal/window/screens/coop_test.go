//go:build !js

package screens

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// pads are the connected gamepads, with the buttons that each holds.
type pads map[ebiten.GamepadID][]controls.Control

// devices is [rig.frames] with several gamepads.
func (r *rig) devices(n int, connected pads, keys ...ebiten.Key) {
	for range n {
		d := controls.Devices{Focused: true, Keys: keys}
		for _, k := range keys {
			if !slices.Contains(r.keys, k) {
				d.Struck = append(d.Struck, k)
			}
		}
		for id := range ebiten.GamepadID(world.MaxPlayers + 1) {
			if buttons, plugged := connected[id]; plugged {
				d.Pads = append(d.Pads, controls.Pad{ID: id, Buttons: buttons})
			}
		}
		r.keys = keys
		r.Update(d, 20*time.Millisecond)
	}
}

// joinOnKeys has a second player take the right half of the keyboard.
func (r *rig) joinOnKeys() {
	r.devices(1, nil, ebiten.KeyShiftLeft)
	r.devices(1, nil, ebiten.KeySlash)
	r.devices(2, nil)
}

func (r *rig) wantHeld(held ...world.Input) {
	r.t.Helper()
	if got, want := r.level().World.Party(), world.PartyOf(len(held)).Holding(held...); got != want {
		r.t.Fatalf("the party is %v, want %v", got, want)
	}
}

func TestTwoShareAKeyboardAndSeeTheirOwnKeys(t *testing.T) {
	r := newRig(t, "one", nil)
	r.devices(2, nil, ebiten.KeyArrowLeft)
	r.wantHeld(world.Left)
	r.joinOnKeys()
	r.devices(2, nil, ebiten.KeyArrowLeft, ebiten.KeySpace)
	r.wantHeld(world.Jump, world.Left)
	if one, two := r.KeyOf(0, "left"), r.KeyOf(1, "left"); one != "A" || two != "←" {
		t.Errorf("the prompts name %q and %q", one, two)
	}
}

func TestALonePlayerCanChangeDevicesAndOthersJoinOnPads(t *testing.T) {
	r := newRig(t, "one", nil)
	r.devices(2, pads{1: nil, 2: nil}, ebiten.KeyA)
	r.devices(50, pads{1: nil, 2: nil})
	r.devices(2, pads{1: {controls.PadA}, 2: nil})
	r.wantHeld(world.Jump)
	r.devices(2, pads{1: nil, 2: {controls.PadStart}})
	r.on("One")
	r.devices(2, pads{1: nil, 2: nil, 3: {controls.PadB}})
	r.devices(2, pads{1: {controls.PadLeft}, 2: {controls.PadA}, 3: nil})
	r.wantHeld(world.Left, world.Jump, 0)
}

func TestAPadThatIsListedTwiceIsOnePlayer(t *testing.T) {
	r := newRig(t, "one", nil)
	r.devices(2, pads{1: {controls.PadLeft}, 2: {controls.PadLeft}})
	r.devices(2, pads{1: {controls.PadA}, 2: {controls.PadA}})
	r.wantHeld(world.Jump)
}

func TestUnpluggingPausesAndTheOthersPlayOn(t *testing.T) {
	r := newRig(t, "one", nil)
	r.devices(2, pads{1: {controls.PadLeft}, 2: nil})
	r.devices(2, pads{1: nil, 2: {controls.PadStart}})
	r.devices(2, pads{2: nil})
	r.on("Paused")
	r.devices(1, pads{2: {controls.PadStart}})
	r.devices(3, pads{2: {controls.PadLeft}})
	if party := r.level().World.Party(); party.Count() != 1 || party[1].Held != world.Left ||
		components.Player.Count(r.level().World) != 1 {
		t.Fatalf("the party is %v", party)
	}
	r.devices(2, pads{2: nil, 4: {controls.PadStart}})
	r.devices(2, pads{2: nil, 4: {controls.PadLeft}})
	r.wantHeld(world.Left, 0)
}

func TestCoopHasItsOwnRecordsAndGhosts(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	alone := save.Category{Level: "one", Style: "player", Mods: "tiny"}
	solo, _ := r.Play.Slot().Best(alone)
	r.choose("Try again")
	if r.level().GhostWorld() == nil {
		t.Fatal("a lone player has no ghost")
	}
	r.joinOnKeys()
	if r.level().GhostWorld() != nil {
		t.Error("two players see the ghost of one")
	}
	r.finishLevel()
	together, found := r.Play.Slot().Best(save.Category{Level: "one", Mods: "tiny", Players: 2})
	if now, _ := r.Play.Slot().Best(alone); now != solo || !found || !strings.Contains(together.Ghost, "#@ join 2") {
		t.Errorf("the records are %+v", r.Play.Slot().Records)
	}
}

func TestAnAccidentalJoinCanBeUndone(t *testing.T) {
	r := newRig(t, "one", nil)
	r.devices(10, nil, ebiten.KeyA)
	tick := r.level().World.Tick()
	r.devices(1, nil, ebiten.KeySlash)
	r.devices(80, nil)
	r.tap(controls.Pause)
	r.point("Undo the join")
	r.frames(1, r.control(controls.Confirm))
	if r.level().World.Tick() != tick || r.level().World.Coop() {
		t.Fatalf("the run is at tick %d, not %d", r.level().World.Tick(), tick)
	}
	r.finishLevel()
	if best, found := r.Play.Slot().Best(save.Category{Level: "one", Style: "player", Mods: "tiny"}); !found ||
		strings.Contains(best.Ghost, "join") {
		t.Fatalf("the records are %+v", r.Play.Slot().Records)
	}
	r.choose("Try again")
	if r.frames(40); r.level().GhostWorld() == nil {
		t.Error("its recording doesn't replay")
	}
}

func TestJoiningAtTheTitleWithAStyleOfOnesOwnAndLeaving(t *testing.T) {
	r := newRig(t, "", nil)
	r.offerStyles()
	r.joinOnKeys()
	r.choose("Players")
	r.point("Player 2")
	r.tap(controls.MenuRight, controls.Back)
	r.choose("Start")
	r.frames(30)
	one, _ := components.PlayerIn(r.level().World, 0)
	two, _ := components.PlayerIn(r.level().World, 1)
	if one.Archetype() != "hero" || two.Archetype() != "player_classic" || r.Settings.Player2.Style != "player_classic" {
		t.Fatalf("they are %s and %s", one.Archetype(), two.Archetype())
	}
	r.tap(controls.Pause)
	r.choose("Players", "Player 2 leaves", "Back", "Resume")
	r.wantHeld(0)
}

func TestEachPlayersBindingsAreTheirOwn(t *testing.T) {
	r := newRig(t, "", nil)
	r.choose("Settings", "Controls")
	r.point("Show the controls of")
	r.tap(controls.MenuRight)
	r.choose("Jump")
	r.frames(1, controls.Key(ebiten.KeyP))
	text, err := r.Settings.Player2.Bindings.MarshalJSON()
	must(t, err)
	read := controls.GuestDefaults()
	must(t, read.UnmarshalJSON(text))
	if read.First(controls.Jump, false) != controls.Key(ebiten.KeyP) ||
		read.First(controls.Dash, false) != controls.Key(ebiten.KeyPeriod) ||
		r.Settings.Bindings.First(controls.Jump, false) != controls.Key(ebiten.KeySpace) {
		t.Errorf("the second player has %s", text)
	}
}

func TestABlowFreezesNobodyInCoop(t *testing.T) {
	r := newRig(t, "one", func(o *Options) { o.First.Header.Party = world.PartyOf(2) })
	r.body().Pos.Y = -5
	r.frames(10)
	if w := r.level().World; w.Tick() != 10 || components.ScoreOf(w).Deaths != 1 {
		t.Errorf("ten frames ran %d ticks, with the score %+v", w.Tick(), components.ScoreOf(w))
	}
}

func TestTheViewHoldsBothPlayersUntilOneIsBroughtAlong(t *testing.T) {
	r := newRig(t, "", nil)
	row := strings.Repeat(".", 160)
	r.write("levels/long.yaml", "legend: {P: player}\ntiles: |\n  "+row+"\n  "+row[:80]+"P"+row[81:]+"\n  "+strings.Repeat("#", 160))
	r.reload()
	r.joinOnKeys()
	r.Session.Play("long")
	r.frames(40)
	unseen, longest := 0, 0
	for range 300 {
		r.devices(1, nil, ebiten.KeyArrowRight)
		view := image.Rect(0, 0, view.Width, view.Height).Add(r.level().Scene.Shoot(nil, 1).Origin())
		two, _ := components.PlayerIn(r.level().World, 1)
		if !camera.Pixel(two.Body.Centre()).In(view) {
			t.Fatalf("the leader is out of view, at %v", two.Body.Pos)
		}
		if unseen++; camera.Pixel(r.body().Centre()).In(view) {
			unseen = 0
		}
		longest = max(longest, unseen)
	}
	if longest > 30 || r.body().Pos.X < 110 {
		t.Errorf("the other was out of view for %d ticks, and is at %v", longest, r.body().Pos)
	}
}

func TestAJoinSaysWhatKeysTheFirstPlayerIsLeftWith(t *testing.T) {
	r := newRig(t, "one", nil)
	r.joinOnKeys()
	if !r.Notices.Showing("Player 2 has joined. ← and → run, and / jumps. Player 1 now runs with A and D, and jumps with Space. " +
		"By accident? Pause, and choose Undo the join.") {
		t.Errorf("the notices are %+v", r.Notices)
	}
}
