package packs

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Site is where a level's file is, and so where its relative paths lead.
type Site struct {
	FS   fs.FS
	Name string
	// Shown turns a name in FS into a path for the user.
	Shown func(name string) string
	// Text, unless nil, stands in for the file.
	Text []byte
	// OnDisk is whether the level was named by its path.
	OnDisk bool
	// InMod is whether that path leads into a mod, whose top is then that of FS.
	InMod bool
	// Builtin is whether it is one of Ledge's own levels.
	Builtin bool
}

// Pos returns the place of the level's file as a whole.
func (s Site) Pos() diag.Pos { return diag.Pos{File: s.Shown(s.Name), Builtin: s.Builtin} }

// SiteOnDisk returns the site of a level that is named by its path. One in a mod reaches only that mod and the
// loaded content, as it does when it is asked for by name.
func (o *Overlay) SiteOnDisk(location string) (Site, error) {
	fsys, name, err := limit.OnDisk(location)
	if err != nil {
		return Site{}, err
	}
	files := diskFiles{own: fsys}
	if folder, inside := o.modHolding(location); folder != "" {
		root, err := os.OpenRoot(folder) // closed when it is collected
		if err != nil {
			return Site{}, err
		}
		files, name = diskFiles{root.FS(), o}, inside
	}
	return Site{FS: files, Name: name, OnDisk: true, InMod: files.loaded != nil, Shown: func(other string) string {
		from, stored := files.find(other)
		relative, err := filepath.Rel(filepath.FromSlash(path.Dir(name)), filepath.FromSlash(stored))
		switch {
		case other == name || err != nil:
			return location
		case from != files.own:
			return o.Shown(other)
		}
		return filepath.Join(filepath.Dir(location), relative)
	}}, nil
}

// modHolding returns the folder of the mod that a file is in, if any, and the file's name there.
func (o *Overlay) modHolding(location string) (folder, name string) {
	folders := []string{ModAround(location)}
	for _, m := range o.Mods {
		folders = append(folders, m.Pack.Shown)
	}
	folder, _ = filepath.Abs(location) // after a failure, the loop ends at once
	for folder != filepath.Dir(folder) {
		folder, name = filepath.Dir(folder), path.Join(filepath.Base(folder), name)
		if slices.ContainsFunc(folders, func(mod string) bool { return disk.SamePlace(mod, folder) }) {
			return folder, name
		}
	}
	return "", ""
}

// diskFiles is a folder on disk, with any loaded content behind it.
type diskFiles struct {
	own    fs.FS
	loaded *Overlay
}

// find returns the file system that has a file, and the file's name in it.
func (d diskFiles) find(name string) (fs.FS, string) {
	stored, ok := storedName(d.own, name)
	if !ok && d.loaded != nil && d.loaded.Find(name) != nil {
		return d.loaded, name
	}
	return d.own, stored
}

// Open implements [fs.FS].
func (d diskFiles) Open(name string) (fs.File, error) {
	fsys, name := d.find(name)
	return fsys.Open(name)
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (d diskFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(d.find(name)) }

// storedName returns a name as fsys spells it, and whether it is there. macOS stores an accent apart from its
// letter, and most editors type the two as one character.
func storedName(fsys fs.FS, name string) (string, bool) {
	if _, err := fs.Stat(fsys, name); err == nil || !fs.ValidPath(name) {
		return name, err == nil
	}
	stored := "."
	for part := range strings.SplitSeq(name, "/") {
		if norm.NFC.String(part) != norm.NFD.String(part) {
			entries, _ := fs.ReadDir(fsys, stored) // a folder that can't be read holds nothing
			for _, e := range entries {
				if norm.NFC.String(e.Name()) == norm.NFC.String(part) {
					part = e.Name()
				}
			}
		}
		stored = path.Join(stored, part)
	}
	_, err := fs.Stat(fsys, stored)
	return stored, err == nil
}
