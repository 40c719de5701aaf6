package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/physics"
)

func TestMistakesInALevel(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	const floor = "tiles: |\n  ####\n"
	entity := func(text string) string { return floor + "entities:\n  - " + text }
	for name, c := range map[string]struct{ text, want string }{
		"nothing":             {"", "1:1: error: this level has no tiles"},
		"an unknown key":      {floor + "legnd: {}", `3:1: error: a level has no field "legnd"; did you mean "legend"?`},
		"an unknown letter":   {"tiles: |\n  ....\n  .é.x\nlegend: {é: gem}", `3:6: error: 'x' is neither a tile nor in the legend`},
		"a tab in a row":      {"tiles: |\n  .\t.", `2:4: error: '\t' is neither…use spaces, not tabs`},
		"no bar":              {"tiles:\n  ....\n  ....", "2:3: error: YAML has run these rows together"},
		"no bar, and a floor": {"tiles:\n  ....\n  ####", "2:3: error: …write `tiles: |`"},
		"an unindented row":   {"tiles: |\n  ....\n####\n", "3:1: warning: this row isn't indented"},
		"a blank row":         {"tiles: |\n  ..\n\n  ##", "3:3: warning: this blank line is read as an empty row"},
		"tiles twice":         {floor + floor, `3:1: error: "tiles" is already set on line 1`},
		"a long legend key":   {floor + "legend: {WW: walker}", `3:10: error: the legend's key "WW" isn't one character`},
		"a legend's typo":     {"tiles: WW\nlegend: {W: wlker}", `2:13: error: there is no archetype "wlker"; did you mean "walker"?`},
		"an unused one":       {floor + "legend: {W: wlker}", `3:13: error: there is no archetype "wlker"`},
		"an abstract one":     {entity("{archetype: any_enemy, at: [1, 1]}"), "4:17: error: any_enemy is abstract"},
		"no archetype":        {entity("{at: [1, 1]}"), "4:5: error: an entity has no archetype"},
		"no place":            {entity("{archetype: gem}"), "4:5: error: this entity has no place"},
		"a decimal comma":     {entity("{archetype: gem, at: [1,5, 1]}"), "4:26: error: at must be two numbers, not a list of 3…a point for decimals"},
		"an endless place":    {entity("{archetype: gem, at: [.inf, 1]}"), "4:27: error: at must be a finite number"},
		"a bad change":        {entity("{archetype: gem, at: [1, 1], components: {Pickup: {lingr: 1}}}"), `4:56: error: Pickup has no field "lingr"`},
		"a name twice":        {entity("{archetype: gem, at: [1, 1], name: a}\n  - {archetype: gem, at: [1, 1], name: a}"), `5:5: error: the name "a" is already used at l:4:5`},
		"aliases, no source":  {floor + "aliases: {a: gem}", "3:1: error: aliases is for a level that wraps a map"},
		"a bad flag":          {floor + "enemies_return: maybe", "3:17: error: level.enemies_return must be true or false"},
		"no such version":     {floor + "version: 0", "3:10: error: level.version"},
		"a newer format":      {"format: 2\nvoxels: 1", "1:9: error: the format is…use a newer Ledge"},

		"too many tiles":    {"tiles: |\n  " + strings.Repeat("#", 4001) + strings.Repeat("\n  #", 3999), "2:3: error: this level has more than the limit of 16000000 tiles"},
		"too many spawns":   {"legend: {W: walker}\ntiles: |\n  " + strings.Repeat("W", 1_000_001), "3:3: error: this level has more than the limit of 1000000 entities"},
		"too many entities": {floor + "entities:\n" + strings.Repeat("- archetype: a\n", 1_000_001), "1:1: error: this level has more than the limit of 1000000 entities"},
	} {
		t.Run(name, func(t *testing.T) {
			level, problems := library.ParseLevel("l", []byte(c.text))
			if contenttest.Expect(t, problems, "l:"+c.want); (level == nil) != problems.Failed() {
				t.Errorf("the level is %v", level)
			}
		})
	}
}

func TestADrawingReadsTheSameHoweverItIsWritten(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	for _, text := range []string{
		"tiles: |\n  ..=\n  #..\n",
		"Tiles: |-  # the room\n\n      =   \n    #\n\n# the end\n",
		"\ufefftiles: >\r\n  ..=\r\n  #\r\n",
		"tiles: ['..=', '#']",
		`{"tiles": "..=\n#\n"}`,
	} {
		files{"l.yaml": text}.Enter(t)
		level, problems := library.Level("l.yaml")
		contenttest.Must(t, problems.Err())
		if g := level.Grid; len(problems) > 0 || g.Width() != 3 || g.Height() != 2 || g.At(0, 0) != physics.Solid || g.At(2, 1) != physics.OneWay {
			t.Errorf("%q gives %+v and %v", text, g, problems)
		}
	}
}

func TestEntitiesGetNamesOfTheirOwnAndKeepTheirChangesAsAnotherPlayer(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.ParseLevel("l", []byte(`
legend: {W: walker, N: {archetype: gem, name: prize}}
tiles: WWNN
entities:
  - {archetype: gem, name: walker_2, at: [0, 0]}
  - {archetype: player, at: [0, 0], components: {Life: {health: 3}}}`))
	contenttest.Must(t, problems.Err())
	var names []string
	for _, p := range level.Placements {
		names = append(names, p.Name)
	}
	if want := []string{"walker", "walker_3", "prize", "prize_2", "walker_2", "player"}; !slices.Equal(names, want) {
		t.Errorf("the names are %v, not %v", names, want)
	}
	swapped, err := level.As("hero")
	contenttest.Must(t, err)
	if p := swapped.Placements[5].Prefab; p.Archetype() != "hero" || components.Life.In(p).MaxHealth != 3 || level.Placements[5].Prefab.Archetype() != "player" {
		t.Errorf("the player became %s with %+v", p.Archetype(), components.Life.In(p))
	}
}
