package mods

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/lang"
)

var errFolder = errors.New("this is a folder")

// title is short enough for a line of a question, whatever the mod says of itself.
func title(mod *content.Mod) string {
	return diag.Printable(strings.TrimSpace(fmt.Sprintf("%.40s %.16s", lang.Text(mod.Name), mod.Version)))
}

func list(names []string) string { return diag.Printable(strings.Join(names, ", ")) }

// plainly says why a file is no mod to add.
func plainly(err error) string {
	other, inTheWay := errors.AsType[packs.InTheWay](err)
	switch {
	case inTheWay && other.Mod.From == packs.Published:
		return lang.Text("This site comes with a later version, {mod}.", title(other.Mod))
	case inTheWay:
		return lang.Text("You have this mod at {place}, which the game leaves alone. Move that away first.", diag.Printable(other.Mod.Path))
	case errors.Is(err, errFolder):
		return lang.Text("That is a folder. Add the mod's zip, as it was downloaded.")
	case errors.Is(err, packs.ErrTooLarge):
		return lang.Text("That zip is too large. A mod may have 256 MiB in all, and 64 MiB in one file.")
	case errors.Is(err, packs.ErrDamaged):
		return lang.Text("That zip is damaged. Download it again.")
	case errors.Is(err, packs.ErrSeveralMods):
		return lang.Text("That zip holds several mods. Each must be in a zip of its own.")
	case errors.Is(err, packs.ErrNotAMod):
		return lang.Text("That file is not a mod. A mod is a zip of levels, characters, pictures or sounds.")
	}
	return lang.Text("That file can't be read. Nothing was changed.")
}

// whyNot says why a mod that was tried can't be kept, or nothing if it can.
func whyNot(mod *content.Mod, t content.Trial) string {
	switch {
	case t.Err != nil:
		return lang.Text("{mod} can't be added, as it doesn't fit what the game was started with.", title(mod))
	case t.Broken != nil && len(t.Broken.Unmet()) > 0:
		return lang.Text("{mod} needs {mods}. Add that first.", title(mod), list(t.Broken.Unmet()))
	case t.Broken != nil:
		return lang.Text("{mod} has a fault, so it wasn't added. Its maker can mend this:", title(mod)) + "\n" + FirstError(*t.Broken)
	case len(t.Spoiled) > 0:
		return lang.Text("{mod} wasn't added, as these mods would stop working: {mods}. Remove them first.", title(mod), list(t.Spoiled))
	}
	return ""
}

func whyNotStored(err error) string {
	switch {
	case errors.Is(err, packs.ErrStoreFull):
		return lang.Text("This browser has no room to keep the mod. Remove another, or free some space.")
	case errors.Is(err, packs.ErrStoreBlocked):
		return lang.Text("This browser's storage is turned off for this page, so its mods can't be changed.")
	}
	return lang.Text("The mods folder can't be changed. The disk may be full or locked.")
}

// FirstError gives a mod's first error, with its file's path from the mod's own folder.
func FirstError(mod content.SkippedMod) string {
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
