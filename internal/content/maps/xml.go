package maps

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// openElement is an element whose end is still to come.
type openElement struct {
	node *node
	tail **node
	text []byte
}

func (e *openElement) add(child *node) { *e.tail, e.tail = child, &child.next }

// parseXML returns the root element, or nil after reporting an error.
func (d *document) parseXML() *node {
	// Counting takes a hundredth of the time that parsing does.
	if strings.Count(d.text, "<object ") > limit.Entities {
		d.loader.stop(d.pos(0), tooManyEntities)
		return nil
	}
	d.loader.values += strings.Count(d.text, "<") - strings.Count(d.text, "</") + strings.Count(d.text, "=")
	if d.loader.values > mostValues {
		d.loader.stop(d.pos(0), tooManyValues)
		return nil
	}
	decoder := xml.NewDecoder(strings.NewReader(d.text))
	decoder.CharsetReader = d.recode
	root, err := d.readElements(decoder)
	if err != nil {
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = errors.New("this XML is broken: " + syntax.Msg + "; mend it, or save it again from Tiled")
		}
		d.loader.errorf(d.pos(int(decoder.InputOffset())), "%.300v", err)
	}
	return root
}

// recode turns the text after a declaration into UTF-8, and keeps it, so that positions are counted in it.
func (d *document) recode(label string, rest io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf") {
		return rest, nil // a byte-order mark has had it decoded already
	}
	encoding, err := charset(label)
	if err != nil {
		return nil, errors.New("save it as UTF-8")
	}
	d.text, err = encoding.NewDecoder().String(d.text)
	return strings.NewReader(d.text[strings.Index(d.text, "?>")+len("?>"):]), err
}

func (d *document) readElements(decoder *xml.Decoder) (*node, error) {
	var root *node
	stack := []openElement{{tail: &root}}
	for {
		offset := int32(decoder.InputOffset())
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && (root == nil || root.next != nil):
			return nil, &xml.SyntaxError{Msg: "it needs exactly one outermost element"}
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		}
		top := &stack[len(stack)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(stack) > limit.Depth {
				return nil, errors.New(tooDeep)
			}
			n := &node{doc: d, name: token.Name.Local, offset: offset, form: element}
			top.add(n)
			opened := openElement{node: n, tail: &n.first}
			for _, a := range token.Attr {
				if a.Name.Space == "" {
					opened.add(&node{doc: d, name: a.Name.Local, text: a.Value, offset: offset})
				}
			}
			// A map that is too large says so at its start, long before its tiles are parsed.
			if n == root && n.name == "map" && !n.flag("infinite", false) && !d.loader.fits(n, n.number("width", 0), n.number("height", 0)) {
				return nil, nil
			}
			stack = append(stack, opened)
		case xml.CharData:
			top.text = append(top.text, token...)
		case xml.EndElement:
			top.node.text = string(top.text)
			stack = stack[:len(stack)-1]
		}
	}
}
