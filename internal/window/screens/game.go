package screens

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/lobby"
	"github.com/ledge-engine/ledge/lang"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/clock"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/hud"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/menus"
	"github.com/ledge-engine/ledge/internal/window/mods"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/reload"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/saves"
	"github.com/ledge-engine/ledge/internal/window/settings"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

// Game is what a loop drives.
type Game struct {
	shell.Shell
	first     run.Setup
	live      level.Tools
	transfer  saves.Transfer
	installer mods.Installer
	languages languages
	lobby     lobby.Lobby
	// room is the address of the command line, if it has one.
	room      string
	following following
	pacer     clock.Pacer
	// drawing is set while a frame is drawn, when nothing may change.
	drawing bool
	// interrupted keeps an interruption that came during a wipe for the screen after it.
	interrupted bool
	focused     bool
	// artProblems are those that were already shown.
	artProblems diag.List
	// reloading is nil between saves.
	reloading *reloading
	// inRealTime is unset in tests, where nothing may depend on how long loading takes.
	inRealTime, quit bool
}

// newGame opens the save in storage. It is silent.
func newGame(o Options, storage save.Storage) (*Game, error) {
	o.First.NoteSharedFile()
	g := &Game{first: o.First, room: o.Room, Shell: shell.Shell{
		Identity: o.Identity, Report: o.Report, Debug: o.Debug, Still: o.Screenshot != "",
		Art: shell.NewArt(o.Library),
	}}
	settings, settingsErr := prefs.Open(storage)
	store, err := save.Open(storage)
	g.Settings, g.Session, g.transfer.Shell = settings, views.NewSession(host{g}), &g.Shell
	g.languages = languages{Shell: &g.Shell, forced: o.Language, system: o.SystemLanguages}
	g.Fail(g.languages.follow(o.Library).Err())
	g.Fail(errors.Join(settingsErr, err))
	g.Play = &play.Session{
		Library: o.Library, Content: o.Content, Store: store, Choices: &settings.Choices, Report: g.Fail,
		OwnGame: o.Identity.Own, Watch: o.Watch, Forced: o.First.Header.As, Players: o.First.Header.Party.Count(),
	}
	g.installer, g.Mods = mods.Installer{Shell: &g.Shell, Adopt: g.adoptMods}, &g.installer
	g.lobby = lobby.Lobby{Shell: &g.Shell, Network: o.Network, Entered: g.enteredRoom, Left: g.showRoom}
	g.Dress()
	g.Roster.Adopt(o.First.Header.Party)
	g.Views, err = views.New(g.ownView(), o.Views)
	g.Views.EnterPage = g.enterPage
	return g, err
}

// Begin opens the first screen. Call it once there is a window, so that a failure to open one overwrites no recording.
func (g *Game) Begin() error {
	g.Dress()
	g.live.Start(&g.Shell)
	var err error
	switch first := g.first; {
	case g.room != "":
		err = g.beginOnline(g.room)
	case first.Level == nil:
		g.showTitle()
	default:
		g.first.Level, err = nil, level.Start(&g.Shell, first)
	}
	if err != nil {
		return err
	}
	if notice := menus.SkippedNotice(g.Play.Library.Skipped); notice != "" {
		g.Notices.Show(notice, ui.Gold)
	}
	g.reportTakenKeys()
	g.watchSources()
	return nil
}

// reportTakenKeys tells a game's maker of each key that would never open its screen for a new player.
func (g *Game) reportTakenKeys() {
	if len(g.Views.Openers) == 0 {
		return
	}
	usual := controls.Defaults()
	usual.Offer(g.Play.Library.Actions, g.Play.Library.OfferedEverywhere())
	for _, control := range slices.Sorted(maps.Keys(g.Views.Openers)) {
		if action, taken := usual.Owner(control); taken {
			g.Report(fmt.Errorf("%s is a default of the action %s, so it won't open the screen %q; choose another",
				control.Label(), usual.Title(action), g.Views.Openers[control]))
		}
	}
}

