//go:build unix

package slow

import (
	"runtime"
	"syscall"
	"time"
)

// ProcessorTime returns what the process spends on some work, which a busy machine changes far less than the clock's time.
func ProcessorTime(work func()) time.Duration {
	now := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for other arguments
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC() // so that it pays for no earlier work's garbage
	start := now()
	work()
	return now() - start
}
