// Package aseprite registers Aseprite's own files with package image, as LDtk takes them for tilesets.
//
// The picture is the first frame, with its visible layers laid over one another. Every blend mode counts as normal.
package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

func init() { image.RegisterFormat("aseprite", "????\xe0\xa5", decode, decodeConfig) }

const (
	headerSize = 128
	// mostPixels bounds what a small file can ask to have unpacked and drawn.
	mostPixels = limit.ImageSide * limit.ImageSide

	oldPaletteChunk, layerChunk, celChunk, paletteChunk, tilesetChunk = 0x0004, 0x2004, 0x2005, 0x2019, 0x2023
)

var errDamaged = errors.New("this Aseprite file is damaged or cut short; save it again")

// sprite is a file as it is read.
type sprite struct {
	size                  image.Point
	bytesInPixel          int
	opacities, groupsFade bool
	transparent           int
	palette               [256]color.NRGBA
	hasNewPalette         bool
	layers                []layer
	// groups are the latest layer at each depth.
	groups   []layer
	tilesets map[int]*reader
	cels     []cel
	pixels   int
}

type layer struct {
	visible, background bool
	opacity             float64
	tileset             int
}

// cel is one layer's part of the frame. Its pixels wait for the palette.
type cel struct {
	layer
	at       image.Point
	kind     int
	order, z int
	data     *reader
}

func readHeader(file io.Reader) (*sprite, error) {
	r := &reader{data: make([]byte, headerSize)}
	if _, err := io.ReadFull(file, r.data); err != nil {
		return nil, errDamaged
	}
	r.take(8)
	s := &sprite{size: r.size(), bytesInPixel: r.number(2) / 8, tilesets: map[int]*reader{}}
	flags := r.number(4)
	r.take(10)
	s.opacities, s.groupsFade, s.transparent = flags&1 != 0, flags&2 != 0, r.number(1)
	if s.size.X == 0 || s.size.Y == 0 || !slices.Contains([]int{1, 2, 4}, s.bytesInPixel) {
		return nil, errDamaged
	}
	return s, nil
}

func decodeConfig(file io.Reader) (image.Config, error) {
	s, err := readHeader(file)
	if err != nil {
		return image.Config{}, err
	}
	return image.Config{ColorModel: color.RGBAModel, Width: s.size.X, Height: s.size.Y}, nil
}

func decode(file io.Reader) (image.Image, error) {
	s, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	if max(s.size.X, s.size.Y) > limit.ImageSide {
		return nil, fmt.Errorf("this is past the limit of %d pixels a side; make it smaller", limit.ImageSide)
	}
	data, err := limit.ReadAll(file)
	if err != nil {
		return nil, err
	}
	r := &reader{data: data}
	frame := r.part(r.number(4) - 4)
	frame.take(12)
	for len(frame.data) > 0 {
		chunk := frame.part(frame.number(4) - 4)
		s.readChunk(chunk)
		frame.short = frame.short || chunk.short
	}
	if frame.short {
		return nil, errDamaged
	}
	slices.SortStableFunc(s.cels, func(a, b cel) int { return cmp.Or(a.order-b.order, a.z-b.z) })
	canvas := image.NewRGBA(image.Rectangle{Max: s.size})
	for _, c := range s.cels {
		picture, err := s.pictureOf(c)
		if err != nil {
			return nil, err
		}
		fade := image.NewUniform(color.Alpha{A: uint8(float64(c.opacity*255) + 0.5)})
		draw.DrawMask(canvas, picture.Rect.Add(c.at), picture, image.Point{}, fade, image.Point{}, draw.Over)
	}
	return canvas, nil
}

func (s *sprite) readChunk(r *reader) {
	switch r.number(2) {
	case layerChunk:
		s.readLayer(r)
	case celChunk:
		index, at, opacity, kind, z := r.number(2), image.Pt(r.signed(), r.signed()), r.fraction(), r.number(2), r.signed()
		r.take(5)
		if index < len(s.layers) && s.layers[index].visible {
			c := cel{s.layers[index], at, kind, index + z, z, r}
			c.opacity *= opacity
			s.cels = append(s.cels, c)
		}
	case tilesetChunk:
		s.tilesets[r.number(4)] = r
	case paletteChunk:
		r.take(4)
		first, last := r.number(4), r.number(4)
		r.take(8)
		for i := first; i <= min(last, len(s.palette)-1) && i >= 0; i++ {
			named, c := r.number(2)&1 != 0, r.take(4)
			s.palette[i], s.hasNewPalette = color.NRGBA{c[0], c[1], c[2], c[3]}, true
			if named {
				r.skipText()
			}
		}
	case oldPaletteChunk:
		for packets, i := r.number(2), 0; packets > 0 && !s.hasNewPalette && !r.short; packets-- {
			i += r.number(1)
			for range cmp.Or(r.number(1), 256) {
				c := r.take(3)
				s.palette[i%256], i = color.NRGBA{c[0], c[1], c[2], 255}, i+1
			}
		}
	}
}

