package laws

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/memo"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/physics"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(300) // each trial makes worlds and drops them, and little else is kept
	m.Run()
}

// Trial is one seed of a law. All that is random in it comes from Rand.
type Trial struct {
	*rand.Rand
	Seed uint64

	shown []string
	// levels and grids are those that it has loaded, by their text.
	levels memo.Map[string, *content.Level]
	grids  memo.Map[string, *physics.Grid]
}

// broken is what ends a trial that has failed.
type broken string

// Fatalf ends the trial, which has broken its law.
func (tr *Trial) Fatalf(format string, args ...any) { panic(broken(fmt.Sprintf(format, args...))) }

// Show adds a file to what is printed if the trial fails.
func (tr *Trial) Show(name, text string) { tr.shown = append(tr.shown, "--- "+name+"\n"+text) }

// Between returns a whole number from low to high.
func (tr *Trial) Between(low, high int) int { return low + tr.IntN(high-low+1) }

// OneIn is true once in so many times.
func (tr *Trial) OneIn(times int) bool { return tr.IntN(times) == 0 }

// Pick returns one of some choices.
func Pick[T any](tr *Trial, choices ...T) T { return choices[tr.IntN(len(choices))] }

// Seeds tries a law with the seeds from 1 to usual, or those that the environment asks for. The quick tests try a quarter.
// The first to fail is printed whole, and the rest in a line each.
func Seeds(t *testing.T, usual int, law func(tr *Trial)) {
	t.Helper()
	if !slow.Wanted() {
		usual /= 4
	}
	seeds := numbers(t, "LEDGE_SEED")
	if seeds == nil {
		first, last := append(numbers(t, "LEDGE_FIRST_SEED"), 1)[0], append(numbers(t, "LEDGE_SEEDS"), usual)[0]
		for seed := first; seed <= last; seed++ {
			seeds = append(seeds, seed)
		}
	}
	for _, seed := range seeds {
		tr := &Trial{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), Seed: uint64(seed)}
		why := tr.try(law)
		if why == "" {
			continue
		}
		if !t.Failed() {
			why += "\n" + strings.Join(tr.shown, "")
		}
		t.Errorf("LEDGE_SEED=%d: %s", seed, why)
	}
}

func (tr *Trial) try(law func(tr *Trial)) (why string) {
	watchdog := time.AfterFunc(3*time.Minute, func() {
		debug.SetTraceback("all")
		panic(fmt.Sprintf("LEDGE_SEED=%d: it hangs", tr.Seed))
	})
	defer watchdog.Stop()
	defer func() {
		switch r := recover().(type) {
		case nil:
		case broken:
			why = string(r)
		default:
			why = fmt.Sprintf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	law(tr)
	return ""
}

// numbers reads a list from the environment.
func numbers(t *testing.T, variable string) (list []int) {
	t.Helper()
	for text := range strings.FieldsSeq(strings.ReplaceAll(os.Getenv(variable), ",", " ")) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 {
			t.Fatalf("%s has %q; it takes whole numbers from 1", variable, text)
		}
		list = append(list, n)
	}
	return list
}
