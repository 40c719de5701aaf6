package hud

import (
	"image"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

func lives(f *view.Frame) view.Widget {
	if components.LivesOf(f.World()) == nil {
		return view.Widget{}
	}
	return f.Counter(icon("life"), "×"+strconv.Itoa(components.LivesLeft.Get(f.World())))
}

// letterbox slides bars in over the top and the bottom while a scene is on.
func letterbox(f *view.Frame) view.Widget {
	const slide, tall = 0.3, 26
	w := f.World()
	show := engine.Shows.Peek(w)
	in := min(max(f.Seconds+w.Dt()-float64(show.Since-1)*w.Dt(), 0)/slide, 1)
	if !show.On {
		in = 1 - in
	}
	if show.Since == 0 || in == 0 {
		return view.Widget{}
	}
	return view.Widget{Draw: func(image.Point) {
		if show.Skipping && !show.Waiting {
			f.Fill(f.Screen.Bounds(), ui.Faded(ui.Ink, 0.85)) // what races by would flicker
		}
		deep := int(in * tall)
		f.Fill(ui.Box(0, 0, display.Width, deep), ui.Ink)
		f.Fill(ui.Box(0, display.Height-deep, display.Width, deep), ui.Ink)
	}}
}

// skip says how to skip a scene, over a line that fills while the key is held.
func skip(f *view.Frame) view.Widget {
	w := f.World()
	show := engine.Shows.Peek(w)
	if !show.On || !show.Skippable || show.Skipping {
		return view.Widget{}
	}
	words, style := lang.Text("Hold {key} to skip", f.Key("jump")), view.TextStyle{Color: ui.Mist, Outline: ui.Ink}
	size := text.Size(words)
	return view.Widget{Size: size.Add(image.Pt(0, 4)), Draw: func(at image.Point) {
		f.Text(words, at, style)
		f.Fill(ui.Box(at.X, at.Y+size.Y+1, size.X*show.Held/w.Ticks(engine.SkipTime), 2), ui.Gold)
	}}
}
