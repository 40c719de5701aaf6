package live

import (
	"fmt"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/physics"
)

// mostHard is how many of the hardest places are marked.
const mostHard = 5

// findings are a report, made ready to draw.
type findings struct {
	rooms map[string]*sketch
	// found is what it has to say so far, and doing what it is busy with.
	found, doing string
	// worrying is set if it has found something to mend.
	worrying bool
}

func findingsOf(r audit.Report, tps int) findings {
	f := findings{rooms: map[string]*sketch{}, found: summary(r, tps), worrying: r.Failed() || r.Gems != nil && !r.Gems.Found}
	f.addPath(r.Route, routeInk)
	if r.Finish != nil && !r.Finish.Found && len(r.Route) > 0 {
		f.addPin(r.Route[len(r.Route)-1], "got this far", routeInk)
	}
	for i := 0; r.Difficulty != nil && i < min(len(r.Difficulty.Hardest), mostHard); i++ {
		hard := r.Difficulty.Hardest[i]
		f.addPath(hard.Path, hardInk)
		f.addPin(hard.Spot, fmt.Sprintf("%s within %.2f s", hard.Move, hard.Slack), hardInk)
	}
	for _, gem := range r.Missed {
		gem.Y += 0.5
		f.addPin(gem, "no way found", missedInk)
	}
	for i := 0; r.Traps != nil && i < len(r.Traps.Found); i++ {
		f.addTrap(r.Traps.Found[i])
	}
	return f
}

func (f findings) room(name string) *sketch {
	if f.rooms[name] == nil {
		f.rooms[name] = &sketch{}
	}
	return f.rooms[name]
}

func (f findings) addPin(at audit.Spot, label string, pen ink) {
	s := f.room(at.Room)
	s.pins = append(s.pins, pin{at.At(), label, pen})
}

// addPath draws a way that may lead through several rooms.
func (f findings) addPath(path []audit.Spot, pen ink) {
	var part []physics.Vec
	for i, spot := range path {
		part = append(part, spot.At())
		if i+1 == len(path) || path[i+1].Room != spot.Room {
			f.room(spot.Room).addPath(part, pen)
			part = nil
		}
	}
}

func (f findings) addTrap(trap audit.Trap) {
	label := "trap?"
	if len(trap.After) > 0 {
		label += " after " + strings.Join(trap.After, ", ")
	}
	f.addPin(trap.Spot, label, trapInk)
	for _, place := range trap.Ground() {
		corner := physics.Vec{X: float64(place.Tile.X), Y: float64(place.Tile.Y)}
		f.room(place.Room).tint(physics.Box{Min: corner, Max: corner.Add(physics.Vec{X: 1, Y: 1})})
	}
}

// summary says what was found. A search that fails proves nothing, so it never says that there is no way, or no trap.
func summary(r audit.Report, tps int) string {
	var parts []string
	switch {
	case r.Finish == nil:
	case r.Finish.Found:
		parts = append(parts, fmt.Sprintf("a way in %.1f s", float64(r.Finish.Run.Ticks)/float64(tps)))
	default:
		parts = append(parts, "no way found to "+r.Finish.Target)
	}
	switch {
	case r.Gems == nil:
	case r.Gems.Found:
		parts = append(parts, "every gem")
	case len(r.Missed) > 0:
		parts = append(parts, "no way found to "+diag.Count(len(r.Missed), "gem"))
	default:
		parts = append(parts, "no way found with every gem")
	}
	switch {
	case r.Traps == nil:
	case len(r.Traps.Found) > 0:
		parts = append(parts, diag.Count(len(r.Traps.Found), "likely trap"))
	default:
		parts = append(parts, "no trap found")
	}
	if r.Difficulty != nil && len(r.Difficulty.Hardest) > 0 {
		parts = append(parts, diag.Count(len(r.Difficulty.Hardest), "hard place"))
	}
	return strings.Join(parts, ", ")
}
