package app

import (
	"fmt"
	"io"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/cli/process"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/view"
)

// Game is a game of your own, with its own window title, help text, saves and mods. Only Name is required.
type Game struct {
	// Name is what players see, such as "Ember Keep".
	Name string
	// ID names the command in messages, the folder of saves and mods, and browser storage. It is made of small
	// letters, digits and hyphens, and by default from the name: "ember-keep". If you rename a released game,
	// set it to the old one, so that players keep their saves.
	ID string
	// Version is shown on the title screen and by --version. Empty is "devel".
	Version string
	// Icon is the bytes of a PNG file, for the window.
	Icon []byte
	// Plugins add to the simulation and the content.
	Plugins []ledge.Plugin
	// Views add to how it looks: layers, shaders, the HUD, menus and screens.
	Views []view.Plugin
	// Standalone leaves out Ledge's levels, campaign and title scene. Its archetypes, art and sounds stay usable.
	Standalone bool
	// Relay is the address of the relay that Play online uses, such as "wss://play.example.com". With none, players
	// host on their own network. See docs/online.md.
	Relay string
}

// Main runs the command line of the process, and exits with its status. Call it from func main.
func (g Game) Main() { process.Main(g.Name, g.Run) }

// Run runs one command line, as the function [Run] does.
func (g Game) Run(args []string, stdout, stderr io.Writer) int {
	program, err := g.program()
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return program.Run(args, stdout, stderr)
}

func (g Game) program() (cli.Program, error) {
	id, err := identity.New(g.Name, g.ID, g.Version, g.Icon)
	if id.Relay = g.Relay; err == nil && g.Relay != "" {
		if _, err = online.RoomURL(g.Relay, "room"); err != nil {
			err = fmt.Errorf("the game's Relay can't be used: %w", err)
		}
	}
	return cli.Program{Identity: id, Plugins: g.Plugins, Views: g.Views, Standalone: g.Standalone}, err
}
