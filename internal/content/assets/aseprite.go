package assets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const (
	defaultDuration = 100     // milliseconds
	longestDuration = 65_535  // Aseprite's own limit
	mostFrames      = 10_000  // and tags
	largestCuts     = 8 << 20 // bytes
	exportAgain     = "export it again from Aseprite, with JSON data"
)

var directions = []string{"forward", "reverse", "pingpong", "pingpong_reverse"}

type aseRect struct{ X, Y, W, H int32 }

type aseFrame struct {
	Frame, SpriteSourceSize, SourceSize aseRect
	Rotated                             bool
	Duration                            *int32

	offset int64
}

type aseTag struct {
	Name, Direction string
	From, To        int
	Repeat          json.Number

	offset int64
}

// aseReader reads a token at a time, as the frames of a "hash" export are an object whose order matters.
type aseReader struct {
	*json.Decoder
	file      string
	text      []byte
	imageSize image.Point
	frames    []aseFrame
	tags      []aseTag
	problems  diag.List
}

func parseAseprite(file string, text []byte, img image.Image) (*Sheet, error) {
	if len(text) > largestCuts {
		return nil, diag.Errorf(diag.Pos{File: file}, "this is past the limit of 8 MiB for a sheet's JSON; split the sheet")
	}
	r := &aseReader{Decoder: json.NewDecoder(bytes.NewReader(text)), file: file, text: text, imageSize: img.Bounds().Size()}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &struct{}{})); ok {
		return nil, diag.Errorf(r.pos(max(syntax.Offset-1, 0)), "this is not JSON (%v); %s", syntax, exportAgain)
	}
	if err := r.each(r.section); err != nil {
		return nil, err
	}
	if len(r.frames) == 0 {
		return nil, diag.Errorf(r.pos(0), "this lists no frames; %s", exportAgain)
	}
	sheet := &Sheet{Image: img, animations: map[string]Animation{}}
	for _, f := range r.frames {
		r.addFrame(sheet, f)
	}
	sheet.first = Animation{frames: sheet.Frames}
	for _, tag := range r.tags {
		r.addTag(sheet, tag)
	}
	if err := r.problems.Err(); err != nil {
		return nil, err
	}
	return sheet, nil
}

func (r *aseReader) section(key string) error {
	switch key {
	case "frames":
		return r.each(func(string) error {
			r.frames = append(r.frames, aseFrame{offset: r.InputOffset()})
			return r.item(&r.frames[len(r.frames)-1], len(r.frames))
		})
	case "meta":
		return r.each(r.meta)
	}
	return r.Decode(new(json.RawMessage))
}

func (r *aseReader) meta(key string) error {
	switch key {
	case "frameTags":
		return r.each(func(string) error {
			r.tags = append(r.tags, aseTag{offset: r.InputOffset()})
			return r.item(&r.tags[len(r.tags)-1], len(r.tags))
		})
	case "size":
		// Frames cut from another image could all fit inside this one, and show nonsense.
		size, offset := aseRect{}, r.InputOffset()
		if err := r.item(&size, 1); err != nil || size.size() == r.imageSize {
			return err
		}
		return diag.Errorf(r.pos(offset), "this cuts an image of %d × %d, but its PNG is %d × %d; put that PNG's own JSON beside it",
			size.W, size.H, r.imageSize.X, r.imageSize.Y)
	}
	return r.Decode(new(json.RawMessage))
}

// each calls read for each member of the object or array that comes next.
func (r *aseReader) each(read func(key string) error) error {
	offset := r.InputOffset()
	open, err := r.Token()
	if _, ok := open.(json.Delim); err != nil || !ok {
		return diag.Errorf(r.pos(offset), "an object or a list belongs here; %s", exportAgain)
	}
	for r.More() {
		var key json.Token
		if open == json.Delim('{') {
			key, err = r.Token()
			if err != nil {
				return err
			}
		}
		name, _ := key.(string)
		if err := read(name); err != nil {
			return err
		}
	}
	_, err = r.Token()
	return err
}

// item decodes the nth frame or tag.
func (r *aseReader) item(into any, nth int) error {
	offset := r.InputOffset()
	if nth > mostFrames {
		return diag.Errorf(r.pos(offset), "this is past the limit of %d frames or tags; split the sheet", mostFrames)
	}
	err := r.Decode(into)
	switch wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err); {
	case mistyped:
		return diag.Errorf(r.pos(offset), "%q can't be this %s; %s", cmp.Or(wrong.Field, "entry"), wrong.Value, exportAgain)
	case err != nil:
		return diag.Errorf(r.pos(offset), "%v; %s", err, exportAgain)
	}
	return nil
}

