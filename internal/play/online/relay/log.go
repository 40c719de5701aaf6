package relay

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

const (
	// mostLog is the bytes that a level's log can hold, in pages of about pageSize.
	mostLog, pageSize = 4 << 20, 32 << 10
)

// log is all of a level's confirmed ticks, for those who join late.
type log struct {
	// pages are whole messages, which all who join share. open is the spans after them, each with a comma, and last follows those.
	pages [][]byte
	open  []byte
	last  wire.Span
	size  int
}

// extend adds next to a span, unless it is different.
func extend(span *wire.Span, next wire.Span) bool {
	same := next.Held == span.Held && next.Late == span.Late && next.Seats == nil && len(next.Edits) == 0
	if same {
		span.Count += next.Count
	}
	return same
}

func (l *log) overflowed() bool { return l.size > mostLog }

func (l *log) add(next wire.Span) {
	if l.overflowed() || extend(&l.last, next) {
		return
	}
	if l.last.Count > 0 {
		data := append(l.last.Bytes(), ',')
		l.open, l.size = append(l.open, data...), l.size+len(data)
	}
	switch l.last = next; {
	case l.overflowed():
		l.pages, l.open = nil, nil
	case len(l.open) >= pageSize:
		l.pages, l.open = append(l.pages, page(l.open[:len(l.open)-1])), l.open[:0]
	}
}

func page(spans []byte) []byte { return slices.Concat([]byte(`{"ticks":[`), spans, []byte("]}")) }

// messages yields it all.
func (l *log) messages(yield func([]byte) bool) {
	for _, data := range l.pages {
		if !yield(data) {
			return
		}
	}
	if l.last.Count > 0 {
		yield(page(slices.Concat(l.open, l.last.Bytes())))
	}
}
