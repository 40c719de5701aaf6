package components

import (
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/world"
)

// side has the operations that only Ledge's own packages use. They list what the package declares.
type side struct{}

func init() { inside.Offer(side{}) }

// Components lists the components of this package, as the reference orders them.
func (side) Components() []world.AnyComponent {
	return []world.AnyComponent{
		Body, Player, Motor, WallSense, WallJump,
		Sprint, AirSteer, AirFacing, AirSpeedCap, LowJump, HoldLift, JumpCooldown, Dash, Slam, Climb,
		Crouch, LedgeGrab, WallClimb, Glide, Skid,
		CornerCorrection, LedgeNudge, ApexHang, WallMomentum, PlatformMomentum,
		Gravity, Friction, Bounce, Patrol, Path, Crawl, Flight, Senses, Footsteps,
		Spring, Zone, Surface, Parts, Attached, Mount, Tags, world.Variables,
		Prop, Joints, Chain, Link, Handhold,
		Life, Shield, Guard, Hazard, Weapon, Stomper, Stompable, Flattener, Projectile, Lifetime, Returns, Pickup, Checkpoint, Goal,
		Passage, Remembered, Lives, Scroll,
		Sprite, Feel, Prompt, Counter, BossBar, Camera, Look, CameraZone,
	}
}

// Events lists the events of this package.
func (side) Events() []world.AnyEvent {
	return []world.AnyEvent{
		Jumped, Landed, Dashed, Slammed, SlamLanded, MoveChanged, Turned, Flipped, Stomped, Bounced, Rebounded, Sprung,
		Hurt, Hit, Blocked, Died, Respawned, Expired, Reached, Collected, Finished, Activated, Unlocked, Sounded, Noised,
		Crouched, StoodUp, Slid, Skidded, LedgeGrabbed, WallGrabbed, Mantled, Exhausted, Glided,
		Impacted, Snapped, Grabbed, Mounted, Dismounted,
		Entered, Barred, Joined, Quit, CaughtUp, Scrolled,
	}
}
