package menus

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const gameOverTop = 228

type gameOverScreen struct {
	*shell.Shell
	menu ui.Menu
	age  time.Duration
}

func (g rows) gameOverItems() []view.MenuItem {
	return []view.MenuItem{
		shell.MenuItem(shell.GameOverName, "continue", shell.Button("Continue", func(*view.Session) { level.Of(g.Shell).GoOn() })),
		shell.MenuItem(shell.GameOverName, "levels", g.wayOutItem),
	}
}

// NewGameOver returns the screen of the open level's game over.
func NewGameOver(g *shell.Shell) shell.Screen {
	s := &gameOverScreen{Shell: g}
	g.FillBoard(&s.menu, shell.GameOverName, gameOverTop)
	return s
}

func (*gameOverScreen) Name() string { return "Game over" }

func (s *gameOverScreen) Update(f controls.Frame, dt time.Duration) {
	if s.age += dt; s.age >= shell.ResultsDelay {
		s.FillBoard(&s.menu, shell.GameOverName, gameOverTop)
		s.Drive(&s.menu, f, func() { s.Session.Open(shell.LevelsName) })
	}
}

func (s *gameOverScreen) Draw(dst *ebiten.Image) {
	a := s.Play.Attempt
	s.DrawBehind(dst)
	ui.Fill(dst, dst.Bounds(), ui.Faded(ui.Ink, min(s.age.Seconds(), 0.5)))
	ui.Heading(dst, "Game over", shell.Centre, 18, 4)
	panel := ui.Box(shell.Centre-160, 76, 320, 134)
	ui.Panel(dst, panel)
	text.Draw(dst, ui.Fit(a.Level.Name, 140), shell.Centre, panel.Min.Y+8, text.Style{Color: ui.Paper, Scale: 2, Align: text.Centre})
	feet := image.Pt(shell.Centre, panel.Min.Y+80)
	s.Art.DrawGround(dst, a.Level.Theme, ui.Box(feet.X-32, feet.Y, 64, 16))
	if player, _ := components.FirstPlayer(a.World); player != nil && s.SheetOf(player.Archetype()) != "" {
		s.Art.DrawStanding(dst, s.SheetOf(player.Archetype()), "idle", s.Seconds, feet, false)
	}
	words := "Continue from the start of the level"
	if a.HasJourney() {
		words = "Continue from your checkpoint"
	}
	if lives := components.LivesOf(a.World); lives != nil && lives.Count > 1 {
		words += fmt.Sprintf(", with %d lives", lives.Count)
	}
	text.Draw(dst, words+".", shell.Centre, panel.Max.Y-26, text.Style{Color: ui.Mist, Align: text.Centre})
	shell.DrawBoard(dst, &s.menu)
	s.MenuHints(dst, "Your finished levels and records stay.")
}
