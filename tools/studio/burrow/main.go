// Burrow draws the smooth art and the font of examples/burrow, over those that are there.
//
//	go -C tools/studio run ./burrow
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// files maps a path in the game's folder to its content.
type files map[string][]byte

func (f files) addPNG(path string, img image.Image) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, img); err != nil {
		log.Fatal(err)
	}
	f[path] = data.Bytes()
}

// A clip is an animation. Its paint is given the share of it that has passed.
type clip struct {
	name           string
	frames, millis int
	paint          func(c canvas, t float64)
}

func still(name string, paint func(c canvas)) clip {
	return clip{name, 1, 100, func(c canvas, _ float64) { paint(c) }}
}

// addSheet lays out a row for each clip. A frame is w by h units, of scale pixels each.
func (f files) addSheet(name string, w, h, scale int, clips ...clip) {
	const gap = 2 // so that a filtered frame takes nothing from the next
	size, longest := image.Pt(w*scale, h*scale), 0
	for _, c := range clips {
		longest = max(longest, c.frames)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, longest*(size.X+gap)-gap, len(clips)*(size.Y+gap)-gap))
	var frames, tags []string
	for row, c := range clips {
		tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %d}`, c.name, len(frames), len(frames)+c.frames-1))
		for i := range c.frames {
			frame, at := newCanvas(w, h, scale), image.Pt(i*(size.X+gap), row*(size.Y+gap))
			c.paint(frame, float64(i)/float64(c.frames))
			draw.Draw(sheet, frame.Rect.Add(at), frame, image.Point{}, draw.Src)
			frames = append(frames,
				fmt.Sprintf(`{"frame": {"x": %d, "y": %d, "w": %d, "h": %d}, "duration": %d}`, at.X, at.Y, size.X, size.Y, c.millis))
		}
	}
	f.addPNG("assets/sprites/"+name+".png", sheet)
	f["assets/sprites/"+name+".json"] = fmt.Appendf(nil, "{\"frames\": [\n  %s\n], \"meta\": {\"frameTags\": [\n  %s\n]}}\n",
		strings.Join(frames, ",\n  "), strings.Join(tags, ",\n  "))
}

func main() {
	log.SetFlags(0)
	root := flag.String("root", "../../examples/burrow", "the game's folder")
	flag.Parse()
	f := files{"assets/fonts/burrow.ttf": trueType(glyphs())}
	f.addSprites()
	f.addCaves()
	for path, data := range f {
		file := filepath.Join(*root, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			log.Fatal("error: ", err)
		}
	}
}
