//go:build !js

package relay

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/world"
)

const (
	asRelay = "LEDGE_TEST_RELAY"
	// waveTime is enough for a machine that is busy with other work.
	waveTime = 10 * time.Minute
)

// TestMain can also be a relay, in a process of its own. That prints its address, and then its live heap for each line that it is given.
func TestMain(m *testing.M) {
	if os.Getenv(asRelay) == "" {
		os.Exit(m.Run())
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	fmt.Println(listener.Addr())
	go func() { _ = Server{}.Serve(context.Background(), listener) }()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools take two
		runtime.ReadMemStats(&stats)
		fmt.Println(stats.HeapAlloc + stats.StackInuse)
	}
}

// BenchmarkRelay has 200 rooms of four come, play for five seconds over loopback, and go, b.N times. The relay has one
// core. It reports the share of that which play takes, with the coming and going, and the memory after the first and last.
func BenchmarkRelay(b *testing.B) {
	const rooms, seconds = 200, 5
	relay := exec.CommandContext(b.Context(), os.Args[0])
	relay.Env = append(os.Environ(), asRelay+"=1", "GOMAXPROCS=1", "GOGC=100")
	ask, _ := relay.StdinPipe()
	answers, _ := relay.StdoutPipe()
	must(b, relay.Start())
	var address string
	_, _ = fmt.Fscanln(answers, &address)
	memory := func() (bytes float64) {
		_, _ = io.WriteString(ask, "\n")
		_, _ = fmt.Fscanln(answers, &bytes)
		return bytes / (1 << 20)
	}
	var full, empty []float64
	for b.Loop() {
		var arrived, played, left sync.WaitGroup
		leave := make(chan struct{})
		arrived.Add(rooms * world.MaxPlayers)
		played.Add(rooms * world.MaxPlayers)
		for i := range rooms * world.MaxPlayers {
			left.Go(func() {
				ctx, cancel := context.WithTimeout(b.Context(), waveTime)
				defer cancel()
				s, err := connect(ctx, fmt.Sprintf("ws://%s/%d-%d", address, len(full), i/world.MaxPlayers), hello(wire.JoinOrMake, i))
				arrived.Done()
				if arrived.Wait(); err == nil {
					defer s.CloseNow()
					err = s.play(seconds * world.DefaultTPS)
				}
				if played.Done(); err != nil {
					b.Error(err)
					return
				}
				<-leave
				_ = s.say(wire.Up{Leave: true})
				_ = s.await(func(wire.Down) bool { return false })
			})
		}
		played.Wait()
		full = append(full, memory())
		close(leave)
		left.Wait()
		time.Sleep(time.Second)
		empty = append(empty, memory())
	}
	_ = ask.Close()
	must(b, relay.Wait())
	b.Logf("MiB with the rooms: %.1f; without: %.1f", full, empty)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((relay.ProcessState.UserTime()+relay.ProcessState.SystemTime()).Seconds()/float64(len(full)*seconds), "cores")
	b.ReportMetric(full[len(full)-1]/full[0], "last/first-memory")
}

// play sends what a game does: its input, a ping twice a second and a hash once.
func (s socket) play(ticks int) (err error) {
	s.ctx = context.WithoutCancel(s.ctx) // which spares a timer for each message
	defer time.AfterFunc(waveTime, func() { _ = s.CloseNow() }).Stop()
	err = s.await(func(m wire.Down) bool {
		if members(world.MaxPlayers)(m) && m.Room.Members[0].ID == m.Room.You {
			_ = s.say(wire.Up{Begin: &wire.Begin{TPS: world.DefaultTPS, Exact: true}})
		}
		return m.Level != nil && m.Level.Number > 0
	})
	clock := time.NewTicker(time.Second / wire.SendRate)
	defer clock.Stop()
	const each = world.DefaultTPS / wire.SendRate
	for tick := each; tick <= ticks && err == nil; tick += each {
		<-clock.C
		_ = s.say(input(tick-each+1, slices.Repeat([]wire.Frame{{Held: wire.Held{world.Input(tick / 10)}}}, each)...))
		err = s.await(func(m wire.Down) bool { return m.Ticks != nil })
		if tick%(world.DefaultTPS/2) < each {
			_ = s.say(wire.Up{Ping: &wire.Ping{Stamp: tick}})
		}
		if tick%world.DefaultTPS == 0 {
			_ = s.say(wire.Up{Hash: &wire.Hash{Level: 1, Tick: tick}})
		}
	}
	return err
}
