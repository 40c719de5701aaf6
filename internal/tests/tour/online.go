package tour

import (
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/world"
)

const (
	tickTime = time.Second / world.DefaultTPS
	code     = "7KQ2MWX9RD"
)

func (g *guide) runFriends() {
	g.network.Advance(tickTime)
	for _, s := range g.friends {
		if s.Online != nil {
			s.Online.Update(tickTime, 100)
			s.Online.Step(world.PartyOf(1))
		}
	}
}

func (g *guide) addFriend(name string) *play.Session {
	store, err := save.Open(new(save.Memory))
	contenttest.Must(g.t, err)
	s := &play.Session{Library: g.Play.Library, Store: store, Choices: new(play.DefaultChoices()), Report: func(err error) { g.t.Error(err) }}
	line := g.network.Line()
	line.Delay = time.Duration(len(g.friends)) * 30 * time.Millisecond
	s.Connect(online.Config{URL: "ws://relay/" + code, Name: name, Identity: g.Identity, Dial: line.Dial})
	g.friends = append(g.friends, s)
	g.frames(10)
	return s
}

// enter types some text on a keypad.
func (g *guide) enter(name, text string) {
	g.Update(controls.Devices{Focused: true, Typed: []rune(text)}, tickTime)
	g.stop(name)
	g.press(ebiten.KeyEnter)
}

func (g *guide) online() {
	report := g.Report
	g.Report = func(err error) {
		if _, refused := errors.AsType[*wire.Refusal](err); !refused {
			report(err)
		}
	}
	host := g.addFriend("Marguerite")
	g.choose("Play online")
	g.rows("online")
	g.choose("Host on this network")
	g.rows("hosting here")
	g.choose("Cancel")
	g.choose("Your name")
	g.enter("name", "Ana")
	g.choose("Join a game")
	g.enter("address", "192.168.1.5:5334")
	g.enter("code", code)
	g.addFriend("Bo")
	g.addFriend("")
	g.Notices = ui.Notices{}
	g.rows("a guest's room")
	host.Online.Lead("levels", g.Play.Rules().First())
	g.frames(30)
	g.stop("a guest's map")

	lane, _ := g.Play.Library.Level("lane")
	host.Online.Lead("", "")
	contenttest.Must(g.t, host.Play(run.Setup{Level: lane}, world.PartyOf(1)))
	g.frames(130)
	g.stop("online level")
	g.open("pause")
	g.line.Cut(time.Second / 2)
	g.frames(3)
	g.stop("dropped")
	g.frames(70)
	g.until("end to the level", func() bool { return g.Screen != g.Playing }, ebiten.KeyArrowRight)
	g.rows("a guest's results")

	host.Disconnect()
	g.frames(10)
	g.Session.Open("title")
	g.frames(30)
	g.choose("Online room")
	g.rows("a host's room")
	g.choose("Manage the room")
	g.rows("managing")
	g.choose("Close the room")
	g.choose("Close the room")
	g.rows("closed")
}
