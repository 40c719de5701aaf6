package screens

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/progress"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
)

const (
	lettersPerSecond = 40
	// creditTime is the seconds that a card of the credits stays, and fadeTime those in which a scene becomes the next.
	creditTime, fadeTime = 5.0, 0.8
	cardPitch            = text.LineHeight + 2
)

// endingScreen tells the campaign's ending, shows the credits, and adds up the records.
type endingScreen struct {
	*game
	cards []finale.Card
	// story is how many of the cards tell it. at is the one that is shown; after the last come the totals.
	story, at int
	// age is the seconds since the ending began, and shownAt and typed those when this card came, and of its text.
	age, shownAt, typed float64
	// before is the card that was shown until then.
	before int

	flight finale.Flight
	// legs are the worlds, from the last to the first.
	legs   []leg
	totals progress.Totals
}

// leg is a world on the way home.
type leg struct {
	name, theme, picture string
	totals               progress.Totals
}

func newEnding(g *game) screen {
	plan := &g.Library.Campaign
	s := &endingScreen{game: g, cards: finale.Story(plan.Ending), flight: finale.Flight{Ride: plan.RideHome}}
	s.story, s.cards = len(s.cards), append(s.cards, finale.Credits(plan.Credits)...)
	for _, w := range slices.Backward(plan.Worlds) {
		if len(w.Levels) == 0 {
			continue
		}
		l := leg{name: w.Name, picture: w.Map, totals: g.book().Totals(w.Levels)}
		if first, _ := g.Library.Level(w.Levels[0]); first != nil {
			l.theme, s.flight.Rider = first.Theme, g.sheetOf(campaign.PlayedAs(first, g.rules().StyleFor(first)))
		}
		s.legs, s.totals = append(s.legs, l), s.totals.Plus(l.totals)
	}
	return s
}

func (*endingScreen) name() string { return "The end" }

func (s *endingScreen) update(f controls.Frame, dt time.Duration) {
	s.age, s.typed = s.age+dt.Seconds(), s.typed+dt.Seconds()
	if s.at >= s.story && s.at < len(s.cards) && s.age > s.shownAt+creditTime {
		s.show(s.at + 1)
		return
	}
	if f.Pressed&controls.SetOf(controls.Confirm, controls.Back) == 0 && !f.Clicked {
		return
	}
	s.sound.Play(ui.SoundSelect)
	switch {
	case s.at == len(s.cards):
		s.open(titleName)
	case f.Pressed.Has(controls.Back):
		s.show(len(s.cards))
	case s.at < s.story && s.typed < s.typingTime():
		s.typed = s.typingTime()
	default:
		s.show(s.at + 1)
	}
}

func (s *endingScreen) show(card int) { s.before, s.at, s.shownAt, s.typed = s.at, card, s.age, 0 }

func (s *endingScreen) typingTime() float64 {
	return float64(utf8.RuneCountInString(strings.Join(s.cards[s.at].Lines, ""))) / lettersPerSecond
}

// legUnder returns the world that goes by under a card. The credits share them out.
func (s *endingScreen) legUnder(card int) leg {
	credits := len(s.cards) - s.story
	if card == len(s.cards) {
		return s.legs[len(s.legs)-1]
	}
	return s.legs[max(card-s.story, 0)*(len(s.legs)-1)/max(credits-1, 1)]
}

func (s *endingScreen) flies() bool { return s.flight.Ride.Sheet != "" && len(s.legs) > 0 }

func (s *endingScreen) draw(dst *ebiten.Image) {
	s.drawScene(dst, s.at)
	if left := 1 - (s.age-s.shownAt)/fadeTime; left > 0 && s.before != s.at && s.flies() {
		var op ebiten.DrawImageOptions
		op.ColorScale.ScaleAlpha(float32(left))
		s.drawScene(s.spareView(), s.before)
		dst.DrawImage(s.spareView(), &op)
	}
	goOn := s.hint(controls.Confirm, "Go on")
	if s.at == len(s.cards) {
		s.drawTotals(dst)
		s.hints(dst, s.totalsNote(), goOn)
		return
	}
	s.drawWords(dst, s.cards[s.at])
	note := ""
	switch {
	case s.flies() && s.at >= s.story:
		note = s.legUnder(s.at).summary()
	case s.mapper.Pointing == controls.Finger:
		note = "Tap to go on."
	}
	s.hints(dst, note, goOn, s.hint(controls.Back, "Skip"))
}

