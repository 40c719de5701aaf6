package window

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/save"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

var (
	settingsSide = ui.Box(56, 56, 120, 188)
	settingsMain = ui.Box(182, 56, 402, 188)
)

// settingsScreen is a list of pages beside the selected page.
type settingsScreen struct {
	*game
	from     backdrop
	sections ui.Menu
	pages    []*ui.Menu
	bindings *bindingsPage
	inPage   bool
}

func newSettings(g *game, from backdrop) *settingsScreen {
	s := &settingsScreen{game: g, from: from, sections: ui.Menu{Area: settingsSide.Inset(10), RowHeight: 28}}
	set := &g.store.Settings
	s.addPage("Sound",
		ui.Slider("Music", "The tunes of the worlds and the menus.", &set.Music, save.VolumeRange),
		ui.Slider("Effects", "Jumps, stomps, gems and everything else.", &set.Sounds, save.VolumeRange),
	)
	s.addPage("Display",
		ui.Toggle("Full screen", "F11 does this too.", &set.FullScreen),
		ui.Toggle("Reduce shake", "Keeps the camera steady on landings and slams.", &set.ReduceShake),
		ui.Toggle("Reduce flashing", "Softens flashes and blinking.", &set.ReduceFlashing),
		ui.Toggle("Ghost", "Race against your fastest run.", &set.Ghost),
	)
	s.bindings = newBindingsPage(g, s.addPage("Controls"))
	s.addPage("Looking",
		ui.Slider("Sideways sensitivity", "How far the right stick or the mouse moves the view.", &set.LookX.Sensitivity, save.SensitivityRange),
		ui.Toggle("Invert sideways", "Push left to look right.", &set.LookX.Invert),
		ui.Slider("Up and down sensitivity", "Holding up or down at rest looks that way too.", &set.LookY.Sensitivity, save.SensitivityRange),
		ui.Toggle("Invert up and down", "Push up to look down.", &set.LookY.Invert),
	)
	s.addPage("Assists",
		ui.Slider("Game speed", "Slows everything down.", &set.Assists.Speed, save.SpeedRange),
		ui.Toggle("Invincibility", "Enemies and spikes can't hurt you. Pits still can.", &set.Assists.Invincible),
		ui.Toggle("Rewind", "Hold a key to run time backward.", &set.Assists.Rewind),
	)
	s.sections.Items = append(s.sections.Items, ui.Item{Label: "Back", Do: s.leave})
	return s
}

func (s *settingsScreen) addPage(name string, items ...ui.Item) *ui.Menu {
	page := &ui.Menu{Items: items, Area: settingsMain.Inset(10), RowHeight: 42, Explained: true}
	s.pages = append(s.pages, page)
	s.sections.Items = append(s.sections.Items, ui.Item{Label: name, Do: func() { s.inPage = true }})
	return page
}

// page returns the selected page, which is nil beside Back.
func (s *settingsScreen) page() *ui.Menu {
	if s.sections.At == len(s.pages) {
		return nil
	}
	return s.pages[s.sections.At]
}

func (*settingsScreen) name() string { return "Settings" }

func (s *settingsScreen) leave() { s.screen = s.from }

func (s *settingsScreen) update(f controls.Frame, dt time.Duration) {
	if s.bindings.capture(f, dt) {
		return
	}
	if f.Clicked || f.Moved != (image.Point{}) {
		s.inPage = s.page() != nil && f.Cursor.X >= settingsMain.Min.X
	}
	switch {
	case s.inPage:
		s.drive(s.page(), f, func() { s.inPage = false })
	case f.Pressed.Has(controls.MenuRight) && s.page() != nil:
		s.inPage = true
		s.sound.Play(ui.SoundMove)
	default:
		s.drive(&s.sections, f, s.leave)
	}
}

func (s *settingsScreen) draw(dst *ebiten.Image) {
	s.from.drawBehind(dst)
	ui.Heading(dst, "Settings", centre, 12, 3)
	ui.Panel(dst, settingsSide)
	s.sections.Idle = s.inPage
	if s.inPage {
		area, height := s.sections.Area, s.sections.RowHeight
		ui.Rounded(dst, ui.Box(area.Min.X, area.Min.Y+s.sections.At*height, area.Dx(), height-1), 2, ui.Slate)
	}
	s.sections.Draw(dst)

	page, note := s.pages[min(s.sections.At, len(s.pages)-1)], "Changes are saved as you make them."
	if s.store.Settings.Assists.On() {
		note = "Assisted runs open levels as usual, and keep their own records."
	}
	if s.inPage && !page.Explained {
		note = page.Selected().Help
	}
	ui.Panel(dst, settingsMain.Union(page.Area.Inset(-10)))
	page.Idle = !s.inPage
	page.Draw(dst)
	if page == s.bindings.menu {
		s.bindings.drawOver(dst)
	}
	s.menuHints(dst, note)
}
