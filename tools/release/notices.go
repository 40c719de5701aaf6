package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notices?|patents)([-_]\w+)?(\.(md|txt))?$`)

// dependency is a module, with the folders of those of its packages that are compiled in.
type dependency struct {
	dir      string
	packages []string
}

// notices gathers the licences of Go and of every module in pkg as it is built for t.
func (r release) notices(t target, pkg string) ([]byte, error) {
	const row = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	rows, err := output(r.root, t.env(), "go", "list", "-deps", "-f", row, pkg)
	if err != nil {
		return nil, err
	}
	goroot, err := r.goroot()
	if err != nil {
		return nil, err
	}
	deps := map[string]dependency{"Go": {dir: goroot}}
	for line := range strings.SplitSeq(rows, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			deps[fields[0]] = dependency{fields[1], append(deps[fields[0]].packages, fields[2])}
		}
	}
	text := []byte("Ledge includes the following software, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(deps)) {
		licences, err := deps[name].licences()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, f := range licences {
			text = fmt.Appendf(text, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 78), name, f.name, f.data)
		}
	}
	return text, nil
}

// licences looks from each package up to the module's root, because borrowed code keeps its licence beside it.
func (d dependency) licences() ([]file, error) {
	folders := []string{d.dir}
	for _, pkg := range d.packages {
		for ; len(pkg) > len(d.dir); pkg = filepath.Dir(pkg) {
			folders = append(folders, pkg)
		}
	}
	slices.Sort(folders)
	var files []file
	for _, folder := range slices.Compact(folders) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: filepath.ToSlash(path[len(d.dir)+1:]), data: data})
		}
	}
	if files == nil {
		return nil, fmt.Errorf("there is no licence file in %s, so it can't be shipped", d.dir)
	}
	return files, nil
}