// Update runs one frame, and returns what the player asked for in it.
func (g *Game) Update(devices controls.Devices, elapsed time.Duration) controls.Frame {
	g.Dress()
	g.InPoints(&devices)
	dt, settings := g.pacer.Frame(elapsed), g.Settings
	g.Seconds += dt.Seconds()
	g.Fail(g.languages.follow(g.Play.Library).Err())
	if devices.Focused && !g.focused {
		g.Play.Save() // the player may have come from another open copy
	}
	g.focused = devices.Focused
	if a := g.Play.Attempt; a != nil {
		settings.Offer(g.Play.Library.Actions, a.Offered)
	}
	if _, types := g.Screen.(interface{ TakesText() }); types {
		devices.Typing()
	}
	f := g.Mapper.Map(devices, settings.BindingsOf(g.Roster.First()), shell.Percent(settings.DeadZone), dt)
	f = level.ReadPlayers(&g.Shell, devices, f, dt)
	g.Point(&f, dt)
	g.transfer.Update()
	if g.mayBeLeft() {
		g.installer.Update()
	}
	if f.Pressed.Has(controls.FullScreen) {
		settings.FullScreen = !settings.FullScreen
	}
	g.followSaves()
	g.Wipe.Held = !g.Art.Upload() && g.inRealTime
	f = g.live.Update(f, dt)
	g.Notices.Update(dt)
	// The wipe stays shut until the relay has begun the level.
	starting := func() bool { return g.Play.Online != nil && g.Play.Online.Starting() }
	if !starting() {
		g.Wipe.Update(g.wipeTime(dt))
	}
	if s := g.TitleScene; g.Playing == nil && s.Diorama != nil {
		s.Diorama.Update(dt, func() { g.Stepped(s.Stage, s.Diorama.World.Events(), camera.Controls{}) })
	}
	g.interrupted = g.interrupted || f.Interrupted
	if !g.Wipe.Covering() && !starting() {
		f.Interrupted, g.interrupted = g.interrupted, false
		g.Screen.Update(f, dt)
	}
	g.updateOnline(elapsed, dt)
	g.Fail(settings.Save())
	if err := g.Play.Update(dt); err != nil {
		g.Wipe = ui.Wipe{}
		g.leaveLevel()
		g.showTitle()
		g.Notices.Show(save.Plainly(err), ui.Gold)
	}
	g.Sound.SetVolumes(shell.Percent(settings.Sounds), shell.Percent(settings.Music))
	g.Sound.Update()
	g.Sound.Duck(g.Playing != nil && g.Screen != g.Playing)
	g.reportArt()
	return f
}

func (g *Game) reportArt() {
	if fresh := g.newProblems(g.Art); len(fresh) > 0 {
		g.artProblems = g.Art.Problems()
		g.Fail(reload.Shown(fresh, g.Play.Library))
	}
}

func (g *Game) newProblems(art *render.Art) diag.List {
	return slices.DeleteFunc(slices.Clone(art.Problems()), func(p diag.Problem) bool { return slices.Contains(g.artProblems, p) })
}

// Draw draws a frame.
func (g *Game) Draw(dst *ebiten.Image) {
	g.Dress()
	g.drawing = true
	g.languages.need()
	g.Screen.Draw(dst)
	g.DrawChips(dst)
	if !g.Still {
		g.drawWipe(dst)
	}
	g.Views.DrawOver(g.ScreenCanvas(dst, g.Seconds))
	if !g.Still {
		g.Notices.Draw(dst, g.Covered())
	}
	g.drawing = false
	if p := g.level(); p != nil {
		p.Mirror.Forget()
	} else {
		g.TitleScene.Stage.Mirror.Forget()
	}
}

// wipeTime returns how much of Ledge's wipe a frame stands for, in the game's own transition.
func (g *Game) wipeTime(dt time.Duration) time.Duration {
	switch own := g.Views.Transition; {
	case own == nil:
		return dt
	case own.Seconds > dt.Seconds():
		return time.Duration(float64(ui.WipeTime) * dt.Seconds() / own.Seconds)
	}
	return ui.WipeTime
}

func (g *Game) drawWipe(dst *ebiten.Image) {
	if own := g.Views.Transition; own == nil {
		g.Wipe.Draw(dst)
	} else if own.Draw != nil && g.Wipe.Done() < 1 {
		own.Draw(g.ScreenCanvas(dst, g.Seconds).Guest, g.Wipe.Done())
	}
}

func (g *Game) enterPage(name string) { settings.EnterPage(&g.Shell, name) }

// WindowTitle returns the game's name, after that of the screen.
func (g *Game) WindowTitle() string {
	title := lang.Text(g.GameName())
	if name := g.Screen.Name(); name != "" {
		title = name + " - " + title
	}
	return diag.Printable(title)
}

// ownView is Ledge's HUD, menus and screens, declared as a game's are.
func (g *Game) ownView() view.Plugin {
	p := view.Plugin{
		Name: "ledge", HUD: append(hud.Items(g.skillIsNew()), g.lobby.HUD()...),
		Layers: []view.Layer{{Name: shell.LiveLayer, Draw: g.live.DrawLayer}},
		Menus:  slices.Concat(g.lobby.Items(menus.Items(&g.Shell)), settings.Items(&g.Shell), g.transfer.Items()),
	}
	p.Menus = append(p.Menus, shell.MenuItem("settings.display", "language", g.languages.item))
	for _, name := range slices.Sorted(maps.Keys(own)) {
		p.Screens = append(p.Screens, view.Screen{Name: name})
	}
	p.Screens = append(p.Screens, saves.SlotsScreen(&g.Shell), g.RoomMap.Screen(), g.lobby.Screen())
	return p
}

// skillIsNew returns a test of whether a level comes no later than the campaign's lesson on a skill, and that lesson
// is still to be finished.
func (g *Game) skillIsNew() func(level string, skill components.SkillName) bool {
	var library *content.Library
	var openings map[components.SkillName][]string
	return func(level string, skill components.SkillName) bool {
		if library != g.Play.Library {
			library, openings = g.Play.Library, map[components.SkillName][]string{}
		}
		opening, known := openings[skill]
		if !known {
			opening = g.Play.Rules().UpToLesson(skill)
			openings[skill] = opening
		}
		return campaign.IndexOf(opening, level) >= 0 && !g.Play.Finished(opening[len(opening)-1])
	}
}

// level returns the open one, or nil.
func (g *Game) level() *level.Screen { return level.Of(&g.Shell) }
