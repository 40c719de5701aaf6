package physics

// BodyType says what moves a body.
type BodyType uint8

// The types of body.
const (
	// Dynamic bodies are pushed, carried and crushed, and report what they touch.
	Dynamic BodyType = iota
	// Kinematic bodies go where their velocity says. They are carried, and only a moving solid pushes them.
	Kinematic
	// Static bodies don't move by themselves. One that is set on a moving solid rides it.
	Static
)

// Choices lists the names of the types, in order.
func (BodyType) Choices() []string { return []string{"dynamic", "kinematic", "static"} }

// Layers is a set of collision layers. In YAML it is a name from layers.yaml, or a list of them.
type Layers uint32

// Terrain is the layer of the tiles.
const Terrain Layers = 1

// The other built-in layers. To name one of your own in Go, take it from a setting of type Layers.
const (
	Players Layers = 2 << iota
	Enemies
	Props
	Pickups
	Projectiles
)

// Body is a box in the level. Every entity has one.
type Body struct {
	// Pos is the bottom centre.
	Pos Vec
	// Prev is where Pos was when the tick began.
	Prev Vec
	// Vel is in units a second, relative to whatever carries the body.
	Vel Vec

	Size   Vec      `yaml:"size" default:"[1, 1]" range:"0.05,10000" doc:"Width and height, in tiles."`
	Mass   float64  `yaml:"mass" default:"1" range:"0.01,10000" doc:"Dynamic bodies share a push by mass. In a crush the lightest gives way."`
	Layer  Layers   `yaml:"layer" doc:"The collision layers that it is on."`
	Mask   Layers   `yaml:"mask" doc:"The layers that it notices. Tiles (terrain) and solid bodies on them stop it; a dynamic body also touches the rest."`
	Type   BodyType `yaml:"type" default:"dynamic" doc:"Dynamic is pushed and touches things; kinematic follows its velocity; static stays put, or rides what it is placed on."`
	Solid  bool     `yaml:"solid" doc:"Stops the bodies that notice it, which can stand on it."`
	OneWay bool     `yaml:"one_way" doc:"With solid: stops only those that fall onto it."`
	Sensor bool     `yaml:"sensor" doc:"Passes through everything, and can still touch or be touched."`
	Round  bool     `yaml:"round" doc:"Touches only within the largest circle that fits in it. Floors and walls still meet its box."`
	Facing Side     `yaml:"facing" default:"1" doc:"The way that it faces at first."`
	// UpsideDown leaves Pos the bottom centre, and Vel.Y positive upward in the level. See [Body.Up].
	UpsideDown bool `yaml:"upside_down" keep:"true" doc:"It falls up, and stands on ceilings."`

	// Off takes the body out of physics: it doesn't move, block or touch.
	Off bool
	// Dropping lets the body fall through one-way surfaces.
	Dropping bool
	// Grounded is whether it stood on something when this tick's ground was sensed.
	Grounded bool
	// BlockedX and BlockedY are the directions in which its last move was stopped.
	BlockedX, BlockedY Side

	// Character lets a dynamic solid walk into bodies that aren't solid, to stomp them or be hurt, where a block
	// would push them or be stopped. A Motor sets it.
	Character bool
	// Falling is set on a body with no gravity of its own that has lost its floor, until it finds another.
	Falling bool

	airborne bool
	// intangible is set while the body is turned off, and then while returning keeps it waiting for room.
	intangible bool `keep:"true"`
	returning  bool `keep:"true"`
	asleep     bool
	footing    footing
	// wasUpsideDown is how it was when ground was last sensed.
	wasUpsideDown bool

	// These are derived from the above on every tick, but for lane, which only spares reading the tiles again.
	feeling bool    `hash:"-"`
	buried  bool    `hash:"-"`
	aloof   bool    `hash:"-"` // whether no solid, tangible or not, was near its room when that was found
	feels   Layers  `hash:"-"`
	lane    lane    `hash:"-"`
	room    float32 `hash:"-"` // how far its lane was clear on both sides when ground was sensed, or 0
	slot    int32   `hash:"-"` // 1 + its place among the actors, or 0
	ground  int32   `hash:"-"` // the slot of the body that it stands on, or 0

	// Kin, unless 0, is shared by bodies that never stop or push each other, such as an entity and its parts.
	Kin uint32

	// outline is nil unless it is a prop.
	outline *outline `shared:"true"`
}

