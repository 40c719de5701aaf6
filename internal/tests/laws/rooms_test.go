package laws

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// pieces are the rooms of a level that has been cut up. They are their own atlas.
type pieces struct {
	engine.Atlas
	all []*world.Level
}

func (p *pieces) Rooms() []*world.Level { return p.all }

func (p *pieces) Room(_ *world.Level, name string) (*world.Level, error) {
	if i := slices.IndexFunc(p.all, func(l *world.Level) bool { return l.Room == name }); i >= 0 {
		return p.all[i], nil
	}
	return nil, errors.New("no such room")
}

// parts returns two to four boxes that fill a level, and mostly meet near its player.
func (tr *Trial) parts(l Level) []physics.Box {
	width, height, start := float64(l.Width()), float64(l.Height()), l.Things[0].At
	x := min(max(float64(int(start.X)+tr.Between(-4, 4)), 2), width-2)
	column := func(left, right, y float64) []physics.Box {
		all := physics.Box{Min: physics.Vec{X: left}, Max: physics.Vec{X: right, Y: height}}
		if y == 0 {
			return []physics.Box{all}
		}
		low, high := all, all
		low.Max.Y, high.Min.Y = y, y
		return []physics.Box{low, high}
	}
	row := func() float64 { return min(max(float64(int(start.Y)+tr.Between(-3, 5)), 1), height-2) }
	y := Pick(tr, 0, row())
	return slices.Concat(column(0, x, y), column(x, width, Pick(tr, y, y, row())))
}

// cut returns a level as rooms, which starts in the one with its player. As in the editors, corners make no neighbours.
func (tr *Trial) cut(whole *content.Level, parts []physics.Box) *content.Level {
	tr.Show("rooms", fmt.Sprintln(parts))
	atlas, cut, taken := &pieces{Atlas: engine.World.Atlas(whole.Level)}, *whole, map[int]bool{}
	for i, part := range parts {
		room, size := *whole.Level, part.Max.Sub(part.Min)
		room.Room, room.Grid, room.Placements = fmt.Sprint("room", i), physics.NewGrid(int(size.X), int(size.Y)), nil
		room.Place = world.Place{At: part.Min, TileSize: physics.Vec{X: 16, Y: 16}}
		for at := range int(size.X * size.Y) {
			x, y := at%int(size.X), at/int(size.X)
			room.Grid.Set(x, y, whole.Grid.At(x+int(part.Min.X), y+int(part.Min.Y)))
		}
		for n, p := range whole.Placements {
			if !taken[n] && part.DistanceTo(p.At.Add(physics.Vec{Y: 0.01})) == 0 {
				p.At, taken[n] = p.At.Sub(part.Min), true
				room.Placements = append(room.Placements, p)
				if n == 0 {
					cut.Level = &room
				}
			}
		}
		for j, other := range parts {
			if j != i && (other.Overlaps(grownBy(part, 0.25, 0)) || other.Overlaps(grownBy(part, 0, 0.25))) {
				room.Neighbours = append(room.Neighbours, world.Neighbour{Room: fmt.Sprint("room", j), Box: other.Moved(part.Min.Scale(-1))})
			}
		}
		engine.World.SetAtlas(&room, atlas)
		atlas.all = append(atlas.all, &room)
	}
	return &cut
}

func grownBy(box physics.Box, x, y float64) physics.Box {
	by := physics.Vec{X: x, Y: y}
	return physics.Box{Min: box.Min.Sub(by), Max: box.Max.Add(by)}
}

// keepsToItsRoom reports whether an archetype acts only in the room that the players are in, by design.
func keepsToItsRoom(a *content.Archetype) bool {
	body := world.Body.In(a.Prefab)
	creature := body.Layer&(physics.Enemies|physics.Projectiles) != 0 && (body.Type != physics.Static || c.Stompable.In(a.Prefab) != nil)
	// Powers, switches, villagers and teleporters answer once the player is in their room, which may be a step later.
	answers := (brain.Rules.In(a.Prefab) != nil || brain.Brain.In(a.Prefab) != nil || c.Weapon.In(a.Prefab) != nil) &&
		!body.Solid && c.Zone.In(a.Prefab) == nil && c.Prop.In(a.Prefab) == nil && c.Hazard.In(a.Prefab) == nil
	// A view scrolls within its room.
	return creature || answers || c.Scroll.In(a.Prefab) != nil || c.Motor.In(a.Prefab) != nil || c.Goal.In(a.Prefab) != nil
}

// changes reports whether a thing has a life of its own, which stands still while it is far from the players' room.
func changes(t Thing) bool {
	p := t.Prefab()
	return world.Body.In(p).Type != physics.Static || brain.Brain.In(p) != nil || c.Parts.In(p) != nil || c.Chain.In(p) != nil ||
		c.Stompable.In(p) != nil || c.Life.In(p) != nil || c.Lifetime.In(p) != nil || brain.Rules.In(p) != nil && c.Zone.In(p) == nil
}

