package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/world"
)

// The overlay's panels start under the HUD, with rows set closer than prose.
const (
	panelTop  = 24
	rowHeight = 10
)

// systemTimes keeps a running mean of how long each system takes.
type systemTimes struct {
	on      bool
	last    time.Time
	next    int
	systems []systemTime
}

type systemTime struct {
	name   string
	micros float64
}

func (t *systemTimes) watch(w *world.World, on bool) {
	if on == t.on {
		return
	}
	*t = (systemTimes{on: on})
	if on {
		engine.World.Observe(w, t.observe)
	} else {
		engine.World.Observe(w, nil)
	}
}

func (t *systemTimes) observe(system string) {
	const weight = 0.05 // of the newest tick, low enough that the figures can be read
	began := t.last
	t.last = time.Now()
	if system == "" {
		t.next = 0
		return
	}
	micros := t.last.Sub(began).Seconds() * 1e6
	if t.next == len(t.systems) {
		t.systems = append(t.systems, systemTime{system, micros})
	}
	t.systems[t.next].micros += (micros - t.systems[t.next].micros) * weight
	t.next++
}

func (f *Shot) drawTimes() {
	const width, mostSystems = 116, 16
	total := 0.0
	for _, s := range f.times.systems {
		total += s.micros
	}
	rows := [][2]string{
		{fmt.Sprintf("tick %d", f.world.Tick()), fmt.Sprintf("%.0f fps", ebiten.ActualFPS())},
		{"entities", fmt.Sprint(len(f.world.Entities()))},
		{"all systems", fmt.Sprintf("%.0f µs", total)},
	}
	// The slowest are named, in the order that they run, and the others share a row.
	heading, shown := len(rows), slices.Clone(f.times.systems)
	if room := min((display.Height-panelTop-28)/rowHeight-heading, mostSystems); len(shown) > room {
		slowest := slices.SortedStableFunc(slices.Values(shown), func(a, b systemTime) int { return cmp.Compare(b.micros, a.micros) })
		others := systemTime{name: fmt.Sprint(len(shown)-room+1, " others")}
		for _, s := range slowest[room-1:] {
			others.micros += s.micros
		}
		shown = append(slices.DeleteFunc(shown, func(s systemTime) bool { return !slices.Contains(slowest[:room-1], s) }), others)
	}
	for _, s := range shown {
		rows = append(rows, [2]string{s.name, fmt.Sprintf("%.1f", s.micros)})
	}
	box := image.Rect(0, 0, width, len(rows)*rowHeight+6).Add(image.Pt(display.Width-width-2, panelTop))
	panel(f.dst, box, ink)
	for i, row := range rows {
		y, style := box.Min.Y+1+i*rowHeight, text.Style{Color: gold}
		if i >= heading {
			share := int((width - 8) * shown[i-heading].micros / max(total, 1))
			ui.Fill(f.dst, image.Rect(0, 2, share, rowHeight+1).Add(image.Pt(box.Min.X+4, y)), slate)
			style.Color = paper
		}
		text.Draw(f.dst, row[0], box.Min.X+4, y, style)
		style.Align = text.Right
		text.Draw(f.dst, row[1], box.Max.X-4, y, style)
	}
}
