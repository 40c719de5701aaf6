package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/census"
	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/text"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

const (
	endingLines      = 8
	lettersPerSecond = 40
)

// endingScreen tells the campaign's ending, and adds up the records.
type endingScreen struct {
	*game
	lines            []string
	age, bestSeconds float64
	gems, allGems    int
	timed            bool
}

func newEnding(g *game) screen {
	s := &endingScreen{game: g, timed: g.rules().Route() != nil}
	for line := range strings.Lines(strings.TrimSpace(g.Library.Campaign.Ending)) {
		s.lines = append(s.lines, text.Wrap(strings.TrimSpace(line), 340)...)
	}
	if len(s.lines) == 0 {
		s.lines = []string{"Thank you for playing."}
	}
	for _, id := range g.rules().Route() {
		if level, _ := g.Library.Level(id); level != nil {
			best, ran := g.book().Best(level, g.rules().StyleFor(level))
			s.timed = s.timed && ran
			count := census.New(level.Level)
			all := count.Gems
			if count.Counting() { // a large world was counted when it was played
				all = max(all, best.GemsInLevel)
			}
			s.bestSeconds, s.gems, s.allGems = s.bestSeconds+best.Seconds, s.gems+best.Gems, s.allGems+all
		}
	}
	return s
}

func (*endingScreen) name() string { return "The end" }

func (s *endingScreen) page() []string { return s.lines[:min(len(s.lines), endingLines)] }

func (s *endingScreen) update(f controls.Frame, dt time.Duration) {
	s.age += dt.Seconds()
	if f.Pressed&controls.SetOf(controls.Confirm, controls.Back) == 0 && !f.Clicked {
		return
	}
	s.sound.Play(ui.SoundSelect)
	switch told := float64(len(strings.Join(s.page(), ""))) / lettersPerSecond; {
	case s.age < told:
		s.age = told
	case len(s.lines) > endingLines:
		s.lines, s.age = s.lines[endingLines:], 0
	default:
		s.open(titleName)
	}
}

func (s *endingScreen) draw(dst *ebiten.Image) {
	s.drawTitleScene(dst)
	ui.Heading(dst, "The end", centre, 20, 4)
	panel := ui.Box(centre-190, 80, 380, len(s.page())*(text.LineHeight+2)+58)
	ui.Panel(dst, panel)
	letters := int(s.age*lettersPerSecond + 0.5)
	for i, line := range s.page() {
		runes := []rune(line)
		shown := min(max(letters, 0), len(runes))
		text.Draw(dst, string(runes[:shown]), centre-text.Width(line)/2, panel.Min.Y+14+i*(text.LineHeight+2), text.Style{Color: ui.Paper})
		letters -= len(runes)
	}
	x, y := panel.Min.X+20, panel.Max.Y-26
	ui.Rule(dst, x, y-9, panel.Dx()-40)
	if s.allGems > 0 || !s.Identity.Own {
		s.icon(dst, "gem", x, y)
		text.Draw(dst, fmt.Sprintf("%d of %d gems", s.gems, s.allGems), x+iconSize+4, y, text.Style{Color: ui.Gold})
	}
	if s.timed {
		total := "Best times in all " + ui.Clock(s.bestSeconds)
		s.icon(dst, "clock", panel.Max.X-20-text.Width(total)-iconSize-4, y)
		text.Draw(dst, total, panel.Max.X-20, y, text.Style{Color: ui.Gold, Align: text.Right})
	}
	s.hints(dst, "", s.hint(controls.Confirm, "Go on"))
}
