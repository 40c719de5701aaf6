package maps

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// kind is a kind of terrain, if one was stated: a stated Empty wins over a solid layer.
type kind struct {
	tile   physics.Tile
	stated bool
	// archetype, unless empty, is what the cells become in place of terrain.
	archetype string
	// byClass marks a painted tile's kind that only its class states, or with byShape, its collision shape.
	byClass, byShape bool
	// whereSolid marks a shape that counts only in a solid layer.
	whereSolid bool
}

var terrainNames = withSlopes(map[string]physics.Tile{
	"solid": physics.Solid, "collision": physics.Solid, "collisions": physics.Solid, "ground": physics.Solid,
	"one_way": physics.OneWay, "spikes": physics.Spikes, "ladder": physics.Ladder, "none": physics.Empty,
	"ceiling_spikes": physics.CeilingSpikes,
})

// TerrainNames returns the names that mean a kind of terrain.
func TerrainNames() []string { return slices.Sorted(maps.Keys(terrainNames)) }

// TerrainNamed returns the terrain that one of the [TerrainNames] means.
func TerrainNamed(name string) physics.Tile { return terrainNames[name] }

// meaning is what a name in a map stands for. It is zero for an unknown name.
type meaning struct {
	archetype string
	kind      kind
	scenery   bool // it is known to mean nothing
	rank      int  // of an alias, from 1 in the order written
}

// vocabulary holds names as Fold gives them.
type vocabulary struct {
	aliases    map[string]meaning
	archetypes map[string]string
	kinds      map[string]kind
	components map[string]string
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

// Fold makes "One way", "OneWay" and "one_way" the same name.
func Fold(name string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(name))) }

func folded(names []string) map[string]string {
	index := map[string]string{}
	for _, name := range slices.Sorted(slices.Values(names)) {
		index[Fold(name)] = name
	}
	for _, name := range names {
		index[name] = name // of two that fold alike, each is still found by its exact name
	}
	return index
}

func (l *loader) learnNames() {
	v := vocabulary{kinds: map[string]kind{}, archetypes: folded(l.options.Archetypes), components: folded(l.options.Components)}
	for name, tile := range terrainNames {
		v.kinds[Fold(name)] = kind{tile: tile, stated: true}
	}
	aliases := map[string]meaning{}
	for i, alias := range l.options.Aliases {
		m := v.class(alias.To)
		if m == (meaning{}) && Fold(alias.To) == scenery {
			m.scenery = true
		} else if m == (meaning{}) {
			l.errorf(alias.Pos, "%q is not an archetype or a kind of terrain; %s",
				alias.To, diag.Suggest(alias.To, append(TerrainNames(), l.options.Archetypes...)))
			m.kind.stated = true // one message is enough
		}
		m.rank = i + 1
		aliases[Fold(alias.From)] = m
	}
	v.aliases = aliases
	l.names = v
}

// scenery is the map's property that lists the names which mean nothing, and is what an alias says for one.
const scenery = "scenery"

// markScenery applies that property, once the map's properties are read. A wrapper's aliases win over it.
func (l *loader) markScenery() {
	for _, p := range l.Properties {
		for name := range strings.SplitSeq(strings.Trim(p.Value, "[] "), ",") {
			if _, aliased := l.names.aliases[Fold(name)]; Fold(p.Name) == scenery && Fold(name) != "" && !aliased {
				l.names.aliases[Fold(name)] = meaning{scenery: true}
			}
		}
	}
}

// class returns the meaning of an object's class.
func (v vocabulary) class(name string) meaning {
	key := Fold(name)
	if m, ok := v.aliases[key]; ok {
		return m
	}
	if archetype := cmp.Or(v.archetypes[name], v.archetypes[key]); archetype != "" && key != "solid" {
		return meaning{archetype: archetype}
	}
	return meaning{kind: v.kinds[key]}
}

// terrain returns the kind that a layer or a value with this name has.
func (v vocabulary) terrain(name string) kind {
	key := Fold(name)
	if v.aliases[key].scenery {
		return kind{}
	}
	return cmp.Or(v.aliases[key].kind, v.kinds[key])
}

// painted returns the kind of a tile or a value with this name: terrain, a zone, or any archetype that it is an alias for.
func (l *loader) painted(name string) kind {
	m := l.names.class(name)
	if m.archetype != "" && (m.rank > 0 || !l.names.terrain(name).stated && l.options.Spreads[m.archetype] == Zone) {
		return kind{archetype: m.archetype, stated: true}
	}
	return l.names.terrain(name)
}

// layerKind returns the kind of a layer with this name. Scenery is often called water, so a layer needs an alias to be that.
func (l *loader) layerKind(name string) kind {
	if m := l.names.class(name); m.rank > 0 && l.options.Spreads[m.archetype] != Single {
		return l.painted(name)
	}
	return l.names.terrain(name)
}

// class is [vocabulary.class], with one warning for each class that means nothing.
func (l *loader) class(n *node, name string) meaning {
	m := l.names.class(name)
	if name != "" && m == (meaning{}) && l.first("class "+Fold(name)) {
		advice := "to keep it as scenery for good, list it in the map's property scenery; or give it a meaning under aliases in a wrapper level"
		if near := diag.Guess(name, l.options.Archetypes); near != "" {
			advice += "; or " + near
		}
		n.warnf("class %.80q matches no archetype, so it spawns nothing; %s", name, advice)
	}
	return m
}

// collision reads the value of a property called collision.
func (l *loader) collision(n *node, value string) kind {
	switch Fold(value) {
	case "":
		return kind{}
	case "true":
		return kind{tile: physics.Solid, stated: true}
	case "false", "empty":
		return kind{tile: physics.Empty, stated: true}
	}
	k := l.painted(value)
	if !k.stated {
		n.errorf("collision is %.80q, which is not a kind of terrain; %s", value, diag.Suggest(value, TerrainNames()))
	}
	return k
}

// field returns the name, such as "Patrol.speed", of what a property sets, and whether its component exists.
func (v vocabulary) field(component, rest string) (string, bool) {
	known := cmp.Or(v.components[component], v.components[Fold(component)])
	name := cmp.Or(known, component)
	if rest != "" {
		field, within, nested := strings.Cut(rest, ".")
		name += "." + strings.ToLower(field)
		if nested {
			name += "." + within
		}
	}
	return name, known != ""
}

func capitalised(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
