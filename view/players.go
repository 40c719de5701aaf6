package view

import (
	"image/color"

	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/world"
)

// PlayerColor returns the colour that marks the player in a slot, from 0 to 3, when several play.
func PlayerColor(slot int) color.Color {
	return render.PlayerColors[min(max(slot, 0), world.MaxPlayers-1)]
}

// KeyOf is [Frame.Key] for the player in a slot. It is "" if nobody is in it.
func (f *Frame) KeyOf(slot int, action string) string {
	if slot < 0 || slot >= world.MaxPlayers || f.source.KeyOf == nil {
		return ""
	}
	return f.source.KeyOf(slot, action)
}
