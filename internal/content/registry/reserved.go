package registry

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
)

// reserved holds, by kind, the names that Ledge had in its first release, 69880c5. Never add to it: any later name
// may already be one of a user's own, and so must yield to theirs.
var reserved = map[string]string{
	"archetype": `any_enemy any_player block block_feel boss boss_feel cannon charger checkpoint checkpoint_feel crate
		crate_big crate_feel crusher enemy_feel flyer flyer_drowsy gem gem_feel goal goal_feel hero pellet
		pellet_feel platform platform_thin player player_acrobat player_classic player_dasher player_feel sign
		solid spring spring_feel thornback walker`,
	"component": `Body Player Motor WallSense WallJump Sprint AirSteer AirFacing AirSpeedCap LowJump HoldLift JumpCooldown
		Dash Slam Climb CornerCorrection LedgeNudge ApexHang WallMomentum PlatformMomentum Gravity Friction
		Patrol Path Spring Life Hazard Stomper Stompable Flattener Projectile Lifetime Returns Pickup Checkpoint
		Goal Sprite Feel Prompt Camera Look Brain`,
	"event": `jumped landed dashed slammed slam_landed move_changed turned stomped bounced sprung hurt died respawned
		expired checkpoint collected finished activated unlocked sounded state_changed`,
	"system": `input brain intent sense climb run jump dash slam gravity friction patrol path move forgive touch stomp
		flatten spring hazard pickup expire respawn pose`,
	"condition word": `sees_player distance after wall_ahead ledge_ahead grounded arrived hurt health_below chance all any not`,
	"action word": `patrol follow_path stop face chase flee charge jump dive return_home shoot spawn play sound enable
		disable`,
	"layer": `terrain player enemy prop pickup projectile`,
}

// NewNames returns an empty set for the names of one kind, such as "archetype". Of a kind that the first release
// didn't have, every built-in name yields.
func NewNames(kind string) decode.Names {
	return decode.Names{Reserved: strings.Fields(reserved[kind])}
}
