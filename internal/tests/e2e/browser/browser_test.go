package browser_test

import (
	"fmt"
	"image"
	"net/http"
	"os"
	"strconv"
	"strings"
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
	// weighTitle notes the late files that the game needs while the cover is up.
	weighTitle = `window.titleFiles = new Set();
		Object.defineProperty(window, "lateFiles", {configurable: true, set(files) {
			const need = files.need;
			files.need = (key) => { if (!(` + running + `)) titleFiles.add(files.files.get(key).address); need.call(files, key); };
			Object.defineProperty(window, "lateFiles", {value: files});
		}})`
	// portalPage takes the title of the game in its frame, which tellPortal sends once that is running.
	portalPage = `<!doctype html><body style="margin: 0"><iframe src=%q style="width: 640px; height: 360px; border: 0"></iframe>
		<script>onmessage = (e) => { document.title = e.data; }</script>`
	tellPortal = `setInterval(() => parent !== window && document.getElementById("cover")?.hidden &&
		parent.postMessage(document.title, "*"), 50)`
)

func unavailable(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusServiceUnavailable)
}

func answering(prefix string, answer http.HandlerFunc) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, prefix) {
			answer(w, r)
		}
		return strings.HasPrefix(r.URL.Path, prefix)
	}
}

func TestWebRelease(t *testing.T) {
	slow.Test(t)
	chromium, files := findChromium(t), buildWeb(t)
	// open has answer take the requests for files whose names have a prefix.
	open := func(t *testing.T, prefix string, answer http.HandlerFunc) (*host, tab) {
		t.Helper()
		h, b := serve(t, files), openTab(t, chromium)
		h.change(files, answering(prefix, answer))
		b.visit(h)
		return h, b
	}
	game := files[files.program()]

	t.Run("the bar follows the download", func(t *testing.T) {
		_, b := open(t, files.program(), func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write(game[:len(game)/2])
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		})
		b.eventually(`Math.abs(document.getElementById("progress").position - 0.5) < 0.001`)
		b.look("loading")
	})
	t.Run("a failed download is explained", func(t *testing.T) {
		_, b := open(t, files.program(), unavailable)
		b.eventually(`document.body.innerText.includes("could not be downloaded")`)
		b.look("failed")
	})
	t.Run("missing pictures leave the menus working, and are not asked for again and again", func(t *testing.T) {
		h, b := open(t, "files/late-", http.NotFound)
		b.waitForTitle()
		b.tap("Enter")
		b.inLevel()
		b.eventually(`document.body.innerText.includes("is missing from its site")`)
		b.wait(2 * time.Second)
		b.look("missing")
		b.tap("Escape")
		b.on("Paused - Ledge")
		if asked := h.mostAsked("files/late-"); asked > 10 {
			t.Errorf("a file was asked for %d times", asked)
		}
	})
	t.Run("a level waits for its pictures, and goes on when they come", func(t *testing.T) {
		h, b := open(t, "files/late-", unavailable)
		b.waitForTitle()
		b.tap("Enter")
		b.inLevel()
		b.eventually(`document.body.innerText.includes("Check your connection")`)
		b.look("waiting")
		h.change(files, nil)
		b.eventually(`!document.body.innerText.includes("Part of the game")`)
		b.runRight()
	})
	t.Run("a portal's frame that forbids gamepads gets keys with no click", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		portal := serve(t, site{"index.html": fmt.Appendf(nil, portalPage, h.address)})
		portal.change(portal.files, func(w http.ResponseWriter, _ *http.Request) bool {
			w.Header().Set("Permissions-Policy", "gamepad=()")
			return false
		})
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: tellPortal})
		b.visit(portal)
		b.eventually(`document.title === "Ledge"`)
		b.frames(5)
		b.tap("Enter")
		b.inLevel()
	})
	t.Run("reloading the page keeps a death", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		b.visit(h)
		b.waitForTitle()
		b.tap("Enter")
		b.inLevel()
		b.tap("Escape")
		b.on("Paused - Ledge")
		// Only the writes of a page that is going away get through.
		run(b, chromedp.Evaluate[int](`const setItem = Storage.prototype.setItem;
			Storage.prototype.setItem = function (...args) {
				if (!["pagehide", "visibilitychange"].includes(window.event?.type)) throw new Error("not now");
				setItem.apply(this, args);
			}; 0`))
		b.tap("ArrowDown", "Enter")
		b.inLevel()
		b.frames(20)
		b.visit(h)
		b.waitForTitle()
		b.waitFor(`JSON.parse(localStorage["ledge/progress.json"]).deaths.first_steps === 1`)
	})
	t.Run("blocked storage leaves the game working", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }})`,
		})
		b.visit(h)
		b.waitForTitle()
		b.look("blocked")
		b.tap("Enter")
		b.inLevel()
	})
	t.Run("it plays", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: weighTitle})
		b.visit(h)
		b.waitForTitle()
		weight := len(game) + len(files["index.html"])
		for _, name := range run(b, chromedp.Evaluate[[]string](`[document.scripts[0].getAttribute("src"), ...titleFiles]`)) {
			weight += len(files[name])
		}
		if t.Logf("the title needs %d bytes", weight); weight > 9e6 {
			t.Error("that is over 9 MB")
		}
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
	t.Run("it finishes a level with the desktop program", func(t *testing.T) { playsWithTheDesktop(t, chromium, files) })
	t.Run("the mouse alone, a hidden tab, and then touch with no server", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteSpeakers})
		b.visit(h)
		b.waitForTitle()
		b.byMouse()
		b.waitFor(`!!navigator.serviceWorker.controller`)
		h.Close()

		run(b, chromedp.Reload())
		b.waitForTitle()
		b.waitFor(`[...lateFiles.files.values()].every(file => file.bytes || file.address.includes("/extra-"))`)
		b.exportsWhatWasImported()
		b.click(back)
		b.on("Ledge")
		b.byTouch()
	})
}

func (b tab) waitForTitle() {
	b.t.Helper()
	b.eventually(running)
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
	hero, err := assets.LoadSheet(os.DirFS(root), "hero")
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
