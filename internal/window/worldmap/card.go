package worldmap

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

var (
	levelCard   = ui.Box(56, 268, 528, 66)
	cardPicture = ui.Box(levelCard.Min.X+6, levelCard.Min.Y+6, 120, 54)
	playButton  = ui.Box(levelCard.Max.X-70, levelCard.Min.Y+11, 58, 28)
)

// postcard is a picture of a level's start.
type postcard struct {
	of      *content.Level
	picture *ebiten.Image
}

// drawCard tells of a level at the foot of the map.
func (s *Screen) drawCard(dst *ebiten.Image, l *mapLevel) {
	ui.Panel(dst, levelCard)
	if l.level != nil {
		ui.Paste(dst, s.pictureOf(l.level), cardPicture.Min)
	}
	x, y := cardPicture.Max.X+10, levelCard.Min.Y+4
	text.Draw(dst, ui.Fit(l.title, (playButton.Min.X-x-6)/2), x, y, text.Style{Color: ui.Paper, Scale: 2})
	if !l.open {
		middle := cardPicture.Min.Add(cardPicture.Max).Div(2)
		ui.Fill(dst, cardPicture, ui.Faded(ui.Ink, 0.75))
		s.Icon(dst, "lock", middle.X-shell.IconSize/2, middle.Y-shell.IconSize/2)
		text.Draw(dst, lang.Text("Finish the level before to open this one."), x, y+28, text.Style{Color: ui.Mist})
		return
	}
	if s.Mapper.Pointing != controls.NoPointer {
		ui.Plate(dst, playButton)
		text.Draw(dst, lang.Text("Play ▶"), playButton.Min.X+playButton.Dx()/2, playButton.Min.Y+7,
			text.Style{Color: ui.Ink, Align: text.Centre})
	}
	if l.level != nil {
		s.drawStanding(dst, l, x, y+27)
		s.drawAbleStyles(dst, l, x, y+42)
	}
}

// drawStanding writes a level's gems and best time.
func (s *Screen) drawStanding(dst *ebiten.Image, l *mapLevel, x, y int) {
	figure := func(icon, value string) {
		s.Icon(dst, icon, x, y)
		text.Draw(dst, value, x+shell.IconSize+3, y, text.Style{Color: ui.Paper})
		x += shell.IconSize + text.Width(value) + 13
	}
	if l.gems() != "" {
		figure("gem", l.gems())
	}
	if l.standing.Seconds == 0 {
		figure("clock", "-:--.--")
		return
	}
	figure("clock", ui.Clock(l.standing.Seconds))
	text.Draw(dst, ui.Fit(l.remark, playButton.Min.X-x), x-6, y, text.Style{Color: ui.Mist})
}

// drawAbleStyles ticks each style that is known to finish a level. The player's own comes first if it isn't one.
func (s *Screen) drawAbleStyles(dst *ebiten.Image, l *mapLevel, x, y int) {
	able := s.Play.Proofs().Styles(l.level)
	if len(able) == 0 {
		return
	}
	write := func(words string, style text.Style) {
		if room := levelCard.Max.X - 10 - x; room > text.Width("…") {
			text.Draw(dst, ui.Fit(words, room), x, y, style)
		}
		x += text.Width(words) + 9
	}
	if s.Play.StyleToOffer(l.level) != "" {
		write(lang.Text("May be beyond {style}.", s.Play.Rules().StyleTitle(l.style)), text.Style{Color: ui.Coral})
	}
	for _, style := range able {
		ink := ui.Mist
		if strings.EqualFold(style, l.style) {
			ink = ui.Mint
		}
		write("✓ "+s.Play.Rules().StyleTitle(style), text.Style{Color: ink})
	}
}

// pictureOf shows the start of a level at half size.
func (s *Screen) pictureOf(level *content.Level) *ebiten.Image {
	card := &s.postcard
	if card.of == level {
		return card.picture
	}
	if card.picture == nil {
		card.picture = ebiten.NewImage(cardPicture.Dx(), cardPicture.Dy())
	}
	card.of = level
	w := level.NewWorld(world.DefaultTPS, 0)
	components.Prompt.Each(w, func(e *world.Entity, _ *components.PromptData) { w.Despawn(e) }) // too small to read
	w.Step(0)
	on := shell.NewStage(s.Art, level, w)
	s.DrawPreview(s.SpareView(), on, 1)

	size, corner := cardPicture.Size().Mul(2), image.Point{}
	if player, _ := components.FirstPlayer(w); player != nil {
		corner = camera.Pixel(player.Body.Pos).Sub(on.Scene.View().Min).Sub(image.Pt(size.X/4, size.Y*4/5))
	}
	half := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	half.GeoM.Translate(-float64(min(max(corner.X, 0), view.Width-size.X)), -float64(min(max(corner.Y, 0), view.Height-size.Y)))
	half.GeoM.Scale(0.5, 0.5)
	card.picture.DrawImage(s.SpareView(), &half)
	return card.picture
}

// RecordsNote says which records a screen is showing.
func RecordsNote(g *shell.Shell, style string, assisted bool, players int) string {
	note := lang.Text("Records")
	if players > 1 {
		note = lang.Plural("Records for {n} player", "Records for {n} players", players)
	} else if style != "" {
		note = lang.Text("Records as {style}", g.Play.Rules().StyleTitle(style))
	}
	switch modded := g.Play.Modded(); {
	case assisted && modded:
		return lang.Text("{records}, with assists, with these mods", note)
	case assisted:
		return lang.Text("{records}, with assists", note)
	case modded:
		return lang.Text("{records}, with these mods", note)
	}
	return note
}
