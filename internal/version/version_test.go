package version

import (
	"runtime/debug"
	"testing"
)

func TestVersionIsLedgesAndNotTheGames(t *testing.T) {
	game := debug.Module{Path: "example.com/game", Version: "v9.0.0"}
	clone := &debug.Module{Path: "../ledge", Version: "(devel)"}
	for _, c := range []struct {
		name, want string
		info       debug.BuildInfo
	}{
		{"tagged", "1.2.0", debug.BuildInfo{Main: debug.Module{Path: Module, Version: "v1.2.0"}}},
		{"go run", "devel", debug.BuildInfo{Main: debug.Module{Path: Module, Version: "(devel)"}}},
		{"dependency", "1.3.0", debug.BuildInfo{Main: game, Deps: []*debug.Module{{Path: Module, Version: "v1.3.0"}}}},
		{"replaced", "devel", debug.BuildInfo{Main: game, Deps: []*debug.Module{{Path: Module, Version: "v0.0.0", Replace: clone}}}},
	} {
		if got := recorded(&c.info); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
