package kit

import (
	"bytes"
	"encoding/json"
)

// object is a JSON object that is only written, with its members in the order that its editor gives them.
type object []member

// member is left out if its value is nil.
type member struct {
	name  string
	value any
}

var (
	null  = json.RawMessage("null")
	empty = []object{}
)

// optional leaves a member out if its value is zero.
func optional[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

// MarshalJSON implements [json.Marshaler].
func (o object) MarshalJSON() ([]byte, error) {
	var all parts
	for _, m := range o {
		text, err := marshal(m.value)
		if err != nil {
			return nil, err
		}
		if m.value != nil {
			all = append(all, part{name: m.name, text: text})
		}
	}
	return all.join(true, 0), nil
}

func marshal(document any) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(document)
	return text.Bytes(), err
}

func (w *work) encode(document any) json.RawMessage {
	text, err := marshal(document)
	w.fail(err)
	var indented bytes.Buffer
	w.fail(json.Indent(&indented, text, "", "\t"))
	return indented.Bytes()
}
