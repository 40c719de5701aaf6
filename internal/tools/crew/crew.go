// Package crew runs goroutines whose panics come back to the one that waits for them, where they can be recovered.
package crew

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Group is a [sync.WaitGroup] for work that runs a plugin's code.
type Group struct {
	all   sync.WaitGroup
	first atomic.Pointer[string]
}

// Go runs work in a new goroutine.
func (g *Group) Go(work func()) {
	g.all.Go(func() {
		defer func() {
			cause := recover()
			if cause != nil {
				g.first.CompareAndSwap(nil, new(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
			}
		}()
		work()
	})
}

// Wait returns when all the work has ended. If any panicked it panics too, with the first cause and then its stack.
func (g *Group) Wait() {
	g.all.Wait()
	cause := g.first.Load()
	if cause != nil {
		panic(*cause)
	}
}
