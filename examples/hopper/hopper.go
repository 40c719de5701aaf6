// Package hopper is an enemy written in Go: it rests, crouches, and hops toward the player.
package hopper

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Data is a hopper's settings, which have yaml tags, and its state, which has none.
type Data struct {
	Hop    physics.Vec `yaml:"hop" default:"[5, 18]" range:"0,100" doc:"Its speed as it leaves the ground, ahead and up."`
	Rest   float64     `yaml:"rest" default:"1" range:"0,60" doc:"Seconds between a landing and the next hop."`
	Crouch float64     `yaml:"crouch" default:"0.3" range:"0,60" doc:"How much of the rest it spends in warning."`

	Stood int // ticks since it landed
}

// Hopper is the component, and Hopped its event.
var (
	Hopper = world.NewComponent[Data]("Hopper", "Hops toward the player.", components.Gravity)
	Hopped = world.NewEvent[components.None]("hopped", "It left the ground.")
)

//go:embed archetypes levels
var content embed.FS

// Plugin adds the hopper to a game.
var Plugin = ledge.Plugin{
	Name:       "hopper",
	Components: []world.AnyComponent{Hopper},
	Systems:    []world.System{{Name: "hop", Before: "gravity", Run: hop}},
	Events:     []world.AnyEvent{Hopped},
	Content:    content,
}

func hop(w *world.World) {
	Hopper.Each(w, func(e *world.Entity, hopper *Data) {
		body := e.Body
		if !components.Alive(e) || !body.Grounded {
			return
		}
		body.Vel.X = 0
		hopper.Stood++
		switch {
		case hopper.Stood > w.Ticks(hopper.Rest):
			player := components.NearestPlayer(w, body.Centre())
			if player != nil && player.Body.Pos.X != body.Pos.X {
				body.Facing = physics.SideOf(player.Body.Pos.X - body.Pos.X)
			}
			hopper.Stood, body.Vel = 0, physics.Vec{X: body.Facing.Times(hopper.Hop.X), Y: hopper.Hop.Y}
			components.Play(w, e, "jump")
			Hopped.Emit(w, e, components.None{})
		case hopper.Stood == 1:
			components.Play(w, e, "")
		case hopper.Stood == w.Ticks(hopper.Rest-hopper.Crouch):
			components.Play(w, e, "warn")
		}
	})
}
