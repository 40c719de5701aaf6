package content_test

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

func TestAStandaloneGameHasOnlyItsOwnLevelsAndCampaign(t *testing.T) {
	game := ledge.Plugin{Name: "game", Content: contenttest.Files{
		"levels/one.yaml": "tiles: |\n  PW\n  ##\nlegend: {P: hero, W: walker}\n",
		"campaign.yaml":   "worlds: [{name: Only, levels: [one]}]\n",
	}.FS()}
	library, problems := content.Load(contenttest.Registry(t, game), content.Options{Standalone: true})
	contenttest.Expect(t, problems)
	if names := library.LevelNames(); !slices.Equal(names, []string{"one"}) {
		t.Errorf("the levels are %v", names)
	}
	if c := library.Campaign; c.Title != "" || c.Ending != "" || len(c.Styles)+len(c.Extras) > 0 || len(c.Worlds) != 1 {
		t.Errorf("the campaign is %+v", c)
	}
	_, problems = library.Level("one")
	contenttest.Expect(t, problems)
	for name, want := range map[string]bool{"levels/gym.input": false, "levels/gym.yaml": false, "levels/tilesets/terrain.png": true, "assets/sprites": true} {
		if _, err := fs.Stat(library.FS(), name); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}
