package ui

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
)

const (
	mostNotices = 3
	mostLines   = 8
)

type notice struct {
	message string
	colour  color.Color
	left    time.Duration
}

// Notices are messages that lie over every screen for as long as it takes to read them.
type Notices struct {
	// Standing is an error that stays until it is cleared.
	Standing string

	passing []notice
}

// Show adds a message with a stripe of this colour.
func (n *Notices) Show(message string, colour color.Color) {
	n.passing = slices.DeleteFunc(n.passing, func(old notice) bool { return old.message == message })
	reading := min(1500*time.Millisecond+time.Duration(len(message))*50*time.Millisecond, 12*time.Second)
	n.passing = append(n.passing[max(len(n.passing)-mostNotices+1, 0):], notice{message, colour, reading})
}

// Showing reports whether a message is still up.
func (n *Notices) Showing(message string) bool {
	return slices.ContainsFunc(n.passing, func(old notice) bool { return old.message == message })
}

// Update lets dt pass.
func (n *Notices) Update(dt time.Duration) {
	for i := range n.passing {
		n.passing[i].left -= dt
	}
	n.passing = slices.DeleteFunc(n.passing, func(old notice) bool { return old.left <= 0 })
}

// Draw stacks the messages down from under the HUD, as the player is more often low in the view.
// They keep clear of what is covered.
func (n *Notices) Draw(dst *ebiten.Image, covered []image.Rectangle) {
	top, right := 28, display.Width
	for _, c := range covered {
		if c.Min.Y < display.Height/3 && c.Max.Y > top && c.Min.X > display.Width/2 {
			right = min(right, c.Min.X)
		}
	}
	if n.Standing != "" {
		top = notice{message: n.Standing, colour: Coral}.draw(dst, top, right)
	}
	for _, one := range n.passing {
		if top < display.Height-2*text.LineHeight {
			top = one.draw(dst, top, right)
		}
	}
}

func (n notice) draw(dst *ebiten.Image, top, right int) int {
	const margin = 12
	var lines []string
	pitch := text.Pitch(n.message)
	most := max(min((display.Height-top-10)/pitch, mostLines), 1)
	for line := range strings.Lines(n.message) {
		lines = append(lines, text.Wrap(strings.TrimSpace(line), right-4*margin)...)
		if len(lines) > most {
			lines = append(lines[:most-1], "…")
			break
		}
	}
	width := 0
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	height := len(lines)*pitch + 9
	box := Box(margin, top, width+22, height)
	display.Note(display.Notice, box, "")
	Rounded(dst, box.Inset(-1), 3, Slate)
	Rounded(dst, box, 2, Ink)
	Fill(dst, Box(box.Min.X+4, box.Min.Y+4, 3, height-8), n.colour)
	text.Prose(dst, lines, Box(box.Min.X+13, box.Min.Y+4, width, height), pitch, text.Style{Color: Paper})
	return box.Max.Y + 4
}
