package screens

import (
	"maps"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/progress"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

func (g *game) book() progress.Book {
	return progress.Book{Store: g.store, Library: g.Library, Base: g.Content.Base, OwnGame: g.Identity.Own, Players: g.roster.Party().Count()}
}

func (g *game) rules() campaign.Rules {
	return campaign.Rules{
		Library: g.Library, Standalone: g.Content.Standalone,
		Chosen: g.store.Settings.Style, Forced: g.First.Header.As, Finished: g.book().Finished,
	}
}

// enter goes to a level, in the player's style.
func (g *game) enter(id string) {
	level, problems := g.Library.Level(id)
	if level == nil {
		g.fail(problems)
		return
	}
	g.enterAs(level, g.rules().StyleFor(level))
}

func (g *game) enterAs(level *content.Level, style string) {
	g.wipe.Start(func() { g.fail(g.play(run.Setup{Level: level, Header: replay.Header{As: style}})) })
}

// saveDeaths counts those of the open level that haven't been yet.
func (g *game) saveDeaths() error {
	p := g.playing
	if p == nil || p.Altered {
		return nil
	}
	uncounted := max(p.Player().Deaths-p.deathsCounted, 0)
	p.deathsCounted += uncounted
	return g.book().AddDeaths(p.Level, uncounted)
}

// isTrial reports whether an attempt starts from variables that aren't the player's, and so must not change the save.
func isTrial(setup run.Setup) bool { return setup.Script != nil || len(setup.Header.Variables) > 0 }

// startingVariables are those of the save, under any that --var gives.
func (g *game) startingVariables(setup run.Setup) map[world.Variable]int {
	variables := g.book().Variables()
	maps.Copy(variables, setup.Header.Variables)
	return variables
}

// noteVariables queues what the open level has changed.
func (g *game) noteVariables() {
	if p := g.playing; p != nil && !isTrial(p.again) {
		g.writer.Add(p.TakeLastingChanges())
	}
}

// saveVariables writes every change so far. The journey goes with them, or a coin that was counted would come back.
func (g *game) saveVariables() error {
	g.saveJourney()
	g.noteVariables()
	return g.writer.Write(g.book())
}
