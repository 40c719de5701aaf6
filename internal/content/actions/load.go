package actions

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// Entry is one action in actions.yaml.
type Entry struct {
	Title   string   `yaml:"title" ref:"text" doc:"What the Controls page calls it. The default is made from its name."`
	Keys    []string `yaml:"keys" ref:"key" doc:"Up to two default keys, named by their place on a US keyboard."`
	Buttons []string `yaml:"buttons" ref:"button" doc:"Up to two default buttons, named as on an Xbox pad."`
}

const longestTitle = 60

// NamePattern matches what an action can be called, in lower case.
var NamePattern = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

// declaration is an action as a plugin or a file gives it. Nil keys or buttons weren't given.
type declaration struct {
	world.ActionSpec
	pos diag.Pos
	// node is what the file says under the name. It is nil for a plugin.
	node  *source.Node
	coded bool
}

// posOf returns the place of a field, or of an item of it.
func (d declaration) posOf(field string, item int) diag.Pos {
	if items := d.node.Get(field).Elements(); item < len(items) {
		return items[item].Pos
	}
	return d.pos
}

type loader struct {
	*Table
	problems *diag.List
	// given is where each default control was declared.
	given map[grant]diag.Pos
}

// grant is one default control of an action.
type grant struct {
	action        world.Action
	noun, control string
}

// Load reads the plugins' actions, and then each actions.yaml. A later declaration changes what it gives of an
// earlier one.
func Load(plugins []world.Plugin, files *packs.Overlay, problems *diag.List) *Table {
	l := loader{Builtin(), problems, map[grant]diag.Pos{}}
	for _, p := range plugins {
		for _, spec := range p.Actions {
			pos := diag.Pos{File: "plugin " + p.Name}
			if lower := strings.ToLower(string(spec.Name)); lower != string(spec.Name) {
				problems.Errorf(pos, "the action %q has a capital in its name; call it %q", spec.Name, lower)
			}
			l.declare(declaration{ActionSpec: spec, pos: pos, coded: true})
		}
	}
	for _, f := range files.Versions("actions") {
		l.read(f, !slices.ContainsFunc(files.Mods, func(m *packs.Mod) bool { return m.Pack == f.Pack }))
	}
	l.warnOfClashes()
	return l.Table
}

func (l loader) read(f *packs.File, coded bool) {
	file := f.Parse(l.problems)
	if !format.Readable(file, l.problems) {
		return
	}
	seen := map[string]diag.Pos{}
	for _, e := range file.Mapping("this", "write each action as in: glide: {title: Glide, keys: [G]}", l.problems) {
		name := strings.ToLower(e.Key)
		if name == "format" && e.Value.Is(source.Scalar) {
			continue
		}
		if first, twice := seen[name]; twice {
			l.problems.Errorf(e.Pos, "%.40q is already declared at %s; remove one of them", e.Key, first)
			continue
		}
		seen[name] = e.Pos
		entry := decode.Into[Entry](&decode.Decoder{Problems: l.problems}, e.Value, fmt.Sprintf("%.40s", e.Key), e.Pos)
		spec := world.ActionSpec{Name: world.Action(name), Title: entry.Title, Keys: entry.Keys, Buttons: entry.Buttons}
		if !l.declare(declaration{spec, e.Pos, e.Value, coded}) {
			return
		}
	}
}

// declare reports false past the limit, where more of the file would only say the same.
func (l loader) declare(d declaration) bool {
	name := names.Plain(strings.ToLower(string(d.Name)))
	d.Name = world.Action(name)
	outside := name == "pause" || slices.ContainsFunc(Outside, func(a Action) bool { return a.Name == d.Name })
	switch {
	case !NamePattern.MatchString(name):
		l.problems.Errorf(d.pos, "%.40q can't be an action's name; use up to 40 of a to z, digits and underscores, starting with a letter", name)
		return true
	case outside:
		l.problems.Errorf(d.pos, "the action name %q is taken by the game itself; choose another", name)
		return true
	case l.Bit(name) != 0:
	case len(l.Added) == world.MaxActions:
		l.problems.Errorf(d.pos, "%q is past the limit of %d added actions, which are %s; use fewer, or use attack or use",
			name, world.MaxActions, strings.Join(l.Names.All[len(l.All)-len(l.Added):], ", "))
		return false
	default:
		l.All = append(l.All, Action{world.ActionSpec{Name: d.Name, Title: titleOf(d.Name)}, 1 << len(l.All)})
		l.Added = append(l.Added, d.Name)
		l.Names.Add(name)
	}
	a := &l.All[slices.Index(l.Names.All, name)]
	l.Declared |= a.Bit
	if d.coded {
		l.Coded |= a.Bit
	}
	if _, titled := l.Titled[a.Name]; d.Title != "" || !titled && slices.Contains(l.Added, a.Name) {
		a.Title, l.Titled[a.Name] = cmp.Or(l.title(d), a.Title), d.posOf("title", 0)
	}
	if d.Keys != nil {
		a.Keys = l.controls(d, keyboard, d.Keys)
	}
	if d.Buttons != nil {
		a.Buttons = l.controls(d, gamepad, d.Buttons)
	}
	return true
}

func (l loader) title(d declaration) string {
	title := strings.TrimSpace(d.Title)
	if utf8.RuneCountInString(title) > longestTitle || strings.ContainsFunc(title, unicode.IsControl) {
		l.problems.Errorf(d.posOf("title", 0), "the title of %s must be one line of up to %d characters; shorten it", d.Name, longestTitle)
	}
	return title
}

func (l loader) controls(d declaration, on device, written []string) (names []string) {
	field := on.noun + "s"
	if len(written) > PerDevice {
		l.problems.Errorf(d.posOf(field, PerDevice), "%s has more than the limit of %d %s; remove the rest", d.Name, PerDevice, field)
		return nil
	}
	for i, one := range written {
		name, err := on.find(one)
		l.problems.Add(d.posOf(field, i), err)
		if err == nil && !slices.Contains(names, name) {
			names = append(names, name)
			l.given[grant{d.Name, on.noun, name}] = d.posOf(field, i)
		}
	}
	return names
}

// ByClaim returns the actions in the order in which they get their default controls, of which none is given twice.
// What nobody has declared of [Optional] comes last, so that it takes nothing from a mod.
func (t *Table) ByClaim() []Action {
	rank := func(a Action) int {
		switch {
		case a.Bit == 0 || Basic.Has(a.Bit):
			return 0
		case t.Declared.Has(a.Bit):
			return 1
		}
		return 2
	}
	all := slices.Concat(t.All, Outside)
	slices.SortStableFunc(all, func(a, b Action) int { return rank(a) - rank(b) })
	return all
}

func (l loader) warnOfClashes() {
	holders := map[grant]world.Action{}
	claim := func(a Action, noun string, controls []string) {
		for _, control := range controls {
			holder, taken := holders[grant{"", noun, control}]
			pos, declared := l.given[grant{a.Name, noun, control}]
			if !taken {
				holders[grant{"", noun, control}] = a.Name
			} else if declared {
				l.problems.Warnf(pos, "the %s %s is already a default of %s, so %s doesn't get it; choose another", noun, control, holder, a.Name)
			}
		}
	}
	for _, a := range l.ByClaim() {
		claim(a, keyboard.noun, a.Keys)
		claim(a, gamepad.noun, a.Buttons)
	}
}
