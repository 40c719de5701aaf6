package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The built-in events.
var (
	Jumped      = world.NewEvent[Jump]("jumped", "It jumped. Kinds: ground, air, wall.")
	Landed      = world.NewEvent[None]("landed", "It is grounded after being in the air.")
	Dashed      = world.NewEvent[None]("dashed", "It began a dash.")
	Slammed     = world.NewEvent[None]("slammed", "It began a slam.")
	SlamLanded  = world.NewEvent[None]("slam_landed", "Its slam reached the ground.")
	MoveChanged = world.NewEvent[MoveChange]("move_changed", "Its Motor began another move. The kind is the new move.")
	Grabbed     = world.NewEvent[Item]("grabbed", "It took hold of a Handhold.")
	Turned      = world.NewEvent[None]("turned", "It turned on its patrol.")
	Flipped     = world.NewEvent[WayUp]("flipped", "It has turned over, and falls the other way. Kinds: upside_down, upright.")
	Stomped     = world.NewEvent[By]("stomped", "It was stomped.")
	Bounced     = world.NewEvent[By]("bounced", "It was thrown by what it stomped, or by a spring.")
	Sprung      = world.NewEvent[By]("sprung", "This spring threw something.")
	Hurt        = world.NewEvent[Cause]("hurt", "It lost health, and lives.")
	Died        = world.NewEvent[Cause]("died", "It died. The cause is an entity's name, spikes or pit.")
	Hit         = world.NewEvent[Blow]("hit", "It, or what it has or made, hurt the other party. The kind is the archetype that struck.")
	Rebounded   = world.NewEvent[Rebound]("rebounded", "Its Bounce sent it back. Kinds: wall, floor, ceiling.")
	Respawned   = world.NewEvent[None]("respawned", "This player came back.")
	Blocked     = world.NewEvent[By]("blocked", "Its Guard turned a blow aside.")
	Expired     = world.NewEvent[None]("expired", "This projectile hit something, or its Lifetime ran out.")
	Reached     = world.NewEvent[Item]("checkpoint", "This player reached another checkpoint.")
	Collected   = world.NewEvent[Item]("collected", "This player collected a pickup.")
	Finished    = world.NewEvent[Item]("finished", "This player reached a goal.")
	Activated   = world.NewEvent[By]("activated", "This pickup, checkpoint or goal was set off.")
	Unlocked    = world.NewEvent[None]("unlocked", "This goal opened.")
	Sounded     = world.NewEvent[Sound]("sounded", "It made a sound.")
)

// The events of [Crouch], [Skid], [LedgeGrab], [WallClimb] and [Glide].
var (
	Crouched     = world.NewEvent[None]("crouched", "It crouched.")
	StoodUp      = world.NewEvent[None]("stood_up", "It stood up from a crouch.")
	Slid         = world.NewEvent[None]("slid", "It began a slide.")
	Skidded      = world.NewEvent[None]("skidded", "It began a skid.")
	LedgeGrabbed = world.NewEvent[None]("ledge_grabbed", "It caught a ledge.")
	WallGrabbed  = world.NewEvent[None]("wall_grabbed", "It took hold of a wall.")
	Mantled      = world.NewEvent[None]("mantled", "It has climbed onto a ledge, or over the top of a wall.")
	Exhausted    = world.NewEvent[None]("exhausted", "Its stamina ran out.")
	Glided       = world.NewEvent[None]("glided", "It began to glide.")
)

// None is the details of an event that has none.
type None struct{}

// Jump is the details of [Jumped].
type Jump struct {
	Kind JumpKind `json:"kind"`
	// Wall is the side of the wall, for a wall jump.
	Wall physics.Side `json:"-"`
}

// Variant returns the kind, for [world.Event.Kind].
func (j Jump) Variant() string { return string(j.Kind) }

// WayUp is the details of [Flipped].
type WayUp struct {
	UpsideDown bool `json:"upside_down"`
}

// Variant returns upside_down or upright, for [world.Event.Kind].
func (u WayUp) Variant() string {
	if u.UpsideDown {
		return "upside_down"
	}
	return "upright"
}

// MoveChange is the details of [MoveChanged].
type MoveChange struct {
	From Move `json:"from"`
	To   Move `json:"to"`
}

// Variant returns the new move, for [world.Event.Kind].
func (c MoveChange) Variant() string { return string(c.To) }

// By names the other entity in an event.
type By struct {
	By *world.Entity `json:"by"`
}

// OtherEntity returns the other entity, for the rules that answer the event.
func (b By) OtherEntity() *world.Entity { return b.By }

// Blow is the details of [Hit].
type Blow struct {
	Victim *world.Entity `json:"victim"`
	// With is the archetype of what struck.
	With string `json:"with"`
}

// OtherEntity returns the victim, for the rules that answer the event.
func (b Blow) OtherEntity() *world.Entity { return b.Victim }

// Variant returns the archetype that struck, for [world.Event.Kind].
func (b Blow) Variant() string { return b.With }

// Rebound is the details of [Rebounded].
type Rebound struct {
	Off string `json:"off"`
}

// Variant returns wall, floor or ceiling, for [world.Event.Kind].
func (r Rebound) Variant() string { return r.Off }

// Item names what a player touched.
type Item struct {
	Item *world.Entity `json:"item"`
}

// OtherEntity returns the item, for the rules that answer the event.
func (i Item) OtherEntity() *world.Entity { return i.Item }

// Cause says what hurt or killed.
type Cause struct {
	Cause string `json:"cause"`
}

// Variant returns the cause, for [world.Event.Kind].
func (c Cause) Variant() string { return c.Cause }

// Sound is the details of [Sounded].
type Sound struct {
	Sound string `json:"sound"`
}
