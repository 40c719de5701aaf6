package maps

import (
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// mostValues keeps the trees of a map's files within 400 MB.
	mostValues    = 6_000_000
	tooManyValues = "the map's files hold more than the limit of 6 million values; " +
		"split the map, or save its tiles as CSV and its levels as separate files"
	tooDeep = "this is nested deeper than the limit of 64 levels; flatten it"
	// farthest bounds every number, so that sums and products of them stay finite and fit an int.
	farthest = 1e9
	// markEvery is the distance between the offsets whose positions a document remembers.
	markEvery = 256
)

// document is one parsed file.
type document struct {
	loader      *loader
	name, shown string
	text        string
	marks       []diag.Pos // so that a position costs little even in a file of one line
}

func (d *document) pos(offset int) diag.Pos {
	offset = min(max(offset, 0), len(d.text))
	if d.marks == nil {
		d.marks = []diag.Pos{{File: d.shown, Line: 1, Column: 1, Builtin: d.loader.options.Builtin}}
	}
	mark := offset / markEvery
	for i := len(d.marks); i <= mark; i++ {
		d.marks = append(d.marks, advance(d.marks[i-1], d.text[(i-1)*markEvery:i*markEvery]))
	}
	return advance(d.marks[mark], d.text[mark*markEvery:offset])
}

func advance(p diag.Pos, text string) diag.Pos {
	for i := range len(text) {
		if text[i] == '\n' {
			p.Line, p.Column = p.Line+1, 1
		} else if utf8.RuneStart(text[i]) {
			p.Column++
		}
	}
	return p
}

type form uint8

const (
	scalar  form = iota // an XML attribute, or a JSON string, number or boolean
	element             // of XML
	object              // of JSON
	list                // of JSON
	numbers             // a JSON list with no strings, lists or objects, kept as the text between its brackets
)

// node is a value in XML or JSON, which lets one reader serve both of Tiled's formats. Methods that read treat a
// nil node as empty, and report a bad value themselves, returning the default in its place.
type node struct {
	doc         *document
	name, text  string
	first, next *node
	offset      int32
	form        form
}

func (n *node) pos() diag.Pos { return n.doc.pos(int(n.offset)) }

func (n *node) errorf(format string, args ...any) { n.doc.loader.errorf(n.pos(), format, args...) }

func (n *node) warnf(format string, args ...any) {
	if l := n.doc.loader; len(l.problems) < mostProblems {
		l.problems.Warnf(n.pos(), format, args...)
	}
}

// children ends early once the loader has stopped.
func (n *node) children() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		if n == nil {
			return
		}
		for c := n.first; c != nil && !n.doc.loader.stopped() && yield(c); {
			c = c.next
		}
	}
}

// each yields the XML elements with one name, or the items of the JSON list with the other.
func (n *node) each(xmlName, jsonName string) iter.Seq[*node] {
	if n == nil || n.form != element {
		return n.items(jsonName)
	}
	return func(yield func(*node) bool) {
		for c := range n.children() {
			if c.form == element && c.name == xmlName && !yield(c) {
				return
			}
		}
	}
}

// items yields the items of the JSON list called name.
func (n *node) items(name string) iter.Seq[*node] {
	v := n.get(name)
	if v != nil && v.form != list && (v.form != numbers || strings.TrimSpace(v.text) != "") {
		v.errorf("%s is not a list of objects; save the map again from the editor", name)
		v = nil
	}
	return v.children()
}

// within yields the items of the list called name, which in XML is an element that holds one for each.
func (n *node) within(name, xmlItem string) iter.Seq[*node] {
	if n != nil && n.form == element {
		return n.get(name).each(xmlItem, "")
	}
	return n.items(name)
}

// count returns the number of values in n, itself included.
func (n *node) count() int {
	total := 1
	for c := range n.children() {
		total += c.count()
	}
	return total
}

func (n *node) get(name string) *node {
	if n == nil {
		return nil
	}
	c := n.first
	for c != nil && c.name != name {
		c = c.next
	}
	return c
}

func (n *node) str(name string) string {
	if v := n.get(name); v != nil {
		return v.text
	}
	return ""
}

func (n *node) number(name string, otherwise float64) float64 {
	v := n.get(name)
	if v == nil {
		return otherwise
	}
	x, ok := parseNumber(v.text)
	if !ok {
		v.errorf("%s is %.40q; write a finite number within ±1e9, with a point for decimals", name, v.text)
		return otherwise
	}
	return x
}

func parseNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return x, err == nil && math.Abs(x) <= farthest
}

func (n *node) vec(x, y string, otherwise physics.Vec) physics.Vec {
	return physics.Vec{X: n.number(x, otherwise.X), Y: n.number(y, otherwise.Y)}
}

// integer returns a whole number no smaller than least.
func (n *node) integer(name string, least, otherwise int) int {
	x := n.number(name, float64(otherwise))
	if v := n.get(name); v != nil && (x != math.Trunc(x) || x < float64(least)) {
		v.errorf("%s is %.40q; write a whole number, %d or more", name, v.text, least)
		return otherwise
	}
	return int(x)
}

// size returns a whole number that must be there, and be 1 or more.
func (n *node) size(name string) int {
	if n.get(name) == nil {
		n.errorf("%s is missing here; save the map again from the editor", name)
	}
	return n.integer(name, 1, 1)
}

func (n *node) flag(name string, otherwise bool) bool {
	v := n.get(name)
	if v == nil {
		return otherwise
	}
	on, err := strconv.ParseBool(strings.TrimSpace(v.text))
	if err != nil {
		v.errorf("%s is %.40q; write true or false", name, v.text)
	}
	return on
}

// fraction returns a number from 0 to 1, which is 1 if absent.
func (n *node) fraction(name string) float32 { return float32(min(max(n.number(name, 1), 0), 1)) }

// colour reads #RRGGBB or #AARRGGBB.
func (n *node) colour(name string, otherwise color.NRGBA) color.NRGBA {
	text := strings.TrimPrefix(strings.TrimSpace(n.str(name)), "#")
	if text == "" {
		return otherwise
	}
	if len(text) == len("RRGGBB") {
		text = "ff" + text
	}
	v, err := strconv.ParseUint(text, 16, 32)
	if err != nil || len(text) != len("AARRGGBB") {
		n.get(name).errorf("%s is %.40q; write a colour such as #27b99a", name, n.str(name))
	}
	return color.NRGBA{A: uint8(v >> 24), R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v)}
}
