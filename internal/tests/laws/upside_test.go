package laws

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAnUpsideDownLevelGivesTheMirroredRun(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.unevenLevel()
		flip := func(b *physics.Body) physics.Vec { return physics.Vec{X: b.Pos.X, Y: float64(l.Height()) - b.Top()} }
		tumbled := func(w *world.World) bool {
			return slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool { return meetsTumbler(w, e) })
		}
		either := func(a, b *world.World) bool { return tumbled(a) || tumbled(b) }
		tr.alike(l, tr.upsideDown(l), likeness{place: flip, ignore: tumbles, until: either})
	})
}

func TestRoomsThatAreUpsideDownGiveTheMirroredRun(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.Level(Options{Width: 24, Height: 14, Players: 1, TPS: 53, Without: func(a *content.Archetype) bool {
			return a.Name != "spring" && a.Name != "updraft" && a.Name != "water" && a.Name != "flip_zone"
		}})
		for i := range l.Things {
			l.Things[i].At.X += 0.05 * tr.Float64()
		}
		// Which room a thing that lies across an edge belongs to is the map's business, so none does.
		parts, height := tr.parts(l), float64(l.Height())
		l.Things = append(l.Things[:1], slices.DeleteFunc(l.Things[1:], func(t Thing) bool { return straddles(t, parts) })...)
		if straddles(l.Things[0], parts) {
			return
		}
		var turned []physics.Box
		for _, p := range parts {
			p.Min.Y, p.Max.Y = height-p.Max.Y, height-p.Min.Y
			turned = append(turned, p)
		}
		m := tr.upsideDown(l)
		first, second := tr.cut(tr.Load(l), parts).NewWorld(l.TPS, 0), tr.cut(tr.Load(m), turned).NewWorld(l.TPS, 0)
		for tick := range l.Keys {
			first.StepParty(l.Keys[tick])
			second.StepParty(m.Keys[tick])
			a, _ := components.FirstPlayer(first)
			b, _ := components.FirstPlayer(second)
			at, other := a.Body.Centre().Add(first.Level().Place.At), b.Body.Centre().Add(second.Level().Place.At)
			if first.Level().Room != second.Level().Room || !at.Sub(physics.Vec{X: other.X, Y: height - other.Y}).Within(1e-4) {
				tr.Fatalf("tick %d: in %s, %s; in %s, %s", first.Tick(), first.Level().Room, describe(a), second.Level().Room, describe(b))
			}
		}
	})
}

func straddles(t Thing, parts []physics.Box) bool {
	return !slices.ContainsFunc(parts, func(part physics.Box) bool { return part.Union(t.Box().Grown(0.02)) == part })
}

// upsideDown turns a level over, with all that is in it, and swaps up and down in its keys.
func (tr *Trial) upsideDown(l Level) Level {
	placed, m := tr.Load(l).Placements, l.Clone()
	swap := strings.NewReplacer("/", "{", `\`, "}", "<", "{", ">", "}", "{", "<", "}", ">", "^", "v", "v", "^")
	slices.Reverse(m.Tiles)
	for y, row := range m.Tiles {
		m.Tiles[y] = []byte(swap.Replace(string(row)))
	}
	for tick := range m.Keys {
		for slot, seat := range m.Keys[tick] {
			m.Keys[tick][slot].Held = seat.Held.For(&physics.Body{UpsideDown: true})
		}
	}
	for i := range m.Things {
		m.Things[i].At.Y = float64(l.Height()) - m.Things[i].Box().Max.Y
		overturnFields(placed[i].Prefab, &m.Things[i])
	}
	return m
}

// overturnFields turns over the body, and the settings that are in the level's directions and not in its own.
func overturnFields(p *world.Prefab, t *Thing) {
	flip := func(v physics.Vec) string { return pair(physics.Vec{X: v.X, Y: 0 - v.Y}) }
	t.Fields["Body.upside_down"] = fmt.Sprint(!world.Body.In(p).UpsideDown)
	if rules := t.Fields["Rules"]; rules != "" {
		t.Fields["Rules"] = strings.ReplaceAll(rules, "upside_down: true", "upside_down: false")
	}
	if path := components.Path.In(p); path != nil {
		var points []string
		for _, point := range path.Points {
			points = append(points, flip(point))
		}
		t.Fields["Path.points"] = "[" + strings.Join(points, ", ") + "]"
	}
	if zone := components.Zone.In(p); zone != nil {
		t.Fields["Zone.current"], t.Fields["Zone.force"] = flip(zone.Current), flip(zone.Force)
	}
	if prop := components.Prop.In(p); prop != nil {
		t.Fields["Prop.launch"] = flip(prop.Launch)
	}
}
