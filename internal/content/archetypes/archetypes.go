package archetypes

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/world"
)

// Archetype is a named set of components, with its inheritance and patches applied.
type Archetype struct {
	// Name has [names.Prefix] if it is Ledge's and a user has taken the name. Its prefab's never does.
	Name     string
	Pos      diag.Pos
	Abstract bool
	// Resizable is whether the rectangle that is drawn for one in a map gives its body's size.
	Resizable bool
	// Palette, unless nil, is whether the editors' kits offer it.
	Palette  *bool
	Settings Settings
	// Parents are what it extends, and Patches where it is patched.
	Parents []string
	Patches []diag.Pos
	Built

	// template is its components before the settings are put in, and fillings are those that this changes.
	template *source.Node
	fillings map[string]filling
	// resizes is the last word on Resizable, or nil if nothing has said.
	resizes *bool
	// parts are its definition, and then its patches.
	parts []part
	// removals are what its parts remove.
	removals []removal
	// lost is what a patch has removed from it or an ancestor. Its author couldn't foresee that, so still naming
	// it is no mistake.
	lost []removal
	// depth is the length of its longest line of descent: 0 until it is resolved.
	depth int
}

// part is one definition or patch, as written.
type part struct {
	name                         string
	pos                          diag.Pos
	pack                         *packs.Pack
	abstract, resizable, palette *bool
	settings                     Settings
	extends, remove              []*source.Node
	components                   *source.Node
	// garbled is set if a key couldn't be read, which may be the one that says what it inherits.
	garbled bool
}

// All returns every archetype, in the order that they are defined.
func (s *Set) All() []*Archetype {
	all := make([]*Archetype, len(s.names.All))
	for i, name := range s.names.All {
		all[i] = s.byName[name]
	}
	return all
}

// Get returns the archetype with this name, or says what may have been meant.
func (s *Set) Get(name string) (*Archetype, error) {
	found, err := s.names.Get("archetype", name)
	return s.byName[found], err
}

func (s *Set) loadArchetypes(files []*packs.File, problems *diag.List) {
	s.byName, s.Prefabs = map[string]*Archetype{}, map[string]*world.Prefab{}
	var patches []part
	values := 0
	for _, f := range files {
		if packs.IsYAML(f.Name) {
			root := f.Parse(problems)
			values += root.Size()
			if values > source.MostValues {
				problems.Errorf(f.Pos(), "the archetype files up to this one hold more than the limit of %d values; use fewer", source.MostValues)
				break
			}
			s.findMoves(root)
			patches = append(patches, s.readArchetypes(root, f.Pack, problems)...)
		} else if ending := strings.ToLower(path.Ext(f.Name)); ending != ".md" && ending != ".bak" && ending != ".swp" && ending != ".tmp" {
			problems.Warnf(f.Pos(), "this file isn't read; end its name in .yaml")
		}
	}
	if problems.Failed() {
		s.names.Hint = " (or mend the other errors first: it may be in what couldn't be loaded)"
	}
	s.gatherParts(patches, problems)
	for _, a := range s.All() {
		s.resolve(a, nil, problems)
	}
	s.Concrete = s.names.Only(func(name string) bool { return !s.byName[name].Abstract })
	s.buildArchetypes(problems)
	s.findUnused(problems)
}

// gatherParts checks the components of each definition and patch, and gives each archetype its patches.
func (s *Set) gatherParts(patches []part, problems *diag.List) {
	s.writings = map[diag.Pos]writing{}
	check := func(p *part) {
		p.components = s.CheckedComponents(p.components, problems)
		for _, e := range p.components.Pairs() {
			s.writings[e.Pos] = writing{e.Value, p.pack}
		}
	}
	for _, a := range s.All() {
		check(&a.parts[0])
	}
	patched := map[string]patchedField{}
	for _, p := range patches {
		check(&p)
		if name, ok := s.names.Lookup("archetype to patch named", p.name, p.pos, problems); ok {
			for i := range p.settings {
				p.settings[i].addedBy = p.pack
			}
			a := s.byName[name]
			a.parts, a.Patches = append(a.parts, p), append(a.Patches, p.pos)
			s.findClashes(name, p.components, p.pack, patched, problems)
		}
	}
}

// readArchetypes defines the archetypes of a file, and returns its patches.
func (s *Set) readArchetypes(root *source.Node, from *packs.Pack, problems *diag.List) (patches []part) {
	d := s.Decoder(problems)
	if !root.Is(source.Null) && !root.Is(source.Map) {
		problems.Errorf(root.Pos, "an archetype file holds a mapping, not %s; start each archetype with its name and a colon", root.Describe())
	}
	for _, e := range root.Pairs() {
		if e.Key == "format" && e.Value.Is(source.Scalar) {
			if !format.Readable(root, problems) {
				return nil
			}
			continue
		}
		p, isPatch := s.readPart(d, e, from)
		old := s.Find(e.Key, diag.Pos{})
		switch {
		case isPatch:
			patches = append(patches, p)
		case e.Key == "" || strings.Contains(e.Key, "#"):
			problems.Errorf(e.Pos, "%q can't be an archetype's name; use letters, digits and underscores", e.Key)
		case !s.names.Define(e.Key, from.Builtin):
			problems.Errorf(e.Pos, "the archetype %q is already defined at %s; add patch: true to change it, or choose another name",
				old.Name, old.Pos)
		default:
			s.define(p, old)
		}
	}
	return patches
}

// define adds an archetype. old, unless nil, is Ledge's of the same name, which makes way.
func (s *Set) define(p part, old *Archetype) {
	if old != nil {
		delete(s.byName, old.Name)
		old.Name = names.Prefix + old.Name
		s.byName[old.Name] = old
	}
	s.byName[p.name] = &Archetype{Name: p.name, Pos: p.pos, parts: []part{p}}
}

