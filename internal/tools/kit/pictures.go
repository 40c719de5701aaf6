package kit

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"path"
	"regexp"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const (
	tile = assets.TileSize
	// widest is the longest side of an archetype's picture, and the width of the atlas.
	widest = 512
)

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// plainName returns a name as any file system and LDtk can have it.
func plainName(name string) string {
	const longest = 80
	name = unsafeInName.ReplaceAllString(name, "_")
	return name[:min(len(name), longest)]
}

// hashOf goes by the pixels, which outlast a change of PNG encoder.
func hashOf(picture image.Image, area image.Rectangle) string {
	data := fmt.Append(nil, area.Size())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, a := picture.At(x, y).RGBA()
			data = binary.BigEndian.AppendUint64(data, uint64(r)<<48|uint64(g)<<32|uint64(b)<<16|uint64(a))
		}
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

func (w *work) writePNG(name string, picture image.Image) {
	var data bytes.Buffer
	w.fail(png.Encode(&data, picture))
	w.write(name, data.Bytes())
}

// writePicture writes a file of the kit's folder, unless the modder has painted over it.
func (w *work) writePicture(file string, picture *image.NRGBA) {
	name, hash := path.Join(w.Folder, file), hashOf(picture, picture.Rect)
	if w.read(name) != nil {
		if hash == w.record.Pictures[file] {
			return
		}
		old, err := assets.LoadImage(w.mod, name)
		if err != nil || hashOf(old, old.Bounds()) != w.record.Pictures[file] {
			w.notef("%s has been changed, so it was kept; delete it to have the new picture", name)
			return
		}
	}
	w.record.Pictures[file] = hash
	w.writePNG(name, picture)
}

// writeAtlas puts the entries' pictures into one file, and returns its size. The record's Places say where they are.
// Nothing moves, and nothing that the modder has painted is covered.
func (w *work) writeAtlas(entries []entry) image.Point {
	name := path.Join(w.Folder, atlasFile)
	var old image.Image = &image.NRGBA{}
	if w.read(name) != nil {
		loaded, err := assets.LoadImage(w.mod, name)
		if err != nil {
			w.fail(err)
			return image.Point{}
		}
		old = loaded
	}
	size := w.place(entries, old.Bounds().Size())
	if size.Y > limit.ImageSide {
		w.fail(fmt.Errorf("the pictures don't fit in %s, which is limited to %d pixels a side; use fewer or smaller archetypes",
			name, limit.ImageSide))
		return size
	}
	atlas := image.NewNRGBA(image.Rectangle{Max: size})
	copyPixels(atlas, image.Point{}, old, old.Bounds())
	changed := false
	for _, e := range entries {
		place, hash := w.record.Places[e.name], hashOf(e.picture, e.picture.Rect)
		last := w.record.Pictures[e.name]
		if place.In(old.Bounds()) && (hash == last || hashOf(old, place) != last) {
			continue
		}
		copyPixels(atlas, place.Min, e.picture, e.picture.Rect)
		w.record.Pictures[e.name], changed = hash, true
	}
	if changed {
		w.writePNG(name, atlas)
	}
	return size
}

// place finds room, in rows under all that an atlas of some size holds, for the pictures that have none.
func (w *work) place(entries []entry, size image.Point) image.Point {
	onGrid := func(n int) int { return (n + tile - 1) / tile * tile }
	size.X = max(size.X, widest)
	for _, place := range w.record.Places {
		size.Y = max(size.Y, onGrid(place.Max.Y))
	}
	at := image.Pt(0, onGrid(size.Y))
	for _, e := range entries {
		if w.record.Places[e.name].Size() == e.picture.Rect.Size() {
			continue
		}
		if at.X+e.picture.Rect.Dx() > widest {
			at = image.Pt(0, size.Y)
		}
		place := e.picture.Rect.Add(at)
		w.record.Places[e.name] = place
		at.X, size.Y = onGrid(place.Max.X), max(size.Y, onGrid(place.Max.Y))
	}
	return size
}

// copyPixels keeps the colours of translucent pixels exactly, which package draw doesn't.
func copyPixels(to *image.NRGBA, at image.Point, from image.Image, area image.Rectangle) {
	for y := range area.Dy() {
		for x := range area.Dx() {
			to.Set(at.X+x, at.Y+y, from.At(area.Min.X+x, area.Min.Y+y))
		}
	}
}

func overlay(to *image.NRGBA, at image.Point, from image.Image, area image.Rectangle) {
	draw.Draw(to, area.Sub(area.Min).Add(at), from, area.Min, draw.Over)
}
