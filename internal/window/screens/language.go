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

	// loaded is for what was asked of this library.
	loaded  *locale.Language
	library *content.Library
	asked   string
	// shown stays as it was while a browser fetches what is loaded.
	shown   *locale.Language
	offered []locale.Code
	names   []string
}

// follow returns what is wrong in the catalogues, if it had to read any.
func (l *languages) follow(library *content.Library) (problems diag.List) {
	asked := cmp.Or(l.forced, l.Settings.Language)
	if library != l.library {
		l.offered, l.names = library.Languages(l.Identity.Own), nil
	}
	if library != l.library || asked != l.asked || slices.ContainsFunc(l.loaded.Lacking, (*late.FS).Arrived) {
		l.library, l.asked, l.loaded = library, asked, library.Locales.Load(l.codeIn(library), &problems)
	}
	if len(l.loaded.Lacking) == 0 {
		l.shown = l.loaded
	}
	locale.Show(l.shown)
	return problems.Abridged()
}

// codeIn returns the language to show. One that was asked for, and has gone with its mod, gives way to the system's.
func (l *languages) codeIn(library *content.Library) locale.Code {
	code, found := library.Locales.Find(cmp.Or(l.forced, l.Settings.Language))
	if !found {
		code, _ = locale.Best(library.Languages(l.Identity.Own), l.system...)
	}
	return code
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
