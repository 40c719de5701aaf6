package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// bog is a mod that shows in the page's title.
func bog(version int) contenttest.Files {
	return contenttest.Files{
		"mod.yaml":        fmt.Sprintf("{name: bog, version: %d, author: The makers, description: A wet place.}", version),
		"campaign.yaml":   fmt.Sprintf("{title: Bog %d, worlds: [{name: Bog, levels: [bog]}]}", version),
		"levels/bog.yaml": "name: Mire\nlegend: {P: player, G: goal}\ntiles: |\n  .P....G.\n  ########\n",
	}
}

// drop drags a real file onto the game.
func (b tab) drop(name, data string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	contenttest.Must(b.t, os.WriteFile(path, []byte(data), 0o600))
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 320, Y: 180, Data: dragged})
	}
}

// reports does something, and waits for the game to report an error.
func (b tab) reports(text string, do func()) {
	b.t.Helper()
	run(b, chromedp.Evaluate[int](`window.logged = ""; console.log = (line) => { logged += line; }; 0`))
	do()
	b.waitFor(fmt.Sprintf("logged.includes(%q)", text))
	b.frames(2)
}

func (b tab) returnsTo(h *host, title string) {
	b.t.Helper()
	b.visit(h)
	b.waitForTitle()
	b.on(title)
}

func TestMods(t *testing.T) {
	slow.Test(t)
	chromium, files := findChromium(t), buildWeb(t)

	t.Run("a zip is dropped, chosen, kept offline and removed", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		b.returnsTo(h, "Ledge")
		b.drop("bog.zip", bog(1).Zip(t))
		b.on("Mods - Bog 1")
		b.look("added")

		b.eventually(`!!navigator.serviceWorker.controller`)
		// Chromium doesn't always notice a lowered quota at once, so the store is made to refuse.
		run(b, chromedp.Evaluate[int](`const put = IDBObjectStore.prototype.put;
			IDBObjectStore.prototype.put = () => {
				IDBObjectStore.prototype.put = put;
				throw new DOMException("full", "QuotaExceededError");
			}; 0`))
		b.reports("storage is full", func() { b.drop("bog.zip", bog(9).Zip(t)) })
		b.look("full")

		run(b, chromedp.Evaluate[int](fmt.Sprintf(`HTMLInputElement.prototype.click = function () {
			const chosen = new DataTransfer();
			chosen.items.add(new File([Uint8Array.from("%x".match(/../g), (byte) => parseInt(byte, 16))], "bog (1).zip"));
			this.files = chosen.files;
			this.dispatchEvent(new Event("change"));
		}; 0`, bog(2).Zip(t))))
		b.tap("ArrowDown", "Enter")
		b.on("Mods - Bog 2")
		b.drop("ledge-save.json", `{"version": 2, "records": [{"level": "imported", "style": "hero", "seconds": 12.5}]}`)
		b.on("Import - Bog 2")

		h.Close()
		b.returnsTo(h, "Bog 2")
		b.tap("Enter")
		b.on("Mire - Bog 2")

		// The way back from a mod that stops the game.
		run(b, chromedp.Evaluate[string](`location.hash = "without-mods"`))
		b.eventually(running + ` && document.title === "Ledge"`)
		b.tap("ArrowUp", "Enter")
		b.on("Mods - Ledge")
		b.look("left out")
		b.tap("Enter")
		b.on("Remove the mod? - Ledge")
		b.look("remove")
		b.tap("ArrowDown", "Enter")
		b.waitFor("modStore.list().length === 0")
		b.returnsTo(h, "Ledge")
	})
	t.Run("a blocked store is reported", func(t *testing.T) {
		h, b := serve(t, files), openTab(t, chromium)
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: `IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); }`,
		})
		b.returnsTo(h, "Ledge")
		b.drop("cut.zip", "PK")
		b.frames(5)
		b.reports("storage is turned off", func() { b.drop("bog.zip", bog(1).Zip(t)) })
		b.look("blocked")
	})
	t.Run("a published mod updates, and plays offline", func(t *testing.T) {
		web := t.TempDir()
		for name, data := range files {
			contenttest.Must(t, os.CopyFS(web, contenttest.Files{name: string(data)}.FS()))
		}
		published := func(version int) site {
			var said strings.Builder
			mod := t.TempDir()
			contenttest.Must(t, os.CopyFS(mod, bog(version).FS()))
			if cli.Run([]string{"publish", web, mod, "-o", web}, &said, &said) != 0 {
				t.Fatal(said.String())
			}
			return readSite(t, web)
		}
		one, two := published(1), published(2)
		h, b := serve(t, one), openTab(t, chromium)
		b.returnsTo(h, "Bog 1")
		b.keepsOnly(one)
		h.change(two, nil)
		b.visit(h)
		b.waitForTitle()
		run(b, chromedp.Evaluate[int](`navigator.serviceWorker.ready.then((worker) => worker.update()); 0`)) // in case the machine is busy
		b.eventually(`caches.match("index.html?" + document.scripts[0].getAttribute("src")).then(
			(kept) => !kept || document.title === "Bog 2")`)
		b.keepsOnly(two)
		if asked := h.mostAsked("files/program-"); asked != 1 {
			t.Errorf("the program was fetched %d times", asked)
		}
		h.Close()
		b.returnsTo(h, "Bog 2")
		b.tap("ArrowUp", "Enter")
		b.on("Mods - Bog 2")
		b.look("published")
	})
}
