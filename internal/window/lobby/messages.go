package lobby

import (
	"cmp"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var reasons = map[wire.Reason]string{
	wire.Unreachable: lang.Mark("The relay can't be reached. Check your connection, and the address."),
	wire.Lost:        lang.Mark("The connection was lost. Join again with the same code to come back."),
	wire.NoRoom:      lang.Mark("No room has that code. Check it with the host."),
	wire.Taken:       lang.Mark("The relay is too busy. Try again in a while."),
	wire.Busy:        lang.Mark("The relay is too busy. Try again in a while."),
	wire.Full:        lang.Mark("The room is full."),
	wire.Locked:      lang.Mark("The host lets nobody else join."),
	wire.Removed:     lang.Mark("The host has removed you from the room."),
	wire.Closed:      lang.Mark("The room was closed."),
	wire.Stopped:     lang.Mark("The room has ended, as the game or relay that ran it has stopped."),
	wire.Differs:     lang.Mark("You can't play together, as your games differ."),
	wire.TooLate:     lang.Mark("The level has gone on too long to join. Try again at the next one."),
	wire.Protocol:    lang.Mark("The relay is for another version of the game."),
}

// plainly says why a room has ended.
func plainly(why *wire.Refusal) []string {
	const mostNamed = 3
	lines := []string{lang.Text(cmp.Or(reasons[why.Reason], lang.Mark("The room sent something that this game can't play.")))}
	for i, d := range why.Differs {
		if i == mostNamed {
			return append(lines, lang.Plural("There is {n} more difference.", "There are {n} more differences.", len(why.Differs)-i))
		}
		lines = append(lines, diag.Printable(difference(d)))
	}
	return lines
}

func difference(d wire.Difference) string {
	switch {
	case d.Kind == wire.Order:
		return lang.Text("The room has the mods in another order: {mods}", d.Theirs)
	case d.Ours == "":
		return lang.Text("The room has {name}, and you don't.", d.Name)
	case d.Theirs == "":
		return lang.Text("You have {name}, and the room doesn't.", d.Name)
	case d.Kind == wire.File || d.Kind == wire.Play || d.Ours == d.Theirs:
		return lang.Text("Your {name} isn't the same as the room's.", d.Name)
	}
	return lang.Text("You have {ours}, and the room has {theirs}.", d.Ours, d.Theirs) + " (" + d.Name + ")"
}

// tell shows some lines until the player has read them.
func (l *Lobby) tell(lines ...string) { l.tellWith(view.Item{}, lines...) }

func (l *Lobby) tellWith(button view.Item, lines ...string) {
	l.Show(lang.Mark("Play online"), func(s *view.Session) (items []view.Item) {
		for _, line := range lines {
			items = append(items, view.Label(line))
		}
		return append(items, view.Button(lang.Text("OK"), s.Close), button)
	})
}

// TellDivergence says that a level has stopped, and hands over its recording, if it has one.
func (l *Lobby) TellDivergence(recording string) {
	lines := []string{lang.Text("The level has stopped, as the players' games no longer agree. This is a fault in the game or a mod.")}
	var again view.Item
	if recording != "" {
		lines = append(lines, l.deliver(recording)...)
		if shell.InBrowser { // which may refuse a download that nobody asked for
			again = view.Button(lang.Text("Download it again"), func() { l.deliver(recording) })
		}
	}
	l.tellWith(again, lines...)
}

// NoteDivergence does so for a level that has stopped only for another player. It opens no screen, as play goes on.
func (l *Lobby) NoteDivergence(recording string) {
	lines := []string{lang.Text("One player's game no longer agrees with the others, so they are out until the next level.")}
	if recording != "" {
		lines = append(lines, l.deliver(recording)...)
	}
	l.Notices.Show(strings.Join(lines, " "), ui.Gold)
}

// deliver returns the line that says where a recording is, unless it couldn't be written.
func (l *Lobby) deliver(recording string) []string {
	where, err := save.Deliver(l.Identity.ID+"-divergence", ".input", []byte(recording))
	if l.Fail(err); err != nil {
		return nil
	}
	return []string{lang.Text("Your recording is {file}. Send each player's to the game's maker.", diag.Printable(where))}
}
