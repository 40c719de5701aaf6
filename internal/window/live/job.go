package live

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
)

// job is work in the background, of which only the latest attempt counts.
type job[T any] struct {
	current *attempt[T]
	// ended is closed when the last attempt has ended, even if that was stopped.
	ended chan struct{}
}

type attempt[T any] struct {
	cancel  context.CancelFunc
	result  atomic.Pointer[T]
	failure atomic.Pointer[error]
	told    bool
}

// start cancels the last attempt, and begins another when that has ended. What work publishes must never change.
func (j *job[T]) start(name string, work func(ctx context.Context, publish func(T))) {
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	a, before, ended := &attempt[T]{cancel: cancel}, j.ended, make(chan struct{})
	j.current, j.ended = a, ended
	go func() {
		defer close(ended)
		defer func() {
			cause := recover()
			if cause != nil {
				brief, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
				a.failure.Store(new(fmt.Errorf("%s stopped at a panic: %s", name, brief)))
			}
		}()
		if before != nil {
			<-before
		}
		if ctx.Err() == nil {
			work(ctx, func(result T) { a.result.Store(&result) })
		}
	}()
}

func (j *job[T]) stop() {
	if j.current != nil {
		j.current.cancel()
		j.current = nil
	}
}

func (j *job[T]) busy() bool {
	select {
	case <-j.ended:
		return false
	default:
		return j.ended != nil
	}
}

// latest returns what was last published, or the zero value.
func (j *job[T]) latest() (result T) {
	if j.current == nil || j.current.result.Load() == nil {
		return result
	}
	return *j.current.result.Load()
}

func (j *job[T]) failed() bool { return j.current != nil && j.current.failure.Load() != nil }

func (j *job[T]) takeFailure() error {
	if !j.failed() || j.current.told {
		return nil
	}
	j.current.told = true
	return *j.current.failure.Load()
}
