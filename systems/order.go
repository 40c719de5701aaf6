// Package systems holds the rules of a tick, one to a file, and the order in which they run.
//
// A product that feeds a sum is written float64(a*b) + c, so that every processor rounds it alike.
package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Order returns the built-in systems, in the order of a tick. A plugin's systems go before or after these names.
func (side) Order() []world.System {
	words, rooms, company := brains.Systems(), travel.Systems(), stores(engine.World.Companions())
	return []world.System{
		// Decide.
		{Name: "input", Run: input},
		named("talk", words.Talk),
		named("brain", words.Think),
		named("scene", words.Direct),
		named("routes", ways.System()),
		{Name: "rein", Run: rein, For: stores(c.Mount)},
		{Name: "intent", Run: intent},
		{Name: "sense", Run: sense},
		{Name: "medium", Run: senseMedium, For: stores(c.Zone, c.Surface)},
		named("claims", words.Claims),
		// Set velocities.
		{Name: "own_moves", Run: ownMoves, For: stores(performances)},
		{Name: "swing", Run: swing, For: stores(c.Handhold, c.MadeJoints)},
		{Name: "climb", Run: climb, For: stores(c.Climb)},
		{Name: "dash_end", Run: endDashes, For: stores(c.Dash)},
		{Name: "sprint", Run: sprint, For: stores(c.Sprint)},
		{Name: "crouch", Run: crouch, For: stores(c.Crouch)},
		{Name: "skid", Run: skid, For: stores(c.Skid)},
		{Name: "ledge_grab", Run: ledgeGrab, For: stores(c.LedgeGrab)},
		{Name: "wall_climb", Run: wallClimb, For: stores(c.WallClimb)},
		{Name: "run", Run: run},
		{Name: "walls", Run: trackWalls, For: stores(c.WallJump)},
		{Name: "jump", Run: jump},
		{Name: "dash", Run: dash, For: stores(c.Dash)},
		{Name: "slam", Run: slam, For: stores(c.Slam)},
		{Name: "swim", Run: swim, For: stores(c.Zone, c.Surface)},
		{Name: "gravity", Run: gravity},
		{Name: "wall_slide", Run: wallSlide, For: stores(c.WallJump)},
		{Name: "glide", Run: glide, For: stores(c.Glide)},
		{Name: "stand", Run: stand},
		{Name: "friction", Run: friction, For: stores(c.Friction)},
		{Name: "patrol", Run: patrol, For: stores(c.Patrol)},
		{Name: "path", Run: path, For: stores(c.Path)},
		{Name: "crawl", Run: crawl, For: stores(c.Crawl)},
		{Name: "scroll", Run: scroll, For: stores(c.Scroll)},
		// Move.
		{Name: "props", Run: props, For: stores(c.Prop, c.Link, c.Joints, c.MadeJoints)},
		{Name: "move", Run: move},
		{Name: "cling", Run: cling, For: stores(clingers)},
		{Name: "impacts", Run: impacts, For: stores(c.Prop, knocks)},
		{Name: "forgive", Run: forgive},
		named("edges", rooms.Edges),
		{Name: "attach", Run: attach, For: stores(c.Parts, c.Attached)},
		{Name: "touch", Run: touch},
		{Name: "meet", Run: meet},
		// Act on what was touched.
		{Name: "stomp", Run: stomp},
		{Name: "leapfrog", Run: coop.Bounce, For: company},
		{Name: "flatten", Run: flatten},
		{Name: "spring", Run: spring, For: stores(c.Spring)},
		{Name: "weapon", Run: weapon, For: stores(c.Weapon)},
		{Name: "hazard", Run: hazard},
		{Name: "pickup", Run: pickup},
		{Name: "expire", Run: expire, For: stores(c.Projectile, c.Lifetime)},
		{Name: "give_up", Run: giveUp},
		named("rules", words.Rules),
		{Name: "lives", Run: lives, For: stores(c.Lives)},
		named("origins", rooms.Origins),
		{Name: "passage", Run: passage, For: stores(c.Passage)},
		{Name: "board", Run: board, For: stores(c.Mount)},
		{Name: "respawn", Run: respawn},
		{Name: "catch_up", Run: coop.KeepTogether, For: company},
		named("seat", rooms.Seat),
		{Name: "tear", Run: tearRopes, For: stores(c.MadeJoints)},
		{Name: "pose", Run: pose},
		named("perceive", words.Perceive),
		named("payers", rooms.Payers),
		named("keep_events", words.KeepEvents),
	}
}

func stores(all ...world.Store) []world.Store { return all }

func named(name string, s world.System) world.System {
	s.Name = name
	return s
}