// pos returns the place of the first value at or after offset.
func (r *aseReader) pos(offset int64) diag.Pos {
	before := r.text[:len(r.text)-len(bytes.TrimLeft(r.text[offset:], " \t\n,:"))]
	return diag.Pos{File: r.file, Line: bytes.Count(before, []byte("\n")) + 1, Column: len(before) - bytes.LastIndexByte(before, '\n')}
}

// fail reports a problem, up to a screenful: a wrong image spoils every frame alike.
func (r *aseReader) fail(offset int64, format string, args ...any) {
	const most = 20
	if len(r.problems) < most {
		r.problems.Errorf(r.pos(offset), format, args...)
	}
}

func (a aseRect) corner() image.Point { return image.Pt(int(a.X), int(a.Y)) }
func (a aseRect) size() image.Point   { return image.Pt(int(a.W), int(a.H)) }

// padding returns the export's inner padding. Aseprite counts it on each side of frame, but not in spriteSourceSize.
func (f aseFrame) padding() int {
	drawn := f.SpriteSourceSize.size()
	extra := f.Frame.size().Sub(drawn)
	if min(drawn.X, drawn.Y, extra.X) < 1 || extra.X != extra.Y || extra.X%2 != 0 {
		return 0
	}
	return extra.X / 2
}

func (r *aseReader) addFrame(sheet *Sheet, f aseFrame) {
	padding := image.Pt(f.padding(), f.padding())
	size := f.Frame.size().Sub(padding.Mul(2))
	frame := Frame{
		Rect:   image.Rectangle{Max: size}.Add(f.Frame.corner()).Add(padding),
		Canvas: cmp.Or(f.SourceSize.size(), size),
		Trim:   f.SpriteSourceSize.corner(),
	}
	n, duration, bounds := len(sheet.Frames), defaultDuration, sheet.Image.Bounds()
	if f.Duration != nil {
		duration = int(*f.Duration)
	}
	switch {
	case f.Rotated:
		r.fail(f.offset, "frame %d is rotated; export it without rotation", n)
	case frame.Rect.Empty() || !frame.Rect.In(bounds):
		r.fail(f.offset, "frame %d (%d × %d at %d, %d) is not inside the %d × %d image; export the PNG and its JSON together",
			n, f.Frame.W, f.Frame.H, f.Frame.X, f.Frame.Y, bounds.Dx(), bounds.Dy())
	case min(frame.Canvas.X, frame.Canvas.Y) < 1 || max(frame.Canvas.X, frame.Canvas.Y) > limit.ImageSide:
		r.fail(f.offset, "frame %d has a sourceSize of %d × %d; use 1 to %d pixels a side", n, frame.Canvas.X, frame.Canvas.Y, limit.ImageSide)
	case duration < 1 || duration > longestDuration:
		r.fail(f.offset, "frame %d lasts %d ms; use 1 to %d", n, duration, longestDuration)
	}
	if n > 0 {
		frame.start = sheet.Frames[n-1].end
	}
	frame.end = frame.start + duration
	sheet.Frames = append(sheet.Frames, frame)
}

func (r *aseReader) addTag(sheet *Sheet, tag aseTag) {
	name, direction := tagName(tag.Name), cmp.Or(strings.ToLower(tag.Direction), "forward")
	passes, err := strconv.ParseUint(cmp.Or(tag.Repeat.String(), "0"), 10, 16)
	_, taken := sheet.animations[name]
	switch {
	case name == "":
		r.fail(tag.offset, "this tag has no name; name it for its animation, such as idle")
	case taken:
		r.fail(tag.offset, "two tags are named %q; rename one", name)
	case tag.From < 0 || tag.From > tag.To || tag.To >= len(sheet.Frames):
		r.fail(tag.offset, "tag %q runs from frame %d to %d, but the frames are 0 to %d; export it again with empty frames kept",
			name, tag.From, tag.To, len(sheet.Frames)-1)
	case !slices.Contains(directions, direction):
		r.fail(tag.offset, "there is no direction %q; %s", direction, diag.Suggest(direction, directions))
	case err != nil:
		r.fail(tag.offset, "tag %q repeats %s times; use a whole number up to 65535, or 0 for ever", name, tag.Repeat)
	default:
		sheet.animations[name] = Animation{
			frames: sheet.Frames[tag.From : tag.To+1], from: tag.From, passes: int(passes),
			reverse: strings.HasSuffix(direction, "reverse"), pingPong: strings.HasPrefix(direction, "pingpong"),
		}
		if len(sheet.animations) == 1 {
			sheet.first = sheet.animations[name]
		}
	}
}

// tagName lets an artist's "Wall slide" serve as wall_slide.
func tagName(s string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(s)), " ", "_")
}
