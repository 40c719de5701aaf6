package main

import (
	_ "embed"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/version"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notices?|patents)([-_]\w+)?(\.(md|txt))?$`)

var errNoLicence = errors.New("there is no licence file")

const unlicensed = "No licence has been chosen for Ledge yet"

// warnOfLicence warns if Ledge has no licence. That is its owner's to choose, so the release goes on.
func (r release) warnOfLicence() {
	folder, err := output(r.root, host.env(), "go", "list", "-f", "{{.Dir}}", version.Module)
	if err != nil {
		return // the build will say what is wrong
	}
	_, err = dependency{dir: folder}.licences()
	if errors.Is(err, errNoLicence) {
		log.Print("warning: " + unlicensed + "; ask its owner before you publish this release")
	}
}

// dependency is a module, with the folders of those of its packages that are compiled in.
type dependency struct {
	dir      string
	packages []string
}

// notices gathers the licences of Go and of every module in pkg as it is built for t.
func (r release) notices(t target, pkg string) ([]byte, error) {
	const row = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{$.ImportPath}}\t{{$.Dir}}{{end}}{{end}}"
	rows, err := output(r.root, t.env(), "go", "list", "-deps", "-f", row, pkg, fontModule) // the web fetches its face as a file
	if err != nil {
		return nil, err
	}
	goroot, err := r.goroot()
	if err != nil {
		return nil, err
	}
	deps := map[string]dependency{"Go": {dir: goroot}}
	for line := range strings.SplitSeq(rows, "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 4 {
			continue
		}
		module, name, folder := fields[0], fields[0]+" "+fields[1], fields[3]
		// Go gives no folder for a vendored module, so it is worked out from the package's.
		inside := filepath.FromSlash(strings.TrimPrefix(fields[2], module))
		deps[name] = dependency{strings.TrimSuffix(folder, inside), append(deps[name].packages, folder)}
	}
	text := []byte(r.game.Name + " includes the following software, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(deps)) {
		licences, err := deps[name].licences()
		if errors.Is(err, errNoLicence) && strings.HasPrefix(name, version.Module+" ") {
			licences, err = []file{{name: "no licence", data: []byte(unlicensed + ".\n")}}, nil
		}
		if err == nil && strings.HasPrefix(name, fontModule+" ") {
			var fonts []file
			fonts, err = deps[name].fontLicences()
			licences = append(licences, fonts...)
		}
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
		return nil, fmt.Errorf("%w in %s, so it can't be shipped", errNoLicence, d.dir)
	}
	return files, nil
}

// fontModule has the fallback face. Its licence file covers only its code.
const fontModule = "github.com/hajimehoshi/bitmapfont/v4"

// openFontLicence is what that module names for some of its fonts, and doesn't include.
//
//go:embed fonts.txt
var openFontLicence []byte

// fontLicences returns the terms of the glyphs in the font module.
func (d dependency) fontLicences() ([]file, error) {
	readme, err := os.ReadFile(filepath.Join(d.dir, "README.md"))
	return []file{{name: "README.md", data: readme}, {name: "its fonts", data: openFontLicence}}, err
}
