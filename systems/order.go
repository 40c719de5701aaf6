// Package systems holds the rules of a tick, one to a file, and the order in which they run.
//
// A product that feeds a sum is written float64(a*b) + c, so that every processor rounds it alike.
package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// Order returns the built-in systems, in the order of a tick. A plugin's systems go before or after these names.
func (side) Order() []world.System {
	return []world.System{
		// Decide.
		{Name: "input", Run: input},
		{Name: "talk", Run: brains.Talk},
		{Name: "brain", Run: brains.Think},
		{Name: "scene", Run: brains.Direct},
		{Name: "routes", Run: ways.Chart},
		{Name: "rein", Run: rein},
		{Name: "intent", Run: intent},
		{Name: "sense", Run: sense},
		{Name: "medium", Run: senseMedium},
		{Name: "claims", Run: brains.RunClaims},
		// Set velocities.
		{Name: "own_moves", Run: ownMoves},
		{Name: "swing", Run: swing},
		{Name: "climb", Run: climb, For: c.Climb},
		{Name: "dash_end", Run: endDashes, For: c.Dash},
		{Name: "sprint", Run: sprint, For: c.Sprint},
		{Name: "crouch", Run: crouch, For: c.Crouch},
		{Name: "skid", Run: skid, For: c.Skid},
		{Name: "ledge_grab", Run: ledgeGrab, For: c.LedgeGrab},
		{Name: "wall_climb", Run: wallClimb, For: c.WallClimb},
		{Name: "run", Run: run},
		{Name: "walls", Run: trackWalls, For: c.WallJump},
		{Name: "jump", Run: jump},
		{Name: "dash", Run: dash, For: c.Dash},
		{Name: "slam", Run: slam, For: c.Slam},
		{Name: "swim", Run: swim},
		{Name: "gravity", Run: gravity},
		{Name: "wall_slide", Run: wallSlide, For: c.WallJump},
		{Name: "glide", Run: glide, For: c.Glide},
		{Name: "stand", Run: stand},
		{Name: "friction", Run: friction, For: c.Friction},
		{Name: "patrol", Run: patrol, For: c.Patrol},
		{Name: "path", Run: path, For: c.Path},
		{Name: "crawl", Run: crawl, For: c.Crawl},
		{Name: "scroll", Run: scroll, For: c.Scroll},
		// Move.
		{Name: "props", Run: props},
		{Name: "move", Run: move},
		{Name: "cling", Run: cling},
		{Name: "impacts", Run: impacts},
		{Name: "forgive", Run: forgive},
		{Name: "edges", Run: travel.CrossEdges},
		{Name: "attach", Run: attach},
		{Name: "touch", Run: touch},
		{Name: "meet", Run: meet},
		// Act on what was touched.
		{Name: "stomp", Run: stomp},
		{Name: "leapfrog", Run: coop.Bounce},
		{Name: "flatten", Run: flatten},
		{Name: "spring", Run: spring, For: c.Spring},
		{Name: "weapon", Run: weapon, For: c.Weapon},
		{Name: "hazard", Run: hazard},
		{Name: "pickup", Run: pickup},
		{Name: "expire", Run: expire},
		{Name: "give_up", Run: giveUp},
		{Name: "rules", Run: brains.RunRules},
		{Name: "lives", Run: lives, For: c.Lives},
		{Name: "origins", Run: travel.NoteOrigins},
		{Name: "passage", Run: passage, For: c.Passage},
		{Name: "board", Run: board},
		{Name: "respawn", Run: respawn},
		{Name: "catch_up", Run: coop.KeepTogether},
		{Name: "seat", Run: travel.Seat},
		{Name: "tear", Run: tearRopes},
		{Name: "pose", Run: pose},
		{Name: "perceive", Run: brains.Perceive, Last: true},
		{Name: "payers", Run: travel.NotePayers, Last: true},
		{Name: "keep_events", Run: brains.KeepEvents, Last: true},
	}
}
