package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Rate is the number of frames in a second of decoded sound.
const Rate = 44100

// The limits on a file, beside [limit.FileSize].
const (
	LongestEffect = time.Minute // an effect is held decoded; this keeps it under limit.FileSize
	LongestMusic  = time.Hour
	lowestRate    = 4000
	highestRate   = 384000
)

// Frame is the left and the right sample of one instant, each from -1 to 1.
type Frame [2]float32

// recording is a file's sound at its own rate.
type recording struct {
	rate, channels int
	frames         int64
	// start returns a function that fills a slice with the next interleaved samples, in the manner of io.Reader.
	start func() (readFunc, error)
}

type readFunc func(samples []float32) (int, error)

var errCutShort = errors.New("the file is cut short; copy or export it again")

// LoadEffect decodes a whole file.
func LoadEffect(fsys fs.FS, file string) ([]Frame, error) {
	s, err := open(fsys, file, LongestEffect, false)
	if err != nil {
		return nil, err
	}
	frames := make([]Frame, s.Len())
	n, err := s.Read(frames)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return frames[:n], nil
}

// OpenMusic verifies a file, and returns a stream that decodes it as it is read, round and round.
func OpenMusic(fsys fs.FS, file string) (*Stream, error) {
	return open(fsys, file, LongestMusic, true)
}

func open(fsys fs.FS, file string, longest time.Duration, loop bool) (*Stream, error) {
	data, err := limit.ReadFile(fsys, file)
	if err != nil {
		return nil, problem(file, err)
	}
	rec, err := parse(data)
	if err == nil {
		err = rec.validate(longest)
	}
	if err != nil {
		return nil, problem(file, err)
	}
	return newStream(file, rec, loop)
}

func problem(file string, err error) error {
	return diag.Errorf(diag.Pos{File: file}, "%v", err)
}

func (r recording) validate(longest time.Duration) error {
	switch {
	case r.channels < 1 || r.channels > 2:
		return fmt.Errorf("the sound has %d channels; save it as mono or stereo", r.channels)
	case r.rate < lowestRate || r.rate > highestRate:
		return fmt.Errorf("the sample rate is %d Hz; save it at %d to %d Hz", r.rate, lowestRate, highestRate)
	case r.frames <= 0:
		return errors.New("the sound has no samples; export it again")
	case r.frames > int64(longest.Seconds())*int64(r.rate):
		return fmt.Errorf("the sound lasts %d s, past the limit of %.0f s; shorten it", r.frames/int64(r.rate), longest.Seconds())
	}
	return nil
}

// parse goes by a file's contents, because converters often leave the wrong extension.
func parse(data []byte) (recording, error) {
	data = withoutID3(data)
	at := func(offset int, magic string) bool {
		return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(magic))
	}
	switch {
	case at(0, "RIFF") && at(8, "WAVE"):
		return parseWAV(data)
	case at(0, "OggS"):
		return parseOgg(data)
	case len(data) == 0:
		return recording{}, errors.New("the file is empty; copy or export it again")
	case at(0, "version https://git-lfs"):
		return recording{}, errors.New("this is a Git LFS pointer and not the sound; run git lfs pull")
	case at(0, "fLaC"):
		return recording{}, unsupported("FLAC")
	case at(0, "FORM"):
		return recording{}, unsupported("AIFF")
	case at(0, "RF64"), at(0, "RIFX"):
		return recording{}, unsupported(string(data[:4]))
	case at(4, "ftyp"):
		return recording{}, unsupported("MP4")
	case at(0, "\xff") && len(data) > 1 && data[1] >= 0xe0:
		return recording{}, unsupported("MP3")
	}
	return recording{}, errors.New("this is neither WAV nor Ogg; save it as PCM WAV or Ogg Vorbis")
}

func unsupported(format string) error {
	return fmt.Errorf("%s is not supported; save it as PCM WAV or Ogg Vorbis", format)
}

// withoutID3 drops the tag that music players put in front of any kind of file.
func withoutID3(data []byte) []byte {
	const header = 10
	if len(data) < header || string(data[:3]) != "ID3" {
		return data
	}
	size := 0
	for _, b := range data[6:header] {
		size = size<<7 | int(b&0x7f)
	}
	return data[min(header+size, len(data)):]
}
