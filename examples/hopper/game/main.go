// Command game is Ledge with the hopper added: go run ./examples/hopper/game play pond.
package main

import (
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/examples/hopper"
)

func main() { app.Main(hopper.Plugin) }
