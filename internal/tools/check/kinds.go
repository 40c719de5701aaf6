package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/world"
)

// fixedKinds has the built-in events whose kinds don't depend on the content.
var fixedKinds = map[world.AnyEvent][]string{
	c.Jumped:     {string(c.FromGround), string(c.FromAir), string(c.FromWall)},
	c.Entered:    {string(c.ThroughPassage), string(c.OverEdge), string(c.ToCheckpoint)},
	engine.Ended: {string(engine.Finish), string(engine.Warp), string(engine.Restart), string(engine.GameOver)},
	c.Flipped:    {"upside_down", "upright"},
	c.Rebounded:  {"wall", "floor", "ceiling"},
	c.Scrolled:   {"began", "arrived", "ended"},
	c.Impacted:   {"hard", "soft"},
}

// checkKinds warns of a kind that an event never has, in a condition or in a name such as jumped.air.
func (s scope) checkKinds(k *wiring.Kind) {
	for _, ref := range k.Named {
		if ref.Pos.Builtin {
			continue
		}
		if name, kind, dotted := strings.Cut(ref.Name, "."); dotted && ref.Kind == fields.RefEvent {
			if i := slices.Index(s.library.Registry.EventNames.All, name); i >= 0 {
				s.checkKind(k, ref, s.library.Registry.Events[i], kind)
			}
		}
		for _, awaited := range k.Awaits {
			if ref.Kind == fields.RefKind && ref.Name == awaited.Kind {
				s.checkKind(k, ref, awaited.Event, awaited.Kind)
			}
		}
	}
}

func (s scope) checkKind(k *wiring.Kind, ref decode.Ref, event world.AnyEvent, kind string) {
	known, fixed := fixedKinds[event]
	if !engine.World.HasKinds(event) {
		s.warn(k, ref.Pos, "the event %s has no kinds, so %q never comes; leave the kind out", event.Name(), kind)
		return
	}
	if !fixed {
		known = s.kindsOf(event)
		if !slices.Contains(known, kind) { // an archetype serves many levels
			known = append(known, scope{s.circuit, s.everywhere().cast, *s.everywhere(), nil}.kindsOf(event)...)
		}
	}
	// Go code may give a kind that nothing lists.
	sure := fixed || len(s.library.Registry.Plugins) == 1 || diag.Guess(kind, known) != ""
	if sure && !slices.Contains(known, kind) {
		known = slices.Compact(slices.Sorted(slices.Values(known)))
		s.warn(k, ref.Pos, "the event %s is never of the kind %q; %s", event.Name(), kind, diag.Suggest(kind, known))
	}
}

// kindsOf returns the kinds of an event that depend on the content.
func (s scope) kindsOf(event world.AnyEvent) (kinds []string) {
	switch event {
	case c.MoveChanged:
		return s.moves()
	case brain.Signalled:
		return slices.Collect(maps.Keys(s.ends.sent))
	case brain.DialogueEnded:
		kinds = []string{"finished", "interrupted"}
	case c.Hurt, c.Died:
		kinds = []string{"spikes", "pit", "crushed", "gave_up", "stranded"}
	}
	for _, k := range slices.Concat(s.cast, s.archetypes) {
		switch mind := brain.Brain.In(k.Prefab); event {
		case c.Hit:
			kinds = append(kinds, k.Prefab.Archetype())
		case c.Hurt, c.Died:
			kinds = append(kinds, k.Names[len(k.Names)-len(k.Placed):]...)
		case brain.Changed:
			if mind != nil {
				kinds = slices.AppendSeq(kinds, maps.Keys(mind.States))
			}
		case brain.DialogueEnded:
			for _, ref := range k.Named {
				if ref.Kind == fields.RefAnswer || ref.Kind == fields.RefText {
					kinds = append(kinds, ref.Name)
				}
			}
		}
	}
	return kinds
}
