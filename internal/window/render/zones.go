package render

import (
	"image"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// confine gives the camera the zone that holds in this tick.
func (s *Scene) confine() { s.camera.Confine(s.zone(), s.world.Dt()) }

// directed returns the zone of what a rule has pointed the view at, or else of a view that scrolls.
func (s *Scene) directed() (found camera.Zone) {
	const scrollSeconds = 0.6
	if show := engine.Shows.Peek(s.world); show.Focus != 0 {
		return camera.Zone{ID: -show.Focus, Box: physics.Box{Min: show.At, Max: show.At}, Seconds: show.Seconds}
	}
	components.Scroll.Each(s.world, func(e *world.Entity, scroll *components.ScrollData) {
		if scroll.Holds() && components.Alive(e) {
			found = camera.Zone{ID: int(e.ID), Box: scroll.View, Seconds: scrollSeconds}
		}
	})
	return found
}

// zone returns that, or else the smallest of the zones that hold and have every watched body inside.
func (s *Scene) zone() (found camera.Zone) {
	if found = s.directed(); found.ID != 0 {
		return found
	}
	area := func(b physics.Box) float64 { return (b.Max.X - b.Min.X) * (b.Max.Y - b.Min.Y) }
	var watched []physics.Vec
	components.CameraZone.Each(s.world, func(e *world.Entity, zone *components.CameraZoneData) {
		if watched == nil {
			watched = s.watched()
		}
		box := e.Body.Box()
		outside := func(p physics.Vec) bool {
			return p.X < box.Min.X || p.X > box.Max.X || p.Y < box.Min.Y || p.Y > box.Max.Y
		}
		if len(watched) == 0 || slices.ContainsFunc(watched, outside) || !holds(s.world, e, zone) {
			return
		}
		if found.ID == 0 || area(box) < area(found.Box) {
			found = camera.Zone{ID: int(e.ID), Box: box, Seconds: zone.Seconds}
		}
	})
	return found
}

// watched returns the middles of what the view must show: its target, or all the living players of a party.
func (s *Scene) watched() (all []physics.Vec) {
	if s.world.Coop() && coop.Leader(s.world) != nil {
		for e := range components.Players(s.world) {
			if components.Alive(e) {
				all = append(all, e.Body.Centre())
			}
		}
	} else if target, ok := s.target(); ok {
		all = append(all, target.Body.Centre())
	}
	return all
}

func holds(w *world.World, self *world.Entity, zone *components.CameraZoneData) bool {
	if zone.While != "" && zone.While.Of(w, self) == 0 {
		return false
	}
	who, c := brain.Who{Is: zone.Alive}, brain.Context{World: w, Entity: self, Body: self.Body}
	lives := func(e *world.Entity) bool { return who.Matches(c, e) && components.Alive(e) }
	return zone.Alive == "" || slices.ContainsFunc(w.Entities(), lives)
}

// View returns the pixels of the level that are in view after the last tick.
func (s *Scene) View() image.Rectangle { return s.camera.View(1) }
