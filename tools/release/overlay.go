package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/tools/site"
)

// overlay is the file that go build takes with -overlay. It has the compiler see other files than are on the disk.
type overlay struct {
	Replace map[string]string
	folder  string
}

func (o *overlay) put(path string, data []byte) error {
	o.Replace[path] = filepath.Join(o.folder, strconv.Itoa(len(o.Replace))+"-"+site.Digest(data))
	return os.WriteFile(o.Replace[path], data, 0o644)
}

// writeOverlay writes into a folder what puts the stand-ins in place of their files, and returns the flag for it.
func (r release) writeOverlay(folder string, left spare) (flag string, err error) {
	env, err := output(r.root, nil, "go", "env", "GOMODCACHE", "GOWORK")
	if err != nil {
		return "", err
	}
	cache, workspace, _ := strings.Cut(env, "\n")
	if workspace == "off" {
		workspace = ""
	}
	list := cmp.Or(workspace, filepath.Join(r.root, "go.mod"))
	o, moved := &overlay{Replace: map[string]string{}, folder: folder}, map[module]string{}
	for _, f := range slices.Concat(left.files, left.runs) {
		// Go takes no overlay for a downloaded module. So that is replaced by a copy, which only the overlay holds.
		if strings.HasPrefix(f.path, filepath.Clean(cache)+string(filepath.Separator)) {
			place := "./_late/" + f.module.Path
			home := filepath.Join(filepath.Dir(list), place)
			if moved[*f.module] == "" {
				moved[*f.module], err = place, o.copy(f.module.Dir, home)
			}
			f.path = home + strings.TrimPrefix(f.path, f.module.Dir)
		}
		if err := errors.Join(err, o.put(f.path, f.standIn)); err != nil {
			return "", err
		}
	}
	if goroot, err := r.goroot(); err == nil && left.methods && !strings.HasPrefix(goroot, cache) {
		if err := o.spareMethods(goroot); err != nil {
			return "", err
		}
	}
	if len(moved) > 0 {
		if err := o.replaceModules(list, moved); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(o)
	file := filepath.Join(folder, "overlay.json")
	return "-overlay=" + file, errors.Join(err, os.WriteFile(file, text, 0o644))
}

// spareMethods takes from templates the power to call a method by its name. Ebitengine makes its shaders with templates,
// and while one could do that, the linker must keep every exported method of every type.
func (o *overlay) spareMethods(goroot string) error {
	file := filepath.Join(goroot, "src", "text", "template", "exec.go")
	code, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return o.put(file, bytes.Replace(code, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1))
}

func (o *overlay) copy(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			o.Replace[filepath.Join(to, name)] = filepath.Join(from, name)
		}
		return err
	})
}

// replaceModules has a go.mod or go.work take modules from other places.
func (o *overlay) replaceModules(list string, places map[module]string) error {
	args := []string{"work", "edit", "-print"}
	if filepath.Base(list) == "go.mod" {
		args[0] = "mod"
	}
	for m, place := range places {
		args = append(args, "-replace="+m.Path+"@"+m.Version+"="+place)
	}
	text, err := output(filepath.Dir(list), nil, "go", append(args, list)...)
	return errors.Join(err, o.put(list, []byte(text+"\n")))
}
