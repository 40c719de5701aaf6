package tour

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/window/display"
)

// Faults lists the text that is cut short, runs off the frame or off its board, lies on other text, or is half hidden.
func (s Stop) Faults() (faults []string) {
	marks := s.Marks
	for i, m := range s.Marks {
		if m.Kind == display.Veil {
			marks = s.Marks[i:]
		}
	}
	for i, m := range marks {
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("%s: %q at %v ", s.Name, m.Text, m.Area)+fmt.Sprintf(format, args...))
		}
		if !m.Area.Empty() && !m.Area.In(display.Bounds()) {
			fault("leaves the frame")
		}
		if m.Kind != display.Words || m.Area.Empty() {
			continue
		}
		if strings.HasSuffix(m.Text, "…") {
			fault("is cut short")
		}
		if board := boardUnder(marks[:i], m.Area); !board.Empty() && !m.Area.In(board) {
			fault("leaves its board at %v", board)
		}
		for _, later := range marks[i+1:] {
			if !later.Area.Overlaps(m.Area) || later.Text == m.Text { // a heading lies on its shadow
				continue
			}
			if later.Kind != display.Notice {
				fault("lies under %q at %v", later.Text, later.Area)
			}
			break
		}
	}
	return faults
}

func boardUnder(marks []display.Mark, area image.Rectangle) image.Rectangle {
	for _, m := range slices.Backward(marks) {
		if (m.Kind == display.Board || m.Kind == display.Notice) && m.Area.Overlaps(area) {
			return m.Area
		}
	}
	return image.Rectangle{}
}
