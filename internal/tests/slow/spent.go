//go:build unix

package slow

import (
	"syscall"
	"time"
)

// Spent returns the processor time that the process has had.
func Spent() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for other arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
