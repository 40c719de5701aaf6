package level

import (
	"time"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

// Tools are left out of the web build, which has no files to watch.
type Tools struct{}

func (Tools) Stop()                                                   {}
func (Tools) Start(*shell.Shell)                                      {}
func (Tools) Update(f controls.Frame, _ time.Duration) controls.Frame { return f }
func (Tools) DrawLayer(*view.Frame)                                   {}
