// Package texts gathers what a player reads into a template for translators.
package texts

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/engine"
)

// Owner says whether a place is in the files that are being translated, and what the file is called among them.
type Owner func(diag.Pos) (file string, owns bool)

// Builtin owns Ledge's files, which a library has read from a folder if that isn't empty.
func Builtin(folder string) Owner {
	return func(pos diag.Pos) (string, bool) {
		file, _ := filepath.Rel(cmp.Or(folder, "."), pos.File)
		return file, pos.Builtin
	}
}

// Mod owns the files of one.
func Mod(m *content.Mod) Owner {
	return func(pos diag.Pos) (string, bool) {
		file, err := filepath.Rel(m.Pack.Shown, pos.File)
		return file, err == nil && filepath.IsLocal(file) && !pos.Builtin && strings.ContainsRune(file, '.')
	}
}

// Game owns what is neither Ledge's nor a mod's.
func Game(library *content.Library) Owner {
	return func(pos diag.Pos) (string, bool) {
		file := pos.File
		for _, plugin := range library.Registry.Plugins {
			file = strings.TrimPrefix(file, plugin.Name+string(filepath.Separator))
		}
		return file, !pos.Builtin
	}
}

type gatherer struct {
	owner Owner
	found []found
	seen  map[*content.Built]bool
}

type found struct {
	decode.Ref
	note string
}

// AddContent adds the text of an owner's YAML and maps, in the order of their files and lines.
func AddContent(t *po.Template, library *content.Library, owner Owner, problems *diag.List) {
	g := gatherer{owner: owner, seen: map[*content.Built]bool{}}
	for _, m := range library.Mods {
		g.add("The mod's name or description, in the list of mods.", m.Texts...)
	}
	g.add("Part of the campaign: its title, a world, a style of movement, the ending or the credits.", library.Campaign.Texts()...)
	for _, a := range slices.Concat(library.Actions.All, actions.Outside) {
		pos := cmp.Or(library.Actions.Titled[a.Name], diag.Pos{File: "internal/content/actions/table.go", Builtin: true})
		g.add("An action, on the Controls page and on a touch button.", text(a.Title, pos))
	}
	for _, a := range library.Archetypes() {
		g.addBuilt("Shown by the archetype "+a.Name+".", &a.Built)
	}
	for _, name := range library.LevelNames() {
		g.addLevel(library, name, problems)
	}
	slices.SortStableFunc(g.found, func(a, b found) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	for _, f := range g.found {
		t.Add(f.entry())
	}
}

func text(words string, pos diag.Pos) decode.Ref {
	return decode.Ref{Kind: fields.RefText, Name: words, Pos: pos}
}

func (g *gatherer) add(note string, refs ...decode.Ref) {
	for _, ref := range refs {
		if file, owns := g.owner(ref.Pos); owns && ref.Kind == fields.RefText && strings.TrimSpace(ref.Name) != "" {
			ref.Pos.File = filepath.ToSlash(file)
			g.found = append(g.found, found{ref, note})
		}
	}
}

func (g *gatherer) addBuilt(note string, b *content.Built) {
	if b == nil || g.seen[b] {
		return
	}
	g.seen[b] = true
	g.add(note, b.Refs()...)
	for _, variant := range b.Variants() {
		g.addBuilt(note, variant)
	}
}

func (g *gatherer) addLevel(library *content.Library, name string, problems *diag.List) {
	level, found := library.Level(name)
	if level == nil {
		*problems = append(*problems, found...)
		return
	}
	rooms := []*content.Level{level}
	for _, sibling := range level.Siblings {
		room, found := level.PartialRoom(sibling)
		if *problems = append(*problems, found...); room != nil {
			rooms = append(rooms, room)
		}
	}
	for _, room := range rooms {
		g.add("The name of a level or a room.", text(room.Name, cmp.Or(room.NamePos, diag.Pos{File: room.File, Builtin: room.Builtin})))
		for _, origin := range room.Origins {
			g.addBuilt("Shown in the level "+room.Name+".", origin.Built)
		}
	}
}

func (f found) entry() po.Entry {
	e := po.Entry{Key: po.KeyOf("", f.Name), Notes: []string{f.note}}
	if !strings.HasPrefix(f.Pos.File, "plugin ") && !strings.HasPrefix(f.Pos.File, "the default of ") { // these are in Go
		e.Places = []string{fmt.Sprintf("%s:%d", f.Pos.File, max(f.Pos.Line, 1))}
	}
	if names := engine.VariablesIn(e.Text); len(names) == 1 {
		e.Plural, e.Notes = e.Text, append(e.Notes, "The value of "+names[0]+" picks the form.")
	}
	if po.Placeholder.MatchString(e.Text) {
		e.Notes = append(e.Notes, "Keep what is in braces as it is: it becomes the player's key for an action, or a number.")
	}
	return e
}
