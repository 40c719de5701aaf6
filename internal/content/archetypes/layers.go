package archetypes

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// loadLayers gives each collision layer a bit, in order. A name that several packs list is one layer.
func (s *Set) loadLayers(problems *diag.List) {
	const most = 32
	s.layerNames.Add("terrain")
	d := s.Decoder(problems)
	for _, f := range s.files.Versions("layers") {
		for _, item := range f.Parse(problems).Elements() {
			name, ok := d.Text(item, "a layer's name", item.Pos)
			switch _, known := s.layerNames.Find(name); {
			case !ok || known:
			case len(s.layerNames.All) == most:
				problems.Errorf(item.Pos, "there are more than the limit of %d layers; use fewer", most)
			default:
				s.layerNames.Add(strings.ToLower(name))
			}
		}
	}
	s.Layers = s.layerNames.All
}
