package lobby

import (
	"image"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// longWait is how long a level stands still before the player is told why.
const longWait = 400 * time.Millisecond

// status says what the player is waiting for, if anything.
func (l *Lobby) status() string {
	o, p := l.Play.Online, level.Of(l.Shell)
	switch {
	case o.State() == online.Returning:
		return lang.Text("The connection was lost. Trying again...")
	case o.Behind():
		return lang.Text("Catching up...")
	case !o.Hosting() && (p == nil || p.EndedAt() > 0):
		return lang.Text("Waiting for {name}...", ui.Fit(nameOf(hostOf(o.Members())), 120))
	case p != nil && p.Waited() > longWait:
		return lang.Text("Waiting for the others...")
	}
	return ""
}

// HUD lists the room's players with their delays, and says why a level stands still.
func (l *Lobby) HUD() []view.HUDItem {
	shown := func(show func(*view.Frame) view.Widget) func(*view.Frame) view.Widget {
		return func(f *view.Frame) view.Widget {
			if !l.Play.InRoom() {
				return view.Widget{}
			}
			return show(f)
		}
	}
	return []view.HUDItem{
		{Name: "ledge:members", Anchor: view.BottomRight, Show: shown(l.membersWidget)},
		{Name: "ledge:connection", Anchor: view.Top, Show: shown(l.statusWidget)},
	}
}

func (l *Lobby) membersWidget(f *view.Frame) view.Widget {
	const margin, gap = 4, 6
	members, nameWidth, delayWidth := l.Play.Online.Members(), 0, text.Width("88 "+lang.Text("ms"))
	label := func(m online.Member) string { return ui.Fit(nameOf(m), ui.Across(60, 100)) }
	for _, m := range members {
		nameWidth, delayWidth = max(nameWidth, text.Width(label(m))), max(delayWidth, text.Width(delayOf(m)))
	}
	size := image.Pt(nameWidth+gap+delayWidth+2*margin, len(members)*text.LineHeight+margin)
	return view.Widget{Size: size, Draw: func(at image.Point) {
		ui.Rounded(f.Screen, image.Rectangle{Max: size}.Add(at), 3, ui.Faded(ui.Ink, 0.7))
		for i, m := range members {
			y := at.Y + margin/2 + i*text.LineHeight
			text.Draw(f.Screen, label(m), at.X+margin, y, text.Style{Color: view.PlayerColor(slotOf(m))})
			text.Draw(f.Screen, delayOf(m), at.X+size.X-margin, y, text.Style{Color: ui.Mist, Align: text.Right})
		}
	}}
}

func (l *Lobby) statusWidget(f *view.Frame) view.Widget {
	status := l.status()
	if _, under := l.Shell.Screen.(*shell.Custom); status == "" || under {
		return view.Widget{}
	}
	box := ui.Centred(0, text.Width(status)+16, 18)
	return view.Widget{Size: image.Pt(0, 2*box.Dy()), Draw: func(at image.Point) {
		box = box.Add(image.Pt(0, at.Y+box.Dy()))
		ui.Rounded(f.Screen, box, 3, ui.Faded(ui.Ink, 0.85))
		ui.Write(f.Screen, status, box, text.Style{Color: ui.Gold, Align: text.Centre})
	}}
}
