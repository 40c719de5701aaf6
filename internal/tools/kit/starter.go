package kit

import (
	"cmp"
	"image"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/physics"
)

const starterTiles = `tiles: |
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ................................................
  ...................=====H.......................
  ........................H.......................
  ........................H.......................
  ........................H.......................
  ..........<<######......H.........##\.....######
  ........<<########......H.........###\.^^.######
  ################################################
  ################################################
  ################################################
`

// starter is the first map of a new kit.
type starter struct {
	Names
	grid   *physics.Grid
	placed []placement
}

// placement is an entity of the starter map.
type placement struct {
	archetype string
	at        physics.Vec
	// input, unless empty, is given text.
	input, text string
}

func newStarter(library *content.Library, names Names) (*starter, error) {
	level, problems := library.ParseLevel("starter", []byte(starterTiles))
	if level == nil {
		return nil, problems.Err()
	}
	at := func(archetype string, x, y float64) placement {
		return placement{archetype: archetype, at: physics.Vec{X: x, Y: y}}
	}
	sign := at("sign", 6, 3)
	sign.input, sign.text = "Prompt.text", "Press {jump} to jump."
	return &starter{names, level.Grid, []placement{
		at("hero", 3, 3), sign, at("checkpoint", 14, 5), at("gem", 20, 10), at("gem", 21.5, 10), at("gem", 23, 10),
		at(cmp.Or(names.Enemy, "walker"), 29, 3), at("goal", 45, 5),
	}}, nil
}

// foot returns where an entity stands, in pixels from the top left.
func (s *starter) foot(p placement) image.Point {
	return pixels(physics.Vec{X: p.at.X, Y: float64(s.grid.Height()) - p.at.Y})
}

// each visits the tiles in rows from the top left. The piece is nil where there is none.
func (s *starter) each(visit func(at image.Point, p *piece)) {
	all := pieces()
	for row := range s.grid.Height() {
		for column := range s.grid.Width() {
			visit(image.Pt(column, row), choose(all, s.grid, column, row))
		}
	}
}
