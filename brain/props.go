package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var joiner = inside.Side[interface {
	JoinAsWritten(w *world.World, held, other *world.Entity, joint components.Joint) components.JointID
}]()

type join struct {
	Joint components.Joint `yaml:"joint" doc:"The joint. Its to is left out."`
	Who   Who              `yaml:"who" default:"self" doc:"The prop that it holds or, for a rope, any entity."`
	To    Who              `yaml:"to" doc:"What is at the other end: the nearest of these. Without it, the level."`
}

func (j *join) Prepare() error {
	if j.Joint.Type == physics.PulleyJoint && j.To == (Who{}) {
		return world.BadSetting{Path: []string{"joint"}, Problem: "a pulley needs something at its other end; write to beside joint"}
	}
	if j.Joint.To != "" {
		return world.BadSetting{Path: []string{"joint", "to"}, Problem: "here, to belongs to the action; write it beside joint"}
	}
	return nil
}

func (j *join) Do(c Context) {
	var other *world.Entity
	var id world.ID
	if j.To != (Who{}) {
		other = j.To.One(c)
		if other == nil {
			return
		}
		id = other.ID
	}
	for e := range j.Who.All(c) {
		if !e.Body.IsProp() && j.Joint.Type != physics.RopeJoint {
			side{}.Unfit(c, &j.Who, e, "join", "has no Prop, and so can be held only by a rope")
			continue
		}
		same := func(t components.MadeJoint) bool {
			return t.Prop == e.ID && t.Other == id && t.Joint.Type == j.Joint.Type && t.Joint.At == j.Joint.At
		}
		if e != other && !slices.ContainsFunc(components.MadeJoints.Peek(c.World), same) {
			joiner.JoinAsWritten(c.World, e, other, j.Joint)
		}
	}
}

type unjoin struct {
	Who Who `yaml:"who" default:"self" doc:"What is set free."`
}

func (u *unjoin) Do(c Context) {
	var ids []components.JointID
	for e := range u.Who.All(c) {
		for _, t := range components.MadeJoints.Peek(c.World) {
			if t.Prop == e.ID || t.Other == e.ID {
				ids = append(ids, t.ID)
			}
		}
	}
	components.Unjoin(c.World, ids...)
}

type impulse struct {
	Impulse physics.Vec `yaml:"impulse" required:"true" range:"-1000000,1000000" doc:"Mass times change of speed, right and up."`
	At      physics.Vec `yaml:"at" range:"-1000,1000" doc:"Where, from the prop's middle. Anywhere else makes it spin."`
	Who     Who         `yaml:"who" default:"self" doc:"The prop that is struck."`
}

func (s *impulse) Do(c Context) {
	for e := range s.Who.All(c) {
		if !e.Body.IsProp() {
			side{}.Unfit(c, &s.Who, e, "give an impulse to", "has no Prop; use push")
		}
		components.ApplyImpulse(e, s.Impulse, e.Body.Pose(1).At(s.At))
	}
}
