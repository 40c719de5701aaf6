package render_test

import (
	"image"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ledge-engine/ledge/internal/window/render"
)

func TestAnotherVersionKeepsTheTexturesThatHaveNotChanged(t *testing.T) {
	needDisplay(t)
	whole := image.Rect(0, 0, 16, 16)
	files := fstest.MapFS{
		"assets/sprites/platform.png": picture(t, whole.Max, whole, timber, timber),
		"assets/sprites/gem.png":      picture(t, whole.Max, whole, rock, rock),
		"assets/sprites/unused.png":   {Data: []byte("broken")},
	}
	old := render.NewArt(files)
	platform, _ := old.Picture("platform", "", 0)
	old.Picture("gem", "", 0)

	files["assets/sprites/gem.png"] = picture(t, whole.Max, whole, heroBack, heroBack)
	art := render.NewArt(files)
	t.Cleanup(art.Dispose)
	art.PrepareLike(old)
	art.Prepare(render.Stage{}, []string{"unused"})
	for !art.Upload() {
		time.Sleep(time.Millisecond)
	}
	clear(files) // nothing is left to read
	art.Replace(old)
	if kept, _ := art.Picture("platform", "", 0); kept != platform || kept.At(8, 8) != timber {
		t.Error("the platform has another texture, or an empty one")
	}
	if gem, _ := art.Picture("gem", "", 0); gem.At(8, 8) != heroBack || len(art.Problems()) > 0 {
		t.Errorf("the gem is %v, with the problems %v", gem.At(8, 8), art.Problems())
	}
}
