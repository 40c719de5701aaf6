package settings

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var settingsPages = []string{lang.Mark("Sound"), lang.Mark("Display"), lang.Mark("Controls"), lang.Mark("Touch"), lang.Mark("Looking"),
	lang.Mark("Assists"), lang.Mark("Save")}

// Items are the list of pages, and the rows of each but Controls.
func Items(g *shell.Shell) (items []view.MenuItem) {
	for _, page := range settingsPages {
		name := strings.ToLower(page)
		show := shell.Button(page, func(*view.Session) { EnterPage(g, shell.SettingsName+"."+name) })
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
		shell.MenuItem(shell.SettingsName, "back", shell.Button(lang.Mark("Back"), (*view.Session).Close)),
		shell.MenuItem(sound, "music",
			slider(lang.Mark("Music"), lang.Mark("The tunes of the worlds and the menus."), prefs.VolumeRange, &set.Music)),
		shell.MenuItem(sound, "effects",
			slider(lang.Mark("Effects"), lang.Mark("Jumps, stomps, gems and everything else."), prefs.VolumeRange, &set.Sounds)),
		shell.MenuItem(display, "full_screen", toggle(lang.Mark("Full screen"), lang.Mark("F11 does this too."), &set.FullScreen)),
		shell.MenuItem(display, "reduce_shake",
			toggle(lang.Mark("Reduce shake"), lang.Mark("Keeps the camera steady on landings and slams."), &set.ReduceShake)),
		shell.MenuItem(display, "reduce_flashing",
			toggle(lang.Mark("Reduce flashing"), lang.Mark("Softens flashes and blinking."), &set.ReduceFlashing)),
		shell.MenuItem(display, "ghost", toggle(lang.Mark("Ghost"), lang.Mark("Race against your fastest run."), &set.Ghost)),
		shell.MenuItem(touchPage, "size", slider(lang.Mark("Button size"), lang.Mark("The controls that appear in a level."),
			prefs.TouchSizeRange, &set.TouchSize)),
		shell.MenuItem(looking, "sensitivity_x",
			slider(lang.Mark("Sideways sensitivity"), lang.Mark("How far the right stick or the mouse moves the view."),
				prefs.SensitivityRange, &set.LookX.Sensitivity)),
		shell.MenuItem(looking, "invert_x", toggle(lang.Mark("Invert sideways"), lang.Mark("Push left to look right."), &set.LookX.Invert)),
		shell.MenuItem(looking, "sensitivity_y",
			slider(lang.Mark("Up and down sensitivity"), lang.Mark("Holding up or down at rest looks that way too."),
				prefs.SensitivityRange, &set.LookY.Sensitivity)),
		shell.MenuItem(looking, "invert_y", toggle(lang.Mark("Invert up and down"), lang.Mark("Push up to look down."), &set.LookY.Invert)),
		shell.MenuItem(assists, "speed",
			slider(lang.Mark("Game speed"), lang.Mark("Slows everything down."), prefs.SpeedRange, &set.Assists.Speed)),
		shell.MenuItem(assists, "invincible",
			toggle(lang.Mark("Invincibility"), lang.Mark("Enemies and spikes can't hurt you. Pits still can."),
				&set.Assists.Invincible)),
		shell.MenuItem(assists, "rewind", toggle(lang.Mark("Rewind"), lang.Mark("Hold a key to run time backward."), &set.Assists.Rewind)),
	)
}

func toggle(label, help string, setting *bool) shell.ShowItem {
	return func(*view.Session) view.Item {
		return shell.Explained(lang.Text(help), view.Toggle(lang.Text(label), *setting, func(on bool) { *setting = on }))
	}
}

func slider(label, help string, within view.Range, setting *int) shell.ShowItem {
	return func(*view.Session) view.Item {
		return shell.Explained(lang.Text(help), view.Slider(lang.Text(label), *setting, within, func(value int) { *setting = value }))
	}
}
