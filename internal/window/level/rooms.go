package level

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const (
	// doorstep is how near a way out, in tiles, a player may take it in the next tick.
	doorstep = 3
	// readyAhead is how many of the nearest ways out have their rooms' art kept ready.
	readyAhead = 5
)

// travel is what a level in play keeps for going from room to room.
type travel struct {
	transition transition
	// ways are the links of the room, and ready the rooms that were last made ready.
	ways  []rooms.Exit
	ready []string
	// before is the world as it was ahead of the last tick, if atDoorstep is set.
	before     world.Snapshot
	atDoorstep bool
	// overEdge is set if the players' last arrival was over one.
	overEdge bool
}

// followRoom cuts to the room that the world is in, if that is another.
func (p *Screen) followRoom() {
	if p.shown.Level().Room != p.Room.Room {
		p.cutToRoom()
	}
}

func (p *Screen) cutToRoom() {
	next := shell.NewStage(p.Art, p.Level, p.shown)
	next.Scene.Options, next.Mirror = p.Scene.Options, p.Mirror
	p.show(next)
}

// noteDoorstep keeps the room as it is while the players may be about to leave, for the transition to draw.
func (p *Screen) noteDoorstep() {
	p.atDoorstep = false
	if len(p.ways) == 0 {
		return
	}
	for e := range components.Players(p.shown) {
		near := func(box physics.Box) bool { return box.DistanceTo(e.Body.Centre()) < doorstep+e.Body.Size.Len()/2 }
		p.atDoorstep = p.atDoorstep || !components.Alive(e) || slices.ContainsFunc(p.ways, func(way rooms.Exit) bool { return near(way.Box) })
	}
	if p.atDoorstep {
		p.shown.SnapshotInto(&p.before)
	}
}

// noteTravel answers what some events say about rooms.
func (p *Screen) noteTravel(events []world.Event) {
	for _, event := range events {
		switch details := event.Details().(type) {
		case components.Arrival:
			p.overEdge = details.Kind == components.OverEdge
		case components.Refusal:
			message := lang.Text(details.Text, lang.Text(details.Room))
			if !p.Notices.Showing(message) {
				p.Report(errors.New(details.Problem))
			}
			p.Notices.Show(message, ui.Gold)
		}
	}
}

// followTravel begins a transition, if the world is in another room.
func (p *Screen) followTravel() {
	from, overEdge := p.Stage, p.overEdge
	p.followRoom()
	if p.Scene == from.Scene || p.Still {
		return
	}
	settings := p.Settings
	t := transition{left: transitionTime, dissolve: settings.ReduceFlashing || overEdge}
	if p.atDoorstep {
		if overEdge && !settings.ReduceShake {
			t.slide = slideOf(from, p.Stage)
		}
		before := engine.World.Fork(p.shown)
		before.Restore(&p.before)
		from.Scene.Linger(before, overEdge && t.slide == image.Point{}) // a slide shows a part of the player in each room
		t.from = from.With(before)
	}
	p.transition = t
}

// readAhead makes one room ready in a frame: one of the nearest that the players can go to, or else one to count.
func (p *Screen) readAhead() {
	nearest := p.nearestRooms()
	p.ready = slices.DeleteFunc(p.ready, func(name string) bool { return !slices.Contains(nearest, name) })
	for _, name := range nearest {
		if slices.Contains(p.ready, name) {
			continue
		}
		p.ready = append(p.ready, name)
		room, problems := p.Room.PartialRoom(name)
		if room != nil {
			p.WatchFiles(room.Files)
		}
		if !problems.Failed() {
			shell.Prepare(p.Art, room, "")
		}
		return
	}
	if room := p.Census.Step(); room != nil {
		p.WatchFiles(p.Level.Of(room).Files)
	}
}

func (p *Screen) nearestRooms() (names []string) {
	player, _ := components.FirstPlayer(p.shown)
	if player == nil {
		return nil
	}
	at := player.Body.Centre()
	slices.SortStableFunc(p.ways, func(a, b rooms.Exit) int { return cmp.Compare(a.Box.DistanceTo(at), b.Box.DistanceTo(at)) })
	for _, way := range p.ways {
		if way.To != "" && len(names) < readyAhead && !slices.Contains(names, way.To) {
			names = append(names, way.To)
		}
	}
	return names
}

// showNotes tells the player what has changed under a journey. All of the notes are printed.
func (p *Screen) showNotes() {
	const mostShown = 6
	notes := p.Notes
	if len(notes) == 0 {
		return
	}
	p.Report(errors.New(strings.Join(notes, "\n")))
	if len(notes) > mostShown {
		notes = append(notes[:mostShown:mostShown],
			lang.Plural("There is {n} more change.", "There are {n} more changes.", len(notes)-mostShown))
	}
	p.Notices.Show(strings.Join(notes, "\n"), ui.Gold)
}
