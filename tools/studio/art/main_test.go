package main

import (
	"image"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

// made is what the tool would write. The files in assets are left alone, as anyone may repaint those.
var made = sync.OnceValue(func() fstest.MapFS {
	all := fstest.MapFS{}
	for path, data := range paint() {
		all[path] = &fstest.MapFile{Data: data}
	}
	return all
})

func TestOnlyWhatIsNamedIsWritten(t *testing.T) {
	f := files{"sprites/hero.png": nil, "sprites/hero.json": nil, "sprites/hero_dasher.png": nil, "themes/cavern/far.png": nil}
	paths, err := f.named([]string{"hero", "cavern"})
	if got := strings.Join(paths, " "); err != nil || got != "sprites/hero.json sprites/hero.png themes/cavern/far.png" {
		t.Errorf("got %s (%v)", got, err)
	}
	if _, err := f.named([]string{"her"}); err == nil {
		t.Error("a name that nothing has was accepted")
	}
}

func TestEachHeroHasEveryMove(t *testing.T) {
	for _, name := range []string{"hero", "hero_classic", "hero_acrobat", "hero_dasher"} {
		sheet, err := assets.LoadSheet(made(), name)
		if err != nil {
			t.Fatal(err)
		}
		const want = "air_jump climb creep crouch dash fall glide hang hit idle jump mantle ride run skid slam slide swim tired " +
			"wall_climb wall_hold wall_slide"
		if got := strings.Join(sheet.Animations(), " "); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
		if got, want := sheet.Image.Bounds().Size(), image.Pt(704, 360); got != want {
			t.Errorf("%s is %v, so a mod's repainted PNG of %v would no longer fit its JSON", name, got, want)
		}
	}
}

func TestEachThingHasTheAnimationsThatArchetypesPlay(t *testing.T) {
	const bossTags = "run warn charge jump fall stunned hurt hit"
	for name, tags := range map[string]string{
		"switch": "on", "timer_switch": "on", "plate": "on", "door": "open", "locked_door": "open", "crumble": "shake",
		"prize_block": "empty", "key": "hit", "armour": "hit worn", "ember": "hit worn", "dash_crystal": "hit", "fire": "hit",
		"shellback": "run hit", "shell": "spin hit", "slime": "run hit", "slime_small": "run hit", "bomb": "run lit hit",
		"wisp": "run shy hit", "crawler": "run hit", "dropper": "warn fall hit", "villager": "talk",
		"crab": bossTags, "furnace": bossTags + " open throw", "roc": bossTags + " dive flap", "gate": "open", "cracked": "hit",
		"balloon": "hit", "flyer_drowsy": "hit", "map_marks": "stop done perfect locked boss dot",
	} {
		sheet, err := assets.LoadSheet(made(), name)
		if err != nil {
			t.Fatal(err)
		}
		for _, tag := range strings.Fields(tags) {
			if !sheet.Has(tag) {
				t.Errorf("%s has no %s", name, tag)
			}
		}
	}
}

// A fitted frame's middle half is followed by itself where the picture has its last quarter, so the two must begin alike.
func TestFittedSheetsRepeatWithoutASeam(t *testing.T) {
	for name, clips := range map[string][]clip{"conveyor": conveyor(), "ice": ice(), "wind": wind(), "updraft": updraft(),
		"water": water(), "lava": lava()} {
		c := clips[0].frames[len(clips[0].frames)/2]
		for y := c.h / 4; y < c.h*3/4; y++ {
			if c.at(c.w/4, y) != c.at(c.w*3/4, y) {
				t.Errorf("%s has an upright seam in row %d", name, y)
			}
		}
		for x := c.w / 4; x < c.w*3/4 && name != "conveyor"; x++ { // its belt starts at the last quarter
			if c.at(x, c.h/4) != c.at(x, c.h*3/4) {
				t.Errorf("%s has a level seam in column %d", name, x)
			}
		}
	}
}
