// Package components holds Ledge's own components and events: their settings, state and defaults.
// The rules that use them are in package systems.
//
// One tile is one unit, speeds are in units a second and times in seconds.
package components

import "github.com/ledge-engine/ledge/world"

// Body is the box that every entity has. Its struct is physics.Body.
var Body = world.Body

// All lists the components of this package, as the reference orders them.
func All() []world.AnyComponent {
	return []world.AnyComponent{
		Body, Player, Motor, WallSense, WallJump,
		Sprint, AirSteer, AirFacing, AirSpeedCap, LowJump, HoldLift, JumpCooldown, Dash, Slam, Climb,
		CornerCorrection, LedgeNudge, ApexHang, WallMomentum, PlatformMomentum,
		Gravity, Friction, Patrol, Path, Crawl, Spring, Zone, Surface, Parts, Attached, Tags,
		Prop, Joints, Chain, Link, Handhold,
		Life, Shield, Guard, Hazard, Weapon, Stomper, Stompable, Flattener, Projectile, Lifetime, Returns, Pickup, Checkpoint, Goal,
		Passage, Remembered,
		Sprite, Feel, Prompt, Counter, BossBar, Camera, Look, CameraZone,
	}
}
