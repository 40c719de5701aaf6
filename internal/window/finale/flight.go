package finale

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const (
	// airspeed is how fast the ground goes by, in points a second.
	airspeed = 260
	// swoopTime is the seconds in which the ride comes into view.
	swoopTime = 2.5
)

// place returns where a pixel of the default screen is on this one.
func place(x, y int) image.Point {
	return image.Pt(x*display.Width/view.Width, y*display.Height/view.Height)
}

// Flight is the player on the way home, which lies to the left.
type Flight struct {
	Ride content.Ride
	// Rider is the player's sprite, or empty.
	Rider string
}

// DrawSky draws a theme's backdrop as it goes by, some seconds into the flight.
func DrawSky(dst *ebiten.Image, art *render.Art, theme string, seconds float64) {
	const streaks, longest = 14, 46
	art.DrawBackdrop(dst, theme, -seconds*airspeed*display.Zoom)
	for i := range streaks {
		// Steps of irrational sizes scatter them evenly.
		_, height := math.Modf(float64(i) * math.Phi)
		_, nearness := math.Modf(float64(i) * math.Sqrt2)
		x := int(float64(i*173)+seconds*airspeed*(1.5+nearness))%(display.Width+longest) - longest
		ui.Fill(dst, ui.Box(x, place(0, 130+int(height*200)).Y, int(longest*(0.4+0.6*nearness)), 1), ui.Faded(ui.Paper, 0.35))
	}
}

// DrawCruise draws the ride as it swoops in and flies on.
func (f Flight) DrawCruise(dst *ebiten.Image, art *render.Art, seconds float64) {
	sway := image.Pt(int(36*math.Sin(seconds*0.5)), int(12*math.Sin(seconds*1.3)))
	at := eased(image.Pt(display.Width+120, place(0, 170).Y), place(view.Width/2, 262), seconds/swoopTime).Add(sway)
	art.DrawStanding(dst, f.Ride.Sheet, "run", seconds, at, true)
	f.drawRider(dst, art, f.seat(at), "idle", seconds, true)
}

// DrawLanding draws the ride as it comes down on a world's map, and lets the player off.
func (f Flight) DrawLanding(dst *ebiten.Image, art *render.Art, seconds float64) {
	const hopTime, hopHeight = 0.6, 36
	landing := place(200, 214)
	at := eased(image.Pt(display.Width+120, place(0, 250).Y), landing.Add(image.Pt(110, 6)), seconds/swoopTime)
	rider, animation := f.seat(at), "idle"
	landed := seconds - swoopTime
	switch hop := landed / hopTime; {
	case hop >= 1:
		rider = landing
	case hop > 0:
		rider, animation = between(rider, landing, hop).Sub(image.Pt(0, int(hopHeight*4*hop*(1-hop)))), "jump"
	}
	art.DrawStanding(dst, f.Ride.Sheet, "run", seconds, at, true)
	f.drawRider(dst, art, rider, animation, seconds, landed < hopTime)
}

// seat returns where the rider's feet are on a ride that faces left.
func (f Flight) seat(ride image.Point) image.Point {
	offset := f.Ride.Seat
	offset.X = -offset.X
	return ride.Add(image.Pt(int(math.Round(offset.X*view.TileSize)), int(math.Round(-offset.Y*view.TileSize))))
}

func (f Flight) drawRider(dst *ebiten.Image, art *render.Art, feet image.Point, animation string, seconds float64, flipped bool) {
	if f.Rider != "" {
		art.DrawStanding(dst, f.Rider, animation, seconds, feet, flipped)
	}
}

// eased is [between] for something that slows to a stop, and stays there.
func eased(from, to image.Point, part float64) image.Point {
	left := max(1-part, 0)
	return between(from, to, 1-left*left)
}

func between(from, to image.Point, part float64) image.Point {
	span := to.Sub(from)
	return from.Add(image.Pt(int(math.Round(float64(span.X)*part)), int(math.Round(float64(span.Y)*part))))
}
