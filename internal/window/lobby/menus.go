package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

const (
	letters        = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits         = "0123456789"
	longestAddress = 100
)

// Screen is Play online: the ways into a room, and then the room.
func (l *Lobby) Screen() view.Screen {
	return view.Screen{Name: shell.OnlineName, Title: lang.Mark("Play online"), Items: func(s *view.Session) []view.Item {
		o := l.Play.Online
		if shown, ok := l.Shell.Screen.(*shell.Custom); ok && shown.Role == shell.OnlineName {
			if shown.Title = "Play online"; o != nil && o.State() != online.Connecting {
				shown.Title = spaced(l.room)
			}
		}
		switch {
		case l.looking != nil && o == nil:
			return []view.Item{view.Label(lang.Text("Connecting...")), view.Button(lang.Text("Cancel"), s.Close)}
		case o == nil:
			return l.waysIn(s)
		case o.State() == online.Connecting:
			return []view.Item{view.Label(lang.Text("Connecting...")), view.Button(lang.Text("Cancel"), l.Leave)}
		}
		return l.roomItems(s)
	}}
}

// spaced parts a code in two, to be read aloud.
func spaced(code string) string {
	const half = wire.CodeLength / 2
	if len(code) <= half || len(code) > wire.CodeLength || strings.Trim(code, wire.CodeAlphabet) != "" {
		return code
	}
	return code[:half] + "-" + code[half:]
}

func (l *Lobby) waysIn(s *view.Session) []view.Item {
	host, join := l.hostHereItem(), l.askAddress
	if relay := l.knownRelay(); relay != "" {
		host = shell.Explained(lang.Text("You get a code and a link, for up to three friends."),
			view.Button(lang.Text("Host a game"), func() { l.Fail(l.Connect(relay, wire.NewCode(), wire.Make, nil)) }))
		join = func() { l.askCode(relay) }
	}
	name := view.Button(lang.Text("Your name"), l.askName)
	name.Note, name.Help = ui.Fit(l.Settings.Online.Name, 120), lang.Text("The others in the room see it.")
	return []view.Item{
		host, shell.Explained(lang.Text("With the code that the host has."), view.Button(lang.Text("Join a game"), join)),
		name, l.delayItem(), view.Button(lang.Text("Back"), s.Close),
	}
}

func (l *Lobby) delayItem() view.Item {
	setting, within := &l.Settings.Online.Delay, prefs.DelayRange
	within.Unit = " " + lang.Text("ms")
	return shell.Explained(lang.Text("With more, you act later and others jump about less."),
		view.Slider(lang.Text("Input delay"), *setting, within, func(ms int) { *setting = ms }))
}

func (l *Lobby) askName() {
	setting, keys := &l.Settings.Online.Name, letters+digits+"-. "
	ask(l.Shell, entry{
		title: lang.Text("Your name"), text: *setting, keys: keys, longest: wire.MaxName,
		done: func(name string) string {
			*setting = wire.CleanName(name)
			return ""
		},
	})
}

func (l *Lobby) askAddress() {
	ask(l.Shell, entry{
		title: lang.Text("The host's address"), help: lang.Text("It is on the host's screen, with the code."),
		text: l.Settings.Online.Address, keys: digits + strings.ToLower(letters) + ".:-/_#=", longest: longestAddress,
		done: func(address string) string {
			// One that a host's screen gives whole, as for a room that was named on the command line, needs no code.
			whole := strings.Contains(address, linkMark) || strings.HasPrefix(address, "ws://") || strings.HasPrefix(address, "wss://")
			if relay, room, err := SplitAddress(address); whole && err == nil {
				l.Fail(l.Connect(relay, room, wire.Join, nil))
				return ""
			}
			if _, err := online.RoomURL(address, wire.NewCode()); err != nil {
				return lang.Text("That isn't an address.")
			}
			l.Settings.Online.Address = address
			l.askCode(address)
			return ""
		},
	})
}

func (l *Lobby) askCode(relay string) {
	ask(l.Shell, entry{
		title: lang.Text("The room's code"), help: lang.Text("It is on the host's screen."),
		keys: wire.CodeAlphabet, longest: wire.CodeLength, show: spaced,
		// No code has the letters that look like digits.
		respell: func(r rune) string {
			if code, ok := wire.ParseCode(strings.Repeat(string(r), wire.CodeLength)); ok {
				return code[:1]
			}
			return ""
		},
		done: func(typed string) string {
			code, whole := wire.ParseCode(typed)
			if !whole {
				return lang.Text("A code has ten letters and digits.")
			}
			l.Fail(l.Connect(relay, code, wire.Join, nil))
			return ""
		},
	})
}

