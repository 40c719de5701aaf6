package levels

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// channelSetting is the setting that references between entities give a value to.
const channelSetting = "channel"

// roleOf is [maps.Options.Role].
func (r *reader) roleOf(archetype string) maps.Role {
	a := r.findArchetype(archetype)
	switch {
	case a == nil || a.Prefab == nil:
		return maps.Unwired
	case components.Passage.In(a.Prefab) != nil:
		return maps.Leader
	case a.Settings.Find(channelSetting) == nil:
		return maps.Unwired
	case components.Body.In(a.Prefab).Solid:
		return maps.Receiver
	}
	return maps.Sender
}

// wire applies what an object's references come to, over anything that its properties say.
func (r *reader) wire(made *recipe, o maps.Object) {
	text := func(value string, pos diag.Pos) *source.Node {
		return &source.Node{Kind: source.Scalar, Value: value, Quoted: true, Pos: pos}
	}
	if to := o.Leads; to != nil {
		passage := r.Registry.NameOf(components.Passage)
		made.changes = source.Merge(made.changes, source.Under(text(to.Room, to.Pos), passage, "to"))
		made.changes = source.Merge(made.changes, source.Under(text(to.Entity, to.Pos), passage, "at"))
	}
	if o.Channel != "" {
		made.with = source.Merge(made.with, source.Under(text(o.Channel, o.Pos), channelSetting))
	}
}
