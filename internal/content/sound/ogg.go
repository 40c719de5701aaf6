package sound

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"

	"github.com/jfreymuth/oggvorbis"
)

// The layout of an Ogg page's header.
const (
	pageFlags    = 5
	pagePosition = 6
	pageSerial   = 14
	pageChecksum = 22
	pageSegments = 26
	pageHeader   = 27

	firstPage = 2
	lastPage  = 4
)

var errDamagedOgg = errors.New("the Ogg data is damaged; copy or export it again")

func parseOgg(file []byte) (recording, error) {
	pages, frames, err := vorbisPages(file)
	if err != nil {
		return recording{}, err
	}
	// The decoder fails on the headers of some good surround files, so it isn't asked.
	const channelsAt = len("\x01vorbis") + 4
	if first := firstPackets(pages, 1); len(first) > 0 && len(first[0]) > channelsAt && first[0][channelsAt] > 2 {
		return recording{channels: int(first[0][channelsAt])}, nil // which is refused for those
	}
	if !headersAreSane(pages) {
		return recording{}, errDamagedOgg
	}
	var reader *oggvorbis.Reader
	read := func(samples []float32) (n int, err error) {
		defer guard(&err)
		return reader.Read(samples)
	}
	start := func() (_ readFunc, err error) {
		defer guard(&err)
		// A buffer hides Seek, which would make the reader search for a length that we know.
		reader, err = oggvorbis.NewReader(bytes.NewBuffer(pages))
		return read, err
	}
	if _, err := start(); errors.Is(err, io.EOF) {
		return recording{}, errCutShort
	} else if err != nil {
		return recording{}, err
	}
	return recording{rate: reader.SampleRate(), channels: reader.Channels(), frames: frames, start: start}, nil
}

// guard is deferred around the Vorbis decoder, which panics on some malformed packets.
func guard(err *error) {
	if recover() != nil {
		*err = errDamagedOgg
	} else if *err != nil && !errors.Is(*err, io.EOF) {
		*err = fmt.Errorf("the Vorbis data can't be decoded (%w); export it again", *err)
	}
}

// vorbisPages returns the pages of a file's Vorbis stream, without those of cover art or an index, and its length.
// It verifies every page, which finds damage in music without the cost of decoding it.
func vorbisPages(file []byte) (pages []byte, frames int64, err error) {
	var serial []byte
	codec, ended := "Ogg without Vorbis sound", false
	// What follows the last page is a tag or padding.
	for len(file) > 0 && (!ended || bytes.HasPrefix(file, []byte("OggS"))) {
		page, body, err := firstOggPage(file)
		if err != nil {
			return nil, 0, err
		}
		file = file[len(page):]
		if page[pageFlags]&firstPage != 0 {
			switch vorbis := bytes.HasPrefix(body, []byte("\x01vorbis")); {
			case vorbis && serial != nil:
				return nil, 0, errors.New("the file joins several Ogg streams; export it as one")
			case vorbis:
				serial = page[pageSerial:][:4]
			case bytes.HasPrefix(body, []byte("OpusHead")):
				codec = "Ogg Opus"
			case bytes.HasPrefix(body, []byte("\x7fFLAC")):
				codec = "Ogg FLAC"
			}
		}
		if bytes.Equal(page[pageSerial:][:4], serial) {
			if page[pageSegments] > 0 {
				pages = append(pages, page...)
			}
			frames = max(frames, int64(le.Uint64(page[pagePosition:])))
			ended = page[pageFlags]&lastPage != 0
		}
	}
	if serial == nil {
		return nil, 0, unsupported(codec)
	}
	return pages, frames, nil
}

func firstOggPage(file []byte) (page, body []byte, err error) {
	if len(file) < pageHeader || len(file) < pageHeader+int(file[pageSegments]) {
		return nil, nil, errCutShort
	}
	if !bytes.HasPrefix(file, []byte("OggS")) {
		return nil, nil, errDamagedOgg
	}
	start := pageHeader + int(file[pageSegments])
	end := start
	for _, size := range file[pageHeader:start] {
		end += int(size)
	}
	if end > len(file) {
		return nil, nil, errCutShort
	}
	if oggChecksum(file[:end]) != le.Uint32(file[pageChecksum:]) {
		return nil, nil, errDamagedOgg
	}
	return file[:end], file[start:end], nil
}

// oggChecksum is the usual CRC-32 with its bits in the other order, and not inverted at either end.
func oggChecksum(page []byte) uint32 {
	mirrored := make([]byte, len(page))
	for i, b := range page {
		mirrored[i] = bits.Reverse8(b)
	}
	clear(mirrored[pageChecksum:pageSegments])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirrored))
}
