package render_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// narrowRooms is three rooms of 8 by 10 in a row, with the player in the first and a platform in the second.
// Those that are painted have a floor of timber as their own art.
func narrowRooms(t *testing.T, painted string) *image.RGBA {
	t.Helper()
	files := fstest.MapFS{"levels/maps/wood.png": picture(t, image.Pt(16, 16), image.Rect(0, 0, 16, 16), timber, timber)}
	var list []string
	for i, thing := range []string{`type="hero" x="32" y="144"`, `type="platform" x="64" y="64"`, `type="gem" x="64" y="64"`} {
		name, floor := string(rune('a'+i)), `<objectgroup><object type="solid" x="0" y="144" width="128" height="16"/></objectgroup>`
		if strings.Contains(painted, name) {
			floor = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="wood.png" width="16" height="16"/></tileset>` +
				`<layer name="solid" width="8" height="10"><data encoding="csv">` + strings.Repeat("0,", 72) + `1,1,1,1,1,1,1,1</data></layer>`
		}
		files["levels/maps/"+name+".tmx"] = &fstest.MapFile{Data: fmt.Appendf(nil,
			`<map orientation="orthogonal" width="8" height="10" tilewidth="16" tileheight="16">%s`+
				`<objectgroup><object %s><point/></object></objectgroup></map>`, floor, thing)}
		list = append(list, fmt.Sprintf(`{"fileName": "maps/%s.tmx", "x": %d, "y": 0}`, name, 128*i))
	}
	files["levels/w.world"] = &fstest.MapFile{Data: []byte(`{"maps": [` + strings.Join(list, ",") + `]}`)}
	library, _ := content.Load(contenttest.Registry(t, ledge.Plugin{Name: "test", Content: files}), content.Options{})
	level, problems := library.Level("w")
	contenttest.Must(t, problems.Err())
	w, artOf := level.NewWorld(world.DefaultTPS, 0), func(room *world.Level) *maps.Art { return level.Of(room).Art }
	scene := render.NewScene(flatArt(t), render.Stage{Theme: "flat", Art: level.Art, ArtOf: artOf}, w)
	return (&stage{scene, w, ebiten.NewImage(view.Width, view.Height)}).shoot(1)
}

func TestANarrowRoomShowsWhatIsBeyondItsEdges(t *testing.T) {
	for painted, floors := range map[string][3]color.RGBA{
		"": {rock, rock, rock}, "abc": {timber, timber, timber}, "a": {timber, rock, rock}, "c": {rock, rock, timber},
	} {
		img := narrowRooms(t, painted)
		at := func(x, y float64) color.RGBA { return img.RGBAAt(256+int(16*x), view.Height-int(16*y)) }
		for i, floor := range floors {
			if x := float64(8*i) + 6.5; at(x, 0.5) != floor || at(x, 3.5) != at(6.5, 3.5) || at(x, 3.5) == rock {
				t.Errorf("with %q painted, room %d has %v for a floor and %v for air", painted, i, at(x, 0.5), at(x, 3.5))
			}
		}
		if at(12, 6.2) != timber {
			t.Errorf("with %q painted, the platform next door isn't seen", painted)
		}
		if !strings.Contains(painted, "a") && at(-0.5, 3.5) != rock {
			t.Errorf("with %q painted, the side that has no neighbour isn't a wall", painted)
		}
	}
}
