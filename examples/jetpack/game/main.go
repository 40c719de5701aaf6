// Command game is Ledge with the jetpack added: go run ./examples/jetpack/game play cliff.
package main

import (
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/examples/jetpack"
)

func main() { app.Main(jetpack.Plugin) }
