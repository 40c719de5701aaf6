package main

import "slices"

// cell is a tile's side, in letters.
const cell = 8

// tileset lays out the masonry and the drawn tiles, in the places that docs/art.md gives.
func tileset(drawn sheet) func(x, y int) byte {
	rows := map[int][12]string{
		8:  {"beam", "beam", "beam", "beam", "ladder", "ladder", "spikes", "spikes"},
		9:  {"stubs", "", "", "moss", "", "", "skull", "", "moss"},
		10: {"chain", "", "", "chain"},
	}
	return func(x, y int) byte {
		column, row := x/cell, y/cell
		if row < 8 {
			// Each page is a quarter of a texture that is two tiles wide.
			return ground(column%6, row%4, x%cell, y%cell, brick(column/6*cell+x%cell, row/4*cell+y%cell, "dsm"))
		}
		if i := slices.Index(drawn.tags, rows[row][column]); i >= 0 {
			return drawn.frames[i].at(x%cell, y%cell)
		}
		return '.'
	}
}

// ground returns a letter of one tile of a page: stone, but for the edges that are open.
func ground(column, row, x, y int, stone byte) byte {
	const last = cell - 1
	switch {
	case column == 4, column == 5 && row%2 == 1:
		return '.'
	case column == 5:
		if row == 0 {
			x = last - x
		}
		return surface(y-x, stone)
	case (row == 0 || row == 3) && y < 2:
		return surface(y, stone)
	case row >= 2 && y == last, (column == 0 || column == 3) && x == 0, column >= 2 && x == last:
		return 'l'
	}
	return stone
}

// surface returns the letter at a depth under a floor.
func surface(depth int, stone byte) byte {
	switch {
	case depth < 0:
		return '.'
	case depth < 2:
		return "wl"[depth]
	}
	return stone
}

// brick returns one of three shades: the mortar's, the face's, or that of the lit edge.
func brick(x, y int, shades string) byte {
	along := (x + y/4%2*4) % 8
	switch {
	case y%4 == 3 || along == 7:
		return shades[0]
	case y%4 == 0 && along < 3+(x/8+y/4)%2*3:
		return shades[2]
	}
	return shades[1]
}

// wall is the backdrop: pillars, and pointed windows on the night.
func wall(x, y int) byte {
	across := max(x%80-40, 39-x%80) // from the middle of a bay
	arch := 34 + across*across/5
	switch {
	case across > 34:
		return "kdddd"[across-35]
	case across < 10 && y > arch && y < 92:
		if across == 0 || y%14 == 0 {
			return 'k'
		}
		if (x*7+y*y*3)%97 == 0 {
			return 'l'
		}
		return 'G'
	case across < 12 && y > arch-5 && y < 95:
		return 'k'
	}
	return brick(x/2, y/2, "kdd")
}
