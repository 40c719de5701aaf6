package brain

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type shoot struct {
	Archetype string  `yaml:"archetype" required:"true" ref:"archetype" doc:"What it fires."`
	Speed     float64 `yaml:"speed" default:"9" range:"0,1000" doc:"In tiles a second."`
	Aim       bool    `yaml:"aim" doc:"Fires at the player, instead of the way that it faces."`
	Lift      float64 `yaml:"lift" range:"-1000,1000" doc:"Upward speed that is added, for a lob or a fan of shots."`
	Angle     float64 `yaml:"angle" range:"-360,360" doc:"Degrees by which it is turned upward. 90 is straight up, and 180 behind."`
	Count     int     `yaml:"count" default:"1" range:"0,100" doc:"How many it fires at once."`
	Spread    float64 `yaml:"spread" default:"15" range:"0,360" doc:"Degrees from each of those to the next."`
	Who       Who     `yaml:"who" default:"player" doc:"With aim, stands in for the player: the nearest of these."`
	Steer     bool    `yaml:"steer" doc:"Fires in the direction that is held, of eight. With none held it fires ahead."`

	With       engine.Settings        `yaml:"with" doc:"Values for the archetype's settings, as in a level."`
	Components world.Patch            `yaml:"components" of:"other" doc:"Changes to its components, as in a level."`
	My         map[world.Variable]int `yaml:"my" ref:"own" range:"-1000000000,1000000000" doc:"Values for its own variables."`
}

func (s *shoot) Do(c Context) {
	for i := range s.Count {
		s.fire(c, s.Angle+float64(s.Spread*(float64(i)-float64(float64(s.Count-1)/2))))
	}
}

func (s *shoot) fire(c Context, degrees float64) {
	muzzle := c.Body.Centre().Add(physics.Vec{X: c.Body.Facing.Times(float64(c.Body.Size.X / 2))})
	shot := c.spawn(s.Archetype, s.With, &s.Components, s.My, muzzle)
	if shot == nil {
		return
	}
	// It starts just inside the muzzle, so that a wall right in front stops it.
	body := shot.Body
	engine.World.SetMaker(shot, c.author().ID)
	upside.Like(c.World, shot, c.Entity, body.UpsideDown)
	body.Teleport(muzzle.Sub(physics.Vec{X: c.Body.Facing.Times(body.Size.X), Y: body.Size.Y}.Scale(0.5)))
	keepThisSide(c, body)
	way := physics.Vec{X: float64(c.Body.Facing)}
	if s.Steer {
		way = cmp.Or(heldWay(c.World, (&Who{}).steerer(c)), way)
	}
	if s.Aim {
		if target := s.Who.One(c); target != nil {
			way = cmp.Or(target.Body.Centre().Sub(body.Centre()), way)
		}
	}
	if degrees != 0 {
		way = way.Turned((c.Body.Facing * c.Body.Up()).Times(degrees) * math.Pi / 180)
	}
	body.Vel = way.Scale(s.Speed / way.Len()).Add(c.Body.Upright(physics.Vec{Y: s.Lift}))
	body.Facing = cmp.Or(physics.SideOf(way.X), c.Body.Facing)
}

// keepThisSide pulls a shot back from a wall that the muzzle is inside or beyond.
func keepThisSide(c Context, shot *physics.Body) {
	toFront := c.Body.Facing.Times(float64(shot.Size.X / 2))
	from := physics.Vec{X: c.Body.Pos.X - toFront, Y: shot.Pos.Y}
	if wall := c.World.Space().SweepX(shot, from, shot.Pos.X-from.X); wall.OK && wall.Face != shot.Pos.X+toFront {
		shot.Teleport(physics.Vec{X: wall.Face - toFront, Y: shot.Pos.Y})
	}
}

