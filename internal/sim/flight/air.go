// Package flight finds routes through the air for a box.
//
// A chart has a node for each place where the box can be in the middle of whole tiles, and a field has each node's distance
// from a goal. Both are caches that each world fills as they are asked: an answer depends only on the terrain and the solids.
package flight

import (
	"slices"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The caches start afresh past these numbers. A page takes one or two KiB.
const mostCharts, mostFields, mostPages = 32, 512, 1 << 14

// air is what a world has learnt for its flyers.
type air struct {
	level  *physics.Grid
	solids []solid
	edits  []edit
	charts []*chart
	pages  int

	changed []physics.Box

	flock flock
	// surveyed and flocked are 1 more than the tick in which solids and flock were noted, until Stir.
	surveyed, flocked int
}

type solid struct {
	box   physics.Box
	layer physics.Layers
	id    world.ID
}

type edit struct {
	at   int
	tile physics.Tile
}

var airs = world.NewScratch[air]()

// Memory is what a world keeps for its flyers. A system that stirs it must say that it is for that.
var Memory world.Store = airs

// Stir says that things may have moved since a flyer last looked.
func Stir(w *world.World) {
	if a := airs.Peek(w); a != nil {
		a.surveyed, a.flocked = 0, 0
	}
}

// Survey notes where the solids are, and forgets what no longer holds. Call it before asking for routes, whenever anything may
// have moved. It looks at every entity.
func Survey(w *world.World) {
	a := airs.Get(w)
	if a.level != w.Level().Grid {
		*a = air{level: w.Level().Grid}
	}
	a.changed, a.surveyed = a.changed[:0], 0
	solids := revision[solid]{list: a.solids, changed: func(s solid) { a.changed = append(a.changed, s.box) }}
	for _, e := range w.Entities() {
		// A part is left out, or a flyer would go round its own.
		if b := e.Body; b.Solid && !b.OneWay && !b.Sensor && !b.Off && b.Tangible() && (b.Kin == 0 || b.Kin == uint32(e.ID)) {
			solids.add(solid{b.Box(), b.Layer, e.ID})
		}
	}
	edits := revision[edit]{list: a.edits, changed: func(e edit) {
		a.changed = append(a.changed, tileBox(e.at%a.level.Width(), e.at/a.level.Width()))
	}}
	for at, tile := range w.Grid().Edits().All() {
		edits.add(edit{at, tile})
	}
	a.solids, a.edits = solids.end(), edits.end()
	for _, c := range a.charts {
		c.forget(a.changed)
	}
}

// revision writes a list over its last version, and reports each item that has come or gone.
type revision[T comparable] struct {
	list    []T
	written int
	changed func(T)
}

func (r *revision[T]) add(item T) {
	switch {
	case r.written == len(r.list):
		r.list = append(r.list, item)
		r.changed(item)
	case r.list[r.written] != item:
		r.changed(r.list[r.written])
		r.changed(item)
		r.list[r.written] = item
	}
	r.written++
}

func (r *revision[T]) end() []T {
	for _, gone := range r.list[r.written:] {
		r.changed(gone)
	}
	return r.list[:r.written]
}

// build is all that routes depend on in a flyer. own is set only if it could be in its own way.
type build struct {
	size physics.Vec
	mask physics.Layers
	own  world.ID
}

func chartFor(w *world.World, e *world.Entity) *chart {
	a, b := airs.Get(w), build{size: e.Body.Size, mask: e.Body.Mask | physics.Terrain}
	if e.Body.Solid && e.Body.Layer&b.mask != 0 {
		b.own = e.ID
	}
	i := slices.IndexFunc(a.charts, func(c *chart) bool { return c.build == b })
	if a.pages > mostPages || i < 0 && len(a.charts) == mostCharts {
		a.charts, a.pages, i = nil, 0, -1
	}
	if i < 0 {
		i, a.charts = len(a.charts), append(a.charts, newChart(a, w.Grid(), b))
	}
	return a.charts[i]
}
