package bench

import (
	"fmt"
	"math"
	"strings"
)

// A crowd stands on rows of platforms, one to a cell.
const (
	PlatformWidth = 9
	CellWidth     = 12
	CellHeight    = 5
)

// ColumnsFor returns how many cells wide, and how many high, a crowd of n is.
func ColumnsFor(n int) int { return int(math.Ceil(math.Sqrt(float64(n)))) }

// Cell returns the left end and the top of platform i of n, and where its enemy starts.
func Cell(i, n int) (left, top, x float64) {
	left, top = float64(i%ColumnsFor(n)*CellWidth+1), float64(i/ColumnsFor(n)*CellHeight+1)
	return left, top, left + 2.01 + float64(i*7%50)/10
}

// CrowdText is a level of n platforms, with the archetypes taking turns to stand on them, and a player in the middle.
func CrowdText(n int, archetypes ...string) []byte {
	columns := ColumnsFor(n)
	row := "  " + strings.Repeat("."+strings.Repeat("#", PlatformWidth)+"..", columns) + "\n"
	var text strings.Builder
	text.WriteString("tiles: |\n" + strings.Repeat(strings.Repeat("  .\n", CellHeight-1)+row, columns) + "entities:\n")
	left, top, _ := Cell(columns/2*columns+columns/2, n)
	fmt.Fprintf(&text, "  - {archetype: player, at: [%v, %v], components: {Life: {invincible: true}}}\n", left+1, top)
	for i := range n {
		_, top, x := Cell(i, n)
		fmt.Fprintf(&text, "  - {archetype: %s, at: [%v, %v]}\n", archetypes[i%len(archetypes)], x, top)
	}
	return []byte(text.String())
}
