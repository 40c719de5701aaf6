package menus

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

func pauseTop() int { return ui.Y(50, 116) }

type pauseScreen struct {
	*shell.Shell
	level *level.Screen
	menu  ui.Menu
}

func (g rows) pauseItems() []view.MenuItem {
	return []view.MenuItem{
		shell.MenuItem(shell.PauseName, "resume", shell.Button(lang.Mark("Resume"), (*view.Session).Close)),
		shell.MenuItem(shell.PauseName, "map", g.mapItem),
		shell.MenuItem(shell.PauseName, "undo_join", g.undoJoinItem),
		shell.MenuItem(shell.PauseName, "checkpoint", g.checkpointItem),
		shell.MenuItem(shell.PauseName, "restart", g.Restarter(shell.Button(lang.Mark("Restart"), (*view.Session).Restart))),
		shell.MenuItem(shell.PauseName, "players", g.playersItem),
		shell.MenuItem(shell.PauseName, "settings", g.Opener(lang.Mark("Settings"), shell.SettingsName)),
		shell.MenuItem(shell.PauseName, "levels", g.Opener(lang.Mark("Levels"), shell.LevelsName)),
		shell.MenuItem(shell.PauseName, "title", g.Opener(lang.Mark("Title"), shell.TitleName)),
		shell.MenuItem(shell.PauseName, "quit", quitItem),
	}
}

// NewPause returns the pause menu of the open level.
func NewPause(g *shell.Shell) shell.Screen {
	s := &pauseScreen{Shell: g, level: level.Of(g)}
	g.FillBoard(&s.menu, shell.PauseName, pauseTop())
	return s
}

func (s *pauseScreen) Leave() { s.level.Resume() }

func (s *pauseScreen) Name() string {
	if s.Play.InRoom() {
		return lang.Text("The game goes on")
	}
	return lang.Text("Paused")
}

func (s *pauseScreen) Update(f controls.Frame, _ time.Duration) {
	if f.Pressed.Has(controls.Pause) {
		f.Pressed |= controls.SetOf(controls.Back)
	}
	s.FillBoard(&s.menu, shell.PauseName, pauseTop())
	s.Drive(&s.menu, f, s.Leave)
}

func (s *pauseScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	s.DrawHeading(dst, s.Name(), ui.Y(15, 52), 4)
	shell.DrawBoard(dst, &s.menu)
	s.DrawSeats(dst)
	s.MenuHints(dst, cmp.Or(s.menu.Selected().Help, lang.Text(s.level.Room.Name)+" · "+ui.Clock(s.Play.Attempt.Seconds())))
}

func (g rows) mapItem(s *view.Session) view.Item {
	if a := g.Play.Attempt; a == nil || !a.Connected() {
		return view.Item{}
	}
	return shell.Explained(lang.Text("The rooms that you have visited. Tab opens it too."), g.Opener(lang.Mark("Map"), chart.Name)(s))
}

// checkpointItem frees a player who is stuck. It asks through a variable, which the recording holds.
func (g rows) checkpointItem(s *view.Session) view.Item {
	p := level.Of(g.Shell)
	if p == nil {
		return view.Item{}
	}
	player, _ := components.FirstPlayer(p.World)
	if player == nil || !player.Has(components.Life) || g.Play.Guest() {
		return view.Item{}
	}
	item := view.Button(lang.Text("Back to the checkpoint"), func() {
		s.SetVariable(engine.GiveUp, 1)
		p.Resume()
	})
	item.Help = lang.Text("Counts as a death. The clock and your gems stay.")
	if components.LivesOf(p.World) != nil {
		item.Help = lang.Text("Costs a life. The clock and your gems stay.")
	}
	item.Disabled = p.Outcome != nil || p.Scripted() || p.Ending().Lost()
	return item
}

func (g rows) undoJoinItem(s *view.Session) view.Item {
	p := level.Of(g.Shell)
	if p == nil || !p.CanUndoJoin() {
		return view.Item{}
	}
	return shell.Explained(lang.Text("Go back to just before it, and play on alone for your own record."),
		view.Button(lang.Text("Undo the join"), func() {
			p.UndoJoin()
			s.Close()
		}))
}
