//go:build ledge_web

package font

import (
	"encoding/binary"

	"github.com/ledge-engine/ledge/internal/data/late"
)

var packedFace []byte

func cellOf(r rune) (c cell, ready bool) {
	if packedFace == nil {
		packedFace = late.Fetch(FaceKey)
	}
	if at := int(r) * binary.Size(c); at < len(packedFace) {
		_, _ = binary.Decode(packedFace[at:], binary.LittleEndian, &c) // the file holds whole cells
	}
	return c, packedFace != nil
}