type spawn struct {
	Archetype string      `yaml:"archetype" required:"true" ref:"archetype" doc:"What it makes."`
	Offset    physics.Vec `yaml:"offset" range:"-1000,1000" doc:"Where, ahead of and above its own feet."`
	At        Who         `yaml:"at" default:"self" doc:"Makes one at each of these, in place of itself."`

	With       engine.Settings        `yaml:"with" doc:"Values for the archetype's settings, as in a level."`
	Components world.Patch            `yaml:"components" of:"other" doc:"Changes to its components, as in a level."`
	My         map[world.Variable]int `yaml:"my" ref:"own" range:"-1000000000,1000000000" doc:"Values for its own variables."`
}

func (s *spawn) Do(c Context) {
	for place := range s.At.All(c) {
		there := c
		there.Entity, there.Body = place, place.Body
		e := s.make(there)
		if e == nil {
			continue
		}
		engine.World.SetMaker(e, c.author().ID)
		if c.Entity.Has(components.Remembered) && components.Remembered.In(e.Prefab()) != nil {
			engine.Made.Emit(c.World, c.Entity, engine.Making{Thing: e.ID, Archetype: e.Archetype(), Once: c.once()})
		}
	}
}

func (s *spawn) make(c Context) *world.Entity {
	at := c.Body.Feet().Add(c.Body.Upright(physics.Vec{X: c.Body.Facing.Times(s.Offset.X), Y: s.Offset.Y}))
	e := c.spawn(s.Archetype, s.With, &s.Components, s.My, at)
	if e != nil {
		e.Body.Facing = c.Body.Facing
		upside.Made(c.World, e, c.Entity, at)
		makeRoom(c, e)
		if wouldWaddle(c.World, e) {
			components.Drop(e)
		}
	}
	return e
}

// spawn makes an archetype with the settings that a word gives it. It may return nil.
func (c Context) spawn(archetype string, with engine.Settings, changes *world.Patch, my map[world.Variable]int,
	at physics.Vec) *world.Entity {
	prefab := c.World.Level().Archetypes[archetype]
	if with.YAML != "" || changes.Text() != "" {
		var err error
		settings := "{with: " + cmp.Or(with.YAML, "{}") + ", components: " + cmp.Or(changes.Text(), "{}") + "}"
		if prefab, err = engine.World.Atlas(c.World.Level()).Variant(archetype, settings); err != nil {
			c.warn("can't spawn %s with the numbers that it computed: %v", archetype, err)
			return nil
		}
	}
	e := engine.World.SpawnPrefab(c.World, prefab, at)
	if len(my) > 0 {
		for _, name := range slices.Sorted(maps.Keys(my)) {
			name.SetOf(c.World, e, my[name])
		}
	}
	return e
}

func (s *shoot) Prepare() error { return badNames(s.My) }
func (s *spawn) Prepare() error { return badNames(s.My) }

func badNames(my map[world.Variable]int) error {
	for _, name := range slices.Sorted(maps.Keys(my)) {
		if err := name.Err(); err != nil {
			return world.BadSetting{Path: []string{"my"}, Problem: err.Error()}
		}
	}
	return nil
}

// wouldWaddle reports whether e is a walker in the air. One that is placed there stays for its author to see, but
// no one chose the spot where one is spawned.
func wouldWaddle(w *world.World, e *world.Entity) bool {
	const groundReach = 0.1
	route := components.Patrol.Get(e)
	return route != nil && route.TurnAtLedges && !w.Space().SweepY(e.Body, e.Body.Pos, e.Body.Up().Times(-groundReach)).OK
}

// makeRoom keeps a new body out of solids, and a new solid off other bodies. A body that would be inside a wall
// goes from its maker toward its place, as far as there is room, so that it never comes out on the far side.
// It may be inside its maker, and walk out.
func makeRoom(c Context, e *world.Entity) {
	space, body := c.World.Space(), e.Body
	solid := space.SolidIn(body, nil)
	inWall := body.Mask&physics.Terrain != 0 && !body.Sensor && !c.World.Grid().IsOpen(body.Box())
	if inWall || solid != nil && solid != c.Body {
		space.KeepReachable(body, body.PosAt(c.Body))
		e.Home = body.Pos
	}
	space.WaitForRoom(body)
}
