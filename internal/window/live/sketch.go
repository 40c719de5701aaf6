package live

import (
	"image/color"
	"math"

	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// leap is a move in one tick, in tiles, that can only be a teleport.
	leap = 3
	// A line leaves out the points that are within straying of it, up to longestLine tiles.
	straying, longestLine = 0.03, 8
)

// ink is how one kind of thing is drawn, and its name in the legend.
type ink struct {
	name   string
	colour color.RGBA
	width  float64
}

var (
	routeInk    = ink{"route", color.RGBA{0x4d, 0xb8, 0xff, 0xff}, 2}
	hardInk     = ink{"hard place", color.RGBA{0xd0, 0x84, 0xff, 0xff}, 2}
	trapInk     = ink{"trap", ui.Coral, 2}
	missedInk   = ink{"gem", ui.Gold, 2}
	standingInk = ink{"standing", ui.Paper, 1}
	runningInk  = ink{"running", ui.Gold, 1}
	airJumpInk  = ink{"air jump", ui.Mint, 1}
	skillColour = color.RGBA{0xff, 0x7a, 0xc0, 0xff}
)

// sketch is what is drawn over one room. It is made in the background, so that a frame has only to pick what it shows.
type sketch struct {
	tints []physics.Box
	lines []line
	ends  []end
	pins  []pin
}

type line struct {
	from, to physics.Vec
	ink      ink
}

// end is where an arc ends.
type end struct {
	at    physics.Vec
	ink   ink
	fatal bool
}

// pin is a frame with a label.
type pin struct {
	at    physics.Vec
	label string
	ink   ink
}

// addPath draws a point for each tick with as few lines as will do.
func (s *sketch) addPath(path []physics.Vec, pen ink) {
	leaps := func(to int) bool { return path[to].Sub(path[to-1]).Len() > leap }
	for from := 0; from+1 < len(path); {
		to := from + 1
		if !leaps(to) {
			for to+1 < len(path) && !leaps(to+1) && straight(path[from:to+2]) {
				to++
			}
			s.lines = append(s.lines, line{path[from], path[to], pen})
		}
		from = to
	}
}

// straight reports whether one line can stand for a path.
func straight(path []physics.Vec) bool {
	way := path[len(path)-1].Sub(path[0])
	length := way.Len()
	for _, p := range path {
		offset := p.Sub(path[0])
		if math.Abs(offset.X*way.Y-offset.Y*way.X) > straying*length || offset.Len() > length+straying {
			return false
		}
	}
	return length <= longestLine
}

// tint marks a tile of a trap, as part of the last box if it goes on from that.
func (s *sketch) tint(tile physics.Box) {
	last := len(s.tints) - 1
	if last >= 0 && s.tints[last].Min.Y == tile.Min.Y && s.tints[last].Max.X == tile.Min.X {
		s.tints[last].Max = tile.Max
		return
	}
	s.tints = append(s.tints, tile)
}
