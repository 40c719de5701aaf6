package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A view has up to a thousand tiles, and drawing each is most of a frame in a browser. So they are painted once, in
// square patches, at the size that the theme was drawn for. Each has a rim of what lies around it, so that filtering
// leaves no seam.
const (
	patchSize     = 126 // pixels
	patchRim      = 1
	patchPitch    = patchSize + 2*patchRim
	patchesAcross = 8
)

// coat is one of the pictures of a patch. Entities are drawn between the two.
type coat int

const (
	sceneryCoat coat = iota
	tilesCoat
	coats
)

var coatPainters = [coats]func(*terrain){(*terrain).drawScenery, (*terrain).drawTiles}

// patchKey is all that a patch's looks depend on.
type patchKey struct {
	edition int
	// corner is the level's pixel at its top left, in those of the theme.
	corner             image.Point
	roofed, undersides bool
}

type patch struct {
	patchKey
	pictures [coats]*ebiten.Image
	// blank is set for a picture with nothing on it.
	blank    [coats]bool
	lastUsed int
}

// patches keeps those that were last in view, for all the scenes of one [Art].
type patches struct {
	all            []*patch
	canvases       []*ebiten.Image
	byKey          map[patchKey]*patch
	editions, uses int
}

// grow adds some patches.
func (ps *patches) grow() {
	const size = patchesAcross * patchPitch
	all := make([]*patch, patchesAcross*patchesAcross)
	for i := range all {
		all[i] = new(patch)
	}
	for c := range coats {
		// Ebitengine would otherwise move it between atlases as it is painted and drawn by turns.
		canvas := ebiten.NewImageWithOptions(image.Rect(0, 0, size, size), &ebiten.NewImageOptions{Unmanaged: true})
		ps.canvases = append(ps.canvases, canvas)
		for i := range all {
			place := image.Pt(i%patchesAcross, i/patchesAcross).Mul(patchPitch)
			all[i].pictures[c] = part(canvas, image.Rect(0, 0, patchPitch, patchPitch).Add(place))
		}
	}
	ps.all = append(ps.all, all...)
}

// get returns a patch of some ground. If it must be painted, it replaces the one that has been unused for longest.
func (ps *patches) get(key patchKey, ground terrain) *patch {
	p := ps.byKey[key]
	if p == nil {
		p = slices.MinFunc(ps.all, func(a, b *patch) int { return cmp.Compare(a.lastUsed, b.lastUsed) })
		if ps.byKey[p.patchKey] == p {
			delete(ps.byKey, p.patchKey)
		}
		p.patchKey, ps.byKey[key] = key, p
		p.paint(ground)
	}
	ps.uses++
	p.lastUsed = ps.uses
	return p
}

// forget has every patch painted again.
func (ps *patches) forget() { clear(ps.byKey) }

func (p *patch) paint(ground terrain) {
	ground.view = image.Rect(0, 0, patchSize, patchSize).Add(p.corner).Inset(-patchRim)
	for c, picture := range p.pictures {
		if !p.blank[c] {
			picture.Clear()
		}
		ground.dst, ground.drawn = picture, false
		coatPainters[c](&ground)
		p.blank[c] = !ground.drawn
	}
}

// edition is one state of a scene's tiles. Its number is no other's, in any scene.
type edition struct {
	number int
	level  *world.Level
	edits  []tileEdit
}

type tileEdit struct {
	at   int
	tile physics.Tile
}

// noteEdits starts a new edition if the tiles have changed.
func (s *Scene) noteEdits() {
	edits := make([]tileEdit, 0, len(s.edition.edits))
	for at, tile := range s.world.Grid().Edits().All() {
		edits = append(edits, tileEdit{at, tile})
	}
	if s.edition.level != s.world.Level() || !slices.Equal(edits, s.edition.edits) {
		s.art.patches.editions++
		s.edition = edition{s.art.patches.editions, s.world.Level(), edits}
	}
}

// drawPatches draws one coat of the ground that is in view.
func (f *Shot) drawPatches(dst *ebiten.Image, c coat) {
	scale := tile() / f.ground.theme.box.tile
	if f.inView == nil {
		f.findPatches(scale * patchSize)
	}
	spot := func(p image.Point) physics.Vec { return axes.Of(p).Scale(scale).Sub(f.origin) }
	for _, p := range f.inView {
		if !p.blank[c] {
			to := physics.Box{Min: spot(p.corner), Max: spot(p.corner.Add(image.Pt(patchSize, patchSize)))}
			texture.Stretch(dst, p.pictures[c], p.pictures[c].Bounds().Inset(patchRim), to, texture.Blends(scale))
		}
	}
}

// findPatches paints all that are in view before any is drawn, so that the GPU can draw them in one go. Each covers
// side pixels of the screen.
func (f *Shot) findPatches(side float64) {
	nth := func(p physics.Vec) image.Point { return image.Pt(int(math.Floor(p.X/side)), int(math.Floor(p.Y/side))) }
	seen := image.Rectangle{nth(f.origin), nth(f.origin.Add(axes.Of(display.Frame))).Add(image.Pt(1, 1))}
	ps, ground := &f.art.patches, f.ground
	for len(ps.all) < 2*seen.Dx()*seen.Dy() { // a transition has two scenes
		ps.grow()
	}
	f.noteEdits()
	ground.side = int(ground.theme.box.tile)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			key := patchKey{f.edition.number, image.Pt(x, y).Mul(patchSize), ground.roofed, ground.undersides}
			f.inView = append(f.inView, ps.get(key, ground))
		}
	}
}
