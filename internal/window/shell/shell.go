// Package shell is what every screen shares: the session that it shows, the art, the sound, the devices, and the ways
// to draw a menu.
package shell

import (
	"cmp"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/audio"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/watch"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// IconSize is the side of an icon, in points.
const IconSize = 12

// InBrowser is whether this is the web build.
const InBrowser = runtime.GOOS == "js"

// The names of Ledge's screens.
const (
	TitleName    = "title"
	LevelsName   = "levels"
	StylesName   = "styles"
	SettingsName = "settings"
	ModsName     = "mods"
	PauseName    = "pause"
	ResultsName  = "results"
	GameOverName = "game_over"
	EndingName   = "ending"
	SlotsName    = "save_slots"
	OnlineName   = "ledge:online"
)

// Screen is what fills the window and takes the input.
type Screen interface {
	Update(f controls.Frame, dt time.Duration)
	Draw(dst *ebiten.Image)
	// Name goes in the window's title.
	Name() string
}

// Level is the screen of the open level, which others are drawn over.
type Level interface {
	Screen
	// Resume gives it the input again.
	Resume()
	DrawScene(dst *ebiten.Image)
	LevelCanvas(dst *ebiten.Image) views.Canvas
}

// Installer adds and removes mods. Each method asks the player first.
type Installer interface {
	Choose()
	Remove(mod *content.Mod)
}

// Shell is the running game, as its screens see it.
type Shell struct {
	Identity identity.Identity
	// Report is given each error that the game shows and carries on after.
	Report func(error)
	// Still is set on the way to a screenshot.
	Debug, Still bool

	Play     *play.Session
	Settings *prefs.File
	Art      *render.Art
	Sound    *audio.Player
	Views    *views.Set
	Session  *view.Session
	Mods     Installer
	// Watcher is nil without --watch.
	Watcher *watch.Watcher
	Mapper  controls.Mapper
	Roster  controls.Roster
	// Surface is the touch screen, or the zero value if there is none.
	Surface touch.Screen
	// Seconds is how long the game has run.
	Seconds float64

	Screen Screen
	// Playing is the open level, which may be under a menu.
	Playing Level
	// Driven is the menu that last had the input.
	Driven     *ui.Menu
	Wipe       ui.Wipe
	Notices    ui.Notices
	TitleScene *TitleScene
	RoomMap    chart.Viewer

	outfit   outfit
	pointing pointing
	buttons  []touch.Button
	spare    *ebiten.Image
}

// Takes reports whether a screen still takes the input.
func (g *Shell) Takes(s Screen) bool { return g.Screen == s && !g.Wipe.Covering() }

// CanRestart reports whether the game lets the player restart. Online, only the host can.
func (g *Shell) CanRestart() bool { return !g.Play.Guest() && g.Views.CanRestart(g.Session) }

// Restarter is a row that is there only while the player can restart.
func (g *Shell) Restarter(show ShowItem) ShowItem {
	return func(s *view.Session) view.Item {
		if !g.CanRestart() {
			return view.Item{}
		}
		return show(s)
	}
}

// GameName is the game's name. Ledge itself takes that of the campaign, which a mod may replace.
func (g *Shell) GameName() string {
	if g.Identity.Own {
		return g.Identity.Name
	}
	return g.Play.Library.Campaign.Title
}

// Fail tells the player of an error, if there is one, and carries on.
func (g *Shell) Fail(err error) {
	if err == nil {
		return
	}
	// A mistake in a view comes again on every frame.
	message := save.Plainly(err)
	repeated := g.Notices.Showing(message)
	g.Notices.Show(message, ui.Coral)
	if !repeated {
		g.Report(err)
	}
}

// Drive gives a frame to a menu. back, unless nil, answers the back button.
func (g *Shell) Drive(menu *ui.Menu, f controls.Frame, back func()) {
	g.Driven, menu.Finger = menu, g.Finger()
	if back != nil && f.Pressed.Has(controls.Back) {
		g.Sound.Play(ui.SoundBack)
		back()
		return
	}
	g.Sound.Play(menu.Update(f))
}

// Label names the control of an action on the device in use.
func (g *Shell) Label(a controls.Action) string { return g.Mapper.Label(&g.Settings.Bindings, a) }

// KeyName names the first player's control for an action.
func (g *Shell) KeyName(action string) string { return g.KeyAt(g.Roster.First(), action) }

// Hint says what an action's control does.
func (g *Shell) Hint(a controls.Action, does string) ui.Hint {
	return ui.Hint{Control: g.Label(a), Does: does, Presses: controls.SetOf(a)}
}

// MenuHints draws the hints that any menu has.
func (g *Shell) MenuHints(dst *ebiten.Image, note string) {
	g.Hints(dst, note, g.Hint(controls.Confirm, lang.Text("Select")), g.Hint(controls.Back, lang.Text("Back")))
}

// SpareView returns an image the size of the view, for menus to draw a level into.
func (g *Shell) SpareView() *ebiten.Image {
	g.spare = texture.Canvas(g.spare)
	return g.spare
}

// Icon draws one of the sheet of icons.
func (g *Shell) Icon(dst *ebiten.Image, name string, x, y int) {
	g.Art.DrawSprite(dst, "icons", name, 0, x, y)
}

// Dim darkens what a menu lies over.
func Dim(dst *ebiten.Image) {
	display.Note(display.Veil, display.Bounds(), "")
	ui.Fill(dst, display.Bounds(), ui.Faded(ui.Ink, 0.55))
}

// Percent returns a setting as a fraction.
func Percent(n int) float64 { return float64(n) / 100 }

// ReturnTo goes back to the screen that another was opened from.
func (g *Shell) ReturnTo(from Screen) {
	if p, ok := from.(Level); ok {
		p.Resume()
	} else {
		g.Screen = from
	}
}

// SheetOf returns an archetype's sprite, or nothing if it has none that can stand by itself.
func (g *Shell) SheetOf(archetype string) string {
	a, err := g.Play.Library.Archetype(archetype)
	if err != nil || a.Prefab == nil {
		return ""
	}
	sprite := cmp.Or(components.Sprite.In(a.Prefab), &components.SpriteData{})
	if sprite.Fit {
		return ""
	}
	return sprite.Sheet
}

// WatchFiles has some more paths reloaded when they are saved.
func (g *Shell) WatchFiles(paths []string) {
	if g.Watcher != nil && len(paths) > 0 {
		g.Fail(g.Watcher.Add(paths...))
	}
}

// Offers reports whether the player can go to a screen. A room has fixed its mods, and its host leads the way between levels.
func (g *Shell) Offers(screen string) bool {
	barred := screen == ModsName && g.Play.Online != nil || (screen == LevelsName || screen == TitleName) && g.Play.Guest()
	return g.Views.Has(screen) && !barred
}
