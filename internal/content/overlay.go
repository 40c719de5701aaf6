package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// overlay is the files of several packs as one file system, in which a later pack's replace an earlier one's.
type overlay struct {
	packs []*pack
	// all is every pack's files, in order, and visible those that aren't replaced, by key.
	all     []*file
	visible map[string]*file
	// folders has an empty file for each visible one, and so supplies the folders.
	folders fstest.MapFS
}

func newOverlay(packs []*pack, problems *diag.List) *overlay {
	o := &overlay{packs: packs, visible: map[string]*file{}, folders: fstest.MapFS{}}
	byStem := map[string][]*file{}
	for _, p := range packs {
		for _, f := range p.walk(problems) {
			alike := strings.ToLower(stem(f.key))
			for _, old := range byStem[alike] {
				if old.pack != p && (strings.EqualFold(old.key, f.key) || sound.Shadows(old.key, f.key)) {
					delete(o.visible, old.key)
				}
			}
			o.all, o.visible[f.key], byStem[alike] = append(o.all, f), f, append(byStem[alike], f)
		}
	}
	for key := range o.visible {
		o.folders[key] = &fstest.MapFile{}
	}
	return o
}

// find returns the file that a name stands for, or nil. Outside the standard folders, such as for a map's
// tilesets, it asks each pack.
func (o *overlay) find(name string) *file {
	if f := o.visible[keyOf(name)]; f != nil || !fs.ValidPath(name) {
		return f
	}
	for _, p := range slices.Backward(o.packs) {
		stored, _ := storedName(p.fsys, name)
		if info, err := fs.Stat(p.fsys, stored); err == nil && !info.IsDir() {
			return &file{pack: p, name: stored, key: name}
		}
	}
	return nil
}

// Open implements [fs.FS].
func (o *overlay) Open(name string) (fs.File, error) {
	if f := o.find(name); f != nil && fs.ValidPath(name) {
		return f.pack.fsys.Open(f.name)
	}
	return o.folders.Open(name)
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (o *overlay) Stat(name string) (fs.FileInfo, error) {
	if f := o.find(name); f != nil && fs.ValidPath(name) {
		return fs.Stat(f.pack.fsys, f.name)
	}
	return o.folders.Stat(name)
}

// under returns every pack's files in a top folder, in order.
func (o *overlay) under(folder string) []*file {
	return slices.DeleteFunc(slices.Clone(o.all), func(f *file) bool { return !strings.HasPrefix(f.key, folder+"/") })
}

// versions returns every pack's copy of a top YAML file, in order.
func (o *overlay) versions(name string) []*file {
	return slices.DeleteFunc(slices.Clone(o.all), func(f *file) bool { return path.Dir(f.key) != "." || stem(f.key) != name })
}
