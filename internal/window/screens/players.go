package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

const playersTop = 96

// playersScreen is where each of several players chooses a style, or leaves.
type playersScreen struct {
	*game
	from screen
	menu ui.Menu
}

func (g *game) playersItem(*view.Session) view.Item {
	if g.roster.Alone() {
		return view.Item{}
	}
	item := view.Button("Players", func() {
		s := &playersScreen{game: g, from: g.screen}
		s.refill()
		g.screen = s
	})
	item.Help = "Choose each player's style, or leave."
	return item
}

func (g *game) undoJoinItem(s *view.Session) view.Item {
	p := g.playing
	if p == nil || !p.CanUndoJoin() {
		return view.Item{}
	}
	item := view.Button("Undo the join", func() {
		p.undoJoin()
		s.Close()
	})
	item.Help = "Go back to just before it, and play on alone for your own record."
	return item
}

func (s *playersScreen) refill() {
	var items []ui.Item
	for slot, seat := range s.roster.Party() {
		if !seat.Playing || s.roster.Alone() {
			continue
		}
		if styles := s.stylesOnOffer(); len(styles) > 1 {
			items = append(items, views.RowOf(s.styleItem(slot, styles)))
		}
		leave := view.Button(fmt.Sprintf("Player %d leaves", slot+1), func() { s.roster.Leave(slot) })
		leave.Help = fmt.Sprintf("Player %d: %s. The others keep their gems.", slot+1, s.roster.Device(slot))
		items = append(items, views.RowOf(leave))
	}
	layOutBoard(&s.menu, append(items, views.RowOf(view.Button("Back", s.leave))), playersTop)
	s.menu.Small = true // as a choice of style always is
}

// stylesOnOffer is none where the command line or the open level decides.
func (s *playersScreen) stylesOnOffer() []content.Style {
	if s.First.Header.As != "" || s.playing != nil && s.playing.Level.StyleFor("") == "" {
		return nil
	}
	return s.Library.Campaign.OfferedStyles()
}

func (s *playersScreen) styleItem(slot int, styles []content.Style) view.Item {
	setting := s.store.Settings.StyleOf(slot)
	now := cmp.Or(*setting, s.rules().Style())
	if p := s.playing; p != nil {
		now = cmp.Or(p.styles[slot], p.Header.As, p.Level.Player())
	}
	var titles []string
	for _, style := range styles {
		titles = append(titles, cmp.Or(style.Title, style.Archetype))
	}
	at := slices.IndexFunc(styles, func(style content.Style) bool { return strings.EqualFold(style.Archetype, now) })
	return view.Choice(fmt.Sprintf("Player %d", slot+1), titles, at, func(chosen int) {
		*setting = styles[chosen].Archetype
		if p := s.playing; p != nil {
			p.styles[slot] = *setting
			if slot == 0 {
				p.again.Header.As = *setting
			}
		}
	})
}

func (*playersScreen) name() string { return "Players" }

func (s *playersScreen) leave() { s.returnTo(s.from) }

func (s *playersScreen) update(f controls.Frame, _ time.Duration) {
	s.refill()
	s.drive(&s.menu, f, s.leave)
	s.refill()
}

func (s *playersScreen) draw(dst *ebiten.Image) {
	s.drawBehind(dst)
	ui.Heading(dst, "Players", centre, 34, 4)
	drawBoard(dst, &s.menu)
	s.drawSeats(dst)
	s.menuHints(dst, cmp.Or(s.menu.Selected().Help, "Keys and buttons are in Settings, under Controls."))
}

// drawSeats shows, in a corner, who has joined and how another can.
func (g *game) drawSeats(dst *ebiten.Image) {
	const margin, width, height = 6, 14, 18
	right := render.Width - margin
	party := g.roster.Party()
	for slot := len(party) - 1; slot >= 0 && !g.roster.Alone(); slot-- {
		if party[slot].Playing {
			ui.Rounded(dst, ui.Box(right-width, margin, width, height), 3, render.PlayerColors[slot])
			text.Draw(dst, strconv.Itoa(slot+1), right-width/2, margin+3, text.Style{Color: ui.Ink, Align: text.Centre})
			right -= width + 2
		}
	}
	setup := g.rosterSetup()
	if !setup.Open || party.Count() == len(party) {
		return
	}
	how := "Start on another pad"
	if key := g.roster.JoinKey(setup); key != 0 {
		how += ", or " + key.Label()
	}
	text.Draw(dst, "To join: "+how, right-2, margin+3, text.Style{Color: ui.Paper, Outline: ui.Ink, Align: text.Right})
}
