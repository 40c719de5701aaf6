package screens

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// languages keeps the language that is shown in step with the setting and the content.
type languages struct {
	*shell.Shell
	// forced is what the command line asked for, until the player chooses. system is what they prefer, in order.
	forced string
	system []string

	catalogues
	// shown stays as it was while a browser fetches what is loaded.
	shown *locale.Language
	names []string
}

// catalogues are a library's texts, in the language that was asked for.
type catalogues struct {
	library  *content.Library
	asked    string
	loaded   *locale.Language
	offered  []locale.Code
	problems diag.List
}

// wish is all that chooses a language.
type wish struct {
	asked   string
	system  []string
	ownGame bool
}

func (l *languages) wish() wish {
	return wish{cmp.Or(l.forced, l.Settings.Language), l.system, l.Identity.Own}
}

// read reads the language to show. One that was asked for, and has gone with its mod, gives way to the system's.
func (w wish) read(library *content.Library) catalogues {
	c := catalogues{library: library, asked: w.asked, offered: library.Languages(w.ownGame)}
	code, found := library.Locales.Find(w.asked)
	if !found {
		code, _ = locale.Best(c.offered, w.system...)
	}
	c.loaded = library.Locales.Load(code, &c.problems)
	c.problems = c.problems.Abridged()
	return c
}

// follow returns what is wrong in the catalogues, if it had to read any.
func (l *languages) follow(library *content.Library) (problems diag.List) {
	if library != l.library {
		l.names = nil
	}
	if w := l.wish(); library != l.library || w.asked != l.asked || slices.ContainsFunc(l.loaded.Lacking, (*late.FS).Arrived) {
		l.catalogues = w.read(library)
		problems = l.problems
	}
	if len(l.loaded.Lacking) == 0 {
		l.shown = l.loaded
	}
	locale.Show(l.shown)
	return problems
}

// need has a browser's page say that it is still fetching. A level needn't wait for that.
func (l *languages) need() {
	for _, files := range l.loaded.Lacking {
		if l.Playing == nil {
			files.Need()
		}
	}
}

// item is the row of the settings.
func (l *languages) item(*view.Session) view.Item {
	codes := l.offered
	if l.names == nil {
		for _, code := range codes {
			l.names = append(l.names, l.library.Locales.NameOf(code))
		}
	}
	names, at := append([]string{lang.Text("Automatic")}, l.names...), 0
	if asked, found := l.library.Locales.Find(l.asked); found {
		best, isOffered := locale.Best(codes, asked.Name)
		if !isOffered {
			best, codes, names = asked, append(slices.Clip(codes), asked), append(names, l.library.Locales.NameOf(asked))
		}
		at = slices.Index(codes, best) + 1
	}
	if len(codes) < 2 {
		return view.Item{}
	}
	row := view.Choice(lang.Text("Language"), names, at, func(chosen int) {
		if l.forced, l.Settings.Language = "", ""; chosen > 0 {
			l.Settings.Language = codes[chosen-1].Name
		}
		l.Fail(l.follow(l.library).Err())
	})
	return shell.Explained(lang.Text("Automatic follows your system or browser."), row)
}
