package content

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// loadLayers gives each collision layer a bit. The reserved layers and then the users' count up from the first bit,
// and Ledge's later ones down from the last, so that neither moves the other. Users may have every bit that isn't
// reserved, so where the two meet they share one.
func (l *Library) loadLayers(problems *diag.List) {
	const most = 32
	names := &l.layerNames
	names.Define("terrain", true)
	l.layerBits = []int{0}
	low, high := 1, most-1
	d := l.decoder(problems)
	for _, f := range l.files.versions("layers") {
		for _, item := range f.parse(problems).Elements() {
			name, ok := d.Text(item, "a layer's name", item.Pos)
			name = strings.ToLower(name)
			later := f.pack.builtin && !slices.Contains(names.Reserved, name)
			switch {
			case !ok || !names.CanDefine(name, f.pack.builtin):
			case low == most || later && high < low:
				problems.Errorf(item.Pos, "there are more than the limit of %d layers; use fewer", most)
			case later:
				names.Define(name, true)
				l.layerBits, high = append(l.layerBits, high), high-1
			default:
				names.Define(name, f.pack.builtin)
				l.layerBits, low = append(l.layerBits, low), low+1
			}
		}
	}
	l.Layers = names.All
}
