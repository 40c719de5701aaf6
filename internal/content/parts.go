package content

import (
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/packs"
)

// Archetype and the rest are the types that callers meet, from the packages that make them.
type (
	Archetype  = archetypes.Archetype
	Built      = archetypes.Built
	Look       = levels.Look
	Origin     = levels.Origin
	Setting    = archetypes.Setting
	Settings   = levels.Settings
	Manifest   = packs.Manifest
	Mod        = packs.Mod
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
