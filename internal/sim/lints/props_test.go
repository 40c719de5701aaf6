package lints_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/lints"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestPropsThatCantWorkAreFound(t *testing.T) {
	for entities, want := range map[string]string{
		"{archetype: box, at: [5, 1]}, {archetype: box, at: [6, 1]}":                                                    "box_2 starts inside box, by 1",
		"{archetype: box, at: [5, 1]}, {archetype: box, at: [5, 3]}":                                                    "",
		"{archetype: barrel, at: [5, 1]}, {archetype: barrel, at: [6.5, 2.5]}":                                          "",
		"{archetype: box, at: [5, 1]}, {archetype: barrel, at: [6, 1], components: {Joints: [{type: motor, to: box}]}}": "",
		"{archetype: box, at: [5, 1], components: {Joints: [{type: rod, to: box}]}}":                                    "leads only to itself",
		"{archetype: box, at: [50, 1], components: {Body: {size: [80, 1]}}}":                                            "past the limit of 64",
		"{archetype: rope, at: [5, 1], components: {Chain: {link: gem}}}":                                               "gem can't be one",
	} {
		room := ledgetest.Parse(t, "tiles: '"+strings.Repeat("#", 100)+"'\nentities: ["+entities+"]\n")
		var said []string
		for _, lint := range lints.All() {
			if strings.HasSuffix(lint.Name, "props") {
				for _, finding := range lint.Level(room.Level()) {
					said = append(said, finding.Problem)
				}
			}
		}
		if got := strings.Join(said, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", entities, got, want)
		}
	}
}
