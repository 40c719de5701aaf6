package staples_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/world"
)

func TestAHeapPastACapIsReported(t *testing.T) {
	many := func(n int, x, step float64, archetype string, components ...string) (all []string) {
		for i := range n {
			all = append(all, at(archetype, x+step*float64(i), 1, components...))
		}
		return all
	}
	for _, c := range []struct {
		warning     string
		under, over int
		things      func(n int) []string
	}{
		{"a body missed some touches", 128, 129, func(n int) []string { return many(n, 3, 0, "gem") }},
		{"some bodies passed through each other", 8, 10, func(n int) []string { return many(n, 15, 0, "block") }},
		{"a push didn't reach every body", 63, 64, func(n int) []string { return many(n, 3.725, 0.25, "block", sized(0.25, 1)) }},
		{"some bodies didn't feel each other", 60, 70, func(n int) []string {
			return many(n, 14, 0, "gem", "components: {Body: {mask: [pickup]}, Rules: [{when: {touched: gem}, do: [{add: met}]}]}")
		}},
	} {
		for n, warned := range map[int]bool{c.under: false, c.over: true} {
			r := room(t, append(c.things(n), at("player", 3, 1))...)
			r.Play("5 right")
			if slices.ContainsFunc(r.Warnings(), func(text string) bool { return strings.HasPrefix(text, c.warning) }) != warned {
				t.Errorf("%s: with %d it reports %q", c.warning, n, r.Warnings())
			}
		}
	}
}

func TestTimedAddsPastTheirCapAreReportedAndAllRunOut(t *testing.T) {
	adds := strings.Repeat("{add: {name: n, for: 3}}, ", 100)
	r := mod(t, "", at("post", 5, 1, rules("{while: {not: {variable: stop}}, do: ["+adds+"]}")))
	r.Play("100")
	same(t, "warnings at the cap", len(r.Warnings()), 0)
	r.Play("1")
	same(t, "warnings", strings.Join(r.Warnings(), "; "), `nothing was added to "n", as the cap of 10000 timed adds has been reached`)
	same(t, "the sum", world.Variable("n").Get(r.World), 10_000)
	world.Variable("stop").Set(r.World, 1)
	r.Play("151")
	same(t, "the sum at the end", world.Variable("n").Get(r.World), 0)
}