func TestAMapThatIsCutIntoRoomsPlaysAsTheWholeOne(t *testing.T) {
	crossed, trials := 0, 0
	Seeds(t, 150, func(tr *Trial) {
		// A crossing gathers partners, so only one player's path can be the same.
		l := tr.Level(Options{Width: 24, Height: 14, Players: 1, Without: keepsToItsRoom})
		if l.Things[0].Fields["Joints"] != "" { // a rope can't be tied to what is in a room out of play
			l.Things[0].Fields["Joints"] = "[{type: rope, length: 7.71}]"
		}
		parts := tr.parts(l)
		l.Things = append(l.Things[:1], slices.DeleteFunc(l.Things[1:], func(t Thing) bool {
			return changes(t) && slices.ContainsFunc(parts, func(part physics.Box) bool { return !part.Grown(5).Overlaps(t.Box()) })
		})...)
		level := tr.Load(l)
		whole, cut := level.NewWorld(l.TPS, 0), tr.cut(level, parts).NewWorld(l.TPS, 0)
		first, loose := cut.Level(), false
		trials++
		for _, keys := range l.Keys {
			a, _ := c.FirstPlayer(whole)
			up := a.Body.Up() // they may be turned over before a lift, or after it
			whole.StepParty(keys)
			cut.StepParty(keys)
			a, _ = c.FirstPlayer(whole)
			b, _ := c.FirstPlayer(cut)
			if first != nil && cut.Level() != first {
				first, crossed = nil, crossed+1
			}
			// Chipmunk's answer depends a little on the order of its bodies and on what it cached, and props make much of that.
			limit := func() float64 { return map[bool]float64{false: 1e-4, true: 0.6}[loose] }
			for _, props := range [...]bool{true, false} {
				for _, e := range whole.Entities() {
					twin := cut.Named(e.Name())
					if twin == nil || e.Body.IsProp() != props || strings.Contains(e.Name(), "#") {
						continue
					}
					at := twin.Body.Pos.Add(cut.Level().Place.At)
					loose = loose || (props || nearProp(whole, e)) && !at.Sub(e.Body.Pos).Within(1e-6)
					if !at.Sub(e.Body.Pos).Within(limit()) || c.Alive(e) != c.Alive(twin) && !loose && (e == a || c.Pickup.Get(e) == nil) {
						tr.Fatalf("at tick %d %s is at %v in %s (alive: %v), and at %v in the whole",
							cut.Tick(), e.Name(), at, cut.Level().Room, c.Alive(twin), e.Body.Pos)
					}
				}
			}
			lifted := func(up physics.Side) bool {
				return up.Times(b.Body.Vel.Y-a.Body.Vel.Y) > 1e-4 && slices.ContainsFunc(parts, func(part physics.Box) bool {
					edge := up.Times(part.Edge(-up) - a.Body.Box().Edge(-up))
					return edge > 0 && edge <= a.Body.Size.Y+1e-9
				})
			}
			if lifted(up) || lifted(a.Body.Up()) || loose || !c.Alive(a) || fades(whole, a) || tied(a.Body, b.Body.Pos) {
				return
			}
		}
	})
	if trials > 100 && crossed < trials/3 {
		t.Errorf("only %d of %d runs crossed an edge", crossed, trials)
	}
}

// tied reports whether a moving player is on the very line between two tiles, where rounding says which holds them.
func tied(body *physics.Body, inRoom physics.Vec) bool {
	onLine := func(v float64) bool { return v != math.Round(v) && math.Abs(v-math.Round(v)) < 1e-9 }
	middle := body.Size.Y / 2
	return slices.ContainsFunc([]float64{body.Pos.X, body.Pos.Y, body.Pos.Y + middle, inRoom.X, inRoom.Y, inRoom.Y + middle}, onLine)
}

func nearProp(w *world.World, e *world.Entity) bool {
	return slices.ContainsFunc(w.Entities(), func(prop *world.Entity) bool {
		return prop.Body.IsProp() && prop.Body.Box().Grown(0.5).Overlaps(e.Body.Box())
	})
}

// fades reports whether the player is so far from something that has been changed that its room may start it afresh.
func fades(w *world.World, player *world.Entity) bool {
	for i, p := range w.Level().Placements[1:] {
		e := w.Find(world.ID(i + 2))
		changed := e == nil || !c.Alive(e) || e.Body.Type == physics.Dynamic && e.Body.Pos != p.At
		if changed && !player.Body.Pos.Sub(p.At).Within(7.5) || e != nil && changed && !e.Body.Pos.Sub(p.At).Within(5) {
			return true
		}
	}
	return false
}

// ledger lists what a journey holds that must be neither lost nor doubled, whoever has it.
func ledger(j rooms.Journey) (lines []string) {
	gems := 0
	var list func(things []rooms.SavedEntity)
	list = func(things []rooms.SavedEntity) {
		for _, thing := range things {
			lines = append(lines, fmt.Sprint(thing.Archetype, thing.From))
			list(thing.Carries)
		}
	}
	for _, player := range j.Players {
		var n int
		_, _ = fmt.Sscan(player.State["Player.Gems"], &n) // with none, it is 0
		gems += n
		list(player.Carries)
	}
	for name, room := range j.Rooms {
		list(room.Left)
		for key, thing := range room.Things {
			if thing.Gone {
				lines = append(lines, name+" lacks "+key)
			}
		}
	}
	slices.Sort(lines)
	return append(lines, fmt.Sprint(gems, " gems"))
}

