package content

import (
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/packs"
)

type (
	// Archetype is a named set of components.
	Archetype = archetypes.Archetype
	// Built is a set of components, decoded.
	Built = archetypes.Built
	// Origin is where a placement came from.
	Origin = levels.Origin
	// Setting is a value that an archetype offers.
	Setting = archetypes.Setting
	// Settings are a level's plain values.
	Settings = levels.Settings
	// Manifest is mod.yaml.
	Manifest = packs.Manifest
	// Mod is a loaded mod.
	Mod = packs.Mod
	// SkippedMod is an installed mod that was left out.
	SkippedMod = packs.SkippedMod
)

// What a mod may hold at its top.
var (
	TopFolders = packs.TopFolders
	TopFiles   = packs.TopFiles
)

// IsYAML reports whether a file's name says that it is YAML.
func IsYAML(name string) bool { return packs.IsYAML(name) }

// IsLevelFile reports whether a file's name is one that a level can have.
func IsLevelFile(name string) bool { return packs.IsLevelFile(name) }

// ModAround returns the folder of the mod that a path on disk is a part of, or nothing.
func ModAround(path string) string { return packs.ModAround(path) }
