package systems_test

import (
	"flag"
	"log"
	"testing"
)

// TestMain makes the property tests repeatable. For other rooms: go test ./systems -rapid.seed 0 -rapid.checks 3000.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
