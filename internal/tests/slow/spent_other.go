//go:build !unix

package slow

import "time"

// ProcessorTime is here the clock's time that some work takes.
func ProcessorTime(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}
