package browser_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/ledge-engine/ledge/internal/tests/slow"
)

func TestTheWebGameFollowsTheBrowsersLanguage(t *testing.T) {
	slow.Test(t)
	chromium, files := findChromium(t), buildWeb(t)
	open := func(t *testing.T, languages string, meddle func(http.ResponseWriter, *http.Request) bool) (*host, tab) {
		t.Helper()
		h, b := serve(t, files), openTab(t, chromium)
		call(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: languages})
		h.change(files, meddle)
		b.visit(h)
		return h, b
	}
	t.Run("the page's own text", func(t *testing.T) {
		_, b := open(t, "fr,ar-EG", answering(files.program(), unavailable))
		b.eventually(`document.body.innerText.includes("تعذر تنزيل Ledge") && document.getElementById("cover").dir === "rtl"`)
		b.look("failed")
	})
	t.Run("only its catalogue is fetched, and the setting wins", func(t *testing.T) {
		const fetched = `[...lateFiles.files].filter(([key, file]) => key.endsWith(".po") && file.arrival)
			.map(([key]) => key.slice(-5)).join()`
		h, b := open(t, "ru-RU", nil)
		b.waitForTitle()
		b.eventually(`navigator.serviceWorker.controller !== null`)
		b.tap("ArrowUp", "ArrowUp", "Enter")
		b.on("Настройки - Ledge")
		b.look("settings")
		b.waitFor(fetched + ` === "ru.po"`)
		b.tap("ArrowDown", "Enter", "ArrowUp", "ArrowLeft")
		b.on("设置 - Ledge")
		b.waitFor(`JSON.parse(localStorage["ledge/settings.json"]).language === "zh-Hans"`)
		b.visit(h)
		b.waitForTitle()
		b.waitFor(`document.documentElement.lang === "zh-Hans" && ` + fetched + ` === "ns.po"`)
		b.look("title")
	})
}
