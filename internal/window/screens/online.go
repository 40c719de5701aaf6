package screens

import (
	"errors"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/lobby"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/world"
)

const (
	// leastConfirmed is how many ticks a frame may always confirm. One who catches up runs more, while frames take under slowFrame.
	leastConfirmed, mostConfirmed = 24, 2000
	slowFrame                     = 40 * time.Millisecond
)

// following is what the game keeps so as to go where its online room goes.
type following struct {
	// confirming is how many ticks the next frame may confirm.
	confirming int
	// screen is the host's, as a guest last followed it, and guest whether the player was one then.
	screen string
	guest  bool
	// diverged, unless nil, is the recording of a level that has just stopped.
	diverged *string
}

// beginOnline joins or makes the room of the command line.
func (g *Game) beginOnline(address string) error {
	if !g.Views.Has(shell.OnlineName) {
		return errors.New("this game has no online play; leave out --online")
	}
	g.showTitle()
	g.Play.RecordTo, g.first.RecordTo = g.first.RecordTo, ""
	relay, room, err := lobby.SplitAddress(address)
	if err != nil {
		return err
	}
	return g.lobby.Connect(relay, room, wire.JoinOrMake, g.first.Level)
}

func (g *Game) enteredRoom() {
	g.following = following{guest: true}
	g.Play.Online.OnBegin = func() {
		g.first.Level = nil
		g.Wipe.Uncover()
		level.Show(&g.Shell)
	}
	g.Play.Online.OnDiverge = func(recording string) { g.following.diverged = &recording }
	g.Play.Online.OnParted = g.lobby.NoteDivergence
	g.open(shell.OnlineName)
}

// showRoom leaves any level at once, for the room's screen.
func (g *Game) showRoom() {
	if g.Wipe = (ui.Wipe{}); g.Playing != nil {
		g.Wipe.Uncover()
	}
	g.leaveLevel()
	g.showTitle()
	g.open(shell.OnlineName)
}

// updateOnline runs the room's part of a frame, which took elapsed and counts for dt.
func (g *Game) updateOnline(elapsed, dt time.Duration) {
	o, f := g.Play.Online, &g.following
	if o == nil {
		if g.mayBeLeft() {
			g.lobby.FollowLink()
		}
		g.lobby.Update()
		return
	}
	if g.Playing == nil {
		o.SetSeats(g.Roster.Party())
	}
	if o.Hosting() {
		g.lead()
	}
	if o.Behind() && elapsed < slowFrame {
		f.confirming += f.confirming / 4
	} else {
		f.confirming -= f.confirming / 4
	}
	f.confirming = min(max(f.confirming, leastConfirmed), mostConfirmed)
	// Where drawing is what is slow, a frame must still confirm more ticks than it lasts.
	o.Update(elapsed, max(f.confirming, int(min(elapsed, 2*time.Second).Seconds()*2*world.DefaultTPS)))
	if g.lobby.Update(); g.Play.Online != o || o.State() == online.Connecting {
		return
	}
	switch p := g.level(); {
	case o.Starting():
	case p != nil && o.Playing():
		p.RunOnline(dt)
	case p != nil:
		g.showRoom()
		f.screen = ""
		fallthrough
	default:
		g.follow()
	}
}

// roleShown returns the name of Ledge's screen that is shown or stood in for, if it is one that guests follow.
func (g *Game) roleShown() string {
	switch s := g.Screen.(type) {
	case *worldmap.Screen:
		return shell.LevelsName
	case *finale.Screen:
		return shell.EndingName
	case *shell.Custom:
		return s.Role
	}
	if g.Screen.Name() == "" {
		return shell.TitleName
	}
	return ""
}

func (g *Game) lead() {
	o := g.Play.Online
	switch role := g.roleShown(); {
	case g.Playing != nil:
		o.Lead("", "")
	case role == shell.LevelsName:
		if levels, own := g.Screen.(*worldmap.Screen); own {
			o.Lead(role, levels.Selected())
		} else {
			o.Lead("", "") // a game's own would show a guest their own campaign
		}
	case role == shell.EndingName || role == shell.TitleName:
		o.Lead(role, "")
	}
}

// follow takes a guest to the host's screen, between levels.
func (g *Game) follow() {
	o, f := g.Play.Online, &g.following
	role, guest := g.roleShown(), g.Play.Guest()
	if recording := f.diverged; recording != nil {
		f.diverged = nil
		g.lobby.TellDivergence(*recording)
		return
	}
	if role != shell.OnlineName && role != shell.LevelsName && role != shell.TitleName || o.State() != online.Present {
		return // they are reading or typing something
	}
	if first := g.first; first.Level != nil && !guest && o.Round() == nil {
		g.first.Level = nil
		g.Fail(level.Start(&g.Shell, first))
	}
	switch place := o.Place().Screen; {
	case guest != f.guest && role == shell.LevelsName, guest && role == shell.TitleName:
		g.showRoom()
		f.screen = ""
	case !guest || place == f.screen:
	default:
		f.screen = place
		g.showRoom()
		g.followTo(place)
	}
	f.guest = guest
}

// followTo opens the host's map or ending, and reports whether the host is at either.
func (g *Game) followTo(place string) bool {
	found, err := g.Views.Screen(place)
	follows := err == nil && !found.Removed && (place == shell.EndingName || place == shell.LevelsName && found.Own)
	if follows {
		g.Wipe.Uncover()
		g.Screen = g.build(found)
	}
	return follows
}

// backFromRoom is what the back button does on the room's screen. A guest has no title to go back to.
func (g *Game) backFromRoom(usual func()) func() {
	return func() {
		switch o := g.Play.Online; {
		case !g.Play.Guest() && g.Playing == nil:
			g.showTitle()
		case g.Playing != nil:
			usual()
		case o.Place().Screen != shell.LevelsName || !g.followTo(shell.LevelsName):
			g.lobby.AskToLeave()
		}
	}
}
