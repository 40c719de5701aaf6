//go:build !ledge_utf8

package maps

import "golang.org/x/text/encoding/htmlindex"

var charset = htmlindex.Get
