package screens

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const confirmName = "ledge:confirm"

// keepsJourney reports whether an attempt goes on from the save, and is saved. One that is being tried out or
// recorded does neither.
func (g *game) keepsJourney(setup run.Setup) bool {
	usual := setup.Header.Seed == 0 && (setup.Header.TPS == 0 || setup.Header.TPS == world.DefaultTPS)
	return usual && !isTrial(setup) && setup.RecordTo == "" && !g.Watch
}

// startOrResume begins an attempt where the save left off, if it did. saved is whether its journey may be written.
func (g *game) startOrResume(setup, start run.Setup) (attempt *run.Run, saved bool, err error) {
	left, found := g.book().Journey(setup.Level)
	if found && g.keepsJourney(setup) {
		attempt, err = resume(start, left)
		if err == nil {
			return attempt, true, nil
		}
		g.fail(fmt.Errorf("your saved journey is left alone, and this run isn't saved: %w", err))
	}
	attempt, err = run.Start(start)
	return attempt, err == nil && !found && g.keepsJourney(setup) && attempt.Connected(), err
}

func resume(start run.Setup, left save.Journey) (*run.Run, error) {
	start.Header.Journey, start.Ghost = new(rooms.Journey), ""
	if err := json.Unmarshal(left.State, start.Header.Journey); err != nil {
		return nil, fmt.Errorf("it is damaged, or from a newer version: %w", err)
	}
	// It is played to its end in one style, unless that has left the game.
	if _, err := start.Level.As(left.Style); err == nil {
		start.Header.As = left.Style
	}
	attempt, err := run.Start(start)
	if err != nil {
		return nil, err
	}
	attempt.Assisted = attempt.Assisted || left.Assisted
	attempt.Players = max(attempt.Players, min(left.Players, world.MaxPlayers))
	return attempt, nil
}

// saveJourney notes where the open level stands, if it is one of connected rooms.
func (g *game) saveJourney() {
	p := g.playing
	if p == nil || !p.journeying || p.Altered || p.outcome != nil {
		return
	}
	state := rooms.Save(p.World)
	// The slot holds those, and another level may change them meanwhile.
	maps.DeleteFunc(state.Variables, func(name world.Variable, _ int) bool { return name.Lasting() })
	j := g.book().EndedJourney(p.Level)
	j.Style, j.Assisted, j.Players = p.Header.As, p.Assisted || g.store.Settings.Assists.On(), p.Players
	j.Where, j.Seconds = p.Level.Name, state.Seconds
	if state.Checkpoint.Room != "" {
		room, err := engine.Room(p.Level.Level, state.Checkpoint.Room)
		if err == nil {
			j.Where = room.Name
		}
	}
	var err error
	j.State, err = json.Marshal(state)
	g.fail(err)
	if err == nil {
		g.store.SaveJourney(j)
	}
}

// atMilestone reports whether the last tick reached a checkpoint or a room.
func (p *playScreen) atMilestone() bool {
	return p.journeying && slices.ContainsFunc(p.World.Events(), func(e world.Event) bool {
		return e.Type == world.AnyEvent(components.Entered) || e.Type == world.AnyEvent(components.Reached)
	})
}

// endJourney has the level start from its beginning the next time.
func (p *playScreen) endJourney() {
	if p.journeying && !p.Altered {
		p.journeying = false
		p.store.SaveJourney(p.book().EndedJourney(p.Level))
		p.fail(p.store.Flush())
	}
}

// restart begins the level again. It asks first if that would forget a journey.
func (p *playScreen) restart() {
	begin := func() {
		p.wipe.Start(func() {
			p.endJourney()
			p.fail(p.play(p.again))
		})
	}
	if !p.journeying || p.Altered || p.Header.Journey == nil && len(rooms.Visited(p.World)) == 1 {
		begin()
		return
	}
	p.confirm("Restart?", "Restart from the first room", begin, "Every room forgets what you did in it.", "Your records stay.")
}

// confirm asks before something is lost. The row that is selected at first goes back.
func (g *game) confirm(title, yes string, do func(), warnings ...string) {
	items := func(s *view.Session) (items []view.Item) {
		for _, warning := range warnings {
			items = append(items, view.Label(warning))
		}
		return append(items, view.Button("Cancel", s.Close), view.Button(yes, func() {
			s.Close()
			do()
		}))
	}
	g.screen = newCustom(g, views.Screen{Role: confirmName, Screen: view.Screen{Title: title, Items: items}})
}

// latestJourney returns the one that a slot was last on, of the levels that the menus offer.
func (g *game) latestJourney(slot *save.Slot) (save.Journey, bool) {
	return g.book().LatestJourney(slot, g.rules().Listed())
}

func whereabouts(j save.Journey) string { return ui.Fit(j.Where, 110) + " · " + ui.Clock(j.Seconds) }
