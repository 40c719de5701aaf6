package render

import (
	"image"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// drawCounters draws those that stand over their own entities.
func (f *Shot) drawCounters() {
	const width, height, lift = 24, 3, 8
	for _, e := range f.near {
		c := components.Counter.Get(e.Entity)
		if c == nil || !c.Over || e.Body.Off {
			continue
		}
		value := c.Variable.Of(f.world, e.Entity)
		display.From(f.overHead(e.Body, e.Body.Size.Y/2), func(over image.Point) {
			over.Y -= int(e.Body.Up()) * lift
			switch {
			case value == 0 && c.HideZero:
			case c.Full == 0:
				figure := strings.TrimSpace(lang.Text(c.Label) + " " + strconv.Itoa(value))
				text.Draw(f.dst, figure, over.X, over.Y-lift, text.Style{Color: paper, Outline: ink, Align: text.Centre})
			default:
				bar := image.Rect(-width/2, 0, width/2, height).Add(over)
				ui.Fill(f.dst, bar.Inset(-1), ink)
				bar.Max.X = bar.Min.X + width*min(max(value, 0), c.Full)/c.Full
				ui.Fill(f.dst, bar, gold)
			}
		})
	}
}
