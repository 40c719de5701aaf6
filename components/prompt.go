package components

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Prompt shows a line of text while the player is near.
var Prompt = declare[PromptData]("Prompt", "Shows a line of text while the player is near.")

// PromptData is the struct of [Prompt].
type PromptData struct {
	Text  string  `yaml:"text" ref:"text" doc:"An action in braces, such as {jump}, becomes the player's own key for it, and a variable, such as {game.coins}, its value."`
	Range float64 `yaml:"range" default:"5" range:"0,1000" doc:"How near the player must be."`

	Needs     SkillName `yaml:"needs" ref:"ability" default:"nothing" doc:"A skill, an action or a move that a player must have, such as dash, to be shown text."`
	Otherwise string    `yaml:"otherwise" ref:"text" doc:"What the other players are shown. If needs leaves it nothing to say to any player, the entity isn't drawn."`
}

// Conditional reports whether what it says depends on what a player can do.
func (p *PromptData) Conditional() bool { return p.Needs != "" && p.Needs != NoSkill }

// TextFor returns what it says to a player, which may be nothing.
func (p *PromptData) TextFor(w *world.World, player *world.Entity) string {
	if !p.Conditional() || p.metBy(w, player) {
		return p.Text
	}
	return p.Otherwise
}

// metBy reports whether a player has what it needs, by themselves or by what is attached to them.
func (p *PromptData) metBy(w *world.World, player *world.Entity) bool {
	const anyMotors = world.Left | world.Right | world.Up | world.Down | world.Jump
	met := world.Action(p.Needs).Input(w)&anyMotors != 0 || uses(player, p.Needs)
	Attached.Each(w, func(e *world.Entity, hold *AttachedData) {
		met = met || hold.Parent == player.ID && !hold.Loose && uses(e, p.Needs)
	})
	return met
}

// uses reports whether e has a skill of that name, or a use for such an action or move.
func uses(e *world.Entity, name SkillName) bool {
	for skill := range Skills(e) {
		if skill.Name == name || skill.Action == world.Action(name) {
			return true
		}
	}
	for component, value := range e.Components() {
		if e.Has(component) && engine.Uses(value, string(name)) {
			return true
		}
	}
	return false
}
