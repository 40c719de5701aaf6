package rooms

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// ties are what an entity knows of other things and places. They are put back once all of those are there.
type ties struct {
	Maker Origin     `json:"maker,omitzero"`
	Seen  savedTrace `json:"seen,omitzero"`
	Heard savedTrace `json:"heard,omitzero"`
}

// savedTrace is a [components.Trace] in the coordinates of the room that it lies in, with its age in seconds.
type savedTrace struct {
	Room       string      `json:"room"`
	Box        physics.Box `json:"box"`
	Age        float64     `json:"age"`
	UpsideDown bool        `json:"upside_down,omitempty"`
}

// untied lists the entities that have been recalled since [retie] last ran.
var untied = world.NewScratch[map[*world.Entity]ties]()

// namer tells entities by their origins. Those of the party have a key and no room, and any other goes by where it is.
type namer struct {
	sites   []site
	origins map[world.ID]Origin
	party   map[world.ID]string
}

func namerOf(w *world.World) namer { return namer{sitesOf(w), originsOf(w), partyNames(w)} }

func (n namer) name(e *world.Entity) Origin {
	switch origin, placed := n.origins[e.ID]; {
	case placed:
		return origin
	case n.party[e.ID] != "" || follows(e):
		return Origin{Key: cmp.Or(n.party[e.ID], plain(e.Archetype()))}
	}
	where := n.sites[siteAt(n.sites, e.Body.Centre())]
	at := where.inner(e.Body.Pos)
	return Origin{where.room.Room, placeKey(plain(e.Archetype()), at.X, at.Y)}
}

func (n namer) tiesOf(w *world.World, e *world.Entity) (t ties) {
	if maker := w.Find(e.Maker()); maker != nil {
		t.Maker = n.name(maker)
	}
	save := func(trace components.Trace) savedTrace {
		if !trace.Known() {
			return savedTrace{}
		}
		s := n.sites[siteAt(n.sites, trace.Box.Centre())]
		box := physics.Box{Min: s.inner(trace.Box.Min), Max: s.inner(trace.Box.Max)}
		return savedTrace{s.room.Room, box, float64(w.Tick()-trace.Tick) / float64(w.TPS()), trace.UpsideDown}
	}
	if senses := components.Senses.GetEvenOff(e); senses != nil {
		t.Seen, t.Heard = save(senses.Seen), save(senses.Heard)
	}
	return t
}

// await has the next [retie] give them to e.
func (t ties) await(w *world.World, e *world.Entity) {
	if all := untied.Get(w); t != (ties{}) {
		if *all == nil {
			*all = map[*world.Entity]ties{}
		}
		(*all)[e] = t
	}
}

func retie(w *world.World) {
	all := *untied.Get(w)
	if len(all) == 0 {
		return
	}
	engine.World.Flush(w)
	n, makers := namerOf(w), map[Origin]world.ID{}
	for _, e := range w.Entities() {
		makers[n.name(e)] = e.ID
	}
	restore := func(t savedTrace) components.Trace {
		i := indexOf(n.sites, t.Room)
		if i < 0 {
			return components.Trace{}
		}
		box := physics.Box{Min: n.sites[i].outer(t.Box.Min), Max: n.sites[i].outer(t.Box.Max)}
		return components.Trace{Box: box, Tick: w.Tick() - w.Ticks(t.Age), UpsideDown: t.UpsideDown}
	}
	for _, e := range w.Entities() {
		t, waits := all[e]
		if !waits {
			continue
		}
		engine.World.SetMaker(e, makers[t.Maker])
		if senses := components.Senses.GetEvenOff(e); senses != nil {
			senses.Seen, senses.Heard = restore(t.Seen), restore(t.Heard)
		}
	}
	clear(all)
}
