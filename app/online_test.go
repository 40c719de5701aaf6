package app_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/world"
)

const asRelay = "LEDGE_TEST_RELAY"

func TestMain(m *testing.M) {
	if os.Getenv(asRelay) != "" {
		os.Exit(app.Run([]string{"relay", "--listen", "127.0.0.1:0"}, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// startRelay runs the command in a process of its own until the test ends, and returns its URL.
func startRelay(t *testing.T) string {
	program, _ := os.Executable()
	relay := exec.CommandContext(t.Context(), program)
	relay.Env = append(os.Environ(), asRelay+"=1")
	if runtime.GOOS != "windows" {
		relay.Cancel = func() error { return relay.Process.Signal(os.Interrupt) }
	}
	out, _ := relay.StdoutPipe()
	if err := relay.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = relay.Wait(); !relay.ProcessState.Success() && runtime.GOOS != "windows" {
			t.Errorf("the relay ended with %v", relay.ProcessState)
		}
	})
	lines := bufio.NewScanner(out)
	lines.Scan()
	return lines.Text()
}

// announcer is an output that closes a channel when it is first written to.
type announcer struct {
	result *string
	said   func()
}

func (a announcer) Write(text []byte) (int, error) {
	*a.result += string(text)
	a.said()
	return len(text), nil
}

// host starts a sim, and returns once it has said that it is waiting. The function waits for its end.
func host(args []string, plugins ...ledge.Plugin) func() result {
	var r result
	waiting, done := make(chan struct{}), make(chan struct{})
	said := sync.OnceFunc(func() { close(waiting) })
	go func() {
		r.status = app.Run(append(args, "--mods-folder="), announcer{&r.stdout, said}, announcer{&r.stderr, said}, plugins...)
		close(done)
	}()
	<-waiting
	return func() result { <-done; return r }
}

func TestTwoSimsPlayThroughARelay(t *testing.T) {
	url := startRelay(t)
	within(t, map[string]string{
		"step.yaml": step, "sealed.yaml": sealed,
		"a.input": "30 right\n#@ set coins 2\n45 right jump attack\n", "b.input": "20 jump\n55 left\n",
		"both.input": "20 right | jump\n10 right | left\n#@ set coins 2\n45 right jump attack | left\n",
	})
	first := func(room string, plugins ...ledge.Plugin) func() result {
		return host(strings.Fields("sim step.yaml --players 2 --input a.input --as hero --online "+url+room), plugins...)
	}
	second := func(level, room, more string, plugins ...ledge.Plugin) result {
		return run(fmt.Sprintf("sim %s --online %s%s --players 2 --input b.input --as hero %s", level, url, room, more), plugins...)
	}

	a := first("/one")
	second("sealed.yaml", "/one", "").want(t, 1, "the room plays the level step.yaml, not sealed.yaml")
	b, alone := second("step.yaml", "/ONE", "--record run.input"), run("sim step.yaml --input both.input --as hero")
	a().want(t, 0, alone.stdout, "waiting for 1 more player")
	b.want(t, 0, alone.stdout)
	run("sim step.yaml --input run.input").want(t, 0, alone.stdout)
	run("test --exact run.input").want(t, 0, "ok")

	// Only the comparison after the last tick can find this.
	drawsAt := func(tick int) ledge.Plugin {
		return ledge.Plugin{Name: "dice", Systems: []world.System{{Name: "dice", Run: func(w *world.World) {
			if w.Tick() == tick && w.Level().Name != "First Steps" { // or it would be refused before play
				w.Random()
			}
		}}}}
	}
	a = first("/two", drawsAt(0))
	second("step.yaml", "/two", "", drawsAt(60)).want(t, 1, "stopped being the same by tick 75", "diverged-1-player-2.input")
	a().want(t, 1, "stopped being the same by tick 75", "diverged-1-player-1.input")
	run("sim step.yaml --input diverged-1-player-2.input").want(t, 0, "tick 60")
	if files, _ := filepath.Glob("diverged-*"); len(files) != 2 {
		t.Errorf("the recordings are %v", files)
	}
}

func TestMistakesInOnlineCommands(t *testing.T) {
	within(t, map[string]string{"step.yaml": step})
	run("sim step.yaml --online ws://127.0.0.1:1").want(t, 2, "names no room")
	run("sim step.yaml --record run.input").want(t, 2, "--record is for --online")
	run("relay --listen 5334").want(t, 2, "isn't an address")
	run("relay --web .").want(t, 2, "has no index.html")
	run("relay --proxy nginx").want(t, 2, "isn't a network")
}
