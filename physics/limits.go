package physics

// limit is a set of the caps that keep a heap of bodies from costing by the square of their number.
type limit uint8

const (
	contactLimit limit = 1 << iota
	meetingLimit
	groupLimit
	heapLimit
)

var limitTexts = [...]string{
	"a body missed some touches, as it had reached the cap of 128 in a tick",
	"some bodies didn't feel each other, as they had piled up past the cap of 64 within a few tiles",
	"a push didn't reach every body, as they were past the cap of 64 that press on each other",
	"some bodies passed through each other, as they had piled up past the cap of 8 on one spot",
}

// TakeLimits describes the caps that have been reached since the last call.
func (side) TakeLimits(s *Space) (texts []string) {
	for i, text := range limitTexts {
		if (s.reached|s.index.reached)>>i&1 != 0 {
			texts = append(texts, text)
		}
	}
	s.reached, s.index.reached = 0, 0
	return texts
}
