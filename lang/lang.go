// Package lang translates what a player reads, through the catalogues in locales/. Ledge's own screens use it too.
//
// Call it as you draw or build a menu, and keep no result, as the player can change the language at any time. Never call it
// from a system or a word: the simulation must be the same in every language.
//
// A placeholder is a name in braces. The values fill the placeholders in the order in which the English text first has
// them, and a translation may move them about. One that gets no value, such as {jump}, is left as it is.
package lang

import (
	"strconv"

	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Text translates a text, and fills its placeholders. `ledge strings` finds the text if it is written in the call.
func Text(text string, values ...any) string { return Context("").Text(text, values...) }

// Plural translates a text that depends on a number, which fills {n}. The values fill its other placeholders.
func Plural(one, many string, n int, values ...any) string {
	return Context("").Plural(one, many, n, values...)
}

// Mark returns a text as it is. It lets `ledge strings` find one that is kept in a table, and given to [Text] later.
func Mark(text string) string { return text }

// Context tells apart texts that are the same in English: lang.Context("a verb").Text("Open").
type Context string

// Text is the function [Text] in this context.
func (c Context) Text(text string, values ...any) string {
	return po.Fill(locale.Shown().Translate(string(c), text, text, 1), text, nil, values...)
}

// Plural is the function [Plural] in this context.
func (c Context) Plural(one, many string, n int, values ...any) string {
	translated := locale.Shown().Translate(string(c), one, many, n)
	return po.Fill(translated, many, map[string]string{"{n}": strconv.Itoa(n)}, values...)
}

// Spoken translates a text that content gave to a speaker, such as a sign's or a page of dialogue, and fills in the
// variables that it shows. If it shows just one, that picks its plural form. The player may be nil.
func Spoken(w *world.World, text string, speaker, player *world.Entity) string {
	n := 1
	if len(engine.VariablesIn(text)) == 1 {
		n = engine.ValueIn(w, text, speaker, player)
	}
	return engine.WithValues(w, locale.Shown().Translate("", text, text, n), speaker, player)
}

// Code returns that of the language which is shown, such as "en" or "zh-Hans".
func Code() string { return locale.Shown().Code }

// RightToLeft reports whether the language that is shown is written that way.
func RightToLeft() bool { return locale.Shown().RightToLeft }
