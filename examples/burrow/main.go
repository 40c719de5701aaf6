// Burrow is a short roguelite made with Ledge: a mole digs down through floors that come from a seed.
package main

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

//go:embed archetypes assets locales actions.yaml campaign.yaml
var content embed.FS

//go:embed icon.png
var icon []byte

// plugin is the simulation: what the solver, the tests and recordings see.
var plugin = ledge.Plugin{
	Name:    "burrow",
	Content: content,
	Words:   []world.Word{brain.NewAction[*dig]("dig", "Clears the earth ahead, or above or below if that way is held.")},
	Events:  []world.AnyEvent{dug},
}

// looks is what only a player sees, and what is saved for them.
var looks = view.Plugin{
	Name:       "burrow",
	Saves:      []view.AnySaved{profile, run, gloom},
	Screens:    []view.Screen{title, descent, journal, ending},
	Menus:      []view.MenuItem{startRow, journalRow},
	Pages:      []view.SettingsPage{settings},
	HUD:        []view.HUDItem{depthGauge},
	Passes:     []view.Pass{lamp},
	Transition: &iris,
	Removes:    []string{"levels", "hud.gems", "hud.deaths", "hud.clock", "hud.banner", "pause.checkpoint", "ghost"},
	OnEnd:      endFloor,
	CanRestart: func(*view.Session) bool { return false },
}

var game = app.Game{
	Name:       "Burrow",
	ID:         "burrow",
	Version:    "1.0.0",
	Icon:       icon,
	Plugins:    []ledge.Plugin{plugin},
	Views:      []view.Plugin{looks},
	Standalone: true,
}

func main() { game.Main() }
