package chart

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// Name is the screen's.
const Name = "room_map"

const (
	// scrollStep is the pixels of one press of a direction.
	scrollStep = 48
	// The scales are the pixels in a tile.
	leastScale, mostScale, farScale = 2, 5, 0.5
	mostTexels                      = 1024
)

// Viewer shows the map. The zero Viewer is ready for use.
type Viewer struct {
	*Chart
	// Covered are parts of the view, at its right, to keep out of.
	Covered []image.Rectangle
	// opened and tick tell when it has to be laid out again.
	opened *world.World
	tick   int
	age    float64

	here       *Room
	players    []physics.Vec
	checkpoint *physics.Vec
	// middle is the place in the middle of the window, and aim the one that it is moving to.
	middle, aim physics.Vec
	scale       float64
	far         bool
	miniatures  map[*Room]*ebiten.Image
}

// Screen returns the screen that opens it.
func (s *Viewer) Screen() view.Screen {
	return view.Screen{Name: Name, Title: lang.Mark("Map"), Update: s.update, Draw: s.draw}
}

// window returns where the chart is shown.
func (s *Viewer) window() image.Rectangle {
	window := image.Rect(ui.Across(4, 16), ui.Down(26, 41), display.Width-ui.Across(4, 16), display.Height-ui.Down(42, 48))
	for _, c := range s.Covered {
		if c.Overlaps(window) {
			window.Max.X = c.Min.X - 4
		}
	}
	return window
}

func (s *Viewer) open(w *world.World) {
	for _, miniature := range s.miniatures {
		miniature.Deallocate()
	}
	*s = Viewer{Chart: New(w), Covered: s.Covered, opened: w, tick: w.Tick(), miniatures: map[*Room]*ebiten.Image{}}
	s.here = s.Room(w.Level().Room)
	s.aim = s.here.Box.Centre()
	for e := range components.Players(w) {
		s.players = append(s.players, s.here.Point(e.Body.Centre()))
		s.aim = s.players[0]
	}
	flag := rooms.Save(w).Checkpoint
	if room := s.Room(flag.Room); room != nil {
		s.checkpoint = new(room.Point(flag.At))
	}
	s.zoom(false)
}

// fit returns the scale at which the whole chart is in view.
func (s *Viewer) fit() float64 {
	size, room := s.Extent.Max.Sub(s.Extent.Min), s.window().Inset(gap*2).Size()
	return min(float64(room.X)/size.X, float64(room.Y)/size.Y)
}

// Overflows reports whether the chart is too large to see at once, and so can be scrolled and zoomed.
func (s *Viewer) Overflows() bool { return s.Chart != nil && s.fit() < leastScale }

func (s *Viewer) zoom(far bool) {
	s.far, s.scale = far, min(max(math.Floor(s.fit()), leastScale), mostScale)
	if far {
		s.scale = min(max(s.fit(), farScale), s.scale)
	}
	s.scroll(image.Point{})
	s.middle = s.aim
}

// scroll moves the view, and keeps the chart in it.
func (s *Viewer) scroll(by image.Point) {
	within := func(x, lo, hi float64, pixels int) float64 {
		half := min(float64(pixels/2-gap*2)/s.scale, (hi-lo)/2)
		return min(max(x, lo+half), hi-half)
	}
	s.aim = physics.Vec{
		X: within(s.aim.X+float64(by.X)/s.scale, s.Extent.Min.X, s.Extent.Max.X, s.window().Dx()),
		Y: within(s.aim.Y-float64(by.Y)/s.scale, s.Extent.Min.Y, s.Extent.Max.Y, s.window().Dy()),
	}
}

func (s *Viewer) follow(w *world.World) {
	if w != s.opened || w.Tick() != s.tick {
		s.open(w)
	}
}

func (s *Viewer) update(session *view.Session, in view.Input) {
	const halfLife = 0.04
	s.follow(session.World())
	if in.Confirm {
		s.zoom(!s.far)
	}
	s.scroll(in.Step.Mul(scrollStep))
	dt := max(in.Seconds-s.age, 0)
	s.middle, s.age = s.aim.Add(s.middle.Sub(s.aim).Scale(math.Exp2(-dt/halfLife))), in.Seconds
}

func (s *Viewer) pixel(p physics.Vec) image.Point {
	round := func(v physics.Vec) image.Point {
		return image.Pt(int(math.Round(v.X*s.scale)), int(math.Round(-v.Y*s.scale)))
	}
	return round(p).Sub(round(s.middle)).Add(s.window().Min.Add(s.window().Max).Div(2))
}

func (s *Viewer) draw(f *view.Frame) {
	if s.Chart == nil || f.World().Tick() != s.tick {
		s.open(f.World())
	}
	display.Note(display.Veil, display.Bounds(), "")
	f.Fill(display.Bounds(), ui.Night)
	title := ui.Centred(ui.Down(0, 7), ui.Across(84, 120), 2*text.LineHeight)
	ui.Title(f.Screen, lang.Text("Map"), title, 2)
	name := image.Rect(s.window().Min.X, ui.Down(0, 12), title.Min.X-4, ui.Down(24, 36))
	ui.Write(f.Screen, lang.Text(s.here.Name), name, text.Style{Color: ui.Paper})
	f.Fill(s.window().Inset(-1), ui.Steel)
	f.Fill(s.window(), ui.Ink)

	whole := f.Screen
	f.Screen = whole.SubImage(display.Pixels(s.window())).(*ebiten.Image)
	s.drawChart(f)
	f.Screen = whole
	s.drawLegend(f)
}

