package packs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
)

// Installed is a player's mods, as they are or as a [Change] would leave them.
type Installed interface {
	open(problems *diag.List) []*Mod
}

// store keeps them.
type store interface {
	Installed
	// put writes a zip whole, or not at all.
	put(location string, data []byte) error
	remove(location string) error
}

// page is a browser's store, which stands in for the mods folder. It is nil anywhere but in a web release.
var page store

// The ways in which a browser refuses to keep a mod.
var (
	ErrStoreFull    = errors.New("the browser's storage is full")
	ErrStoreBlocked = errors.New("the browser's storage is turned off")
)

// UserFolder returns the mods folder of the game of this ID, or nothing on a server with no home.
func UserFolder(game string) string {
	config, err := os.UserConfigDir()
	if err != nil && page == nil {
		return ""
	}
	return filepath.Join(config, game, "mods")
}

// In returns the mods in a mods folder, which may be empty or missing.
func In(folder string) Installed { return storeOf(folder) }

func storeOf(folder string) store {
	if page != nil && folder != "" {
		return page
	}
	return diskStore(folder)
}

// diskStore is a mods folder.
type diskStore string

func (s diskStore) open(problems *diag.List) (mods []*Mod) {
	folder := string(s)
	if folder == "" {
		return nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems.Warnf(diag.Pos{File: folder}, "the mods folder can't be read (%v); no mods are loaded from it", errors.Unwrap(err))
	}
	for _, e := range entries {
		switch location := filepath.Join(folder, e.Name()); {
		case litter(e.Name()):
		case !e.Type().IsRegular() || IsZip(location):
			m := openMod(location)
			m.From = Kept
			if info, err := os.Stat(location); !IsZip(location) || err == nil && info.IsDir() {
				m.From = Unpacked
			}
			mods = append(mods, m)
		case !slices.Contains([]string{".txt", ".md", ".ini", ".db"}, strings.ToLower(filepath.Ext(location))):
			problems.Warnf(diag.Pos{File: location}, "this isn't a folder or a zip, so it isn't loaded; unpack it into a folder")
		}
	}
	return mods
}

func (diskStore) put(location string, data []byte) error { return disk.Replace(location, data) }

func (diskStore) remove(location string) error { return os.Remove(location) }

// IsZip reports whether a file's name says that it is a zip.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// newestOfPublished lets a player's copy of a published mod stand in for it, until the site has a later version.
func newestOfPublished(all []*Mod) (mods []*Mod) {
	first := map[string]int{}
	for _, m := range all {
		switch i, taken := first[names.Fold(m.Name)]; {
		case !taken:
			first[names.Fold(m.Name)], mods = len(mods), append(mods, m)
		case mods[i].From != Published || m.Pack == nil:
			mods = append(mods, m)
		case m.IsOlderThan(mods[i]):
			outdated := modIn(m.Path, nil, errors.New("this site has a later version of the mod; remove this one"))
			outdated.From, outdated.Name = m.From, m.Name
			mods = append(mods, outdated)
		default:
			mods[i] = m
		}
	}
	return mods
}
