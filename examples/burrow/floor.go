package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/world"
)

const (
	floors    = 4        // in a run
	width     = 40       // tiles, as the screen has
	storey    = 9        // tiles from one gallery to the next
	drafts    = 50       // that may be thrown away before a floor is given up
	floorName = "Burrow" // as the pause screen shows it
)

// A budget of states, unlike one of time, gives the same answer on every machine.
var search = ledge.Search{States: 10_000}

// A floor is the YAML of a level, and the inputs that finish it with no death.
type floor struct {
	text  string
	proof []world.Input
}

// makeFloor returns the first draft for a seed and a depth that the solver can finish.
func makeFloor(content *ledge.Content, seed uint32, depth int) (floor, error) {
	luck := rand.New(rand.NewPCG(uint64(seed), uint64(depth)))
	for range drafts {
		text := draft(luck, depth)
		level, err := content.ParseLevel(floorName, text)
		if err != nil {
			return floor{}, err
		}
		if proof, err := level.Solve(context.Background(), search); !errors.Is(err, ledge.ErrNoWay) {
			return floor{string(text), proof}, err
		}
	}
	return floor{}, fmt.Errorf("floor %d of seed %d: %w", depth, seed, ledge.ErrNoWay)
}

// draft draws galleries, one under another, with earth between them. A deeper floor has more, and more in them.
func draft(luck *rand.Rand, depth int) []byte {
	galleries := 3 + depth/3
	rows := make([][]byte, galleries*storey+2) // from the top
	for y := range rows {
		rows[y] = bytes.Repeat([]byte{'#'}, width)
	}
	for g := range galleries {
		ground := carve(luck, rows[g*storey:])
		free := luck.Perm(width - 14) // the columns between the two ends, each used once
		scatter := func(thing byte, count, above int) {
			for _, x := range free[:count] {
				rows[g*storey+ground[x+7]-above][x+7] = thing
			}
			free = free[count:]
		}
		scatter('$', 2, 1)
		if g < galleries-1 {
			scatter('$', 3, -2) // buried
		} else {
			rows[g*storey+ground[width-4]][width-4] = 'G'
		}
		if g == 0 {
			rows[ground[3]][3] = 'M'
			if depth == 1 {
				rows[ground[5]][5] = '?'
			}
			continue
		}
		scatter('^', 1+depth, 0)
		scatter('W', (depth+g%2)/2, 2)
		scatter('B', 1-g%2, 0)
	}
	theme := "loam"
	if depth > floors/2 {
		theme = "slate"
	}
	return fmt.Appendf(nil, "theme: %s\nlegend: {M: mole, G: way_down, $: amber, W: wasp, B: beetle, '?': notice}\ntiles: |\n  %s\n",
		theme, bytes.Join(rows, []byte("\n  ")))
}

// carve opens a gallery in the first rows, and returns the lowest open row of each column.
func carve(luck *rand.Rand, rows [][]byte) (ground [width]int) {
	top, bottom := 3, 7
	for x := 2; x < width-2; x++ {
		if x%4 == 2 {
			bottom = min(8, max(6, bottom+luck.IntN(3)-1))
		}
		if x%3 == 0 {
			top = min(4, max(2, top+luck.IntN(3)-1))
		}
		for y := top; y <= bottom; y++ {
			rows[y][x] = '.'
		}
		ground[x] = bottom
	}
	return ground
}
