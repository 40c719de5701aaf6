package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

var le = binary.LittleEndian

// WAV's format tags.
const (
	wavPCM        = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
)

var compressedWAV = map[uint16]string{2: "ADPCM", 6: "A-law", 7: "mu-law", 0x11: "IMA ADPCM", 0x31: "GSM", 0x55: "MP3"}

// unknownSize and above is what programs write for a size when they write to a pipe.
const unknownSize = 0x7fff0000

// parseWAV is here because Ebitengine's decoder needs its audio context, and reads neither 24-bit nor float samples.
func parseWAV(file []byte) (recording, error) {
	format, data, err := wavChunks(file)
	if err != nil {
		return recording{}, err
	}
	tag, channels, rate, bits := le.Uint16(format), int(le.Uint16(format[2:])), int(le.Uint32(format[4:])), int(le.Uint16(format[14:]))
	if tag == wavExtensible && len(format) >= 26 {
		tag = le.Uint16(format[24:])
	}
	width := (bits + 7) / 8
	sample, err := wavSample(tag, width)
	if err != nil {
		return recording{}, err
	}
	start := func() (readFunc, error) {
		rest := data
		return func(samples []float32) (int, error) {
			n := min(len(samples), len(rest)/width)
			if n == 0 {
				return 0, io.EOF
			}
			for i := range n {
				samples[i] = sample(rest[i*width:])
			}
			rest = rest[n*width:]
			return n, nil
		}, nil
	}
	return recording{rate: rate, channels: channels, frames: int64(len(data) / width / max(channels, 1)), start: start}, nil
}

// wavChunks finds the format and the samples among a file's chunks. It ignores the outer size, which is often wrong.
func wavChunks(file []byte) (format, data []byte, err error) {
	for rest := file[12:]; format == nil || data == nil; {
		if len(rest) < 8 {
			return nil, nil, errCutShort
		}
		id, size := string(rest[:4]), int64(le.Uint32(rest[4:]))
		rest = rest[8:]
		if id == "data" && size >= unknownSize {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			return nil, nil, errCutShort
		}
		switch id {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		rest = rest[size:]
		// An odd chunk should be padded with a zero, but not every program does so.
		if size%2 == 1 && len(rest) > 0 && rest[0] == 0 {
			rest = rest[1:]
		}
	}
	if len(format) < 16 {
		return nil, nil, errors.New("the WAV header is damaged; export it again")
	}
	return format, data, nil
}

// wavSample returns the function that reads one sample of width bytes.
func wavSample(tag uint16, width int) (func([]byte) float32, error) {
	switch {
	case tag == wavPCM && width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }, nil
	case tag == wavPCM && width >= 2 && width <= 4:
		return func(b []byte) float32 {
			var word [4]byte
			copy(word[4-width:], b)
			return float32(int32(le.Uint32(word[:]))) / (1 << 31)
		}, nil
	case tag == wavFloat && width == 4:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }, nil
	case tag == wavFloat && width == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }, nil
	case compressedWAV[tag] != "":
		return nil, unsupported("WAV compressed with " + compressedWAV[tag])
	}
	return nil, unsupported(fmt.Sprintf("WAV of format %d with %d-bit samples", tag, width*8))
}
