package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/version"
)

// lateFile is one that the page fetches behind the title.
type lateFile struct {
	key  string
	data []byte
	// path is where it is embedded from, in module, and standIn is what the program gets instead.
	path    string
	module  *module
	standIn []byte
}

// kind begins its address. The page and its worker fetch an extra only when the game asks, as it is for some languages alone.
func (f lateFile) kind() string {
	if strings.HasPrefix(f.key, "font:") || fontFile.MatchString(f.key) || strings.EqualFold(path.Ext(f.key), ".po") {
		return "extra"
	}
	return "late"
}

// module is as go list gives it.
type module struct {
	Path, Version, Dir string
}

// Only Ledge reads these files, and it knows to wait for them. A game's own code may read the game's sprites.
var (
	media = regexp.MustCompile(`(?i)(^|/)(assets/((music|sounds)/.*\.(ogg|wav)|themes/.*\.png)|locales/[^/]*\.po)$`)
	// A font is Ledge's to read if a campaign names it.
	fontFile = regexp.MustCompile(`(?i)(?:^|/)assets/fonts/(.*)\.[to]tf$`)
	hashLine = regexp.MustCompile(`(?m)^#@ hash .*\n`)
	sprites  = regexp.MustCompile(`^assets/sprites/.*\.png$`)
)

// otherEncoding matches XML that says it isn't in Unicode.
var otherEncoding = regexp.MustCompile(`(?i)^\W*<\?xml[^>]*encoding\s*=\s*["']([^u]|u[^t])`)

// plainTemplates matches the packages whose templates call no method in a browser.
var plainTemplates = regexp.MustCompile(`^(github.com/hajimehoshi/ebiten/|github.com/spf13/cobra$|` + version.Module + `/internal/)`)

// spare is what a web build's program can do without.
type spare struct {
	// files are in the order to fetch them.
	files []lateFile
	// runs are Ledge's recordings, whose stand-ins lack only the hashes. No page checks those, and they don't compress.
	runs []lateFile
	// charsets is whether every map is in Unicode.
	charsets bool
	// methods is whether no template of the game's may call one by its name.
	methods bool
	// content is the folders that say which languages there are.
	content []*packs.Pack
}

// findSpare looks at what Ledge and the game's own packages embed.
func (r release) findSpare() (found spare, err error) {
	found.charsets, found.methods = true, true
	rows, err := output(r.root, web.env(), "go", "list", "-deps", "-json=ImportPath,Dir,Module,EmbedFiles,Imports", r.main)
	if err != nil {
		return found, err
	}
	for decoder := json.NewDecoder(strings.NewReader(rows)); decoder.More(); {
		var p struct {
			ImportPath, Dir     string
			Module              *module
			EmbedFiles, Imports []string
		}
		if err := decoder.Decode(&p); err != nil {
			return found, err
		}
		found.methods = found.methods && (!slices.Contains(p.Imports, "text/template") || plainTemplates.MatchString(p.ImportPath))
		fonts := fontsNamed(p.Dir, p.EmbedFiles)
		for _, name := range p.EmbedFiles {
			f := lateFile{key: path.Join(p.ImportPath, name), path: filepath.Join(p.Dir, name), module: p.Module}
			if f.data, err = os.ReadFile(f.path); err != nil {
				return found, err
			}
			found.noteWords(p.Dir, name, p.ImportPath == version.Module)
			found.charsets = found.charsets && !otherEncoding.Match(f.data)
			if p.ImportPath == version.Module && replay.IsFile(name) {
				f.standIn = hashLine.ReplaceAll(f.data, nil)
				found.runs = append(found.runs, f)
			}
			font := fontFile.FindStringSubmatch(name)
			named := font != nil && slices.Contains(fonts, strings.ToLower(font[1]))
			if (named || media.MatchString(name) || p.ImportPath == version.Module && sprites.MatchString(name)) && f.makeStandIn() {
				found.files = append(found.files, f)
			}
		}
	}
	// Pictures come first, as a level waits for its own. Then effects, and then music.
	rank := func(f lateFile) int {
		return slices.Index([]string{".png", ".wav", ".ogg"}, strings.ToLower(path.Ext(f.key)))
	}
	slices.SortStableFunc(found.files, func(a, b lateFile) int { return cmp.Compare(rank(a), rank(b)) })
	return found, nil
}

// fontsNamed returns those of the campaigns among a package's files, in lower case.
func fontsNamed(dir string, files []string) (fonts []string) {
	for _, name := range files {
		if !strings.EqualFold(strings.TrimSuffix(path.Base(name), path.Ext(name)), "campaign") {
			continue
		}
		text, _ := limit.ReadText(os.DirFS(dir), name) // the game says what is wrong with it
		campaign, _ := source.Parse(name, text)
		for _, ref := range look.FontsIn(campaign) {
			fonts = append(fonts, strings.ToLower(ref.Name))
		}
	}
	return fonts
}

// makeStandIn reports whether the file is worth a request. A picture's blank has its size, so that nothing moves when it arrives.
func (f *lateFile) makeStandIn() bool {
	const smallest = 1024
	var blank []byte
	if strings.EqualFold(path.Ext(f.key), ".png") {
		size, err := png.DecodeConfig(bytes.NewReader(f.data))
		if err != nil || max(size.Width, size.Height) > limit.ImageSide {
			return false // the game says what is wrong with it
		}
		blank = assets.PNG(image.NewPaletted(image.Rect(0, 0, size.Width, size.Height), color.Palette{color.Transparent}))
	}
	f.standIn = late.StandIn(f.key, blank)
	return len(f.data) >= smallest
}
