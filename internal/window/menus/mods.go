package menus

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// NewMods returns the list of mods.
func NewMods(g *shell.Shell) shell.Screen {
	s, mods, skipped := newShelf(g, "Mods"), g.Play.Library.Mods, g.Play.Library.Skipped
	for _, mod := range skipped {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: skippedName(mod), Help: "Update or remove it, and start the game again.", Adjust: func(int) {}, ValueWidth: 44,
			Value: func(dst *ebiten.Image, row ui.Row) {
				ink := row.Ink
				if !row.Selected {
					ink = ui.Coral
				}
				text.Draw(dst, "Skipped", row.Max.X, row.TextY, text.Style{Color: ink, Align: text.Right})
			},
		})
	}
	for _, mod := range mods {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: mod.Name, Help: "Later mods win. Play with mods keeps its own records.", Adjust: func(int) {}, ValueWidth: 40,
			Value: func(dst *ebiten.Image, row ui.Row) {
				text.Draw(dst, ui.Fit(mod.Version, row.Dx()), row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
			},
		})
	}
	s.menu.Items = append(s.menu.Items, ui.Item{Label: "Back", Do: s.Leave})
	s.detail = func(dst *ebiten.Image) {
		if s.menu.At < len(skipped) {
			mod := skipped[s.menu.At]
			s.describe(dst, 0, skippedName(mod), "This mod can't be loaded, so the game runs without it.", whySkipped(mod),
				labelled("From ", mod.Path))
			return
		}
		if i := s.menu.At - len(skipped); i < len(mods) {
			mod := mods[i]
			s.describe(dst, 0, mod.Name, labelled("By ", mod.Author), mod.Description,
				labelled("Needs ", strings.Join(mod.Requires, ", ")), labelled("From ", mod.Path))
			return
		}
		heading := "Add a mod"
		if len(mods) == 0 {
			heading = "No mods are loaded"
		}
		s.describe(dst, 0, heading, "A mod adds or changes levels, enemies, pictures and sounds.",
			cmp.Or(labelled("Put its folder or zip here, and start the game again: ", g.Play.Content.ModsFolder),
				"The desktop game can load them."),
			"To make your own, run: "+g.Identity.ID+" new mod DIR")
	}
	return s
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + value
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
		return fmt.Sprintf("The mod %s can't be loaded, so the game runs without it.\nMods, on the title screen, says why.", names[0])
	}
	return fmt.Sprintf("%d mods can't be loaded, so the game runs without them. Mods, on the title screen, says why.\n%s",
		len(names), strings.Join(names, ", "))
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
		why = fmt.Sprintf("%s, line %d: %s", file, max(first.Pos.Line, 1), why)
	}
	if more := len(mod.Problems) - 1; more > 0 {
		why += fmt.Sprintf(" (and %d more)", more)
	}
	return diag.Printable(why)
}
