// Package site is a web folder. The release tool writes one, and the command publish reads one to put mods in it.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/disk"
)

const (
	// namedFolder holds the files that are named by their content, so that no cache can mix two builds.
	namedFolder = "files"
	indexName   = "index.html"
	workerName  = "offline.js"
	// ScriptMark stands in [Site.Index] for the address of the page's script.
	ScriptMark = "files/page-0000000000000000.js"

	buildLine  = "const build = %s;\n"
	workerHead = "const script = %s;\nconst named = %s;\nconst loose = %s;\n"
)

// Site is a web folder in memory.
type Site struct {
	Build Build
	// Index is the page. Script is its code, which Build goes before, and Worker is the service worker's.
	Index, Script, Worker []byte
	// Loose are the files beside the page that are kept for offline play, by name.
	Loose map[string][]byte

	named map[string][]byte
	// others are files that the folder's owner added.
	others map[string][]byte
}

// Build is what the page's script is told.
type Build struct {
	// ID and Version are the game's.
	ID      string `json:"id"`
	Version string `json:"version"`
	Program string `json:"program"`
	// Size is the program's. A server need not say, or may count it compressed again.
	Size int `json:"size"`
	// Late has a key and an address for each file.
	Late [][2]string `json:"late"`
	Mods []Mod       `json:"mods,omitempty"`
	// Rest changes with all else in the build, as the script's name stands for the whole of it.
	Rest string `json:"rest"`
}

// Mod is a zip that comes with a site.
type Mod struct {
	Path    string `json:"path"`
	Address string `json:"address"`
	Size    int    `json:"size"`
}

// Add returns the address of a file, which is named by its content.
func (s *Site) Add(kind, ending string, data []byte) string {
	if s.named == nil {
		s.named = map[string][]byte{}
	}
	name := namedFolder + "/" + kind + "-" + Digest(data) + ending
	s.named[name] = data
	return name
}

// Pack compresses a file itself, because many static hosts don't. Its name doesn't end in .gz, which would make some
// of them tell the browser to unpack it first.
func (s *Site) Pack(kind string, data []byte) (address string, size int) {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and memory can't fail
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return s.Add(kind, ".bin", packed.Bytes()), packed.Len()
}

// AddMod adds a zip, which applies after those that are there.
func (s *Site) AddMod(name string, zip []byte) {
	m := Mod{Path: fmt.Sprintf("published/%d/%s.zip", len(s.Build.Mods), name)}
	m.Address, m.Size = s.Pack("mod", zip)
	s.Build.Mods = append(s.Build.Mods, m)
}

// Digest must agree with offline.js.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

// JSON writes strings and numbers, which can't fail.
func JSON[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}

func names(files map[string][]byte) []string { return slices.Sorted(maps.Keys(files)) }

// Write writes the page last, and only then removes the files of earlier builds. So the folder's page always has its build.
func (s *Site) Write(dir string) error {
	s.Build.Rest = Digest(fmt.Append(nil, s.Index, s.Worker, s.Loose))
	script := s.Add("page", ".js", append(fmt.Appendf(nil, buildLine, JSON(s.Build)), s.Script...))
	worker := append(fmt.Appendf(nil, workerHead, JSON(script), JSON(names(s.named)), JSON(names(s.Loose))), s.Worker...)
	index := bytes.ReplaceAll(s.Index, []byte(ScriptMark), []byte(script))
	for _, files := range []map[string][]byte{s.named, s.others, s.Loose, {workerName: worker}, {indexName: index}} {
		for _, name := range names(files) {
			if err := disk.Update(filepath.Join(dir, name), files[name]); err != nil {
				return err
			}
		}
	}
	entries, err := os.ReadDir(filepath.Join(dir, namedFolder))
	for _, e := range entries {
		name := path.Join(namedFolder, e.Name())
		if _, ours := s.named[name]; !ours && isNamed(name) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return err
}

var namedByContent = regexp.MustCompile(`^` + namedFolder + `/[a-z]+-[0-9a-f]{16}\.[a-z]+$`)

func isNamed(name string) bool { return namedByContent.MatchString(name) }
