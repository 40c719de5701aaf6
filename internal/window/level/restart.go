package level

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

const (
	// restartHold is how long the control must be held, so that a slip doesn't throw a run away.
	restartHold = 700 * time.Millisecond
	// restartAdvice is how long the advice to hold it stays after a shorter press.
	restartAdvice = 1200 * time.Millisecond
)

// hold is a press of the restart control.
type hold struct {
	down         bool
	held, advice time.Duration
}

// update reports whether the hold is complete. Only a new press begins one.
func (h *hold) update(f controls.Frame, dt time.Duration) bool {
	switch {
	case f.Pressed.Has(controls.Restart):
		*h = hold{down: true, advice: restartAdvice}
	case h.down && f.Held.Has(controls.Restart):
		h.held += dt
	default:
		*h = hold{advice: max(h.advice-dt, 0)}
	}
	return h.held >= restartHold
}

func (p *Screen) drawRestart(dst *ebiten.Image) {
	if p.restarting.advice == 0 {
		return
	}
	words := lang.Text("Hold {key} to restart the level", p.Label(controls.Restart))
	box := ui.Centred(56, text.Width(words)+20, 30)
	width := box.Dx() - 20
	display.Note(display.Notice, box, "")
	ui.Rounded(dst, box, 3, ui.Faded(ui.Ink, 0.85))
	ui.Write(dst, words, ui.Centred(box.Min.Y+4, width, text.LineHeight), text.Style{Color: ui.Paper, Align: text.Centre})
	bar := ui.Box(box.Min.X+10, box.Max.Y-10, width, 4)
	ui.Fill(dst, bar, ui.Slate)
	bar.Max.X = bar.Min.X + int(float64(width)*min(p.restarting.held.Seconds()/restartHold.Seconds(), 1))
	ui.Fill(dst, bar, ui.Gold)
}

// Restart begins the level again. It asks first if that would forget a journey.
func (p *Screen) Restart() {
	begin := func() {
		p.Wipe.Start(func() { p.Fail(began(p.Shell, p.Play.Restart(startingParty(p.Shell, p.Again)))) })
	}
	if p.Play.Guest() {
		Refuse(p.Shell, play.ErrGuest)
	} else if p.HasJourney() {
		p.Ask(lang.Text("Restart?"), lang.Text("Restart from the first room"), begin, lang.Text("Every room forgets what you did in it."),
			lang.Text("Your records stay."))
	} else {
		begin()
	}
}
