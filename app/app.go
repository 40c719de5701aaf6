// Package app is the whole game and every command, with a developer's plugins added.
package app

import (
	"io"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/cli/process"
)

// Main runs the command line of the process, and exits with its status. Call it from func main.
func Main(plugins ...ledge.Plugin) {
	process.Main("Ledge", func(args []string, stdout, stderr io.Writer) int { return Run(args, stdout, stderr, plugins...) })
}

// Run runs one command line, given without the program's name. It returns the exit status: 0 for success, 1 for
// bad content or a failed check, and 2 for bad usage. A process can open the window only once.
func Run(args []string, stdout, stderr io.Writer, plugins ...ledge.Plugin) int {
	return cli.Run(args, stdout, stderr, plugins...)
}
