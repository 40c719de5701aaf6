package lobby

import (
	"cmp"
	"image"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// keysAcross is the width of a keypad. Its last row has two wide keys, Delete and OK.
const keysAcross = 10

// entry is some text to ask for.
type entry struct {
	title, help string
	text        string
	// keys are those on the screen.
	keys    string
	longest int
	// respell, unless nil, returns what a letter stands for, which may be nothing. show does the same for the text on screen.
	respell func(rune) string
	show    func(string) string
	// done takes the text, or returns what is wrong with it.
	done func(string) (fault string)
}

// keypad is the screen on which a keyboard, a gamepad, the mouse or a finger enters some text.
type keypad struct {
	*shell.Shell
	entry
	from  shell.Screen
	fault string
	// at is the selected key, by column and row.
	at image.Point
}

func ask(g *shell.Shell, e entry) {
	s := &keypad{Shell: g, entry: e, from: g.Screen}
	if e.text != "" {
		s.at = s.okKey()
	}
	g.Screen = s
}

func (s *keypad) Name() string { return s.title }
func (s *keypad) Leave()       { s.ReturnTo(s.from) }
func (*keypad) TakesText()     {}
func (*keypad) TakesNoJoins()  {}

// lastRow is that of Delete and OK.
func (s *keypad) lastRow() int       { return (len(s.keys) + keysAcross - 1) / keysAcross }
func (s *keypad) okKey() image.Point { return image.Pt(keysAcross-1, s.lastRow()) }

// layOut returns the box of the text, and that of the keys.
func (s *keypad) layOut() (field, keys image.Rectangle) {
	room, rows := s.Clear().Inset(ui.Down(4, shell.BoardFrame)), s.lastRow()+1
	side, tall := max(s.Finger(), 32), ui.Down(16, 32)
	size := image.Pt(min(side, room.Dx()/keysAcross)*keysAcross, min(side, (room.Dy()-tall-2)/rows)*rows)
	left, top := min(display.Centre-size.X/2, room.Max.X-size.X), room.Min.Y+(room.Dy()-size.Y-tall-2)/3
	return ui.Box(left, top, size.X, tall), ui.Box(left, top+tall+2, size.X, size.Y)
}

// key returns the place and the label of one, and what it does. That is nil for a gap.
func (s *keypad) key(at image.Point) (box image.Rectangle, label string, press func()) {
	_, keys := s.layOut()
	width, height := keys.Dx()/keysAcross, keys.Dy()/(s.lastRow()+1)
	box, half := ui.Box(at.X*width, at.Y*height, width, height), ui.Box(0, at.Y*height, keys.Dx()/2, height)
	switch i := at.Y*keysAcross + at.X; {
	case at.Y == s.lastRow() && at.X < keysAcross/2:
		box, label, press = half, lang.Text("Delete"), func() { s.enter(controls.Erase) }
	case at.Y == s.lastRow():
		box, label, press = half.Add(image.Pt(half.Dx(), 0)), lang.Text("OK"), s.accept
	case i < len(s.keys):
		label, press = s.keys[i:i+1], func() { s.enter(rune(s.keys[i])) }
	}
	return box.Add(keys.Min), label, press
}

func (s *keypad) each(visit func(at image.Point, box image.Rectangle, label string, press func())) {
	for y := range s.lastRow() + 1 {
		for x := range keysAcross {
			if box, label, press := s.key(image.Pt(x, y)); press != nil && (y < s.lastRow() || x == 0 || x == keysAcross-1) {
				visit(image.Pt(x, y), box, label, press)
			}
		}
	}
}

func (s *keypad) enter(r rune) {
	switch letters := []rune(s.text); {
	case r == controls.Erase:
		s.text = string(letters[:max(len(letters)-1, 0)])
	case len(letters) >= s.longest:
	case s.respell != nil:
		s.text += s.respell(r)
	case unicode.IsPrint(r):
		s.text += string(r)
	}
	if s.fault = ""; len([]rune(s.text)) == s.longest {
		s.at = s.okKey()
	}
}

func (s *keypad) accept() {
	s.Leave()
	if s.fault = s.done(s.text); s.fault != "" {
		s.Screen = s
	}
}

// move goes to the next key in a direction, and round at the edges.
func (s *keypad) move(step image.Point) {
	was, _, _ := s.key(s.at)
	for range keysAcross {
		s.at = s.at.Add(step).Mod(image.Rect(0, 0, keysAcross, s.lastRow()+1))
		if box, _, press := s.key(s.at); press != nil && box != was {
			s.Sound.Play(ui.SoundMove)
			return
		}
	}
}

func (s *keypad) Update(f controls.Frame, _ time.Duration) {
	for _, r := range f.Typed {
		s.enter(r)
		s.at = s.okKey()
		s.Sound.Play(ui.SoundMove)
	}
	chosen := f.Pressed.Has(controls.Confirm)
	s.each(func(at image.Point, box image.Rectangle, _ string, _ func()) {
		if f.Cursor.In(box) && (f.Clicked || f.Moved != image.Point{}) {
			s.at, chosen = at, chosen || f.Clicked
		}
	})
	step := image.Pt(ui.Step(f, controls.MenuLeft, controls.MenuRight), ui.Step(f, controls.MenuUp, controls.MenuDown))
	switch _, _, press := s.key(s.at); {
	case f.Pressed.Has(controls.Back):
		s.Sound.Play(ui.SoundBack)
		s.Leave()
	case chosen && press != nil:
		s.Sound.Play(ui.SoundSelect)
		press()
	case step != image.Point{}:
		s.move(step)
	}
}

func (s *keypad) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	s.DrawHeading(dst, s.title, ui.Y(0, 10), 3)
	field, keys := s.layOut()
	ui.Panel(dst, field.Union(keys).Inset(-ui.Down(4, shell.BoardFrame)))
	ui.Rounded(dst, field.Inset(1), 2, ui.Ink)
	shown := s.text
	if s.show != nil {
		shown = s.show(shown)
	}
	letters := []rune(shown)
	if len([]rune(s.text)) < s.longest {
		letters = append(letters, '_')
	}
	for text.Width(string(letters)) > field.Dx()-8 { // the end is what is being typed
		letters = letters[1:]
	}
	ui.Write(dst, string(letters), field.Inset(2), text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	selected, _, _ := s.key(s.at)
	s.each(func(_ image.Point, box image.Rectangle, label string, _ func()) {
		ink := ui.Paper
		if ui.Rounded(dst, box.Inset(1), 2, ui.Faded(ui.Slate, 0.45)); box == selected {
			ink = ui.Ink
			ui.Plate(dst, box.Inset(1))
		}
		ui.Write(dst, label, box.Inset(1), text.Style{Color: ink, Scale: 2, Align: text.Centre})
	})
	s.MenuHints(dst, cmp.Or(s.fault, s.help))
}
