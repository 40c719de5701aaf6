package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const needyFloor = "tiles: |\n  ............\n  ............\n  ..........H.\n  ############\n"

func needyLevel(t *testing.T, name string, files contenttest.Files) (*content.Level, string) {
	t.Helper()
	files.Enter(t)
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.Level(name)
	return level, problems.Error()
}

func TestNeedsAreReadFromYAMLWrappersAndMaps(t *testing.T) {
	tmx := `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"><properties><property name="needs" value="%s"/></properties></map>`
	for file, want := range map[string]string{"a.yaml": "dash spring Spring ladder Dash", "b.tmx": "Slam block", "c.yaml": "WallJump", "d.tmx": ""} {
		level, problems := needyLevel(t, file, contenttest.Files{
			"a.yaml": needyFloor + "needs: [dash, spring, Spring, Ladder, Dash]\n",
			"b.tmx":  strings.Replace(tmx, "%s", "Slam, block", 1),
			"c.yaml": "source: b.tmx\nneeds: WallJump\n",
			"d.tmx":  strings.Replace(tmx, "%s", "polish", 1),
		})
		if level == nil {
			t.Fatalf("%s: %s", file, problems)
		}
		var got []string
		for _, need := range level.Needs {
			got = append(got, need.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s needs %q, and not %q", file, got, want)
		}
	}
}

func TestAnUnknownNeedListsTheKnownOnes(t *testing.T) {
	level, problems := needyLevel(t, "a.yaml", contenttest.Files{"a.yaml": needyFloor + "needs: [Dosh, Motor]\n"})
	for _, want := range []string{"a.yaml:6:9", `did you mean "Dash"?`, "WallJump", "spring", "ladder", "nothing can be played without Motor"} {
		if level != nil || !strings.Contains(problems, want) {
			t.Errorf("no %q in %s", want, problems)
		}
	}
}

func TestWhatIsLeftOutIsNeverPlacedSpawnedOrGiven(t *testing.T) {
	things := `entities:
  - {archetype: walker, at: [8, 1]}
  - {archetype: solid, at: [5, 3], components: {Rules: [{do: [{spawn: walker}, {give: {Dash: {}, who: player}}, {become: walker}]}]}}
`
	level, problems := needyLevel(t, "a.yaml", contenttest.Files{
		"a.yaml": needyFloor + things + "  - {archetype: hero, at: [1, 1]}\n  - {archetype: passage, at: [4, 1], with: {to: b, at: in}}\n",
		"b.yaml": needyFloor + things + "  - {archetype: passage, name: in, at: [1, 1]}\n",
	})
	if level == nil {
		t.Fatal(problems)
	}
	less, err := level.Without("Dash", "walker", "ladder")
	contenttest.Must(t, err)
	for _, c := range []struct {
		level *content.Level
		has   bool
	}{{less, false}, {level, true}} {
		w, rooms := c.level.NewWorld(world.DefaultTPS, 0), map[string]bool{}
		for range 25 {
			w.Step(world.Right)
			player, _ := components.FirstPlayer(w)
			walker := slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool { return e.Archetype() == "walker" })
			if rooms[w.Level().Room] = true; walker != c.has || player.Has(components.Dash) != c.has || w.Grid().At(10, 1) == physics.Ladder != c.has {
				t.Fatalf("in %s at tick %d, not all of a walker, Dash and the ladder are %v", w.Level().Room, w.Tick(), c.has)
			}
		}
		if len(rooms) != 2 {
			t.Errorf("it was in %v", rooms)
		}
	}
}
