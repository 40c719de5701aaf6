//go:build ledge_utf8

package maps

import (
	"errors"

	"golang.org/x/text/encoding"
)

// charset knows none in a web release whose maps need none, as their tables are half a megabyte to download.
func charset(string) (encoding.Encoding, error) { return nil, errors.ErrUnsupported }
