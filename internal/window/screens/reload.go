package screens

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/reload"
	"github.com/ledge-engine/ledge/internal/window/render"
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

// mayBeLeft reports whether nothing is lost by going from the screen to Mods.
func (g *Game) mayBeLeft() bool {
	custom, isCustom := g.Screen.(*shell.Custom)
	_, ending := g.Screen.(*finale.Screen)
	return g.Playing == nil && g.Play.Online == nil && !g.Wipe.Covering() && !ending &&
		(!isCustom || !custom.Locked && custom.Role != shell.EndingName)
}

// adoptMods goes on with other mods, and shows them.
func (g *Game) adoptMods(library *content.Library) {
	g.Fail(g.useContent(library, nil, shell.NewArt(library)))
	g.open(shell.ModsName)
}

// reloading is a save on its way into the game, which plays on meanwhile.
type reloading struct {
	// from and open are what it began with.
	from *content.Library
	open reload.Open
	// read is closed once the background has set Saved and words.
	read chan struct{}
	reload.Saved
	words catalogues
	art   *render.Art
}

func (g *Game) openLevel() reload.Open {
	if p := g.level(); p != nil {
		return reload.Open{Level: p.Level, Room: p.Room.Room}
	}
	return reload.Open{}
}

func (g *Game) beginReload() {
	r := &reloading{from: g.Play.Library, open: g.openLevel(), read: make(chan struct{})}
	options, wish := g.Play.Content, g.languages.wish()
	g.reloading = r
	go func() {
		defer close(r.read)
		if r.Saved = reload.Read(r.from, options, r.open); r.Err == nil {
			if r.words = wish.read(r.Library); r.words.problems.Failed() {
				r.Err = r.words.problems
			}
		}
	}()
}

// followSaves does a frame's share of any reload.
func (g *Game) followSaves() {
	r := g.reloading
	if r == nil {
		if g.Watcher != nil && g.Watcher.Changed() {
			g.beginReload()
		}
		return
	}
	select {
	case <-r.read:
	default:
		return
	}
	switch {
	case r.from != g.Play.Library || r.open != g.openLevel():
		g.dropReload()
		g.beginReload()
	case r.Err != nil:
		g.endReload(r.Err)
	case r.art == nil:
		r.art = shell.NewArt(r.Library)
		if r.art.PrepareLike(g.Art); r.Room != nil {
			shell.Prepare(r.art, r.Room, "")
		}
	case r.art.Upload():
		err := g.useContent(r.Library, r.Level, r.art)
		if r.art = nil; err == nil {
			g.languages.catalogues, g.languages.names = r.words, nil
		}
		g.endReload(err)
	}
}

func (g *Game) dropReload() {
	if r := g.reloading; r != nil && r.art != nil {
		r.art.Dispose()
	}
	g.reloading = nil
}

// endReload says how it went. If what was saved is broken, its error stays on screen, and nothing else has changed.
func (g *Game) endReload(err error) {
	r := g.reloading
	g.reloading, g.Notices.Standing = nil, ""
	g.WatchFiles(r.Needed)
	switch {
	case err != nil:
		g.Notices.Standing = err.Error()
		g.Report(err)
	case len(r.Warnings) > 0:
		g.Notices.Show(r.Warnings.Error(), ui.Gold)
		g.Report(r.Warnings)
	default:
		g.Notices.Show("Reloaded", ui.Mint)
	}
}

// useContent goes on with a library and its art, and in its version of any open level.
func (g *Game) useContent(library *content.Library, level *content.Level, art *render.Art) (err error) {
	g.Play.Save()              // under the mods that they were set with
	display.Use(&library.Look) // the new scene is measured by it
	defer g.Dress()
	var attempt *run.Run
	var scene shell.Stage
	p := g.level()
	if p != nil {
		if attempt, err = p.Carry(level, p.Header.As); err == nil {
			scene = shell.NewStage(art, level, attempt.World)
			err = reload.Shown(g.newProblems(art), library).Err()
		}
		if err != nil {
			art.Dispose()
			return err
		}
	}

	art.Replace(g.Art)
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
	return nil
}
