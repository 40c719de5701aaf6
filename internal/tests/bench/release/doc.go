// Package release holds the benchmarks that compare today's code with the release c65d8f1, on that release's level files.
// They build a program against each, run the two in turns, and measure processor time. They need a clone, and Unix.
package release
