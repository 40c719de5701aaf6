package engine

import (
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
)

// Physics takes a space through a tick: SenseGround, Move and FindContacts, in that order.
var Physics = inside.Side[interface {
	NewSpace(grid *physics.Grid) *physics.Space
	SenseGround(s *physics.Space) (landed, turned []int)
	StartWayUp(b *physics.Body)
	Hang(b *physics.Body)
	Unheld(s *physics.Space) []Unheld
	Move(s *physics.Space, dt float64) []Crush
	Displace(s *physics.Space) []Crush
	FindContacts(s *physics.Space)
	Contacts(s *physics.Space) []Contact
	Reaches(s *physics.Space, from, to physics.Vec, target *physics.Body) bool
	Meetings(s *physics.Space, feelers []Feeler) []Meeting

	Surround(g *physics.Grid, others []Beside)
	Walled(g *physics.Grid, x, y int) bool
	InPit(g *physics.Grid, b *physics.Body) bool
	Rebase(b *physics.Body, by physics.Vec)

	StartProp(p *physics.Prop, b *physics.Body)
	BeginProp(p *physics.Prop, b *physics.Body)
	EndProp(p *physics.Prop, b *physics.Body)
	ResetProps(s *physics.Space, names interface{ At(place int) uint64 })
	AddSurface(s *physics.Space, b *physics.Body, speed, grip float64)
	AddProp(s *physics.Space, b *physics.Body, p *physics.Prop, zones *Flow, look bool)
	AddJoint(s *physics.Space, j *physics.Joint, held, other *physics.Body)
	CurrentOn(p *physics.Prop) physics.Vec
	Stretch(j *physics.Joint, held, other *physics.Body) float64
	SupportDigest(s *physics.Space) uint64
	Broken(s *physics.Space) []int
	Fallen(s *physics.Space) []int
	Impacts(s *physics.Space) []Impact
	StrayBodies() int
}]()

// Beside is a grid that lies beyond another's edge. Box is the whole tiles that it covers there.
type Beside = struct {
	Grid *physics.Grid
	Box  physics.Box
}

// Contact is a dynamic body touching a body whose layer is in its mask.
type Contact = struct {
	// Toucher and Other are places in [world.World.Entities].
	Toucher, Other int
	// Normal points out of the face of Other that was met. It is zero if they overlapped all through the tick.
	Normal physics.Vec
}

// Feeler is a body that asks what it has touched. It also feels those on the layers of Extra.
type Feeler = struct {
	Body  *physics.Body
	Extra physics.Layers
}

// Meeting is a body that feels, touching another. Both are places in [world.World.Entities].
type Meeting = struct {
	Feeler, Other int
	// Normal points out of the side of Feeler that Other is on.
	Normal physics.Vec
}

// Crush is a body that was pushed where there is no room. Both are places in [world.World.Entities].
type Crush = struct{ Victim, By int }

// Unheld is a body that isn't dynamic, and that has just lost its floor or is Falling.
type Unheld = struct {
	// Place is its place in [world.World.Entities].
	Place int
	// Abandoned is whether its floor was another body, or a solid pushed it off.
	Abandoned bool
}

// Impact is a prop striking something, or being struck.
type Impact = struct {
	// Prop and Other are places in [world.World.Entities]. Other is -1 for the tiles.
	Prop, Other int
	// Normal has length 1, and points from the other to the prop.
	Point, Normal physics.Vec
	// Impulse is mass times change of speed. Speed is how fast they were closing.
	Impulse, Speed float64
}

// Flow is what zones do to a prop in one tick. Unlike a force, it lets the prop sleep for as long as it is the same.
type Flow = struct {
	// Lift and Twist are accelerations.
	Lift  physics.Vec
	Twist float64
	// Drag is how fast speed is lost, and Pull how fast it nears Current, as shares each second.
	Drag, Pull float64
	Current    physics.Vec
}
