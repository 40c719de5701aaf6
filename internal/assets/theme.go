package assets

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/internal/limit"
)

// DefaultTheme is the theme of a level that names none.
const DefaultTheme = "meadow"

const (
	themeFormat  = 1
	largestTheme = 256 << 10 // bytes
	mostLayers   = 8
)

// Theme is the look and the music of a level.
type Theme struct {
	// Music names a file in assets/music, or is empty. MusicPos is where the theme says so.
	Music    string
	MusicPos diag.Pos
	// Sky is the colour behind everything.
	Sky color.RGBA
	// Tiles is the tileset, of [TilesetSize] tiles.
	Tiles image.Image
	// Backdrop runs from the back to the front.
	Backdrop []Layer
}

// Layer is a picture that repeats sideways behind the level.
type Layer struct {
	Image image.Image
	// Parallax is how far it moves with the level: 0 not at all, 1 in step.
	Parallax float64
	// Drift moves it to the left, in pixels a second.
	Drift float64
}

func themeFiles(fsys fs.FS) index { return list(fsys, themeDir, ".yaml", ".yml") }

// Themes lists the names of the themes.
func Themes(fsys fs.FS) []string { return themeFiles(fsys).names() }

// LoadTheme reads assets/themes/NAME.yaml and its images. An empty name means [DefaultTheme].
func LoadTheme(fsys fs.FS, name string) (*Theme, error) {
	file, err := themeFiles(fsys).find("theme", cmp.Or(name, DefaultTheme))
	if err != nil {
		return nil, err
	}
	r := &themeReader{fsys: fsys, file: file}
	root, err := r.parse()
	if err != nil {
		r.problems.Add(diag.Pos{File: file}, err)
		return nil, r.problems
	}
	theme := r.theme(root)
	if err := r.problems.Err(); err != nil {
		return nil, err
	}
	return theme, nil
}

type themeReader struct {
	fsys     fs.FS
	file     string
	problems diag.List
}

func (r *themeReader) parse() (*yaml.Node, error) {
	text, err := limit.ReadText(r.fsys, r.file)
	if err != nil {
		return nil, err
	}
	if len(text) > largestTheme {
		return nil, errors.New("this is larger than a theme's limit of 256 KiB; make it smaller")
	}
	var doc, extra yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	switch err := decoder.Decode(&doc); {
	case errors.Is(err, io.EOF):
		return nil, errors.New("this theme is empty; give it tiles")
	case err != nil:
		pos := diag.Pos{File: r.file}
		_, _ = fmt.Sscanf(err.Error(), "yaml: line %d:", &pos.Line) // Some errors have no line.
		return nil, diag.Errorf(pos, "%v; check the indentation, brackets and quotes", err)
	case decoder.Decode(&extra) == nil && extra.Content[0].Tag != "!!null":
		return nil, diag.Errorf(r.pos(&extra), "a second document starts here; keep one theme in a file")
	}
	return doc.Content[0], nil
}

func (r *themeReader) theme(root *yaml.Node) *Theme {
	t := &Theme{Sky: color.RGBA{A: 255}}
	r.fields(root, "a theme", "tiles", fields{
		"format": func(n *yaml.Node) {
			if n.Value != fmt.Sprint(themeFormat) {
				r.fail(n, "this Ledge reads theme format %d, not %q; update Ledge", themeFormat, n.Value)
			}
		},
		"music":    func(n *yaml.Node) { t.Music, t.MusicPos = r.word(n), r.pos(n) },
		"sky":      func(n *yaml.Node) { t.Sky = r.colour(n) },
		"tiles":    func(n *yaml.Node) { t.Tiles = r.tileset(n) },
		"backdrop": func(n *yaml.Node) { t.Backdrop = r.layers(n) },
	})
	return t
}

func (r *themeReader) layers(list *yaml.Node) []Layer {
	if list.Kind != yaml.SequenceNode || len(list.Content) > mostLayers {
		r.fail(list, "backdrop is a list of up to %d layers; write each as - {image: hills.png, parallax: 0.2}", mostLayers)
		return nil
	}
	layers := make([]Layer, len(list.Content))
	for i, item := range list.Content {
		r.fields(item, "a layer", "image", fields{
			"image":    func(n *yaml.Node) { layers[i].Image = r.image(n) },
			"parallax": func(n *yaml.Node) { layers[i].Parallax = r.number(n, 0, 1) },
			"drift":    func(n *yaml.Node) { layers[i].Drift = r.number(n, -1000, 1000) },
		})
	}
	return layers
}

// fields gives the reader of each field of a mapping.
type fields map[string]func(*yaml.Node)

func (r *themeReader) fields(n *yaml.Node, what, required string, known fields) {
	if n = cmp.Or(n.Alias, n); n.Kind != yaml.MappingNode {
		r.fail(n, "%s is a mapping; write %s: FILE.png", what, required)
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], pair[1]
		switch read := known[key.Value]; {
		case read == nil:
			r.fail(key, "%s has no field %q; %s", what, key.Value, diag.Suggest(key.Value, slices.Collect(maps.Keys(known))))
		case seen[key.Value]:
			r.fail(key, "%q is set twice; remove one", key.Value)
		default:
			read(cmp.Or(value.Alias, value))
		}
		seen[key.Value] = true
	}
	if !seen[required] {
		r.fail(n, "%s needs %q; name a PNG beside this file", what, required)
	}
}

func (r *themeReader) word(n *yaml.Node) string {
	var s string
	if n.Kind != yaml.ScalarNode || n.Decode(&s) != nil {
		r.fail(n, "a name belongs here; write one word")
	}
	return s
}

func (r *themeReader) number(n *yaml.Node, least, most float64) float64 {
	var x float64
	if n.Kind != yaml.ScalarNode || n.Decode(&x) != nil || !(x >= least && x <= most) {
		r.fail(n, "%q is not a number in range; use %v to %v", n.Value, least, most)
	}
	return x
}

func (r *themeReader) colour(n *yaml.Node) color.RGBA {
	rgb, err := hex.DecodeString(strings.TrimPrefix(n.Value, "#"))
	if err != nil || len(rgb) != 3 {
		r.fail(n, `%q is not a colour; write it in quotes, as in "#87ceeb"`, n.Value)
		return color.RGBA{}
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}
}

func (r *themeReader) image(n *yaml.Node) image.Image {
	file := path.Join(path.Dir(r.file), strings.ReplaceAll(r.word(n), `\`, "/"))
	if info, err := fs.Stat(r.fsys, file); err != nil || info.IsDir() {
		r.fail(n, "there is no image %s; give a PNG's path from this file's folder", file)
		return nil
	}
	img, err := LoadImage(r.fsys, file)
	r.problems.Add(r.pos(n), err)
	return img
}

func (r *themeReader) tileset(n *yaml.Node) image.Image {
	img := r.image(n)
	if want := TilesetSize.Mul(TileSize); img != nil && img.Bounds().Size() != want {
		r.fail(n, "this tileset is %d × %d, not %d × %d; paint over a copy of a built-in one",
			img.Bounds().Dx(), img.Bounds().Dy(), want.X, want.Y)
	}
	return img
}

func (r *themeReader) pos(n *yaml.Node) diag.Pos {
	return diag.Pos{File: r.file, Line: n.Line, Column: n.Column}
}

func (r *themeReader) fail(n *yaml.Node, format string, args ...any) {
	r.problems.Errorf(r.pos(n), format, args...)
}
