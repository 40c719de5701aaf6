package window

import (
	"io/fs"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/internal/game/run"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

func (g *game) watchSources() {
	if g.watcher == nil {
		return
	}
	paths := g.Library.Sources()
	if g.Content.ModsFolder != "" {
		paths = append(paths, g.Content.ModsFolder)
	}
	if g.playing != nil {
		paths = append(paths, g.playing.Level.DiskFiles()...)
	}
	g.watch(paths)
}

func (g *game) watch(paths []string) {
	if g.watcher != nil {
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
	library, warnings := content.Load(g.Library.Registry, g.Content)
	if err := warnings.Err(); err != nil {
		return nil, err
	}
	if broken := newlyBroken(g.Library, library); len(broken) > 0 {
		return nil, broken
	}
	art, p := render.NewArt(library.FS()), g.playing
	var attempt *run.Run
	var scene *render.Scene
	if p != nil {
		level, problems := library.PartialLevel(p.Level.ID)
		if problems.Failed() {
			if level != nil {
				g.watch(level.DiskFiles()) // the file to mend may be one that the level has only now begun to use
			}
			return nil, problems
		}
		warnings = append(warnings, problems...)
		if attempt, err = p.Carry(level, p.Header.As); err != nil {
			return nil, err
		}
		scene = newScene(art, level, attempt.World)
		if broken := g.newProblems(art); len(broken) > 0 {
			art.Dispose()
			return nil, shown(broken, library)
		}
	}

	g.art.Dispose()
	g.Library, g.art, g.artProblems, g.diorama = library, art, art.Problems(), nil
	g.sound.Reload(library.FS())
	if p == nil {
		g.stageDiorama(g.style())
		g.screen = newTitle(g)
	} else {
		if p.outcome != nil {
			p.resume() // the results are of a level that is gone
		}
		p.replace(attempt, scene)
	}
	g.watchSources()
	return warnings, nil
}

// shown returns the problems of a library's assets with the paths that the user knows. A sprite that isn't there
// is blamed on the archetype that names it.
func shown(problems diag.List, library *content.Library) diag.List {
	problems = slices.Clone(problems)
	for i := range problems {
		pos := &problems[i].Pos
		if _, err := fs.Stat(library.FS(), pos.File); err == nil {
			pos.File = library.Shown(pos.File)
			continue
		}
		for _, a := range library.Archetypes() {
			for _, ref := range a.Refs() {
				if ref.Kind == fields.RefSprite && pos.File == "assets/sprites/"+ref.Name+".png" {
					*pos = ref.Pos
				}
			}
		}
	}
	return problems
}
