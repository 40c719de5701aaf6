package main

import (
	"image"
	"strconv"

	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var title = view.Screen{
	Replaces: "title",
	Area:     image.Rect(720, 300, 1120, 520),
	Items:    func(s *view.Session) []view.Item { return s.Menu("title") },
	Backdrop: func(f *view.Frame) { stage(f, "loam", "idle", 0.25) },
	Draw: func(f *view.Frame) {
		write(f, lang.Text("Burrow"), 0.06, 6, gold)
		write(f, lang.Plural("{n} floor down, the amber heart is glowing.", "{n} floors down, the amber heart is glowing.", floors),
			0.29, 1, cream)
	},
}

// startRow offers a new run only when there is none, so a bad one can't be thrown away.
var startRow = view.MenuItem{Replaces: "title.start", Show: func(s *view.Session) view.Item {
	if r := run.Get(s); r.Depth > 0 {
		return view.Button(lang.Text("Continue on floor {depth}", r.Depth), func() { descend(s) })
	}
	return view.Button(lang.Text("New run"), func() { newRun(s) })
}}

var journalRow = view.MenuItem{Name: "pause.journal", After: "pause.resume", Show: func(s *view.Session) view.Item {
	return view.Button(lang.Text("Journal"), func() { s.Open("journal") })
}}

var descent = view.Screen{Name: "descent", Locked: true, Update: awaitFloor, Backdrop: func(f *view.Frame) {
	stage(f, "loam", "dig", 0.5)
	write(f, lang.Text("Digging to floor {depth}", run.Get(f.Session()).Depth), 0.2, 2, gold)
}}

var journal = view.Screen{
	Name: "journal", Title: lang.Mark("Journal"), Keys: []string{"I"}, Buttons: []string{"L3"},
	Items: func(s *view.Session) []view.Item {
		p := profile.Get(s)
		charm := lang.Text("Found")
		if !p.Charm {
			charm = lang.Plural("{n} more piece", "{n} more pieces", charmPrice-p.Amber)
		}
		return []view.Item{
			entry(lang.Text("This run's seed"), strconv.Itoa(int(run.Get(s).Seed))),
			entry(lang.Text("Runs"), strconv.Itoa(p.Runs)),
			entry(lang.Text("Deepest floor"), strconv.Itoa(max(p.Deepest, run.Get(s).Depth))),
			entry(lang.Text("Amber brought home"), strconv.Itoa(p.Amber)),
			entry(lang.Text("Charm of a fourth life"), charm),
			view.Button(lang.Text("Close"), s.Close),
		}
	},
}

func entry(label, note string) view.Item {
	item := view.Label(label)
	item.Note = note
	return item
}

// endingHold is the seconds for which the ending is deaf, so that one who is still jumping doesn't skip it.
const endingHold = 2

var ending = view.Screen{
	Replaces: "ending",
	Locked:   true,
	Backdrop: func(f *view.Frame) {
		last := profile.Get(f.Session()).Last
		if last.Won {
			stage(f, "slate", "jump", 0.42)
			stand(f, view.Sprite{Sheet: "big_amber", Seconds: f.Seconds}, 0.6)
			write(f, lang.Text("The amber heart is yours"), 0.1, 3, gold)
		} else {
			stage(f, "loam", "hit", 0.5)
			write(f, lang.Text("Lost on floor {depth}", last.Depth), 0.1, 3, gold)
		}
		write(f, lang.Plural("You found {n} piece of amber.", "You found {n} pieces of amber.", last.Amber), 0.25, 1, cream)
		if f.Seconds > endingHold {
			write(f, lang.Text("Press Enter or A to go home"), 0.32, 1, gold)
		}
	},
	Update: func(s *view.Session, in view.Input) {
		if in.Seconds > endingHold && (in.Confirm || in.Clicked) {
			s.Open("title")
		}
	},
}

// gloom is how dark it is beyond the lamp, in percent.
var gloom = view.Saved[int]{Name: "gloom", For: view.AllSlots, Default: 50}

var settings = view.SettingsPage{Name: "cave", Title: lang.Mark("Cave"), Items: func(s *view.Session) []view.Item {
	slider := view.Slider(lang.Text("Darkness"), gloom.Get(s), view.Range{Max: 90, Step: 10, Unit: "%"}, func(v int) { gloom.Set(s, v) })
	slider.Help = lang.Text("How dark it is beyond your lamp.")
	return []view.Item{slider}
}}
