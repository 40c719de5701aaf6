package components

import "github.com/ledge-engine/ledge/world"

// Prompt shows a line of text while the player is near.
var Prompt = declare[PromptData]("Prompt", "Shows a line of text while the player is near.")

// PromptData is the struct of [Prompt].
type PromptData struct {
	Text  string  `yaml:"text" doc:"An action in braces, such as {jump}, becomes the player's own key for it."`
	Range float64 `yaml:"range" default:"5" range:"0,1000" doc:"How near the player must be."`

	Needs     Skill  `yaml:"needs" doc:"What a player must be able to do, to be shown text."`
	Otherwise string `yaml:"otherwise" doc:"What the other players are shown. If needs leaves it nothing to say to any player, the entity isn't drawn."`
}

// TextFor returns what it says to a player, which may be nothing.
func (p *PromptData) TextFor(player *world.Entity) string {
	if p.Needs.heldBy(player) {
		return p.Text
	}
	return p.Otherwise
}

// Skill is something that only some players can do.
type Skill uint8

// The skills.
const (
	NoSkill Skill = iota
	CanAirJump
	CanWallJump
	CanWallSlide
	CanDash
	CanSlam
	CanSprint
)

// Choices lists the names of the skills, in order.
func (Skill) Choices() []string {
	return []string{"nothing", "air_jump", "wall_jump", "wall_slide", "dash", "slam", "sprint"}
}

func (a Skill) heldBy(e *world.Entity) bool {
	switch a {
	case CanAirJump:
		motor := Motor.Get(e)
		return motor != nil && motor.MaxJumps > 1
	case CanWallJump:
		return e.Has(WallJump)
	case CanWallSlide:
		wall := WallJump.Get(e)
		return wall != nil && wall.SlideSpeed > 0
	case CanDash:
		return e.Has(Dash)
	case CanSlam:
		return e.Has(Slam)
	case CanSprint:
		return e.Has(Sprint)
	default:
		return true
	}
}
