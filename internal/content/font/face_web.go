//go:build ledge_web

package font

import (
	"encoding/binary"

	"github.com/ledge-engine/ledge/internal/data/late"
)

var packed = map[Part][]byte{}

func cellOf(r rune, part Part) (c cell, ready bool) {
	if packed[part] == nil {
		packed[part] = late.Fetch(string(part))
	}
	if at := int(r) * binary.Size(c); at < len(packed[part]) {
		_, _ = binary.Decode(packed[part][at:], binary.LittleEndian, &c) // the file holds whole cells
	}
	return c, packed[part] != nil
}
