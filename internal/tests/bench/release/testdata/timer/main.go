// Timer loads the levels of a mod, and then reads lines such as "run keep". It answers each with the processor time
// that such work takes in that level, in nanoseconds. It uses only names that c65d8f1 has too.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/world"
)

// stride is how many ticks a search runs between a restore and a snapshot.
const stride = 5

// level is a world with its shipped run, if it has one, and the state before each stride of that.
type level struct {
	*world.World
	run   []world.Input
	marks []*world.Snapshot
}

// works each do something in a level, and return how many times they did it.
var works = map[string]func(*level) int{
	"run": func(l *level) int {
		l.Restore(l.marks[0])
		for _, held := range l.run {
			l.Step(held)
		}
		return len(l.run)
	},
	"idle": func(l *level) int {
		l.Restore(l.marks[0])
		return l.repeat(500, func(int) { l.Step(0) })
	},
	"steady": func(l *level) int { return l.repeat(50, func(int) { l.Step(0) }) },
	"search": func(l *level) int {
		return l.repeat(len(l.run)/stride, func(i int) {
			l.Restore(l.marks[i])
			for _, held := range l.run[i*stride:][:stride] {
				l.Step(held)
			}
			l.Snapshot()
		})
	},
	"restore":  func(l *level) int { return l.repeat(len(l.marks), func(i int) { l.Restore(l.marks[i]) }) },
	"snapshot": func(l *level) int { return l.midway(func(int) { l.Snapshot() }) },
	"hash":     func(l *level) int { return l.midway(func(int) { l.Hash() }) },
}

func (l *level) repeat(times int, f func(i int)) int {
	for i := range times {
		f(i)
	}
	return times
}

func (l *level) midway(f func(int)) int {
	l.Restore(l.marks[len(l.marks)/2])
	return l.repeat(200, f)
}

func open(content *ledge.Content, mod, name string) *level {
	l := &level{World: must(must(content.Level(name)).Start(ledge.Options{}))}
	if filepath.IsAbs(name) {
		l.repeat(200, func(int) { l.Step(0) }) // memory grows at first
		return l
	}
	// Other rules give other hashes, and the run is as good a load for all that.
	note := func(w *world.World) { l.run = append(l.run, w.Input()) }
	if w, err := content.Replay(filepath.Join(mod, "levels", name+".input"), note); w == nil {
		log.Fatal(err)
	}
	for i, held := range l.run {
		if i%stride == 0 {
			l.marks = append(l.marks, l.Snapshot())
		}
		l.Step(held)
	}
	return l
}

func main() {
	const turn = 5e6 // the least nanoseconds that an answer is taken over
	mod := os.Args[1]
	content, levels := must(ledge.Load(ledge.Config{Mods: []string{mod}, Standalone: true})), map[string]*level{}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		work, name, _ := strings.Cut(lines.Text(), " ")
		if levels[name] == nil {
			levels[name] = open(content, mod, name)
		}
		began, times := processorTime(), 0
		for processorTime()-began < turn {
			times += works[work](levels[name])
		}
		fmt.Println(float64(processorTime()-began) / float64(times))
	}
}

func processorTime() int64 {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
