package finale

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/lang"
)

const (
	lettersPerSecond = 40
	// creditTime is the seconds that a card of the credits stays, and fadeTime those in which a scene becomes the next.
	creditTime, fadeTime = 5.0, 0.8
	cardPitch            = text.LineHeight + 2
)

// Screen tells the campaign's ending, shows the credits, and adds up the records.
type Screen struct {
	*shell.Shell
	cards []Card
	// story is how many of the cards tell it. At is the one that is shown; after the last come the totals.
	story, At int
	// age is the seconds since the ending began, and shownAt and typed those when this card came, and of its text.
	age, shownAt, typed float64
	// before is the card that was shown until then.
	before int

	flight Flight
	// legs are the worlds, from the last to the first.
	legs   []leg
	totals play.Totals
}

// leg is a world on the way home.
type leg struct {
	name, theme, picture string
	totals               play.Totals
}

// New begins the ending.
func New(g *shell.Shell) shell.Screen {
	plan := &g.Play.Library.Campaign
	s := &Screen{Shell: g, cards: Story(lang.Text(plan.Ending)), flight: Flight{Ride: plan.RideHome}}
	s.totals = g.Play.Totals(g.Play.Rules().Route())
	s.story, s.cards = len(s.cards), append(s.cards, Credits(lang.Text(plan.Credits))...)
	for _, w := range slices.Backward(plan.Worlds) {
		if len(w.Levels) == 0 {
			continue
		}
		l := leg{name: lang.Text(w.Name), picture: w.Map, totals: g.Play.Totals(w.Levels)}
		if first, _ := g.Play.Library.Level(w.Levels[0]); first != nil {
			l.theme, s.flight.Rider = first.Theme, g.SheetOf(campaign.PlayedAs(first, g.Play.Rules().StyleFor(first)))
		}
		s.legs = append(s.legs, l)
	}
	return s
}

// TakesNoJoins tells the shell so.
func (*Screen) TakesNoJoins() {}

// Name implements [shell.Screen].
func (*Screen) Name() string { return lang.Text("The end") }

// Update implements [shell.Screen].
func (s *Screen) Update(f controls.Frame, dt time.Duration) {
	s.age, s.typed = s.age+dt.Seconds(), s.typed+dt.Seconds()
	if s.At >= s.story && s.At < len(s.cards) && s.age > s.shownAt+creditTime {
		s.show(s.At + 1)
		return
	}
	if f.Pressed&controls.SetOf(controls.Confirm, controls.Back) == 0 && !f.Clicked {
		return
	}
	s.Sound.Play(ui.SoundSelect)
	switch {
	case s.Summing():
		s.Session.Open(shell.TitleName)
	case f.Pressed.Has(controls.Back):
		s.show(len(s.cards))
	case s.At < s.story && s.typed < s.typingTime():
		s.typed = s.typingTime()
	default:
		s.show(s.At + 1)
	}
}

// Summing reports whether the cards are over, and the totals are shown.
func (s *Screen) Summing() bool { return s.At == len(s.cards) }

func (s *Screen) show(card int) { s.before, s.At, s.shownAt, s.typed = s.At, card, s.age, 0 }

func (s *Screen) typingTime() float64 {
	return float64(utf8.RuneCountInString(strings.Join(s.cards[s.At].Lines, ""))) / lettersPerSecond
}

// legUnder returns the world that goes by under a card. The credits share them out.
func (s *Screen) legUnder(card int) leg {
	credits := len(s.cards) - s.story
	if card == len(s.cards) {
		return s.legs[len(s.legs)-1]
	}
	return s.legs[max(card-s.story, 0)*(len(s.legs)-1)/max(credits-1, 1)]
}

func (s *Screen) flies() bool { return s.flight.Ride.Sheet != "" && len(s.legs) > 0 }

// Draw implements [shell.Screen].
func (s *Screen) Draw(dst *ebiten.Image) {
	s.drawScene(dst, s.At)
	if left := 1 - (s.age-s.shownAt)/fadeTime; left > 0 && s.before != s.At && s.flies() {
		var op ebiten.DrawImageOptions
		op.ColorScale.ScaleAlpha(float32(left))
		s.drawScene(s.SpareView(), s.before)
		dst.DrawImage(s.SpareView(), &op)
	}
	goOn := s.Hint(controls.Confirm, lang.Text("Go on"))
	if s.Summing() {
		s.drawTotals(dst)
		s.Hints(dst, s.totalsNote(), goOn)
		return
	}
	s.drawWords(dst, s.cards[s.At])
	note := ""
	switch {
	case s.flies() && s.At >= s.story:
		note = s.legUnder(s.At).summary()
	case s.Mapper.Pointing == controls.Finger:
		note = lang.Text("Tap to go on.")
	}
	s.Hints(dst, note, goOn, s.Hint(controls.Back, lang.Text("Skip")))
}

