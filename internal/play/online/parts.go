package online

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/version"
)

// partsOf lists all that can change how a game plays, and nothing in which its builds for two systems differ.
func partsOf(game identity.Identity, library *content.Library) (parts []wire.Part) {
	add := func(kind wire.Kind, name, value string) {
		// What doesn't fit is compared as one.
		if len(parts) == wire.MaxParts {
			last := &parts[len(parts)-1]
			last.Name, last.Value = "…", digestOf(last.Name, last.Value, name, value)
			return
		}
		if len(name) > wire.MaxWord {
			name = "…" + strings.ToValidUTF8(name[len(name)-wire.MaxWord+len("…"):], "")
		}
		parts = append(parts, wire.Part{Kind: kind, Name: name, Value: wire.Clean(value, wire.MaxWord)})
	}
	add(wire.Build, "the game", cmp.Or(game.ID, "-"))
	if game.Own {
		add(wire.Build, "the game's version", releaseOf(game.Version))
	}
	add(wire.Build, "Ledge's version", releaseOf(version.String()))
	add(wire.Build, "the rules' version", strconv.Itoa(version.Rules))
	add(wire.Build, "-gcflags", map[bool]string{true: "unset", false: version.GCFlags}[version.Fuses()])
	for _, plugin := range library.Registry.Plugins {
		var declared []string
		for _, system := range plugin.Systems {
			declared = append(declared, system.Name)
		}
		for _, component := range plugin.Components {
			declared = append(declared, component.Name())
		}
		add(wire.Build, "the plugin "+plugin.Name, digestOf(append(declared, plugin.Removes...)...))
	}
	if commit := version.Commit(); commit != "" {
		add(wire.Commit, "the commit", commit)
	}
	add(wire.Play, "program", fmt.Sprintf("%016x", library.PlayDigest()))
	var order []string
	for _, mod := range library.Mods {
		add(wire.Mod, mod.Name, cmp.Or(mod.Version, "0"))
		order = append(order, mod.Name)
	}
	add(wire.Order, "", cmp.Or(strings.Join(order, ", "), "-"))
	files := library.Digests()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		add(wire.File, name, files[name])
	}
	return parts
}

// ofCommit matches the versions that Go and the release tool give, each in its own way, to a build that is no release.
var ofCommit = regexp.MustCompile(`[0-9a-f]{7}|dirty$`)

func releaseOf(v string) string {
	if v == "" || ofCommit.MatchString(v) {
		return version.Unknown
	}
	return v
}

func digestOf(texts ...string) string {
	return fmt.Sprintf("%016x", digest.Text(strings.Join(texts, "\x00")))
}
