package screens

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
)

// dashIsNew returns a test of whether a level comes no later than the campaign's lesson on the dash, and that lesson
// is still to be finished.
func (g *game) dashIsNew() func(level string) bool {
	var library *content.Library
	var opening []string
	return func(level string) bool {
		rules := g.rules()
		if library != rules.Library {
			library, opening = rules.Library, rules.UpToDashLesson()
		}
		return campaign.IndexOf(opening, level) >= 0 && !rules.Finished(opening[len(opening)-1])
	}
}
