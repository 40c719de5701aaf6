package screens

import (
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/progress"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/audio"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/clock"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/reload"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/watch"
	"github.com/ledge-engine/ledge/view"
)

const (
	centre    = render.Width / 2
	iconSize  = 12
	inBrowser = runtime.GOOS == "js"
)

// screen is what fills the window and takes the input.
type screen interface {
	update(f controls.Frame, dt time.Duration)
	draw(dst *ebiten.Image)
	// name goes in the window's title.
	name() string
}

// game is what the screens share.
type game struct {
	Options
	art   *render.Art
	sound *audio.Player
	store *save.Store
	// saved is the settings as last written.
	saved   save.Settings
	watcher *watch.Watcher
	live    liveTools
	writer  progress.Writer

	views   *views.Set
	session *view.Session
	// drawing is set while a frame is drawn, when nothing may change.
	drawing bool

	mapper   controls.Mapper
	roster   controls.Roster
	pointing pointing
	// interrupted keeps an interruption that came during a wipe for the screen after it.
	interrupted bool
	transfer    transfer
	pacer       clock.Pacer
	seconds     float64

	screen screen
	// playing is the open level, which may be under a menu.
	playing    *playScreen
	wipe       ui.Wipe
	notices    ui.Notices
	spare      *ebiten.Image
	titleScene *titleScene
	roomMap    chart.Viewer
	postcard   postcard
	// proved is read when it is first needed.
	proved *campaign.Proofs
	// offstage is where a transition draws a room.
	offstage *ebiten.Image
	// artProblems are those that were already shown.
	artProblems diag.List
	quit        bool
}

func newGame(o Options) (*game, error) {
	store, _ := save.Open(nil) // memory can't fail
	o.First.NoteSharedFile()
	g := &game{Options: o, art: render.NewArt(o.Library.FS()), store: store, saved: store.Settings}
	g.roster.Adopt(o.First.Header.Party)
	g.session = views.NewSession(host{g})
	var err error
	g.views, err = views.New(g.ownView(), o.Views)
	return g, err
}

func (g *game) begin() error {
	g.startLive()
	if g.First.Level == nil {
		g.showTitle()
	} else if err := g.play(g.First); err != nil {
		return err
	}
	if notice := skippedNotice(g.Library.Skipped); notice != "" {
		g.notices.Show(notice, ui.Gold)
	}
	g.watchSources()
	return nil
}

// update runs one frame.
func (g *game) update(devices controls.Devices, elapsed time.Duration) controls.Frame {
	dt, settings := g.pacer.Frame(elapsed), &g.store.Settings
	g.seconds += dt.Seconds()
	if g.playing != nil {
		g.offerActions(g.playing.Offered)
	}
	f := g.mapper.Map(devices, settings.BindingsOf(g.roster.First()), percent(settings.DeadZone), dt)
	f = g.readPlayers(devices, f, dt)
	g.point(&f, dt)
	g.awaitImport()
	if f.Pressed.Has(controls.FullScreen) {
		settings.FullScreen = !settings.FullScreen
	}
	if g.watcher != nil && g.watcher.Changed() {
		g.reload()
	}
	f = g.updateLive(f, dt)
	g.notices.Update(dt)
	g.wipe.Update(dt)
	if s := g.titleScene; g.playing == nil && s.diorama != nil {
		s.diorama.Update(dt, func() { g.stepped(s.stage, render.Controls{}) })
	}
	g.interrupted = g.interrupted || f.Interrupted
	if !g.wipe.Covering() {
		f.Interrupted, g.interrupted = g.interrupted, false
		g.screen.update(f, dt)
	}
	if *settings != g.saved {
		g.saved = *settings
		g.fail(g.store.SaveSettings())
	}
	g.noteVariables()
	if g.writer.Due(dt) {
		g.fail(g.saveVariables())
	}
	g.fail(g.store.Poll())
	g.sound.SetVolumes(percent(settings.Sounds), percent(settings.Music))
	g.sound.Update()
	g.sound.Duck(g.playing != nil && g.screen != screen(g.playing))
	g.reportArt()
	return f
}

func (g *game) reportArt() {
	if fresh := g.newProblems(g.art); len(fresh) > 0 {
		g.artProblems = g.art.Problems()
		g.fail(reload.Shown(fresh, g.Library))
	}
}

func (g *game) newProblems(art *render.Art) diag.List {
	return slices.DeleteFunc(slices.Clone(art.Problems()), func(p diag.Problem) bool { return slices.Contains(g.artProblems, p) })
}

func (g *game) draw(dst *ebiten.Image) {
	g.drawing = true
	g.screen.draw(dst)
	g.drawChips(dst)
	if g.Screenshot == "" {
		g.wipe.Draw(dst)
	}
	g.views.DrawOver(g.screenCanvas(dst, g.seconds))
	if g.Screenshot == "" {
		g.notices.Draw(dst)
	}
	g.drawing = false
	if g.playing != nil {
		g.playing.mirror.Forget()
	} else {
		g.titleScene.stage.mirror.Forget()
	}
}

// title is the game's name. Ledge itself takes that of the campaign, which a mod may replace.
func (g *game) title() string {
	if g.Identity.Own {
		return g.Identity.Name
	}
	return g.Library.Campaign.Title
}

func (g *game) windowTitle() string {
	title := g.title()
	if name := g.screen.name(); name != "" {
		title = name + " - " + title
	}
	return diag.Printable(title)
}

// fail tells the player of an error, if there is one, and carries on.
func (g *game) fail(err error) {
	if err == nil {
		return
	}
	// A mistake in a view comes again on every frame.
	message := save.Plainly(err)
	repeated := g.notices.Showing(message)
	g.notices.Show(message, ui.Coral)
	if !repeated {
		g.Report(err)
	}
}

// drive gives a frame to a menu. back, unless nil, answers the back button.
func (g *game) drive(menu *ui.Menu, f controls.Frame, back func()) {
	if back != nil && f.Pressed.Has(controls.Back) {
		g.sound.Play(ui.SoundBack)
		back()
		return
	}
	g.sound.Play(menu.Update(f))
}

func (g *game) label(a controls.Action) string { return g.mapper.Label(&g.store.Settings.Bindings, a) }

func (g *game) keyName(action string) string { return g.keyOf(g.roster.First(), action) }

func (g *game) hint(a controls.Action, does string) ui.Hint {
	return ui.Hint{Control: g.label(a), Does: does, Presses: controls.SetOf(a)}
}

func (g *game) menuHints(dst *ebiten.Image, note string) {
	g.hints(dst, note, g.hint(controls.Confirm, "Select"), g.hint(controls.Back, "Back"))
}

// spareView returns an image the size of the view, for menus to draw a level into.
func (g *game) spareView() *ebiten.Image {
	if g.spare == nil {
		g.spare = ebiten.NewImage(render.Width, render.Height)
	}
	return g.spare
}

func (g *game) icon(dst *ebiten.Image, name string, x, y int) {
	g.art.DrawSprite(dst, "icons", name, 0, x, y)
}

func dim(dst *ebiten.Image) { ui.Fill(dst, dst.Bounds(), ui.Faded(ui.Ink, 0.55)) }

func percent(n int) float64 { return float64(n) / 100 }
