package process

import (
	"context"
	"os"
	"os/exec"
	"strings"
)

// isHeard is false for a bundle that the Finder or the Dock has opened, as launchd is then its parent.
func isHeard() bool {
	self, _ := os.Executable() // with none, it is no bundle
	return os.Getppid() != 1 || !strings.Contains(self, ".app/Contents/MacOS/")
}

// alert gives the texts as arguments, so that they are never read as script.
func alert(title, text string) {
	const script = "on run texts\ndisplay alert (item 1 of texts) message (item 2 of texts) as critical\nend run"
	dialog := exec.CommandContext(context.Background(), "/usr/bin/osascript", "-e", script, "--", title, text)
	_ = dialog.Run() // there is nobody else to tell
}
