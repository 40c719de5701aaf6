package laws

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

// Options narrow what [Trial.Level] makes. The zero value leaves nothing out.
type Options struct {
	// Width and Height are in tiles, and are 32 and 18 unless set. Ticks is 250 unless set.
	Width, Height, Ticks int
	// Players is from 1 to 4, and TPS mostly 50, unless they are set.
	Players, TPS int
	// Always are archetypes that are placed besides the random ones.
	Always []string
	// Without, unless nil, says which archetypes aren't placed.
	Without func(a *content.Archetype) bool
}

// catalogue returns the built-in archetypes that a player can be, and the others that a level can have.
var catalogue = sync.OnceValues(func() (styles []string, placeable []*content.Archetype) {
	for _, a := range library().Archetypes() {
		if a.Playable() == nil {
			styles = append(styles, a.Name)
		} else if !a.Abstract {
			placeable = append(placeable, a)
		}
	}
	return styles, placeable
})

// Level makes a small level, crowded enough that its things meet, and random keys for it.
func (tr *Trial) Level(o Options) Level {
	styles, placeable := catalogue()
	if o.Without != nil {
		placeable = slices.DeleteFunc(slices.Clone(placeable), o.Without)
	}
	l := Level{Tiles: tr.terrain(cmp.Or(o.Width, 32), cmp.Or(o.Height, 18)), TPS: cmp.Or(o.TPS, Pick(tr, 50, 50, 50, 50, 30, 60, 144))}
	for len(l.Things) == 0 {
		tr.Place(&l, Pick(tr, "hero", Pick(tr, styles...)))
	}
	tr.teach(&l.Things[0], false)
	if tr.OneIn(6) {
		turn := Pick(tr, "flip", "{give: {components: {Body: {upside_down: true}}, for: 0.7}}")
		l.Things[0].Fields["Rules"] = "[{when: {pressed: use}, do: " + turn + "}]"
	}
	tr.reckon(&l.Things[0])
	for _, name := range o.Always {
		tr.Place(&l, name)
	}
	// A mount is seldom picked, and has every other thing to meet.
	if mount := slices.IndexFunc(placeable, func(a *content.Archetype) bool { return a.Name == "strider" }); mount >= 0 && tr.OneIn(5) {
		tr.Place(&l, placeable[mount].Name)
	}
	for range tr.Between(3, 9) {
		a := Pick(tr, placeable...)
		tr.Place(&l, a.Name)
		// What is on a channel comes with others that are, and one that is found by a tag, as a teleporter is, with its twin.
		if wire := channel(a); wire != "" {
			tr.Place(&l, Pick(tr, slices.DeleteFunc(slices.Clone(placeable), func(b *content.Archetype) bool { return channel(b) != wire })...).Name)
			if components.Tags.In(a.Prefab) != nil && components.Life.In(a.Prefab) == nil {
				tr.Place(&l, a.Name)
			}
		}
	}
	tr.rope(&l)
	l.Keys = tr.Keys(cmp.Or(o.Players, Pick(tr, 1, 1, 1, 2, 2, 3, 4)), cmp.Or(o.Ticks, 250))
	return l
}

// rope sometimes ties the player to where they start, or to another thing.
func (tr *Trial) rope(l *Level) {
	own := &Trial{Rand: rand.New(rand.NewPCG(tr.Seed, 3))}
	if !own.OneIn(6) {
		return
	}
	rope := "length: " + Pick(own, "2.37", "4.13", "7.71")
	// A zone that is cut up has another middle.
	if other := Pick(own, l.Things...); other.Name != l.Things[0].Name && components.Zone.In(other.Prefab()) == nil && !own.OneIn(3) {
		rope = "to: " + other.Name
	}
	l.Things[0].Fields["Joints"] = "[{type: rope, " + rope + "}]"
}

func channel(a *content.Archetype) string {
	if setting := a.Settings.Find("channel"); setting != nil {
		return setting.Value.Value
	}
	return ""
}

// Keys makes random input for some players, who go their own ways. Those after the first may have other styles.
func (tr *Trial) Keys(players, ticks int) []world.Party {
	styles, _ := catalogue()
	keys := make([]world.Party, ticks)
	for slot := range players {
		monkey, style, mirrored := soak.NewMonkey(tr.Uint64()), "", tr.OneIn(2)
		monkey.Extra = world.Attack | world.Use
		if slot > 0 && tr.OneIn(2) {
			style = Pick(tr, styles...)
		}
		for tick := range keys {
			held := monkey.Next()
			if mirrored { // a monkey leans to the right
				held = mirrorKeys(held)
			}
			keys[tick][slot] = world.Seat{Playing: true, As: style, Held: held}
		}
	}
	return keys
}

func mirrorKeys(held world.Input) world.Input {
	return held&^(world.Left|world.Right) | held&world.Left<<1 | held&world.Right>>1
}

