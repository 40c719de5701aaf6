package process

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestOnlyAFailureIsShownAndItsEndIsKept(t *testing.T) {
	says := func(status int) func(io.Writer) int {
		return func(stderr io.Writer) int {
			fmt.Fprintln(stderr, strings.Repeat("warning\n", 999)+"no display")
			return status
		}
	}
	for want, run := range []func(io.Writer) int{says(0), says(1), func(io.Writer) int { panic("no display") }} {
		var shown string
		status := unheard(run, func(text string) { shown = text })
		if status != want || strings.HasSuffix(shown, "no display") != (want != 0) || len(shown) > 2000 {
			t.Errorf("status %d, want %d, and the dialog says %q", status, want, shown)
		}
	}
}
