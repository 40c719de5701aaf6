package main

import (
	"image"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/view"
)

var plain = view.TextStyle{Color: bone, Outline: ink}

// candles shows health as a row of them, lit or snuffed.
var candles = view.HUDItem{Name: "candles", Replaces: "hud.health", Show: func(f *view.Frame) view.Widget {
	knight, _ := components.FirstPlayer(f.World())
	life := components.Life.Get(knight)
	if life == nil || f.World().Coop() { // hud.players shows each of several
		return view.Widget{}
	}
	names := make([]string, life.MaxHealth)
	for i := range names {
		names[i] = "snuffed"
		if i < life.Health {
			names[i] = "lit"
		}
	}
	return row(f, "candle", names)
}}

var purse = view.HUDItem{Name: "purse", Replaces: "hud.gems", Anchor: view.TopRight, Show: func(f *view.Frame) view.Widget {
	return f.Counter(view.Sprite{Sheet: "penny"}, strconv.Itoa(f.Variable(coins)))
}}

// relics shows the abilities that have been earned.
var relics = view.HUDItem{Name: "relics", Show: func(f *view.Frame) view.Widget {
	knight, _ := components.FirstPlayer(f.World())
	var names []string
	if components.Dash.Get(knight) != nil {
		names = append(names, "cloak")
	}
	if components.Slam.Get(knight) != nil {
		names = append(names, "boots")
	}
	return row(f, "relic", names)
}}

var bossBar = view.HUDItem{Name: "boss", Anchor: view.Bottom, Show: func(f *view.Frame) view.Widget {
	const width, height = 240, 24
	life := components.Life.Get(f.World().Named("snuffer"))
	if life == nil || life.Health <= 0 {
		return view.Widget{}
	}
	return view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		f.Text("The Snuffer", at, plain)
		f.Fill(image.Rect(-2, 14, width+2, height).Add(at), ink)
		f.Fill(image.Rect(0, 16, width*life.Health/life.MaxHealth, height-2).Add(at), blood)
	}}
}}

// row is some animations of one sheet, side by side.
func row(f *view.Frame, sheet string, animations []string) view.Widget {
	size := f.SpriteSize(view.Sprite{Sheet: sheet})
	return view.Widget{Size: image.Pt(size.X*len(animations), size.Y), Draw: func(at image.Point) {
		for i, animation := range animations {
			f.Sprite(view.Sprite{Sheet: sheet, Animation: animation, Seconds: f.Seconds}, at.Add(image.Pt(i*size.X, 0)))
		}
	}}
}
