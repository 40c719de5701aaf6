package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// coming returns a component of e as the next tick will find it, or nil.
func coming[T any](w *world.World, e *world.Entity, component *world.Component[T]) *T {
	if !engine.World.WillHave(w, e, component) {
		return nil
	}
	return component.Donburi().Get(e.Entry())
}

// bestow gives e a patch for some seconds, or for good if those are 0.
func bestow(w *world.World, e *world.Entity, patch *world.Patch, seconds float64) {
	record(w, e, grant{patch: patch}, seconds)
	regift(w, e, patch, func() { patch.Apply(w, e) })
	if shield := given(w, e, patch, components.Shield); shield != nil {
		shield.Taken = 0
	}
}

// given returns the component of e if a patch names it, or nil.
func given[T any](w *world.World, e *world.Entity, patch *world.Patch, component *world.Component[T]) *T {
	if !engine.World.Given(patch, component).IsValid() {
		return nil
	}
	return coming(w, e, component)
}

// regift applies or undoes a patch. A component reads some settings only as it starts, and so must start again.
func regift(w *world.World, e *world.Entity, patch *world.Patch, change func()) {
	chain, joints := given(w, e, patch, components.Chain), given(w, e, patch, components.Joints)
	age := given(w, e, patch, components.Lifetime)
	var chainWas components.ChainData
	var jointsWere []components.Joint
	if chain != nil {
		chainWas = *chain
	}
	if joints != nil {
		jointsWere = joints.List
	}
	reshape(w, e, change)
	renew(w, e, patch)
	if age != nil {
		age.Start(w, e)
	}
	if chain != nil && *chain != chainWas {
		chain.Start(w, e)
	}
	if joints != nil && !slices.Equal(joints.List, jointsWere) {
		joints.Switched(w, e, true)
	}
}

// renew brings the parts and the rules of e into line with its gifts, of which one has come or gone.
func renew(w *world.World, e *world.Entity, patch *world.Patch) {
	if parts := given(w, e, patch, components.Parts); parts != nil {
		parts.Of, parts.Changed = partsOf(w, e), true
	}
	if rules := given(w, e, patch, Rules); rules != nil {
		rules.adopt(Rules.In(e.Prefab()))
	}
}

// partsOf returns the parts that e was made with and those that it has been given. Each gift replaces those of its archetypes.
func partsOf(w *world.World, e *world.Entity) (rows []components.Part) {
	if own := components.Parts.In(e.Prefab()); own != nil {
		rows = slices.Clone(own.Of)
	}
	all := *grants.Get(w)
	start, end := grantsOf(all, e.ID)
	for _, g := range all[start:end] {
		if g.patch == nil || g.made != e.Prefab() || !engine.World.Given(g.patch, components.Parts).IsValid() {
			continue
		}
		gift := engine.World.Given(g.patch, components.Parts).Addr().Interface().(*components.PartsData).Of
		rows = append(slices.DeleteFunc(rows, func(row components.Part) bool {
			return slices.ContainsFunc(gift, func(newer components.Part) bool { return newer.Archetype == row.Archetype })
		}), gift...)
	}
	return rows
}
