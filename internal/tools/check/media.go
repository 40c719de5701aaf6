package check

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// media checks the names of sprites, sounds and events. The game carries on without one that is missing, so
// nothing else would tell of it.
type media struct {
	library  *content.Library
	problems *diag.List

	sprites, sounds, music, themes names.Set
	// animations are those of each sheet that has been opened: nil if it is broken.
	animations    map[string]*assets.Sheet
	opened, heard map[string]bool
	checked       map[*content.Built]bool
}

func newMedia(library *content.Library, problems *diag.List) *media {
	m := &media{
		library: library, problems: problems,
		animations: map[string]*assets.Sheet{}, opened: map[string]bool{}, heard: map[string]bool{}, checked: map[*content.Built]bool{},
	}
	fsys := library.FS()
	m.sprites.Add(assets.Sheets(fsys)...)
	m.themes.Add(assets.Themes(fsys)...)
	m.sounds, m.music = sound.List(fsys, sound.Effect).Set, sound.List(fsys, sound.Music).Set
	return m
}

// checkFiles decodes every picture and sound.
func (m *media) checkFiles() {
	for _, name := range m.sprites.All {
		m.sheet(name)
	}
	for _, name := range m.themes.All {
		m.openTheme(name)
	}
	m.add(sound.Check(m.library.FS()))
}

func (m *media) checkCampaign() {
	for _, ref := range m.library.Campaign.Fonts() {
		m.problems.Add(ref.Pos, assets.CheckFont(m.library.FS(), ref.Name))
	}
	for _, ref := range m.library.Campaign.Sprites() {
		m.find(&m.sprites, "sprite", ref.Name, ref.Pos)
	}
}

// add reports problems whose paths are names in the library's file system.
func (m *media) add(found diag.List) {
	for _, p := range found {
		p.Pos.File = m.library.Shown(p.Pos.File)
		*m.problems = append(*m.problems, p)
	}
}

func (m *media) addError(err error) {
	var found diag.List
	found.Add(diag.Pos{}, err)
	m.add(found)
}

// sheet returns a sheet without its picture, or nil if it is missing or broken.
func (m *media) sheet(name string) *assets.Sheet {
	name, exists := m.sprites.Find(name)
	sheet, opened := m.animations[name]
	if exists && !opened {
		var err error
		sheet, err = assets.LoadSheet(m.library.FS(), name)
		if sheet != nil {
			sheet.Image = nil
		}
		m.addError(err)
		m.animations[name] = sheet
	}
	return sheet
}

func (m *media) openTheme(name string) {
	if m.opened[name] {
		return
	}
	m.opened[name] = true
	theme, err := assets.LoadTheme(m.library.FS(), name)
	m.addError(err)
	if err == nil && theme.Music != "" {
		theme.MusicPos.File = m.library.Shown(theme.MusicPos.File)
		m.find(&m.music, "music", theme.Music, theme.MusicPos)
	}
}

// find warns of a name that isn't among names.
func (m *media) find(names *names.Set, kind, name string, pos diag.Pos) (string, bool) {
	found, ok := names.Lookup(kind, name, pos, m.problems)
	if !ok {
		(*m.problems)[len(*m.problems)-1].Warning = true
	}
	return found, ok
}

func (m *media) checkLevel(level *content.Level) {
	if level.Theme != "" {
		if name, ok := m.find(&m.themes, "theme", level.Theme, level.ThemePos); ok {
			m.openTheme(name)
		}
	}
	if level.Music != "" {
		m.find(&m.music, "music", level.Music, level.MusicPos)
	}
	for _, origin := range level.Origins {
		m.checkRefs(origin.Built)
	}
}

func (m *media) checkRefs(b *content.Built) {
	if m.checked[b] {
		return
	}
	m.checked[b] = true
	for _, ref := range b.Refs() {
		switch ref.Kind {
		case fields.RefSprite:
			m.find(&m.sprites, "sprite", ref.Name, ref.Pos)
			m.sheet(ref.Name)
		case fields.RefSound:
			name, _ := m.find(&m.sounds, "sound", ref.Name, ref.Pos)
			m.heard[name] = true
		case fields.RefAnimation:
			m.checkAnimation(b, ref)
		case fields.RefEvent:
			m.checkEvent(ref)
		case fields.RefArchetype:
			if a, err := m.library.Archetype(ref.Name); err == nil {
				m.checkRefs(&a.Built)
			}
		}
	}
}

func (m *media) checkAnimation(b *content.Built, ref decode.Ref) {
	sprite := components.Sprite.In(b.Prefab)
	if sprite == nil {
		return
	}
	if sheet := m.sheet(sprite.Sheet); sheet != nil && !sheet.Has(ref.Name) {
		set := b.Components.Get("Sprite").Get("sheet").Pos
		if ref.Pos.Builtin && set != ref.Pos {
			m.problems.Warnf(set, "the sprite %q has no animation %q (played at %s); add a tag of that name to its sheet",
				sprite.Sheet, ref.Name, ref.Pos)
			return
		}
		m.problems.Warnf(ref.Pos, "the sprite %q (set at %s) has no animation %q; add a tag of that name to its sheet, or %s",
			sprite.Sheet, set, ref.Name, diag.Suggest(ref.Name, sheet.Animations()))
	}
}

// checkEvent checks a name such as jumped.air. Its kind is left to checkKinds.
func (m *media) checkEvent(ref decode.Ref) {
	events := m.library.Registry.EventNames.All
	if name, _, _ := strings.Cut(ref.Name, "."); !slices.Contains(events, name) {
		m.problems.Warnf(ref.Pos, "there is no event %q; %s", name, diag.Suggest(name, events))
	}
}