// terrain draws a floor, and then features of every kind, each only where nothing is drawn yet.
func (tr *Trial) terrain(width, height int) [][]byte {
	tiles := make([][]byte, height)
	for y := range tiles {
		tiles[y] = bytes.Repeat([]byte{'.'}, width)
	}
	// draw takes rows from the lowest up. It keeps a tile clear at each side, as two slopes that touch would read as one.
	draw := func(x, y int, rows ...string) {
		for i, row := range rows {
			if x < 1 || x+len(row) >= width || y+i >= height || len(bytes.Trim(tiles[y+i][x-1:x+len(row)+1], ".")) > 0 {
				return
			}
		}
		for i, row := range rows {
			copy(tiles[y+i][x:], row)
		}
	}
	run := func(tile string, length int) string { return string(bytes.Repeat([]byte(tile), length)) }
	copy(tiles[0], run("#", width))
	if tr.OneIn(3) {
		copy(tiles[0][tr.IntN(width):], run(".", tr.Between(2, 4)))
	}
	if tr.OneIn(2) {
		copy(tiles[height-1], run("#", width))
	}
	for range tr.Between(3, 4+width*height/60) {
		x, y, length := tr.IntN(width), Pick(tr, 1, tr.Between(3, height-3)), tr.Between(1, 7)
		switch grade := Pick(tr, 1, 1, 2, 4); tr.IntN(9) {
		case 0, 1:
			draw(x, y, slices.Repeat([]string{run("#", length)}, Pick(tr, 1, 1, 2))...)
		case 2:
			draw(x, y, slices.Repeat([]string{"#"}, length)...)
		case 3:
			draw(x, max(y, 3), run("=", length+1))
		case 4:
			draw(x, y, slices.Repeat([]string{"H"}, length+2)...)
		case 5:
			draw(x, 1, run("^", 1+length/3))
			draw(x+1, height-2, run("v", length/3))
		case 6:
			draw(x, 1, `/##`+run("#", length)+`\`, `./`+run("#", length)+`\.`)
		case 7:
			draw(x, y, run("<", grade)+run("#", length/2)+run(">", Pick(tr, 1, 2, 4)))
		case 8:
			draw(x, max(y, 3), run("{", grade)+run("#", length/2)+run("}", grade), run("#", 2*grade+length/2))
		}
	}
	return tiles
}

// Place adds one of an archetype to a level, sized and set as an author might, and mostly near the player.
// It gives up if it finds no room.
func (tr *Trial) Place(l *Level, archetype string) {
	t := Thing{Archetype: archetype, Name: fmt.Sprintf("%s_%d", archetype, len(l.Things)), With: map[string]string{}, Fields: map[string]string{}}
	tr.vary(l, &t)
	prefab := t.Prefab()
	body := world.Body.In(prefab)
	hangs := components.Path.In(prefab) != nil || components.Chain.In(prefab) != nil || components.Joints.In(prefab) != nil
	stands := len(l.Things) == 0 || components.Patrol.In(prefab) != nil || hangs == tr.OneIn(4)
	down := physics.Vec{Y: -1}
	if tr.OneIn(8) {
		t.Fields["Body.upside_down"], down.Y = "true", 1
	}
	for range 30 {
		t.At = physics.Vec{X: float64(tr.Between(2, 2*l.Width()-2)) / 2, Y: float64(tr.Between(1, l.Height()*2/3))}
		if len(l.Things) > 0 && !tr.OneIn(3) {
			t.At.X = Pick(tr, l.Things[0], Pick(tr, l.Things...)).At.X + float64(tr.Between(-12, 12))/2
		}
		if down.Y > 0 {
			t.At.Y += math.Ceil(t.Box().Max.Y) - t.Box().Max.Y
		}
		for stands && t.At.Y > 1 && t.At.Y < float64(l.Height()) && l.clear(t.Box().Moved(down), ".H") {
			t.At.Y += down.Y
		}
		box := t.Box()
		inside := box.Min.X >= 0 && box.Max.X <= float64(l.Width()) && box.Max.Y <= float64(l.Height())
		covers := body.Sensor && t.Size != (physics.Vec{}) && components.Chain.In(prefab) == nil // as water covers its bed
		held := !stands || covers || !l.clear(box.Moved(down), ".H^v")
		if inside && held && (covers || l.clear(box, ".H") && !slices.ContainsFunc(l.Things, t.clashes)) {
			l.Things = append(l.Things, t)
			return
		}
	}
}

// vary changes what authors most often do.
func (tr *Trial) vary(l *Level, t *Thing) {
	a, _ := library().Archetype(t.Archetype)
	body := world.Body.In(a.Prefab)
	if a.Resizable && (body.Sensor || tr.OneIn(2)) {
		stretch := func(side float64, most int) float64 {
			if side <= 1 {
				return side
			}
			return min(math.Ceil(side*Pick(tr, 0.5, 1, 1, 1.5, 2)), float64(most-4))
		}
		t.Size = physics.Vec{X: stretch(body.Size.X, l.Width()), Y: stretch(body.Size.Y, l.Height())}
	}
	offset := pair(Pick(tr, physics.Vec{X: 6}, physics.Vec{X: -6}, physics.Vec{Y: 4}, physics.Vec{Y: -4}, physics.Vec{X: 4, Y: 3}))
	switch path := components.Path.In(a.Prefab); {
	case path != nil && a.Settings.Find("to") != nil:
		t.With["to"] = offset
	case path != nil && len(path.Points) == 0:
		t.Fields["Path.points"], t.Fields["Path.speed"] = "["+offset+"]", Pick(tr, "2", "3", "8")
		if tr.OneIn(2) {
			tr.command(a, t, offset)
		}
	case components.Mount.In(a.Prefab) != nil:
		t.Fields["Mount.board"], t.Fields["Mount.leave"] = Pick(tr, "key", "touch", "touch", "land"), Pick(tr, "key", "jump", "rule")
		t.Fields["Mount.fly"], t.Fields["Mount.bucks"] = fmt.Sprint(tr.OneIn(4)), fmt.Sprint(tr.OneIn(2))
	case components.Surface.In(a.Prefab) != nil && a.Settings.Find("speed") != nil:
		t.With["speed"] = Pick(tr, "3", "-3", "6", "-6")
	case components.Zone.In(a.Prefab) != nil && a.Settings.Find("speed") != nil:
		t.With["speed"] = Pick(tr, "[4, 0]", "[-4, 0]", "[8, 0]", "[-3, 2]")
	case components.Scroll.In(a.Prefab) != nil:
		t.With["direction"], t.With["pushes"] = Pick(tr, "right", "right", "left", "up", "down"), Pick(tr, "true", "true", "false")
		t.Fields["Scroll.size"], t.Fields["Scroll.delay"] = "[14, 10]", "0.2" // a whole screen would have nowhere to go
		t.With["speed"] = "4.3"                                               // at a round one, a push ties with what is set for the top of a jump
	case a.Settings.Find("steps") != nil:
		steps := []string{"{wait: 0.3}", "{say: {pages: [A, B]}}", "{look_at: self}", "{walk_to: {who: player, to: self}}", "{set: seen}"}
		t.With["steps"] = fmt.Sprintf("[%s, %s, %s]", Pick(tr, steps...), Pick(tr, steps...), Pick(tr, steps...))
	case components.Player.In(a.Prefab) != nil && tr.OneIn(6):
		t.Fields["Lives.count"] = Pick(tr, "2", "9")
	case a.Settings.Find("segments") != nil && tr.OneIn(2):
		t.Fields["Parts"] = "[{archetype: worm_segment, count: 4, gap: 0.7, split: " + Pick(tr, "worm", "hornet") + "}]"
	case components.Patrol.In(a.Prefab) != nil:
		t.Fields["Patrol.start_direction"] = Pick(tr, "left", "right")
	case tr.OneIn(2):
		t.Fields["Body.facing"] = Pick(tr, "left", "right")
	}
}

// command gives a path a second waypoint and easing and, if it has no rules, orders that come as time passes.
func (tr *Trial) command(a *content.Archetype, t *Thing, first string) {
	t.Fields["Path.points"], t.Fields["Path.ease"] = "["+first+", [0, 2]]", Pick(tr, "in", "out", "both")
	t.Fields["Path.loop"], t.Fields["Path.wait_between"] = fmt.Sprint(tr.OneIn(2)), Pick(tr, "0", "0.2")
	if brain.Rules.In(a.Prefab) == nil {
		orders := []string{"stop", "follow_path", "{follow_path: 2}", "{follow_path: 0}", "{follow_path: {reverse: true, speed: 6}}"}
		t.Fields["Rules"] = fmt.Sprintf("[{when: {after: 0.7}, do: [%s]}, {when: {after: 1.1}, do: [%s]}]",
			Pick(tr, orders...), Pick(tr, orders...))
	}
}

// clear reports whether a box has only some kinds of tile in it.
func (l Level) clear(box physics.Box, kinds string) bool {
	for y := max(int(math.Floor(box.Min.Y)), 0); y < l.Height() && float64(y) < box.Max.Y; y++ {
		for x := max(int(math.Floor(box.Min.X)), 0); x < l.Width() && float64(x) < box.Max.X; x++ {
			if !slices.Contains([]byte(kinds), l.Tiles[y][x]) {
				return false
			}
		}
	}
	return true
}

// clashes reports whether one of two things would start inside the other.
func (t Thing) clashes(other Thing) bool {
	bulky := func(t Thing) bool {
		return !world.Body.In(t.Prefab()).Sensor || components.Chain.In(t.Prefab()) != nil
	}
	return bulky(t) && bulky(other) && t.Box().Overlaps(other.Box())
}

func navigates(a *content.Archetype) bool { return routes.Navigator.In(a.Prefab) != nil }
