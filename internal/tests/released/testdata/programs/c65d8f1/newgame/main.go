// This is a game made with Ledge. It has every command of ledge itself:
//
//	go run .                  play it
//	go run . play first       play one level
//	go run . check --strict   find mistakes in its content
//	go run . schema           write schemas/, which gives an editor completion for the YAML
//
// This builds it for every system and for the web, into dist/:
//
//	go run github.com/ledge-engine/ledge/tools/release
package main

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/world"
)

// The game sees only what is named here. Add assets or actions.yaml when you have them.
//
//go:embed archetypes levels campaign.yaml
var content embed.FS

//go:embed icon.png
var icon []byte

var plugin = ledge.Plugin{
	Name:       "game",
	Content:    content,
	Components: []world.AnyComponent{Sneak},
	Systems: []world.System{
		{Name: "sneak", After: "patrol", Run: sneak},
	},
}

var game = app.Game{
	Name: "ember",
	// The ID names the folder of players' saves, so keep it once the game is released.
	ID:      "ember",
	Version: "0.1.0",
	Icon:    icon,
	Plugins: []ledge.Plugin{plugin},
	// This leaves out Ledge's levels and campaign. Its archetypes, art and sounds stay usable.
	Standalone: true,
}

func main() { game.Main() }
