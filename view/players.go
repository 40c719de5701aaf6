package view

import (
	"image/color"

	"github.com/ledge-engine/ledge/world"
)

var playerColors = [world.MaxPlayers]color.RGBA{
	{0xff, 0x6b, 0x5e, 0xff}, {0x4f, 0xc8, 0xff, 0xff}, {0x8c, 0xf0, 0x5a, 0xff}, {0xf0, 0x8c, 0xff, 0xff},
}

// PlayerColor returns the colour that marks the player in a slot, from 0 to 3, when several play.
func PlayerColor(slot int) color.Color {
	return playerColors[min(max(slot, 0), world.MaxPlayers-1)]
}

// KeyOf is [Frame.Key] for the player in a slot. It is "" if nobody is in it.
func (f *Frame) KeyOf(slot int, action string) string {
	if slot < 0 || slot >= world.MaxPlayers {
		return ""
	}
	return f.source.KeyOf(slot, action)
}
