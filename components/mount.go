package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A mount is attached to its rider as [Ridden], so rooms, journeys and rules treat it as theirs. But it is the mount
// that moves. Its box grows to hold them both, and the rider is a sensor with that same box.

// Mount can be ridden by a player.
var Mount = declare[MountData]("Mount", "A player can ride it. Their keys then drive its Motor and its rules, and they are its parent.")

// The events of a ride. Each happens to the mount.
var (
	Mounted    = world.NewEvent[By]("mounted", "A player got on it.")
	Dismounted = world.NewEvent[By]("dismounted", "Its rider got off it, or was thrown.")
)

// The moves of a rider, and of a mount that flies.
const (
	Riding Move = "ride"
	Flying Move = "soar"
)

// MountData is the struct of [Mount].
type MountData struct {
	Seat    physics.Vec    `yaml:"seat" default:"[0, -0.4]" range:"-100,100" doc:"Where its rider's feet are: ahead and up from the middle of its top."`
	Board   Boarding       `yaml:"board" doc:"How a player gets on: by pressing key at it, by any touch, by landing on it, or only by a rule's attach."`
	Leave   Leaving        `yaml:"leave" doc:"How they get off: by pressing key, by pressing jump, or only by a rule's detach."`
	Key     world.Action   `yaml:"key" default:"use" doc:"The action for those."`
	Hop     float64        `yaml:"hop" default:"14" range:"0,1000" doc:"The speed at which a rider who gets off springs up."`
	Bucks   bool           `yaml:"bucks" doc:"A blow throws its rider off, and costs neither of them health."`
	Fly     bool           `yaml:"fly" doc:"While it is ridden it flies in eight directions, at the speed of its Motor."`
	Ignores []world.Action `yaml:"ignores" doc:"The rider's actions that don't reach its Motor, such as [left, right] for a cart."`

	// Bare is its own size while it is ridden, and otherwise zero.
	Bare physics.Vec
	// Shuns is set for each slot whose player has got off, and has yet to come clear of it.
	Shuns [world.MaxPlayers]bool
}

// Boarding is how a player gets on a [Mount].
type Boarding uint8

// The ways.
const (
	BoardByKey Boarding = iota
	BoardByTouch
	BoardByLanding
	BoardByRule
)

// Choices lists the names of the ways, in order.
func (Boarding) Choices() []string { return []string{"key", "touch", "land", "rule"} }

// Leaving is how a player gets off a [Mount].
type Leaving uint8

// The ways.
const (
	LeaveByKey Leaving = iota
	LeaveByJump
	LeaveByRule
)

// Choices lists the names of the ways, in order.
func (Leaving) Choices() []string { return []string{"key", "jump", "rule"} }

// Skills implements [Skilled].
func (m *MountData) Skills() []Skill {
	slants := []Try{{With: world.Right | world.Up}, {With: world.Right | world.Down}}
	return []Skill{{Off: !m.Fly, Move: Flying, StandIn: Running, Holds: Loose, Footing: true, Tries: slants}}
}

// Ride is the state of a player who is on a mount. It is zero for one who isn't.
type Ride struct {
	// Size and Sensor are those of their own body.
	Size   physics.Vec
	Sensor bool
	// Seat is from the mount's feet to theirs, ahead and up.
	Seat physics.Vec
	// Shared is what the two last had in common. Whatever has changed the rider's since is passed on to the mount.
	Shared struct{ Pos, Size, Vel physics.Vec }
	// Clear is the last place at which there was room to get off.
	Clear physics.Vec
}

// On reports whether there is a ride.
func (r *Ride) On() bool { return r.Size != physics.Vec{} }

// Skills implements [Skilled]. None of a rider's own moves can begin.
func (*PlayerData) Skills() []Skill { return []Skill{{Move: Riding, StandIn: Idle, Holds: Fixed}} }

// RiderOf returns the player who rides e, or nil.
func RiderOf(w *world.World, e *world.Entity) *world.Entity {
	if hold := Attached.Get(e); hold != nil && hold.As == Ridden && !hold.Loose {
		return w.Find(hold.Parent)
	}
	return nil
}

// Steered returns what the keys of e move: the mount that it rides, or else itself.
func Steered(w *world.World, e *world.Entity) *world.Entity {
	steered := e
	if player := Player.GetEvenOff(e); player != nil && player.Ride.On() {
		Mount.Each(w, func(mount *world.Entity, _ *MountData) {
			if rider := RiderOf(w, mount); rider != nil && rider.ID == e.ID && Alive(mount) {
				steered = mount
			}
		})
	}
	return steered
}

// IsCarried reports whether e follows a parent. A mount has one, but moves by itself.
func IsCarried(e *world.Entity) bool {
	hold := Attached.Get(e)
	return hold != nil && hold.As != Ridden
}
