package menus

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

type gameOverScreen struct {
	*shell.Shell
	menu ui.Menu
	age  time.Duration
}

func (g rows) gameOverItems() []view.MenuItem {
	return []view.MenuItem{
		shell.MenuItem(shell.GameOverName, "continue",
			g.Restarter(shell.Button(lang.Mark("Continue"), func(*view.Session) { level.Of(g.Shell).GoOn() }))),
		shell.MenuItem(shell.GameOverName, "levels", g.wayOutItem),
	}
}

// NewGameOver returns the screen of the open level's game over.
func NewGameOver(g *shell.Shell) shell.Screen {
	s := &gameOverScreen{Shell: g}
	g.FillBoard(&s.menu, shell.GameOverName, outcomeTop())
	return s
}

func (*gameOverScreen) Name() string { return lang.Text("Game over") }

func (s *gameOverScreen) Update(f controls.Frame, dt time.Duration) {
	if s.age += dt; s.age >= shell.ResultsDelay {
		s.FillBoard(&s.menu, shell.GameOverName, outcomeTop())
		s.Drive(&s.menu, f, func() { s.Session.Open(shell.LevelsName) })
	}
}

func (s *gameOverScreen) Draw(dst *ebiten.Image) {
	a := s.Play.Attempt
	s.DrawBehind(dst)
	ui.Fill(dst, dst.Bounds(), ui.Faded(ui.Ink, min(s.age.Seconds(), 0.5)))
	panel := drawOutcome(dst, s.Shell, lang.Text("Game over"))
	if feet := image.Pt(display.Centre, panel.Max.Y-54); panel.Dy() >= 120 {
		s.Art.DrawGround(dst, a.Level.Theme, ui.Box(feet.X-32, feet.Y, 64, 16))
		if player, _ := components.FirstPlayer(a.World); player != nil && s.SheetOf(player.Archetype()) != "" {
			s.Art.DrawStanding(dst, s.SheetOf(player.Archetype()), "idle", s.Seconds, feet, false)
		}
	}
	if s.CanRestart() {
		ui.Write(dst, whereFrom(a), ui.Centred(panel.Max.Y-32, panel.Dx()-16, 2*text.LineHeight),
			text.Style{Color: ui.Mist, Align: text.Centre})
	}
	shell.DrawBoard(dst, &s.menu)
	s.MenuHints(dst, lang.Text("Your finished levels and records stay."))
}

// whereFrom says how play goes on.
func whereFrom(a *play.Attempt) string {
	lives := components.LivesOf(a.World)
	switch several := lives != nil && lives.Count > 1; {
	case several && a.HasJourney():
		return lang.Plural("Continue from your checkpoint, with {n} life.", "Continue from your checkpoint, with {n} lives.", lives.Count)
	case several:
		return lang.Plural("Continue from the start of the level, with {n} life.",
			"Continue from the start of the level, with {n} lives.", lives.Count)
	case a.HasJourney():
		return lang.Text("Continue from your checkpoint.")
	}
	return lang.Text("Continue from the start of the level.")
}
