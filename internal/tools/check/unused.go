package check

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// checkUnused warns of a mod's files that are misnamed, so that nothing reads them. All content must have been checked.
func (m *media) checkUnused() {
	var replaceable []string
	for _, plugin := range m.library.Registry.Plugins {
		if plugin.Content != nil {
			replaceable = append(replaceable, sound.List(plugin.Content, sound.Effect).All...)
		}
	}
	m.eachFromMods(string(sound.Effect), func(name, _ string, pos diag.Pos) {
		if name, playable := m.sounds.Find(name); playable && !m.heard[name] && !slices.Contains(replaceable, names.Plain(name)) {
			advice := diag.Suggest(name, replaceable)
			if _, isMusic := m.music.Find(name); isMusic {
				advice = "music goes in assets/music"
			} else if !strings.HasPrefix(advice, "did") {
				advice = "name it in a Feel or a Brain, or remove it"
			}
			m.problems.Warnf(pos, "nothing plays the sound %q, and it replaces none; %s", name, advice)
		}
	})
	m.eachFromMods("assets/sprites", func(name, ending string, pos diag.Pos) {
		if _, drawn := m.sprites.Find(name); ending == ".json" && !drawn {
			m.problems.Warnf(pos, "this file isn't read, as there is no %s.png; name it as its picture is, with .json in place of .png", name)
		}
	})
}

func (m *media) eachFromMods(folder string, visit func(name, ending string, pos diag.Pos)) {
	// A folder that can't be read has been reported.
	_ = fs.WalkDir(m.library.FS(), folder, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && m.library.FromMod(file) {
			ending := path.Ext(file)
			visit(strings.TrimSuffix(strings.TrimPrefix(file, folder+"/"), ending), strings.ToLower(ending), diag.Pos{File: m.library.Shown(file)})
		}
		return nil
	})
}
