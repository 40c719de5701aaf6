package browser_test

import (
	"cmp"
	"flag"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const framesPage = `<!doctype html><script src="/go/wasm_exec.js"></script><body><script>
	const go = new Go(), costs = [];
	go.argv.push(...new URLSearchParams(location.search).getAll("level"));
	function measured(Level, Median, High) { costs.push({Level, Median, High}); }
	WebAssembly.instantiateStreaming(fetch("frames.wasm"), go.importObject).then(made => go.run(made.instance)).then(() => window.done = true);
</script>`

var slowLevels = flag.String("levels", "", "the levels for the benchmarks, with spaces between; the default is all")

// BenchmarkSlowFrames reports the share of a frame, at 60 a second, that the busiest campaign level takes for its
// simulation and scene on a processor that is slowed 4 times.
func BenchmarkSlowFrames(b *testing.B) { slowed(b, "frames") }

// BenchmarkSlowRollback is the same for going back eight ticks and playing them again, with four players.
func BenchmarkSlowRollback(b *testing.B) { slowed(b, "rollbacks") }

func slowed(b *testing.B, program string) {
	chromium, dir := findChromium(b), b.TempDir()
	build := exec.CommandContext(b.Context(), "go", "build", "-o", filepath.Join(dir, "frames.wasm"), "./"+program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if text, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, text)
	}
	root, err := exec.CommandContext(b.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		b.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/go/", http.StripPrefix("/go", http.FileServer(http.Dir(strings.TrimSpace(string(root))+"/lib/wasm"))))
	mux.Handle("/frames.wasm", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(framesPage)) })
	server := httptest.NewServer(mux)
	defer server.Close()

	type cost struct {
		Level        string
		Median, High float64
	}
	var costs []cost
	for b.Loop() {
		page := openTab(b, chromium)
		call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
		run(page, chromedp.Navigate(server.URL+"?"+url.Values{"level": strings.Fields(*slowLevels)}.Encode()))
		for !run(page, chromedp.Evaluate[bool]("!!window.done")) {
			time.Sleep(time.Second)
		}
		costs = run(page, chromedp.Evaluate[[]cost]("costs"))
	}
	if len(costs) == 0 {
		b.Fatal("no level was played")
	}
	const frame = 1000.0 / 60
	slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(y.Median, x.Median) })
	for _, c := range costs[:min(len(costs), 9)] {
		b.Logf("%s: %.1f ms at the median, and %.1f at the 90th percentile", c.Level, c.Median, c.High)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(costs[0].Median/frame, "busiest-share")
	b.ReportMetric(costs[0].High/frame, "its-90th-share")
	b.ReportMetric(costs[len(costs)/2].Median/frame, "median-level-share")
}
