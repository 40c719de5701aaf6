package menus

import (
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/window/mods"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// NewMods returns the list of mods.
func NewMods(g *shell.Shell) shell.Screen {
	s, loaded, skipped := newShelf(g, lang.Text("Mods")), g.Play.Library.Mods, g.Play.Library.Skipped
	for _, mod := range skipped {
		help, do := removal(g, mod.Mod)
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: skippedName(mod), Help: help, Do: do, Adjust: func(int) {},
			ValueWidth: text.Width(lang.Text("Skipped")) + 4,
			Value: func(dst *ebiten.Image, row ui.Row) {
				ink := row.Ink
				if !row.Selected {
					ink = ui.Coral
				}
				row.DrawEnd(dst, lang.Text("Skipped"), ink)
			},
		})
	}
	for _, mod := range loaded {
		help, do := removal(g, mod)
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: lang.Text(mod.Name), Help: help, Do: do, Adjust: func(int) {},
			ValueWidth: 40,
			Value: func(dst *ebiten.Image, row ui.Row) {
				row.DrawEnd(dst, ui.Fit(mod.Version, row.Dx()), row.Ink)
			},
		})
	}
	add := ui.Item{Label: lang.Text("Add a mod"), Help: lang.Text("Later mods win. Play with mods keeps its own records.")}
	if g.Playing == nil {
		add.Do = g.Mods.Choose
	}
	s.menu.Items = append(s.menu.Items, add, ui.Item{Label: lang.Text("Back"), Do: s.Leave})
	s.detail = func(dst *ebiten.Image) {
		if s.menu.At < len(skipped) {
			mod := skipped[s.menu.At]
			s.describe(dst, 0, skippedName(mod), lang.Text("This mod can't be loaded, so the game runs without it."), mods.FirstError(mod),
				placeOf(mod.Mod))
			return
		}
		if i := s.menu.At - len(skipped); i < len(loaded) {
			mod := loaded[i]
			s.describe(dst, 0, lang.Text(mod.Name), labelled(lang.Mark("By {author}"), mod.Author), lang.Text(mod.Description),
				labelled(lang.Mark("Needs {mods}"), strings.Join(mod.Requires, ", ")), placeOf(mod))
			return
		}
		heading := lang.Text("Add a mod")
		if len(loaded) == 0 {
			heading = lang.Text("No mods are loaded")
		}
		where := labelled(lang.Mark("Mods are kept in {folder}"), g.Play.Content.ModsFolder)
		if shell.InBrowser {
			where = lang.Text("This browser keeps it, also for playing offline.")
		}
		s.describe(dst, 0, heading, lang.Text("A mod adds or changes levels, enemies, pictures and sounds."),
			lang.Text("Choose its zip, or drop that on the game."), where)
	}
	return s
}

// removal returns the help of a mod's row, and what choosing it does, which may be nothing.
func removal(g *shell.Shell, mod *content.Mod) (help string, do func()) {
	switch {
	case mod.From == packs.Published:
		return lang.Text("It comes with this site."), nil
	case mod.From == packs.Unpacked:
		return lang.Text("The game never deletes a folder. Move it away to remove it."), nil
	case mod.From == packs.Named:
		return lang.Text("The game was started with it."), nil
	case g.Playing != nil:
		return lang.Text("Leave the level first."), nil
	}
	return lang.Text("Select it to remove it."), func() { g.Mods.Remove(mod) }
}

// placeOf is empty in a browser, whose paths mean nothing to a player.
func placeOf(mod *content.Mod) string {
	if shell.InBrowser {
		return ""
	}
	return lang.Text("From {folder}", mod.Path)
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return lang.Text(label, value)
}

// skippedName is what the player sees in the mods folder, as the mod's own name may be what is broken.
func skippedName(mod content.SkippedMod) string { return diag.Printable(filepath.Base(mod.Path)) }

// SkippedNotice names the installed mods that were left out. It is empty if there are none.
func SkippedNotice(skipped []content.SkippedMod) string {
	var names []string
	for _, mod := range skipped {
		names = append(names, `"`+skippedName(mod)+`"`)
	}
	switch len(names) {
	case 0:
		return ""
	case 1:
		return lang.Text("The mod {mod} can't be loaded, so the game runs without it.\nMods, on the title screen, says why.", names[0])
	}
	return lang.Plural("{n} mod can't be loaded, so the game runs without it. Mods, on the title screen, says why.",
		"{n} mods can't be loaded, so the game runs without them. Mods, on the title screen, says why.",
		len(names)) + "\n" + strings.Join(names, ", ")
}
