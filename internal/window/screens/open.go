package screens

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/views"
)

// The names of Ledge's screens.
const (
	titleName    = "title"
	levelsName   = "levels"
	stylesName   = "styles"
	settingsName = "settings"
	modsName     = "mods"
	pauseName    = "pause"
	resultsName  = "results"
	endingName   = "ending"
)

// leavesLevel reports whether a screen is shown in place of a level, and not over it.
func leavesLevel(role string) bool {
	return role == titleName || role == levelsName || role == endingName || role == stylesName
}

// open goes to a screen, or to what the game has put in its place.
func (g *game) open(name string) {
	found, err := g.views.Screen(name)
	if err == nil {
		err = g.canOpen(found)
	}
	shown, _ := g.screen.(*customScreen)
	_, ending := g.screen.(*endingScreen)
	switch {
	case err != nil:
		g.fail(err)
	case shown != nil && shown.Role == found.Role:
	case found.Removed && found.Role == resultsName:
		g.playing.goOnward()
	case found.Removed && (found.Role == levelsName || found.Role == endingName):
		g.open(titleName)
	case found.Removed:
	case leavesLevel(found.Role) && (g.playing != nil || ending):
		g.visit(found)
	default:
		g.screen = g.build(found, g.rules().UpNext())
	}
}

func (g *game) canOpen(s views.Screen) error {
	switch {
	case (s.Role == pauseName || s.Role == chart.Name) && g.playing == nil:
		return fmt.Errorf("the screen %q can be opened only in a level", s.Role)
	case s.Role == resultsName && (g.playing == nil || g.playing.outcome == nil):
		return fmt.Errorf("the screen %q can be opened only once a level is finished", s.Role)
	case s.Role == stylesName && s.Own && len(g.Library.Campaign.Styles) == 0:
		return fmt.Errorf("the screen %q has nothing to show; list some styles in campaign.yaml", s.Role)
	}
	return nil
}

// visit leaves any level behind a wipe, and goes to a screen.
func (g *game) visit(found views.Screen) {
	g.wipe.Start(func() {
		level := g.rules().UpNext()
		if g.playing != nil {
			level = g.playing.Level.ID
		}
		g.fail(g.leaveLevel())
		g.showTitle()
		g.screen = g.build(found, level)
	})
}

// showTitle goes to the title at once. No level may be open.
func (g *game) showTitle() {
	g.stageTitle(g.rules().Style())
	title, _ := g.views.Screen(titleName) // every game has one
	g.screen = g.build(title, "")
}

// build makes a screen. level is the one that a level select starts at.
func (g *game) build(found views.Screen, level string) screen {
	switch found.Role {
	case titleName, levelsName:
		g.sound.Music("title")
	case endingName:
		g.sound.Music("ending")
	}
	if !found.Own || found.Role == slotsName || found.Role == chart.Name {
		return newCustom(g, found)
	}
	switch found.Role {
	case levelsName:
		return newLevels(g, level)
	case stylesName:
		return newStyles(g)
	case settingsName:
		return newSettings(g)
	case modsName:
		return newMods(g)
	case pauseName:
		return newPause(g.playing)
	case resultsName:
		return newResults(g.playing)
	case endingName:
		return newEnding(g)
	}
	return newTitle(g)
}

// returnTo goes back to the screen that another was opened from.
func (g *game) returnTo(from screen) {
	if p, ok := from.(*playScreen); ok {
		p.resume()
	} else {
		g.screen = from
	}
}
