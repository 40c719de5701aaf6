package aseprite_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"testing"

	_ "github.com/ledge-engine/ledge/internal/content/aseprite"
)

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func sized(parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(body)+4)), body...)
}

func packed(data ...byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// file is a sprite of 2 × 1 pixels.
func file(depth int, chunks ...[]byte) []byte {
	header := append(words(0, 0, 0xA5E0, 1, 2, 1, depth, 1), make([]byte, 112)...)
	return append(header, sized(words(0xF1FA, len(chunks), 100, 0, 0, 0), slices.Concat(chunks...))...)
}

func layer(flags, kind, depth, opacity int) []byte {
	return sized(words(0x2004, flags, kind, depth, 0, 0, 0, opacity, 0, 0, 0, 0))
}

func cel(layer, x, kind, z int, data ...[]byte) []byte {
	return sized(words(0x2005, layer, x, 0), []byte{255}, words(kind, z), make([]byte, 5), slices.Concat(data...))
}

func dot(layer, x, z int, pixel ...byte) []byte {
	return cel(layer, x, 2, z, words(1, 1), packed(pixel...))
}

var (
	plain   = layer(1, 0, 0, 255)
	samples = map[string]struct {
		file []byte
		want string
	}{
		"layers": {file(32, plain, layer(1, 0, 0, 51), dot(0, 1, 0, 255, 0, 0, 255), dot(1, 1, 0, 0, 0, 255, 255)), "{0 0 0 0} {204 0 51 255}"},
		"hidden": {file(16, layer(0, 1, 0, 0), layer(1, 0, 1, 255), layer(1, 1, 0, 0), layer(1, 0, 1, 255),
			dot(1, 0, 0, 9, 255), dot(3, 1, 0, 7, 255)), "{0 0 0 0} {7 7 7 255}"},
		"order": {file(16, plain, plain, dot(0, 0, 1, 9, 255), dot(1, 0, 0, 7, 255)), "{9 9 9 255} {0 0 0 0}"},
		"old palette": {file(8, sized(words(4, 1), []byte{0, 2, 1, 1, 1, 4, 5, 6}), plain, cel(0, 0, 0, 0, words(2, 1), []byte{0, 1})),
			"{0 0 0 0} {4 5 6 255}"},
		"palette": {file(8, sized(words(0x2019, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), []byte{4, 5, 6, 255}), layer(9, 0, 0, 255), dot(0, 0, 0, 0)),
			"{4 5 6 255} {0 0 0 0}"},
		"a flipped tile": {file(16,
			sized(words(0x2023, 0, 0, 2, 0, 2, 0, 2, 1), make([]byte, 22), packed(0, 0, 0, 0, 3, 255, 8, 255)), layer(1, 2, 0, 255),
			cel(0, 0, 3, 0, words(1, 1, 32, 0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000), make([]byte, 10), packed(1, 0, 0, 0x80))),
			"{8 8 8 255} {3 3 3 255}"},
	}
)

func TestTheFirstFrameIsDrawnAsAsepriteShowsIt(t *testing.T) {
	for name, c := range samples {
		picture, _, err := image.Decode(bytes.NewReader(c.file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := fmt.Sprint(picture.At(0, 0), picture.At(1, 0)); got != c.want {
			t.Errorf("%s is %s, want %s", name, got, c.want)
		}
	}
}

func TestAFileThatIsCutShortOrAsksTooMuchIsRefused(t *testing.T) {
	bad := [][]byte{file(32, plain, cel(0, 0, 2, 0, words(65535, 65535), packed(1)))}
	for _, c := range samples {
		for end := range c.file {
			bad = append(bad, c.file[:end])
		}
	}
	for _, data := range bad {
		if _, _, err := image.Decode(bytes.NewReader(data)); err == nil {
			t.Errorf("% x was read", data)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range samples {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		config, _, _ := image.DecodeConfig(bytes.NewReader(data))
		picture, _, err := image.Decode(bytes.NewReader(data))
		if err == nil && picture.Bounds().Size() != image.Pt(config.Width, config.Height) {
			t.Errorf("it is %v, and its header says %+v", picture.Bounds(), config)
		}
	})
}
