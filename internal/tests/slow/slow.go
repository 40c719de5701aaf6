// Package slow keeps the emulators, the browser and long searches out of a plain go test.
package slow

import (
	"os"
	"runtime"
	"testing"
	"time"
)

// Wanted reports whether the slow tests were asked for, by setting LEDGE_SLOW.
func Wanted() bool { return os.Getenv("LEDGE_SLOW") != "" }

// Test skips a test unless the slow ones are wanted.
func Test(t testing.TB) {
	t.Helper()
	if !Wanted() {
		t.Skip("it is slow; set LEDGE_SLOW=1 to run it")
	}
}

// ProcessorTime returns what the process spends on some work, which a busy machine changes far less than the clock's time.
func ProcessorTime(work func()) time.Duration {
	runtime.GC() // so that it pays for no earlier work's garbage
	start := Spent()
	work()
	return Spent() - start
}
