package screens

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/menus"
	"github.com/ledge-engine/ledge/internal/window/settings"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
)

// own makes each of the screens that Ledge draws by itself.
var own = map[string]func(*shell.Shell) shell.Screen{
	shell.TitleName: menus.NewTitle, shell.StylesName: menus.NewStyles, shell.ModsName: menus.NewMods, shell.PauseName: menus.NewPause,
	shell.ResultsName: menus.NewResults, shell.SettingsName: settings.New, shell.LevelsName: worldmap.New, shell.EndingName: finale.New,
	shell.GameOverName: menus.NewGameOver,
}

// leavesLevel reports whether a screen is shown in place of a level, and not over it.
func leavesLevel(role string) bool {
	return role == shell.TitleName || role == shell.LevelsName || role == shell.EndingName || role == shell.StylesName
}

// open goes to a screen, or to what the game has put in its place.
func (g *Game) open(name string) {
	found, err := g.Views.Screen(name)
	if err == nil {
		err = g.canOpen(found)
	}
	shown, _ := g.Screen.(*shell.Custom)
	_, ending := g.Screen.(*finale.Screen)
	switch {
	case err != nil:
		g.Fail(err)
	case shown != nil && shown.Role == found.Role:
	case g.Play.Guest() && leavesLevel(found.Role):
		g.open(shell.OnlineName)
	case found.Removed && found.Role == shell.ResultsName:
		menus.GoOnward(&g.Shell)
	case found.Removed && found.Role == shell.GameOverName:
		g.afterGameOver()
	case found.Removed && (found.Role == shell.LevelsName || found.Role == shell.EndingName):
		g.open(shell.TitleName)
	case found.Removed:
	case leavesLevel(found.Role) && (g.Playing != nil || ending):
		g.visit(found)
	default:
		g.Screen = g.build(found)
	}
}

func (g *Game) afterGameOver() {
	if g.CanRestart() {
		g.level().GoOn()
	} else {
		g.open(shell.LevelsName)
	}
}

func (g *Game) canOpen(s views.Screen) error {
	switch {
	case (s.Role == shell.PauseName || s.Role == chart.Name) && g.Playing == nil:
		return fmt.Errorf("the screen %q can be opened only in a level", s.Role)
	case s.Role == shell.ResultsName && (g.Playing == nil || g.Play.Attempt.Outcome == nil):
		return fmt.Errorf("the screen %q can be opened only once a level is finished", s.Role)
	case s.Role == shell.GameOverName && (g.Playing == nil || g.Play.Attempt.Ending().Way != engine.GameOver):
		return fmt.Errorf("the screen %q can be opened only after a game over", s.Role)
	case s.Role == shell.ModsName && g.Play.Online != nil || s.Role == shell.OnlineName && !g.Play.InRoom() && g.Playing != nil:
		return fmt.Errorf("the screen %q can be opened only from the title, while the player is in no online room", s.Role)
	case s.Role == shell.StylesName && s.Own && len(g.Play.Library.Campaign.Styles) == 0:
		return fmt.Errorf("the screen %q has nothing to show; list some styles in campaign.yaml", s.Role)
	}
	return nil
}

// visit leaves any level behind a wipe, and goes to a screen.
func (g *Game) visit(found views.Screen) {
	g.Wipe.Start(func() {
		left := g.Session.Level()
		g.leaveLevel()
		g.showTitle()
		g.Screen = g.build(found)
		if levels, ok := g.Screen.(*worldmap.Screen); ok && left != "" {
			levels.Select(left)
		}
	})
}

// showTitle goes to the title at once. No level may be open.
func (g *Game) showTitle() {
	g.StageTitle(g.Play.Rules().Style())
	title, _ := g.Views.Screen(shell.TitleName) // every game has one
	g.Screen = g.build(title)
}

func (g *Game) leaveLevel() {
	g.Play.Leave()
	g.Playing = nil
	g.live.Stop()
	g.Roster.Settle()
}

func (g *Game) build(found views.Screen) shell.Screen {
	switch found.Role {
	case shell.TitleName, shell.LevelsName:
		g.Sound.Music("title")
	case shell.EndingName:
		g.Sound.Music("ending")
	}
	if found.Own && own[found.Role] != nil {
		return own[found.Role](&g.Shell)
	}
	s := shell.NewCustom(&g.Shell, found)
	switch found.Role {
	case shell.TitleName:
		s.Back = nil
	case shell.LevelsName, shell.EndingName:
		s.Back = func() { g.open(shell.TitleName) }
	case shell.ResultsName:
		s.Back = func() { menus.GoOnward(&g.Shell) }
	case shell.GameOverName:
		s.Back = g.afterGameOver
	case shell.OnlineName:
		g.lobby.Opening()
		s.Back = g.backFromRoom(s.Back)
	case shell.SlotsName:
		if found.Own {
			s.Menu.At = g.Settings.Slot
		}
	}
	return s
}
