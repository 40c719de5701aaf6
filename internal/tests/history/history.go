// Package history gives a test the files of a release.
package history

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os/exec"
	"strings"
	"testing"
)

// The releases.
const (
	First  = "69880c5"
	Second = "c65d8f1"
)

// Files returns what matches some of git's path patterns in a commit of the clone at root.
func Files(t testing.TB, root, commit string, patterns ...string) fs.FS {
	t.Helper()
	var stderr strings.Builder
	args := []string{"-c", "core.autocrlf=false", "archive", "--format=zip", "-0", commit, "--"}
	cmd := exec.CommandContext(t.Context(), "git", append(args, patterns...)...)
	cmd.Dir, cmd.Stderr = root, &stderr
	data, err := cmd.Output()
	if err != nil {
		t.Fatalf("this test needs the commit %s; in a shallow clone, run git fetch --unshallow (%v)\n%s", commit, err, &stderr)
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return files
}
