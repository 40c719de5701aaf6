package saves

import (
	"errors"
	"slices"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// offer is a file to import, with what the player has chosen to do with it.
type offer struct {
	*Transfer
	name          string
	in            *save.Import
	settings      prefs.Settings
	placings      play.Placings
	takesSettings bool
}

func (o *offer) rows(s *view.Session) []view.Item {
	items, changes := []view.Item{view.Label(o.name)}, o.takesSettings || !o.Play.Store.Shared.Same(o.Play.SharedAfter(o.in, false))
	for n, game := range o.in.Slots {
		if o.in.Newer[n] {
			items = append(items, view.Label(lang.Text("Its slot {slot} is from a newer version of the game, and is left out.", n+1)))
		} else if !game.Empty() {
			items = append(items, o.choice(n), view.Label("    "+o.effect(n)))
		}
		changes = changes || o.placings[n].Slot != play.LeftOut
	}
	if o.in.HasSettings {
		items = append(items,
			view.Toggle(lang.Text("Take its settings in place of yours"), o.takesSettings, func(on bool) { o.takesSettings = on }))
	}
	take := view.Button(lang.Text("Import"), func() {
		s.Close()
		o.take()
	})
	if take.Disabled = !changes || o.placings.Clash(); o.placings.Clash() {
		take.Label = lang.Text("Two games can't go to the same slot")
	}
	return append(items, view.Button(lang.Text("Cancel"), s.Close), take)
}

// choice is the row that says where one of the file's slots goes.
func (o *offer) choice(n int) view.Item {
	options, titles := []play.Placing{{Slot: play.LeftOut}}, []string{lang.Text("Leave it out")}
	for to, slot := range o.Play.Store.Slots {
		switch {
		case !slot.Replaceable():
		case slot.Empty():
			options, titles = append(options, play.Placing{Slot: to}), append(titles, lang.Text("Into slot {slot}", to+1))
		default:
			options = append(options, play.Placing{Slot: to}, play.Placing{Slot: to, RecordsOnly: true})
			titles = append(titles, lang.Text("Replace slot {slot}", to+1), lang.Text("Records to slot {slot}", to+1))
		}
	}
	label := lang.Text("Its slot {slot}: {progress}", n+1, describe(o.Shell, o.in.Slots[n]))
	item := view.Choice(label, titles, slices.Index(options, o.placings[n]), func(chosen int) { o.placings[n] = options[chosen] })
	item.Help = lang.Text("Choose where this game goes.")
	return item
}

// effect says what that would change.
func (o *offer) effect(n int) string {
	p, game, slots := o.placings[n], o.in.Slots[n], o.Play.Store.Slots[:]
	switch has := slices.IndexFunc(slots, func(slot *save.Slot) bool { return slot.Same(game) }); {
	case p.Slot == play.LeftOut && has >= 0:
		return lang.Text("You have this game already, in slot {slot}.", has+1)
	case p.Slot == play.LeftOut:
		return lang.Text("Nothing changes.")
	case p.RecordsOnly:
		ours := slots[p.Slot].Progress
		return lang.Text("New or better records for slot {slot}: {count}. All else there stays.", p.Slot+1, ours.Finish(game.Records...))
	}
	return replaces(o.Shell, p.Slot)
}

func (o *offer) take() {
	undo, err := o.Play.Import(o.in, o.placings)
	if undoSlots := undo; err == nil {
		var undoShared func() error
		undoShared, err = o.Play.ImportShared(o.in, o.takesSettings)
		undo = func() error { return errors.Join(undoSlots(), undoShared()) }
	}
	o.undo = undo
	if was := o.Settings.Settings; o.takesSettings && err == nil {
		o.use(o.settings)
		o.undo = func() error {
			o.use(was)
			return errors.Join(undo(), o.Play.UseSlot(was.Slot))
		}
	}
	if to := o.placings[o.settings.Slot].Slot; o.takesSettings && err == nil && to != play.LeftOut {
		o.Fail(o.Play.UseSlot(to))
	}
	Tell(o.Shell, err, lang.Text("Imported. Settings → Save can undo that."))
}

func (g *Transfer) use(settings prefs.Settings) {
	settings.FullScreen, settings.Slot = g.Settings.FullScreen, g.Settings.Slot // these belong to the device
	g.Settings.Settings = settings
	g.Settings.Offer(g.Play.Library.Actions, g.Play.Library.OfferedActions())
}
