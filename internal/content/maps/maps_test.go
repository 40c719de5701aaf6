package maps_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

var options = maps.Options{
	Archetypes: []string{"player", "walker", "gem", "platform"},
	Components: []string{"Body", "Patrol", "Path", "Hazard", "WallSense"},
}

type files map[string]string

func (f files) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func blankPNG(width, height int) string {
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return out.String()
}

// load reads a map that must have no error, and as many warnings as are listed, each with the text given.
func load(t *testing.T, fsys fs.FS, name string, options maps.Options, warnings ...string) *maps.Map {
	t.Helper()
	m, problems := maps.Load(fsys, name, options)
	if problems.Failed() || !slices.EqualFunc(problems, warnings, func(p diag.Problem, want string) bool {
		return strings.Contains(p.Error(), want)
	}) {
		t.Fatalf("got\n%v\nwant the warnings %q", problems, warnings)
	}
	return m
}

func refuses(t *testing.T, fsys fs.FS, name string, options maps.Options, want string) {
	t.Helper()
	if m, problems := maps.Load(fsys, name, options); m != nil || !strings.Contains(problems.Error(), want) {
		t.Errorf("got\n%.600v\nwant an error with %q", problems, want)
	}
}

// rows draws a grid as a YAML level does.
func rows(g *physics.Grid) string {
	var out []string
	for y := g.Height() - 1; y >= 0; y-- {
		row := make([]byte, g.Width())
		for x := range row {
			switch shape, _ := g.At(x, y).Slope(); {
			case g.At(x, y) <= physics.Ladder:
				row[x] = `.#=^/\H`[g.At(x, y)]
			case g.At(x, y) == physics.CeilingSpikes:
				row[x] = 'v'
			case shape.Ceiling:
				row[x] = "{.}"[1+physics.SideOf(shape.Right-shape.Left)]
			default:
				row[x] = ">.<"[1+physics.SideOf(shape.Right-shape.Left)]
			}
		}
		out = append(out, string(row))
	}
	return strings.Join(out, " ")
}

func fields(properties []maps.Property) string {
	var out []string
	for _, p := range properties {
		out = append(out, p.Name+"="+p.Value)
	}
	return strings.Join(out, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func xy(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }
