// Package late reads the files that a web release fetches behind its title. The release tool compiles a small stand-in
// into the program in place of each, so content is listed and named as it is anywhere else. Nothing here ever blocks.
package late

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// fetcher is the page of a web release. It knows files by keys that the release tool chose.
type fetcher interface {
	// arrived reports whether a file is there. Asking for one that isn't moves it to the front of the queue.
	arrived(key string) bool
	read(key string) []byte
	// need says that this frame can't be drawn properly without a file.
	need(key string)
	// endFrame reports whether anything was needed since the last call.
	endFrame() bool
}

var (
	// page is nil anywhere but in a web release.
	page    fetcher
	waiting bool
)

// endings are those of the files that may have stand-ins.
var endings = []string{".png", ".ogg", ".wav", ".po", ".ttf", ".otf"}

const mark = "\nfetch late: "

// StandIn returns what to embed in place of a file. Until that arrives, it reads as blank.
func StandIn(key string, blank []byte) []byte { return slices.Concat(blank, []byte(mark+key)) }

// Fetch returns the file that has a key, or nil while it hasn't arrived.
func Fetch(key string) []byte {
	if page == nil || !page.arrived(key) {
		return nil
	}
	return page.read(key)
}

// EndFrame has the page say what the frame lacked, if anything.
func EndFrame() {
	if page != nil {
		waiting = page.endFrame()
	}
}

// Waiting reports whether the last frame lacked a picture. A level stands still meanwhile.
func Waiting() bool { return waiting }

// FS is content with fetched files in place of their stand-ins. Use one for each thing that is loaded, as it remembers
// which blanks went into it.
type FS struct {
	content fs.FS
	blanks  []string
}

// Over returns an FS that has read nothing yet.
func Over(content fs.FS) *FS { return &FS{content: content} }

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (f *FS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.content, name) }

// Open implements [fs.FS].
func (f *FS) Open(name string) (fs.File, error) {
	file, err := f.content.Open(name)
	if page == nil || err != nil || !slices.Contains(endings, strings.ToLower(path.Ext(name))) {
		return file, err
	}
	data, err := io.ReadAll(file)
	_ = file.Close() // it was only read
	if err != nil {
		return f.content.Open(name) // a folder
	}
	if blank, key, found := bytes.Cut(data, []byte(mark)); found {
		if data = Fetch(string(key)); data == nil {
			data, f.blanks = blank, append(f.blanks, string(key))
		}
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}

// Whole reports whether no blank has been read.
func (f *FS) Whole() bool { return len(f.blanks) == 0 }

// Arrived reports whether blanks were read, and all of their files have come since. It is then time to load again.
func (f *FS) Arrived() bool {
	return !f.Whole() && !slices.ContainsFunc(f.blanks, func(key string) bool { return !page.arrived(key) })
}

// Need says that this frame shows what was loaded, and so is waiting if that has blanks.
func (f *FS) Need() {
	for _, key := range f.blanks {
		page.need(key)
	}
}
