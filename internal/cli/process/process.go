// Package process runs a game as a whole process, which may have been started with no terminal to print to.
package process

import (
	"fmt"
	"io"
	"os"
	"strings"
)

// Main runs the command line, and exits with its status. Where nobody would see why it failed, a dialog of this title says.
func Main(title string, run func(args []string, stdout, stderr io.Writer) int) {
	if isHeard() {
		os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(unheard(func(stderr io.Writer) int { return run(os.Args[1:], os.Stdout, stderr) }, func(text string) { alert(title, text) }))
}

func unheard(run func(stderr io.Writer) int, alert func(text string)) (status int) {
	var said tail
	defer func() {
		if cause := recover(); cause != nil {
			status = 2 // as Go's own
			fmt.Fprintln(&said, "panic:", cause)
		}
		if text := strings.TrimSpace(strings.ToValidUTF8(string(said), "")); status != 0 && text != "" {
			alert(strings.ReplaceAll(text, "\x00", ""))
		}
	}()
	return run(&said)
}

// tail keeps as much of the end of what is written as fits a dialog.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	const most = 1500
	*t = append(*t, text...)
	*t = (*t)[max(len(*t)-most, 0):]
	return len(text), nil
}
