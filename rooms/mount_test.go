package rooms_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func striders(r *ledgetest.Room) (n int) { return components.Mount.Count(r.World) }

func rides(r *ledgetest.Room) bool { return components.Steered(r.World, r.Player(0)) != r.Player(0) }

func TestAMountGoesWithItsRider(t *testing.T) {
	edge := freeProject(open("A", 0, 0, false, hero(10), thing{class: "strider", id: "2", x: 10, y: 1}), open("B", 20, 0, false))
	for first, f := range map[string]files{"hall": house([]string{"strider, at: [2, 1]"}, nil), "w": edge} {
		t.Run(first, func(t *testing.T) {
			r := f.start(t, first)
			home := r.Level().Room
			travel := func(way world.Input) {
				from := r.Level().Room
				r.Until(200, way, func() bool { return r.Level().Room != from })
			}
			r.Play("2; 1 use")
			travel(world.Right)
			r.Play("25 right; 15")
			want(t, "riding", rides(r), true)
			r, notes := f.resume(t, first, r.World)
			want(t, "notes", len(notes), 0)
			r.Play("3")
			want(t, "riding in the journey", rides(r), true)
			want(t, "striders in the journey", striders(r), 1)
			travel(world.Right)
			r.Play("25 right; 15; 1 use; 40")
			travel(world.Left)
			want(t, "striders at "+home, striders(r), 0)
			r.Play("20 left")
			travel(world.Right)
			want(t, "striders where it was left", striders(r), 1)
			r.Until(200, world.Right, func() bool {
				mount, _ := components.Mount.First(r.World)
				return mount.Body.Box().Overlaps(r.Player(0).Body.Box())
			})
			r.Play("1 use; 2")
			travel(world.Left)
			want(t, "striders back at "+home, striders(r), 1)
			want(t, "riding", rides(r), true)
		})
	}
}

func TestALiftIsRememberedAtItsFloor(t *testing.T) {
	f := house([]string{`platform, name: lift, at: [10, 4], components: {Remembered: {place: true},
		Path: {points: [[0, 2], [0, 4]], idle: true},
		Rules: [{when: {pressed: up}, do: [{follow_path: 1}]}]}`}, nil)
	r := f.start(t, "hall")
	r.Play("1 up; 60")
	r, _ = f.resume(t, "hall", r.World)
	r.Watch("60", func() { want(t, "its height", r.Body("lift").Pos.Y, 6) })
}

func TestAPulleyCrossesAnEdge(t *testing.T) {
	f := freeProject(open("A", 0, 0, false, hero(10), thing{class: "wide_lift", id: "2", x: 15, y: 1}), open("B", 20, 0, false))
	f["archetypes/a.yaml"] = "wide_lift: {extends: balance_lift, resizable: false}"
	r := f.start(t, "w")
	r.Until(200, world.Right, func() bool { return r.Level().Room == "w/B" })
	r.Play("50")
	want(t, "pans", components.Link.Count(r.World), 2)
	components.Link.Each(r.World, func(pan *world.Entity, _ *components.LinkData) {
		want(t, "a pan hangs level", pan.Body.Pos.Y > 4.2 && pan.Body.Pos.Y < 4.3, true)
	})
}

func TestWhatStandsOnAFerryIsStillOnItWhenItsRoomIsEntered(t *testing.T) {
	f := freeProject(open("A", 0, 0, false, hero(10)),
		open("B", 20, 0, false, thing{class: "ferry", id: "2", x: 3, y: 4}, thing{class: "gem", id: "3", x: 3, y: 5}))
	f["archetypes/a.yaml"] = "ferry: {extends: platform, resizable: false, components: {Body: {size: [4, 1]}, Path: {points: [[9, 0]], speed: 3}}}"
	r := f.start(t, "w")
	r.Until(200, world.Right, func() bool { return r.Level().Room == "w/B" })
	r.Play("10")
	gap := r.Body("gem").Pos.Sub(r.Body("ferry").Pos)
	want(t, "the gem is on it", r.Body("ferry").Pos.X > 6 && gap.Sub(physics.Vec{Y: 1}).Within(0.1), true)
}

// Otherwise a third room could borrow it later, where it was placed.
func TestAFerryIsBorrowedWithASpringThatIsOutOfReach(t *testing.T) {
	f := freeProject(open("A", 0, 0, false, hero(10)),
		open("B", 20, 0, false, thing{class: "ferry", id: "2", x: 7, y: 4}, thing{class: "spring", id: "3", x: 12, y: 5}))
	f["archetypes/a.yaml"] = "ferry: {extends: platform, resizable: false, components: {Body: {size: [12, 1]}, Path: {points: [[0, 3]]}}}"
	r := f.start(t, "w")
	r.Play("20")
	want(t, "the spring is on it", r.Body("ferry").Pos.Y > 4.5 && r.Body("spring").RestsOn(r.Body("ferry").Box()), true)
}

func TestCrossingAnEdgeDoesNotBringBackAJointedPropThatHasJustBroken(t *testing.T) {
	f := freeProject(open("A", 0, 0, false, hero(15)), open("B", 20, 0, false, thing{class: "hung", id: "2", x: 3, y: 6}))
	f["archetypes/a.yaml"] = "hung: {extends: box, resizable: false, components: {Joints: [pivot]}}"
	r := f.start(t, "w")
	r.Play("2")
	r.Despawn(r.Entity("hung"))
	r.Until(200, world.Right, func() bool { return r.Level().Room == "w/B" })
	want(t, "props", components.Prop.Count(r.World), 0)
}
