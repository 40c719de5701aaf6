// This is a game made with Ledge. It has every command of ledge itself:
//
//	go run .                  play it
//	go run . play first       play one level
//	go run . check --strict   find mistakes in its content
//	go run . schema           write schemas/, which gives an editor completion for the YAML
package main

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/world"
)

// Add assets to this line when there is such a folder, with sprites or sounds in it.
//
//go:embed archetypes levels campaign.yaml
var content embed.FS

var plugin = ledge.Plugin{
	Name:       "game",
	Content:    content,
	Components: []world.AnyComponent{Sneak},
	Systems: []world.System{
		{Name: "sneak", After: "patrol", Run: sneak},
	},
}

func main() { app.Main(plugin) }
