// Package mods adds a player's mods and removes them, while the game runs.
package mods

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// Installer implements [shell.Installer].
type Installer struct {
	*shell.Shell
	// Adopt has the game use other content, and shows the Mods screen. No level is open.
	Adopt func(*content.Library)

	// chosen gives a browser's file, once the player has chosen it.
	chosen  <-chan save.Picked
	waiting []save.Picked
}

// Take reads a file, which the next update adds.
func (g *Installer) Take(folder fs.FS, name string) {
	data, err := packs.ReadZip(folder, name)
	if info, missing := fs.Stat(folder, name); missing == nil && info.IsDir() {
		err = errFolder
	}
	g.waiting = append(g.waiting, save.Picked{Name: name, Data: data, Err: err})
	if g.Playing != nil {
		g.Notices.Show(lang.Text("The mod will be added when you leave the level."), ui.Gold)
	}
}

// Update adds the files that wait. No level may be open. Of several, one may need another,
// so each is tried again while any succeeds.
func (g *Installer) Update() {
	select {
	case file := <-g.chosen:
		g.waiting = append(g.waiting, file)
	default:
	}
	if len(g.waiting) == 0 {
		return
	}
	var refusals []string
	for had := 0; had != len(g.waiting); {
		had, refusals = len(g.waiting), nil
		g.waiting = slices.DeleteFunc(g.waiting, func(file save.Picked) bool {
			why := g.add(file)
			if why != "" {
				refusals = append(refusals, strings.TrimSpace(diag.Printable(file.Name)+"\n"+why))
			}
			return why == ""
		})
	}
	g.waiting = nil
	for _, refusal := range refusals {
		g.Notices.Show(refusal, ui.Coral)
	}
}

// add returns why a file is refused, or nothing.
func (g *Installer) add(file save.Picked) (why string) {
	options := g.Play.Content
	switch {
	case options.ModsFolder == "":
		return lang.Text("The game is running with no mods folder, so it can't keep a mod.")
	case file.Err != nil:
		return plainly(file.Err)
	}
	change, err := packs.Adding(options.ModsFolder, options.Mods, file.Name, file.Data)
	if err != nil {
		return plainly(err)
	}
	mod := change.Added
	if why := whyNot(mod, g.Play.Library.Try(options, change)); why != "" {
		return why
	}
	if len(change.Gone) == 0 {
		g.make(change, lang.Text("{mod} was added.", title(mod)))
		return ""
	}
	old := change.Gone[0]
	replace := func() { g.make(change, lang.Text("{mod} has replaced {old}.", title(mod), title(old))) }
	if mod.IsOlderThan(old) {
		g.Ask(lang.Text("Go back a version?"), lang.Text("Replace"), replace,
			lang.Text("You have {old}, and this is {mod}.", title(old), title(mod)))
	} else {
		replace()
	}
	return ""
}

// Remove implements [shell.Installer].
func (g *Installer) Remove(mod *content.Mod) {
	change := packs.Removing(g.Play.Content.ModsFolder, mod)
	trial := g.Play.Library.Try(g.Play.Content, change)
	if trial.Err != nil {
		g.Notices.Show(lang.Text("{mod} can't be removed, as the game was started with something that needs it.", title(mod)), ui.Coral)
		return
	}
	warnings := []string{title(mod), lang.Text("Its zip is deleted. Your progress is kept, should you add it again.")}
	if len(trial.Spoiled) > 0 {
		warnings = append(warnings, lang.Text("These mods need it, and will be skipped: {mods}", list(trial.Spoiled)))
	}
	g.Ask(lang.Text("Remove the mod?"), lang.Text("Remove"), func() {
		g.make(change, lang.Text("{mod} was removed.", title(mod)))
	}, warnings...)
}

// make stores a change, and goes on with what is then installed.
func (g *Installer) make(change *packs.Change, done string) {
	if err := change.Make(); err != nil {
		g.Notices.Show(whyNotStored(err), ui.Coral)
		g.Report(err)
		return
	}
	library, problems := content.Load(g.Play.Library.Registry, g.Play.Content)
	if g.Fail(problems.Err()); !problems.Failed() {
		g.Adopt(library)
		g.Notices.Show(done, ui.Mint)
	}
}
