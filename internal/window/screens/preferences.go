package screens

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/view"
)

var settingsPages = []string{"Sound", "Display", "Controls", "Touch", "Looking", "Assists", "Save"}

// settingsItems are the list of pages, and the rows of each but Controls.
func (g *game) settingsItems() (items []view.MenuItem) {
	for _, page := range settingsPages {
		name := strings.ToLower(page)
		show := button(page, func(*view.Session) { g.enterPage(settingsName + "." + name) })
		if settingsName+"."+name == touchPage && !inBrowser {
			show = func(*view.Session) view.Item { return view.Item{} }
		}
		items = append(items, menuItem(settingsName, name, show))
	}
	const sound, display, looking, assists = "settings.sound", "settings.display", "settings.looking", "settings.assists"
	type settings = save.Settings
	return append(items,
		menuItem(settingsName, "back", button("Back", (*view.Session).Close)),
		menuItem(sound, "music", g.slider("Music", "The tunes of the worlds and the menus.",
			save.VolumeRange, func(s *settings) *int { return &s.Music })),
		menuItem(sound, "effects", g.slider("Effects", "Jumps, stomps, gems and everything else.",
			save.VolumeRange, func(s *settings) *int { return &s.Sounds })),
		menuItem(display, "full_screen", g.toggle("Full screen", "F11 does this too.",
			func(s *settings) *bool { return &s.FullScreen })),
		menuItem(display, "reduce_shake", g.toggle("Reduce shake", "Keeps the camera steady on landings and slams.",
			func(s *settings) *bool { return &s.ReduceShake })),
		menuItem(display, "reduce_flashing", g.toggle("Reduce flashing", "Softens flashes and blinking.",
			func(s *settings) *bool { return &s.ReduceFlashing })),
		menuItem(display, "ghost", g.toggle("Ghost", "Race against your fastest run.",
			func(s *settings) *bool { return &s.Ghost })),
		menuItem(touchPage, "size", g.slider("Button size", "The controls that appear after a touch.",
			save.TouchSizeRange, func(s *settings) *int { return &s.TouchSize })),
		menuItem("settings.save", "export", g.exportItem),
		menuItem("settings.save", "import", g.importItem),
		menuItem(looking, "sensitivity_x", g.slider("Sideways sensitivity", "How far the right stick or the mouse moves the view.",
			save.SensitivityRange, func(s *settings) *int { return &s.LookX.Sensitivity })),
		menuItem(looking, "invert_x", g.toggle("Invert sideways", "Push left to look right.",
			func(s *settings) *bool { return &s.LookX.Invert })),
		menuItem(looking, "sensitivity_y", g.slider("Up and down sensitivity", "Holding up or down at rest looks that way too.",
			save.SensitivityRange, func(s *settings) *int { return &s.LookY.Sensitivity })),
		menuItem(looking, "invert_y", g.toggle("Invert up and down", "Push up to look down.",
			func(s *settings) *bool { return &s.LookY.Invert })),
		menuItem(assists, "speed", g.slider("Game speed", "Slows everything down.",
			save.SpeedRange, func(s *settings) *int { return &s.Assists.Speed })),
		menuItem(assists, "invincible", g.toggle("Invincibility", "Enemies and spikes can't hurt you. Pits still can.",
			func(s *settings) *bool { return &s.Assists.Invincible })),
		menuItem(assists, "rewind", g.toggle("Rewind", "Hold a key to run time backward.",
			func(s *settings) *bool { return &s.Assists.Rewind })),
	)
}

func (g *game) toggle(label, help string, field func(*save.Settings) *bool) showItem {
	return func(*view.Session) view.Item {
		setting := field(&g.store.Settings)
		item := view.Toggle(label, *setting, func(on bool) { *setting = on })
		item.Help = help
		return item
	}
}

func (g *game) slider(label, help string, within save.Range, field func(*save.Settings) *int) showItem {
	return func(*view.Session) view.Item {
		setting, percent := field(&g.store.Settings), view.Range{Min: within.Min, Max: within.Max, Step: within.Step, Unit: "%"}
		item := view.Slider(label, *setting, percent, func(value int) { *setting = value })
		item.Help = help
		return item
	}
}
