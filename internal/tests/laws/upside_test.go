package laws

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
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
		tr.alike(l, tr.upsideDown(l), likeness{place: flip, ignore: tumbles, until: func(a, b *world.World) bool { return tumbled(a) || tumbled(b) }})
	})
}

// upsideDown turns a level over, with all that is in it, and swaps up and down in its keys.
func (tr *Trial) upsideDown(l Level) Level {
	placed, m := tr.Load(l).Placements, l.Clone()
	tr.shown = nil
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
