// Package render draws a simulation. It reads state and events, and never changes them.
package render

import (
	"cmp"
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/names"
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

// Art holds the textures of a set of content. It loads each when it is first drawn, unless that was prepared.
type Art struct {
	// DrawnFor gives the tile size of a file that doesn't say.
	DrawnFor func(file string) int

	fsys     fs.FS
	lists    *names.Lists
	skills   []registry.Skill
	sheets   map[string]*sheet
	themes   map[string]*theme
	textures texture.Group
	problems diag.List
	// painters are in the order of their last use.
	painters []keptPainter
	patches  patches
	// loads are prepared, and yet to be used. The oldest is first.
	loads []*load
}

// NewArt returns the art under assets/ in fsys. The skills name stand-ins for their animations.
func NewArt(fsys fs.FS, skills ...registry.Skill) *Art {
	return &Art{
		fsys: fsys, lists: new(names.Lists), skills: skills, sheets: map[string]*sheet{}, themes: map[string]*theme{},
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
	a.textures.Free()
	for _, painter := range a.painters {
		painter.Close()
	}
	for _, l := range a.loads {
		l.ahead.Free()
	}
	for _, canvas := range a.patches.canvases {
		canvas.Deallocate()
	}
	editions, drawnFor := a.patches.editions, a.DrawnFor // a scene may still hold one
	*a = *NewArt(a.fsys, a.skills...)
	a.patches.editions, a.DrawnFor = editions, drawnFor
}

// Replace disposes of another version's art, and keeps its canvases. Nothing may have been drawn with a yet.
func (a *Art) Replace(old *Art) {
	a.patches, old.patches = old.patches, a.patches
	a.patches.forget()
	old.Dispose()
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
	if s := a.sheets[name]; s == nil || !current(s.files) {
		a.use(subject{kind: sheetKind, name: name})
	}
	return a.sheets[name]
}

func (a *Art) theme(name string) *theme {
	name = cmp.Or(name, assets.DefaultTheme)
	if t := a.themes[name]; t == nil || !current(t.files) {
		a.use(subject{kind: themeKind, name: name})
	}
	return a.themes[name]
}

// upload returns the texture of a user's image, or nil after noting that the device can't hold it.
func (a *Art) upload(file string, pixels *texture.Pixels) *ebiten.Image {
	picture, err := a.textures.Add(pixels)
	a.problems.Add(diag.Pos{File: file}, err)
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
