// Package bench holds the benchmarks behind docs/performance.md. Each runs the things that it compares in turns,
// and reports their ratio.
package bench
