//go:build ledge_release

package process

// Nothing is built with this file. It has `go mod tidy` keep, in a game's module, what only the release tool imports.
import (
	_ "github.com/tc-hib/winres"
	_ "github.com/tc-hib/winres/version"
)
