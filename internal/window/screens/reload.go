package screens

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/reload"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

func (g *game) watchSources() {
	if g.watcher == nil {
		return
	}
	var level *content.Level
	if g.playing != nil {
		level = g.playing.Level
	}
	g.watch(reload.Paths(g.Library, g.Content, level))
	if p := g.playing; p != nil {
		g.watch(p.level.Files)
		for _, room := range p.census.Rooms {
			g.watch(level.Of(room).Files)
		}
	}
}

func (g *game) watch(paths []string) {
	if g.watcher != nil && len(paths) > 0 {
		g.fail(g.watcher.Add(paths...))
	}
}

// reload takes in what was saved. If that is broken its error stays on screen, and nothing else changes.
func (g *game) reload() {
	g.notices.Standing = ""
	warnings, err := g.swapContent()
	switch {
	case err != nil:
		g.notices.Standing = err.Error()
		g.Report(err)
	case len(warnings) > 0:
		g.notices.Show(warnings.Error(), ui.Gold)
		g.Report(warnings)
	default:
		g.notices.Show("Reloaded", ui.Mint)
	}
}

func (g *game) swapContent() (warnings diag.List, err error) {
	library, warnings, err := reload.Load(g.Library, g.Content)
	if err != nil {
		return nil, err
	}
	g.fail(g.saveVariables()) // under the mods that they were set with
	art, p := render.NewArt(library.FS()), g.playing
	var attempt *run.Run
	var scene stage
	if p != nil {
		level, problems := library.PartialLevel(p.Level.ID)
		if problems.Failed() {
			if level != nil {
				g.watch(level.DiskFiles()) // the file to mend may be one that the level has only now begun to use
			}
			return nil, problems
		}
		warnings = append(warnings, problems...)
		if p.level.Room != p.Level.Room {
			room, problems := level.PartialRoom(p.level.Room)
			switch {
			case room == nil: // it is gone, and the journey's notes will say so
			case problems.Failed():
				g.watch(room.DiskFiles())
				return nil, problems
			default:
				warnings = append(warnings, problems...)
			}
		}
		attempt, err = p.Carry(level, p.Header.As)
		if err != nil {
			return nil, err
		}
		scene = newStage(art, level, attempt.World)
		if broken := g.newProblems(art); len(broken) > 0 {
			art.Dispose()
			return nil, reload.Shown(broken, library)
		}
	}

	g.art.Dispose()
	g.Library, g.art, g.artProblems, g.titleScene = library, art, art.Problems(), nil
	g.sound.Reload(library.FS())
	if p == nil {
		g.showTitle()
	} else {
		if p.outcome != nil {
			p.resume() // the results are of a level that is gone
		}
		p.replace(attempt, scene)
	}
	g.watchSources()
	return warnings, nil
}
