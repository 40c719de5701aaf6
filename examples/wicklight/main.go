// Wicklight is a small game made with Ledge: a knight with a lantern, in a keep whose fire has gone out.
package main

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

//go:generate go run ./tools/assets

//go:embed archetypes assets levels campaign.yaml
var content embed.FS

//go:embed icon.png
var icon []byte

// plugin is the simulation: what the solver, the tests and recordings see.
var plugin = ledge.Plugin{
	Name:       "wicklight",
	Content:    content,
	Components: []world.AnyComponent{Turret, Glow},
	Systems:    []world.System{{Name: "turrets", After: "hazard", Run: fireTurrets}},
	Events:     []world.AnyEvent{Fired},
	Lints:      []world.Lint{{Name: "turrets", Level: lintTurrets}},
	Variables:  []world.Variable{coins, heart, edge, wick},
	Signals:    []string{shopSignal},
}

// looks is what only a player sees.
var looks = view.Plugin{
	Name:    "wicklight",
	Passes:  []view.Pass{lantern},
	Layers:  []view.Layer{beams},
	HUD:     []view.HUDItem{candles, purse, relics, bossBar},
	Screens: []view.Screen{title, shop, ending},
	Removes: []string{"hud.deaths", "hud.energy", "hud.clock", "hud.banner", "health_bars", "levels", "results"},
	OnTick:  openShop,
}

var game = app.Game{
	Name:       "Wicklight",
	ID:         "wicklight",
	Version:    "1.0.0",
	Icon:       icon,
	Plugins:    []ledge.Plugin{plugin},
	Views:      []view.Plugin{looks},
	Standalone: true,
}

func main() { game.Main() }
