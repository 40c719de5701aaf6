package archetypes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Setting is a named value that an archetype offers to whoever places or extends it.
type Setting struct {
	Name, Description string
	// Value is its default, or what an entity gives it.
	Value *source.Node
	// Builtin is whether Ledge introduced it.
	Builtin bool

	// rank counts how often Value has been replaced, by heirs, patches and entities.
	rank int
	// declared are its entries under `settings`, from the first to the latest.
	declared []diag.Pos
	// addedBy is the pack that added it to an archetype which others may already have been using, or nil.
	addedBy *packs.Pack
}

// Settings are in the order that they were introduced. Their names match in any letter case.
type Settings []Setting

// Find returns the setting with this name, or nil.
func (all Settings) Find(name string) *Setting {
	for i := range all {
		if names.Fold(all[i].Name) == names.Fold(name) {
			return &all[i]
		}
	}
	return nil
}

// Names lists the settings.
func (all Settings) Names() (names []string) {
	for _, setting := range all {
		names = append(names, setting.Name)
	}
	return names
}

const (
	mostSettings = 100
	namePattern  = `\pL[\pL\pM\pN_]*`
)

var settingName = regexp.MustCompile("^" + namePattern + "$")

// readSettings reads a `settings` mapping. It returns nil only if there is none. An entry with only a description
// has no value.
func readSettings(d *decode.Decoder, n *source.Node) (all Settings) {
	if n != nil {
		all = Settings{}
	}
	for _, e := range n.Mapping("settings", "write each with its default, as in {channel: main}", d.Problems) {
		setting := Setting{Name: e.Key, Value: e.Value, Builtin: e.Pos.Builtin, declared: []diag.Pos{e.Pos}}
		if e.Value.Entry("default") != nil || e.Value.Entry("description") != nil {
			d.Keys(e.Value, "the setting "+e.Key, []string{"default", "description"})
			setting.Value = e.Value.Get("default")
			if about := e.Value.Entry("description"); about != nil {
				setting.Description, _ = d.Text(about.Value, "its description", about.Pos)
			}
		}
		switch twin := all.Find(e.Key); {
		case len(all) == mostSettings:
			d.Problems.Errorf(e.Pos, "this is past the limit of %d settings; use fewer", mostSettings)
			return all
		case !settingName.MatchString(e.Key):
			d.Problems.Errorf(e.Pos, "%.80q can't be a setting's name; start with a letter, and use letters, digits and underscores", e.Key)
		case twin != nil:
			d.Problems.Errorf(e.Pos, "%s is already set on line %d; remove one of them", twin.Name, twin.declared[0].Line)
		default:
			all = append(all, setting)
		}
	}
	return all
}

// offer lays settings, a parent's or a part's, over those that a has so far.
func (a *Archetype) offer(settings Settings, problems *diag.List) {
	for _, setting := range settings {
		switch old := a.Settings.Find(setting.Name); {
		case old != nil:
			old.update(setting)
		case setting.Value.Is(source.Null):
			problems.Errorf(setting.declared[0], `the setting %s has no default; give it one, or "" or [] for nothing`, setting.Name)
			a.broken = true
		case len(a.Settings) == mostSettings:
			problems.Errorf(a.Pos, "with what it inherits, %s has more than the limit of %d settings; use fewer", a.Name, mostSettings)
			a.broken = true
			return
		default:
			a.Settings = append(a.Settings, setting)
		}
	}
}

func (s *Setting) update(later Setting) {
	for _, pos := range later.declared {
		if !slices.Contains(s.declared, pos) {
			s.declared = append(slices.Clip(s.declared), pos)
		}
	}
	s.Description = cmp.Or(later.Description, s.Description)
	if !later.Value.Is(source.Null) {
		s.Value, s.rank = later.Value, max(s.rank, later.rank)+1
	}
}

// SettingsKnownTo returns those of a's settings that the author of a pack can have had in mind. It leaves out what
// an unrelated mod has added, which must not give their `$` or their map's properties a new meaning.
// A nil pack stands for a file that belongs to none.
func (s *Set) SettingsKnownTo(author *packs.Pack, a *Archetype) Settings {
	return slices.DeleteFunc(slices.Clone(a.Settings), func(setting Setting) bool {
		by := setting.addedBy
		return by != nil && by != author && slices.Contains(s.files.Packs, author) && !s.files.Requires(author, by)
	})
}

// PackOf returns the pack that holds a level, or nil.
func (s *Set) PackOf(at packs.Site) *packs.Pack {
	if f := s.files.Find(at.Name); f != nil && f.Shown() == at.Shown(at.Name) {
		return f.Pack
	}
	return nil
}

// Given returns the settings of a that a `with` mapping names, with the values that it gives them.
func (a *Archetype) Given(with *source.Node, problems *diag.List) (given Settings) {
	for _, e := range with.Mapping("with", "write it as {setting: value}", problems) {
		switch setting := a.Settings.Find(e.Key); {
		case setting == nil && a.broken:
		case setting == nil:
			problems.Errorf(e.Pos, "%s has no setting %.80q; %s",
				a.Name, e.Key, a.Settings.advice(e.Key, "remove it, or change its components instead"))
		case given.Find(e.Key) != nil:
			problems.Errorf(e.Pos, "the setting %s is given twice; remove one of them", setting.Name)
		case e.Value.Is(source.Null):
			problems.Errorf(e.Pos, `the setting %s has no value; give it one, or "" or [] for nothing`, setting.Name)
		default:
			given = append(given, Setting{Name: setting.Name, Value: e.Value})
		}
	}
	return given
}

// advice lists the settings, after the one that an unknown name may be a slip for.
func (all Settings) advice(unknown, ifNone string) string {
	if len(all) == 0 {
		return "it has none, so " + ifNone
	}
	known := "its settings are " + strings.Join(all.Names(), ", ")
	if near := diag.Guess(unknown, all.Names()); near != "" {
		return near + " (" + known + ")"
	}
	return known
}

// with returns the settings with the values of given, of which any that aren't among them are left out.
func (all Settings) with(given Settings) Settings {
	all = slices.Clone(all)
	for _, value := range given {
		if setting := all.Find(value.Name); setting != nil {
			setting.update(value)
		}
	}
	return all
}

// findUnused warns of each entry under `settings` that neither its archetype nor an heir uses.
func (s *Set) findUnused(problems *diag.List) {
	for _, a := range s.All() {
		for _, p := range a.parts {
			for _, setting := range p.settings {
				if !s.used[setting.declared[0]] && !a.Faulty {
					problems.Warnf(setting.declared[0], "nothing uses the setting %s; write $%[1]s for a value in the components of %s, "+
						"or remove it", setting.Name, a.Name)
				}
			}
		}
	}
}
