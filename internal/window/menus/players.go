package menus

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// playersScreen is where each of several players chooses a style, or leaves.
type playersScreen struct {
	*shell.Shell
	from shell.Screen
	menu ui.Menu
}

func (g rows) playersItem(*view.Session) view.Item {
	if g.Roster.Alone() && (g.Play.Online == nil || g.Playing == nil) {
		return view.Item{}
	}
	return shell.Explained(lang.Text("Choose each player's style, or leave."), view.Button(lang.Text("Players"), func() {
		s := &playersScreen{Shell: g.Shell, from: g.Screen}
		s.refill()
		g.Screen = s
	}))
}

func (s *playersScreen) refill() {
	var items []ui.Item
	for slot, seat := range s.Roster.Party() {
		if !seat.Playing || s.Roster.Alone() && s.Play.Online == nil {
			continue
		}
		if styles := s.stylesOnOffer(); len(styles) > 1 {
			items = append(items, views.RowOf(s.styleItem(slot, styles)))
		}
		if s.Roster.Alone() {
			continue
		}
		leave := view.Button(lang.Text("Player {player} leaves", s.Slots()[slot]+1), func() { s.Roster.Leave(slot) })
		leave.Help = lang.Text("Player {player}: {device}. The others keep their gems.", s.Slots()[slot]+1, s.Roster.Device(slot))
		items = append(items, views.RowOf(leave))
	}
	s.LayOutBoard(&s.menu, append(items, views.RowOf(view.Button(lang.Text("Back"), s.Leave))), ui.Y(50, 96))
	s.menu.Small = true // as a choice of style always is
}

// stylesOnOffer is none where the command line or the open level decides.
func (s *playersScreen) stylesOnOffer() []content.Style {
	if s.Play.Forced != "" || s.Playing != nil && s.Play.Attempt.Level.StyleFor("") == "" {
		return nil
	}
	return s.Play.Library.Campaign.OfferedStyles()
}

func (s *playersScreen) styleItem(slot int, styles []content.Style) view.Item {
	setting := s.Settings.StyleOf(slot)
	now := cmp.Or(*setting, s.Play.Rules().Style())
	if p := level.Of(s.Shell); p != nil {
		now = cmp.Or(p.Styles[slot], p.Header.As, p.Level.Player())
	}
	var titles []string
	for _, style := range styles {
		titles = append(titles, lang.Text(cmp.Or(style.Title, style.Archetype)))
	}
	at := slices.IndexFunc(styles, func(style content.Style) bool { return strings.EqualFold(style.Archetype, now) })
	return view.Choice(lang.Text("Player {player}", s.Slots()[slot]+1), titles, at, func(chosen int) {
		*setting = styles[chosen].Archetype
		if p := level.Of(s.Shell); p != nil {
			p.Styles[slot] = *setting
			if slot == 0 {
				p.Again.Header.As = *setting
			}
		}
	})
}

func (*playersScreen) Name() string { return lang.Text("Players") }

func (s *playersScreen) Leave() { s.ReturnTo(s.from) }

func (s *playersScreen) Update(f controls.Frame, _ time.Duration) {
	s.refill()
	s.Drive(&s.menu, f, s.Leave)
	s.refill()
}

func (s *playersScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	s.DrawHeading(dst, lang.Text("Players"), ui.Y(15, 34), 4)
	shell.DrawBoard(dst, &s.menu)
	s.DrawSeats(dst)
	s.MenuHints(dst, cmp.Or(s.menu.Selected().Help, lang.Text("Keys and buttons are in Settings, under Controls.")))
}
