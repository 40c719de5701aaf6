package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A view has up to a thousand tiles, and drawing each is most of a frame in a browser. So they are painted once, in
// square patches. A view needs 24 at most, which leaves room for the two scenes of a transition.
const (
	patchShift    = 7
	patchSize     = 1 << patchShift // pixels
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
	// corner is the level's pixel at its top left.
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
	all            []patch
	editions, uses int
}

func newPatches(art *Art) []patch {
	const size = patchesAcross * patchSize
	all := make([]patch, patchesAcross*patchesAcross)
	for c := range coats {
		// Ebitengine would otherwise move it between atlases as it is painted and drawn by turns.
		canvas := ebiten.NewImageWithOptions(image.Rect(0, 0, size, size), &ebiten.NewImageOptions{Unmanaged: true})
		art.textures = append(art.textures, canvas)
		for i := range all {
			place := image.Pt(i%patchesAcross, i/patchesAcross).Mul(patchSize)
			all[i].pictures[c] = part(canvas, image.Rect(0, 0, patchSize, patchSize).Add(place))
		}
	}
	return all
}

// get returns a patch of some ground. If it must be painted, it replaces the one that has been unused for longest.
func (ps *patches) get(key patchKey, ground terrain) *patch {
	ps.uses++
	oldest := &ps.all[0]
	for i := range ps.all {
		p := &ps.all[i]
		if p.patchKey == key {
			p.lastUsed = ps.uses
			return p
		}
		if p.lastUsed < oldest.lastUsed {
			oldest = p
		}
	}
	oldest.patchKey, oldest.lastUsed = key, ps.uses
	oldest.paint(ground)
	return oldest
}

// forget has every patch painted again.
func (ps *patches) forget() {
	for i := range ps.all {
		ps.all[i].patchKey = patchKey{}
	}
}

func (p *patch) paint(ground terrain) {
	ground.view = image.Rect(0, 0, patchSize, patchSize).Add(p.corner)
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
	if f.art.patches.all == nil {
		f.art.patches.all = newPatches(f.art)
	}
	if f.inView == nil {
		// All are painted before any is drawn, so that the GPU can draw them in one go.
		f.noteEdits()
		for y := f.view.Min.Y >> patchShift << patchShift; y < f.view.Max.Y; y += patchSize {
			for x := f.view.Min.X >> patchShift << patchShift; x < f.view.Max.X; x += patchSize {
				key := patchKey{f.edition.number, image.Pt(x, y), f.ground.roofed, f.ground.undersides}
				f.inView = append(f.inView, f.art.patches.get(key, f.ground))
			}
		}
	}
	for _, p := range f.inView {
		if !p.blank[c] {
			ui.Paste(dst, p.pictures[c], p.corner.Sub(f.view.Min))
		}
	}
}
