//go:build !unix

package slow

import "time"

var began = time.Now()

// Spent is here the clock's time since the process began.
func Spent() time.Duration { return time.Since(began) }
