package window

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/game/clock"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/world"
)

//go:embed diorama.yaml
var dioramaLevel []byte

// diorama is a small level that plays itself behind the menus, so each style is shown as it really moves.
type diorama struct {
	style string
	world *world.World
	scene *render.Scene
	clock clock.Clock
}

// stageDiorama starts it afresh, unless it is showing this style already.
func (g *game) stageDiorama(style string) {
	if g.diorama != nil && g.diorama.style == style {
		return
	}
	g.diorama = &diorama{style: style}
	level, problems := g.Library.ParseLevel("diorama.yaml", dioramaLevel)
	err := problems.Err()
	// It looks like the campaign's first level, and has that level's player if there is no style.
	var first *content.Level
	if route := g.route(); len(route) > 0 {
		first, _ = g.Library.Level(route[0])
	}
	if first != nil {
		style = playedAs(first, style)
	}
	if err == nil {
		level, err = level.As(style)
	}
	if err != nil {
		g.fail(fmt.Errorf("the scene behind the menus can't be shown: %w", err))
		return
	}
	if first != nil {
		level.Theme = first.Theme
	}
	g.diorama.world = level.NewWorld(world.DefaultTPS, 0)
	g.diorama.scene = newScene(g.art, level, g.diorama.world)
}

func (d *diorama) update(dt time.Duration) {
	if d.world == nil {
		return
	}
	d.scene.Options.ReduceShake, d.scene.Options.ReduceFlashing = true, true
	for range d.clock.Advance(dt, world.DefaultTPS) {
		d.world.Step(d.input())
		d.scene.Tick(render.Controls{})
	}
}

// input rests, leaps right, rests, and runs back.
func (d *diorama) input() (held world.Input) {
	const loop, home, away = 300, 3.5, 11
	player, _ := components.FirstPlayer(d.world)
	if player == nil {
		return 0
	}
	switch t, x := d.world.Tick()%loop, player.Body.Pos.X; {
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

func (d *diorama) draw(dst *ebiten.Image) {
	if d.scene != nil {
		d.scene.Draw(dst, d.clock.Alpha())
	}
}
