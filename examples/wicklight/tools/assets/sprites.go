package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
)

// A picture is drawn in letters, each of which becomes a square of this many pixels.
const scale = 2

var palette = map[byte]uint32{
	'k': 0x0b0a12, 'd': 0x1b1d2e, 's': 0x2c3347, 'm': 0x465269, 'l': 0x74849a, 'w': 0xc9d3d8, 'b': 0xf2e8cf,
	'y': 0xffd166, 'o': 0xf08a3c, 'r': 0xc2383a, 'R': 0x6e1f35, 'g': 0x4f8f7b, 'G': 0x2b5450, 'p': 0xa783cc,
	'P': 0x5b3f86, 'n': 0x8a5f3a, 'N': 0x45301f,
}

// paint makes a PNG from the letter at each place. One that isn't in the palette is transparent.
func paint(width, height int, letter func(x, y int) byte) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width*scale, height*scale))
	for y := range height * scale {
		for x := range width * scale {
			if rgb, ok := palette[letter(x/scale, y/scale)]; ok {
				picture.SetNRGBA(x, y, color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
			}
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		panic(err) // a buffer takes anything
	}
	return out.Bytes()
}

// frame is rows of letters.
type frame []string

func (f frame) at(x, y int) byte {
	if y < 0 || y >= len(f) || x < 0 || x >= len(f[y]) {
		return '.'
	}
	return f[y][x]
}

// sheet is a drawing in sprites.txt: a line with its name and a tag for each frame, and then the frames side by side.
type sheet struct {
	tags   []string
	frames []frame
}

//go:embed sprites.txt
var drawings string

func sheets() map[string]sheet {
	all := map[string]sheet{}
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(drawings, "\r", "")), "\n\n") {
		lines := strings.Split(block, "\n")
		heading := strings.Fields(lines[0])
		s := sheet{tags: heading[1:], frames: make([]frame, len(heading)-1)}
		for _, line := range lines[1:] {
			for i, row := range strings.Fields(line) {
				s.frames[i] = append(s.frames[i], row)
			}
		}
		all[heading[0]] = s
	}
	return all
}

func (s sheet) size() (width, height int) { return len(s.frames[0][0]), len(s.frames[0]) }

func (s sheet) png() []byte {
	width, height := s.size()
	return paint(width*len(s.frames), height, func(x, y int) byte { return s.frames[x/width].at(x%width, y) })
}

// json describes the sheet as Aseprite would. Neighbours with one tag are one animation, and "run/90" lasts 90 ms.
func (s sheet) json() []byte {
	width, height := s.size()
	var frames, tags []string
	first := 0
	for i, tag := range s.tags {
		name, duration, timed := strings.Cut(tag, "/")
		if !timed {
			duration = "160"
		}
		frames = append(frames, fmt.Sprintf(`{"frame": {"x": %d, "y": 0, "w": %d, "h": %d}, "duration": %s}`, i*width*scale, width*scale,
			height*scale, duration))
		if i == len(s.tags)-1 || s.tags[i+1] != tag {
			tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %d}`, name, first, i))
			first = i + 1
		}
	}
	const layout = "{\"frames\": [\n  %s\n], \"meta\": {\"frameTags\": [\n  %s\n]}}\n"
	return fmt.Appendf(nil, layout, strings.Join(frames, ",\n  "), strings.Join(tags, ",\n  "))
}

func pictures() files {
	all := sheets()
	made := files{
		"icon.png":                     paint(32, 32, func(x, y int) byte { return all["knight"].frames[0].at(x/2, y/2) }),
		"assets/themes/keep/tiles.png": paint(12*cell, 15*cell, tileset(all["tiles"])),
		"assets/themes/keep/wall.png":  paint(320, 180, wall),
	}
	delete(all, "tiles")
	for name, s := range all {
		made["assets/sprites/"+name+".png"] = s.png()
		made["assets/sprites/"+name+".json"] = s.json()
	}
	return made
}
