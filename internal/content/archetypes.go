package content

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/source"
	"github.com/ledge-engine/ledge/world"
)

// Archetype is a named set of components, with its inheritance and patches applied.
type Archetype struct {
	// Name has [decode.Prefix] if it is Ledge's and has yielded to a user's. Its prefab's never does.
	Name     string
	Pos      diag.Pos
	Abstract bool
	// Parents are what it extends, and Patches where it is patched.
	Parents []string
	Patches []diag.Pos
	Built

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
	name            string
	pos             diag.Pos
	pack            *pack
	abstract        *bool
	extends, remove []*source.Node
	components      *source.Node
	// garbled is set if a key couldn't be read, which may be the one that says what it inherits.
	garbled bool
}

// Archetypes returns every archetype, in the order that they are defined.
func (l *Library) Archetypes() []*Archetype {
	all := make([]*Archetype, len(l.names.All))
	for i, name := range l.names.All {
		all[i] = l.archetypes[name]
	}
	return all
}

// Archetype returns the archetype with this name, or says what may have been meant.
func (l *Library) Archetype(name string) (*Archetype, error) {
	found, err := l.names.Get("archetype", name)
	return l.archetypes[found], err
}

// findArchetype returns what a name means in the level that is being read, or nil.
func (l *Library) findArchetype(name string) *Archetype {
	name, _ = l.names.Find(l.names.Spell(name, l.inBuiltin))
	return l.archetypes[name]
}

// archetypeFiles returns the files in every archetypes folder, and then those of loose that aren't among them.
func (l *Library) archetypeFiles(loose []string) []*file {
	files := l.files.under("archetypes")
	for _, location := range loose {
		if !slices.ContainsFunc(files, func(f *file) bool { return f.pack.disk != "" && sameFile(f.shown(), location) }) {
			folder := filepath.Dir(location)
			files = append(files, &file{pack: &pack{fsys: os.DirFS(folder), shown: folder, disk: location}, name: filepath.Base(location)})
		}
	}
	return files
}

func (l *Library) loadArchetypes(files []*file, problems *diag.List) {
	l.archetypes, l.prefabs = map[string]*Archetype{}, map[string]*world.Prefab{}
	var patches []part
	values := 0
	for _, f := range files {
		if IsYAML(f.name) {
			root := f.parse(problems)
			if values += root.Size(); values > source.MostValues {
				problems.Errorf(f.pos(), "the archetype files up to this one hold more than the limit of %d values; use fewer", source.MostValues)
				break
			}
			patches = append(patches, l.readArchetypes(root, f.pack, problems)...)
		} else if ending := strings.ToLower(path.Ext(f.name)); ending != ".md" && ending != ".bak" && ending != ".swp" && ending != ".tmp" {
			problems.Warnf(f.pos(), "this file isn't read; end its name in .yaml")
		}
	}
	if problems.Failed() {
		l.names.Hint = " (or mend the other errors first: it may be in what couldn't be loaded)"
	}
	l.gatherParts(patches, problems)
	for _, a := range l.Archetypes() {
		l.resolve(a, nil, problems)
	}
	l.concrete = l.names.Only(func(name string) bool { return !l.archetypes[name].Abstract })
	l.buildArchetypes(problems)
}

// gatherParts checks the components of each definition and patch, and gives each archetype its patches.
func (l *Library) gatherParts(patches []part, problems *diag.List) {
	l.writings = map[diag.Pos]writing{}
	check := func(p *part) {
		p.components = l.checkedComponents(p.components, p.pack.builtin, problems)
		for _, e := range p.components.Pairs() {
			l.writings[e.Pos] = writing{e.Value, p.pack}
		}
	}
	for _, a := range l.Archetypes() {
		check(&a.parts[0])
	}
	patched := map[string]patchedField{}
	for _, p := range patches {
		check(&p)
		if name, ok := l.names.Lookup("archetype to patch named", l.names.Spell(p.name, p.pack.builtin), p.pos, problems); ok {
			a := l.archetypes[name]
			a.parts, a.Patches = append(a.parts, p), append(a.Patches, p.pos)
			l.findClashes(name, p.components, p.pack, patched, problems)
		}
	}
}

// readArchetypes defines the archetypes of a file, and returns its patches.
func (l *Library) readArchetypes(root *source.Node, from *pack, problems *diag.List) (patches []part) {
	d := l.decoder(problems)
	if !root.Is(source.Null) && !root.Is(source.Map) {
		problems.Errorf(root.Pos, "an archetype file holds a mapping, not %s; start each archetype with its name and a colon", root.Describe())
	}
	for _, e := range root.Pairs() {
		if e.Key == "format" && e.Value.Is(source.Scalar) {
			if newer(root, problems) {
				return nil
			}
			continue
		}
		p, isPatch := l.readPart(d, e, from)
		name, _ := l.names.Find(e.Key)
		switch {
		case isPatch:
			patches = append(patches, p)
		case !l.names.CanDefine(e.Key, from.builtin):
			problems.Errorf(e.Pos, "the archetype %q is already defined at %s; add patch: true to change it, or choose another name", name, l.archetypes[name].Pos)
		case e.Key == "" || strings.Contains(e.Key, "#"):
			problems.Errorf(e.Pos, "%q can't be an archetype's name; use letters, digits and underscores", e.Key)
		default:
			l.define(p)
		}
	}
	return patches
}