// drawScene draws what lies behind a card.
func (s *endingScreen) drawScene(dst *ebiten.Image, card int) {
	if !s.flies() {
		s.drawTitleScene(dst)
		return
	}
	under := s.legUnder(card)
	if card == len(s.cards) && under.picture != "" {
		home := worldmap.Page{Picture: under.picture}
		home.DrawScenery(dst, s.art, s.age)
		s.flight.DrawLanding(dst, s.art, s.age-s.shownAt)
		return
	}
	finale.DrawSky(dst, s.art, under.theme, s.age)
	s.flight.DrawCruise(dst, s.art, s.age)
}

func (s *endingScreen) drawWords(dst *ebiten.Image, card finale.Card) {
	const top, padding, headingHeight = 32, 13, 30
	panel := ui.Box(centre-finale.CardWidth/2-20, top, finale.CardWidth+40, len(card.Lines)*cardPitch+2*padding)
	y, letters := top+padding, int(s.typed*lettersPerSecond+0.5)
	if card.Heading != "" {
		panel.Max.Y += headingHeight - 4
		y, letters = y+headingHeight-4, len(strings.Join(card.Lines, ""))
	}
	ui.Panel(dst, panel)
	text.Draw(dst, ui.Fit(card.Heading, finale.CardWidth/2), centre, top+8, text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	for i, line := range card.Lines {
		runes := []rune(line)
		text.Draw(dst, string(runes[:min(max(letters, 0), len(runes))]), centre-text.Width(line)/2, y+i*cardPitch, text.Style{Color: ui.Paper})
		letters -= len(runes)
	}
}

// figure is one of the totals.
type figure struct{ icon, label, value string }

func figuresOf(t progress.Totals) (figures []figure) {
	if t.Untimed == 0 && t.Seconds > 0 {
		figures = append(figures, figure{"clock", "Time", ui.Clock(t.Seconds)})
	}
	if t.AllGems > 0 {
		figures = append(figures, figure{"gem", "Gems", fmt.Sprintf("%d/%d", t.Gems, t.AllGems)})
	}
	return append(figures, figure{"skull", "Deaths", strconv.Itoa(t.Deaths)})
}

func (l leg) summary() string {
	words := ui.Fit(l.name, 140)
	for _, f := range figuresOf(l.totals) {
		words += " · " + f.label + " " + f.value
	}
	return words
}

func (s *endingScreen) drawTotals(dst *ebiten.Image) {
	const column = 124
	ui.Heading(dst, "The end", centre, 14, 4)
	figures := figuresOf(s.totals)
	panel := ui.Box(centre-len(figures)*column/2-8, 74, len(figures)*column+16, 60)
	if s.flies() {
		panel = panel.Add(image.Pt(0, 194)) // clear of the landing
	}
	ui.Panel(dst, panel)
	for i, f := range figures {
		x := panel.Min.X + 8 + i*column + column/2
		left := x - (iconSize+4+text.Width(f.label))/2
		s.icon(dst, f.icon, left, panel.Min.Y+10)
		text.Draw(dst, f.label, left+iconSize+4, panel.Min.Y+10, text.Style{Color: ui.Mist})
		text.Draw(dst, f.value, x, panel.Min.Y+24, text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	}
}

func (s *endingScreen) totalsNote() string {
	switch t := s.totals; {
	case t.Untimed > 0 || t.Seconds == 0:
		return ""
	case t.Earlier > 0:
		return "Your best times added up, some from earlier versions of their levels."
	}
	return "Your best times added up."
}
