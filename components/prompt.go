package components

import "github.com/ledge-engine/ledge/world"

// Prompt shows a line of text while the player is near.
var Prompt = declare[PromptData]("Prompt", "Shows a line of text while the player is near.")

// PromptData is the struct of [Prompt].
type PromptData struct {
	Text  string  `yaml:"text" ref:"text" doc:"An action in braces, such as {jump}, becomes the player's own key for it, and a variable, such as {game.coins}, its value."`
	Range float64 `yaml:"range" default:"5" range:"0,1000" doc:"How near the player must be."`

	Needs     SkillName `yaml:"needs" ref:"skill" default:"nothing" doc:"A skill that a player must have, such as dash, to be shown text."`
	Otherwise string    `yaml:"otherwise" ref:"text" doc:"What the other players are shown. If needs leaves it nothing to say to any player, the entity isn't drawn."`
}

// Conditional reports whether what it says depends on a skill.
func (p *PromptData) Conditional() bool { return p.Needs != "" && p.Needs != NoSkill }

// TextFor returns what it says to a player, which may be nothing.
func (p *PromptData) TextFor(player *world.Entity) string {
	if !p.Conditional() || Can(player, p.Needs) {
		return p.Text
	}
	return p.Otherwise
}
