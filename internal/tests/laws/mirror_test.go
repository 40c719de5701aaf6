package laws

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

func TestAMirroredLevelGivesTheMirroredRun(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.unevenLevel()
		flip := func(b *physics.Body) physics.Vec { return physics.Vec{X: float64(l.Width()) - b.Pos.X, Y: b.Pos.Y} }
		sided := func(w *world.World) bool {
			return slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool { return betweenWalls(e) || meetsTumbler(w, e) })
		}
		tr.alike(l, tr.mirrored(l), likeness{place: flip, ignore: tumbles, until: func(a, b *world.World) bool { return sided(a) || sided(b) }})
	})
}

// unevenLevel makes a level to mirror. With round places, sizes and steps, much is exactly level with something else,
// and rounding decides the tie.
func (tr *Trial) unevenLevel() Level {
	l := tr.Level(Options{Ticks: 200, TPS: Pick(tr, 53, 53, 31, 149)})
	for i := range l.Things {
		t := &l.Things[i]
		box := t.Box()
		t.Size = box.Max.Sub(box.Min).Sub(physics.Vec{X: 0.02 * tr.Float64()})
		t.At.X += 0.05 * tr.Float64()
	}
	return l
}

// tumbles reports whether e is a prop, or a part of one. Chipmunk solves contacts in an order that has a side, so a
// mirrored prop is only roughly the same, and so is whatever it meets.
func tumbles(e *world.Entity) bool {
	return e.Body.IsProp() || e.Has(components.Attached) && e.Body.Type == physics.Static
}

func meetsTumbler(w *world.World, prop *world.Entity) bool {
	return prop.Body.IsProp() && slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool {
		rides := e.Body.Type == physics.Static && e.Body.Pos != e.Home // perhaps on the prop
		inert := tumbles(e) || (e.Has(components.Zone) || e.Has(components.Chain)) && !rides
		reach := 0.1
		if e.Has(components.Player) && coop.JustPut(w, e) {
			reach = 6 // it may have been in a place that was passed over
		}
		charted := prop.Body.Solid && (e.Has(routes.Navigator) || e.Has(components.Flight)) // a route goes round it at any distance
		return charted || pulls(w, e, prop) || !inert && e.Body.Box().Grown(reach).Overlaps(prop.Body.Box())
	})
}

// pulls reports whether a character's rope joins e to a prop, and is about taut.
func pulls(w *world.World, e, prop *world.Entity) bool {
	return slices.ContainsFunc(*components.MadeJoints.Get(w), func(j components.MadeJoint) bool {
		margin := 0.2 + (e.Body.Vel.Len()+prop.Body.Vel.Len())*w.Dt()
		return j.Character && j.Other == prop.ID && steers(w, j.Prop, e) && j.Span+margin > j.Joint.Length
	})
}

// steers reports whether the entity with an ID is e, or rides it.
func steers(w *world.World, id world.ID, e *world.Entity) bool {
	return w.Find(id) != nil && components.Steered(w, w.Find(id)) == e
}

// betweenWalls reports whether a player feels a wall on each side, where the rule is that the right one wins.
func betweenWalls(e *world.Entity) bool {
	walls := components.WallSense.Get(e)
	return walls != nil && walls.Left && walls.Right && walls.Wall != 0 && e.Has(components.Player)
}

func (tr *Trial) mirrored(l Level) Level {
	placed, m := tr.Load(l).Placements, l.Clone()
	swap := strings.NewReplacer("/", `\`, `\`, "/", "<", ">", ">", "<", "{", "}", "}", "{")
	for y, row := range m.Tiles {
		slices.Reverse(row)
		m.Tiles[y] = []byte(swap.Replace(string(row)))
	}
	for tick := range m.Keys {
		for slot := range m.Keys[tick] {
			m.Keys[tick][slot].Held = mirrorKeys(m.Keys[tick][slot].Held)
		}
	}
	for i := range m.Things {
		m.Things[i].At.X = float64(l.Width()) - m.Things[i].At.X
		mirrorFields(placed[i].Prefab, &m.Things[i])
	}
	return m
}

// mirroredBrains has, by archetype, each Brain that names a side, with the sides swapped.
var mirroredBrains = sync.OnceValue(func() map[string]string {
	brains := map[string]string{}
	swap := strings.NewReplacer(`"face":"left"`, `"face":"right"`, `"face":"right"`, `"face":"left"`, "$channel", "fight")
	for archetype, file := range map[string]string{"furnace": "foundry", "roc": "sky"} {
		var all map[string]struct{ Components map[string]any }
		text, _ := fs.ReadFile(ledge.Builtin().Content, "archetypes/worlds/"+file+".yaml")
		if err := yaml.Unmarshal(text, &all); err != nil {
			panic(err)
		}
		text, _ = json.Marshal(all[archetype].Components["Brain"])
		brains[archetype] = swap.Replace(string(text))
	}
	return brains
})

// mirrorFields turns round every setting that has a side.
func mirrorFields(p *world.Prefab, t *Thing) {
	flip := func(v physics.Vec) string { return pair(physics.Vec{X: 0 - v.X, Y: v.Y}) }
	t.Fields["Body.facing"] = fmt.Sprint(-world.Body.In(p).Facing)
	if brain, sided := mirroredBrains()[t.Archetype]; sided {
		t.Fields["Brain"] = brain
	}
	if route := components.Patrol.In(p); route != nil {
		t.Fields["Patrol.start_direction"] = fmt.Sprint(-route.StartDirection)
	}
	if legs := components.Crawl.In(p); legs != nil {
		t.Fields["Crawl.start_direction"] = fmt.Sprint(-legs.StartDirection)
	}
	if path := components.Path.In(p); path != nil {
		var points []string
		for _, point := range path.Points {
			points = append(points, flip(point))
		}
		t.Fields["Path.points"] = "[" + strings.Join(points, ", ") + "]"
	}
	if surface := components.Surface.In(p); surface != nil {
		t.Fields["Surface.speed"] = fmt.Sprint(0 - surface.Speed)
	}
	if zone := components.Zone.In(p); zone != nil {
		t.Fields["Zone.current"], t.Fields["Zone.force"] = flip(zone.Current), flip(zone.Force)
	}
	if prop := components.Prop.In(p); prop != nil {
		t.Fields["Prop.launch"] = flip(prop.Launch)
	}
	if parts := components.Parts.In(p); parts != nil && parts.Of[0].Spin != 0 {
		row := parts.Of[0]
		t.Fields["Parts"] = fmt.Sprintf("[{archetype: %s, offset: %s, count: %d, spin: %v}]", row.Archetype, flip(row.Offset), row.Count, -row.Spin)
	}
}
