package brain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// twice asks its questions as usual, and then from a context of its own, in which words look at every entity.
type twice struct {
	Who   brain.Who       `yaml:"who"`
	If    brain.Condition `yaml:"if"`
	Count float64         `yaml:"count" range:"0,1000"`
}

// tallies are how often that found somebody, and how often the two ways differed.
var tallies = world.NewResource[struct{ Found, Differed int }]("Tallies")

func (q *twice) Holds(c brain.Context) bool {
	long := brain.Context{World: c.World, Entity: c.Entity, Body: c.Body, Brain: c.Brain, Player: c.Player}
	all, tally := slices.Collect(q.Who.All(long)), tallies.Get(c.World)
	tally.Found += min(len(all), 1)
	if !slices.Equal(slices.Collect(q.Who.All(c)), all) || q.Who.One(c) != q.Who.One(long) || int(q.Count) != len(all) ||
		q.If.Holds(c) != q.If.Holds(long) {
		tally.Differed++
	}
	return false
}

// scatter is a plugin's action that moves an entity which no word has named.
type scatter struct{}

func (*scatter) Do(c brain.Context) {
	all := c.World.Entities()
	all[1+int(c.World.Random()*float64(len(all)-1))].Body.Pos.X = 1 + 98*c.World.Random()
}

func TestWordsFindInACrowdWhatALookAtEachWould(t *testing.T) {
	plugin := ledge.Plugin{Name: "twice", Words: []world.Word{
		brain.NewCondition[*twice]("twice", ""), brain.NewAction[*scatter]("scatter", ""),
	}}
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 29))
		pick := func(options ...string) string { return options[r.IntN(len(options))] }
		who := func() string {
			return "{" + pick("is: a", "is: b", "is: red", "is: enemy", "is: e7", "is: parts", "mine: true",
				"layer: prop", "is: red, layer: enemy") +
				pick("", "", ", within: 3", ", within: 12", ", nearest: true", ", nearest: true, within: 5") + "}"
		}
		var kinds, level strings.Builder
		for _, name := range []string{"a", "b", "c"} {
			fmt.Fprintf(&kinds, "%s:\n  components:\n    Body: {type: kinematic, sensor: true, layer: %s, size: [%d, 1]}\n    Tags: [%s]\n",
				name, pick("enemy", "prop"), 1+r.IntN(6), map[bool]string{true: "red", false: "blue"}[name != "c"])
			kinds.WriteString("    Rules:\n      - {do: [{push: [" + pick("3", "-3") + ", 0]}]}\n")
			for range 5 {
				asked := who()
				test := pick("{near: {who: "+who()+", ahead: 4, below: 2}}", "{count: {who: "+who()+", at_least: 2}}",
					"{probe: {at: [2, 0], who: red}}")
				fmt.Fprintf(&kinds, "      - {when: {twice: {who: %s, if: {not: %s}, count: {count: %s}}}, do: [stop]}\n",
					asked, test, asked)
			}
			for _, action := range []string{
				"scatter", "{teleport: {to: {is: b, within: 20}, offset: [3, 0]}}",
				"{give: {components: {Tags: [red], Body: {layer: prop}}, for: 0.1}}",
				"{become: " + pick("a", "b", "c") + "}", "{kill: {is: c, within: 1}}", "despawn", "{spawn: c}",
				"{attach: {to: {is: a, within: 4}}}",
			} {
				fmt.Fprintf(&kinds, "      - {while: {chance: 0.004}, do: [%s]}\n", action)
			}
		}
		fmt.Fprintf(&level, "tiles: |\n%s  %s\nentities:\n  - {archetype: player, at: [1, 1]}\n",
			strings.Repeat("  .\n", 24), strings.Repeat("#", 100))
		for i := range 80 {
			fmt.Fprintf(&level, "  - {archetype: %s, name: e%d, at: [%d, %d]}\n", pick("a", "b", "c"), i, 5+r.IntN(90), 2+r.IntN(20))
		}
		room := ledgetest.Parse(t, level.String(), plugin, ledgetest.Archetypes(kinds.String()))
		start := room.Snapshot()
		for range 2 {
			room.Restore(start)
			for range 20 {
				room.World.Step(0)
			}
			if tally := tallies.Get(room.World); tally.Differed > 0 || tally.Found < 1000 || len(room.Entities()) < 50 {
				t.Fatalf("seed %d: %+v, among %d", seed, *tally, len(room.Entities()))
			}
		}
	}
}
