package maps

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// mostKeys is for one object, whose keys are searched in order.
const mostKeys = 1000

// parseJSON returns the outermost object, or nil after reporting an error. The standard library checks the syntax,
// but its decoder gives no positions and is slow over millions of tiles, so the tree is built here.
func (d *document) parseJSON(data []byte) *node {
	if !json.Valid(data) {
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(struct{}))) // it checks before it decodes
		pos := d.pos(int(syntax.Offset) - 1)
		if strings.Contains(syntax.Error(), "exceeded max depth") {
			d.loader.stop(pos, tooDeep)
		}
		d.loader.errorf(pos, "this JSON is broken: %v; mend it, or save it again from the editor", syntax)
		return nil
	}
	// A first pass only counts, so that a file past a limit is refused before it takes any memory.
	counter := jsonScanner{doc: d}
	counter.value(1)
	d.loader.values += counter.count
	if d.loader.values > mostValues {
		d.loader.stop(d.pos(0), tooManyValues)
	}
	if d.loader.stopped() {
		return nil
	}
	root, _ := (&jsonScanner{doc: d, nodes: make([]node, counter.count)}).value(1)
	return &root
}

// jsonScanner walks a text that is known to be valid.
type jsonScanner struct {
	doc   *document
	at    int
	count int    // the values met so far, below the outermost
	nodes []node // room for them all, or nil to keep none
}

// peek moves to the next token and returns its first byte.
func (s *jsonScanner) peek() byte {
	for {
		if c := s.doc.text[s.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
		s.at++
	}
}

// value returns the next value, and false if it is null.
func (s *jsonScanner) value(depth int) (node, bool) {
	c := s.peek()
	n := node{doc: s.doc, offset: int32(s.at)}
	rest := s.doc.text[s.at:]
	switch c {
	case '"':
		n.text = s.string()
	case '{':
		n.form = object
		s.members(&n, depth)
	case '[':
		if end := 1 + strings.IndexAny(rest[1:], `]["{`); rest[end] == ']' {
			n.form, n.text = numbers, rest[1:end]
			s.at += end + 1
			break
		}
		n.form = list
		s.members(&n, depth)
	default:
		n.text = rest[:strings.IndexAny(rest, ",]} \t\r\n")]
		s.at += len(n.text)
	}
	return n, c != 'n'
}

func (s *jsonScanner) members(n *node, depth int) {
	l := s.doc.loader
	if depth > limit.Depth {
		l.stop(s.doc.pos(int(n.offset)), tooDeep)
	}
	s.at++
	var last *node
	for count := 1; !l.stopped() && s.peek() != '}' && s.peek() != ']'; count++ {
		if count > limit.Entities {
			l.stop(s.doc.pos(int(n.offset)), "this list is longer than the limit of 1 million entities or tiles; split the map")
		}
		var name string
		if n.form == object {
			if count > mostKeys {
				l.stop(s.doc.pos(int(n.offset)), "this has more than the limit of %d keys; save the map again from the editor", mostKeys)
			}
			name = s.string()
		}
		child, ok := s.value(depth + 1)
		if !ok {
			continue
		}
		s.count++
		if s.nodes == nil {
			continue
		}
		kept := &s.nodes[s.count-1]
		*kept, kept.name = child, name
		if last == nil {
			n.first = kept
		} else {
			last.next = kept
		}
		last = kept
	}
	s.at++
}

func (s *jsonScanner) string() string {
	start, escaped := s.at, false
	for s.at++; s.doc.text[s.at] != '"'; s.at++ {
		if s.doc.text[s.at] == '\\' {
			s.at++
			escaped = true
		}
	}
	s.at++
	if !escaped {
		return s.doc.text[start+1 : s.at-1]
	}
	var text string
	_ = json.Unmarshal([]byte(s.doc.text[start:s.at]), &text) // it was checked
	return text
}
