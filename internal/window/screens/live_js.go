package screens

import (
	"time"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/view"
)

// liveTools are left out of the web build, which has no files to watch.
type liveTools struct{}

func (liveTools) Stop() {}

func (*game) startLive()                                                  {}
func (*game) updateLive(f controls.Frame, _ time.Duration) controls.Frame { return f }
func (*game) drawLive(*view.Frame)                                        {}
