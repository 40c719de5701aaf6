package packs

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Overlay is the files of several packs as one file system, in which a later pack's replace an earlier one's.
type Overlay struct {
	names.Lists
	// Packs and Mods are in the order that they apply.
	Packs []*Pack
	Mods  []*Mod
	// All is every pack's files, in order. One of Ledge's may be there under two keys.
	All []*File
	// Replaced are the files that a later pack has replaced, in order.
	Replaced []Replacement

	// needs are the mods that each one requires directly.
	needs map[*Pack][]*Mod
	// visible are the files that aren't replaced, by key.
	visible map[string]*File
	// builtin are Ledge's files, by their keys in the folder ledge.
	builtin map[string]*File
	// folders has an empty file for each visible one, and so supplies the folders.
	folders fstest.MapFS
}

// Replacement is a file, and the one that is used in its place.
type Replacement struct{ Old, New *File }

// NewOverlay lays the mods over the program's own packs, each after those that it requires.
func NewOverlay(own []*Pack, mods []*Mod, problems *diag.List) *Overlay {
	o := &Overlay{Packs: slices.Clone(own), visible: map[string]*File{}, builtin: map[string]*File{}, folders: fstest.MapFS{}}
	distinct := newRoster(mods, problems)
	o.Mods, o.needs = distinct.ordered(problems), map[*Pack][]*Mod{}
	for _, m := range o.Mods {
		o.Packs, o.needs[m.Pack] = append(o.Packs, m.Pack), distinct.needs(m)
	}
	var builtin []*File
	for _, p := range o.Packs {
		if p.Builtin {
			builtin = p.walk(problems)
		} else {
			o.All = append(o.All, p.walk(problems)...)
		}
	}
	if len(builtin) > 0 {
		o.All = append(o.nameBuiltin(builtin[0].Pack, builtin, o.All), o.All...)
	}
	byStem := map[string][]*File{}
	for _, f := range o.All {
		alike := strings.ToLower(Stem(f.Key))
		for _, old := range byStem[alike] {
			if old.Pack != f.Pack && o.visible[old.Key] == old && sameName(old, f) {
				o.Replaced = append(o.Replaced, Replacement{old, f})
				if strings.EqualFold(old.Key, f.Key) || !strings.HasPrefix(f.Key, "levels/") { // a wrapper may need the map
					delete(o.visible, old.Key)
				}
			}
		}
		o.visible[f.Key], byStem[alike] = f, append(byStem[alike], f)
	}
	for key := range o.visible {
		o.folders[key] = &fstest.MapFile{}
	}
	return o
}

// sameName reports whether two files that differ at most in their endings are one sprite, sound, level or the like.
// Archetype files and those at the top add up.
func sameName(a, b *File) bool {
	folder, _ := cutName(a.Key)
	bothLevels := folder == "levels/" && a.IsContent() && b.IsContent() && !maps.IsWorld(b.Key)
	bothSounds := strings.HasPrefix(folder, "assets/") && sound.IsFile(a.Key) && sound.IsFile(b.Key)
	return folder != "" && (strings.EqualFold(a.Key, b.Key) || bothLevels || bothSounds)
}

// Find returns the file that a name stands for, or nil. Outside the standard folders, such as for a map's
// tilesets, it asks each pack.
func (o *Overlay) Find(name string) *File {
	key := keyOf(name)
	if f := cmp.Or(o.visible[key], o.visible[ownKey(key)], o.builtin[key]); f != nil || !fs.ValidPath(name) {
		return f
	}
	for _, p := range slices.Backward(o.Packs) {
		stored, _ := storedName(p.FS, name)
		if info, err := fs.Stat(p.FS, stored); err == nil && !info.IsDir() && !p.leavesOut(name) {
			return &File{Pack: p, Name: stored, Key: name}
		}
	}
	return nil
}

// Open implements [fs.FS].
func (o *Overlay) Open(name string) (fs.File, error) {
	if f := o.Find(name); f != nil && fs.ValidPath(name) {
		return f.Pack.FS.Open(f.Name)
	}
	return o.folders.Open(name)
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (o *Overlay) Stat(name string) (fs.FileInfo, error) {
	if f := o.Find(name); f != nil && fs.ValidPath(name) {
		return fs.Stat(f.Pack.FS, f.Name)
	}
	return o.folders.Stat(name)
}

// Under returns every pack's files in a top folder, in order.
func (o *Overlay) Under(folder string) []*File {
	return slices.DeleteFunc(slices.Clone(o.All), func(f *File) bool { return !strings.HasPrefix(f.Key, folder+"/") })
}

// Versions returns every pack's copy of a top YAML file, in order.
func (o *Overlay) Versions(name string) []*File {
	return slices.DeleteFunc(slices.Clone(o.All), func(f *File) bool { return path.Dir(f.Key) != "." || Stem(f.Key) != name })
}

// Shown returns the path to show the user for a name in the overlay.
func (o *Overlay) Shown(name string) string {
	if f := o.Find(name); f != nil {
		return f.Shown()
	}
	return name
}
