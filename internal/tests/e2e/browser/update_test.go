package browser_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/history"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// tinyGame stands in for a game, which takes far longer to build and to start. Its page's title is its version.
var tinyGame = map[string]string{
	"go.mod": "module tiny\ngo 1.26.0\n",
	"about.go": `//go:build !js
		package main
		import "fmt"
		func main() { fmt.Print("{\"name\": \"Tiny\", \"id\": \"tiny\", \"version\": \"VERSION\", \"own\": true}") }`,
	"page_js.go": `package main
		import (_ "embed"; "syscall/js"; "time")
		//go:embed assets/sounds/call.wav
		var call string
		func main() {
			js.Global().Set("call", call)
			js.Global().Get("document").Set("title", "VERSION")
			js.Global().Call("eval", "lateFiles.endFrame?.()")
			time.Sleep(time.Hour)
		}`,
	"assets/sounds/call.wav": strings.Repeat("VERSION ", 1024),
}

// releaseTiny builds the tiny game with the release tool of the Ledge in a folder.
func releaseTiny(t *testing.T, ledge, version string) site {
	t.Helper()
	dir := t.TempDir()
	contenttest.Must(t, os.MkdirAll(filepath.Join(dir, "assets", "sounds"), 0o755))
	for name, text := range tinyGame {
		contenttest.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, "VERSION", version)), 0o644))
	}
	goCommand(t, dir, "work", "init", ".", ledge)
	goCommand(t, dir, "run", releaseTool, "-targets", "web", "-main", ".")
	return readSite(t, filepath.Join(dir, "dist", "web"))
}

// eventually is waitFor across reloads, which end any script that is waiting.
func (b tab) eventually(expression string) {
	b.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(100 * time.Millisecond) {
		if holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](expression, chromedp.EvalAwaitPromise)); holds {
			return
		}
	}
	b.t.Fatalf("never true: %s\nThe page says: %s", expression, run(b, chromedp.Evaluate[string](`document.title + document.body.innerText`)))
}

// visit comes to the page as by a link, and so takes what the browser has cached.
func (b tab) visit(h *host) {
	b.t.Helper()
	run(b, chromedp.Navigate("about:blank"))
	run(b, chromedp.Evaluate[string](fmt.Sprintf("location.href = %q", h.address)))
}

// playsWhole expects a version's page, program and sound, and that the sound isn't in the program.
func (b tab) playsWhole(version string) {
	b.t.Helper()
	b.eventually(fmt.Sprintf(`document.title === %q && document.querySelector("footer").textContent.startsWith(%[1]q) &&
		new TextDecoder().decode(lateFiles.get("tiny/assets/sounds/call.wav")).startsWith(%[1]q) && call.length < 100`, version))
}

// keepsOnly waits until the worker has taken over, and holds one build's files and no more. Other languages' aren't fetched.
func (b tab) keepsOnly(s site) {
	b.t.Helper()
	s = maps.Clone(s)
	maps.DeleteFunc(s, func(name string, _ []byte) bool { return strings.Contains(name, "/extra-") })
	b.eventually(fmt.Sprintf(`(async () => {
		const worker = await navigator.serviceWorker.ready, names = await caches.keys(), cache = await caches.open(names[0]);
		return names.length === 1 && (await cache.keys()).length === %d && !!await cache.match(%q) &&
			!!navigator.serviceWorker.controller && !worker.installing && !worker.waiting && worker.active.state === "activated";
	})()`, len(s)-1, s.program()))
}

// forget drops a file that an earlier try at an update may have fetched whole, once that try has ended.
func (b tab) forget(name string) {
	b.t.Helper()
	b.eventually(fmt.Sprintf(`(async () => {
		const idle = !(await navigator.serviceWorker.ready).installing;
		await (await caches.open((await caches.keys())[0])).delete(%q);
		return idle;
	})()`, name))
	call(b, network.ClearBrowserCache, cdp.Empty{})
}

