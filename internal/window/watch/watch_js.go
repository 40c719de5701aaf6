package watch

import "errors"

// Watcher can't be made in a browser.
type Watcher struct{}

// New fails: a browser has no files.
func New() (*Watcher, error) { return nil, errors.New("a browser has no files to watch") }

// Add is never called in a browser.
func (*Watcher) Add(...string) error { return errors.ErrUnsupported }

// Changed is never called in a browser.
func (*Watcher) Changed() bool { return false }

// Close is never called in a browser.
func (*Watcher) Close() error { return errors.ErrUnsupported }
