package browser_test

import (
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/chromedp/cdproto/page"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/prefs"
)

const (
	running = `document.getElementById("cover").hidden`
	// noteSpeakers keeps the game's audio context where a test can see it.
	noteSpeakers = `AudioContext = class extends AudioContext { constructor(options) { super(options); window.speakers = this; } }`
	// listen notes the loudest sample that the game hands to its audio worklet.
	listen = `window.loudest = 0;
		const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (data, ...rest) {
			if (data instanceof Float32Array) loudest = Math.max(loudest, ...data);
			post.call(this, data, ...rest);
		}; 0`
)

func TestWebRelease(t *testing.T) {
	slow.Test(t)
	chromium, dir := findChromium(t), buildWeb(t)
	// open serves the folder below the root, as most hosts do, with download answering for the game itself.
	open := func(t *testing.T, download http.HandlerFunc) tab {
		t.Helper()
		mux := http.NewServeMux()
		mux.Handle("/games/", http.StripPrefix("/games", http.FileServer(http.Dir(dir))))
		mux.Handle("/games/ledge.bin", download)
		server := httptest.NewServer(mux)
		t.Cleanup(server.Close)
		b := openTab(t, chromium)
		run(b, chromedp.Navigate(server.URL+"/games/"))
		return b
	}
	game, err := os.ReadFile(filepath.Join(dir, "ledge.bin"))
	if err != nil {
		t.Fatal(err)
	}

	if len(game) > 8e6 {
		t.Errorf("%d bytes are needed before the title, which is over 8 MB", len(game))
	}

	t.Run("the bar follows the download", func(t *testing.T) {
		b := open(t, func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write(game[:len(game)/2])
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		})
		b.waitFor(`Math.abs(document.getElementById("progress").position - 0.5) < 0.001`)
		b.look("loading")
	})
	t.Run("a failed download is explained", func(t *testing.T) {
		b := open(t, http.NotFound)
		b.waitFor(`document.body.innerText.includes("could not be downloaded")`)
		b.look("failed")
	})
	t.Run("it plays", func(t *testing.T) {
		b := open(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(game) })
		b.waitForTitle()
		b.look("title")
		run(b, chromedp.Evaluate[int](listen))
		b.lowerMusic(1)
		b.waitFor("loudest > 0.01")
		b.tap("Escape", "Escape", "ArrowDown", "ArrowDown", "Enter")
		b.runRight()

		// Only a game that read the first change goes a second step down.
		run(b, chromedp.Reload())
		b.waitForTitle()
		b.lowerMusic(2)
	})
	t.Run("the mouse alone, a hidden tab, and then touch with no server", func(t *testing.T) {
		server := httptest.NewServer(http.FileServer(http.Dir(dir)))
		defer server.Close()
		b := openTab(t, chromium)
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteSpeakers})
		run(b, chromedp.Navigate(server.URL))
		b.waitForTitle()
		b.byMouse()
		b.waitFor(`!!navigator.serviceWorker.controller`)
		server.Close()

		run(b, chromedp.Reload())
		b.waitForTitle()
		b.waitFor(`lateFiles.parts.every(part => part.done)`)
		b.exportsWhatWasImported()
		b.click(back)
		b.on("Ledge")
		b.byTouch()
	})
}

func (b tab) waitForTitle() {
	b.t.Helper()
	b.waitFor(running)
	b.frames(5)
}

// lowerMusic goes from the title to the music's slider, moves it once, and expects it to be steps below its default.
func (b tab) lowerMusic(steps int) {
	b.t.Helper()
	b.tap("ArrowUp", "ArrowUp", "Enter", "Enter", "ArrowLeft")
	b.look("settings")
	want := prefs.Defaults().Music - steps*prefs.VolumeRange.Step
	b.waitFor(`JSON.parse(localStorage["ledge/settings.json"] ?? "{}").music === ` + strconv.Itoa(want))
}

// runRight expects the hero to stand still in a level, and then to stand further right after a press of the key.
func (b tab) runRight() {
	b.t.Helper()
	hero, err := assets.LoadSheet(os.DirFS("../../../.."), "hero")
	if err != nil {
		b.t.Fatal(err)
	}
	start := b.standing(hero, "start")
	b.hold("ArrowRight", 400*time.Millisecond)
	end := b.standing(hero, "moved")
	b.t.Logf("the hero went from %v to %v", start, end)
	if end.X < start.X+assets.TileSize/2 {
		b.t.Error("the hero did not run")
	}
}

// standing waits until the hero has stayed in one place for longer than a change of screen takes, and returns it.
func (b tab) standing(hero *assets.Sheet, name string) image.Point {
	b.t.Helper()
	var last image.Point
	for deadline, still := time.Now().Add(patience), 0; time.Now().Before(deadline); b.wait(400 * time.Millisecond) {
		at, found := locate(b.look(name), hero)
		if still++; !found || at != last {
			last, still = at, 0
		}
		if still == 3 {
			return at
		}
	}
	b.t.Fatal("the hero never stood still in view")
	return last
}

// locate finds a frame of a sheet in a picture, pixel for pixel.
func locate(picture image.Image, sheet *assets.Sheet) (image.Point, bool) {
	idle := sheet.Animation(assets.Idle)
	for i := idle.At(0); i <= idle.At(idle.Seconds()-0.001); i++ {
		frame := sheet.Frames[i]
		pixels := opaque(sheet.Image, frame.Rect)
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if at := image.Pt(x, y); shows(picture, at, pixels) {
					return at.Sub(frame.Trim), true
				}
			}
		}
	}
	return image.Point{}, false
}

type pixel struct {
	at      image.Point
	r, g, b uint32
}

func opaque(sheet image.Image, frame image.Rectangle) (pixels []pixel) {
	for y := range frame.Dy() {
		for x := range frame.Dx() {
			if r, g, b, a := sheet.At(frame.Min.X+x, frame.Min.Y+y).RGBA(); a == 0xffff {
				pixels = append(pixels, pixel{image.Pt(x, y), r, g, b})
			}
		}
	}
	return pixels
}

// shows lets a tenth of the pixels differ, for grass or dust in front.
func shows(picture image.Image, at image.Point, pixels []pixel) bool {
	spare := len(pixels) / 10
	for _, p := range pixels {
		if r, g, b, _ := picture.At(at.X+p.at.X, at.Y+p.at.Y).RGBA(); r != p.r || g != p.g || b != p.b {
			if spare--; spare < 0 {
				return false
			}
		}
	}
	return true
}
