package lobby

import (
	"cmp"
	"fmt"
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

// mostAcross is the width of a keypad, where that many keys fit a finger.
const mostAcross = 10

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
	// at is the selected key, by column and row. page counts the presses of the key that shows more.
	at   image.Point
	page int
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

func (s *keypad) okKey() image.Point { return s.layOut().grid.Sub(image.Pt(1, 1)) }

// layout is where a keypad's parts lie. The last row of its grid has the wide keys, such as Delete and OK.
type layout struct {
	panel, field, keys image.Rectangle
	grid               image.Point
	pages              int
	// headless is set where the keys need the heading's room.
	headless bool
}

// layOut keeps each key as large as a finger. Where they don't all fit then, they take the heading's room, and then pages.
func (s *keypad) layOut() layout {
	room := s.Clear()
	l := s.layOutIn(room, ui.Down(4, shell.BoardFrame), ui.Down(16, 32))
	if l.pages > 1 {
		room.Min.Y, room.Max.X = 0, s.ClearRight()
		l = s.layOutIn(room, 4, ui.Down(16, 32))
		l.headless = true
	}
	return l
}

func (s *keypad) layOutIn(room image.Rectangle, frame, tall int) (l layout) {
	const fewestAcross = 3
	room = room.Inset(frame)
	finger, side, down := max(s.Finger(), 1), max(s.Finger(), 32), room.Dy()-tall-2
	across := min(max(room.Dx()/finger, fewestAcross), mostAcross)
	needed := (len(s.keys) + across - 1) / across
	rows := min(max(down/finger-1, 1), needed)
	l.grid, l.pages = image.Pt(across, rows+1), (needed+rows-1)/rows
	size := image.Pt(min(side, room.Dx()/across)*across, min(side, down/l.grid.Y)*l.grid.Y)
	left, top := min(display.Centre-size.X/2, room.Max.X-size.X), room.Min.Y+(down-size.Y)/3
	l.field, l.keys = ui.Box(left, top, size.X, tall), ui.Box(left, top+tall+2, size.X, size.Y)
	l.panel = l.field.Union(l.keys).Inset(-frame)
	return l
}

// keysOn returns those of a page.
func (s *keypad) keysOn(l layout, page int) string {
	most := l.grid.X * (l.grid.Y - 1)
	rest := s.keys[page%l.pages*most:]
	return rest[:min(len(rest), most)]
}

// key returns the place and the label of one, and what it does. That is nil for a gap.
func (s *keypad) key(at image.Point) (box image.Rectangle, label string, press func()) {
	l := s.layOut()
	across, column := l.grid.X, at.X
	if at.Y == l.grid.Y-1 {
		across = min(l.pages, 2) + 1
		column = at.X * across / l.grid.X
	}
	width, height := l.keys.Dx()/across, l.keys.Dy()/l.grid.Y
	switch i, keys := at.Y*across+column, s.keysOn(l, s.page); {
	case at.Y < l.grid.Y-1 && i < len(keys):
		label, press = keys[i:i+1], func() { s.enter(rune(keys[i])) }
	case at.Y < l.grid.Y-1:
	case column == 0:
		label, press = lang.Text("Delete"), func() { s.enter(controls.Erase) }
	case column == across-1:
		label, press = lang.Text("OK"), s.accept
	default:
		label, press = fmt.Sprintf("%.3s...", s.keysOn(l, s.page+1)), func() { s.page++ }
	}
	return ui.Box(column*width, at.Y*height, width, height).Add(l.keys.Min), label, press
}

func (s *keypad) each(visit func(at image.Point, box image.Rectangle, label string, press func())) {
	var last image.Rectangle
	grid := s.layOut().grid
	for i := range grid.X * grid.Y {
		at := image.Pt(i%grid.X, i/grid.X)
		if box, label, press := s.key(at); press != nil && box != last {
			last = box
			visit(at, box, label, press)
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
	for range mostAcross {
		s.at = s.at.Add(step).Mod(image.Rectangle{Max: s.layOut().grid})
		if box, _, press := s.key(s.at); press != nil && box != was {
			s.Sound.Play(ui.SoundMove)
			return
		}
	}
}

func (s *keypad) Update(f controls.Frame, _ time.Duration) {
	if grid := s.layOut().grid; !s.at.In(image.Rectangle{Max: grid}) { // the phone has been turned
		s.at = s.okKey()
	}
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
	l := s.layOut()
	field := l.field
	if !l.headless {
		s.DrawHeading(dst, s.title, ui.Y(0, 10), 3)
	}
	ui.Panel(dst, l.panel)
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
	if l.headless && s.text == "" {
		ui.Write(dst, s.title, field.Inset(2), text.Style{Color: ui.Mist, Scale: 2, Align: text.Centre})
	} else {
		ui.Write(dst, string(letters), field.Inset(2), text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	}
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
