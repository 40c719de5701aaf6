// Package format knows the versions of the YAML that users write: archetypes, levels, themes, and a mod's top files.
// Every such file passes through it, so this is where a migration from an older format belongs.
package format

import (
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Readable reports whether this release reads a file's format. If not, it says so, which is more use than the errors
// that would follow. There is only format 1.
func Readable(file *source.Node, problems *diag.List) bool {
	format := file.Get("format")
	if format == nil || format.Value == "1" || format.Value == "1.0" {
		return true
	}
	problems.Errorf(format.Pos, "the format is %s, and this Ledge reads format 1; use a newer Ledge, or write format: 1", format.Describe())
	return false
}
