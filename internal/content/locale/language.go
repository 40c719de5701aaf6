// Package locale holds the translations of what a player reads, and which language is shown.
package locale

import (
	"regexp"
	"sync/atomic"
)

// Placeholder matches what a translation must keep: {slot}, {jump}, {game.coins} and {player my.ammo}.
var Placeholder = regexp.MustCompile(`\{(?:(?:variable|player) )?[\pL\p{Nd}_.]+\}`)

// Key finds a translation.
type Key struct{ Context, Text string }

// Language is all the translations into one.
type Language struct {
	Code        string
	RightToLeft bool
	// forms has, for each text, what picks its form for a number.
	forms map[Key]func(n int) string
}

var (
	asWritten = &Language{Code: "en"}
	shown     atomic.Pointer[Language]
)

// Show chooses the language of all that is drawn. nil is the text as it was written.
func Show(l *Language) { shown.Store(l) }

// Shown returns what [Show] chose.
func Shown() *Language {
	if l := shown.Load(); l != nil {
		return l
	}
	return asWritten
}

// Translate returns a text's form for a number. Without a translation that is the text itself for 1, and otherwise many.
func (l *Language) Translate(key Key, many string, n int) string {
	if form := l.forms[key]; form != nil {
		return form(n)
	}
	if n == 1 {
		many = key.Text
	}
	if l.Code == Pseudo {
		return stretch(many)
	}
	return many
}
