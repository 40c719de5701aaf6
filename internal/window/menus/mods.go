package menus

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// NewMods returns the list of mods.
func NewMods(g *shell.Shell) shell.Screen {
	s, mods, skipped := newShelf(g, lang.Text("Mods")), g.Play.Library.Mods, g.Play.Library.Skipped
	for _, mod := range skipped {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: skippedName(mod), Help: lang.Text("Update or remove it, and start the game again."), Adjust: func(int) {},
			ValueWidth: 44,
			Value: func(dst *ebiten.Image, row ui.Row) {
				ink := row.Ink
				if !row.Selected {
					ink = ui.Coral
				}
				text.Draw(dst, lang.Text("Skipped"), row.Max.X, row.TextY, text.Style{Color: ink, Align: text.Right})
			},
		})
	}
	for _, mod := range mods {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: lang.Text(mod.Name), Help: lang.Text("Later mods win. Play with mods keeps its own records."), Adjust: func(int) {},
			ValueWidth: 40,
			Value: func(dst *ebiten.Image, row ui.Row) {
				text.Draw(dst, ui.Fit(mod.Version, row.Dx()), row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
			},
		})
	}
	s.menu.Items = append(s.menu.Items, ui.Item{Label: lang.Text("Back"), Do: s.Leave})
	s.detail = func(dst *ebiten.Image) {
		if s.menu.At < len(skipped) {
			mod := skipped[s.menu.At]
			s.describe(dst, 0, skippedName(mod), lang.Text("This mod can't be loaded, so the game runs without it."), whySkipped(mod),
				labelled(lang.Mark("From {folder}"), mod.Path))
			return
		}
		if i := s.menu.At - len(skipped); i < len(mods) {
			mod := mods[i]
			s.describe(dst, 0, lang.Text(mod.Name), labelled(lang.Mark("By {author}"), mod.Author), lang.Text(mod.Description),
				labelled(lang.Mark("Needs {mods}"), strings.Join(mod.Requires, ", ")), labelled(lang.Mark("From {folder}"), mod.Path))
			return
		}
		heading := lang.Text("Add a mod")
		if len(mods) == 0 {
			heading = lang.Text("No mods are loaded")
		}
		s.describe(dst, 0, heading, lang.Text("A mod adds or changes levels, enemies, pictures and sounds."),
			cmp.Or(labelled(lang.Mark("Put its folder or zip here, and start the game again: {folder}"), g.Play.Content.ModsFolder),
				lang.Text("The desktop game can load them.")),
			"To make your own, run: "+g.Identity.ID+" new mod DIR")
	}
	return s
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

// whySkipped gives a mod's first error, with its file's path from the mod's own folder.
func whySkipped(mod content.SkippedMod) string {
	first := mod.Problems[0]
	why := first.Message
	file := first.Pos.File
	if inside, err := filepath.Rel(mod.Path, file); err == nil && filepath.IsLocal(inside) {
		file = inside
	}
	if file != "." && file != "" {
		why = lang.Text("{file}, line {line}: {problem}", file, max(first.Pos.Line, 1), why)
	}
	if more := len(mod.Problems) - 1; more > 0 {
		why = lang.Plural("{problem} (and {n} more)", "{problem} (and {n} more)", more, why)
	}
	return diag.Printable(why)
}
