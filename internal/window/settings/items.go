package settings

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

var settingsPages = []string{"Sound", "Display", "Controls", "Touch", "Looking", "Assists", "Save"}

// Items are the list of pages, and the rows of each but Controls.
func Items(g *shell.Shell) (items []view.MenuItem) {
	for _, page := range settingsPages {
		name := strings.ToLower(page)
		show := shell.Button(page, func(*view.Session) { enterPage(g, shell.SettingsName+"."+name) })
		items = append(items, shell.MenuItem(shell.SettingsName, name, func(s *view.Session) view.Item {
			if shell.SettingsName+"."+name == touchPage && !shell.InBrowser && g.Finger() == 0 {
				return view.Item{}
			}
			return show(s)
		}))
	}
	const sound, display, looking, assists = "settings.sound", "settings.display", "settings.looking", "settings.assists"
	type settings = prefs.Settings
	return append(items,
		shell.MenuItem(shell.SettingsName, "back", shell.Button("Back", (*view.Session).Close)),
		shell.MenuItem(sound, "music", slider(g, "Music", "The tunes of the worlds and the menus.",
			prefs.VolumeRange, func(s *settings) *int { return &s.Music })),
		shell.MenuItem(sound, "effects", slider(g, "Effects", "Jumps, stomps, gems and everything else.",
			prefs.VolumeRange, func(s *settings) *int { return &s.Sounds })),
		shell.MenuItem(display, "full_screen", toggle(g, "Full screen", "F11 does this too.",
			func(s *settings) *bool { return &s.FullScreen })),
		shell.MenuItem(display, "reduce_shake", toggle(g, "Reduce shake", "Keeps the camera steady on landings and slams.",
			func(s *settings) *bool { return &s.ReduceShake })),
		shell.MenuItem(display, "reduce_flashing", toggle(g, "Reduce flashing", "Softens flashes and blinking.",
			func(s *settings) *bool { return &s.ReduceFlashing })),
		shell.MenuItem(display, "ghost", toggle(g, "Ghost", "Race against your fastest run.",
			func(s *settings) *bool { return &s.Ghost })),
		shell.MenuItem(touchPage, "size", slider(g, "Button size", "The controls that appear in a level.",
			prefs.TouchSizeRange, func(s *settings) *int { return &s.TouchSize })),
		shell.MenuItem(looking, "sensitivity_x", slider(g, "Sideways sensitivity", "How far the right stick or the mouse moves the view.",
			prefs.SensitivityRange, func(s *settings) *int { return &s.LookX.Sensitivity })),
		shell.MenuItem(looking, "invert_x", toggle(g, "Invert sideways", "Push left to look right.",
			func(s *settings) *bool { return &s.LookX.Invert })),
		shell.MenuItem(looking, "sensitivity_y", slider(g, "Up and down sensitivity", "Holding up or down at rest looks that way too.",
			prefs.SensitivityRange, func(s *settings) *int { return &s.LookY.Sensitivity })),
		shell.MenuItem(looking, "invert_y", toggle(g, "Invert up and down", "Push up to look down.",
			func(s *settings) *bool { return &s.LookY.Invert })),
		shell.MenuItem(assists, "speed", slider(g, "Game speed", "Slows everything down.",
			prefs.SpeedRange, func(s *settings) *int { return &s.Assists.Speed })),
		shell.MenuItem(assists, "invincible", toggle(g, "Invincibility", "Enemies and spikes can't hurt you. Pits still can.",
			func(s *settings) *bool { return &s.Assists.Invincible })),
		shell.MenuItem(assists, "rewind", toggle(g, "Rewind", "Hold a key to run time backward.",
			func(s *settings) *bool { return &s.Assists.Rewind })),
	)
}

func toggle(g *shell.Shell, label, help string, field func(*prefs.Settings) *bool) shell.ShowItem {
	return func(*view.Session) view.Item {
		setting := field(&g.Settings.Settings)
		item := view.Toggle(label, *setting, func(on bool) { *setting = on })
		item.Help = help
		return item
	}
}

func slider(g *shell.Shell, label, help string, within prefs.Range, field func(*prefs.Settings) *int) shell.ShowItem {
	return func(*view.Session) view.Item {
		setting, percent := field(&g.Settings.Settings), view.Range{Min: within.Min, Max: within.Max, Step: within.Step, Unit: "%"}
		item := view.Slider(label, *setting, percent, func(value int) { *setting = value })
		item.Help = help
		return item
	}
}
