//go:build !js

package screens

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// rowAt returns the middle of a row of the menu that has the input.
func (r *rig) rowAt(label string) image.Point {
	r.t.Helper()
	m := r.menu()
	i := slices.IndexFunc(m.Items, func(item ui.Item) bool { return item.Label == label })
	if i < 0 {
		r.t.Fatalf("%q has no item %q", r.WindowTitle(), label)
	}
	return m.Cell(i).Min.Add(m.Cell(i).Max).Div(2)
}

func TestNoSecondClickOrTapAnswersAQuestion(t *testing.T) {
	presses := map[string]func(image.Point) controls.Devices{
		"click": func(at image.Point) controls.Devices { return controls.Devices{Cursor: at, Clicked: true} },
		"tap": func(at image.Point) controls.Devices {
			return controls.Devices{Touch: controls.Touch{Used: true, At: at, From: at, Tapped: true}}
		},
	}
	r := newRig(t, "", nil)
	for slot := range save.Slots {
		r.Session.UseSlot(slot)
		r.Session.SetVariable(coins, 7)
		for name, press := range presses {
			for _, gap := range []int{0, 10, 40} {
				r.showTitle()
				r.open(shell.SlotsName)
				r.frames(30)
				at := r.rowAt(fmt.Sprintf("Erase slot %d", slot+1))
				r.mouse(press(at))
				for range gap {
					r.mouse(controls.Devices{Cursor: at})
				}
				if r.on(fmt.Sprintf("Erase slot %d?", slot+1)); r.selected() != "Cancel" {
					t.Errorf("%q is selected", r.selected())
				}
				if r.mouse(press(at)); r.Session.Slots()[slot].Empty {
					t.Fatalf("a second %s after %d frames erased slot %d", name, gap, slot+1)
				}
			}
		}
	}
}

func TestAnErasedSlotCanBeBroughtBack(t *testing.T) {
	r, folder := inCellar(t)
	r.choose("Save slot 1", "Erase slot 1", "Erase")
	r.reopen(folder)
	r.choose("Save slot 1", "Bring a game back")
	r.tap(controls.Confirm)
	r.choose("Bring it back", "Back", "Back", "Continue")
	if r.room() != "cellar" || r.level().Player().Gems != 2 {
		t.Errorf("it goes on in %s with %d gems", r.room(), r.level().Player().Gems)
	}
}

func TestAnImportChangesOnlyWhatIsChosenAndCanBeUndone(t *testing.T) {
	r, folder := inCellar(t)
	r.Session.SetVariable(coins, 987)
	r.frames(30)
	own := r.Play.Slot().Progress
	old := save.Picked{Name: "old.json", Data: []byte(`{"version": 2, "game": "ledge", "settings": {"version": 2, "music": 10},
		"progress": {"version": 2, "variables": [{"values": {"game.coins": 1}}]}}`)}
	r.Import(old)
	r.choose("Import")
	if slots := r.Play.Store.Slots; !slots[0].Same(own) || slots[1].Empty() || r.Settings.Music == 10 {
		t.Fatalf("by default the slots became %+v", r.Session.Slots())
	}
	replace := func() {
		r.Import(old)
		r.tap(controls.MenuRight)
		r.choose("Take its settings in place of yours", "Import")
	}
	if replace(); r.Session.Variable(coins) != 1 || r.Settings.Music != 10 {
		t.Fatalf("there are %d coins, and the music is at %d", r.Session.Variable(coins), r.Settings.Music)
	}
	r.choose("Settings", "Save", "Undo the import", "Undo")
	if !r.Play.Slot().Same(own) || r.Settings.Music == 10 {
		t.Fatalf("after an undo the slots are %+v", r.Session.Slots())
	}
	replace()
	replace()
	r.reopen(folder)
	if backups := r.Play.Store.Backups; len(backups) != 1 || !backups[0].Progress.Same(own) {
		t.Errorf("after two imports the backups are %+v", backups)
	}
}

func TestUndoingAnImportGoesBackToTheSlotThatWasInUse(t *testing.T) {
	r, _ := inCellar(t)
	r.Import(save.Picked{Name: "old.json", Data: []byte(`{"version": 2, "game": "ledge", "settings": {"version": 2},
		"progress": {"version": 2, "variables": [{"values": {"game.coins": 1}}]}}`)})
	if r.choose("Take its settings in place of yours", "Import"); r.Session.Slot() != 1 {
		t.Fatalf("the import went on in slot %d", r.Session.Slot()+1)
	}
	if r.choose("Settings", "Save", "Undo the import", "Undo"); r.Session.Slot() != 0 {
		t.Errorf("slot %d is in use, of %+v", r.Session.Slot()+1, r.Session.Slots())
	}
}

func TestASlotThatCannotBeReadSaysWhy(t *testing.T) {
	r, folder := newRig(t, "", nil), save.Folder(t.TempDir())
	must(t, errors.Join(folder.Write("progress-2.json", []byte(`{"version": 99}`)), folder.Write("progress-3.json", []byte("{"))))
	for range 2 {
		r.reopen(string(folder))
		if got := fmt.Sprint(r.Session.Slots()); got != "[{Empty true} {From a newer version false} {Damaged, and set aside true}]" {
			t.Error(got)
		}
	}
	r.choose("Settings", "Save", "Export a damaged copy")
	r.point("Your save slot 3")
}

func TestHidingThePageSavesAllThatWasPlayed(t *testing.T) {
	r, folder := house(t), t.TempDir()
	r.reopen(folder)
	r.choose("Start")
	r.walkTo("cellar", 18)
	r.Session.SetVariable(engine.GiveUp, 1)
	r.frames(3)
	r.SetHidden(true)
	stored := open(t, folder)
	if j := stored.Belongings("tiny").Journey("hall"); stored.Deaths["hall"] != 1 || j.Seconds != r.Play.Attempt.Seconds() {
		t.Errorf("the save has the deaths %v and %v seconds", stored.Deaths, j.Seconds)
	}
}

func open(t *testing.T, folder string) *save.Slot {
	t.Helper()
	store, err := save.Open(save.Folder(folder))
	must(t, err)
	return store.Slots[0]
}

func TestALevelClosesWhenAnotherWindowErasesItsSlot(t *testing.T) {
	r, folder := inCellar(t)
	r.choose("Continue")
	r.frames(5)
	r.Update(controls.Devices{}, 20*time.Millisecond)
	other, err := save.Open(save.Folder(folder))
	must(t, errors.Join(err, other.Put(0, save.Progress{})))
	r.frames(2)
	r.quitLevel()
	if r.on(""); !open(t, folder).Empty() || !r.Notices.Showing(play.ErrOvertaken.Error()) {
		t.Errorf("the slot holds %+v", open(t, folder).Progress)
	}
}
