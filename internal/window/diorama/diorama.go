// Package diorama is a small level that plays itself behind the menus, so each style is shown as it really moves.
package diorama

import (
	_ "embed"
	"time"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/clock"
	"github.com/ledge-engine/ledge/world"
)

//go:embed diorama.yaml
var dioramaLevel []byte

// Diorama is that level, running.
type Diorama struct {
	Level *content.Level
	World *world.World
	clock clock.Clock
}

// New starts it with an archetype as its player, in a theme. Either may be empty.
func New(library *content.Library, style, theme string) (*Diorama, error) {
	level, problems := library.ParseLevel("diorama.yaml", dioramaLevel)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	level, err := level.As(style)
	if err != nil {
		return nil, err
	}
	level.Theme = theme
	return &Diorama{Level: level, World: level.NewWorld(world.DefaultTPS, 0)}, nil
}

// Update lets dt pass, and calls stepped after each tick.
func (d *Diorama) Update(dt time.Duration, stepped func()) {
	for range d.clock.Advance(dt, world.DefaultTPS) {
		d.World.Step(d.input())
		stepped()
	}
}

// Alpha returns how far time has gone into the next tick.
func (d *Diorama) Alpha() float64 { return d.clock.Alpha() }

// input rests, leaps right, rests, and runs back.
func (d *Diorama) input() (held world.Input) {
	const loop, home, away = 300, 3.5, 11
	player, _ := components.FirstPlayer(d.World)
	if player == nil {
		return 0
	}
	switch t, x := d.World.Tick()%loop, player.Body.Pos.X; {
	case t >= 40 && t < 150:
		if x < away {
			held = world.Right
		}
		if t >= 46 && t < 100 {
			held |= world.Jump
		}
	case t >= 200 && x > home:
		held = world.Left
	}
	return held
}
