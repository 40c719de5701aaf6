//go:build !js

package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/screens"
)

// surround is what lies around the game. A desktop adds nothing to what Ebitengine reports.
type surround struct{}

func newSurround(*screens.Game) *surround { return &surround{} }

func (*surround) read(*controls.Devices) {}
func (*surround) show()                  {}
func (*surround) close()                 {}
func (*surround) setFullScreen(on bool)  { ebiten.SetFullscreen(on) }

func setTitle(title string) { ebiten.SetWindowTitle(title) }
