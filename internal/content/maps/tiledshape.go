package maps

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// tiledShape is an object's geometry. All but origin is measured from origin, before rotation.
type tiledShape struct {
	outline      string // rectangle, tile, or one of outlines
	origin       physics.Vec
	across       physics.Vec // where the rotation takes (1, 0)
	corner, size physics.Vec
	points       []physics.Vec
	flips        Cell
	stretched    bool // it is a tile, at another size than its picture's
}

var outlines = []string{"point", "ellipse", "capsule", "text", "polygon", "polyline"}

// readShape reads the object n. For each attribute, source says whether n or its template has the last word.
func readShape(n *node, source func(name string) *node) tiledShape {
	s := tiledShape{
		outline: "rectangle",
		origin:  n.vec("x", "y", physics.Vec{}),
		across:  direction(source("rotation").number("rotation", 0)),
		size:    physics.Vec{X: source("width").number("width", 0), Y: source("height").number("height", 0)},
	}
	// An instance that has a shape of its own takes nothing of its template's.
	drawn := func(outline string) bool { return n.get(outline) != nil && n.str(outline) != "false" }
	reshaped := slices.ContainsFunc(outlines, drawn)
	for _, outline := range outlines {
		if reshaped && !drawn(outline) {
			continue
		}
		if v := source(outline).get(outline); v != nil && v.text != "false" {
			s.outline = outline
			if strings.HasPrefix(outline, "poly") {
				s.points = readPoints(v)
			}
		}
	}
	return s
}

func readPoints(n *node) (points []physics.Vec) {
	if n.form == list {
		for p := range n.children() {
			points = append(points, p.vec("x", "y", physics.Vec{}))
		}
	}
	for pair := range strings.FieldsSeq(n.str("points")) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseNumber(first)
		y, okY := parseNumber(second)
		if !okX || !okY {
			n.errorf("%.40q is not a point; write two finite numbers, such as 16,-8", pair)
			return nil
		}
		points = append(points, physics.Vec{X: x, Y: y})
	}
	if points == nil {
		n.errorf("this %s has no points; draw it again", n.name)
	}
	return points
}

// direction returns the cosine and sine of an angle in degrees. It gives the same bits on every processor, which
// package math doesn't, and is exact at right angles.
func direction(degrees float64) physics.Vec {
	quarters := math.Round(degrees / 90)
	x := (degrees - float64(quarters*90)) * (math.Pi / 180)
	cos, sin := 1.0, 1.0
	for k := 18.0; k > 0; k -= 2 { // Taylor's series, from the inside out
		cos = 1 - float64(cos*x*x/(k*(k-1)))
		sin = 1 - float64(sin*x*x/(k*(k+1)))
	}
	v := physics.Vec{X: cos, Y: float64(sin * x)}
	for range int(quarters) & 3 {
		v = physics.Vec{X: 0 - v.Y, Y: v.X}
	}
	return v
}

func (s *tiledShape) rotated(p physics.Vec) physics.Vec {
	return s.across.Scale(p.X).Add(physics.Vec{X: -s.across.Y, Y: s.across.X}.Scale(p.Y))
}

func (s *tiledShape) rectangle(corner, size physics.Vec) Sprite {
	return Sprite{Corner: s.rotated(corner), Across: s.rotated(physics.Vec{X: size.X}), Down: s.rotated(physics.Vec{Y: size.Y})}
}

// wear makes s a tile object, and returns where its picture goes.
func (s *tiledShape) wear(set *tileset, tile Tile) Sprite {
	natural := axes.Of(tile.Rect.Size())
	s.outline = "tile"
	s.size = physics.Vec{X: cmp.Or(s.size.X, natural.X), Y: cmp.Or(s.size.Y, natural.Y)}
	s.stretched = s.size != natural
	s.corner = axes.Times(s.size, set.anchor).Scale(-1)
	drawn := set.fit(natural, s.size)
	offset := axes.Times(set.offset, axes.Over(drawn, physics.Vec{X: max(natural.X, 1), Y: max(natural.Y, 1)}))
	return s.rectangle(s.corner.Add(offset).Add(s.size.Sub(drawn).Scale(0.5)), drawn)
}

func (s *tiledShape) bounds() physics.Box {
	box := s.rectangle(s.corner, s.size).Bounds()
	for _, p := range s.points {
		box = box.Union(around(s.rotated(p)))
	}
	return box
}

// foot returns where an entity stands: at a line's first point, or at the bottom centre of any other shape.
func (s *tiledShape) foot() physics.Vec {
	if s.points != nil {
		return s.rotated(s.points[0])
	}
	box := s.bounds()
	return physics.Vec{X: box.Centre().X, Y: box.Max.Y}
}

// path returns a line's points as offsets from the first.
func (s *tiledShape) path() (offsets []physics.Vec, closed bool) {
	for _, p := range s.points {
		offsets = append(offsets, s.rotated(p).Sub(s.foot()))
	}
	return offsets, s.outline == "polygon"
}

func cellOf(pixel, cellSize physics.Vec) image.Point {
	return image.Pt(int(math.Floor(pixel.X/cellSize.X)), int(math.Floor(pixel.Y/cellSize.Y)))
}
