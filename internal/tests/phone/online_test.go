package phone_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// marks returns the text that is drawn, the latest first.
func (p *phone) marks() (marks []display.Mark) {
	p.frames(1, controls.Touch{})
	display.Trace = func(m display.Mark) { marks = append(marks, m) }
	p.Screen.Draw(p.canvas)
	display.Trace = nil
	slices.Reverse(marks)
	return marks
}

// tapWord taps where some text is drawn, after turning a keypad's pages to it.
func (p *phone) tapWord(word string) {
	p.t.Helper()
	for range 5 {
		marks := p.marks()
		if i := slices.IndexFunc(marks, func(m display.Mark) bool { return m.Text == word }); i >= 0 {
			p.tap(marks[i].Area.Min)
			return
		}
		if i := slices.IndexFunc(marks, func(m display.Mark) bool { return strings.HasSuffix(m.Text, "...") }); i >= 0 {
			p.tap(marks[i].Area.Min)
		}
	}
	p.t.Fatalf("%q doesn't show %q", p.Screen.Name(), word)
}

func TestAKeypadsKeysFitAFingerOnEveryPhone(t *testing.T) {
	slow.Test(t)
	p := open(t)
	p.choose("Play online")
	for _, p.surface = range phones {
		p.Settings.Online.Name = ""
		p.choose("Your name")
		var middles []image.Point
		for _, m := range p.marks() {
			if len(m.Text) == 1 && m.Text != "_" {
				middles = append(middles, m.Area.Min.Add(m.Area.Max).Div(2))
			}
		}
		for i, a := range middles {
			for _, b := range middles[:i] {
				// A letter's middle is within a point or two of its key's.
				if gap := p.surface.FromView(image.Rectangle{a, b}.Canon()).Size(); max(gap.X, gap.Y) < touch.Finger-2 {
					t.Fatalf("on %v, two keys are only %v apart", p.surface.Size, gap)
				}
			}
		}
		for _, key := range []string{"Z", "9", "A", "Delete", "M", "OK"} {
			p.tapWord(key)
		}
		if p.Settings.Online.Name != "Z9M" || len(middles) < 10 {
			t.Errorf("on %v, %d keys gave the name %q", p.surface.Size, len(middles), p.Settings.Online.Name)
		}
	}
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
