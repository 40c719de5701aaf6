// Console is the .com beside a game's .exe on Windows. A prompt doesn't wait for a program that has no console window, but
// it prefers a .com of the same name. So this runs the game, waits, and passes on its exit status.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
)

func main() {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the game hears Ctrl+C too, and may have more to say
	self, _ := os.Executable()                           // with none, the game isn't found
	game := exec.CommandContext(context.Background(), strings.TrimSuffix(self, filepath.Ext(self))+".exe", os.Args[1:]...)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := game.Run(); game.ProcessState == nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(game.ProcessState.ExitCode())
}
