package components

import "github.com/ledge-engine/ledge/world"

// Prompt shows a line of text while the player is near.
var Prompt = world.NewComponent[PromptData]("Prompt", "Shows a line of text while the player is near.")

// PromptData is the struct of [Prompt].
type PromptData struct {
	Text  string  `yaml:"text" doc:"An action in braces, such as {jump}, becomes the player's own key for it."`
	Range float64 `yaml:"range" default:"5" range:"0,1000" doc:"How near the player must be."`
}
