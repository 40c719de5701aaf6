package archetypes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// lettersInValue is how much text, made from settings, counts as one value toward [mostInComponent].
const lettersInValue = 100

// filling is one component of a template, with the values of settings put in.
type filling struct {
	source.Entry
	// used are the settings that went into it.
	used []*Setting
	// failed is set if a value couldn't be put in, which has been reported.
	failed bool
}

// filler makes one filling.
type filler struct {
	filling
	settings Settings
	problems *diag.List
	// size counts the values that were put in.
	size int
}

// fill puts settings into one component of a template.
func (s *Set) fill(component source.Entry, settings Settings, problems *diag.List) filling {
	f := filler{filling: filling{Entry: component}, settings: settings, problems: problems}
	f.Value = rewrite(component.Value, f.text)
	if f.size > mostInComponent {
		problems.Errorf(f.latest().Value.Pos, "with the setting %s, %s holds more than the limit of %d values; make it smaller",
			f.latest().Name, f.Key, mostInComponent)
		f.Value, f.failed = component.Value, true
	} else if len(f.used) > 0 {
		f.Value = s.Decoder(problems).Resolve(f.Value, s.Registry.Component(f.Key).Settings)
	}
	return f.filling
}

// text fills in one value or key. It takes the place of the setting's value, so that a mistake is reported there.
func (f *filler) text(n *source.Node) *source.Node {
	if mark := placeholder.FindString(n.Value); mark == n.Value && mark != "$$" {
		setting := f.use(mark)
		if setting == nil {
			return n
		}
		f.size += setting.Value.Size()
		return setting.Value
	}
	filled, rank := *n, -1
	filled.Value = placeholder.ReplaceAllStringFunc(n.Value, func(mark string) string {
		if mark == "$$" {
			return "$"
		}
		setting := f.use(mark)
		if setting == nil {
			return mark
		}
		if !setting.Value.Is(source.Scalar) {
			f.problems.Errorf(setting.Value.Pos, "the setting %s is a part of %.80q, so it can't be %s; give it a word or a number",
				setting.Name, n.Value, setting.Value.Describe())
			f.failed = true
		}
		if setting.rank > rank {
			filled.Pos, rank = setting.Value.Pos, setting.rank
		}
		// Quotes may be there only for the braces, as in "-${speed}".
		filled.Quoted = false
		f.size += len(setting.Value.Value) / lettersInValue
		return setting.Value.Value
	})
	return &filled
}

// use returns the setting that a placeholder names, or nil if there is none or the component is too large already.
func (f *filler) use(mark string) *Setting {
	setting := f.settings.Find(nameIn(mark))
	if setting == nil || f.size > mostInComponent {
		f.failed = true
		return nil
	}
	if !slices.Contains(f.used, setting) {
		f.used = append(f.used, setting)
	}
	return setting
}

// latest returns the setting whose value has been replaced most often, which is the likeliest cause of a problem.
func (f *filling) latest() *Setting {
	return slices.MaxFunc(f.used, func(a, b *Setting) int { return cmp.Compare(a.rank, b.rank) })
}

// settingAt returns the setting whose value holds a place, or nil.
func (f *filling) settingAt(pos diag.Pos) *Setting {
	for _, setting := range f.used {
		if setting.Value.Holds(pos) {
			return setting
		}
	}
	return nil
}

// heir makes the settings' values answer for themselves, and one that replaces a default for the whole component.
func (f *filling) heir(otherwise decode.Heir) decode.Heir {
	if len(f.used) == 0 {
		return otherwise
	}
	if latest := f.latest(); latest.rank > 0 {
		return decode.Heir{Pos: latest.Value.Pos, Inherits: func(at diag.Pos) bool { return at.Line > 0 && f.settingAt(at) == nil }}
	}
	return decode.Heir{Pos: otherwise.Pos, Inherits: func(at diag.Pos) bool { return f.settingAt(at) == nil && otherwise.Inherits(at) }}
}

// nameSettings adds to each problem in a setting's value which setting that is.
func (f *filling) nameSettings(problems diag.List) {
	for i, p := range problems {
		if setting := f.settingAt(p.Pos); setting != nil {
			problems[i].Message = fmt.Sprintf("the setting %s: %s", setting.Name, p.Message)
		}
	}
}

// fillDefaults makes a's components from its template.
func (s *Set) fillDefaults(a *Archetype, problems *diag.List) {
	a.Components, a.fillings = a.template, map[string]filling{}
	for _, e := range a.template.Pairs() {
		f := s.fill(e, a.Settings, problems)
		if f.Value == e.Value && !f.failed {
			continue
		}
		for _, setting := range f.used {
			s.noteUse(setting)
		}
		a.Components, a.fillings[e.Key] = replaced(a.Components, f.Entry), f
		s.count(a, f.Value.Size(), problems)
	}
}

// fillGiven returns a's components with other values for some settings, and the fillings that those go into.
func (s *Set) fillGiven(a *Archetype, given Settings, problems *diag.List) (*source.Node, map[string]filling) {
	if len(given) == 0 {
		return a.Components, nil
	}
	components, fillings, settings := a.Components, map[string]filling{}, a.Settings.with(given)
	isGiven := func(setting *Setting) bool { return given.Find(setting.Name) != nil }
	for _, e := range a.template.Pairs() {
		if slices.ContainsFunc(a.fillings[e.Key].used, isGiven) {
			f := s.fill(e, settings, problems)
			components, fillings[e.Key] = replaced(components, f.Entry), f
		}
	}
	return components, fillings
}

// replaced returns components with another value for one of them.
func replaced(components *source.Node, e source.Entry) *source.Node {
	changed := *components
	changed.Entries = slices.Clone(changed.Entries)
	*changed.Entry(e.Key) = e
	return &changed
}
