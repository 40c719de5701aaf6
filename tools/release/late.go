package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/version"
)

// part is some embedded files that the page fetches behind the title, and writes back into the program's memory.
type part struct {
	File   string  `json:"file"`
	Pieces []piece `json:"pieces"`

	group string
	data  []byte
}

// piece is one file of a part.
type piece struct {
	// Name is the path that the game asks for, in lower case.
	Name    string `json:"name"`
	Address int    `json:"address"`
	Size    int    `json:"size"`
}

// embedded is a file that can be cut out of the program.
type embedded struct {
	name string
	// group names its part. With none it is never read, and is left out for good.
	group string
	data  []byte
}

// media matches the files that only Ledge reads, which knows to wait for them.
var media = regexp.MustCompile(`(?:^|/)(assets/(?:(?:music|sounds)/.*\.(?:ogg|wav)|(?:themes/|sprites/map_).*\.png))$`)

// listedPackage is a row of go list.
type listedPackage struct {
	ImportPath, Dir     string
	Imports, EmbedFiles []string
}

// findEmbedded lists what the web build can start without, in Ledge and in the game's own packages.
func (r release) findEmbedded() ([]embedded, error) {
	rows, err := output(r.root, web.env(), "go", "list", "-deps", "-json=ImportPath,Dir,Imports,EmbedFiles", r.main)
	if err != nil {
		return nil, err
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(strings.NewReader(rows)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	// A game that draws with the font module itself needs it whole, and at once.
	fontIsShared := slices.ContainsFunc(packages, func(p listedPackage) bool {
		return slices.Contains(p.Imports, fontModule) && !strings.HasPrefix(p.ImportPath, version.Module+"/internal/")
	})
	var found []embedded
	for _, p := range packages {
		for _, name := range p.EmbedFiles {
			e, can := classify(strings.ToLower(name), p.ImportPath == fontModule && !fontIsShared)
			if !can {
				continue
			}
			e.data, err = os.ReadFile(filepath.Join(p.Dir, name))
			if err != nil {
				return nil, err
			}
			found = append(found, e)
		}
	}
	return found, nil
}

func classify(name string, isFont bool) (e embedded, can bool) {
	match := media.FindStringSubmatch(name)
	switch {
	case isFont && name == font.FallbackFile:
		return embedded{name: name, group: name}, true
	case isFont:
		return embedded{name: name}, true
	case match == nil:
		return e, false
	case strings.HasPrefix(match[1], "assets/music/"):
		return embedded{name: match[1], group: match[1]}, true
	}
	return embedded{name: match[1], group: path.Dir(match[1])}, true
}

// split cuts files out of a program, and returns them in the order in which to fetch them.
func split(program []byte, files []embedded) ([]*part, error) {
	const smallest = 1024 // the bytes of a smaller file might be found in something else
	files = slices.DeleteFunc(files, func(e embedded) bool { return len(e.data) < smallest })
	if len(files) == 0 {
		return nil, nil
	}
	m, err := readMemory(program)
	if err != nil {
		return nil, err
	}
	var parts []*part
	for _, e := range files {
		address, found := m.cut(e.data)
		if !found || e.group == "" {
			continue
		}
		i := slices.IndexFunc(parts, func(p *part) bool { return p.group == e.group })
		if i < 0 {
			i, parts = len(parts), append(parts, &part{group: e.group})
		}
		parts[i].Pieces = append(parts[i].Pieces, piece{e.name, address, len(e.data)})
		parts[i].data = append(parts[i].data, e.data...)
	}
	// Pictures come first, as a level waits for its own. Then effects, and then music.
	rank := func(p *part) int {
		return slices.IndexFunc([]string{"assets/themes", "assets/sprites", "assets/sounds", ""}, func(folder string) bool { return strings.HasPrefix(p.group, folder) })
	}
	slices.SortStableFunc(parts, func(a, b *part) int { return cmp.Compare(rank(a), rank(b)) })
	return parts, nil
}
