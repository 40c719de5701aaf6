// Package lobby is how a player makes or joins an online room, and sees who is in it.
package lobby

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// linkMark stands between a page and a room. A link names no relay, so it can't send a page to another host.
const linkMark = "#room="

// Network is how the game reaches others. The zero value is the real one.
type Network struct {
	Dial func(url string) online.Link
	// Address, unless empty, is where to listen when hosting on this network.
	Address string
}

// Lobby keeps the game's place in a room. It opens nothing until the player asks.
type Lobby struct {
	*shell.Shell
	Network
	// Entered is called when the session has been given a room, and Left when it has left one.
	Entered, Left func()

	// pageRelay is the relay that served the page, if one did, and looking gives it while that isn't known.
	pageRelay string
	looking   <-chan string
	// invited is the room of a link, which waits for that.
	invited string
	// relay and room are those that the session is in.
	relay, room string
	// stopRelay, unless nil, stops the one that this game runs, which is hostedAt an address. served says that it has stopped.
	stopRelay func()
	served    chan error
	hostedAt  string
	// members are those whom the player has been told of.
	members []online.Member
	// alone is set once they know that the room is lost.
	alone bool
}

// knownRelay is the one to use when the player names none. It is empty if there is none.
func (l *Lobby) knownRelay() string { return cmp.Or(l.pageRelay, l.Identity.Relay) }

// Opening tells it that its screen is about to be shown.
func (l *Lobby) Opening() {
	if l.pageRelay == "" && l.looking == nil {
		l.looking = findPageRelay()
	}
}

// SplitAddress parts a room's address, or a link, into its relay and its room.
func SplitAddress(address string) (relay, room string, err error) {
	relay, room, _ = strings.Cut(address, linkMark)
	url, err := online.RoomURL(relay, room)
	slash := strings.LastIndex(url, "/")
	return url[:max(slash, 0)], url[slash+1:], err
}

// Connect joins or makes a room. level, unless nil, is the only one that will do there.
func (l *Lobby) Connect(relay, room string, mode wire.Mode, level *content.Level) error {
	url, err := online.RoomURL(relay, room)
	if err != nil {
		return err
	}
	l.Roster.Settle()
	l.Play.Connect(online.Config{
		URL: url, Mode: mode, Name: l.Settings.Online.Name, Seats: l.Roster.Party(), Identity: l.Identity, Level: level, Dial: l.Dial,
	})
	l.relay, l.room, l.members, l.alone = relay, strings.ToUpper(room), nil, false
	if relay == l.knownRelay() {
		setPageRoom(room) // so that a reload comes back
	}
	l.Entered()
	return nil
}

// Leave leaves the room. A relay that this game runs stays until the others have left too.
func (l *Lobby) Leave() {
	l.Play.Disconnect()
	setPageRoom("")
	l.Left()
}

// Close stops any relay that this game runs.
func (l *Lobby) Close() {
	if l.stopRelay != nil {
		l.stopRelay()
		l.relayEnded(<-l.served)
	}
}

func (l *Lobby) relayEnded(err error) {
	l.Fail(err)
	l.stopRelay, l.served, l.hostedAt = nil, nil, ""
}

// FollowLink joins the room that the page's address names, if it names one.
func (l *Lobby) FollowLink() {
	if room := takePageRoom(); room != "" && l.Views.Has(shell.OnlineName) {
		l.invited = room
		l.Session.Open(shell.OnlineName)
	}
}

// Update tells the player who has come and gone, and why a room has ended.
func (l *Lobby) Update() {
	select {
	case l.pageRelay = <-l.looking:
		l.looking = nil
	case err := <-l.served:
		l.relayEnded(err)
	default:
	}
	if room := l.invited; room != "" && l.looking == nil {
		if l.invited = ""; l.Connect(l.knownRelay(), room, wire.Join, nil) != nil {
			l.tell(lang.Text("This link leads to no room. Ask for the code."))
		}
	}
	switch o := l.Play.Online; {
	case o == nil:
	case o.State() == online.Alone && o.Playing() && l.Playing != nil:
		l.noteAlone(o.Err())
	case o.State() == online.Ended || o.State() == online.Alone:
		why := o.Err()
		l.Leave()
		if why != nil {
			l.Report(why)
			l.tell(plainly(why)...)
		}
	case o.State() == online.Present:
		l.noteMembers(o.Members())
	}
}

func (l *Lobby) noteAlone(why *wire.Refusal) {
	if l.alone {
		return
	}
	l.alone = true
	setPageRoom("")
	if l.Report(why); why.Reason == wire.NoRoom {
		why = &wire.Refusal{Reason: wire.Closed}
	}
	l.Playing.Resume() // from any menu of the room's
	l.tell(append(plainly(why), lang.Text("You can play on alone in this level, and you keep what you gain."))...)
}

func (l *Lobby) noteMembers(now []online.Member) {
	among := func(all []online.Member, m online.Member) bool {
		return slices.ContainsFunc(all, func(other online.Member) bool { return other.ID == m.ID })
	}
	for _, m := range l.members {
		if !among(now, m) {
			l.Notices.Show(lang.Text("{name} has left.", nameOf(m)), ui.Gold)
		}
	}
	for _, m := range now {
		if len(l.members) > 0 && !among(l.members, m) {
			l.Notices.Show(lang.Text("{name} has joined.", nameOf(m)), view.PlayerColor(slotOf(m)))
			l.Sound.Play("respawn")
		}
	}
	if was, host := hostOf(l.members), hostOf(now); len(l.members) > 0 && host.ID != was.ID {
		l.Notices.Show(lang.Text("{name} is the host now.", nameOf(host)), ui.Mint)
	}
	l.members = append(l.members[:0], now...)
}

func hostOf(members []online.Member) online.Member {
	if i := slices.IndexFunc(members, func(m online.Member) bool { return m.Host }); i >= 0 {
		return members[i]
	}
	return online.Member{}
}

func slotOf(m online.Member) int { return append(slices.Clip(m.Slots), 0)[0] }

func nameOf(m online.Member) string {
	return cmp.Or(m.Name, lang.Text("Player {player}", slotOf(m)+1))
}

// link is what to send a friend: a page if there is one, or else what the command line takes.
func (l *Lobby) link() string {
	url, _ := online.RoomURL(l.relay, l.room) // it has connected
	switch page := pageAddress(); {
	case page != "" && l.relay == l.knownRelay():
		return page + linkMark + l.room
	case l.Play.Online.ServesPage():
		relay, _, _ := SplitAddress(url)
		return "http" + strings.TrimPrefix(relay, "ws") + "/" + linkMark + l.room
	}
	return url
}
