// Package finale is the ending's script and scene: the story, the flight home under the credits, and the landing.
package finale

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// CardWidth returns the most that a line measures.
func CardWidth() int { return min(360, display.Width-48) }

func mostLines() int { return ui.Down(4, 6) }

// Card is one page of the ending.
type Card struct {
	// Heading is empty on a page of the story.
	Heading string
	Lines   []string
}

// Story returns the pages of a campaign's ending. There is at least one.
func Story(ending string) (cards []Card) {
	if strings.TrimSpace(ending) == "" {
		ending = lang.Text("Thank you for playing.")
	}
	for lines := range slices.Chunk(wrapped(ending), mostLines()) {
		cards = append(cards, Card{Lines: lines})
	}
	return cards
}

// Credits returns a card for each paragraph, or several for a long one.
func Credits(credits string) (cards []Card) {
	open := false
	for line := range strings.Lines(credits) {
		line = strings.TrimSpace(line)
		if line != "" && !open {
			cards = append(cards, Card{Heading: line})
		} else if line != "" {
			cards = withLines(cards, text.Wrap(line, CardWidth()))
		}
		open = line != ""
	}
	return cards
}

// withLines adds to the last card, and goes on under the same heading when that is full.
func withLines(cards []Card, lines []string) []Card {
	for _, line := range lines {
		if last := cards[len(cards)-1]; len(last.Lines) == mostLines() {
			cards = append(cards, Card{Heading: last.Heading})
		}
		last := &cards[len(cards)-1]
		last.Lines = append(last.Lines, line)
	}
	return cards
}

func wrapped(words string) (lines []string) {
	for line := range strings.Lines(strings.TrimSpace(words)) {
		lines = append(lines, text.Wrap(strings.TrimSpace(line), CardWidth())...)
	}
	return lines
}
