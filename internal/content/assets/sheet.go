package assets

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Idle is the animation that stands in for any that a sheet lacks.
const Idle = "idle"

// tucked are the hero's animations that lie in cells which a mod's repainted PNG may have left empty.
var tucked = []string{"swim", "crouch", "creep", "slide", "glide", "skid", "wall_climb", "wall_hold", "tired", "hang", "mantle", "ride"}

// Sheet is an image cut into frames and animations.
type Sheet struct {
	Image  image.Image
	File   string // of Image, if it has one
	Frames []Frame
	// Tile is the size that it says it was drawn for, or 0. Cuts is its JSON file, if it has one.
	Tile int
	Cuts string

	animations map[string]Animation
	first      Animation
}

// Frame is one picture in a sheet.
type Frame struct {
	// Rect is its place in the image.
	Rect image.Rectangle
	// Canvas is its size before empty edges were trimmed, and Trim is where Rect lies on that canvas.
	Canvas, Trim image.Point

	start, end int // milliseconds, if the whole sheet were played in order
}

// Animation is a run of a sheet's frames.
type Animation struct {
	frames            []Frame
	from              int
	reverse, pingPong bool
	passes            int // 0 for no end
}

// Sheets lists the names of the sprite sheets. Names are in lower case, and match in any.
func Sheets(fsys fs.FS) []string {
	return names.List(fsys, spriteDir, ".png").All
}

// DrawnFor returns the side of a tile in its pixels. usual gives that of a file which doesn't say. A sheet that was only
// repainted has the size of the one whose JSON cuts it.
func (s *Sheet) DrawnFor(usual func(file string) int) int {
	return cmp.Or(s.Tile, usual(cmp.Or(s.Cuts, s.File)))
}

// SheetFile is assets/sprites/NAME.yaml, which an export from Aseprite doesn't overwrite.
type SheetFile struct {
	Tile int `yaml:"tile" required:"true" range:"4,1024" doc:"The side of a tile, in this sheet's pixels."`
}

// LoadSheet reads assets/sprites/NAME.png, cut as NAME.json says. With no such file, the image is one frame.
func LoadSheet(fsys fs.FS, name string) (*Sheet, error) {
	sheet, err := loadFrames(fsys, name)
	notes := names.List(fsys, spriteDir, ".yaml", ".yml")
	name, absent := notes.Get("sprite", name)
	if err != nil || absent != nil {
		return sheet, err
	}
	pos := diag.Pos{File: notes.Path(name)}
	text, err := limit.ReadText(fsys, pos.File)
	if err != nil {
		return nil, diag.Errorf(pos, "%v", err)
	}
	root, err := source.Parse(pos.File, text)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	if sheet.Tile = decode.Into[SheetFile](&decode.Decoder{Problems: &problems}, root, "a sheet", pos).Tile; problems.Failed() {
		return nil, problems
	}
	return sheet, nil
}

func loadFrames(fsys fs.FS, name string) (*Sheet, error) {
	pictures, sidecars := names.List(fsys, spriteDir, ".png"), names.List(fsys, spriteDir, ".json")
	name, err := pictures.Get("sprite", name)
	if err != nil {
		return nil, err
	}
	file, cuts := pictures.Path(name), sidecars.Path(name)
	img, err := LoadImage(fsys, file)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(sidecars.All, name) || cutsAnother(fsys, name, cuts, img) {
		sheet := Still(img)
		sheet.File = file
		return sheet, nil
	}
	text, err := limit.ReadText(fsys, cuts)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: cuts}, "%v", err)
	}
	sheet, err := parseAseprite(cuts, text, img)
	if err != nil {
		return nil, err
	}
	sheet.File, sheet.Cuts = file, cuts
	for _, name := range tucked {
		if sheet.Has(name) && sheet.empty(sheet.animations[name].frames[0]) {
			delete(sheet.animations, name)
		}
	}
	return sheet, nil
}

