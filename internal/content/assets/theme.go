package assets

import (
	"cmp"
	"encoding/hex"
	"image"
	"image/color"
	"io/fs"
	"path"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// DefaultTheme is the theme of a level that names none.
const DefaultTheme = "meadow"

const mostLayers = 8

// ThemeFile is a theme as it is written.
type ThemeFile struct {
	Format   int         `yaml:"format" default:"1" doc:"The version of the file format."`
	Music    string      `yaml:"music" doc:"The name of a file in assets/music, without its ending."`
	Sky      string      `yaml:"sky" doc:"The colour behind everything, in quotes, as in '#87ceeb'. Black if it is left out."`
	Tiles    string      `yaml:"tiles" required:"true" doc:"The path of the tileset, from this file's folder."`
	Tile     int         `yaml:"tile" range:"0,1024" doc:"The tile size that the backdrop was drawn for. 0 is that of its mod or game."`
	Backdrop []LayerFile `yaml:"backdrop" doc:"Pictures that repeat sideways behind the level, from back to front."`
}

// LayerFile is a layer of a backdrop as it is written.
type LayerFile struct {
	Image    string  `yaml:"image" required:"true" doc:"The path of a PNG, from this file's folder."`
	Parallax float64 `yaml:"parallax" range:"0,1" doc:"How far it moves with the level: 0 not at all, 1 in step."`
	Drift    float64 `yaml:"drift" range:"-1000,1000" doc:"Moves it to the left, in pixels a second."`
}

// Theme is the look and the music of a level.
type Theme struct {
	// Music names a file in assets/music, or is empty. MusicPos is where the theme says so.
	Music    string
	MusicPos diag.Pos
	Sky      color.RGBA
	// Tiles is the tileset, of [TilesetSize] tiles.
	Tiles    image.Image
	Backdrop []Layer
	// Tile is the size that the backdrop says it was drawn for, or 0.
	Tile int
}

// Side returns that of a tile in a tileset, in pixels.
func Side(tileset image.Image) int { return tileset.Bounds().Dx() / TilesetSize.X }

// Layer is a loaded layer of a backdrop.
type Layer struct {
	Image           image.Image
	File            string // of Image
	Parallax, Drift float64
}

func themeFiles(fsys fs.FS) *names.Files { return names.List(fsys, themeDir, ".yaml", ".yml") }

// Themes lists the names of the themes.
func Themes(fsys fs.FS) []string { return themeFiles(fsys).All }

// LoadTheme reads assets/themes/NAME.yaml and its images. An empty name means [DefaultTheme].
func LoadTheme(fsys fs.FS, name string) (*Theme, error) {
	return (&themeReader{fsys: fsys}).load(name)
}

// LoadGround is [LoadTheme] without the backdrop, which takes most of the time.
func LoadGround(fsys fs.FS, name string) (*Theme, error) {
	return (&themeReader{fsys: fsys, groundOnly: true}).load(name)
}

func (r *themeReader) load(name string) (*Theme, error) {
	themes := themeFiles(r.fsys)
	name, err := themes.Get("theme", cmp.Or(name, DefaultTheme))
	if err != nil {
		return nil, err
	}
	r.file = themes.Path(name)
	theme, err := r.read()
	r.problems.Add(diag.Pos{File: r.file}, err)
	if err := r.problems.Err(); err != nil {
		return nil, err
	}
	return theme, nil
}

type themeReader struct {
	fsys       fs.FS
	file       string
	problems   diag.List
	groundOnly bool
}

func (r *themeReader) read() (*Theme, error) {
	text, err := limit.ReadText(r.fsys, r.file)
	if err != nil {
		return nil, err
	}
	root, err := source.Parse(r.file, text)
	if err != nil || !format.Readable(root, &r.problems) {
		return nil, err
	}
	written := decode.Into[ThemeFile](&decode.Decoder{Problems: &r.problems}, root, "theme", diag.Pos{File: r.file})
	layers := root.Get("backdrop").Elements()
	if len(layers) > mostLayers {
		return nil, diag.Errorf(layers[mostLayers].Pos, "this is past the limit of %d layers; merge some", mostLayers)
	}
	theme := &Theme{Music: written.Music, Tile: written.Tile, Sky: r.colour(root.Get("sky")), Tiles: r.tileset(root.Get("tiles"))}
	if theme.Music != "" {
		theme.MusicPos = root.Get("music").Pos
	}
	if r.groundOnly {
		return theme, nil
	}
	for i, layer := range written.Backdrop {
		theme.Backdrop = append(theme.Backdrop, Layer{r.image(layers[i].Get("image")), r.resolve(layer.Image), layer.Parallax, layer.Drift})
	}
	return theme, nil
}

func (r *themeReader) colour(n *source.Node) color.RGBA {
	if !n.Is(source.Scalar) {
		return color.RGBA{A: 255}
	}
	rgb, err := hex.DecodeString(strings.TrimPrefix(n.Value, "#"))
	if err != nil || len(rgb) != 3 {
		r.problems.Errorf(n.Pos, `%s is not a colour; write six hex digits, as in "#87ceeb"`, n.Describe())
		return color.RGBA{}
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}
}

func (r *themeReader) resolve(ref string) string {
	return path.Join(path.Dir(r.file), strings.ReplaceAll(ref, `\`, "/"))
}

// image loads the file that n names. If n is no name, decoding has already said so.
func (r *themeReader) image(n *source.Node) image.Image {
	if !n.Is(source.Scalar) {
		return nil
	}
	file := r.resolve(n.Value)
	if info, err := fs.Stat(r.fsys, file); err != nil || info.IsDir() {
		r.problems.Errorf(n.Pos, "there is no image %s; give a PNG's path from this file's folder", file)
		return nil
	}
	img, err := LoadImage(r.fsys, file)
	r.problems.Add(n.Pos, err)
	return img
}

func (r *themeReader) tileset(n *source.Node) image.Image {
	img := r.image(n)
	if img == nil {
		return nil
	}
	if want := TilesetSize.Mul(TileSize); img.Bounds().Size() != TilesetSize.Mul(Side(img)) {
		r.problems.Errorf(n.Pos, "this tileset is %d × %d, not %d × %d; paint over a copy of docs/images/tileset.png, "+
			"or any other %d by %d square tiles", img.Bounds().Dx(), img.Bounds().Dy(), want.X, want.Y, TilesetSize.X, TilesetSize.Y)
	}
	return img
}
