package systems_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

// hills has every join of flat, gentle and steep ground, in crests and valleys.
const hills = `
	........................................................
	........................................................
	........................................................
	........................................................
	............<<<<>>............../\......................
	..........<<######>>>>......<<<<##>>....................
	......<<<<############\<<>><########>>>><<<<\...........
	########################################################`

// cave has a roof that comes down to the floor on the right, by one row in each length.
func cave(length int) string {
	var rows []string
	for i := range 5 {
		open := 10 + i*length
		rows = append(rows, strings.Repeat(".", open)+strings.Repeat("{", length)+strings.Repeat("#", 32-open-length))
	}
	return strings.Join(slices.Concat([]string{strings.Repeat("#", 32)}, rows, []string{strings.Repeat("#", 32)}), " ")
}

func TestRunningOverGentleSlopesKeepsSpeedAndGround(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for x, held := range map[float64]string{2: "right", 52: "left"} {
			r := roomAt(t, tps, hills, at("hero", x, 1))
			r.Play(ticks(0.2) + held)
			speed := math.Abs(r.Body("player").Vel.X)
			track := r.Track("player", ticks(48/speed)+held)
			always(t, "grounded", track, grounded)
			always(t, "at full speed", track, func(b physics.Body) bool {
				return math.Abs(math.Abs(b.Pos.X-b.Prev.X)*float64(tps)-speed) < 1e-4
			})
			near(t, "top", bounds(track).Max.Y, 4, 1e-9)
		}
	})
}

func TestWalkersPatrolAcrossGentleSlopes(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, hills, at("walker", 8, 1.5, "Patrol: {speed: 12}"))
		track := r.Track("walker", ticks(10))
		always(t, "grounded", track, grounded)
		near(t, "route", bounds(track).Max.X-bounds(track).Min.X, 54.2, 0.6)
	})
}

func TestAWalkerTurnsAtTheTopOfARamp(t *testing.T) {
	r := room(t, "................ ................ ..>>>>..<<...... ..########...... ................", at("walker", 7, 2))
	track := r.Track("walker", "800")
	always(t, "grounded", track, grounded)
	same(t, "it turns", r.Count("turned", "walker") > 2, true)
}

func TestABlockIsPushedOverGentleSlopes(t *testing.T) {
	const hill = "................................ ................................ ................................ " +
		".........<<<<####>>............. ################################"
	r := room(t, hill, at("player", 2, 1), at("block", 5, 1))
	always(t, "grounded", r.Track("block", "500 right"), grounded)
	same(t, "over the hill", r.Body("block").Pos.X > 22, true)
}

func TestAWedgeStopsAWalkWithoutACrush(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, length := range []int{1, 2, 4} {
			r := roomAt(t, tps, cave(length), at("hero", 2, 1))
			r.Play(ticks(4) + "right")
			body := r.Body("player")
			near(t, "where its head meets the roof", body.Box().Max.X, 10+(5-body.Size.Y)*float64(length), 1e-5)
			stopped := body.Pos
			always(t, "at rest", r.Track("player", ticks(0.5)+"right dash\n"+ticks(0.5)+"right jump"), func(b physics.Body) bool {
				return b.Pos.Sub(stopped).Len() < 1e-5
			})
			r.Play(ticks(0.5) + "left")
			same(t, "walks out", body.Pos.X < stopped.X-2, true)
			same(t, "deaths", r.Count("died", ""), 0)
		}
	})
}

func TestAJumpIntoACeilingSlopeComesDown(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, length := range []int{1, 2, 4} {
			for _, held := range []string{"jump", "jump right", "jump left"} {
				r := roomAt(t, tps, cave(length), at("hero", 9.4+2*float64(length), 1))
				track := r.Track("player", ticks(0.7)+held)
				same(t, "meets the roof", slices.ContainsFunc(track, func(b physics.Body) bool { return b.BlockedY > 0 }), true)
				same(t, "lands", r.Body("player").Grounded, true)
				always(t, "never thrown aside", track, func(b physics.Body) bool { return math.Abs(b.Pos.X-b.Prev.X)*float64(tps) < 12 })
			}
		}
	})
}

func TestAShotEndsAtACeilingSlope(t *testing.T) {
	for _, length := range []int{1, 2, 4} {
		r := room(t, cave(length), at("pellet", 9, 4.25))
		shot := r.Body("pellet")
		shot.Vel = physics.Vec{X: 10}
		for range 60 {
			if r.Play("1"); r.Count("expired", "") > 0 {
				break
			}
			near(t, "height", shot.Pos.Y, 4.25, 0)
		}
		same(t, "ended", r.Count("expired", ""), 1)
	}
}

func TestACrawlerGoesRoundSlopesAtItsOwnPace(t *testing.T) {
	for name, c := range map[string]struct {
		tiles string
		x, y  float64
		width float64
	}{
		"an island":      {"................ ................ ................ ....<<<<##>>.... ....{{#####}.... ................ ................ ................", 9, 5, 8},
		"a walled cap":   {"............ ............ ....<<>>.... ....####.... ....{{}}.... ............ ............", 6, 5, 4},
		"a pointed cave": {"############## ####}}..{{#### ##}}......{{## ##>>......<<## ####>>..<<#### ##############", 7, 1, 5},
	} {
		for _, facing := range []string{"left", "right"} {
			r := room(t, c.tiles, at("crawler", c.x, c.y, "Crawl: {speed: 3, start_direction: "+facing+"}"))
			r.Play("5")
			track := r.Track("crawler", "1200")
			always(t, name+": steady", track, func(b physics.Body) bool { return b.Pos.Sub(b.Prev).Len() < 0.16 })
			route := bounds(track[600:])
			same(t, name+": all the way round", route.Max.X-route.Min.X > c.width && route.Max.Y-route.Min.Y > 2, true)
		}
	}
}

func TestWhatIsDrawnOverAGentleSlopeStandsOnIt(t *testing.T) {
	content, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	for column := range 6 {
		rows := "............ ............ " + strings.Repeat(".", 3+column) + "W ...<<<<>>... ############"
		level, err := content.ParseLevel("room", []byte("legend: {W: walker}\n"+levelText(rows)))
		if err != nil {
			t.Fatal(err)
		}
		r := ledgetest.Start(t, level, ledge.Options{})
		always(t, "grounded", r.Track("walker", "20"), grounded)
		same(t, "turns", r.Count("turned", "walker"), 0)
	}
}

func TestADashAndASlamKeepToGentleSlopes(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		flat, r := roomAt(t, tps, tower, at("hero", 5, 2)), roomAt(t, tps, hills, at("hero", 5, 1))
		dash := "2\n" + ticks(0.5) + "right dash"
		flat.Play(dash)
		always(t, "grounded", r.Track("player", dash), grounded)
		near(t, "as far as on the flat", r.Body("player").Pos.X, flat.Body("player").Pos.X, 1e-6)

		r = roomAt(t, tps, hills, at("hero", 7, 7))
		r.Play("2\n" + ticks(0.4) + "down slam")
		same(t, "slams", r.Count("slammed", ""), 1)
		near(t, "lands on its corner", r.Body("player").Pos.Y, 1+(r.Body("player").Box().Max.X-6)/4, 1e-9)
	})
}
