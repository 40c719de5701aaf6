// Package locale holds the translations of what a player reads, and which language is shown.
package locale

import (
	"sync/atomic"

	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/data/po"
)

// Language is all the translations into one.
type Language struct {
	Code        string
	RightToLeft bool
	// Lacking are the catalogues that a browser is still fetching.
	Lacking []*late.FS

	texts map[po.Key]translation
}

type translation struct {
	forms []po.Form
	rule  po.Rule
}

var (
	asWritten = &Language{Code: English.Name}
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

// Translate returns a text's form for a number. Without a translation that is one for 1, and otherwise many.
func (l *Language) Translate(context, one, many string, n int) string {
	if t, found := l.texts[po.KeyOf(context, one)]; found {
		return t.forms[min(t.rule.Form(n), len(t.forms)-1)].Text
	}
	if n == 1 || n == -1 {
		many = one
	}
	if l.Code == Pseudo {
		return stretch(many)
	}
	return many
}

// Text translates one that has no context and no plural.
func (l *Language) Text(text string) string { return l.Translate("", text, text, 1) }