func (s *sprite) readLayer(r *reader) {
	const visible, background, reference, group, tilemap = 1, 8, 64, 1, 2
	flags, kind, depth := r.number(2), r.number(2), min(r.number(2), len(s.groups))
	r.take(6)
	l := layer{visible: flags&(visible|reference) == visible, background: flags&background != 0, opacity: r.fraction()}
	if !s.opacities || kind == group && !s.groupsFade {
		l.opacity = 1
	}
	r.take(3)
	r.skipText()
	if kind == tilemap {
		l.tileset = r.number(4)
	}
	if depth > 0 {
		l.visible, l.opacity = l.visible && s.groups[depth-1].visible, l.opacity*s.groups[depth-1].opacity
	}
	s.layers, s.groups = append(s.layers, l), append(s.groups[:depth], l)
}

func (s *sprite) pictureOf(c cel) (*image.NRGBA, error) {
	const raw, compressed, tilemap = 0, 2, 3
	size := c.data.size()
	switch c.kind {
	case raw:
		return s.readPixels(bytes.NewReader(c.data.data), size, c.background)
	case compressed:
		return s.readPixels(inflated(c.data), size, c.background)
	case tilemap:
		return s.layTiles(c, size)
	}
	return nil, errDamaged // a link leads to an earlier frame, and this is the first
}

// inflated returns the rest of a chunk, unpacked. If that fails it holds nothing, which its reader reports.
func inflated(r *reader) io.Reader {
	unpacked, err := zlib.NewReader(bytes.NewReader(r.data))
	if err != nil {
		return &bytes.Reader{}
	}
	return unpacked
}

func (s *sprite) newPicture(size image.Point) (*image.NRGBA, error) {
	if area := float64(float64(size.X) * float64(size.Y)); min(size.X, size.Y) < 0 || area+float64(s.pixels) > mostPixels {
		return nil, errors.New("this Aseprite file's layers hold more than the limit of 64 million pixels; merge some")
	}
	s.pixels += size.X * size.Y
	return image.NewNRGBA(image.Rectangle{Max: size}), nil
}

func (s *sprite) readPixels(from io.Reader, size image.Point, background bool) (*image.NRGBA, error) {
	picture, err := s.newPicture(size)
	if err != nil {
		return nil, err
	}
	row := make([]byte, size.X*s.bytesInPixel)
	for y := 0; y < size.Y && size.X > 0; y++ {
		if _, err := io.ReadFull(from, row); err != nil {
			return nil, errDamaged
		}
		for x := range size.X {
			switch p := row[x*s.bytesInPixel:]; {
			case s.bytesInPixel == 4:
				picture.SetNRGBA(x, y, color.NRGBA{p[0], p[1], p[2], p[3]})
			case s.bytesInPixel == 2:
				picture.SetNRGBA(x, y, color.NRGBA{p[0], p[0], p[0], p[1]})
			case background || int(p[0]) != s.transparent:
				picture.SetNRGBA(x, y, s.palette[p[0]])
			}
		}
	}
	return picture, nil
}

// layTiles draws a cel that is made of tiles.
func (s *sprite) layTiles(c cel, cells image.Point) (*image.NRGBA, error) {
	strip, tile, err := s.readTileset(c.tileset)
	if err != nil {
		return nil, err
	}
	picture, err := s.newPicture(image.Pt(cells.X*tile.X, cells.Y*tile.Y))
	if err != nil {
		return nil, err
	}
	r := c.data
	bits, id, flipX, flipY, diagonal := r.number(2), r.number(4), r.number(4), r.number(4), r.number(4)
	r.take(10)
	data, err := limit.ReadAll(inflated(r))
	if err != nil || bits != 32 || len(data) < 4*cells.X*cells.Y {
		return nil, errDamaged
	}
	r = &reader{data: data}
	for i := range cells.X * cells.Y {
		cell, corner := r.number(4), image.Pt(i%cells.X*tile.X, i/cells.X*tile.Y)
		for j := range tile.X * tile.Y {
			x, y := j%tile.X, j/tile.X
			to := corner.Add(image.Pt(x, y))
			if cell&flipX != 0 {
				x = tile.X - 1 - x
			}
			if cell&flipY != 0 {
				y = tile.Y - 1 - y
			}
			if cell&diagonal != 0 {
				x, y = y, x
			}
			picture.SetNRGBA(to.X, to.Y, strip.NRGBAAt(x, cell&id*tile.Y+y))
		}
	}
	return picture, nil
}

// readTileset returns a tileset's tiles, each under the one before, and the size of one.
func (s *sprite) readTileset(id int) (strip *image.NRGBA, tile image.Point, err error) {
	const linked, included = 1, 2
	r := *cmp.Or(s.tilesets[id], &reader{})
	flags, count, tile := r.number(4), r.number(4), r.size()
	r.take(16)
	r.skipText()
	if flags&linked != 0 {
		r.take(8)
	}
	r.take(4)
	if flags&included == 0 || tile.X == 0 || tile.Y == 0 {
		return nil, tile, errDamaged
	}
	strip, err = s.readPixels(inflated(&r), image.Pt(tile.X, tile.Y*count), false)
	return strip, tile, err
}
