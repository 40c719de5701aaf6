package lints

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// placedProp is a prop as its level starts it.
type placedProp struct {
	id   world.ID
	body *physics.Body
}

// overlappingProps warns of each prop that starts inside another, which would throw them apart.
func overlappingProps(level *world.Level) (found []world.Finding) {
	const deepest, mostFindings = 0.05, 100
	var props []placedProp
	for i, p := range level.Placements {
		if settings := components.Prop.In(p.Prefab); settings != nil {
			body, prop := *components.Body.In(p.Prefab), *settings
			body.Pos = p.At
			level.Grid.Settle(&body)
			engine.Physics.StartProp(prop.Physics(), &body)
			props = append(props, placedProp{world.ID(i + 1), &body})
		}
	}
	slices.SortStableFunc(props, func(a, b placedProp) int { return cmp.Compare(a.body.Box().Min.X, b.body.Box().Min.X) })
	for i, a := range props {
		for _, b := range props[i+1:] {
			if b.body.Box().Min.X >= a.body.Box().Max.X || len(found) == mostFindings {
				break
			}
			first, second := level.Placements[min(a.id, b.id)-1], level.Placements[max(a.id, b.id)-1]
			collide := a.body.Box().Overlaps(b.body.Box()) && (a.body.Stops(b.body) || b.body.Stops(a.body))
			if collide && a.body.Gap(b.body) < -deepest && !hinged(first, second) && !hinged(second, first) {
				found = append(found, world.Finding{
					Entity:  max(a.id, b.id),
					Problem: fmt.Sprintf("%s starts inside %s, by %s; move one of them", second.Name, first.Name, Figure(-a.body.Gap(b.body))),
				})
			}
		}
	}
	return found
}

// hinged reports whether a prop is joined to another in a way that lets them overlap.
func hinged(p, other world.Placement) bool {
	joints := components.Joints.In(p.Prefab)
	return joints != nil && slices.ContainsFunc(joints.List, func(j components.Joint) bool {
		return !j.Spans() && (j.To == other.Name || j.To == other.Prefab.Archetype())
	})
}

// unsoundProps warns of a prop past its limit, a joint that holds nothing, and a chain that can't be made.
func unsoundProps(level *world.Level) (found []world.Finding) {
	kinds := map[string]int{}
	for _, p := range level.Placements {
		kinds[p.Prefab.Archetype()]++
	}
	for i, p := range level.Placements {
		warn := func(c world.AnyComponent, setting, format string, args ...any) {
			problem := fmt.Sprintf(format, args...)
			found = append(found, world.Finding{Entity: world.ID(i + 1), Component: c, Path: []string{setting}, Problem: problem})
		}
		if size := components.Body.In(p.Prefab).Size; components.Prop.In(p.Prefab) != nil && max(size.X, size.Y) > physics.MaxPropSize {
			warn(components.Body, "size", "%s is past the limit of %d tiles for a prop, and is cut down to that; make it smaller",
				p.Name, physics.MaxPropSize)
		}
		if chain := components.Chain.In(p.Prefab); chain != nil {
			if link := level.Archetypes[chain.Link]; link != nil && (components.Prop.In(link) == nil || components.Chain.In(link) != nil) {
				warn(components.Chain, "link", "%s has no links, as %s can't be one; name an archetype with a Prop and no Chain", p.Name, chain.Link)
			}
		}
		if joints := components.Joints.In(p.Prefab); joints != nil {
			for _, j := range joints.List {
				if j.Type != physics.RopeJoint && components.Prop.In(p.Prefab) == nil {
					warn(components.Joints, "list", "%s has no Prop, so only a rope can hold it; write type: rope", p.Name)
				}
				if j.To == p.Name && j.To != p.Prefab.Archetype() || j.To == p.Prefab.Archetype() && kinds[j.To] == 1 {
					warn(components.Joints, "list", "a joint of %s leads only to itself; name another entity, or leave to out for the level", p.Name)
				}
			}
		}
	}
	return found
}
