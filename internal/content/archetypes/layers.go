package archetypes

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// loadLayers gives each collision layer a bit. The reserved layers and then the users' count up from the first bit,
// and Ledge's later ones down from the last, so that neither moves the other. Users may have every bit that isn't
// reserved, so where the two meet they share one.
func (s *Set) loadLayers(problems *diag.List) {
	const most = 32
	names := &s.layerNames
	names.Define("terrain", true)
	s.layerBits = []int{0}
	low, high := 1, most-1
	d := s.Decoder(problems)
	for _, f := range s.files.Versions("layers") {
		for _, item := range f.Parse(problems).Elements() {
			name, ok := d.Text(item, "a layer's name", item.Pos)
			name = strings.ToLower(name)
			later := f.Pack.Builtin && !slices.Contains(names.Reserved, name)
			switch {
			case !ok || !names.CanDefine(name, f.Pack.Builtin):
			case low == most || later && high < low:
				problems.Errorf(item.Pos, "there are more than the limit of %d layers; use fewer", most)
			case later:
				names.Define(name, true)
				s.layerBits, high = append(s.layerBits, high), high-1
			default:
				names.Define(name, f.Pack.Builtin)
				s.layerBits, low = append(s.layerBits, low), low+1
			}
		}
	}
	s.Layers = names.All
}
