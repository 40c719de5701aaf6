package font

import (
	"image"
	"image/draw"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Face is the pixel font as a [font.Face].
type Face struct {
	// Grown thickens each glyph by a pixel, to serve as its outline. Chinese prefers those forms to the Japanese.
	Grown, Chinese bool

	// lacked is a character that a web release is still fetching, or 0.
	lacked rune
}

func (f *Face) of(r rune) *Glyph {
	if g, ok := letters[r]; ok {
		return g
	}
	if unicode.IsSpace(r) {
		return letters[' ']
	}
	g := fallback(r, partOf(r, f.Chinese))
	if g == awaited {
		f.lacked = r
	}
	return g
}

// Stale reports whether it gave a blank for a character that has since arrived.
func (f *Face) Stale() bool { return f.lacked != 0 && f.of(f.lacked) != awaited }

// spot returns the pixels of a dot, from the glyph's place on the baseline.
func (f *Face) spot(dot image.Point) image.Rectangle {
	spot := image.Rect(0, -Baseline, 1, 1-Baseline).Add(dot)
	if f.Grown {
		return spot.Inset(-1)
	}
	return spot
}

func (f *Face) bounds(g *Glyph) (all image.Rectangle) {
	for _, dot := range g.Dots {
		all = all.Union(f.spot(dot))
	}
	return all
}

// Glyph implements [font.Face].
func (f *Face) Glyph(at fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	g := f.of(r)
	mask := image.NewAlpha(f.bounds(g))
	for _, dot := range g.Dots {
		draw.Draw(mask, f.spot(dot), image.Opaque, image.Point{}, draw.Src)
	}
	return mask.Rect.Add(image.Pt(at.X.Round(), at.Y.Round())), mask, mask.Rect.Min, fixed.I(g.Advance), true
}

// GlyphBounds implements [font.Face].
func (f *Face) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	b := f.bounds(f.of(r))
	return fixed.R(b.Min.X, b.Min.Y, b.Max.X, b.Max.Y), fixed.I(f.of(r).Advance), true
}

// GlyphAdvance implements [font.Face].
func (f *Face) GlyphAdvance(r rune) (fixed.Int26_6, bool) { return fixed.I(f.of(r).Advance), true }

// Kern implements [font.Face].
func (*Face) Kern(rune, rune) fixed.Int26_6 { return 0 }

// Metrics implements [font.Face].
func (*Face) Metrics() font.Metrics {
	return font.Metrics{Height: fixed.I(LineHeight), Ascent: fixed.I(Baseline), Descent: fixed.I(LineHeight - Baseline)}
}

// Close implements [font.Face].
func (*Face) Close() error { return nil }
