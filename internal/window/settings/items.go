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
	set := g.Settings
	return append(items,
		shell.MenuItem(shell.SettingsName, "back", shell.Button("Back", (*view.Session).Close)),
		shell.MenuItem(sound, "music", slider("Music", "The tunes of the worlds and the menus.", prefs.VolumeRange, &set.Music)),
		shell.MenuItem(sound, "effects", slider("Effects", "Jumps, stomps, gems and everything else.", prefs.VolumeRange, &set.Sounds)),
		shell.MenuItem(display, "full_screen", toggle("Full screen", "F11 does this too.", &set.FullScreen)),
		shell.MenuItem(display, "reduce_shake", toggle("Reduce shake", "Keeps the camera steady on landings and slams.", &set.ReduceShake)),
		shell.MenuItem(display, "reduce_flashing", toggle("Reduce flashing", "Softens flashes and blinking.", &set.ReduceFlashing)),
		shell.MenuItem(display, "ghost", toggle("Ghost", "Race against your fastest run.", &set.Ghost)),
		shell.MenuItem(touchPage, "size", slider("Button size", "The controls that appear in a level.",
			prefs.TouchSizeRange, &set.TouchSize)),
		shell.MenuItem(looking, "sensitivity_x", slider("Sideways sensitivity", "How far the right stick or the mouse moves the view.",
			prefs.SensitivityRange, &set.LookX.Sensitivity)),
		shell.MenuItem(looking, "invert_x", toggle("Invert sideways", "Push left to look right.", &set.LookX.Invert)),
		shell.MenuItem(looking, "sensitivity_y", slider("Up and down sensitivity", "Holding up or down at rest looks that way too.",
			prefs.SensitivityRange, &set.LookY.Sensitivity)),
		shell.MenuItem(looking, "invert_y", toggle("Invert up and down", "Push up to look down.", &set.LookY.Invert)),
		shell.MenuItem(assists, "speed", slider("Game speed", "Slows everything down.", prefs.SpeedRange, &set.Assists.Speed)),
		shell.MenuItem(assists, "invincible", toggle("Invincibility", "Enemies and spikes can't hurt you. Pits still can.",
			&set.Assists.Invincible)),
		shell.MenuItem(assists, "rewind", toggle("Rewind", "Hold a key to run time backward.", &set.Assists.Rewind)),
	)
}

func toggle(label, help string, setting *bool) shell.ShowItem {
	return func(*view.Session) view.Item {
		return shell.Explained(help, view.Toggle(label, *setting, func(on bool) { *setting = on }))
	}
}

func slider(label, help string, within view.Range, setting *int) shell.ShowItem {
	return func(*view.Session) view.Item {
		return shell.Explained(help, view.Slider(label, *setting, within, func(value int) { *setting = value }))
	}
}