// drawScene draws what lies behind a card.
func (s *Screen) drawScene(dst *ebiten.Image, card int) {
	if !s.flies() {
		s.DrawTitleScene(dst)
		return
	}
	under := s.legUnder(card)
	if card == len(s.cards) && under.picture != "" {
		home := worldmap.Page{Picture: under.picture}
		home.DrawScenery(dst, s.Art, s.age)
		s.flight.DrawLanding(dst, s.Art, s.age-s.shownAt)
		return
	}
	DrawSky(dst, s.Art, under.theme, s.age)
	s.flight.DrawCruise(dst, s.Art, s.age)
}

func (s *Screen) drawWords(dst *ebiten.Image, card Card) {
	const headingHeight = 30
	top, padding := ui.Y(22, 32), ui.Down(7, 13)
	panel := ui.Centred(top, CardWidth()+40, len(card.Lines)*cardPitch+2*padding)
	y, letters := top+padding, int(s.typed*lettersPerSecond+0.5)
	if card.Heading != "" {
		panel.Max.Y += headingHeight - 4
		y, letters = y+headingHeight-4, len(strings.Join(card.Lines, ""))
	}
	ui.Panel(dst, panel)
	ui.Write(dst, card.Heading, ui.Centred(top+ui.Down(4, 8), CardWidth(), 2*text.LineHeight),
		text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	for i, line := range card.Lines {
		runes := []rune(line)
		typed := string(runes[:min(max(letters, 0), len(runes))])
		text.Prose(dst, []string{typed}, ui.Centred(y+i*cardPitch, text.Width(line), 0), 0, text.Style{Color: ui.Paper})
		letters -= len(runes)
	}
}

// figure is one of the totals.
type figure struct{ icon, label, value string }

func figuresOf(t play.Totals) (figures []figure) {
	if t.Untimed == 0 && t.Seconds > 0 {
		figures = append(figures, figure{"clock", lang.Text("Time"), ui.Clock(t.Seconds)})
	}
	if t.AllGems > 0 {
		figures = append(figures, figure{"gem", lang.Text("Gems"), fmt.Sprintf("%d/%d", t.Gems, t.AllGems)})
	}
	return append(figures, figure{"skull", lang.Text("Deaths"), strconv.Itoa(t.Deaths)})
}

func (l leg) summary() string {
	words := ui.Fit(l.name, 140)
	for _, f := range figuresOf(l.totals) {
		words += " · " + f.label + " " + f.value
	}
	return words
}

func (s *Screen) drawTotals(dst *ebiten.Image) {
	s.DrawHeading(dst, lang.Text("The end"), ui.Y(2, 14), 4)
	figures := figuresOf(s.totals)
	column := min(124, (display.Width-24)/len(figures))
	panel := ui.Centred(ui.Y(32, 74), len(figures)*column+16, 60)
	if s.flies() {
		panel = panel.Add(image.Pt(0, display.Height-ui.Down(26, 32)-panel.Max.Y)) // clear of the landing
	}
	ui.Panel(dst, panel)
	for i, f := range figures {
		x := panel.Min.X + 8 + i*column + column/2
		left := x - (shell.IconSize+4+text.Width(f.label))/2
		s.Icon(dst, f.icon, left, panel.Min.Y+10)
		text.Draw(dst, f.label, left+shell.IconSize+4, panel.Min.Y+10, text.Style{Color: ui.Mist})
		ui.Write(dst, f.value, ui.Box(x-column/2+2, panel.Min.Y+24, column-4, 2*text.LineHeight),
			text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	}
}

func (s *Screen) totalsNote() string {
	switch t := s.totals; {
	case t.Untimed > 0 || t.Seconds == 0:
		return ""
	case t.Earlier > 0:
		return lang.Text("Your best times added up, some from earlier versions of their levels.")
	}
	return lang.Text("Your best times added up.")
}
