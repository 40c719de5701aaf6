package routes_test

import (
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
)

var legend = ledgetest.Legend{
	'P': "player", 'E': "hunter", 'S': "spring", 'C': "crate", 'B': "block", 'D': "door", 'F': "companion",
	// This one has one jump, and no wall jump.
	'e': "{archetype: plain, name: hunter}",
	'f': "{archetype: plain, name: hunter, components: {Brain: {start: a, states: {a: {do: [{hunt: {within: 1}}]}}}}}",
	'd': "{archetype: plain, name: hunter, components: {Dash: {}}}",
	'g': "{archetype: plain, name: hunter, components: {Glide: {}}}",
	'c': "{archetype: plain, name: hunter, components: {Crouch: {}}}",
	'k': "{archetype: plain, name: hunter, components: {WallClimb: {}}}",
	'u': "{archetype: hunter, components: {Body: {upside_down: true}}}",
	'q': "{archetype: player, components: {Body: {upside_down: true}}}",
	'L': "{archetype: platform, components: {Path: {points: [[0, 11]]}}}",
	'M': "{archetype: platform, components: {Path: {points: [[20, 0]], speed: 5}}}",
	'~': "{archetype: water, components: {Body: {size: [21, 6]}}}",
	'!': "{archetype: lava, components: {Body: {size: [4, 1]}}}",
	'w': "{archetype: wind, with: {speed: [-7, 0]}, components: {Body: {size: [12, 6]}}}",
	'U': "{archetype: updraft, components: {Body: {size: [3, 12]}}}",
}

const archetypes = `
plain: {extends: hunter, remove: [WallJump], components: {Motor: {max_jumps: 1, jump_height: 3.5}}}
`

func draw(t testing.TB, tiles string) *ledgetest.Room {
	t.Helper()
	return ledgetest.Draw(t, tiles, legend, ledgetest.Archetypes(archetypes))
}

// catches runs a room until its hunter touches the player, and returns how many ticks that took, or 0.
func catches(room *ledgetest.Room, ticks int) int {
	hunter, player := room.Body("hunter"), room.Body("player")
	for i := 1; i <= ticks && room.Alive("hunter"); i++ {
		if room.Step(0); hunter.Box().Overlaps(player.Box()) || !room.Alive("player") {
			return i
		}
	}
	return 0
}

func TestAHunterGetsThere(t *testing.T) {
	for _, c := range []struct {
		name  string
		ticks int
		tiles string
	}{
		{"along a floor", 180, `
			......................
			.E..................P.
			######################`},
		{"over slopes", 190, `
			.......................
			........./##\..........
			.e....../####\.......P.
			#######################`},
		{"round a floor that is over it", 300, `
			......................
			..P...................
			##############........
			......................
			......................
			..e.............######
			######################`},
		{"over pits and pillars", 300, `
			..................................
			..................................
			.e..............................P.
			####....#....#....#....##....#####`},
		{"over spikes and lava", 300, `
			..............................
			.e....^^^..^^^..............P.
			##################..!..#######
			##############################`},
		{"up one-way floors", 200, `
			....P...
			..====..
			........
			........
			..====..
			........
			........
			..====..
			........
			.e......
			########`},
		{"down one-way floors", 150, `
			....e...
			========
			........
			........
			========
			........
			.P......
			########`},
		{"up a ladder", 260, `
			.P..........
			########H.##
			........H...
			........H...
			........H...
			........H...
			........H...
			........H...
			.e......H...
			############`},
		{"down a ladder", 260, `
			.e..........
			########H.##
			........H...
			........H...
			........H...
			.P......H...
			############`},
		{"onto a hanging ladder", 300, `
			.........H...P.
			.........H..###
			.........H.....
			.........H.....
			.........H.....
			.........H.....
			.........H.....
			.e.............
			#####..........`},
		{"under the feet of one who stands at an edge", 100, `
			..P......
			###......
			###.E....
			#########`},
		{"by a spring", 260, `
			..............P.
			...........#####
			...........#####
			...........#####
			...........#####
			...........#####
			...........#####
			...........#####
			.e......S..#####
			################`},
		{"up a shaft", 400, `
			.P..........
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			#######...##
			..........##
			.E........##
			############`},
		{"by a lift", 900, `
			...............P.
			............#####
			............#####
			............#####
			............#####
			............#####
			............#####
			............#####
			............#####
			............#####
			............#####
			.e.......L..#####
			#################`},
		{"by a ferry", 1200, `
			.....................................
			.e.................................P.
			#####..M.......................######`},
		{"over crates and blocks", 260, `
			........................
			........................
			.e....C....B....C.....P.
			########################`},
		{"through water and under a wall", 700, `
			..............#...............
			..............#...............
			..............#...............
			.e............#.............P.
			####..........#..........#####
			####..........#..........#####
			####..........#..........#####
			####.....................#####
			####.....................#####
			####..........~..........#####
			##############################`},
		{"against a wind", 700, `
			......................
			.e........w.........P.
			######################`},
		{"up a draught", 400, `
			.............P.
			...........####
			...........####
			...........####
			...........####
			...........####
			...........####
			...........####
			...........####
			.e.......U.####
			###############`},
		{"with a dash", 250, `
			......................
			.d..................P.
			######..........######`},
		{"with a glide", 350, `
			.............................
			.g.........................P.
			######.............##########`},
		{"by creeping", 500, `
			.......####.......
			.......####.......
			.......####.......
			.......####.......
			.......####.......
			.c..............P.
			##################`},
		{"by climbing a wall", 300, `
			..........P.
			.......#####
			.......#####
			.......#####
			.......#####
			.......#####
			.k.....#####
			############`},
		{"upside down", 300, `
			#########....#########
			......................
			.u...........#########
			.............#########
			......................
			....................q.
			......................`},
	} {
		t.Run(c.name, func(t *testing.T) {
			room := draw(t, c.tiles)
			took := catches(room, 2*c.ticks)
			if took == 0 || took > c.ticks {
				t.Fatalf("it took %d ticks, and not at most %d; it is alive: %v", took, c.ticks, room.Alive("hunter"))
			}
			t.Log(took, "ticks,", room.Count("jumped", "hunter"), "jumps")
		})
	}
}
