package source

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const (
	// MostValues bounds a document, as the parser takes some 400 bytes and a microsecond for each.
	MostValues = 300_000
	// mostAliased bounds the values that aliases stand for, as a few lines can stand for billions.
	mostAliased = limit.Entities
)

// Parse reads one YAML document from text, which [limit.Text] has cleaned. file is for messages.
// The error is a [diag.Problem] or a [diag.List].
func Parse(file string, text []byte) (*Node, error) {
	return ParseUpTo(diag.Pos{File: file}, text, MostValues)
}

// ParseUpTo is [Parse] for the file at whole, with another bound on the number of values.
func ParseUpTo(whole diag.Pos, text []byte, mostValues int) (*Node, error) {
	if bad := firstInvalid(text); bad >= 0 {
		whole.Line = 1 + bytes.Count(text[:bad], []byte("\n"))
		return nil, diag.Errorf(whole, "this isn't UTF-8 text; save the file as UTF-8")
	}
	if len(text) > mostValues && roughValues(text) > mostValues {
		return nil, diag.Errorf(whole, "this holds more than the limit of %d values; split it", mostValues)
	}
	c := converter{whole: whole, anchors: map[*yaml.Node]anchor{}}
	var root *Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, c.problems.Err()
		} else if err != nil {
			return nil, syntaxError(whole.File, text, err)
		}
		switch next := c.convert(document.Content[0], 0); {
		case root.Is(Null):
			root = next
		case !next.Is(Null):
			return nil, diag.Errorf(next.Pos, "this is a second YAML document; remove the --- above it")
		}
	}
}

func firstInvalid(text []byte) int {
	if utf8.Valid(text) {
		return bytes.IndexByte(text, 0)
	}
	for i := 0; ; {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
}

// roughValues counts the marks that can start a value, which is far quicker than parsing.
func roughValues(text []byte) (n int) {
	for _, separator := range []string{",", ":", "[", "?", "- ", "-\n", "-\t"} {
		n += bytes.Count(text, []byte(separator))
	}
	return n
}

func tooDeep(pos diag.Pos) diag.Problem {
	return diag.Errorf(pos, "this is nested deeper than the limit of %d levels; flatten it", limit.Depth)
}

type converter struct {
	whole    diag.Pos
	problems diag.List
	anchors  map[*yaml.Node]anchor
	// values counts what has been read, with aliases at their full size. aliased is the aliases' share.
	values, aliased int
	deepest         int
}

type anchor struct {
	node           *Node
	values, height int
}

func (c *converter) convert(y *yaml.Node, depth int) *Node {
	n := &Node{Pos: diag.Pos{File: c.whole.File, Line: y.Line, Column: y.Column, Builtin: c.whole.Builtin}}
	if depth > limit.Depth {
		c.problems.Add(n.Pos, tooDeep(n.Pos))
		return n
	}
	before, outer := c.values, c.deepest
	c.values, c.deepest = c.values+1, depth
	switch y.Kind {
	case yaml.AliasNode:
		n = c.alias(y, n, depth)
	case yaml.SequenceNode:
		n.Kind, n.Items = List, make([]*Node, len(y.Content))
		for i, item := range y.Content {
			n.Items[i] = c.convert(item, depth+1)
			y.Content[i] = nil // so that a large file isn't in memory twice
		}
	case yaml.MappingNode:
		c.mapping(y, n, depth)
	default:
		if y.Tag != "!!null" {
			n.Kind, n.Value, n.Quoted = Scalar, y.Value, y.Style != 0 && y.Tag == "!!str"
		}
	}
	if y.Anchor != "" {
		c.anchors[y] = anchor{n, c.values - before, c.deepest - depth}
	}
	c.deepest = max(c.deepest, outer)
	return n
}

func (c *converter) alias(y *yaml.Node, null *Node, depth int) *Node {
	target, finished := c.anchors[y.Alias]
	switch {
	case c.aliased > mostAliased:
	case !finished:
		c.problems.Errorf(null.Pos, "the alias *%s is inside its own anchor; move it out", y.Value)
	case depth+target.height > limit.Depth:
		c.problems.Add(null.Pos, tooDeep(null.Pos))
	default:
		c.values, c.aliased, c.deepest = c.values+target.values, c.aliased+target.values, depth+target.height
		if c.aliased <= mostAliased {
			return target.node
		}
		c.problems.Errorf(null.Pos, "the aliases up to here stand for more than the limit of %d values; use fewer", mostAliased)
	}
	return null
}

func (c *converter) mapping(y *yaml.Node, n *Node, depth int) {
	n.Kind, n.Entries = Map, make([]Entry, 0, len(y.Content)/2)
	var merged []*Node
	seen := map[string]int{}
	for i := 0; i+1 < len(y.Content); i += 2 {
		key, value := y.Content[i], c.convert(y.Content[i+1], depth+1)
		pos := diag.Pos{File: c.whole.File, Line: key.Line, Column: key.Column, Builtin: c.whole.Builtin}
		switch line, twice := seen[key.Value]; {
		case key.Tag == "!!merge":
			merged = append(merged, value.Elements()...)
		case key.Kind != yaml.ScalarNode:
			c.problems.Errorf(pos, "this key isn't a plain name; put text that starts with a bracket in quotes")
		case twice:
			c.problems.Errorf(pos, "%q is already set on line %d; remove one of them", key.Value, line)
		default:
			seen[key.Value] = key.Line
			n.Entries = append(n.Entries, Entry{key.Value, pos, value})
		}
	}
	for _, other := range merged {
		if !other.Is(Map) {
			c.problems.Errorf(other.Pos, "<< merges mappings, not %s; give it an alias of a mapping", other.Describe())
		}
		for _, e := range other.Entries {
			if _, set := seen[e.Key]; !set {
				seen[e.Key] = e.Pos.Line
				n.Entries = append(n.Entries, e)
			}
		}
	}
}
