package phone_test

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// tapWord taps where some text is drawn.
func (p *phone) tapWord(word string) {
	p.t.Helper()
	p.frames(1, controls.Touch{})
	var marks []display.Mark
	display.Trace = func(m display.Mark) { marks = append(marks, m) }
	p.Screen.Draw(p.canvas)
	display.Trace = nil
	slices.Reverse(marks)
	i := slices.IndexFunc(marks, func(m display.Mark) bool { return m.Text == word })
	if i < 0 {
		p.t.Fatalf("%q doesn't show %q", p.Screen.Name(), word)
	}
	p.tap(marks[i].Area.Min)
}

func TestAFingerEntersACodeAndPlaysOnline(t *testing.T) {
	p := open(t)
	p.choose("Play online")
	p.check("online")
	p.choose("Your name")
	for _, key := range []string{"J", "O", "X", "Delete"} {
		p.tapWord(key)
	}
	p.check("name")
	if p.tapWord("OK"); p.Settings.Online.Name != "JO" {
		t.Errorf("the name is %q", p.Settings.Online.Name)
	}
	p.choose("Join a game")
	for _, key := range "7KQ2MWX9RD" {
		p.tapWord(string(key))
	}
	p.check("code")
	p.Report = func(error) {}
	p.tapWord("OK")
	if p.frames(40, controls.Touch{}); len(p.dialled) != 1 || p.dialled[0] != "ws://relay/7KQ2MWX9RD" {
		t.Errorf("it dialled %q", p.dialled)
	}
	p.check("no such room")
	p.choose("OK")
	p.frames(30, controls.Touch{})
	p.choose("Host a game")
	p.frames(5, controls.Touch{})
	p.check("room")
	p.Session.Play("yard")
	p.frames(150, controls.Touch{})
	p.Notices = ui.Notices{}
	p.check("online level")
	p.visit("pause", "ledge:online")
}
