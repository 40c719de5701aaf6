package mods

import (
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// Choose implements [shell.Installer].
func (g *Installer) Choose() {
	g.chosen = save.Choose(".zip,application/zip", packs.MostZipped, packs.ErrTooLarge)
}
