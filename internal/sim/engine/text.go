package engine

import (
	"regexp"
	"strconv"

	"github.com/ledge-engine/ledge/world"
)

// inText matches {my.ammo}, {game.coins}, {variable alarm} and {player my.ammo}. Any other word in braces is an action.
var inText = regexp.MustCompile(`\{(?:((?:my|game)\.[\pL\p{Nd}_.]+)|(variable|player) ([\pL\p{Nd}_.]+))\}`)

// VariablesIn returns those that a text shows.
func VariablesIn(text string) (names []string) {
	for _, match := range inText.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1]+match[3])
	}
	return names
}

// WithValues returns what a speaker says to a player, with the values of its variables.
func WithValues(w *world.World, text string, speaker, player *world.Entity) string {
	return inText.ReplaceAllStringFunc(text, func(braced string) string {
		match, owner := inText.FindStringSubmatch(braced), speaker
		if match[2] == "player" {
			owner = player
		}
		return strconv.Itoa(world.Variable(match[1]+match[3]).Of(w, owner))
	})
}
