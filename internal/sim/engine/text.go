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
	return inText.ReplaceAllStringFunc(text, func(braced string) string { return strconv.Itoa(ValueIn(w, braced, speaker, player)) })
}

// ValueIn returns that of the first variable in a text, which must show one.
func ValueIn(w *world.World, text string, speaker, player *world.Entity) int {
	match, owner := inText.FindStringSubmatch(text), speaker
	if match[2] == "player" {
		owner = player
	}
	return world.Variable(match[1]+match[3]).Of(w, owner)
}
