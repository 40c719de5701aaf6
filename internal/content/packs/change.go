package packs

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Change adds a zip to the installed mods, or removes one. Content can be loaded with it before it is made.
type Change struct {
	// Added is nil for a removal, and Gone are the zips that it replaces or removes.
	Added *Mod
	Gone  []*Mod

	store store
	data  []byte
}

// Why a file is no mod to add. Another reason is [ErrTooLarge].
var (
	ErrDamaged     = errors.New("the zip is damaged")
	ErrNotAMod     = errors.New("this is not a mod's zip")
	ErrSeveralMods = errors.New("the zip holds several mods")
)

// InTheWay is the error for a mod that is loaded already, from a copy that the game may not replace.
type InTheWay struct{ Mod *Mod }

func (e InTheWay) Error() string { return "the mod is loaded from " + e.Mod.Path }

// Removing returns the change that takes away a mod that is [Kept].
func Removing(folder string, m *Mod) *Change { return &Change{store: storeOf(folder), Gone: []*Mod{m}} }

// Adding returns the change that puts a file in a mods folder, in place of any zip of the same mod.
// named are the paths of the mods that are loaded besides.
func Adding(folder string, named []string, file string, data []byte) (*Change, error) {
	if err := checkZip(data); err != nil {
		return nil, err
	}
	c, m := &Change{store: storeOf(folder), data: data}, openZipped(filepath.Base(file), data)
	there := c.store.open(new(diag.List)) // loading them reports any problem
	for _, other := range slices.Concat(there, OpenMods(In(""), named, nil)) {
		switch {
		case names.Fold(other.Name) != names.Fold(m.Name):
		case other.From == Kept:
			c.Gone = append(c.Gone, other)
		case other.From != Published || m.IsOlderThan(other):
			return nil, InTheWay{other}
		}
	}
	c.Added = openZipped(c.placeFor(m, folder, there), data)
	c.Added.From = Kept
	return c, nil
}

// checkZip reads every file of a zip, which proves its checksum.
func checkZip(data []byte) error {
	p, err := readZip("", data)
	problem, placed := errors.AsType[diag.Problem](err)
	switch {
	case len(data) > MostZipped || errors.Is(err, errUnzipsTooMuch) || placed && problem.Message == limit.ErrTooLarge.Error():
		return ErrTooLarge
	case err != nil && (len(data) == 0 || bytes.HasPrefix(data, []byte("PK"))):
		return ErrDamaged
	case err != nil:
		return ErrNotAMod
	case p.unwrapped() == nil && slices.ContainsFunc(p.folders(), (*Pack).holdsContent):
		return ErrSeveralMods
	case p.unwrapped() == nil:
		return ErrNotAMod
	}
	for _, f := range p.FS.(*zip.Reader).File {
		r, err := f.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, r)
		}
		if err != nil {
			return ErrDamaged
		}
	}
	return nil
}

// unfit matches what can't be in a file's name on some system, or would hide the file, and the names of Windows' devices.
var unfit = regexp.MustCompile(`(?i)[<>:"/\\|?*\pC]|^[.#]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// FileName returns a name for the mod's zip, without its ending.
func (m *Mod) FileName() string {
	const longest = 60 // letters, of up to four bytes
	return fmt.Sprintf("%.*s", longest, unfit.ReplaceAllString(m.Name, "_"))
}

// placeFor keeps an update where the mod was, as that decides the order in which mods apply.
func (c *Change) placeFor(m *Mod, folder string, there []*Mod) string {
	if len(c.Gone) > 0 && (!m.nameless || c.Gone[0].nameless) {
		return c.Gone[0].Path
	}
	for n, name := 2, m.FileName(); ; n++ {
		location := filepath.Join(folder, name+".zip")
		if !slices.ContainsFunc(there, func(other *Mod) bool { return names.Fold(other.Path) == names.Fold(location) }) {
			return location
		}
		name = fmt.Sprintf("%s-%d", m.FileName(), n)
	}
}

func (c *Change) open(problems *diag.List) []*Mod {
	mods := slices.DeleteFunc(c.store.open(problems), func(m *Mod) bool {
		return slices.ContainsFunc(c.Gone, func(gone *Mod) bool { return gone.Path == m.Path })
	})
	if c.Added == nil {
		return mods
	}
	later := slices.IndexFunc(mods, func(m *Mod) bool { return m.From != Published && m.Path > c.Added.Path })
	if later < 0 {
		later = len(mods)
	}
	return slices.Insert(mods, later, c.Added)
}

// Make changes what is stored. An old version goes only once the new one is safe.
func (c *Change) Make() (err error) {
	if c.Added != nil {
		if err := c.store.put(c.Added.Path, c.data); err != nil {
			return err
		}
	}
	for _, m := range c.Gone {
		if m.From == Kept && (c.Added == nil || m.Path != c.Added.Path) {
			err = cmp.Or(err, c.store.remove(m.Path))
		}
	}
	return err
}
