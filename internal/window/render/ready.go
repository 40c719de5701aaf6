package render

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/world"
)

// mostPainters is how many maps have their textures kept, so that changing rooms and levels doesn't pile them up.
const mostPainters = 8

type keptPainter struct {
	art   *maps.Art
	files *late.FS
	*mapart.Painter
}

// mapPainter returns the painter of a map's own art, or nil for none. The one that was used longest ago makes room.
func (a *Art) mapPainter(art *maps.Art) *mapart.Painter {
	if art == nil {
		return nil
	}
	if i := a.indexOfPainter(art); i >= 0 {
		kept := a.painters[i]
		if a.painters = slices.Delete(a.painters, i, i+1); current(kept.files) {
			a.painters = append(a.painters, kept)
			return kept.Painter
		}
		defer kept.Close()
	}
	a.use(subject{kind: mapKind, art: art})
	if len(a.painters) > mostPainters {
		a.painters[0].Close()
		a.painters = slices.Delete(a.painters, 0, 1)
	}
	return a.painters[len(a.painters)-1].Painter
}

func (a *Art) indexOfPainter(art *maps.Art) int {
	return slices.IndexFunc(a.painters, func(p keptPainter) bool { return p.art == art })
}

func (l *load) readMap(files source) {
	fetched := *l.art
	fetched.FS = files
	pixels, upload := mapart.Read(&fetched)
	l.pixels, l.install = pixels, func(a *Art) {
		painter, err := upload()
		a.problems.Add(diag.Pos{}, err)
		a.painters = append(a.painters, keptPainter{l.art, l.files, painter})
	}
}

// Linger has the scene show, from now on, a copy of its world from just before the players left the room. With
// deserted set they are left out, as the next room shows them at the same time.
func (s *Scene) Linger(before *world.World, deserted bool) {
	s.world, s.ghost, s.deserted, s.nearAt = before, nil, deserted, -1
	s.prompt, s.Options.Debug = shownPrompt{}, false
}

// travels reports whether e is a player, or attached to one.
func (s *Scene) travels(e *world.Entity) bool {
	if hold := components.Attached.Get(e); hold != nil && s.world.Find(hold.Parent) != nil {
		e = s.world.Find(hold.Parent)
	}
	return e.Has(components.Player)
}
