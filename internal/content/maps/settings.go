package maps

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// settingOf returns the setting of an archetype that a property's name means, if it means just one.
func (l *loader) settingOf(archetype, property string) (string, bool) {
	names := l.settingNames(archetype)
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, property) }); i >= 0 {
		return names[i], true
	}
	alike := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return Fold(name) != Fold(property) })
	if len(alike) != 1 {
		return "", false
	}
	return alike[0], true
}

func (l *loader) settingNames(archetype string) []string {
	if l.options.Settings == nil {
		return nil
	}
	return l.options.Settings(archetype)
}

// giveSettings makes o's settings from the properties that name one. Of several that name the same, the one that is
// spelt just as the setting is wins.
func (l *loader) giveSettings(o *Object, properties []Property) {
	exact := map[string]bool{}
	for _, p := range properties {
		exact[p.Name] = true
	}
	for _, p := range properties {
		name, _ := l.settingOf(o.Archetype, p.Name)
		switch {
		case p.Value == "" || name != p.Name && exact[name]:
		case slices.ContainsFunc(o.Settings, func(other Property) bool { return other.Name == name }):
			l.problems.Warnf(p.Pos, "%.80q sets nothing, as another property gives the setting %s; remove one of them", p.Name, name)
		default:
			p.Name = name
			o.Settings = append(o.Settings, p)
		}
	}
}

// findSlip warns of a property that is all but named like a setting. Any other is another tool's business.
func (l *loader) findSlip(archetype, property string, pos diag.Pos) {
	names := l.settingNames(archetype)
	if len(names) == 0 || !l.first("setting "+archetype+" "+property) {
		return
	}
	if near := diag.Guess(property, names); near != "" {
		l.problems.Warnf(pos, "%s has no setting %.80q; %s (its settings are %s)", archetype, property, near, strings.Join(names, ", "))
	}
}