func (s *Viewer) drawChart(f *view.Frame) {
	for _, r := range s.Rooms {
		area := image.Rectangle{Min: s.pixel(r.Box.Min), Max: s.pixel(r.Box.Max)}.Canon()
		if !area.Overlaps(s.window()) {
			continue
		}
		floor, rim := ui.Night, ui.Steel
		if r == s.here {
			floor, rim = ui.Slate, ui.Paper
		}
		f.Fill(area, rim)
		f.Fill(area.Inset(1), floor)
		if s.miniatures[r] == nil {
			s.miniatures[r] = ebiten.NewImageFromImage(miniature(r.Grid))
		}
		var op ebiten.DrawImageOptions
		texels := s.miniatures[r].Bounds().Size()
		area = display.Pixels(area)
		op.GeoM.Scale(float64(area.Dx())/float64(texels.X), float64(area.Dy())/float64(texels.Y))
		op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
		if r != s.here {
			op.ColorScale.Scale(0.62, 0.62, 0.72, 1)
		}
		f.Screen.DrawImage(s.miniatures[r], &op)
	}
	for _, join := range s.Joins {
		s.drawJoin(f, s.pixel(join[0]), s.pixel(join[1]))
	}
	for _, way := range s.Unexplored {
		drawUnexplored(f, s.pixel(way))
	}
	if s.checkpoint != nil {
		drawFlag(f, s.pixel(*s.checkpoint))
	}
	for _, player := range s.players {
		drawPlayer(f, s.pixel(player))
	}
}

func (s *Viewer) drawLegend(f *view.Frame) {
	at, style := image.Pt(s.window().Min.X+6, s.window().Max.Y+ui.Down(4, 7)), view.TextStyle{Color: ui.Mist}
	for _, key := range []struct {
		mark  func(*view.Frame, image.Point)
		drop  int
		label string
	}{{drawPlayer, 0, lang.Text("You")}, {drawFlag, 5, lang.Text("Checkpoint")}, {drawUnexplored, 0, lang.Text("Unexplored")}} {
		key.mark(f, at.Add(image.Pt(0, 6+key.drop)))
		f.Text(key.label, at.Add(image.Pt(11, 0)), style)
		at.X += text.Size(key.label).X + ui.Across(22, 30)
	}
	visited := lang.Text("Rooms visited: {count}", len(s.Rooms))
	if x := s.window().Max.X - text.Width(visited); x > at.X-10 {
		f.Text(visited, image.Pt(x, at.Y), style)
	}
}

// miniature draws terrain at a pixel for each tile, or for every few in a vast room.
func miniature(grid *physics.Grid) image.Image {
	size := image.Pt(min(grid.Width(), mostTexels), min(grid.Height(), mostTexels))
	img := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			img.SetRGBA(x, size.Y-1-y, colourOf(grid.At(x*grid.Width()/size.X, y*grid.Height()/size.Y)))
		}
	}
	return img
}

func colourOf(tile physics.Tile) color.RGBA {
	switch tile {
	case physics.Empty:
		return color.RGBA{}
	case physics.Spikes, physics.CeilingSpikes:
		return ui.Coral
	case physics.OneWay, physics.Ladder:
		return ui.Amber
	}
	return ui.Mist
}

func square(at image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}.Inset(-radius)
}

func (s *Viewer) drawJoin(f *view.Frame, from, to image.Point) {
	const pitch = 4
	span := to.Sub(from)
	dots := int(math.Hypot(float64(span.X), float64(span.Y)))/pitch + 1
	if from.X > to.X || from.X == to.X && from.Y > to.Y { // so that the way back has the same dots
		from, to, span = to, from, span.Mul(-1)
	}
	for i := range dots {
		if dot := from.Add(span.Mul(i).Div(dots)); dot.In(s.window()) {
			f.Fill(square(dot, 0), ui.Paper)
		}
	}
	f.Fill(square(from, 1), ui.Paper)
	f.Fill(square(to, 1), ui.Paper)
}

func drawUnexplored(f *view.Frame, at image.Point) {
	f.Text("?", at.Sub(image.Pt(0, view.LineHeight/2)), view.TextStyle{Color: ui.Gold, Outline: ui.Ink, Centred: true})
}

func drawFlag(f *view.Frame, foot image.Point) {
	f.Fill(ui.Box(foot.X-1, foot.Y-12, 9, 7), ui.Ink)
	f.Fill(ui.Box(foot.X, foot.Y-11, 1, 11), ui.Paper)
	f.Fill(ui.Box(foot.X+1, foot.Y-11, 6, 5), ui.Mint)
}

func drawPlayer(f *view.Frame, at image.Point) {
	radius := 3
	if !f.Settings.ReduceFlashing && math.Mod(f.Seconds, 1) > 0.5 {
		radius++
	}
	ui.Rounded(f.Screen, square(at, radius+1), 2, ui.Paper)
	ui.Rounded(f.Screen, square(at, radius), 2, ui.Coral)
}
