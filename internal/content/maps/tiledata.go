package maps

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// chunks reads a tile layer's cells. A finite layer is one chunk.
func (t *tiledReader) chunks(layer *node) (chunks []Chunk) {
	format := layer // what names the encoding and holds the chunks
	if layer.form == element {
		format = layer.get("data")
	}
	encoding, compression := Fold(format.str("encoding")), Fold(format.str("compression"))
	read := func(n, data *node, corner, size image.Point) {
		if t.reserve(n, size.X, size.Y) {
			if cells := t.decode(data, size, encoding, compression); cells != nil {
				t.translate(data, cells)
				chunks = append(chunks, Chunk{Rect: image.Rectangle{Min: corner, Max: corner.Add(size)}, Cells: cells})
			}
		}
	}
	chunked := t.extent.Empty() && layer.form == element || format.get("chunks") != nil
	for n := range format.each("chunk", "chunks") {
		chunked = true
		data := n
		if n.form != element && n.get("data") != nil {
			data = n.get("data")
		}
		read(n, data, image.Pt(n.integer("x", -farthest, 0), n.integer("y", -farthest, 0)), image.Pt(n.size("width"), n.size("height")))
	}
	switch data := layer.get("data"); {
	case data != nil && (!chunked || chunks == nil && data.get("chunk") == nil && strings.TrimSpace(data.text) != ""):
		size := image.Pt(layer.integer("width", 1, max(t.extent.Dx(), 1)), layer.integer("height", 1, max(t.extent.Dy(), 1)))
		read(layer, data, image.Pt(layer.integer("x", -farthest, 0), layer.integer("y", -farthest, 0)), size)
	case !chunked:
		layer.errorf("this tile layer has no data; save the map again from Tiled")
	}
	return chunks
}

// decode returns the global ids in data, or nil after reporting an error.
func (t *tiledReader) decode(data *node, size image.Point, encoding, compression string) []Cell {
	switch {
	case data.form == numbers || encoding == "csv":
		return data.cells(size)
	case encoding == "base64":
		raw, err := t.unpack(data.text, compression, 4*size.X*size.Y)
		if err != nil {
			data.errorf("can't read this layer of %d × %d tiles: %v; save the map again from Tiled", size.X, size.Y, err)
			return nil
		}
		cells := make([]Cell, size.X*size.Y)
		for i := range cells {
			cells[i] = Cell(binary.LittleEndian.Uint32(raw[4*i:]))
		}
		return cells
	case encoding == "" && data.form == element:
		var cells []Cell
		for tile := range data.each("tile", "") {
			cells = append(cells, tile.gid())
		}
		return data.counted(cells, len(cells), size)
	}
	data.errorf("tile data in the encoding %.40q is not supported; choose CSV or Base64 in the map's properties", encoding)
	return nil
}

// gid reads the attribute of that name, whose flips take it past the range of other numbers.
func (n *node) gid() Cell {
	v := n.get("gid")
	if v == nil {
		return 0
	}
	gid, err := parseID(strings.TrimSpace(v.text))
	if err != nil {
		v.errorf("gid is %.40q; write a tile's number", v.text)
		return 0
	}
	return Cell(gid)
}

// parseID accepts 5.0 too, as a script that rewrites a map may put it.
func parseID(word string) (uint64, error) {
	return strconv.ParseUint(strings.TrimSuffix(word, ".0"), 10, 32)
}

// cells reads a rectangle of comma-separated numbers, or returns nil after reporting an error.
func (n *node) cells(size image.Point) []Cell {
	cells, count, at := make([]Cell, 0, min(size.X*size.Y, len(n.text))), 0, 0
	for field := range strings.SplitSeq(strings.TrimRight(n.text, ", \t\n"), ",") {
		word := strings.TrimSpace(field)
		id, err := parseID(word)
		if err != nil {
			start := int(n.offset) + 1
			if n.form == element {
				start += strings.IndexByte(n.doc.text[n.offset:], '>')
			}
			n.doc.loader.errorf(n.doc.pos(start+at+strings.Index(field, word)),
				"%.40q is not a tile's number; write whole numbers with a comma between each two", word)
			return nil
		}
		count++
		if count <= cap(cells) {
			cells = append(cells, Cell(id))
		}
		at += len(field) + 1
	}
	return n.counted(cells, count, size)
}

func (n *node) counted(cells []Cell, count int, size image.Point) []Cell {
	if count != size.X*size.Y {
		n.errorf("this layer has %d tiles, but %d × %d needs %d; save the map again from the editor", count, size.X, size.Y, size.X*size.Y)
		return nil
	}
	return cells
}

// unpack decodes exactly want bytes. It never inflates further, so a bomb costs no more than an honest layer.
func (t *tiledReader) unpack(text, compression string, want int) ([]byte, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, err
	}
	stream, err := t.inflate(bytes.NewReader(packed), compression)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(make([]byte, 0, want+1+bytes.MinRead))
	switch size, err := out.ReadFrom(io.LimitReader(stream, int64(want)+1)); {
	case err != nil:
		return nil, err
	case size > int64(want):
		return nil, errors.New("its data is larger than that")
	case size < int64(want):
		return nil, fmt.Errorf("its data holds only %d", size/4)
	}
	return out.Bytes(), nil
}

func (t *tiledReader) inflate(packed io.Reader, compression string) (_ io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "zlib":
		return zlib.NewReader(packed)
	case "gzip":
		return gzip.NewReader(packed)
	case "zstd":
		if t.zstd != nil {
			return t.zstd, t.zstd.Reset(packed)
		}
		// With a concurrency of 1 it starts no goroutine, and needs no closing.
		t.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(limit.FileSize))
		return t.zstd, err
	}
	return nil, fmt.Errorf("the compression %.40q is not supported, only zlib, gzip and zstd", compression)
}

// translate turns global ids into the art's cells, in place.
func (t *tiledReader) translate(at *node, cells []Cell) {
	var lastID, last Cell // neighbours are mostly alike
	for i, gid := range cells {
		if id := gid &^ flips; id != lastID {
			lastID, last = id, 0
			if set, local := t.lookup(t.tilesets, at, id); set != nil {
				last = t.cell(set, local)
				t.checkPainted(set, local, last)
			}
			if t.stopped() {
				clear(cells)
				return
			}
		}
		cells[i] = last
		if last != 0 {
			cells[i] |= gid & flips
		}
	}
}
