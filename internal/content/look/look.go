// Package look is what campaign.yaml says of the screen and the menus. Nothing in it reaches the simulation.
package look

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// The sizes of a game that sets none, in pixels.
const (
	Width  = 640
	Height = 360
	Tile   = 16
)

// Least and Most bound the screen. The menus can be laid out in any room from Least up.
var (
	Least = image.Pt(320, 180)
	Most  = image.Pt(3840, 2160)
)

// The view shows from fewestTiles to mostTiles on each axis.
const fewestTiles, mostTiles = 5, 256

// Scaling is how art is drawn at another size than its own.
type Scaling uint8

// The ways to scale.
const (
	Crisp Scaling = iota
	Smooth
)

// Choices returns their names in YAML.
func (Scaling) Choices() []string { return []string{"crisp", "smooth"} }

// Menus is the style of the menus, the HUD and all other text.
type Menus struct {
	Zoom   float64 `yaml:"zoom" range:"0,12" doc:"How many pixels make one point of the menus and of text. 0 suits it to the screen."`
	Fonts  []Font  `yaml:"fonts" doc:"Each character comes from the first of these that has it, or else from Ledge's pixel font."`
	Titles []Font  `yaml:"heading_fonts" doc:"Fonts that headings try before the others."`
	Colors Colors  `yaml:"colors" doc:"Colours, in quotes, as in '#87ceeb'. Two more digits give an opacity."`
	Panel  string  `yaml:"panel" ref:"sprite" doc:"A sprite to draw panels with. Its corners stay whole, and its middle repeats."`
	Button string  `yaml:"button" ref:"sprite" doc:"The same for the selected row."`
}

// Font is a file in assets/fonts, at a size.
type Font struct {
	Name      string   `yaml:"name" required:"true" doc:"The name of a TTF or OTF file in assets/fonts, without its ending."`
	Size      float64  `yaml:"size" default:"10" range:"6,16" doc:"Its size in points, on a line of 12. Use zoom to enlarge all text."`
	Languages []string `yaml:"languages" doc:"Codes such as zh. If there are any, the font is loaded only in those languages."`
}

// FontsIn returns the places where a campaign names a font.
func FontsIn(campaign *source.Node) (refs []decode.Ref) {
	menus := campaign.Get("menus")
	for _, font := range slices.Concat(menus.Get("fonts").Elements(), menus.Get("heading_fonts").Elements()) {
		if name := font.Get("name"); name.Is(source.Scalar) {
			refs = append(refs, decode.Ref{Name: name.Value, Pos: name.Pos})
		}
	}
	return refs
}

// Colors are those of the menus, by what they paint.
type Colors struct {
	Dark     Color `yaml:"dark" default:"#121020" doc:"Outlines, shadows, the strip of hints, and text on the selected row."`
	Panel    Color `yaml:"panel" default:"#22213d" doc:"The inside of a panel."`
	Control  Color `yaml:"control" default:"#3a3b63" doc:"Empty bars, switches that are off, and lines."`
	Frame    Color `yaml:"frame" default:"#5f6496" doc:"A panel's frame, and rows that can't be chosen."`
	Faint    Color `yaml:"faint" default:"#a9b0d4" doc:"Help and other lesser text."`
	Text     Color `yaml:"text" default:"#fbf3e0" doc:"Plain text."`
	Accent   Color `yaml:"accent" default:"#ffcd57" doc:"Headings and the selected row."`
	Shade    Color `yaml:"accent_shade" default:"#d98232" doc:"The selected row's lower edge, and a speaker's name."`
	Good     Color `yaml:"good" default:"#74e0b0" doc:"Switches that are on, and good news."`
	Bad      Color `yaml:"bad" default:"#f26666" doc:"Errors, and a boss's health."`
	Sign     Color `yaml:"sign" default:"#1a1225d8" doc:"The ground behind a sign's words."`
	SignText Color `yaml:"sign_text" default:"#f5e9d8" doc:"A sign's words and rim."`
	SignKey  Color `yaml:"sign_key" default:"#f6c445" doc:"The names of keys in a sign's words."`
}

// Color is six or eight hex digits.
type Color string

// RGBA returns the colour, and whether it is one.
func (c Color) RGBA() (color.RGBA, bool) {
	parts, err := hex.DecodeString(strings.TrimPrefix(string(c), "#"))
	if err != nil || len(parts) != 3 && len(parts) != 4 {
		return color.RGBA{}, false
	}
	parts = append(parts, math.MaxUint8)
	return color.RGBAModel.Convert(color.NRGBA{parts[0], parts[1], parts[2], parts[3]}).(color.RGBA), true
}

// Look is all of it, checked.
type Look struct {
	Screen image.Point
	Tile   int
	Smooth bool
	// Menus has a Zoom of 1 or more.
	Menus Menus
}

// New checks what was decoded from the campaign n. Where it is wrong, the default stands.
func New(n *source.Node, screen physics.Vec, tile int, scaling Scaling, menus Menus, problems *diag.List) Look {
	l := Look{image.Pt(int(screen.X), int(screen.Y)), tile, scaling == Smooth, menus}
	refuse := func(at *source.Node, format string, args ...any) {
		if at != nil && !problems.Failed() { // decoding may have refused it already
			problems.Errorf(at.Pos, format, args...)
		}
	}
	if whole := (physics.Vec{X: float64(l.Screen.X), Y: float64(l.Screen.Y)}) == screen; !whole ||
		!l.Screen.In(image.Rectangle{Least, Most.Add(image.Pt(1, 1))}) {
		refuse(n.Get("screen"), "a screen can't be %g × %g; give whole pixels, from [%d, %d] to [%d, %d]",
			screen.X, screen.Y, Least.X, Least.Y, Most.X, Most.Y)
		l.Screen = image.Pt(Width, Height)
	}
	least, most := (max(l.Screen.X, l.Screen.Y)+mostTiles-1)/mostTiles, min(l.Screen.X, l.Screen.Y)/fewestTiles
	if least = max(least, 4); tile < least || tile > most {
		refuse(n.Get("tile"), "a screen of %d × %d must show from %d to %d tiles each way; use a tile of %d to %d pixels",
			l.Screen.X, l.Screen.Y, fewestTiles, mostTiles, least, most)
		l.Tile = Tile
	}
	largest := min(float64(l.Screen.X)/float64(Least.X), float64(l.Screen.Y)/float64(Least.Y))
	if menus.Zoom < 1 || menus.Zoom > largest {
		if menus.Zoom != 0 {
			refuse(n.Get("menus").Get("zoom"), "the menus can't be laid out at this zoom on a screen of %d × %d; use 1 to %g",
				l.Screen.X, l.Screen.Y, math.Floor(largest*100)/100)
		}
		l.Menus.Zoom = min(max(math.Round(math.Sqrt(float64(l.Screen.X*l.Screen.Y)/(Width*Height))), 1), math.Floor(largest))
	}
	for _, e := range n.Get("menus").Get("colors").Pairs() {
		if !e.Value.Is(source.Scalar) {
			refuse(e.Value, `%s has no colour; put it in quotes, as in "#87ceeb", as # begins a comment`, e.Key)
		} else if _, ok := Color(e.Value.Value).RGBA(); !ok {
			refuse(e.Value, `%s is not a colour; write six hex digits, as in "#87ceeb"`, e.Value.Describe())
		}
	}
	return l
}
