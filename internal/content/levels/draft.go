package levels

import (
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// mostChanged bounds the values of all the components that a level's entities change.
const mostChanged = 10 * limit.Entities

// draft is a level while its file is being read, whatever the format.
type draft struct {
	*Level
	entities []placed
	// needs is the setting of that name, and needsInMap whether it is a property of a map.
	needs      *source.Node
	needsInMap bool
}

// placed is an entity as its file has it.
type placed struct {
	*recipe
	pos diag.Pos
	at  physics.Vec
	// height, unless 0, is that of the cell or the object that marks it. What is upside down hangs from the top of that.
	height float64
	// name may be empty. If strict, it is an error for another to have it; otherwise it gets a number.
	name   string
	strict bool
	// key is [world.Placement.Key].
	key string
}

// place returns the bottom centre of an entity that has been built.
func (e *placed) place() physics.Vec {
	if body := world.Body.In(e.built.Prefab); body.UpsideDown && e.height != 0 {
		return e.at.Add(physics.Vec{Y: e.height - body.Size.Y})
	}
	return e.at
}

// recipe is what to make an entity from. All the tiles of one legend entry share one.
type recipe struct {
	archetype *source.Node
	// changes is a `components` mapping, and with one of settings. Either may be nil.
	changes, with *source.Node

	// built is what it makes, and checked and given are the changes and settings that went into that.
	built   *archetypes.Built
	checked *source.Node
	given   archetypes.Settings
}

func tooManyEntities(pos diag.Pos) diag.Problem {
	return diag.Errorf(pos, "this level has more than the limit of %d entities; split it", limit.Entities)
}

// place turns a draft's entities into the level's placements.
func (r *reader) place(level *Level, entities []placed, problems *diag.List) {
	if len(entities) > limit.Entities {
		problems.Add(diag.Pos{}, tooManyEntities(entities[limit.Entities].pos))
		return
	}
	if !r.changesFit(entities, problems) {
		return
	}
	level.Placements, level.Origins = make([]world.Placement, 0, len(entities)), make([]Origin, 0, len(entities))
	taken, alike := newNamer(entities, problems), map[string]*recipe{}
	for i := range entities {
		e := &entities[i]
		if e.built == nil {
			r.prepare(e.recipe, e.pos, alike, problems)
		}
		if e.built.Prefab != nil {
			name := taken.name(e, e.built.Prefab.Archetype())
			level.Placements = append(level.Placements, world.Placement{Name: name, At: e.place(), Prefab: e.built.Prefab, Key: e.key})
			level.Origins = append(level.Origins, Origin{e.pos, e.built, e.checked, e.changes, e.given})
		}
	}
}

// keyByName makes a name the key of the entity that has it, unless a legend has given it to several.
func keyByName(entities []placed) {
	uses := map[string]int{}
	for _, e := range entities {
		if e.name != "" {
			uses[e.name]++
		}
	}
	for i := range entities {
		if e := &entities[i]; e.key == "" && uses[e.name] == 1 {
			e.key = e.name
		}
	}
}

// placeable returns the archetype that n names, or nil if it can't be placed.
func (r *reader) placeable(n *source.Node, problems *diag.List) *archetypes.Archetype {
	a := r.findArchetype(n.Value)
	switch {
	case a == nil:
		r.Concrete.Lookup("archetype", n.Value, n.Pos, problems)
	case a.Abstract:
		problems.Errorf(n.Pos, "%s is abstract, so it can't be placed; place an archetype that extends it", a.Name)
	default:
		return a
	}
	return nil
}

// prepare builds a recipe, which is left with no prefab if it can't be built. Recipes that are alike share one.
func (r *reader) prepare(made *recipe, pos diag.Pos, alike map[string]*recipe, problems *diag.List) {
	switch a := r.placeable(made.archetype, problems); {
	case a == nil:
		made.built = &archetypes.Built{}
	case made.changes.Is(source.Null) && made.with.Is(source.Null):
		made.built = &a.Built
	default:
		key, before := a.Name+" "+made.changes.String()+" "+made.with.String(), len(*problems)
		if twin := alike[key]; twin != nil {
			made.built, made.checked, made.given = twin.built, twin.checked, twin.given
			return
		}
		made.checked = r.CheckedComponents(made.changes, problems)
		if r.filled <= mostChanged {
			made.given = a.Given(made.with, problems)
		}
		made.built = r.Changed(a, made.checked, made.given, pos, problems)
		r.countFilled(made, pos, problems)
		if len(*problems) == before {
			alike[key] = made
		}
	}
}

// countFilled reports when what has been built with settings passes [mostChanged].
func (r *reader) countFilled(made *recipe, pos diag.Pos, problems *diag.List) {
	if len(made.given) == 0 {
		return
	}
	r.filled += made.built.Components.Size()
	if r.filled > mostChanged {
		problems.Errorf(pos, "the entities up to here with settings of their own hold more than the limit of %d values; "+
			"give more of them the same settings", mostChanged)
	}
}

// namer gives every entity a name of its own: walker, walker_2, walker_3.
type namer struct {
	taken  map[string]diag.Pos
	counts map[string]int
}

// newNamer keeps the names that authors gave from being handed to others.
func newNamer(entities []placed, problems *diag.List) *namer {
	n := &namer{taken: map[string]diag.Pos{}, counts: map[string]int{}}
	for i, e := range entities {
		switch other, taken := n.taken[e.name]; {
		case e.name == "":
		case !taken:
			n.taken[e.name], entities[i].strict = e.pos, true
		case e.strict:
			problems.Errorf(e.pos, "the name %q is already used at %s; choose another, or leave it out", e.name, other)
		}
	}
	return n
}

func (n *namer) name(e *placed, archetype string) string {
	base := e.name
	if base == "" {
		base = names.Plain(archetype)
	} else if e.strict {
		return base
	}
	for {
		n.counts[base]++
		name := base
		if n.counts[base] > 1 {
			name += "_" + strconv.Itoa(n.counts[base])
		}
		if _, taken := n.taken[name]; !taken && !n.madeFromAnother(name, base) {
			return name
		}
	}
}

// madeFromAnother reports whether a name has been given out under another base, as walker_2 may be both an
// archetype and the second walker.
func (n *namer) madeFromAnother(name, base string) bool {
	if name != base {
		return n.counts[name] > 0
	}
	i := strings.LastIndex(name, "_")
	number, err := strconv.Atoi(name[i+1:])
	return i > 0 && err == nil && number > 1 && n.counts[name[:i]] >= number
}

// changesFit reports whether what a level's entities change is within [mostChanged].
func (r *reader) changesFit(entities []placed, problems *diag.List) bool {
	values := 0
	for i, e := range entities {
		if e.changes == nil || i > 0 && e.recipe == entities[i-1].recipe {
			continue
		}
		if a := r.findArchetype(e.archetype.Value); a != nil {
			for _, changed := range e.changes.Pairs() {
				values += a.Components.Get(r.Registry.ComponentNames.Resolve(changed.Key, changed.Pos)).Size()
			}
		}
		if values > mostChanged {
			problems.Errorf(e.pos, "the components that the entities up to here change hold more than the limit of %d values; "+
				"put the changes in an archetype", mostChanged)
			return false
		}
	}
	return true
}
