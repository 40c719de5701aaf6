// Package render draws a simulation. It reads state and events, and never changes them.
package render

import (
	"cmp"
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/registry"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// The size of the screen, in pixels.
const (
	Width  = camera.Width
	Height = camera.Height
)

const tile = assets.TileSize

// Art holds the textures of a set of content. It loads each when it is first drawn.
type Art struct {
	fsys     fs.FS
	skills   []registry.Skill
	sheets   map[string]*sheet
	themes   map[string]*theme
	textures []*ebiten.Image
	problems diag.List
	// painters are in the order of their last use.
	painters []keptPainter
	patches  patches
}

// NewArt returns the art under assets/ in fsys. The skills name stand-ins for their animations.
func NewArt(fsys fs.FS, skills ...registry.Skill) *Art {
	return &Art{fsys: fsys, skills: skills, sheets: map[string]*sheet{}, themes: map[string]*theme{}}
}

// nearest follows the skills' stand-ins for an animation, until a sheet has one.
func (a *Art) nearest(s *sheet, animation string) string {
	for range a.skills { // and no longer, as two may name each other
		if s.Has(animation) {
			break
		}
		i := slices.IndexFunc(a.skills, func(skill registry.Skill) bool { return string(skill.Move) == animation && skill.StandIn != "" })
		if i < 0 {
			break
		}
		animation = string(a.skills[i].StandIn)
	}
	return animation
}

// Dispose frees the textures.
func (a *Art) Dispose() {
	for _, picture := range a.textures {
		picture.Deallocate()
	}
	for _, painter := range a.painters {
		painter.Close()
	}
	editions := a.patches.editions // a scene may still hold one
	*a = *NewArt(a.fsys, a.skills...)
	a.patches.editions = editions
}

// Problems returns what has failed to load so far. A chequered stand-in is drawn for each.
func (a *Art) Problems() diag.List { return a.problems.Sorted() }

// Theme returns the named theme, or the default for "".
func (a *Art) Theme(name string) *assets.Theme { return a.theme(name).Theme }

// SpriteSize returns the size of a sheet's first frame.
func (a *Art) SpriteSize(sheet string) image.Point { return a.sheet(sheet).Frames[0].Canvas }

// DrawSprite draws an animation as it is some seconds in, with its top left at x, y.
func (a *Art) DrawSprite(dst *ebiten.Image, sheet, animation string, seconds float64, x, y int) {
	f := a.sheet(sheet).frame(animation, seconds)
	ui.Paste(dst, f.picture, f.Trim.Add(image.Pt(x, y)))
}

// DrawStanding is [Art.DrawSprite] with its bottom centre at feet, and perhaps facing the other way.
func (a *Art) DrawStanding(dst *ebiten.Image, sheet, animation string, seconds float64, feet image.Point, flipped bool) {
	f := figure{frame: a.sheet(sheet).frame(animation, seconds), feet: feet, flipped: flipped}
	f.draw(dst, image.Point{})
}

// DrawGround fills a rectangle with a block of a theme's ground.
func (a *Art) DrawGround(dst *ebiten.Image, theme string, r image.Rectangle) {
	f := figure{frame: &a.theme(theme).box, fit: r.Size()}
	f.drawFitted(dst, r.Min)
}

// Picture returns an animation's frame as it is some seconds in, and where that lies in the sprite.
func (a *Art) Picture(sheet, animation string, seconds float64) (*ebiten.Image, image.Point) {
	f := a.sheet(sheet).frame(animation, seconds)
	return f.picture, f.Trim
}

// DrawBackdrop draws a theme's backdrop as it is from scrollX pixels along a level's floor.
func (a *Art) DrawBackdrop(dst *ebiten.Image, theme string, scrollX float64) {
	a.theme(theme).drawBackdrop(dst, scrollX, 0, 0)
}

// current reports whether what was loaded from files will do for this frame. In a web release it may be blank so far.
func current(files *late.FS) bool {
	files.Need()
	return !files.Arrived()
}

func (a *Art) sheet(name string) *sheet {
	if s, ok := a.sheets[name]; ok && current(s.files) {
		return s
	}
	files := late.Over(a.fsys)
	loaded, err := assets.LoadSheet(files, name)
	a.problems.Add(diag.Pos{File: "assets/sprites/" + name + ".png"}, err)
	var picture *ebiten.Image
	if err == nil {
		picture = a.upload(loaded.File, loaded.Image)
	}
	if picture == nil {
		loaded = assets.Still(chequer(image.Pt(1, 1), 1))
		picture = a.uploadSmall(loaded.Image)
	}
	a.sheets[name] = newSheet(loaded, picture)
	a.sheets[name].files = files
	files.Need()
	return a.sheets[name]
}

func (a *Art) theme(name string) *theme {
	name = cmp.Or(name, assets.DefaultTheme)
	if t, ok := a.themes[name]; ok && current(t.files) {
		return t
	} else if ok {
		a.patches.forget()
	}
	files := late.Over(a.fsys)
	loaded, err := assets.LoadTheme(files, name)
	if err != nil {
		a.problems.Add(diag.Pos{File: "assets/themes/" + name + ".yaml"}, err)
		loaded = &assets.Theme{Sky: ink, Tiles: chequer(assets.TilesetSize, assets.Fringes.At.Y)}
	}
	a.themes[name] = newTheme(loaded, a)
	a.themes[name].files = files
	files.Need()
	return a.themes[name]
}

// upload returns the texture of a user's image, or nil after noting that the device can't hold it.
func (a *Art) upload(file string, img image.Image) *ebiten.Image {
	picture, err := texture.New(img)
	if err != nil {
		a.problems.Add(diag.Pos{File: file}, err)
		return nil
	}
	a.textures = append(a.textures, picture)
	return picture
}

// uploadSmall is for an image whose size is fixed, and fits any device.
func (a *Art) uploadSmall(img image.Image) *ebiten.Image {
	picture := ebiten.NewImageFromImage(img)
	a.textures = append(a.textures, picture)
	return picture
}

// chequer stands in for an image of some tiles that didn't load. Only its first rows of tiles are filled.
func chequer(tiles image.Point, rows int) image.Image {
	img := image.NewPaletted(image.Rectangle{Max: tiles.Mul(tile)}, color.Palette{color.Transparent, color.Black, magenta})
	for i := range img.Pix[:rows*tile*img.Stride] {
		img.Pix[i] = uint8(1 + (i%img.Stride/4+i/img.Stride/4)%2)
	}
	return img
}