func (b *Body) halfWidth() float64 { return float64(b.Size.X / 2) }

// Box returns the space that the body takes up.
func (b *Body) Box() Box { return b.boxAt(b.Pos) }

// PrevBox returns the space that it took up when the tick began.
func (b *Body) PrevBox() Box { return b.boxAt(b.Prev) }

func (b *Body) boxAt(p Vec) Box {
	half := b.halfWidth()
	return Box{Vec{p.X - half, p.Y}, Vec{p.X + half, p.Y + b.Size.Y}}
}

// Top returns the height of the body's upper edge.
func (b *Body) Top() float64 { return b.Pos.Y + b.Size.Y }

// Centre returns the middle of the body.
func (b *Body) Centre() Vec { return Vec{b.Pos.X, b.Pos.Y + float64(b.Size.Y/2)} }

// Standing reports whether the body is grounded and hasn't since been sent away from its floor.
func (b *Body) Standing() bool { return b.Grounded && b.Rise() <= 0 }

// Teleport puts the body at p, at rest, without touching anything on the way.
func (b *Body) Teleport(p Vec) {
	b.Pos, b.Prev, b.Vel = p, p, Vec{}
	b.Grounded, b.Falling, b.airborne, b.asleep = false, false, false, false
	b.footing, b.room, b.ground = unsensed, 0, 0
}

// FlyTo sets the velocity that takes the body straight toward target at speed, and turns it that way.
// It reports whether a tick of dt seconds gets it there.
func (b *Body) FlyTo(target Vec, speed, dt float64) (arrives bool) {
	b.Falling = false
	way := target.Sub(b.Pos)
	if side := SideOf(Still(way.X)); side != Neither && !b.Solid {
		b.Facing = side
	}
	if length := way.Len(); length > float64(speed*dt)+stillness {
		b.Vel = way.Scale(speed / length)
		return false
	}
	b.Vel = way.Scale(1 / dt)
	return true
}

// collides reports whether anything can stop the body.
func (b *Body) collides() bool { return !b.Sensor && b.Mask != 0 }

func (b *Body) isObstacle() bool { return b.Solid && !b.Sensor && !b.Off && !b.intangible }

// Stops reports whether b is a solid that other can't be inside.
func (b *Body) Stops(other *Body) bool {
	return b.isObstacle() && !b.OneWay && other.Mask&b.Layer != 0 && other != b && !other.Sensor && !other.Off && !b.akin(other)
}

func (b *Body) akin(other *Body) bool { return b.Kin != 0 && b.Kin == other.Kin }

// Tangible reports whether the body blocks, touches and can be touched. See [Body.SetTangible].
func (b *Body) Tangible() bool { return !b.intangible }

// SetTangible turns the body off or on. While it is off it blocks nothing, touches nothing and can't be touched,
// but it still moves, and floors and walls still stop it. A solid one comes back only once nothing that it
// would stop is inside it.
func (b *Body) SetTangible(on bool) {
	b.returning = on && b.intangible && b.Solid
	b.intangible = !on || b.returning
}

// setFace moves the body along a, so that its side toward dir lies exactly at face.
func (b *Body) setFace(a axis, dir Side, face float64) {
	switch {
	case a == horizontal:
		b.Pos.X = face - dir.Times(b.halfWidth())
	case dir > 0:
		b.Pos.Y = face - b.Size.Y
	default:
		b.Pos.Y = face
	}
}
