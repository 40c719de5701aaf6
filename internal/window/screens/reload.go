package screens

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/reload"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

func (g *Game) watchSources() {
	if g.Watcher == nil {
		return
	}
	var level *content.Level
	if a := g.Play.Attempt; a != nil {
		level = a.Level
	}
	g.WatchFiles(reload.Paths(g.Play.Library, g.Play.Content, level))
	if p := g.level(); p != nil {
		g.WatchFiles(p.Room.Files)
		for _, room := range p.Census.Rooms {
			g.WatchFiles(level.Of(room).Files)
		}
	}
}

// reload takes in what was saved. If that is broken its error stays on screen, and nothing else changes.
func (g *Game) reload() {
	g.Notices.Standing = ""
	warnings, err := g.swapContent()
	switch {
	case err != nil:
		g.Notices.Standing = err.Error()
		g.Report(err)
	case len(warnings) > 0:
		g.Notices.Show(warnings.Error(), ui.Gold)
		g.Report(warnings)
	default:
		g.Notices.Show("Reloaded", ui.Mint)
	}
}

// mayBeLeft reports whether nothing is lost by going from the screen to Mods.
func (g *Game) mayBeLeft() bool {
	custom, isCustom := g.Screen.(*shell.Custom)
	_, ending := g.Screen.(*finale.Screen)
	return g.Playing == nil && !g.Wipe.Covering() && !ending && (!isCustom || !custom.Locked && custom.Role != shell.EndingName)
}

// adoptMods goes on with other mods, and shows them.
func (g *Game) adoptMods(library *content.Library) {
	_, err := g.useContent(library, nil)
	g.Fail(err)
	g.open(shell.ModsName)
}

func (g *Game) swapContent() (diag.List, error) {
	library, warnings, err := reload.Load(g.Play.Library, g.Play.Content)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	if library.Locales.Load(g.languages.codeIn(library), &problems); problems.Failed() {
		return nil, problems.Abridged()
	}
	return g.useContent(library, warnings)
}

// useContent returns the warnings that it is given, with those of the open level.
func (g *Game) useContent(library *content.Library, warnings diag.List) (_ diag.List, err error) {
	g.Play.Save() // under the mods that they were set with
	art, p := shell.NewArt(library), g.level()
	display.Use(&library.Look) // the new scene is measured by it
	defer g.Dress()
	var attempt *run.Run
	var scene shell.Stage
	if p != nil {
		level, problems := library.Reread(p.Level.ID, p.Level.Text)
		if problems.Failed() {
			if level != nil {
				g.WatchFiles(level.DiskFiles()) // the file to mend may be one that the level has only now begun to use
			}
			return nil, problems
		}
		warnings = append(warnings, problems...)
		if p.Room.Room != p.Level.Room {
			room, problems := level.PartialRoom(p.Room.Room)
			switch {
			case room == nil: // it is gone, and the journey's notes will say so
			case problems.Failed():
				g.WatchFiles(room.DiskFiles())
				return nil, problems
			default:
				warnings = append(warnings, problems...)
			}
		}
		attempt, err = p.Carry(level, p.Header.As)
		if err != nil {
			return nil, err
		}
		scene = shell.NewStage(art, level, attempt.World)
		if broken := g.newProblems(art); len(broken) > 0 {
			art.Dispose()
			return nil, reload.Shown(broken, library)
		}
	}

	g.Art.Dispose()
	g.Play.Library, g.Art, g.artProblems, g.TitleScene = library, art, art.Problems(), nil
	g.Dress()
	g.Sound.Reload(library.FS())
	if p == nil {
		g.showTitle()
	} else {
		if p.Outcome != nil {
			p.Resume() // the results are of a level that is gone
		}
		p.Replace(attempt, scene)
	}
	g.watchSources()
	return warnings, nil
}
