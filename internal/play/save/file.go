// Package save keeps the player's progress, and reads and writes the file of their settings.
//
// Nothing here stops the game: every error is a message for the player, and the data stays usable in memory.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/lang"
)

// Header starts every file.
type Header struct {
	Version int `json:"version"`
}

func (h *Header) header() *Header { return h }

// Document is the content of one file.
type Document interface {
	// Check says what is wrong with a document that was just read.
	Check() error
	header() *Header
}

// File reads and writes one document.
type File struct {
	storage Storage
	name    string
	// title is what a player calls it.
	title   func() string
	version int
}

// SettingsFile returns the file of the settings.
func SettingsFile(storage Storage) File {
	return File{storage, settingsName, called(lang.Mark("settings")), SettingsVersion}
}

// Read decodes the file into doc, and reports whether it did. After an error the file must not be written, unless
// [Written] says so.
func (f File) Read(doc Document) (found bool, err error) {
	data, err := f.read(nil, func(data []byte) error { return Decode(data, doc, f.version) })
	return data != nil && err == nil, err
}

// read returns the file's bytes, or nil if there is none. It gives them to decode unless they are those already known.
func (f File) read(known []byte, decode func([]byte) error) ([]byte, error) {
	data, err := f.storage.Read(f.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, f.problem(Unreadable,
			"it can't be read (%v), so it is left alone and nothing is saved; check its permissions", cause(err))
	case known != nil && bytes.Equal(data, known):
		return data, nil
	}
	data, err = limit.Text(data)
	if err == nil {
		err = decode(data)
	}
	switch {
	case errors.Is(err, errNewer):
		return data, f.problem(Newer, "it is from a newer Ledge, so it is left alone and nothing is saved; update the game")
	case err != nil:
		return nil, f.setAside(data, err)
	}
	return data, nil
}

var errNewer = errors.New("it is from a newer version")

func versionOf(data []byte, newest int) (int, error) {
	var head Header
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil:
	case head.Version > newest:
		err = errNewer
	case head.Version < 1:
		err = errors.New("it has no version")
	}
	return head.Version, err
}

// Decode reads and checks a document of a version up to the newest.
func Decode(data []byte, doc Document, newest int) error {
	if _, err := versionOf(data, newest); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(doc); err != nil {
		return err
	}
	return doc.Check()
}

// damaged returns the names of the copies that were set aside, oldest first, and the name for the next.
func (f File) damaged() (names []string, next string) {
	for next = f.name + ".damaged"; ; next = fmt.Sprintf("%s.damaged%d", f.name, len(names)+1) {
		if _, err := f.storage.Read(next); err != nil {
			return names, next
		}
		names = append(names, next)
	}
}

func (f File) setAside(data []byte, damage error) error {
	_, aside := f.damaged()
	what := strings.TrimPrefix(damage.Error(), "json: ")
	if err := f.storage.Rename(f.name, aside); err != nil {
		return f.problem(Stuck, "it is damaged (%s) and can't be moved (%v), so nothing is saved; repair or remove it", what, cause(err))
	}
	problem := f.problem(Damaged, "it is damaged (%s), so it was set aside as %s; repair that and rename it to have it back", what, aside)
	if syntax, ok := errors.AsType[*json.SyntaxError](damage); ok {
		before := data[:max(syntax.Offset-1, 0)]
		problem.Pos.Line = bytes.Count(before, []byte("\n")) + 1
		problem.Pos.Column = len(before) - bytes.LastIndexByte(before, '\n')
	}
	return problem
}

func encode(doc Document, version int) ([]byte, error) {
	doc.header().Version = version
	data, err := json.MarshalIndent(doc, "", "  ")
	return append(data, '\n'), err
}

// write replaces the file, and returns its bytes.
func (f File) write(doc Document) ([]byte, error) {
	data, err := encode(doc, f.version)
	if err == nil {
		err = f.storage.Write(f.name, data)
	}
	if err != nil {
		return nil, f.problem(Unwritable,
			"it can't be saved (%v), so changes last until you quit; make room or allow writing there", cause(err))
	}
	return data, nil
}

// lock keeps another copy of the game from writing between a read and the write that builds on it.
func (f File) lock() (unlock func()) {
	if shared, ok := f.storage.(interface{ lock() func() }); ok {
		return shared.lock()
	}
	return func() {}
}

// Update reads the file into doc, because another copy of the game may have written it since, and writes what change
// makes of that. change is told whether doc was filled in.
func (f File) Update(doc Document, change func(found bool)) error {
	defer f.lock()()
	found, notice := f.Read(doc)
	if !Written(notice) {
		return notice
	}
	change(found)
	if _, err := f.write(doc); err != nil {
		return err
	}
	return notice
}

// cause drops the operations and paths that an error has gathered: the message names the file already.
func cause(err error) string {
	parts := strings.Split(err.Error(), ": ")
	return parts[len(parts)-1]
}
