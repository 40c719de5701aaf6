package archetypes

import "github.com/ledge-engine/ledge/internal/content/source"

func (s *Set) addAbility(name string) {
	if _, known := s.Abilities.Find(name); !known {
		s.Abilities.Add(name)
	}
}

// findMoves notes the name of each action move in a file. It reads the text, as a sign may be built before the hero is.
func (s *Set) findMoves(n *source.Node) {
	if name := n.Get("move").Get("name"); name.Is(source.Scalar) {
		s.addAbility(name.Value)
	}
	for _, e := range n.Pairs() {
		s.findMoves(e.Value)
	}
	if n.Is(source.List) {
		for _, item := range n.Elements() {
			s.findMoves(item)
		}
	}
}
