package settings

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	widestSlot, bindingsRow = 72, 19
	// captureTime ends the wait for a control, as a player with only one device may have asked for the other.
	captureTime = 5 * time.Second
)

// bindingsPage is the table of actions and their controls.
type bindingsPage struct {
	*shell.Shell
	menu *ui.Menu
	// actions are those of the first rows, as the library listed has them.
	actions []controls.Action
	listed  *content.Library
	// player is the slot of whoever's controls are shown.
	player    int
	slot      int
	waiting   time.Duration
	slotWidth int
}

// list makes a row for each action that the content offers in any level.
func (p *bindingsPage) list() {
	set := p.Settings
	p.Settings.Offer(p.Play.Library.Actions, p.Play.Library.OfferedActions())
	p.actions, p.menu.Items = set.Bindings.Offered(), nil
	p.actions = slices.DeleteFunc(p.actions, func(a controls.Action) bool { return a == controls.Restart && !p.CanRestart() })
	for _, action := range p.actions {
		p.menu.Items = append(p.menu.Items, ui.Item{
			Label: set.Bindings.Title(action), Help: lang.Text("Choose a key or button to change; Delete clears it. Menus keep their own."),
			Do:     func() { p.waiting = captureTime },
			Adjust: func(step int) { p.slot = (p.slot + step + controls.Slots) % controls.Slots },
			Value:  func(dst *ebiten.Image, row ui.Row) { p.drawSlots(dst, row, p.shown().Of(action)) },
		})
	}
	deadZone := slider(lang.Mark("Stick dead zone"), lang.Mark("Raise this if you move with the stick let go."), prefs.DeadZoneRange,
		&set.DeadZone)
	var players []string
	for slot := range world.MaxPlayers {
		players = append(players, lang.Text("Player {player}", slot+1))
	}
	player := view.Choice(lang.Text("Show the controls of"), players, p.player, func(slot int) { p.player = slot })
	player.Help = lang.Text("Each player has their own. To share the keyboard, press your jump key.")
	joining := toggle(lang.Mark("Others can join"), lang.Mark("Turn this off if you play alone on two devices at once."), &set.Joining)
	p.menu.Fill(append(p.menu.Items, views.RowOf(deadZone(p.Session)),
		ui.Item{Label: lang.Text("Restore the default controls"),
			Do: p.shown().Restore}, views.RowOf(player), views.RowOf(joining(p.Session))))
}

// layOut leaves room for the columns' names, and shares the rest out.
func (p *bindingsPage) layOut() {
	p.menu.Area.Min.Y += ui.Down(16, 20)
	p.slotWidth = max(min((p.menu.Area.Dx()-2*ui.RowPadding)/controls.Slots, widestSlot), 1)
	for i := range p.actions {
		p.menu.Items[i].ValueWidth = controls.Slots * p.slotWidth
	}
}

func (p *bindingsPage) shown() *controls.Bindings { return p.Settings.BindingsOf(p.player) }

func (p *bindingsPage) refuse(err error) {
	if err != nil {
		p.Notices.Show(err.Error(), ui.Coral)
	}
}

// capture takes the frame, and reports so, while a new control is awaited. focused is whether the page has the input.
func (p *bindingsPage) capture(f controls.Frame, dt time.Duration, focused bool) bool {
	if p.listed != p.Play.Library {
		p.listed, p.waiting = p.Play.Library, 0
		p.list()
	}
	if p.waiting <= 0 {
		if f.Struck == controls.Key(ebiten.KeyDelete) && focused && p.menu.At < len(p.actions) {
			p.refuse(p.shown().Clear(p.actions[p.menu.At], p.slot))
		}
		along := f.Cursor.X - p.slotsLeft()
		if (f.Clicked || f.Moved != image.Point{}) && along >= 0 && along < controls.Slots*p.slotWidth {
			p.slot = along / p.slotWidth
		}
		return false
	}
	p.waiting -= dt
	switch {
	case f.Pressed.Has(controls.Pause) || f.Clicked || f.Struck == 0 && f.Pressed != 0:
		p.waiting = 0
		p.Sound.Play(ui.SoundBack)
	case f.Struck != 0 && f.Struck.OnPad() == (p.slot >= controls.FirstPadSlot):
		p.waiting = 0
		p.bind(p.actions[p.menu.At], f.Struck)
		p.Sound.Play(ui.SoundSelect)
	}
	return true
}

