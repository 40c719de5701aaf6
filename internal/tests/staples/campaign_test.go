package staples_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

// shippedLevels returns the levels of the campaign's worlds, and its extras.
func shippedLevels(t *testing.T) (levels []*content.Level) {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{})
	contenttest.Must(t, problems.Err())
	names := slices.Clone(library.Campaign.Extras)
	for _, region := range library.Campaign.Worlds {
		names = append(names, region.Levels...)
	}
	for _, name := range names {
		level, _ := library.Level(name)
		if level == nil {
			t.Fatalf("%s doesn't load", name)
		}
		levels = append(levels, level)
	}
	return levels
}

func TestLevelsAreNamedInTitleCase(t *testing.T) {
	for _, level := range shippedLevels(t) {
		for i, word := range strings.Fields(level.Name) {
			minor := i > 0 && slices.Contains([]string{"a", "and", "in", "of", "on", "the", "to"}, strings.ToLower(word))
			if unicode.IsLower([]rune(word)[0]) != minor {
				t.Errorf("%q has %q in the wrong case", level.Name, word)
			}
		}
	}
}

func TestEveryBossGivesHeartsBackOnceAsItsFightStarts(t *testing.T) {
	bosses := 0
	for _, level := range shippedLevels(t) {
		if !slices.ContainsFunc(level.Placements, func(p world.Placement) bool { return p.Name == "arena" }) {
			continue
		}
		bosses++
		r := ledgetest.Open(t, level.ID)
		life := func() *components.LifeData { return components.Life.Get(r.Player(0)) }
		life().Health = 1
		arena := r.Body("arena")
		r.Player(0).Body.Pos = arena.Pos
		r.Player(0).Body.Pos.X -= arena.Size.X/2 - 5
		r.Player(0).Body.Pos.Y += arena.Size.Y / 2
		r.Play("5")
		same(t, level.ID+": hearts as the fight starts", life().Health, life().MaxHealth)
		life().Health = 1
		r.Play("5")
		same(t, level.ID+": hearts later in the fight", life().Health, 1)
	}
	same(t, "bosses", bosses, 4)
}

func TestNoPursuerCampsOnACheckpoint(t *testing.T) {
	for _, name := range []string{"thermals", "squall", "long_swing", "landslip", "roc", "pursuit"} {
		r := ledgetest.Open(t, "ledge/"+name)
		for _, p := range r.World.Level().Placements {
			if !strings.HasPrefix(p.Name, "flag") {
				continue
			}
			r.Player(0).Body.Pos = p.At
			r.Play("5")
			engine.GiveUp.Set(r.World, 1)
			r.Play("60")
			deaths := r.Count("died", r.Player(0).Name())
			r.Play("200")
			life := components.Life.Get(r.Player(0))
			same(t, name+": deaths at "+p.Name, r.Count("died", r.Player(0).Name()), deaths)
			same(t, name+": hearts at "+p.Name, life.Health, life.MaxHealth)
			near(t, name+": place at "+p.Name, r.Player(0).Body.Pos.X, p.At.X, 0.01)
		}
	}
}
