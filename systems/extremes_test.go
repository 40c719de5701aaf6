package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
	"github.com/ledge-engine/ledge/internal/tools/soak"
)

var ofProps = []string{"Prop", "Joints", "Handhold"}

var library = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin()) // every other test fails if this does
	l, _ := content.Load(reg, content.Options{})
	return l
})

// ofAnything reports whether any entity can have a component, with no setting but numbers and choices.
func ofAnything(name string) bool {
	return !slices.Contains(ofProps, name) && !slices.Contains([]string{"Brain", "Player", "Lives", "Counter", "Chain", "Link"}, name)
}

// extremes gives an entity some of the allowed components, with settings at the ends of their ranges.
func extremes(t *rapid.T, allowed func(name string) bool) (changes []string) {
	for _, c := range library().Registry.Components {
		if !allowed(c.Name()) || rapid.IntRange(0, 3).Draw(t, c.Name()) > 0 {
			continue
		}
		var settings []string
		for _, f := range c.Settings.Fields {
			end := func() float64 { return rapid.SampledFrom([]float64{f.Min, f.Max}).Draw(t, f.Name) }
			switch kind := f.Type.Kind; {
			case rapid.Bool().Draw(t, "keep") || f.Name == "size" && rapid.Bool().Draw(t, "keep"):
			case kind == fields.Int || kind == fields.Float:
				settings = append(settings, fmt.Sprintf("%s: %v", f.Name, end()))
			case kind == fields.Vec:
				settings = append(settings, fmt.Sprintf("%s: [%v, %v]", f.Name, end(), end()))
			case kind == fields.Bool:
				settings = append(settings, fmt.Sprintf("%s: %v", f.Name, rapid.Bool().Draw(t, f.Name)))
			case kind == fields.Choice && f.Name != "shape":
				settings = append(settings, f.Name+": "+rapid.SampledFrom(f.Type.Choices).Draw(t, f.Name))
			case f.Name == "points" && c.Name() == "Path":
				settings = append(settings, "points: [[5, 3], [5, 3], [-4, 0]]")
			}
		}
		changes = append(changes, c.Name()+": {"+strings.Join(settings, ", ")+"}")
	}
	return changes
}

func TestAnySettingsThatLoadAlsoRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entities := []string{at("hero", 3, 1, extremes(t, ofAnything)...), at("spring", 6, 1), at("gem", 8, 1), at("checkpoint", 2, 1)}
		for i, kind := range []string{"boss", "block", "platform", "walker", "cannon"} {
			changes := extremes(t, ofAnything)
			// The components that others need.
			for _, needed := range []string{"Motor", "WallSense", "Camera", "Life"} {
				if !strings.Contains(" "+strings.Join(changes, " "), " "+needed+":") {
					changes = append(changes, needed+": ")
				}
			}
			entities = append(entities, at(kind, float64(7+4*i), 4, changes...))
		}
		entities = append(entities, at("box", 4, 6, extremes(t, func(name string) bool { return slices.Contains(ofProps, name) })...))
		text := levelText(hill, entities...)
		level, problems := library().ParseLevel("room", []byte(text))
		if level == nil {
			t.Fatal(problems)
		}
		if err := soak.Run(level, 1, rapid.SampledFrom([]int{10, 50, 1000}).Draw(t, "tps"), 300, 1, true); err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
	})
}

func TestAHeapOfBodiesMakesFewContacts(t *testing.T) {
	const heap = 400
	var entities []string
	for range heap {
		entities = append(entities, at("walker", 30, 2, still, "Body: {type: dynamic, mask: [terrain, enemy]}"))
	}
	r := room(t, hall, entities...)
	r.Play("1")
	const unburied = 8
	same(t, "contacts", len(engine.Physics.Contacts(r.Space())), unburied*128+(heap-unburied)*unburied)
}