// workersPatience is how long offline.js waits for the server's page.
const workersPatience = 4 * time.Second

func TestUpdates(t *testing.T) {
	slow.Test(t)
	chromium := findChromium(t)
	ledge, err := filepath.Abs(root)
	contenttest.Must(t, err)
	one, two := releaseTiny(t, ledge, "one"), releaseTiny(t, ledge, "two")
	// uploading is the second build part of the way over another. One of its files is yet to come, or is cut short.
	uploading := func(over site, name string, cut bool) site {
		s := maps.Clone(over)
		for other, data := range two {
			if other != name {
				s[other] = data
			} else if cut {
				s[other] = data[:len(data)/2]
			}
		}
		return s
	}

	t.Run("a player has one whole build until the next is whole", func(t *testing.T) {
		h, b := serve(t, one), openTab(t, chromium)
		b.visit(h)
		b.playsWhole("one")
		b.keepsOnly(one)
		if asked := h.mostAsked("files/"); asked != 1 {
			t.Errorf("a file was fetched %d times", asked)
		}
		// The last round leaves the browser's cache with half of a late file.
		for _, name := range slices.Backward(slices.Sorted(maps.Keys(two))) {
			if !strings.HasPrefix(name, "files/") && name != "index.html" && name != "offline.js" || string(one[name]) == string(two[name]) {
				continue
			}
			for _, cut := range []bool{false, true} {
				t.Logf("uploading %s, cut short: %t", name, cut)
				b.forget(name)
				h.change(uploading(one, name, cut), nil)
				b.visit(h)
				b.playsWhole("one")
			}
		}
		h.change(two, nil)
		came := time.Now()
		b.visit(h)
		b.eventually(`["one", "two"].includes(document.title)`)
		if run(b, chromedp.Evaluate[string]("document.title")) == "one" && time.Since(came) > workersPatience {
			b.visit(h) // a busy machine counts as a slow connection, which gets an update on the next visit
			b.keepsOnly(two)
			b.visit(h)
		}
		b.playsWhole("two")
		b.keepsOnly(two)
		h.Close()
		b.visit(h)
		b.playsWhole("two")
	})
	t.Run("a newcomer's cache keeps nothing broken", func(t *testing.T) {
		h, b := serve(t, uploading(site{}, two.program(), true)), openTab(t, chromium)
		b.visit(h)
		b.eventually(`document.body.innerText.includes("may be being updated")`)
		b.look("half uploaded")
		h.change(two, nil)
		b.visit(h)
		b.playsWhole("two")
	})
	t.Run("a cached page whose program has gone gives way", func(t *testing.T) {
		h, b := serve(t, uploading(site{}, two.program(), false)), openTab(t, chromium)
		b.visit(h)
		b.eventually(`document.body.innerText.includes("may be being updated")`)
		h.change(one, nil)
		b.visit(h)
		b.playsWhole("one")
	})
	t.Run("the page and worker of "+history.Second+" give way", func(t *testing.T) {
		released := t.TempDir()
		contenttest.Must(t, os.CopyFS(released, history.Files(t, root, history.Second, "go.*", "*.go", "*.txt", "tools/release")))
		old := releaseTiny(t, released, "old")
		h, b := serve(t, old), openTab(t, chromium)
		b.visit(h)
		b.eventually(`document.title === "old" && !!navigator.serviceWorker.controller`)

		// That worker shows any page that the server has. What it has kept must outlast the upload, for playing offline.
		h.change(uploading(old, two.program(), false), nil)
		run(b, chromedp.Reload())
		b.eventually(`document.body.innerText.includes("may be being updated")`)
		b.eventually(`caches.match("tiny.bin", {ignoreSearch: true}).then(Boolean)`)

		h.change(two, nil)
		b.visit(h)
		b.playsWhole("two")
		b.keepsOnly(two)
		h.Close()
		b.visit(h)
		b.playsWhole("two")
	})
}