// define adds an archetype. A built-in one of the same name makes way.
func (l *Library) define(p part) {
	old := l.findArchetype(p.name)
	l.names.Define(p.name, p.pack.builtin)
	if old != nil {
		delete(l.archetypes, old.Name)
		old.Name = decode.Prefix + old.Name
		l.archetypes[old.Name] = old
	}
	l.archetypes[p.name] = &Archetype{Name: p.name, Pos: p.pos, parts: []part{p}}
}

func (l *Library) readPart(d *decode.Decoder, e source.Entry, from *pack) (p part, isPatch bool) {
	p = part{name: e.Key, pos: e.Pos, pack: from}
	// The commonest slip deserves its own advice.
	if i := slices.IndexFunc(e.Value.Pairs(), func(key source.Entry) bool { return l.Registry.Component(key.Key) != nil }); i >= 0 {
		stray := e.Value.Entries[i]
		d.Problems.Errorf(stray.Pos, "%s is a component; indent it under a line that says components:", stray.Key)
		p.garbled = true
		return p, e.Value.Entry("patch") != nil
	}
	before := len(*d.Problems)
	d.Keys(e.Value, "the archetype "+e.Key, []string{"components", "extends", "remove", "abstract", "patch"})
	p.garbled = len(*d.Problems) > before
	p.extends, p.remove = e.Value.Get("extends").Elements(), e.Value.Get("remove").Elements()
	p.components = e.Value.Get("components")
	if flag := e.Value.Entry("abstract"); flag != nil {
		p.abstract = new(d.Bool(flag.Value, "abstract", flag.Pos))
	}
	flag := e.Value.Entry("patch")
	return p, flag != nil && d.Bool(flag.Value, "patch", flag.Pos)
}

// checkedComponents returns the entries of a `components` mapping that name a component, with every name
// in them spelt so that it means the same in any file. All the archetypes must have been defined.
func (l *Library) checkedComponents(n *source.Node, builtin bool, problems *diag.List) *source.Node {
	if !n.Is(source.Map) {
		if !n.Is(source.Null) {
			problems.Errorf(n.Pos, "components takes a mapping, not %s; write each as Name: {settings}, with no dash", n.Describe())
		}
		return nil
	}
	checked := &source.Node{Kind: source.Map, Pos: n.Pos}
	d, names := l.decoder(problems), &l.Registry.ComponentNames
	for _, e := range n.Entries {
		name, ok := names.Lookup("component", names.Spell(e.Key, builtin), e.Pos, problems)
		if twin := checked.Entry(name); twin != nil {
			problems.Errorf(e.Pos, "%s is already set on line %d; remove one of them", name, twin.Pos.Line)
		} else if ok {
			e.Key, e.Value = name, d.Spell(e.Value, l.Registry.Component(name).Settings, builtin)
			checked.Entries = append(checked.Entries, e)
		}
	}
	return checked
}

// resolve merges a's components. chain is the heirs that are waiting for it.
func (l *Library) resolve(a *Archetype, chain []string, problems *diag.List) {
	if a.depth > 0 {
		return
	}
	chain = append(chain, a.Name)
	d, depth := l.decoder(problems), 1
	for i, p := range a.parts {
		a.broken = a.broken || p.garbled
		for _, n := range p.extends {
			if parent := l.parent(d, n, p.pack.builtin, chain); parent != nil {
				a.Parents, depth = append(a.Parents, parent.Name), max(depth, parent.depth+1)
				a.broken = a.broken || parent.broken
				a.lose(parent.lost...)
				l.inherit(a, parent.Components, problems)
			} else {
				a.broken = true
			}
		}
		for _, n := range p.remove {
			if r, ok := l.readRemoval(d, n, p.pack.builtin); ok {
				a.remove(r, problems)
				if i > 0 {
					a.lose(r)
				}
			}
		}
		if p.components != nil {
			l.inherit(a, p.components, problems)
		}
		if p.abstract != nil {
			a.Abstract = *p.abstract
		}
	}
	a.depth = depth
}

// parent returns the resolved archetype that n names, or nil if there is a problem.
func (l *Library) parent(d *decode.Decoder, n *source.Node, builtin bool, chain []string) *Archetype {
	name, ok := d.Text(n, "what is extended", n.Pos)
	if ok {
		name, ok = l.names.Lookup("archetype", l.names.Spell(name, builtin), n.Pos, d.Problems)
	}
	if !ok {
		return nil
	}
	if start := slices.Index(chain, name); start >= 0 {
		d.Problems.Errorf(n.Pos, "these archetypes extend one another in a cycle: %s -> %s; remove one extends", strings.Join(chain[start:], " -> "), name)
		return nil
	}
	parent := l.archetypes[name]
	if len(chain) <= limit.Depth {
		l.resolve(parent, chain, d.Problems)
	}
	if parent.depth == 0 || parent.depth > limit.Depth {
		d.Problems.Errorf(n.Pos, "this inherits through more than the limit of %d levels; extend an earlier archetype", limit.Depth)
		return nil
	}
	return parent
}
