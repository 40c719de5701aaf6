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
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// tile returns the side of one on the screen, in pixels.
func tile() float64 { return float64(display.Tile) }

// MenuTile returns the same for art in the menus, which keeps its size among the text.
func MenuTile() float64 { return assets.TileSize * display.Zoom }

// Art holds the textures of a set of content. It loads each when it is first drawn.
type Art struct {
	// DrawnFor gives the tile size of a file that doesn't say.
	DrawnFor func(file string) int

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
	return &Art{
		fsys: fsys, skills: skills, sheets: map[string]*sheet{}, themes: map[string]*theme{},
		patches: patches{byKey: map[patchKey]*patch{}}, DrawnFor: func(string) int { return assets.TileSize },
	}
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
	editions, drawnFor := a.patches.editions, a.DrawnFor // a scene may still hold one
	*a = *NewArt(a.fsys, a.skills...)
	a.patches.editions, a.DrawnFor = editions, drawnFor
}

// Problems returns what has failed to load so far. A chequered stand-in is drawn for each.
func (a *Art) Problems() diag.List { return a.problems.Sorted() }

// Theme returns the named theme, or the default for "".
func (a *Art) Theme(name string) *assets.Theme { return a.theme(name).Theme }

// Scale returns the pixels of the screen in one of a sheet's, where a tile has a side.
func (a *Art) Scale(sheet string, side float64) float64 { return side / a.sheet(sheet).frames[0].tile }

// Measure returns the size of a sheet's first frame, where a tile has a side.
func (a *Art) Measure(sheet string, side float64) image.Point {
	return display.Times(a.sheet(sheet).Frames[0].Canvas, a.Scale(sheet, side))
}

// Show draws an animation as it is some seconds in, with its top left at a pixel, where a tile has a side.
func (a *Art) Show(dst *ebiten.Image, sheet, animation string, seconds float64, at image.Point, side float64) {
	f, scale := a.sheet(sheet).frame(animation, seconds), a.Scale(sheet, side)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(f.Trim.X), float64(f.Trim.Y))
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	texture.Draw(dst, f.picture, &op, texture.Blends(scale))
}

// SpriteSize is [Art.Measure] for the menus. Like the next three, it counts in points.
func (a *Art) SpriteSize(sheet string) image.Point { return a.Measure(sheet, assets.TileSize) }

// DrawSprite is [Art.Show] for the menus.
func (a *Art) DrawSprite(dst *ebiten.Image, sheet, animation string, seconds float64, x, y int) {
	a.Show(dst, sheet, animation, seconds, display.Pixel(image.Pt(x, y)), MenuTile())
}

// DrawStanding is [Art.DrawSprite] with its bottom centre at feet, and perhaps facing the other way.
func (a *Art) DrawStanding(dst *ebiten.Image, sheet, animation string, seconds float64, feet image.Point, flipped bool) {
	f := a.sheet(sheet).frame(animation, seconds).figure(MenuTile())
	f.feet, f.flipped = axes.Of(display.Pixel(feet)), flipped
	f.draw(dst, physics.Vec{})
}

// DrawGround fills a rectangle with a block of a theme's ground.
func (a *Art) DrawGround(dst *ebiten.Image, theme string, r image.Rectangle) {
	a.theme(theme).box.fill(dst, r)
}

// DrawFitted fills a rectangle with a sprite, whose middle repeats.
func (a *Art) DrawFitted(dst *ebiten.Image, sheet string, seconds float64, r image.Rectangle) {
	a.sheet(sheet).frame(assets.Idle, seconds).fill(dst, r)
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
	a.sheets[name] = newSheet(loaded, picture, loaded.DrawnFor(a.DrawnFor))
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
	img := image.NewPaletted(image.Rectangle{Max: tiles.Mul(assets.TileSize)}, color.Palette{color.Transparent, color.Black, magenta})
	for i := range img.Pix[:rows*assets.TileSize*img.Stride] {
		img.Pix[i] = uint8(1 + (i%img.Stride/4+i/img.Stride/4)%2)
	}
	return img
}
