package worldmap

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// fullCard is the height of a card with room for all. A short screen has one of two lines.
const fullCard = 66

func levelCard() image.Rectangle {
	height := fullCard
	if display.Height < 290 {
		height = 36
	}
	return ui.Centred(display.Height-26-height, 528, height)
}

// cardPicture is empty if there is no room for one.
func cardPicture() image.Rectangle {
	card := levelCard()
	if card.Dy() < fullCard || card.Dx() < 440 {
		return ui.Box(card.Min.X, card.Min.Y, 0, 0)
	}
	return ui.Box(card.Min.X+6, card.Min.Y+6, 120, 54)
}

// postcard is a picture of a level's start.
type postcard struct {
	of      *content.Level
	picture *ebiten.Image
}

// drawCard tells of a level at the foot of the map.
func (s *Screen) drawCard(dst *ebiten.Image, l *mapLevel) {
	card, picture, play := levelCard(), cardPicture(), lang.Text("Play ▶")
	r := ui.Reading(card)
	ui.Panel(dst, card)
	if l.level != nil && !picture.Empty() {
		ui.Paste(dst, s.pictureOf(l.level), display.Pixel(r.Place(picture).Min))
	}
	full := card.Dy() == fullCard
	button := image.Rect(card.Max.X-12-max(58, text.Width(play)+8), card.Min.Y+7, card.Max.X-12, card.Max.Y-7)
	title := image.Rect(picture.Max.X+10, card.Min.Y+4, button.Min.X-6, card.Min.Y+4+text.LineHeight)
	if full {
		button.Min.Y, button.Max.Y, title.Max.Y = card.Min.Y+11, card.Min.Y+39, title.Max.Y+text.LineHeight
	}
	r.Write(dst, l.title, title, text.Style{Color: ui.Paper, Scale: 2})
	x, y := title.Min.X, title.Max.Y+3
	if !l.open {
		picture = r.Place(picture)
		if middle := picture.Min.Add(picture.Max).Div(2); !picture.Empty() {
			ui.Fill(dst, picture, ui.Faded(ui.Ink, 0.75))
			s.Icon(dst, "lock", middle.X-shell.IconSize/2, middle.Y-shell.IconSize/2)
		}
		under := ui.Box(x, y+1, card.Max.X-8-x, text.LineHeight)
		r.Write(dst, lang.Text("Finish the level before to open this one."), under, text.Style{Color: ui.Mist})
		return
	}
	if s.Mapper.Pointing != controls.NoPointer {
		ui.Plate(dst, r.Place(button))
		r.Write(dst, play, button.Sub(image.Pt(0, 1)), text.Style{Color: ui.Ink, Align: text.Centre})
	}
	if l.level != nil {
		s.drawStanding(dst, l, x, y, button.Min.X)
	}
	if l.level != nil && full {
		s.drawAbleStyles(dst, l, x, y+15)
	}
}

// drawStanding writes a level's gems and best time.
func (s *Screen) drawStanding(dst *ebiten.Image, l *mapLevel, x, y, right int) {
	r := ui.Reading(levelCard())
	figure := func(icon, value string) {
		s.Icon(dst, icon, r.Left(x, shell.IconSize), y)
		r.Draw(dst, value, x+shell.IconSize+3, y, text.Style{Color: ui.Paper})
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
	r.Draw(dst, ui.Fit(l.remark, right-x), x-6, y, text.Style{Color: ui.Mist})
}

// drawAbleStyles ticks each style that is known to finish a level. The player's own comes first if it isn't one.
func (s *Screen) drawAbleStyles(dst *ebiten.Image, l *mapLevel, x, y int) {
	able := s.Play.Proofs().Styles(l.level)
	if len(able) == 0 {
		return
	}
	write := func(words string, style text.Style) {
		if x+text.Width(words) <= levelCard().Max.X-8 {
			ui.Reading(levelCard()).Draw(dst, words, x, y, style)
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
	card, pixels := &s.postcard, display.Pixels(cardPicture()).Size()
	if card.of == level {
		return card.picture
	}
	if card.picture == nil {
		card.picture = ebiten.NewImage(pixels.X, pixels.Y)
	}
	card.of = level
	w := level.NewWorld(world.DefaultTPS, 0)
	components.Prompt.Each(w, func(e *world.Entity, _ *components.PromptData) { w.Despawn(e) }) // too small to read
	w.Step(0)
	on := shell.NewStage(s.Art, level, w)
	s.DrawPreview(s.SpareView(), on, 1)

	scale := max(render.MenuTile()/float64(2*display.Tile), float64(pixels.X)/float64(display.Frame.X))
	size, corner := display.Times(pixels, 1/scale), image.Point{}
	if player, _ := components.FirstPlayer(w); player != nil {
		corner = camera.Pixel(player.Body.Pos).Sub(on.Scene.View().Min).Sub(image.Pt(size.X/4, size.Y*4/5))
	}
	half := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	last := display.Frame.Sub(size)
	half.GeoM.Translate(-float64(min(max(corner.X, 0), last.X)), -float64(min(max(corner.Y, 0), last.Y)))
	half.GeoM.Scale(scale, scale)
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
