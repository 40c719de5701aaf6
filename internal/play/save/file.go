// Package save keeps the player's settings and progress.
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
)

// Storage holds named files.
type Storage interface {
	// Read fails with [fs.ErrNotExist] for a file that was never written.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or leaves it as it was.
	Write(name string, data []byte) error
	Rename(from, to string) error
	// Path says where a file is, for messages.
	Path(name string) string
}

// version is that of every file. It goes up whenever a field is added, because an older game would drop the field.
//
// Version 2 added slots, journeys, variables, declared actions, co-op, deaths and levels' versions.
// A file of version 1 reads as one with none of them.
const version = 2

// SettingsVersion is that of the settings.
const SettingsVersion = version

// Header starts every file.
type Header struct {
	Version int `json:"version"`
}

// Document is the content of one file.
type Document interface {
	// Check says what is wrong with a document that was just read.
	Check() error
	header() *Header
}

func (h *Header) header() *Header { return h }

// File reads and writes one document.
type File struct {
	storage Storage
	name    string
}

// Read decodes the file into doc, and reports whether it did. After an error the file must not be written,
// unless it was set aside.
func (f File) Read(doc Document) (found bool, err error) {
	if f.storage == nil {
		return false, nil
	}
	data, err := f.storage.Read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, f.problem(plainUnreadable, "it can't be read (%v), so it is left alone and nothing is saved; check its permissions", cause(err))
	}
	data, err = limit.Text(data)
	if err == nil {
		err = Decode(data, doc)
	}
	switch {
	case errors.Is(err, errNewer):
		return false, f.problem(plainNewer, "it is from a newer Ledge, so it is left alone and nothing is saved; update the game")
	case err != nil:
		return false, f.setAside(data, err)
	}
	return true, nil
}

var errNewer = errors.New("it is from a newer version")

// Decode reads and checks a document.
func Decode(data []byte, doc Document) error {
	var head Header
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil:
		return err
	case head.Version > version:
		return errNewer
	case head.Version < 1:
		return errors.New("it has no version")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(doc); err != nil {
		return err
	}
	return doc.Check()
}

func (f File) setAside(data []byte, damage error) error {
	aside := f.name + ".damaged"
	for n := 2; ; n++ {
		if _, err := f.storage.Read(aside); err != nil {
			break
		}
		aside = fmt.Sprintf("%s.damaged%d", f.name, n)
	}
	what := strings.TrimPrefix(damage.Error(), "json: ")
	if err := f.storage.Rename(f.name, aside); err != nil {
		return f.problem(plainStuck, "it is damaged (%s) and can't be moved (%v), so nothing is saved; repair or remove it", what, cause(err))
	}
	problem := f.problem(plainDamaged, "it is damaged (%s), so it was set aside as %s; repair that and rename it to have it back", what, aside)
	if syntax, ok := errors.AsType[*json.SyntaxError](damage); ok {
		before := data[:max(syntax.Offset-1, 0)]
		problem.Pos.Line = bytes.Count(before, []byte("\n")) + 1
		problem.Pos.Column = len(before) - bytes.LastIndexByte(before, '\n')
	}
	problem.setAside = true
	return problem
}

// Replace reads the file into old, because another copy of the game may have written it since, and then
// writes what next returns. next is told whether old was filled in.
func (f File) Replace(old Document, next func(found bool) Document) error {
	found, notice := f.Read(old)
	if !Written(notice) || f.storage == nil {
		return notice
	}
	doc := next(found)
	doc.header().Version = version
	data, err := json.MarshalIndent(doc, "", "  ")
	if err == nil {
		err = f.storage.Write(f.name, append(data, '\n'))
	}
	if err != nil {
		return f.problem(plainUnwritable, "it can't be saved (%v), so changes last until you quit; make room or allow writing there", cause(err))
	}
	return notice
}

// cause drops the operations and paths that an error has gathered: the message names the file already.
func cause(err error) string {
	parts := strings.Split(err.Error(), ": ")
	return parts[len(parts)-1]
}
