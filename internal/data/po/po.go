// Package po reads and writes gettext's catalogues.
package po

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Key finds a translation.
type Key struct{ Context, Text string }

// KeyOf ignores the space around a text, and how its accents are encoded.
func KeyOf(context, text string) Key { return Key{context, norm.NFC.String(strings.TrimSpace(text))} }

// Entry is a text, with its translation if it has one.
type Entry struct {
	Key
	// Plural is empty unless the text depends on a number.
	Plural string
	Forms  []Form
	Fuzzy  bool
	Pos    diag.Pos
	// Notes are for translators, and Places are the files and lines that have the text.
	Notes, Places []string
}

// Form is a translation for some numbers, or for all.
type Form struct {
	Text string
	Pos  diag.Pos
}

// Placeholder matches what a translation must keep: {slot}, {jump}, {game.coins} and {player my.ammo}.
var Placeholder = regexp.MustCompile(`\{(?:(?:variable|player) )?[\pL\p{Nd}_.]+\}`)

// Mark is lang.Mark for the simulation, which can't translate.
func Mark(text string) string { return text }

// Fill puts values in a translation's placeholders, in the order in which the original first has them. It passes over
// those that are already filled, which may be nil.
func Fill(translated, original string, filled map[string]string, values ...any) string {
	if len(filled)+len(values) == 0 {
		return translated
	}
	if filled == nil {
		filled = map[string]string{}
	}
	for _, name := range Placeholder.FindAllString(original, -1) {
		if _, done := filled[name]; !done && len(values) > 0 {
			filled[name], values = fmt.Sprint(values[0]), values[1:]
		}
	}
	return Placeholder.ReplaceAllStringFunc(translated, func(name string) string {
		if value, given := filled[name]; given {
			return value
		}
		return name
	})
}

var codeShape = regexp.MustCompile(`^([a-z]{2,3})((?:-[a-z0-9]{2,8}){0,3})(?:\.[\w-]+)?(?:@(\w+))?$`)

// CodeParts splits a code such as sr_RS.UTF-8@latin into sr, -rs and latin. It returns nil for any other text.
func CodeParts(code string) []string {
	if match := codeShape.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(strings.TrimSpace(code), "_", "-"))); match != nil {
		return match[1:]
	}
	return nil
}

// Sentence is a marked text with the values of its placeholders, for what the simulation has to tell a player.
type Sentence struct {
	Text   string
	Values []string
}

// In returns it whole, with its text and each value translated.
func (s Sentence) In(translate func(string) string) string {
	var values []any
	for _, value := range s.Values {
		values = append(values, fmt.Sprintf("%.80s", translate(value)))
	}
	return Fill(translate(s.Text), s.Text, nil, values...)
}