func (s *Set) readPart(d *decode.Decoder, e source.Entry, from *packs.Pack) (p part, isPatch bool) {
	p = part{name: e.Key, pos: e.Pos, pack: from}
	// The commonest slip deserves its own advice.
	if i := slices.IndexFunc(e.Value.Pairs(), func(key source.Entry) bool { return s.Registry.Component(key.Key) != nil }); i >= 0 {
		stray := e.Value.Entries[i]
		d.Problems.Errorf(stray.Pos, "%s is a component; indent it under a line that says components:", stray.Key)
		p.garbled = true
		return p, e.Value.Entry("patch") != nil
	}
	before := len(*d.Problems)
	d.Keys(e.Value, "the archetype "+e.Key, []string{"components", "extends", "remove", "abstract", "patch", "settings", "resizable", "palette"})
	p.settings = readSettings(d, e.Value.Get("settings"))
	p.garbled = len(*d.Problems) > before
	p.extends, p.remove = e.Value.Get("extends").Elements(), e.Value.Get("remove").Elements()
	p.components = e.Value.Get("components")
	if flag := e.Value.Entry("abstract"); flag != nil {
		p.abstract = new(d.Bool(flag.Value, "abstract", flag.Pos))
	}
	if flag := e.Value.Entry("resizable"); flag != nil {
		p.resizable = new(d.Bool(flag.Value, "resizable", flag.Pos))
	}
	if flag := e.Value.Entry("palette"); flag != nil {
		p.palette = new(d.Bool(flag.Value, "palette", flag.Pos))
	}
	flag := e.Value.Entry("patch")
	return p, flag != nil && d.Bool(flag.Value, "patch", flag.Pos)
}

// CheckedComponents returns the entries of a `components` mapping that name a component, with every name
// in them resolved. All the archetypes must have been defined.
func (s *Set) CheckedComponents(n *source.Node, problems *diag.List) *source.Node {
	entries := n.Mapping("components", "write each as Name: {settings}, with no dash", problems)
	if !n.Is(source.Map) {
		return nil
	}
	checked := &source.Node{Kind: source.Map, Pos: n.Pos}
	d := s.Decoder(problems)
	for _, e := range entries {
		name, ok := s.Registry.ComponentNames.Lookup("component", e.Key, e.Pos, problems)
		if twin := checked.Entry(name); twin != nil {
			problems.Errorf(e.Pos, "%s is already set on line %d; remove one of them", name, twin.Pos.Line)
		} else if ok {
			e.Key, e.Value = name, d.Resolve(e.Value, s.Registry.Component(name).Settings)
			checked.Entries = append(checked.Entries, e)
		}
	}
	return checked
}

// resolve merges a's components. chain is the heirs that are waiting for it.
func (s *Set) resolve(a *Archetype, chain []string, problems *diag.List) {
	if a.depth > 0 {
		return
	}
	chain = append(chain, a.Name)
	d, depth := s.Decoder(problems), 1
	for i, p := range a.parts {
		a.broken = a.broken || p.garbled
		for _, n := range p.extends {
			if parent := s.parent(d, n, chain); parent != nil {
				a.Parents, depth = append(a.Parents, parent.Name), max(depth, parent.depth+1)
				a.broken = a.broken || parent.broken
				a.lose(parent.lost...)
				a.offer(parent.Settings, problems)
				a.resizes, a.Palette = cmp.Or(parent.resizes, a.resizes), cmp.Or(parent.Palette, a.Palette)
				s.inherit(a, parent.template, problems)
			} else {
				a.broken = true
			}
		}
		for _, n := range p.remove {
			if r, ok := s.readRemoval(d, n); ok {
				a.remove(r, problems)
				if i > 0 {
					a.lose(r)
				}
			}
		}
		a.offer(p.settings, problems)
		a.resizes, a.Palette = cmp.Or(p.resizable, a.resizes), cmp.Or(p.palette, a.Palette)
		if p.components != nil {
			s.inherit(a, s.template(a, p, problems), problems)
		}
		if p.abstract != nil {
			a.Abstract = *p.abstract
		}
	}
	a.depth, a.Resizable = depth, a.resizes != nil && *a.resizes
}

// parent returns the resolved archetype that n names, or nil if there is a problem.
func (s *Set) parent(d *decode.Decoder, n *source.Node, chain []string) *Archetype {
	name, ok := d.Text(n, "what is extended", n.Pos)
	if ok {
		name, ok = s.names.Lookup("archetype", name, n.Pos, d.Problems)
	}
	if !ok {
		return nil
	}
	if start := slices.Index(chain, name); start >= 0 {
		d.Problems.Errorf(n.Pos, "these archetypes extend one another in a cycle: %s -> %s; remove one extends",
			strings.Join(chain[start:], " -> "), name)
		return nil
	}
	parent := s.byName[name]
	if len(chain) <= limit.Depth {
		s.resolve(parent, chain, d.Problems)
	}
	if parent.depth == 0 || parent.depth > limit.Depth {
		d.Problems.Errorf(n.Pos, "this inherits through more than the limit of %d levels; extend an earlier archetype", limit.Depth)
		return nil
	}
	return parent
}

// Playable says why a player can't be one, or returns nil.
func (a *Archetype) Playable() error {
	if a.Abstract || components.Player.In(a.Prefab) == nil {
		return fmt.Errorf("%s can't be played as; name an archetype that has the Player component and isn't abstract", a.Name)
	}
	return nil
}