// cutsAnother reports whether a user's picture has only the JSON of Ledge's sheet of that name, which has another size.
func cutsAnother(fsys fs.FS, name, cuts string, img image.Image) bool {
	own := spriteDir + "/" + names.Folder + name
	picture, err := limit.ReadFile(fsys, own+".png")
	if err != nil {
		return false
	}
	header, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil || image.Pt(header.Width, header.Height) == img.Bounds().Size() {
		return false
	}
	ledges, _ := limit.ReadFile(fsys, own+".json") // where either is missing, they differ
	used, _ := limit.ReadFile(fsys, cuts)
	return bytes.Equal(ledges, used)
}

func (s *Sheet) empty(f Frame) bool {
	for y := f.Rect.Min.Y; y < f.Rect.Max.Y; y++ {
		for x := f.Rect.Min.X; x < f.Rect.Max.X; x++ {
			_, _, _, alpha := s.Image.At(x, y).RGBA()
			if alpha > 0 {
				return false
			}
		}
	}
	return true
}

// Still makes a sheet whose only frame is img.
func Still(img image.Image) *Sheet {
	frames := []Frame{{Rect: img.Bounds(), Canvas: img.Bounds().Size(), end: defaultDuration}}
	return &Sheet{Image: img, Frames: frames, first: Animation{frames: frames}}
}

// Animations lists the sheet's animations. Every sheet has [Idle].
func (s *Sheet) Animations() []string {
	all := append(slices.Collect(maps.Keys(s.animations)), Idle)
	slices.Sort(all)
	return slices.Compact(all)
}

// Has reports whether the sheet has that very animation.
func (s *Sheet) Has(name string) bool {
	_, ok := s.animations[tagName(name)]
	return ok || name == Idle
}

// standIns gives the nearest thing to an animation that a sheet lacks. A skill names its own.
var standIns = map[string]string{
	"fall": "jump", "charge": "run", "dive": "run", "swim": "run",
}

func standIn(name string) string {
	if full, ok := strings.CutSuffix(name, "_empty"); ok {
		return full
	}
	return standIns[name]
}

// Animation returns the named animation, or else the nearest that the sheet has: in the end [Idle], or its first.
func (s *Sheet) Animation(name string) Animation {
	for name = tagName(name); name != ""; name = standIn(name) {
		if a, ok := s.animations[name]; ok {
			return a
		}
	}
	if a, ok := s.animations[Idle]; ok {
		return a
	}
	return s.first
}

// Seconds returns how long one pass through the frames takes.
func (a Animation) Seconds() float64 { return float64(a.length()) / 1000 }

func (a Animation) length() int { return a.frames[len(a.frames)-1].end - a.frames[0].start }

// At returns the index in [Sheet.Frames] of the frame that shows some seconds after the start.
func (a Animation) At(seconds float64) int {
	const rounding = 1e-6 // so that 3 ticks of 0.02 s reach a frame that starts at 60 ms
	pass, into := a.locate(int(max(seconds, 0)*1000 + rounding))
	if a.backward(pass) {
		into = a.length() - 1 - into
	}
	into += a.frames[0].start
	return a.from + sort.Search(len(a.frames), func(i int) bool { return a.frames[i].end > into })
}

func (a Animation) backward(pass int) bool { return a.reverse != (a.pingPong && pass%2 == 1) }

// locate returns the pass that is playing at a time, and how far along its frames it is, in milliseconds.
func (a Animation) locate(ms int) (pass, into int) {
	length := a.length()
	pass, into = ms/length, ms%length
	if a.pingPong && len(a.frames) > 1 && pass > 0 {
		// The frame at a turn shows once, so each later pass starts one frame in.
		near, far := a.frames[0], a.frames[len(a.frames)-1]
		if a.reverse {
			near, far = far, near
		}
		back, forth := length-(far.end-far.start), length-(near.end-near.start)
		ms -= length
		pass, into = 1+2*(ms/(back+forth)), ms%(back+forth)+length-back
		if into >= length {
			pass, into = pass+1, into-forth
		}
	}
	if a.passes > 0 && pass >= a.passes {
		return a.passes - 1, length - 1
	}
	return pass, into
}
