// Command ledge is the game, and the tools to mod it.
package main

import "github.com/ledge-engine/ledge/app"

func main() { app.Main() }
