package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// MayWrite reports whether a folder is missing, holds only hidden files, or is a web folder already.
func MayWrite(dir string) bool {
	entries, err := os.ReadDir(dir)
	empty := err == nil && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") })
	return errors.Is(err, fs.ErrNotExist) || empty || bytes.HasPrefix(disk.Head(filepath.Join(dir, workerName)), []byte("const script = "))
}

// Read reads a web folder, without its mods. It leaves out the folder except, if that is inside.
func Read(dir, except string) (*Site, error) {
	s, folder := &Site{Loose: map[string][]byte{}, named: map[string][]byte{}, others: map[string][]byte{}}, os.DirFS(dir)
	var script string
	var named, loose []string
	worker, _ := limit.ReadText(folder, workerName) // with none, there is no head
	s.Worker = worker
	if !cutConstant(&s.Worker, "script", &script) || !cutConstant(&s.Worker, "named", &named) || !cutConstant(&s.Worker, "loose", &loose) {
		return nil, fmt.Errorf("%s is not a web folder that takes mods; name the folder of a recent release that holds index.html", dir)
	}
	for _, name := range slices.Concat(named, loose, []string{indexName}) {
		data, err := limit.ReadFile(folder, name)
		switch {
		case strings.HasPrefix(name, namedFolder+"/mod-"):
		case err != nil || isNamed(name) && !strings.Contains(name, Digest(data)):
			return nil, fmt.Errorf("%s is missing or damaged; get the web folder again", filepath.Join(dir, name))
		case name == script:
			s.Script = data
		case name == indexName:
			s.Index = bytes.ReplaceAll(data, []byte(script), []byte(ScriptMark))
		case isNamed(name):
			s.named[name] = data
		default:
			s.Loose[name] = data
		}
	}
	if !cutConstant(&s.Script, "build", &s.Build) {
		return nil, fmt.Errorf("%s is from a release whose web game has no mods; get a later one", dir)
	}
	if !bytes.Contains(s.Index, []byte(ScriptMark)) {
		return nil, fmt.Errorf("%s doesn't load %s; get the web folder again", filepath.Join(dir, indexName), script)
	}
	s.Build.Mods = nil
	return s, fs.WalkDir(folder, ".", func(name string, e fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case e.IsDir() && (e.Name() == ".git" || disk.SamePlace(filepath.Join(dir, name), except)):
			return fs.SkipDir
		case e.Type().IsRegular() && !isNamed(name) && !slices.Contains(append(loose, indexName, workerName, ".git"), name):
			s.others[name], err = limit.ReadFile(folder, name)
		}
		return err
	})
}

// cutConstant takes the first line from some code, and reports whether it gives this constant a value.
func cutConstant[T any](code *[]byte, name string, value *T) bool {
	line, rest, _ := bytes.Cut(*code, []byte(";\n"))
	text, found := bytes.CutPrefix(line, []byte("const "+name+" = "))
	*code = rest
	return found && json.Unmarshal(text, value) == nil
}
