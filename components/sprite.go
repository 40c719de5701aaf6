package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Sprite draws an entity from a sheet.
var Sprite = declare[SpriteData]("Sprite", "Draws it from a sheet, flipped with its facing.")

// SpriteData is the struct of [Sprite].
type SpriteData struct {
	Sheet  string      `yaml:"sheet" ref:"sprite" doc:"The name of a PNG in assets/sprites, without its ending."`
	Offset physics.Vec `yaml:"offset" range:"-100,100" doc:"Shifts the picture from the body's bottom centre."`
	Scale  float64     `yaml:"scale" default:"1" range:"0.01,100" doc:"Enlarges the picture about its bottom centre. The body stays as it is."`
	Layer  int32       `yaml:"layer" range:"-100,100" doc:"Higher layers draw in front. Terrain is in front of those below 0."`
	Fit    bool        `yaml:"fit" doc:"Repeats the picture's middle to fill the body, for platforms of any size."`
	Turns  bool        `yaml:"turns" doc:"Turns the picture about the body's middle, to point the way that it flies. Draw it pointing right."`

	// Playing, unless empty, is an animation that replaces the usual one, since the tick Since.
	Playing string `keep:"true"`
	Since   int
}

// Recalled implements [world.Recaller]. A door that was opened long ago isn't seen to open again.
func (s *SpriteData) Recalled(w *world.World, _ *world.Entity) {
	const longAgo = 60
	if s.Playing != "" {
		s.Since = w.Tick() - w.Ticks(longAgo)
	}
}

// Play starts an animation on e, which holds until another replaces it. An empty name goes back to the usual ones.
func Play(w *world.World, e *world.Entity, animation string) {
	if s := Sprite.GetEvenOff(e); s != nil && (animation != "" || s.Playing != "") {
		s.Playing, s.Since = animation, w.Tick()
	}
}

// Animation returns what e should be seen doing, and since which tick.
func Animation(e *world.Entity) (name string, since int) {
	if s := Sprite.Get(e); s != nil && s.Playing != "" {
		return s.Playing, s.Since
	}
	if m := Motor.Get(e); m != nil {
		return string(m.Move), m.MoveSince
	}
	if e.Body.Vel.X != 0 {
		return string(Running), 0
	}
	return string(Idle), 0
}
