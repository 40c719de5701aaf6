//go:build js

// Command rollbacks tells a page what going back eight ticks and playing them again costs. Its arguments are the levels,
// and with none it plays the whole campaign.
package main

import (
	"log"
	"os"
	"slices"
	"syscall/js"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/tests/rollback"
)

func main() {
	builtin, err := registry.New(ledge.Builtin())
	if err != nil {
		log.Fatal(err)
	}
	library, problems := content.Load(builtin, content.Options{})
	if problems.Failed() {
		log.Fatal(problems)
	}
	runs, err := rollback.Runs(library, os.Args[1:]...)
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range runs {
		const every, tries = 25, 2
		times, err := rollback.Time(library, run, every, tries)
		if err != nil {
			log.Fatal(err)
		}
		slices.Sort(times)
		js.Global().Call("measured", run.Level, times[len(times)/2].Seconds()*1000, times[len(times)*9/10].Seconds()*1000)
	}
}
