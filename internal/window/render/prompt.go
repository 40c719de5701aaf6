package render

import (
	"cmp"
	"image"
	"image/color"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	promptWidth   = 220 // points
	promptLines   = 12
	promptBytes   = 4000 // which keeps a text that is far too long quick to wrap
	promptLift    = 1.5  // tiles over the sign, which clears the player's head
	promptOpening = 0.1  // seconds
)

var actionInBraces = regexp.MustCompile(`\{\w+\}`)

// shownPrompt is the sign that is speaking.
type shownPrompt struct {
	id    world.ID
	since float64
}

// nearestPrompt returns the nearest entity whose prompt is in range of a player, or nil, and that player.
func (s *Scene) nearestPrompt() (nearest, reader *world.Entity) {
	if _, talking := brain.Talking(s.world); talking || engine.Shows.Peek(s.world).On {
		return nil, nil
	}
	least := 0.0
	for _, e := range s.near {
		prompt := components.Prompt.Get(e.Entity)
		if prompt == nil || components.RiderOf(s.world, e.Entity) != nil {
			continue
		}
		for player := range components.Players(s.world) {
			gap := e.Body.Pos.Sub(player.Body.Pos)
			if e.ID == s.prompt.id && !player.Body.Standing() {
				gap.Y = 0 // a jump doesn't close the sign that is being read
			}
			d := gap.Len()
			if d <= prompt.Range && prompt.TextFor(s.world, player) != "" && (nearest == nil || d < least) && !waiting(s.world, player) {
				nearest, reader, least = e.Entity, player, d
			}
		}
	}
	return nearest, reader
}

// isMute reports whether e is a sign whose needs leave it nothing to say to any player.
func isMute(w *world.World, e *world.Entity) bool {
	prompt := components.Prompt.Get(e)
	if prompt == nil || !prompt.Conditional() {
		return false
	}
	for player := range components.Players(w) {
		if prompt.TextFor(w, player) != "" {
			return false
		}
	}
	return true
}

// keysOf returns what names a player's own keys.
func (s *Scene) keysOf(player *world.Entity) func(action string) string {
	if !s.world.Coop() || s.Options.KeyOf == nil {
		return s.Options.KeyName
	}
	return func(action string) string { return s.Options.KeyOf(components.Player.GetEvenOff(player).Slot, action) }
}

// WithKeys replaces each {action} with the player's key for it. It also returns where in the result each key lies.
func WithKeys(prompt string, keyName func(action string) string) (said string, keys [][2]int) {
	if keyName == nil {
		return prompt, nil
	}
	var out strings.Builder
	done := 0
	for _, match := range actionInBraces.FindAllStringIndex(prompt, -1) {
		if key := keyName(strings.ToLower(prompt[match[0]+1 : match[1]-1])); key != "" {
			out.WriteString(prompt[done:match[0]])
			keys, done = append(keys, [2]int{out.Len(), out.Len() + len(key)}), match[1]
			out.WriteString(key)
		}
	}
	return out.String() + prompt[done:], keys
}

func (f *Shot) drawPrompt() {
	sign, reader := f.nearestPrompt()
	if sign == nil {
		f.prompt = shownPrompt{}
		return
	}
	if sign.ID != f.prompt.id {
		f.prompt = shownPrompt{sign.ID, f.seconds}
	}
	source := strings.TrimSpace(lang.Spoken(f.world, components.Prompt.Get(sign).TextFor(f.world, reader), sign, reader))
	// Wrapping joins accents to their letters, which must not move the keys.
	source = norm.NFC.String(strings.ToValidUTF8(source[:min(len(source), promptBytes)], ""))
	said, keys := WithKeys(source, f.keysOf(reader))
	display.From(f.overHead(sign.Body, promptLift), func(tip image.Point) { f.drawBubble(said, keys, tip, int(sign.Body.Up()), reader) })
}

// drawBubble draws a sign's words over a point, or under it if up is -1.
func (f *Shot) drawBubble(said string, keys [][2]int, tip image.Point, up int, reader *world.Entity) {
	lines := text.Wrap(said, promptWidth)
	top := ui.Down(24, 2) // a small screen has no room beside the HUD
	most := min((display.Height-top-10)/text.Pitch(said), promptLines)
	if len(lines) > most {
		lines = ui.Paged(text.Wrap(said, ui.Centred(0, 2*promptWidth, 0).Dx()-14), most, max(f.seconds-f.prompt.since, 0))
	}
	tip.Y += up * int(5*max(1-(f.seconds-f.prompt.since)/promptOpening, 0))
	pitch := text.Pitch(said)
	size := image.Pt(text.Width(strings.Join(lines, "\n"))+14, len(lines)*pitch+7)
	above := image.Rectangle{Max: size}.Add(image.Pt(
		min(max(tip.X-size.X/2, 2), display.Width-size.X-2), min(max(tip.Y-max(up, 0)*size.Y, top), display.Height-size.Y-2)))
	box := ui.Aside(above, f.Covered)
	rim := *cmp.Or(colourOf(f.world, reader), &ui.SignText)
	// A jump behind the words must not go out of sight.
	ground := color.Color(ui.Sign)
	for player := range components.Players(f.world) {
		if f.onScreen(f.place(player.Body).Add(physics.Vec{Y: 1})).In(display.Pixels(box).Inset(-display.Tile)) {
			ground = ui.Faded(ui.Sign, 0.74)
		}
	}
	ui.Fill(f.dst, box.Inset(1), ground)
	display.Note(display.Notice, box, "")
	outline(ui.Fill, f.dst, box, 1, rim)
	for row := 0; row < 3 && box == above; row++ {
		y := box.Max.Y + row
		if up < 0 {
			y = box.Min.Y - 1 - row
		}
		ui.Fill(f.dst, image.Rect(tip.X-3+row, y, tip.X+3-row, y+1), rim)
	}

	start := 0
	for i, line := range lines {
		start += max(strings.Index(said[start:], line), 0)
		x, y := box.Min.X+(size.X-text.Width(line))/2, box.Min.Y+3+(pitch-text.LineHeight)/2+i*pitch
		style := text.Style{Color: ui.SignText, Mark: ui.SignKey}
		for _, key := range keys {
			style.Marked = append(style.Marked, [2]int{key[0] - start, key[1] - start})
		}
		text.Draw(f.dst, line, x, y, style)
		start = min(start+len(line), len(said))
	}
}
