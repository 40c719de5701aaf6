package browser_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
	"github.com/ledge-engine/ledge/internal/version"
)

// pass has a way out at one end, which is unlocked at the other.
var pass = contenttest.Files{
	"mod.yaml":      "{name: pass, version: 1, author: The makers, description: A narrow place.}",
	"campaign.yaml": "{title: Pass, worlds: [{name: Pass, levels: [pass]}]}",
	"levels/pass.yaml": `name: Narrows
legend: {P: player, g: gem, l: lock, w: way_out}
tiles: ['............', '............', 'l.g..P.....w', '############']`,
	"archetypes/pass.yaml": `
lock:
  components:
    Body: {type: static, size: [1, 3], sensor: true, layer: pickup}
    Rules: [{when: {touched: player}, do: [{set: unlocked}]}]
way_out:
  components:
    Body: {type: static, size: [1, 3], sensor: true, layer: pickup}
    Rules: [{when: {all: [{touching: player}, {variable: unlocked}]}, do: [finish_level]}]`,
}

// misreport has the page give another hash than its world's, as a game that had gone astray would.
const misreport = `const send = WebSocket.prototype.send;
	WebSocket.prototype.send = function (text) { send.call(this, text.replace(/"sum":\d+/, '"sum":1')); }; 0`

// playsWithTheDesktop has the desktop program host a level, through a relay that serves the page. The browser joins by its
// link in the middle of that and unlocks the way out, where the desktop's player waits. Then it copies the link,
// and downloads its recording after a divergence.
func playsWithTheDesktop(t *testing.T, chromium string, files site) {
	display, home := xvfb.Start(t), t.TempDir()
	program, web, mod := filepath.Join(home, "ledge-program"), filepath.Join(home, "web"), filepath.Join(home, "pass")
	release := regexp.MustCompile(`<footer>(\S+)`).FindSubmatch(files["index.html"])[1]
	goCommand(t, root, "build", "-ldflags="+version.LDFlag(string(release)), "-o", program, "./cmd/ledge")
	folder := contenttest.Files{}
	for name, data := range files {
		folder[name] = string(data)
	}
	contenttest.Must(t, os.CopyFS(web, folder.FS()))
	contenttest.Must(t, os.CopyFS(mod, pass.FS()))
	start := func(cmd *exec.Cmd) {
		cmd.Env, cmd.Stderr = append(cmd.Environ(), "XDG_CONFIG_HOME="+home, "HOME="+home), t.Output()
		contenttest.Must(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() }) // it ends with the test
	}
	relay := exec.CommandContext(t.Context(), program, "relay", "--listen", "127.0.0.1:0", "--web", web)
	out, err := relay.StdoutPipe()
	contenttest.Must(t, err)
	start(relay)
	address, err := bufio.NewReader(out).ReadString('\n')
	contenttest.Must(t, err)
	address = strings.TrimPrefix(strings.TrimSpace(address), "ws://")

	b := openTab(t, chromium)
	run(b, chromedp.Navigate("http://"+address+"/"))
	b.waitForTitle()
	b.drop("pass.zip", pass.Zip(t))
	b.on("Mods - Pass")
	await := func(title string) {
		t.Helper()
		for began := time.Now(); display.Title() != title; time.Sleep(50 * time.Millisecond) {
			if time.Since(began) > patience {
				t.Fatalf("the desktop shows %q, and never %q", display.Title(), title)
			}
		}
	}
	const code = "7KQ2MWX9RD"
	start(display.Command(t.Context(), program, "play", "pass", "--mod", mod, "--online", "ws://"+address+"/"+code))
	await("Narrows - Pass")
	run(b, chromedp.Evaluate[string](fmt.Sprintf(`location.hash = "room=%s"`, code)))
	b.on("Narrows - Pass")
	b.wait(time.Second)
	b.look("together")
	b.key("keyDown", "ArrowLeft")
	display.Do("keydown", "Right")
	await("Results - Pass")
	b.on("Results - Pass")
	b.look("results")

	desktop, err := os.ReadFile(filepath.Join(home, "ledge", "progress.json"))
	contenttest.Must(t, err)
	var records [2]save.Record
	for i, text := range []string{string(desktop), run(b, chromedp.Evaluate[string](`localStorage["ledge/progress.json"]`))} {
		var progress struct{ Records []save.Record }
		if err := json.Unmarshal([]byte(text), &progress); err != nil || len(progress.Records) != 1 {
			t.Fatalf("a save is %s (%v)", text, err)
		}
		records[i] = progress.Records[0]
	}
	// A record's ghost has the hash of every tick.
	if r := records[0]; r != records[1] || r.Players != 2 || r.Gems != 1 || r.Ghost == "" {
		t.Errorf("the desktop's record is %+v, and the browser's %+v", r, records[1])
	}

	call(b, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: "granted",
	})
	b.wait(time.Second) // until the results take input
	b.tap("Enter")
	b.on("7KQ2M-WX9RD - Pass")
	b.tap("ArrowDown", "Enter")
	b.look("copied")
	link := run(b, chromedp.Evaluate[string]("navigator.clipboard.readText()", chromedp.EvalAwaitPromise))
	if link != "http://"+address+"/#room="+code {
		t.Errorf("the clipboard has %q", link)
	}

	downloads := t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	run(b, chromedp.Evaluate[int](misreport))
	await("Play online - Pass")
	b.on("Play online - Pass")
	b.look("diverged")
	file := filepath.Join(downloads, "ledge-divergence.input")
	for began := time.Now(); time.Since(began) < patience; time.Sleep(50 * time.Millisecond) {
		if _, err := os.Stat(file); err == nil {
			break
		}
	}
	for _, file := range []string{file, filepath.Join(home, filepath.Base(file))} {
		replays := exec.CommandContext(t.Context(), program, "test", file, "--mods-folder=", "--mod", mod)
		if text, err := replays.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, text)
		}
	}
}
