// Package version says which Ledge this is, and how a release of it is compiled.
package version

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"
)

// GCFlags is the value of -gcflags for releases. It stops the compiler fusing a*b + c in Chipmunk's code,
// which would make a recording play differently on arm64.
const GCFlags = "all=-d=fmahash=qn"

// Unknown is the version of a program that has none.
const Unknown = "devel"

// Module is the path by which a game imports Ledge.
const Module = "github.com/ledge-engine/ledge"

// The linker sets these; see [LDFlag] and [GameLDFlag].
var stamp, gameStamp string

// LDFlag returns the linker flag that makes [String] return v.
func LDFlag(v string) string {
	return "-X=" + Module + "/internal/version.stamp=" + v
}

// GameLDFlag returns the linker flag that makes [OfGame] return v.
func GameLDFlag(v string) string {
	return "-X=" + Module + "/internal/version.gameStamp=" + v
}

// OfGame returns the version that the release tool has given a developer's game, or nothing.
func OfGame() string { return gameStamp }

// String returns the version of Ledge in this program: a release's own, or else the one that Go recorded.
func String() string {
	if stamp != "" {
		return stamp
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Unknown
	}
	return recorded(info)
}

// described matches the end of what git calls a commit that has no tag.
var described = regexp.MustCompile(`(?:^|-g)([0-9a-f]{7})[0-9a-f]*(?:-dirty)?$`)

// Commit returns the start of the commit that this program was built from, or nothing if that wasn't recorded.
func Commit() string {
	if match := described.FindStringSubmatch(cmp.Or(gameStamp, stamp)); match != nil {
		return match[1]
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				return fmt.Sprintf("%.7s", s.Value)
			}
		}
	}
	return ""
}

// recorded finds Ledge in a build, where it is the main module or, in a developer's game, a dependency.
func recorded(info *debug.BuildInfo) string {
	for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
		if m.Path != Module {
			continue
		}
		if m.Replace != nil {
			m = m.Replace
		}
		if v, ok := strings.CutPrefix(m.Version, "v"); ok {
			return v
		}
	}
	return Unknown
}

// Rules is the version of the simulation's rules, which each recording names. Raise it once in a release that changes
// how a run plays or is hashed. Recordings from other rules are then judged by what they expect, and not by their hashes.
const Rules = 2
