// Package browser_test plays the web release in headless Chromium.
package browser_test

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/ledge-engine/ledge/internal/version"
)

// patience is long, because the browser may draw in software on a busy machine.
const patience = 2 * time.Minute

func findChromium(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv("LEDGE_CHROMIUM"), "chromium"))
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("no browser; install chromium, or set LEDGE_CHROMIUM")
	}
	return path
}

const (
	root        = "../../../.."
	releaseTool = version.Module + "/tools/release"
)

var built = flag.String("web", "", "a web folder of Ledge's to play, in place of building one")

func goCommand(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	if text, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
}

func buildWeb(t *testing.T) site {
	t.Helper()
	if *built != "" {
		return readSite(t, *built)
	}
	out := t.TempDir()
	goCommand(t, root, "run", releaseTool, "-targets", "web", "-version", "1.2.3", "-out", out)
	return readSite(t, filepath.Join(out, "web"))
}

// tab is a browser with a new profile. Its methods end the test when they fail.
type tab struct {
	t   testing.TB
	ctx context.Context
}

func openTab(t testing.TB, chromium string) tab {
	t.Helper()
	// chromedp turns the sandbox off by itself, and only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("mute-audio", true), chromedp.Flag("accept-lang", "en"))
	life := 4 * patience
	if _, benchmarks := t.(*testing.B); benchmarks {
		life = time.Hour
	}
	ctx, stop := context.WithTimeout(context.Background(), life)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			if t.Log("console:", message); message.IsException() {
				t.Fail()
			}
		}
	}()
	t.Cleanup(func() { closeTab(); quit(); stop(); <-done })
	b := tab{t, ctx}
	run(b, chromedp.EmulateViewport(640, 360))
	return b
}

func run[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// waitFor waits until a JavaScript expression is true.
func (b tab) waitFor(expression string) {
	b.t.Helper()
	run(b, chromedp.Poll[chromedp.Void](expression, chromedp.WithPollingInterval(50*time.Millisecond), chromedp.WithPollingTimeout(patience)))
}

// frames waits for the page to draw n times, which paces a test by the game and not by the machine.
func (b tab) frames(n int) {
	b.t.Helper()
	for range n {
		run(b, chromedp.Evaluate[float64]("new Promise(requestAnimationFrame)", chromedp.EvalAwaitPromise))
	}
}

// wait lets both time and frames pass, since either may be the slower.
func (b tab) wait(d time.Duration) {
	b.t.Helper()
	time.Sleep(d)
	b.frames(4)
}

// key sends a key event through the browser's own input path. code is a KeyboardEvent's.
func (b tab) key(kind input.DispatchKeyEventType, code string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}); err != nil {
		b.t.Fatal(err)
	}
}

// hold keeps a key down for a frame and then for d.
func (b tab) hold(code string, d time.Duration) {
	b.t.Helper()
	b.key(input.DispatchKeyEventTypeKeyDown, code)
	b.frames(1)
	time.Sleep(d)
	b.key(input.DispatchKeyEventTypeKeyUp, code)
}

func (b tab) tap(codes ...string) {
	b.t.Helper()
	for _, code := range codes {
		b.hold(code, 0)
		b.frames(2)
	}
}

// look takes a screenshot, which go test -artifacts keeps.
func (b tab) look(name string) image.Image {
	b.t.Helper()
	data := run(b, chromedp.CaptureScreenshot())
	if err := os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), data, 0o644); err != nil {
		b.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		b.t.Fatal(err)
	}
	return picture
}