// belongings lists what each player has in a world.
func belongings(w *world.World) (lines []string) {
	for e, player := range c.Players(w) {
		line := fmt.Sprint(player.Slot, e.Archetype(), player.Gems, player.Deaths)
		for component := range e.Components() {
			if e.Has(component) {
				line += " " + component.Name()
			}
		}
		lines = append(lines, line)
		c.Attached.Each(w, func(thing *world.Entity, hold *c.AttachedData) {
			if hold.Parent == e.ID && c.Alive(thing) {
				lines = append(lines, fmt.Sprint(player.Slot, " carries ", thing.Archetype()))
			}
		})
	}
	slices.Sort(lines)
	return lines
}

func (tr *Trial) goOn(level *content.Level, j rooms.Journey, party world.Party, tps int) *world.World {
	text, _ := json.Marshal(j)
	var stored rooms.Journey
	if err := json.Unmarshal(text, &stored); err != nil {
		tr.Fatalf("%v", err)
	}
	level, _ = level.WithParty(party.Holding())
	from, notes, err := level.From(stored)
	if err != nil || slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, "no longer") }) {
		tr.Fatalf("going on: %v %q", err, notes)
	}
	return from.NewWorld(tps, 0)
}

func TestQuittingAndContinuingLosesAndDoublesNothing(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		treasures := []string{"gem", "key", "shell", "armour", "ember"}
		l := tr.Level(Options{Width: 24, Height: 14, Ticks: tr.Between(1, 200), Always: treasures})
		placed := map[string]int{}
		for _, thing := range l.Things[1:] {
			placed[thing.Archetype]++
			if tr.OneIn(3) {
				thing.Fields["Remembered"] = Pick(tr, "{}", "{place: true}")
			}
		}
		same := func(what string, got, want []string) {
			if !slices.Equal(got, want) {
				tr.Fatalf("%s:\n got %q\nwant %q", what, got, want)
			}
		}
		single := func(w *world.World) {
			counts := map[string]int{}
			for _, e := range w.Entities() {
				if c.Alive(e) {
					counts[e.Archetype()]++
				}
			}
			for _, name := range treasures {
				if makers := placed["shellback"] + placed["prize_block"]; counts[name] > placed[name]+makers {
					tr.Fatalf("at tick %d there are %d of %s", w.Tick(), counts[name], name)
				}
			}
		}
		level := tr.cut(tr.Load(l), tr.parts(l))
		w := level.NewWorld(l.TPS, 0)
		start := w.Snapshot()
		for _, keys := range l.Keys {
			w.StepParty(keys)
			single(w)
		}
		saved, hash := rooms.Save(w), w.Hash()
		// One who quits has what the end of a scene would have left, and after a game over new lives.
		inside.Side[interface{ PlayOut(*world.World, func()) }]().PlayOut(w, func() {})
		if lives := c.LivesOf(w); lives != nil && saved.Variables[c.LivesLeft] == 0 {
			c.LivesLeft.Set(w, lives.Count)
			saved.Variables = rooms.Save(w).Variables
		}

		// A follower that was killed and isn't remembered comes back with its room, as anything else does.
		owned := func(j rooms.Journey) []string {
			j.Players = slices.Clone(j.Players)
			j.Players[0].Carries = slices.DeleteFunc(slices.Clone(j.Players[0].Carries), func(thing rooms.SavedEntity) bool {
				had := slices.ContainsFunc(saved.Players[0].Carries, func(old rooms.SavedEntity) bool { return old.From == thing.From })
				return thing.Follows && !had && !saved.Rooms[thing.From.Room].Things[thing.From.Key].Gone
			})
			return ledger(j)
		}
		next := tr.goOn(level, saved, l.Keys[0], l.TPS)
		again := rooms.Save(next)
		single(next)
		same("with the same players", belongings(next), belongings(w))
		same("the journey", owned(again), ledger(saved))
		if !maps.Equal(again.Variables, saved.Variables) {
			tr.Fatalf("the variables are %v, and were %v", again.Variables, saved.Variables)
		}

		other := tr.goOn(level, saved, world.PartyOf(tr.Between(1, world.MaxPlayers)), l.TPS)
		single(other)
		same("with other players", owned(rooms.Save(other)), ledger(saved))
		back := tr.goOn(level, rooms.Save(other), l.Keys[0], l.TPS)
		same("with the first ones again", owned(rooms.Save(back)), ledger(saved))
		for range 5 {
			other.StepParty(world.PartyOf(world.MaxPlayers))
			single(other)
		}

		w.Restore(start)
		for _, keys := range l.Keys {
			w.StepParty(keys)
		}
		if w.Hash() != hash {
			tr.Fatalf("it plays differently after a rewind")
		}
	})
}