func (l *Lobby) roomItems(s *view.Session) []view.Item {
	o := l.Play.Online
	items := []view.Item{view.Label(lang.Text("Friends join with this code, or at {link}", l.link()))}
	if code, ok := wire.ParseCode(l.room); !ok || code != l.room {
		items[0] = view.Label(lang.Text("Friends join at {link}", l.link()))
	} else if l.relay == l.hostedAt {
		items[0] = view.Label(lang.Text("Friends join with this code, at the address {address}", l.relay))
	}
	for _, m := range o.Members() {
		member := view.Label(seatsOf(m) + "  " + ui.Fit(nameOf(m), 150))
		member.Note = delayOf(m)
		items = append(items, member)
	}
	if status := l.status(); status != "" {
		items = append(items, view.Label(status))
	}
	items = append(items, l.onwardItems(s)...)
	if toClipboard := copier(); toClipboard != nil {
		items = append(items, view.Button(lang.Text("Copy the link"), func() {
			toClipboard(l.link())
			l.Notices.Show(lang.Text("The link was copied."), ui.Mint)
		}))
	}
	items = append(items, l.delayItem())
	if o.Hosting() {
		items = append(items, view.Button(lang.Text("Manage the room"), func() { l.Show(lang.Mark("Manage the room"), l.hostItems) }))
	}
	return append(items, view.Button(lang.Text("Leave the room"), l.AskToLeave))
}

// onwardItems lead to play.
func (l *Lobby) onwardItems(s *view.Session) (items []view.Item) {
	if l.Playing != nil || l.Play.Guest() && l.Play.Online.Place().Screen == shell.LevelsName {
		return []view.Item{view.Button(lang.Text("Back"), s.Close)}
	}
	if l.Play.Guest() {
		return nil
	}
	rows := l.Rows(shell.TitleName)
	if i := slices.IndexFunc(rows, func(row views.Row) bool { return row.Name == "title.start" }); i >= 0 {
		items = append(items, rows[i].From)
	}
	return append(items, l.Opener(lang.Mark("Levels"), shell.LevelsName)(s))
}

func (l *Lobby) hostItems(s *view.Session) []view.Item {
	o := l.Play.Online
	if o == nil || !o.Hosting() {
		return []view.Item{view.Button(lang.Text("Back"), s.Close)}
	}
	items := []view.Item{shell.Explained(lang.Text("Those who have dropped can always come back."),
		view.Toggle(lang.Text("Others can join"), !o.Locked(), func(open bool) { o.Lock(!open) }))}
	for _, m := range o.Members() {
		if label := lang.Text("Remove {name}", nameOf(m)); !m.Me {
			items = append(items, view.Button(label, func() {
				l.Ask(lang.Text("Remove the player?"), label, func() { o.Remove(m.ID) },
					lang.Text("Nobody can join then, until you allow it."))
			}))
		}
	}
	return append(items, view.Button(lang.Text("Close the room"), func() {
		l.Ask(lang.Text("Close the room?"), lang.Text("Close the room"), o.CloseRoom, lang.Text("The game ends for everyone in it."))
	}), view.Button(lang.Text("Back"), s.Close))
}

// AskToLeave leaves the room, and asks first if others are in it.
func (l *Lobby) AskToLeave() {
	if len(l.Play.Online.Members()) <= 1 && l.Playing == nil {
		l.Leave()
		return
	}
	lines := []string{lang.Text("The others play on, and your progress is kept.")}
	if l.relay == l.hostedAt {
		lines = append(lines, lang.Text("Keep the game open, as it connects them."))
	}
	l.Ask(lang.Text("Leave the room?"), lang.Text("Leave the room"), l.Leave, lines...)
}

func seatsOf(m online.Member) string {
	var numbers []string
	for _, slot := range m.Slots {
		numbers = append(numbers, strconv.Itoa(slot+1))
	}
	return strings.Join(numbers, "+")
}

func delayOf(m online.Member) string {
	if m.Away {
		return lang.Text("away")
	}
	return fmt.Sprint(m.Delay.Milliseconds(), " ", lang.Text("ms"))
}

// Items returns some rows, and among them those that lead to the screen. A guest's results have one, as going on is the host's.
func (l *Lobby) Items(rows []view.MenuItem) []view.MenuItem {
	insert := func(menu, after string, shown func() bool) {
		at := slices.IndexFunc(rows, func(row view.MenuItem) bool { return row.Name == menu+"."+after }) + 1
		rows = slices.Insert(rows, at, view.MenuItem{Name: shell.OnlineName + "." + menu, Menu: menu, Show: func(s *view.Session) view.Item {
			switch {
			case !shown():
				return view.Item{}
			case l.Play.Online == nil:
				return l.Opener(lang.Mark("Play online"), shell.OnlineName)(s)
			}
			return shell.Explained(l.status(), l.Opener(lang.Mark("Online room"), shell.OnlineName)(s))
		}})
	}
	guest := func() bool { return l.Play.Guest() }
	insert(shell.TitleName, "levels", func() bool { return !l.Play.Watch })
	insert(shell.PauseName, "players", func() bool { return l.Play.InRoom() })
	insert(shell.ResultsName, "levels", guest)
	insert(shell.GameOverName, "levels", guest)
	return rows
}