// bind gives a control to the selected slot, and says what became of the action that had it.
func (p *bindingsPage) bind(action controls.Action, c controls.Control) {
	bindings := p.shown()
	loser, taken := bindings.Owner(c)
	old := bindings.Of(action)[p.slot]
	err := bindings.Bind(action, p.slot, c)
	switch {
	case err != nil:
		p.refuse(err)
	case !taken || loser == action:
	case old == 0:
		p.Notices.Show(lang.Text("{key} is now {action}, and no longer {old_action}.", c.Label(), bindings.Title(action),
			bindings.Title(loser)), ui.Gold)
	default:
		p.Notices.Show(lang.Text("Swapped: {key} is now {action}, and {other_key} is now {other_action}.",
			c.Label(), bindings.Title(action), old.Label(), bindings.Title(loser)), ui.Gold)
	}
}

func (p *bindingsPage) slotsLeft() int {
	width := controls.Slots * p.slotWidth
	return ui.Reading(p.menu.Area).Left(p.menu.Area.Max.X-ui.RowPadding-width, width)
}

func (p *bindingsPage) drawSlots(dst *ebiten.Image, row ui.Row, slots [controls.Slots]controls.Control) {
	for slot, control := range slots {
		cell := ui.Box(row.Min.X+slot*p.slotWidth+2, row.TextY, p.slotWidth-4, 13)
		ink := row.Ink
		switch {
		case row.Selected && slot == p.slot:
			ui.Rounded(dst, cell, 2, ui.Ink)
			ink = ui.Gold
		case !row.Selected:
			ui.Rounded(dst, cell, 2, ui.Slate)
		}
		text.Draw(dst, ui.Fit(control.Label(), cell.Dx()+2), cell.Min.X+cell.Dx()/2, row.TextY, text.Style{Color: ink, Align: text.Centre})
	}
}

// drawOver draws the columns' names, and the question while a control is awaited.
func (p *bindingsPage) drawOver(dst *ebiten.Image) {
	top, y := p.menu.Area.Min.Y, p.menu.Area.Min.Y-ui.Down(18, 20)
	player, left := lang.Text("Player {player}", p.player+1), p.menu.Area.Min.X+ui.RowPadding
	r := ui.Reading(p.menu.Area)
	r.Draw(dst, player, left, y, text.Style{Color: view.PlayerColor(p.player)})
	for i, device := range []string{lang.Text("Keyboard"), lang.Text("Gamepad")} {
		x := r.Left(p.slotsLeft()+(2*i+1)*p.slotWidth, 0) - text.Width(device)/2
		r.Draw(dst, device, max(x, left+text.Width(player)+ui.RowPadding), y, text.Style{Color: ui.Mist})
	}
	ui.Rule(dst, p.menu.Area.Min.X, top-5, p.menu.Area.Dx())
	if p.waiting <= 0 {
		return
	}
	asking := lang.Mark("Press a key for {action}")
	if p.slot >= controls.FirstPadSlot {
		asking = lang.Mark("Press a button for {action}")
	}
	shell.Dim(dst)
	panel := ui.Centred(ui.Y(54, 140), 340, 72)
	ui.Panel(dst, panel)
	row := func(y int) image.Rectangle { return ui.Centred(panel.Min.Y+y, panel.Dx()-20, 2*text.LineHeight) }
	ui.Write(dst, lang.Text(asking, p.menu.Selected().Label), row(12), text.Style{Color: ui.Paper, Scale: 2, Align: text.Centre})
	cancel := lang.Text("{key}, a click or a tap cancels · {seconds}", p.Label(controls.Pause), math.Ceil(p.waiting.Seconds()))
	ui.Write(dst, cancel, row(40), text.Style{Color: ui.Mist, Align: text.Centre})
}
