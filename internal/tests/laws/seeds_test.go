package laws

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// Trial is one seed of a law. All that is random in it comes from Rand.
type Trial struct {
	*rand.Rand
	Seed uint64

	shown []string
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
// The first to fail is printed whole, and the next few in a line each.
func Seeds(t *testing.T, usual int, law func(tr *Trial)) {
	t.Helper()
	const mostFailures = 20
	if !slow.Wanted() {
		usual /= 4
	}
	first, last, failures := number(t, "LEDGE_FIRST_SEED", 1), number(t, "LEDGE_SEEDS", usual), 0
	if only := number(t, "LEDGE_SEED", 0); only != 0 {
		first, last = only, only
	}
	for seed := first; seed <= last && failures < mostFailures; seed++ {
		tr := &Trial{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), Seed: uint64(seed)}
		why := tr.try(law)
		if why == "" {
			continue
		}
		if failures++; failures == 1 {
			why += "\n" + strings.Join(tr.shown, "")
		}
		t.Errorf("LEDGE_SEED=%d: %s", seed, why)
	}
}

func (tr *Trial) try(law func(tr *Trial)) (why string) {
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

func number(t *testing.T, variable string, otherwise int) int {
	t.Helper()
	text := os.Getenv(variable)
	if text == "" {
		return otherwise
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		t.Fatalf("%s is %q; it must be a whole number from 1", variable, text)
	}
	return n
}
