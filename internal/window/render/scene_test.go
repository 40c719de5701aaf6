package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/world"
)

// The test art is flat colours, so that a test can find each thing on the screen.
var (
	sky      = color.RGBA{0, 0, 0, 255}
	rock     = color.RGBA{90, 90, 90, 255}
	heroBack = color.RGBA{200, 0, 0, 255}
	heroFace = color.RGBA{200, 200, 0, 255}
	timber   = color.RGBA{0, 0, 200, 255}
)

// picture is a PNG of some size with a part of it filled, and within that the last column in another colour.
func picture(t *testing.T, size image.Point, filled image.Rectangle, body, edge color.RGBA) *fstest.MapFile {
	t.Helper()
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(img, filled, image.NewUniform(edge), image.Point{}, draw.Src)
	filled.Max.X--
	draw.Draw(img, filled, image.NewUniform(body), image.Point{}, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

// flatStage plays entities on a floor whose top is at y = 2, with anything in over on top of it.
func flatStage(t *testing.T, over, entities string) *stage {
	t.Helper()
	return newStage(t, flatArt(t), "flat", room(over, entities))
}

func flatArt(t *testing.T) *render.Art {
	t.Helper()
	needDisplay(t)
	sprite := func(w, h int, body, edge color.RGBA) *fstest.MapFile {
		return picture(t, image.Pt(w, h), image.Rect(0, 0, w, h), body, edge)
	}
	speck := picture(t, image.Pt(1, 1), image.Rectangle{}, sky, sky)
	art := render.NewArt(fstest.MapFS{
		"assets/themes/flat.yaml":     {Data: []byte("tiles: flat.png")},
		"assets/themes/flat.png":      picture(t, image.Pt(192, 240), image.Rect(0, 0, 192, 128), rock, rock),
		"assets/sprites/hero.png":     sprite(20, 28, heroBack, heroFace),
		"assets/sprites/platform.png": sprite(64, 8, timber, timber),
		"assets/sprites/dust.png":     speck, "assets/sprites/spark.png": speck, "assets/sprites/puff.png": speck,
	})
	t.Cleanup(art.Dispose)
	return art
}

func room(over, entities string) string {
	floor := "\n  " + strings.Repeat("#", 200)
	return "tiles: |" + strings.Repeat("\n  .", 40) + "\n  ." + over + floor + floor + "\nentities: [" + entities + "]"
}

// stiff is a player on the floor, whose landings neither squash nor dip.
func stiff(x float64) string {
	return fmt.Sprintf("{archetype: player, at: [%v, 2], components: {Feel: {on: {landed: {squash: 0, dip: 0}}}}},", x)
}

func where(img *image.RGBA, match func(x, y int) bool) (found image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if match(x, y) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

func find(img *image.RGBA, colours ...color.RGBA) image.Rectangle {
	return where(img, func(x, y int) bool { return slices.Contains(colours, img.RGBAAt(x, y)) })
}

func changed(a, b *image.RGBA) image.Rectangle {
	return where(a, func(x, y int) bool { return a.RGBAAt(x, y) != b.RGBAAt(x, y) })
}

func TestASpriteStandsOnItsBodyAndFlipsWithIt(t *testing.T) {
	s := flatStage(t, "", stiff(5))
	if got := find(s.shoot(1), heroFace); got != image.Rect(89, 300, 90, 328) {
		t.Errorf("its face is at %v", got)
	}
	s.play(1, world.Left)
	if got := find(s.shoot(0), heroFace); got != image.Rect(70, 300, 71, 328) {
		t.Errorf("turned, its face is at %v", got)
	}
}

func TestMotionIsInterpolatedBetweenTicks(t *testing.T) {
	s := flatStage(t, "", "{archetype: platform, at: [10, 9], components: {Path: {points: [[20, 0]], speed: 25, wait: 0}}}")
	s.play(5, 0)
	start := find(s.shoot(0), timber).Min.X
	for step := 1; step <= 8; step++ {
		if got := find(s.shoot(float64(step)/8), timber).Min.X - start; got != step {
			t.Errorf("%d eighths through a tick of 8 pixels, it has moved %d", step, got)
		}
	}
}

func TestARunShowsNoSeamsAndNoShiver(t *testing.T) {
	s := flatStage(t, "", stiff(30.03))
	s.play(150, world.Right)
	want := find(s.shoot(1), heroFace)
	for frame := range 20 {
		s.play(1, world.Right)
		img := s.shoot(math.Mod(float64(frame)*50/144, 1))
		if got := find(img, heroFace); got != want {
			t.Fatalf("the player moved on screen from %v to %v", want, got)
		}
		if gap := where(img, func(x, y int) bool { return y >= 328 && img.RGBAAt(x, y) != rock }); !gap.Empty() {
			t.Fatalf("the floor has a gap at %v", gap)
		}
	}
}

func TestAFittedSpriteFillsABodyOfAnySize(t *testing.T) {
	for size, want := range map[string]image.Rectangle{
		"[4, 0.5]":    image.Rect(288, 208, 352, 216),
		"[0.5, 0.25]": image.Rect(316, 212, 324, 216),
		"[9.5, 3]":    image.Rect(244, 168, 396, 216),
		"[9000, 1]":   image.Rect(0, 200, 640, 216),
	} {
		img := flatStage(t, "", "{archetype: platform, at: [20, 9], components: {Body: {size: "+size+"}}}").shoot(1)
		wrong := where(img, func(x, y int) bool { return (img.RGBAAt(x, y) == timber) != image.Pt(x, y).In(want) })
		if !wrong.Empty() {
			t.Errorf("a body of %s is drawn over %v, want all of %v", size, find(img, timber), want)
		}
	}
}

func TestWaterLooksTheSameHoweverItIsDrawn(t *testing.T) {
	whole := flatStage(t, "", "{archetype: water, at: [20, 4], size: [10, 8]}").shoot(1)
	for _, pieces := range []string{
		"{archetype: water, at: [20, 4], size: [10, 3]}, {archetype: water, at: [20, 7], size: [10, 5]}",
		"{archetype: water, at: [16.5, 4], size: [3, 8]}, {archetype: water, at: [21.5, 4], size: [7, 8]}",
		"{archetype: water, at: [20, 4], size: [10, 8]}, {archetype: water, at: [19, 5], size: [4, 4]}",
	} {
		if wrong := changed(whole, flatStage(t, "", pieces).shoot(1)); !wrong.Empty() {
			t.Errorf("%s differs in %v", pieces, wrong)
		}
	}
}

func TestTerrainOffTheGridIsVisible(t *testing.T) {
	img := flatStage(t, "", "{archetype: solid, at: [20, 9], components: {Body: {size: [2.5, 1.25]}}}").shoot(1)
	if got := where(img, func(x, y int) bool { return y < 300 && img.RGBAAt(x, y) == rock }); got != image.Rect(300, 196, 340, 216) {
		t.Errorf("the box covers %v", got)
	}
}

func TestTheOverlayNamesTheSlowestSystemsInOneColumnAndCountsTheRest(t *testing.T) {
	s := flatStage(t, "", "")
	s.Options.Debug = true
	s.play(20, 0)
	unnamed, rest := map[string]bool{}, ""
	for _, system := range ledge.Builtin().Systems {
		unnamed[system.Name] = true
	}
	display.Trace = func(m display.Mark) {
		if strings.HasSuffix(m.Text, " others") {
			rest = m.Text
		}
		if delete(unnamed, m.Text); m.Area.Min.X < 520 || m.Area.Max.Y > 230 {
			t.Errorf("%q is at %v, outside the panel's corner", m.Text, m.Area)
		}
	}
	defer func() { display.Trace = nil }()
	s.shoot(1)
	if named := len(ledge.Builtin().Systems) - len(unnamed); named != 15 || rest != fmt.Sprint(len(unnamed), " others") {
		t.Errorf("it names %d systems, and sums up %d as %q", named, len(unnamed), rest)
	}
}

func TestLayersOrderSpritesAndTerrain(t *testing.T) {
	for layer, want := range map[int][2]color.RGBA{-1: {heroBack, rock}, 19: {heroBack, timber}, 21: {timber, timber}} {
		img := flatStage(t, "", stiff(5)+fmt.Sprintf(
			"{archetype: platform, at: [5, 1], components: {Body: {size: [4, 4], sensor: true}, Sprite: {layer: %d}}}", layer)).shoot(1)
		if got := [2]color.RGBA{img.RGBAAt(80, 320), img.RGBAAt(80, 335)}; got != want {
			t.Errorf("on layer %d, the player and the floor show as %v, want %v", layer, got, want)
		}
	}
}

func TestFeetMeetASlope(t *testing.T) {
	s := flatStage(t, `..../###\`, stiff(3))
	player, _ := components.Player.First(s.world)
	for player.Body.Pos.X < 11.5 {
		s.play(1, world.Right)
		x := player.Body.Pos.X
		surface := 2 + min(max(min(x-5, 10-x), 0), 1)
		if got, want := find(s.shoot(1), heroFace).Max.Y, 360-16*surface; math.Abs(float64(got)-want) > 1 {
			t.Errorf("at x = %.2f its feet are on row %d, want %.1f", x, got, want)
		}
	}
}

func TestFeetMeetAGentleSlope(t *testing.T) {
	s := flatStage(t, `....<<##>>>>`, stiff(3))
	player, _ := components.Player.First(s.world)
	for player.Body.Pos.X < 14 {
		s.play(1, world.Right)
		x := player.Body.Pos.X
		surface := 2 + min(max(min((x-5)/2, (13-x)/4), 0), 1)
		if got, want := find(s.shoot(1), heroFace).Max.Y, 360-16*surface; math.Abs(float64(got)-want) > 1 {
			t.Errorf("at x = %.2f its feet are on row %d, want %.1f", x, got, want)
		}
	}
}

func TestALandingSquashesForAMoment(t *testing.T) {
	s := flatStage(t, "", "{archetype: player, at: [5, 4]}")
	for len(s.play(1, 0).Sounds) == 0 {
		if s.world.Tick() > 50 {
			t.Fatal("it never landed")
		}
	}
	if got := find(s.shoot(0), heroBack, heroFace); got.Size() != image.Pt(26, 20) || got.Max.Y != 328 {
		t.Errorf("on landing it covers %v", got)
	}
	s.play(15, 0)
	if got := find(s.shoot(0), heroBack, heroFace).Size(); got != image.Pt(20, 28) {
		t.Errorf("afterwards it is %v", got)
	}
}

func TestReducedShakeHoldsTheViewStill(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		s := flatStage(t, "", "{archetype: hero, at: [5, 6]}")
		s.Options.ReduceShake = reduced
		shook := false
		for range 12 {
			s.play(1, world.Slam)
			shook = shook || find(s.shoot(1), rock).Min.Y != 328
		}
		if shook == reduced {
			t.Errorf("with ReduceShake %v, shook is %v", reduced, shook)
		}
	}
}

func TestGraceBlinksUnlessFlashingIsReduced(t *testing.T) {
	for reduced, want := range map[bool]int{false: 2, true: 1} {
		s := flatStage(t, "", stiff(5))
		s.Options.ReduceFlashing = reduced
		_, life := components.Life.First(s.world)
		life.Fresh.Start(s.world, 1)
		seen := map[color.RGBA]bool{}
		for range 10 {
			s.play(1, 0)
			seen[s.shoot(1).RGBAAt(80, 310)] = true
		}
		if len(seen) != want || seen[heroBack] == reduced {
			t.Errorf("with ReduceFlashing %v it shows as %v", reduced, seen)
		}
	}
}

func TestAGhostIsFaintAndFollowsItsOwnWorld(t *testing.T) {
	s, best := flatStage(t, "", stiff(5)), flatStage(t, "", stiff(12))
	alone := s.shoot(1)
	s.SetGhost(best.world)
	if img := s.shoot(1); changed(alone, img) != image.Rect(182, 300, 202, 328) || find(img, heroBack) != find(alone, heroBack) {
		t.Errorf("the ghost covers %v", changed(alone, img))
	}
}

func TestAPromptNamesThePlayersKeyWhenNear(t *testing.T) {
	s := flatStage(t, "", stiff(5)+`{archetype: sign, at: [14, 2], components: {Prompt: {text: "Press {Jump} or {this}"}}}`)
	s.Options.KeyName = func(action string) string { return map[string]string{"jump": "Z"}[action] }
	keyColour := color.RGBA{0xf6, 0xc4, 0x45, 0xff}
	if got := find(s.shoot(1), keyColour); !got.Empty() {
		t.Errorf("from afar it shows at %v", got)
	}
	s.play(40, world.Right)
	if got := find(s.shoot(1), keyColour).Size(); got != image.Pt(5, 7) {
		t.Errorf("the key covers %v, want one capital", got)
	}
}

func TestMissingArtIsReportedAndStoodIn(t *testing.T) {
	needDisplay(t)
	art := render.NewArt(fstest.MapFS{})
	img := newStage(t, art, "moon", room("", stiff(5))).shoot(1)
	if got := art.Problems().Error(); !strings.Contains(got, `no sprite "hero"`) || !strings.Contains(got, `no theme "moon"`) {
		t.Errorf("the problems are %s", got)
	}
	if got := find(img, color.RGBA{0xff, 0x40, 0xe0, 0xff}); got != image.Rect(0, 312, 640, 360) {
		t.Errorf("the stand-ins cover %v", got)
	}
}

const crowd = `{archetype: hero, at: [5, 2]}, {archetype: walker, at: [14, 2]}, {archetype: gem, at: [8, 2]},
  {archetype: cannon, at: [25, 2]}, {archetype: boss, at: [38, 2]}, {archetype: crate, at: [18, 2]}`

func TestDrawingNeverChangesTheSimulation(t *testing.T) {
	needDisplay(t)
	watched, unseen := newStage(t, builtinArt, "", room("", crowd)), newStage(t, builtinArt, "", room("", crowd)).world
	watched.Options.Debug = true
	saved := [2]*world.Snapshot{watched.world.Snapshot(), unseen.Snapshot()}
	for tick := range 200 {
		held := world.Right | world.Jump*world.Input(tick/20%2)
		watched.play(1, held)
		watched.Inspect(tick*3, 320)
		watched.Draw(watched.screen, 0.5)
		if unseen.Step(held); watched.world.Hash() != unseen.Hash() {
			t.Fatalf("the worlds differ at tick %d", unseen.Tick())
		}
		if tick%70 == 69 {
			watched.world.Restore(saved[0])
			unseen.Restore(saved[1])
			watched.Rewound()
			watched.shoot(1)
		}
	}
}

func TestRewindingAndReloadingShowTheSameFrame(t *testing.T) {
	needDisplay(t)
	s := newStage(t, builtinArt, "", room("", crowd))
	s.play(40, 0)
	saved, want := s.world.Snapshot(), s.shoot(1)
	s.play(12, world.Right|world.Dash)
	s.world.Restore(saved)
	s.Rewound()
	if diff := changed(want, s.shoot(1)); !diff.Empty() {
		t.Errorf("after a rewind the frame differs in %v", diff)
	}

	s = newStage(t, builtinArt, "", room("", stiff(50)))
	s.play(60, world.Right)
	s.play(60, 0)
	want, old := s.shoot(1), s.Scene
	s.Scene = render.NewScene(builtinArt, render.Stage{}, s.world)
	s.Continue(old)
	if diff := changed(want, s.shoot(1)); !diff.Empty() {
		t.Errorf("after a reload the frame differs in %v", diff)
	}
}

func TestTheOverlayDrawsTheProbesAndInspectsOnAClick(t *testing.T) {
	s := flatStage(t, "", "{archetype: walker, at: [20, 2], components: {Patrol: {speed: 0, probe_ahead: 1.2, probe_depth: 1.05}}}")
	s.Options.Debug = true
	s.play(3, 0)
	closed := s.shoot(1)
	green := color.RGBA{0x5c, 0xff, 0x6c, 0xff}
	if got := where(closed, func(x, y int) bool { return x < 300 && closed.RGBAAt(x, y) == green }); got != image.Rect(288, 327, 289, 344) {
		t.Errorf("the patrol's ray covers %v", got)
	}
	s.Inspect(320, 315)
	body := s.shoot(1)
	s.Inspect(10, 51)
	if diff := changed(body, s.shoot(1)); diff.Empty() || diff.Max.X > 280 || changed(closed, body).Empty() {
		t.Errorf("a click on a component changed %v", diff)
	}
	s.Inspect(400, 100)
	if diff := changed(closed, s.shoot(1)); !diff.Empty() {
		t.Errorf("a click on nothing left %v", diff)
	}
}
