package browser_test

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Places in the view.
var back = image.Pt(600, 20)

func titleRow(i int) image.Point   { return image.Pt(320, 147+27*i) }
func pauseRow(i int) image.Point   { return image.Pt(320, 130+28*i) }
func sectionRow(i int) image.Point { return image.Pt(100, 80+28*i) }
func pageRow(i int) image.Point    { return image.Pt(300, 86+42*i) }

func call[P, R any](b tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// on waits for the screen that the page's title names, and for any wipe to have uncovered it.
func (b tab) on(title string) {
	b.t.Helper()
	b.t.Log("waiting for", title)
	b.waitFor(fmt.Sprintf("document.title === %q", title))
	b.frames(1)
}

func (b tab) inLevel() {
	b.t.Helper()
	b.waitFor(`/ - Ledge$/.test(document.title) && !/^(Paused|Levels|Settings)/.test(document.title)`)
}

func (b tab) click(at image.Point) {
	b.t.Helper()
	for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Button: "left",
			ClickCount: 1})
	}
	b.frames(2)
}

// touch puts down, moves or lifts fingers, which are told apart by their order.
func (b tab) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	b.t.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func (b tab) tapAt(at image.Point) {
	b.t.Helper()
	b.touch("touchStart", at)
	b.touch("touchEnd")
	b.frames(2)
}

// button returns the middle of an on-screen control.
func (b tab) button(name string) image.Point {
	b.t.Helper()
	find := fmt.Sprintf(`document.querySelector('#touch-controls [aria-label=%q]')`, name)
	b.waitFor("!!" + find)
	return run(b, chromedp.Evaluate[image.Point](`(r => ({X: r.x + r.width/2 | 0, Y: r.y + r.height/2 |
		0}))(`+find+`.getBoundingClientRect())`))
}

func (b tab) holds(names string) {
	b.t.Helper()
	b.t.Log("waiting for a hold of", names)
	b.waitFor(fmt.Sprintf(`[...document.querySelectorAll("#touch-controls .held")].map(e => e.ariaLabel).join() === %q`, names))
}

func (b tab) saved(condition string) {
	b.t.Helper()
	b.t.Log("waiting for", condition)
	b.waitFor(`JSON.parse(localStorage["ledge/settings.json"] ?? "{}").` + condition)
}

// hide takes the page out of sight and back, with no frame between.
func (b tab) hide() {
	b.t.Helper()
	window := call(b, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: "minimized"}})
	b.waitFor(`document.hidden && speakers.state === "suspended"`)
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: "normal"}})
	b.waitFor(`!document.hidden && speakers.state === "running"`)
}

func (b tab) byMouse() {
	for row, screen := range []string{1: "Levels", "Play online", "Save slots", "Style", "Settings", "Mods"} {
		if screen != "" {
			b.click(titleRow(row))
			b.on(screen + " - Ledge")
			b.look("mouse " + screen)
			b.click(back)
			b.on("Ledge")
		}
	}
	b.click(titleRow(5))
	b.click(image.Pt(464, 86))
	b.saved("music === 30")

	// The page's file dialog is answered with an exported save.
	run(b, chromedp.Evaluate[int](`HTMLInputElement.prototype.click = function () {
		const chosen = new DataTransfer();
		chosen.items.add(new File([JSON.stringify({version: 2, game: "ledge", settings: {version: 2, sounds: 20},
			progress: {version: 2, records: [{level: "imported", style: "hero", seconds: 12.5}]}})], "ledge-save.json"));
		this.files = chosen.files;
		this.dispatchEvent(new Event("change"));
	}; 0`))
	b.click(sectionRow(6))
	b.importSave()
	b.undoImport()
	b.importSave()
	b.click(back)
	b.on("Ledge")

	b.click(titleRow(0))
	b.inLevel()
	b.hide()
	b.on("Paused - Ledge")
	b.look("paused")
	b.click(pauseRow(1))
	b.inLevel()
	b.click(image.Pt(606, 39))
	b.on("Paused - Ledge")
}

// answer clicks a row of a question, and waits on both sides, or a click would be taken for the second of a double one.
func (b tab) answer(question string, at image.Point) {
	b.t.Helper()
	b.on(question + " - Ledge")
	b.wait(time.Second)
	b.look(strings.TrimSuffix(question, "?"))
	b.click(at)
	b.on("Settings - Ledge")
	b.wait(time.Second)
}

// importSave takes the file's game and settings, from the settings' page for saves.
func (b tab) importSave() {
	b.click(pageRow(1))
	b.answer("Import", image.Pt(320, 255))
	b.saved("sounds === 20")
	b.waitFor(`/"imported"/.test(localStorage["ledge/progress.json"])`)
}

// undoImport expects the player's own settings again, and the imported game among those that can be brought back.
func (b tab) undoImport() {
	b.click(pageRow(2))
	b.answer("Undo the import?", image.Pt(320, 233))
	b.saved("sounds !== 20")
	b.saved("music === 30")
	b.waitFor(`!/"imported"/.test(localStorage["ledge/progress.json"]) && /"imported"/.test(localStorage["ledge/backups.json"])`)
}

// exportsWhatWasImported expects the progress to have lasted.
func (b tab) exportsWhatWasImported() {
	run(b, chromedp.Evaluate[int](`HTMLAnchorElement.prototype.click = async function () {
		window.exported = await (await fetch(this.href)).json();
	}; 0`))
	b.click(titleRow(5))
	b.click(sectionRow(6))
	b.click(pageRow(0))
	b.waitFor(`window.exported?.progress.records[0].seconds === 12.5 && exported.settings.sounds === 20`)
}

func (b tab) byTouch() {
	const width, height, notch = 844, 390, 47
	inView := func(p image.Point) image.Point {
		return p.Sub(image.Pt(320, 180)).Mul(height).Div(360).Add(image.Pt(width/2, height/2))
	}
	run(b, chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Left: new(int64(notch)), Right: new(int64(notch)), Bottom: new(int64(21))},
	})
	b.frames(3)
	// For a finger, the title and the list of pages have two columns.
	start, settings, touchPage := image.Pt(228, 154), image.Pt(412, 236), image.Pt(112, 121)
	b.look("phone title")
	b.tapAt(inView(settings))
	b.on("Settings - Ledge")
	b.tapAt(inView(touchPage))
	b.tapAt(inView(image.Pt(543, 80)))
	b.saved("touch_size === 110")
	b.look("phone settings")
	b.tapAt(inView(back))
	b.on("Ledge")
	b.tapAt(inView(start))

	right, jump, dash := b.button("Right"), b.button("Jump"), b.button("Dash")
	b.waitFor(fmt.Sprintf(`[...document.querySelectorAll("#touch-controls div")].map(e => e.getBoundingClientRect())
		.every(r => r.left >= %d && r.right <= %d) && !document.querySelector('[aria-label="Run"]')`, notch, width-notch))
	b.touch("touchStart", right)
	b.touch("touchStart", right, jump)
	b.holds("Right,Jump")
	b.touch("touchMove", right, dash)
	b.holds("Right,Dash")
	b.look("phone sideways")
	b.touch("touchCancel")
	b.holds("")

	run(b, chromedp.EmulateViewport(height, width, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
	call(b, emulation.SetSafeAreaInsetsOverride,
		emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: new(int64(notch))}})
	b.waitFor(`document.getElementById("turn").checkVisibility() && document.documentElement.scrollHeight <= innerHeight`)
	b.frames(3)
	b.look("phone upright")
	b.tapAt(b.button("Pause"))
	b.on("Paused - Ledge")
	b.look("phone paused")
}
