// Package seeded makes the property tests of a package that imports it repeatable.
// To try other cases: go test ./systems -rapid.seed 0 -rapid.checks 3000.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
