package main

import (
	"fmt"
	"image"
	"strings"
)

// clip is one animation of a sheet.
type clip struct {
	name   string
	ms     int // for each frame
	once   bool
	frames []*canvas
	// tucked puts it in the spare cells of the row before. A released sheet must keep its size, as a mod may repaint
	// the PNG and keep the JSON.
	tucked bool
}

// loop makes a clip of n frames. It gives frame how far through the clip each is, from 0 to just under 1.
func loop(name string, n, ms int, frame func(t float64) *canvas) clip {
	c := clip{name: name, ms: ms}
	for i := range n {
		c.frames = append(c.frames, frame(float64(i)/float64(n)))
	}
	return c
}

// once is a loop that stays on its last frame.
func once(name string, n, ms int, frame func(t float64) *canvas) clip {
	c := loop(name, n, ms, frame)
	c.once = true
	return c
}

// frames paints each frame of a clip on a new canvas.
func frames(w, h int, paint func(c *canvas, t float64)) func(t float64) *canvas {
	return func(t float64) *canvas { return painted(w, h, func(c *canvas) { paint(c, t) }) }
}

func outlinedFrames(w, h int, edge ink, paint func(c *canvas, t float64)) func(t float64) *canvas {
	return func(t float64) *canvas { return outlined(w, h, edge, func(c *canvas) { paint(c, t) }) }
}

func tucked(c clip) clip {
	c.tucked = true
	return c
}

func still(name string, frame *canvas) clip {
	return clip{name: name, ms: 100, frames: []*canvas{frame}}
}

// flattened is the hit animation of whatever has been stomped.
func flattened(victim *canvas) clip {
	return clip{name: "hit", ms: 60, once: true, frames: []*canvas{
		victim.tinted(white, 0.85).squashed(1.05, 0.75), victim.squashed(1.2, 0.45), victim.squashed(1.25, 0.3),
		victim.squashed(1.15, 0.4), victim.squashed(1.2, 0.33), victim.tinted(white, 0.6).squashed(0.8, 0.2),
	}}
}

// layOut returns the cell where each clip starts, and the sheet's size in cells.
func layOut(clips []clip) (starts []image.Point, size image.Point) {
	var next image.Point
	for i, c := range clips {
		if i > 0 && !c.tucked {
			next = image.Pt(0, next.Y+1)
		}
		starts = append(starts, next)
		next.X += len(c.frames)
		size = image.Pt(max(size.X, next.X), next.Y+1)
	}
	return starts, size
}

// addSheet lays clips out one to a row, and describes them as Aseprite's array export would.
func (f files) addSheet(path string, clips []clip) {
	w, h := clips[0].frames[0].w, clips[0].frames[0].h
	starts, size := layOut(clips)
	sheet := newCanvas(size.X*w, size.Y*h)
	var frames, tags []string
	for n, c := range clips {
		repeat := ""
		if c.once {
			repeat = `, "repeat": "1"`
		}
		tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %d%s}`, c.name, len(frames), len(frames)+len(c.frames)-1, repeat))
		for i, frame := range c.frames {
			column, row := starts[n].X+i, starts[n].Y
			sheet.paste(frame, column*w, row*h)
			frames = append(frames, fmt.Sprintf(`{"frame": {"x": %d, "y": %d, "w": %d, "h": %d}, "duration": %d}`, column*w, row*h, w, h, c.ms))
		}
	}
	f.addPNG(path+".png", sheet.image())
	// A single frame gets no JSON, so that a mod can replace it with a PNG of any size.
	if len(frames) > 1 {
		f[path+".json"] = fmt.Appendf(nil,
			"{\"frames\": [\n  %s\n], \"meta\": {\"size\": {\"w\": %d, \"h\": %d}, \"frameTags\": [\n  %s\n]}}\n",
			strings.Join(frames, ",\n  "), sheet.w, sheet.h, strings.Join(tags, ",\n  "))
	}
}
