package content

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// loadLocales lists the catalogues. written has the language that each campaign file gives for its pack.
func (l *Library) loadLocales(written map[*packs.Pack]string, problems *diag.List) {
	for _, m := range l.Mods {
		if m.Language != "" {
			written[m.Pack] = m.Language
		}
		if l.onlyTranslates(m.Pack) {
			l.addOns = append(l.addOns, m.Pack)
		}
	}
	l.Locales = locale.NewSet(l.files, written, problems)
}

// onlyTranslates reports whether a mod has catalogues and fonts, and nothing that could change play.
func (l *Library) onlyTranslates(p *packs.Pack) (translates bool) {
	for _, f := range l.files.All {
		switch {
		case f.Pack != p || packs.Stem(f.Key) == "mod" || strings.HasPrefix(f.Key, "assets/fonts/"):
		case strings.HasPrefix(f.Key, locale.Folder+"/"):
			translates = true
		default:
			return false
		}
	}
	return translates
}

// Languages returns those that players are offered. A game of its own, or a mod that brings its own campaign,
// offers only those that it is written in or has a catalogue for, and those that later mods add.
func (l *Library) Languages(ownGame bool) []locale.Code {
	from := max(l.Campaign.worldsFrom, 0)
	if ownGame || l.files.Packs[0].WithoutLevels {
		from = min(max(from, 1), len(l.files.Packs))
	}
	return l.Locales.Offered(from)
}
