package content

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/decode"
	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/internal/limit"
	"github.com/ledge-engine/ledge/internal/source"
	"github.com/ledge-engine/ledge/world"
)

// Archetype is a named set of components, with its inheritance and patches applied.
type Archetype struct {
	Name     string
	Pos      diag.Pos
	Abstract bool
	// Parents are what it extends, and Patches where it is patched.
	Parents []string
	Patches []diag.Pos
	Built

	// parts are its definition, and then its patches.
	parts []part
	// lost are the components that a patch has removed from it or an ancestor. Its author couldn't foresee that,
	// so still naming one is no mistake.
	lost []string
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
		l.concrete.Hint = l.names.Hint
	}
	patched := map[string]patchedField{}
	for _, p := range patches {
		if name, ok := l.names.Lookup("archetype to patch named", p.name, p.pos, problems); ok {
			a := l.archetypes[name]
			a.parts, a.Patches = append(a.parts, p), append(a.Patches, p.pos)
			findClashes(name, p.components, p.pack, patched, problems)
		}
	}
	for _, a := range l.Archetypes() {
		l.resolve(a, nil, problems)
		if !a.Abstract {
			l.concrete.Add(a.Name)
		}
	}
	shared := map[setting]decoded{}
	for _, a := range l.Archetypes() {
		if l.inherited > mostInherited {
			a.Components, a.broken = nil, true // so that the refusal is quick
		}
		a.Built = l.build(a, nil, a.Pos, shared, problems)
		if !a.Abstract {
			l.prefabs[a.Name] = a.Prefab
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
		p, isPatch := l.readPart(d, e)
		p.pack = from
		switch name, taken := l.names.Find(e.Key); {
		case isPatch:
			patches = append(patches, p)
		case taken:
			problems.Errorf(e.Pos, "the archetype %q is already defined at %s; add patch: true to change it, or choose another name", name, l.archetypes[name].Pos)
		case e.Key == "" || strings.Contains(e.Key, "#"):
			problems.Errorf(e.Pos, "%q can't be an archetype's name; use letters, digits and underscores", e.Key)
		default:
			l.names.Add(e.Key)
			l.archetypes[e.Key] = &Archetype{Name: e.Key, Pos: e.Pos, parts: []part{p}}
		}
	}
	return patches
}

func (l *Library) readPart(d *decode.Decoder, e source.Entry) (p part, isPatch bool) {
	p = part{name: e.Key, pos: e.Pos}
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
	p.components = l.checkedComponents(e.Value.Get("components"), d.Problems)
	if flag := e.Value.Entry("abstract"); flag != nil {
		p.abstract = new(d.Bool(flag.Value, "abstract", flag.Pos))
	}
	flag := e.Value.Entry("patch")
	return p, flag != nil && d.Bool(flag.Value, "patch", flag.Pos)
}

// checkedComponents returns the entries of a `components` mapping that name a component, spelt as it is.
func (l *Library) checkedComponents(n *source.Node, problems *diag.List) *source.Node {
	if !n.Is(source.Map) {
		if !n.Is(source.Null) {
			problems.Errorf(n.Pos, "components takes a mapping, not %s; write each as Name: {settings}, with no dash", n.Describe())
		}
		return nil
	}
	checked := &source.Node{Kind: source.Map, Pos: n.Pos}
	for _, e := range n.Entries {
		name, ok := l.Registry.ComponentNames.Lookup("component", e.Key, e.Pos, problems)
		if twin := checked.Entry(name); twin != nil {
			problems.Errorf(e.Pos, "%s is already set on line %d; remove one of them", name, twin.Pos.Line)
		} else if ok {
			e.Key = name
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
			if parent := l.parent(d, n, chain); parent != nil {
				a.Parents, depth = append(a.Parents, parent.Name), max(depth, parent.depth+1)
				a.broken, a.lost = a.broken || parent.broken, slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.lost, parent.lost))))
				l.inherit(a, parent.Components, problems)
			} else {
				a.broken = true
			}
		}
		for _, n := range p.remove {
			if name, ok := d.Text(n, "what is removed", n.Pos); ok {
				a.remove(name, n.Pos, problems)
				if name, known := l.Registry.ComponentNames.Find(name); known && i > 0 && !a.hasLost(name) {
					a.lost = append(a.lost, name)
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
func (l *Library) parent(d *decode.Decoder, n *source.Node, chain []string) *Archetype {
	name, ok := d.Text(n, "what is extended", n.Pos)
	if ok {
		name, ok = l.names.Lookup("archetype", name, n.Pos, d.Problems)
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

func (a *Archetype) hasLost(component string) bool {
	return slices.ContainsFunc(a.lost, func(name string) bool { return strings.EqualFold(name, component) })
}

func (a *Archetype) remove(name string, pos diag.Pos, problems *diag.List) {
	kept := &source.Node{Kind: source.Map, Pos: pos}
	var has []string
	for _, e := range a.Components.Pairs() {
		if has = append(has, e.Key); !strings.EqualFold(e.Key, name) {
			kept.Entries = append(kept.Entries, e)
		}
	}
	if len(kept.Entries) == len(has) && !a.broken && !a.hasLost(name) {
		problems.Errorf(pos, "%s inherits no %q to remove; %s", a.Name, name, decode.Suggest(name, has, *problems))
	}
	a.Components = kept
}

type patchedField struct {
	pack *pack
	pos  diag.Pos
}

// findClashes warns of each value in a patch that another pack's patch has set.
func findClashes(field string, n *source.Node, by *pack, patched map[string]patchedField, problems *diag.List) {
	for _, e := range n.Pairs() {
		name := field + "." + e.Key
		if e.Value.Is(source.Map) || e.Value.Is(source.Null) {
			findClashes(name, e.Value, by, patched, problems)
			continue
		}
		if earlier, ok := patched[strings.ToLower(name)]; ok && earlier.pack != by && earlier.pack.disk != "" {
			problems.Warnf(e.Pos, "%s is also patched at %s, and this later mod wins; remove one patch, or one mod", name, earlier.pos)
		}
		patched[strings.ToLower(name)] = patchedField{by, e.Pos}
	}
}
